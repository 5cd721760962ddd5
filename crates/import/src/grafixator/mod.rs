//! A Grafixator map as a project that plays as the map did.

mod actor;
mod art;
mod bodies;
mod camera;
mod cast;
mod combat;
mod hero;
mod lights;
mod motion;
mod properties;
mod scenery;
mod scripts;
mod tiles;
mod timeline;

use std::collections::BTreeSet;

use glam::{Vec2, vec2};
use playfield_document::{Code, Diagnostic, Report};
use playfield_levels::grafixator::{self, Map};
use playfield_world::Assets;

use crate::xml::Xml;
use crate::{NewProject, luau};

/// Grafixator gives many speeds by the frame, and its games were made for this many a second.
const FRAME_RATE: f32 = 60.0;
const SCENE: &str = "scenes/Main.scene.xml";
/// So that its module stays within the size limit for scripts, however much must be escaped.
const MAX_USER_DATA: usize = 1 << 20;

/// Imports the map at `path`, with the images that it names. Its lesser mistakes go to `report`.
pub fn import(path: &str, assets: &mut Assets, report: &mut Report) -> Result<NewProject, Diagnostic> {
    let name = assets.folder.shown_name(path);
    let source = assets.folder.read_text(path).map_err(|problem| problem.in_file(&name))?;
    let map = grafixator::read(source, report)?;
    let importer = Importer {
        map: &map,
        project: NewProject::new(path, "a Grafixator map"),
        art: art::Art::new(path, assets),
        scripts: BTreeSet::new(),
        bullets: combat::Bullets::default(),
        lighting: lights::Lighting::default(),
        keys: 0,
    };
    importer.run().map_err(|problem| problem.in_file(name))
}

struct Importer<'a> {
    map: &'a Map,
    project: NewProject,
    art: art::Art<'a>,
    /// The scripts in use.
    scripts: BTreeSet<&'static str>,
    bullets: combat::Bullets,
    lighting: lights::Lighting,
    /// How many keys the timelines have taken.
    keys: usize,
}

impl Importer<'_> {
    fn run(mut self) -> Result<NewProject, Diagnostic> {
        let map = self.map;
        let sheet = self.sheet();
        let cast = self.cast(&sheet)?;
        self.add_bullets(&cast)?;

        let (camera, game_size) = self.camera(&cast);
        let mut nodes = vec![camera];
        nodes.extend(group("Backgrounds", self.backgrounds()));
        nodes.extend(self.tile_maps(&sheet)?);
        nodes.extend(group("Obstacles", self.obstacles()));
        nodes.extend(group(cast::PARENT, self.instances(&cast)?));
        let scene = self.light_scene(Xml::root("scene").with("name", "Main")).children(nodes);
        self.project.add_xml(SCENE, &scene);

        let actions = self.add_scripts();
        let settings = (self.project.settings())
            .with("width", game_size.x)
            .with("height", game_size.y)
            .with("background", map.background)
            .with("textureFilter", "Pixel")
            .with("gravityY", tidy(-map.gravity * self.tile_size().y))
            .with("pixelsPerMeter", self.pixels_per_meter())
            .child(Xml::new("scene").with("name", "Main").with("path", SCENE))
            .children(self.lighting.assets())
            .children(actions);
        self.project.add_xml(playfield_world::PROJECT_FILE, &settings);
        self.add_user_data();
        self.note_editor_settings();
        Ok(self.project)
    }

    fn add_user_data(&mut self) {
        let text = &self.map.user_data;
        if text.len() > MAX_USER_DATA {
            self.project.lose("The map's userData is longer than 1 MiB, and is left out.");
        } else if !text.is_empty() {
            let module = format!("--!strict\n-- The map's userData.\n\nreturn {}\n", luau::string(text));
            self.project.add("scripts/userData.luau", module);
        }
    }

    fn note_editor_settings(&mut self) {
        let settings = &self.map.settings;
        let named =
            [("playSounds", settings.sounds), ("playMusic", settings.music), ("showHud", settings.hud)];
        for (name, _) in named.iter().filter(|(_, is_on)| *is_on) {
            self.project.lose(format_args!("{name} has no effect: what it turns on is not in the map."));
        }
    }

    fn tile_size(&self) -> Vec2 {
        self.map.tile_size.as_vec2()
    }

    fn map_size(&self) -> Vec2 {
        (self.map.cells * self.map.tile_size).as_vec2()
    }

    /// A tile is a metre, as far as physics allows.
    fn pixels_per_meter(&self) -> f32 {
        self.tile_size().x.min(1000.0)
    }

    /// Where a point of the map is in the scene, whose y runs down from the top of the grid.
    fn turned(&self, point: Vec2) -> Vec2 {
        vec2(point.x, self.map_size().y - point.y)
    }
}

/// A parent for some nodes, if there are any.
fn group(name: &str, nodes: Vec<Xml>) -> Option<Xml> {
    (!nodes.is_empty()).then(|| Xml::node("Node2D", name).children(nodes))
}

/// A number as a person would write it: 444, not 444.00003, and never -0.
fn tidy(number: f32) -> f32 {
    ((f64::from(number) * 1e4).round() / 1e4) as f32 + 0.0
}

/// A vector as files spell it.
fn pair(vector: Vec2) -> String {
    format!("{}, {}", tidy(vector.x), tidy(vector.y))
}

fn past_limit(limit: impl std::fmt::Display, what: &str) -> Diagnostic {
    Diagnostic::new(Code::Limit, format!("the map needs more than the limit of {limit} {what}"))
}
