//! From a Symmetry scene, which has three dimensions, to a game seen from above.

mod archetypes;
mod entity;
mod files;
mod kept;
mod nodes;
mod player;
mod space;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use glam::{Vec3, vec3};
use playfield_document::{Code, Diagnostic, Report};
use playfield_levels::symmetry::SymmetryFile;
use playfield_schema::Color;
use playfield_world::Assets;

use crate::NewProject;
use crate::names::{Names, stem};
use crate::starter::{direction_actions, pixel_art};
use crate::xml::Xml;
use entity::{Entity, Sort};
use space::{PIXELS, Pose};

const SCENE: &str = "scenes/Main.scene.xml";
const BLOCK: &str = "art/Footprint.png";
/// The nodes that a scene may come to, with its instances opened out.
const MAX_NODES: usize = 500_000;

/// Whether a file is where the game keeps it, so that the folder above holds what it names.
pub(crate) fn is_in_asset_folder(file: &Path) -> bool {
    let folder = file.parent().and_then(Path::file_name);
    folder.is_some_and(|folder| ["scenes", "entities"].iter().any(|name| folder.eq_ignore_ascii_case(name)))
}

pub(crate) fn import(path: &str, assets: &mut Assets, report: &mut Report) -> Result<NewProject, Diagnostic> {
    let file = SymmetryFile::from_source(assets.folder.read_text(path)?)?;
    let is_scene_block = |word| matches!(word, "Scene_Config" | "Player" | "Scene_Entity_Entry");
    let is_scene = file.blocks().any(|block| is_scene_block(block.word()));
    if !is_scene && file.blocks().all(|block| block.word() != "Entity") {
        return Err(Diagnostic::new(Code::InvalidFile, "the file holds no scene and no entity"));
    }
    let shared = RefCell::new(std::mem::take(report));
    let importer = Importer {
        project: NewProject::new(path, "a Symmetry file"),
        files: files::GameFiles::new(assets),
        kept: kept::Kept::default(),
        archetypes: BTreeMap::new(),
        names: Names::default(),
        player: vec3(0.0, nodes::HEADROOM, 0.0),
        report: &shared,
    };
    let project = if is_scene || path.to_lowercase().starts_with("scenes/") {
        importer.scene(&file)
    } else {
        Ok(importer.lone_archetype(stem(path), file))
    };
    *report = shared.into_inner();
    project
}

struct Importer<'a> {
    project: NewProject,
    files: files::GameFiles<'a>,
    kept: kept::Kept,
    /// By their names in lower case.
    archetypes: BTreeMap<String, Rc<archetypes::Archetype>>,
    /// Those of the scene's top-level nodes.
    names: Names,
    /// Where the player's middle starts, which decides what is floor, wall and roof.
    player: Vec3,
    report: &'a RefCell<Report>,
}

