//! The player, whom Symmetry builds in code, and the camera that follows.

use super::Importer;
use super::entity::Entity;
use super::nodes::{HEADROOM, z_index};
use super::space::{PIXELS, Pose};
use crate::starter::pixel_art;
use crate::xml::Xml;

const PICTURE: &str = "art/Player.png";

/// A head and shoulders, looking up the screen.
const ROWS: [&str; 12] = [
    "......kkkk......",
    ".....kvvvvk.....",
    "....kvvvvvvk....",
    ".kkkkhhhhhhkkkk.",
    "kcckhhwwhhhhkcck",
    "kcckhhwhhhhhkcck",
    "kcckhhhhhhhhkcck",
    "kccckhhhhhhkccck",
    ".kccckkkkkkccck.",
    "..kkkcccccckkk..",
    "....kcccccck....",
    ".....kkkkkk.....",
];
const COLORS: [(char, u32); 5] =
    [('k', 0x1f2547), ('v', 0x6fe0c8), ('h', 0xff9a56), ('w', 0xffd27a), ('c', 0x5b67a8)];

impl Importer<'_> {
    pub(super) fn player_and_camera(&mut self, block: Option<Entity<'_>>) -> [Xml; 2] {
        self.project.add(PICTURE, pixel_art(&ROWS, &COLORS));
        self.project.add("scripts/Player.luau", include_str!("scripts/Player.luau"));
        self.project.lose("The player walks, opens doors and picks things up, with a lamp to see by. There is no jumping or shooting.");
        let pose = Pose { position: self.player, ..block.map_or(Pose::NONE, Entity::pose) };
        let pose = Pose { scale: Pose::NONE.scale, ..pose };
        let mut player = pose.place(Xml::node("CharacterMover", &self.names.node("Player", "")));
        player = player.with("topDown", true).with("collisionLayer", 2).with("groups", "player");
        let number = |key, default| block.map_or(default, |block| block.number(key, default));
        let script = Xml::script("Player").prop("health", number("player_health", 100.0));
        player = player.child(script.prop("keys", (number("player_key_mask", 0.0) as u8) & 7));
        player = player.children(
            block.map(|block| self.kept.script("PlayerData", block, &["player_health", "player_key_mask"])),
        );

        let shape = Xml::node("CollisionShape", "Shape").with("shape", "Circle").with("radius", PIXELS);
        let sprite =
            Xml::node("Sprite", "Sprite").with("texture", PICTURE).with("scaleX", 2).with("scaleY", 2);
        let lamp = Xml::node("Light2D", "Lamp")
            .with("lightRadius", 30.0 * PIXELS)
            .with("energy", 0.8)
            .with("shadows", false);
        let player = player.children([shape, sprite.with("zIndex", z_index(self.player.y + HEADROOM)), lamp]);
        let camera = Pose { position: self.player, ..Pose::NONE }
            .place(Xml::node("Camera", &self.names.node("Camera", "")));
        [player, camera.with("target", "Player")]
    }
}
