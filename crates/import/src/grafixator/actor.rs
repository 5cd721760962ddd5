//! An actor's component: a root that moves, and under it a picture, a shape, a hitbox and a light.

use playfield_document::Diagnostic;

use super::Importer;
use super::cast::Actor;
use super::properties::{ENEMY, HERO};
use crate::xml::Xml;

const FRAMES_A_SECOND: u32 = 10;

/// A component under way, which each property adds to.
pub(super) struct Parts {
    /// Its kind and attributes, with its shape.
    pub root: Xml,
    pub groups: Vec<&'static str>,
    pub scripts: Vec<Xml>,
    /// What goes inside its picture's node, and turns with that.
    pub on_sprite: Vec<Xml>,
    pub children: Vec<Xml>,
    /// Whether its picture turns by itself.
    pub turns: bool,
}

impl Importer<'_> {
    pub(super) fn actor(&mut self, actor: &Actor) -> Result<Xml, Diagnostic> {
        let mut parts = Parts {
            root: Xml::node("Node2D", &actor.name),
            groups: actor.property(ENEMY).map(|_| "enemies").into_iter().collect(),
            scripts: Vec::new(),
            on_sprite: Vec::new(),
            children: Vec::new(),
            turns: false,
        };
        if let Some(hero) = actor.property(HERO) {
            self.add_hero(actor, hero, &mut parts);
        } else {
            self.add_body(actor, &mut parts);
            self.add_target(actor, &mut parts)?;
        }
        self.add_turret(actor, &mut parts);
        self.add_motion(actor, &mut parts);
        self.add_light(actor, &mut parts)?;

        let sprite = self.sprite(actor)?.children(parts.on_sprite);
        let root = parts.root.unless("groups", parts.groups.join(",").as_str(), "");
        Ok(root.children(parts.scripts).child(sprite).children(parts.children))
    }

    /// The node that draws an actor.
    pub(super) fn sprite(&mut self, actor: &Actor) -> Result<Xml, Diagnostic> {
        let frames = self.frames(actor)?;
        Ok(if actor.is_animated() {
            let animation = Xml::new("animation")
                .with("name", "default")
                .with("end", actor.frames.len() - 1)
                .with("fps", FRAMES_A_SECOND)
                .with("loop", true);
            let node = Xml::node("AnimatedSprite", "Sprite").with("texture", frames.path);
            node.with("columns", frames.grid.x).unless("rows", frames.grid.y, 1).child(animation)
        } else {
            Xml::node("Sprite", "Sprite").with("texture", frames.path)
        })
    }
}