impl Importer<'_> {
    fn scene(mut self, file: &SymmetryFile) -> Result<NewProject, Diagnostic> {
        let report = self.report;
        file.warnings().for_each(|warning| report.borrow_mut().add(warning));
        let entities = || file.blocks().map(|block| Entity { block, report });
        let last = |word| entities().filter(|entity| entity.block.word() == word).last();
        let (config, player) = (last("Scene_Config"), last("Player"));
        self.player = player.map_or(self.player, |player| player.pose().position);
        let mut nodes = Vec::from(self.player_and_camera(player));
        nodes.extend(config.into_iter().flat_map(|config| self.config_nodes(config)));

        let mut weight = 0;
        for entity in entities() {
            let pose = entity.pose();
            match (entity.block.word(), entity.text("filename")) {
                ("Scene_Config" | "Player", _) => {}
                ("Entity", _) => {
                    let Some(sort) = self.sort_of(entity) else { continue };
                    let name = self.names.node(entity.text("name").unwrap_or_default(), "Entity");
                    nodes.push(nodes::placed(
                        self.node(entity, sort, &name, pose, pose.to_affine()),
                        entity,
                        pose,
                    ));
                    weight += 3;
                }
                ("Scene_Entity_Entry", Some(name)) => {
                    let archetype = self.archetype(name, pose);
                    nodes.push(self.instance(&archetype, Some(entity), pose));
                    weight += archetype.weight();
                }
                ("Scene_Entity_Entry", None) => self.leave_out(entity, "names no archetype"),
                (word, _) => {
                    self.leave_out(entity, &format!("is a {word:?} block, which scenes do not have"))
                }
            }
            if weight > MAX_NODES {
                return Err(entity.block.problem(
                    "",
                    Code::Limit,
                    format!("the scene needs more than the limit of {MAX_NODES} nodes"),
                ));
            }
        }
        let sky = player.and_then(|player| player.color("camera_clear_color", 1.0));
        Ok(self.finish(
            settings(config, sky).children(nodes),
            config.is_some_and(|config| config.flag("debug_draw_physics")),
        ))
    }

    /// A scene of one instance, with the player in front of it.
    fn lone_archetype(mut self, name: &str, file: SymmetryFile) -> NewProject {
        self.player.z = 10.0;
        let nodes = self.player_and_camera(None);
        let height =
            file.blocks().next().map_or(0.0, |block| Entity { block, report: self.report }.pose().position.y);
        let pose = Pose { position: Vec3::Y * height, ..Pose::NONE };
        let archetype = self.component(name, Ok(file), pose);
        let instance = self.instance(&archetype, None, pose);
        self.finish(settings(None, None).children(nodes).child(instance), false)
    }

    fn sort_of(&mut self, entity: Entity<'_>) -> Option<Sort> {
        let sort = entity.sort();
        if sort.is_none() {
            self.leave_out(entity, "has a type that the game does not load");
        }
        sort
    }

    fn leave_out(&mut self, entity: Entity<'_>, why: &str) {
        self.project.lose(format_args!("{} {why}. It is left out.", entity.described()));
    }

    /// The scene's music, and a node that keeps the rest of its settings.
    fn config_nodes(&mut self, config: Entity<'_>) -> Vec<Xml> {
        if config.number("fog_type", 0.0) != 0.0 {
            self.project.lose("There is no fog. Its settings are props of the node Config.");
        }
        for key in ["init_func", "cleanup_func", "next_scene"] {
            if let Some(name) = config.text(key).filter(|name| *name != "NONE") {
                self.project.lose(format_args!(
                    "Nothing is done with the {key} {name:?}. It is a prop of the node Config."
                ));
            }
        }
        let script = self.kept.script("SceneData", config, &["ambient_light", "debug_draw_physics"]);
        let mut nodes = vec![Xml::node("Node2D", &self.names.node("Config", "")).child(script)];
        let music = config
            .text("background_music_filename")
            .and_then(|path| self.files.sound(path, &mut self.project));
        nodes.extend(music.map(|path| {
            let music = Xml::node("MusicPlayer", &self.names.node("Music", "")).with("sound", path);
            music
                .with("volume", config.number("background_music_volume", 1.0).max(0.0))
                .with("loop", true)
                .with("autostart", true)
        }));
        nodes
    }

    fn finish(mut self, scene: Xml, shows_shapes: bool) -> NewProject {
        let mut project = self.project;
        project.add_xml(SCENE, &scene);
        let rows = ["aabbaabbaabbaabb", "bbaabbaabbaabbaa"];
        let rows: Vec<_> = (0..nodes::BLOCK_SIDE as usize).map(|y| rows[y / 2 % 2]).collect();
        project.add(BLOCK, pixel_art(&rows, &[('a', 0xffffff), ('b', 0xececec)]));
        std::mem::take(&mut self.kept).add_scripts(&mut project);
        let settings =
            project.settings().with("width", 1280).with("height", 720).with("textureFilter", "Pixel");
        let settings = settings.with("pixelsPerMeter", PIXELS).with("gravityY", 0).unless(
            "physicsDebug",
            shows_shapes,
            false,
        );
        let scene = Xml::new("scene").with("name", "Main").with("path", SCENE);
        project.add_xml("project.xml", &settings.child(scene).children(direction_actions()));
        project.describe(&format!(
            "It is seen from above, at {PIXELS} pixels to the unit. The arrow keys walk. \
             Heights, and all else that has no meaning in two dimensions, are props of the scripts named `...Data`."
        ));
        project
    }
}

/// The scene's root element.
fn settings(config: Option<Entity<'_>>, sky: Option<Color>) -> Xml {
    let ambient = config.and_then(|config| config.color("ambient_light", 1.0));
    let background = sky.or_else(|| config?.color("fog_color", 1.0)).unwrap_or(Color::hex(0x3a4058));
    let scene = Xml::root("scene").with("name", "Main").with("background", background);
    scene
        .with("lighting", true)
        .with("ambient", ambient.unwrap_or(Color::hex(0x808080)))
        .with("bodyShadows", true)
}
