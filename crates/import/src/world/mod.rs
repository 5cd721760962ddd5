//! From a binary world to a platformer. The world stays the file that it is, played by a WorldMap.

use std::collections::BTreeMap;

use glam::{IVec2, UVec2, Vec2, ivec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_levels::binary::{BinaryLevel, BinaryWorld, Layout, SOLID, TILE_SIZE, Thing};
use playfield_schema::Text;
use playfield_world::Assets;

use crate::NewProject;
use crate::placeholder::Placeholder;
use crate::starter::{action, direction_actions, pixel_art};
use crate::xml::Xml;

const WORLD: &str = "data/world.dat";
const SCENE: &str = "scenes/Main.scene.xml";
const HERO: &str = "components/Hero.component.xml";
/// Each gets a component and a picture. The rest are outlined.
const MAX_CLASSES: usize = 256;

const HERO_ROWS: [&str; 14] = [
    "..hhhhhh..",
    ".hhhhhhhh.",
    ".hhssssssh",
    ".hsskssks.",
    ".hsskssks.",
    "..ssssss..",
    ".rrrrrrrr.",
    "rrccccccc.",
    "r.cccccccs",
    ".sccccccc.",
    "..cccccc..",
    "..kk..kk..",
    "..kk..kk..",
    "..hhh.hhh.",
];
const HERO_COLORS: [(char, u32); 5] =
    [('h', 0x96644a), ('s', 0xffd9b0), ('k', 0x2a2740), ('r', 0xe8566b), ('c', 0x5aa9f0)];

pub(crate) fn import(path: &str, assets: &mut Assets) -> Result<NewProject, Diagnostic> {
    let bytes = assets.folder.read(path)?;
    let world = BinaryWorld::parse(&bytes)?;
    world.to_level_file()?;
    let first = world.levels.iter().find(|level| !level.tiles.is_empty());
    let first = first
        .ok_or_else(|| Diagnostic::new(Code::InvalidFile, "the world has no level with tiles to play in"))?;
    let mut project = NewProject::new(path, "a binary world");
    // Lists place things between tiles, which spawners cannot.
    project.add(WORLD, if world.layout == Layout::Lists { bytes } else { world.to_bytes()? });
    project.lose("The file has no art. Tiles are plain until the WorldMap is given a tileset.");
    note_unknown_data(&world, &mut project);

    let things: Vec<_> = world.levels.iter().flat_map(|level| world.things(level)).collect();
    let start = things.iter().find(|thing| is_hero(&thing.class)).map(|thing| thing.position);
    let start = start.unwrap_or_else(|| {
        project.lose("The file does not say where the player starts. The hero stands in the first level.");
        first.origin() + standing_room(first).as_vec2() * TILE_SIZE
    });
    let map = Xml::node("WorldMap", "World").with("world", WORLD).with("markEntities", true);
    let map = map.children(entity_rules(&things, &mut project));
    let feet = start + vec2(TILE_SIZE / 2.0, TILE_SIZE);
    let hero = Xml::node("Component", "Hero").at(feet).with("component", HERO);
    let hero = hero.child(
        Xml::new("override").with("node", ".").child(Xml::script("Hero").prop("bottom", bottom_of(&world))),
    );
    let camera = Xml::node("Camera", "Camera").at(feet).with("zoom", 2).with("target", "Hero");
    project.add_xml(SCENE, &Xml::root("scene").with("name", "Main").children([map, hero, camera]));
    add_hero(&mut project);

    let settings = project.settings().with("width", 1280).with("height", 720).with("background", "#171a2e");
    let settings = settings.with("textureFilter", "Pixel").with("pixelSnap", true).with("pixelsPerMeter", 16);
    let [left, right, ..] = direction_actions();
    let scene = Xml::new("scene").with("name", "Main").with("path", SCENE);
    let jump = action("jump", &["Space", "Up", "W"], "South");
    project.add_xml("project.xml", &settings.children([scene, left, right, jump]));
    project.describe(
        "The arrow keys run, and Space jumps. Each sort of spawner is a component in `components/`.",
    );
    Ok(project)
}

fn is_hero(class: &str) -> bool {
    ["player", "hero"].iter().any(|name| class.eq_ignore_ascii_case(name))
}

fn note_unknown_data(world: &BinaryWorld, project: &mut NewProject) {
    if world.tileset_count > 0 {
        project.lose("The file counts tilesets, whose layout is not known. They are kept, and not used.");
    }
    for level in world.levels.iter().filter(|level| level.tiles.iter().any(|tile| *tile > 5)) {
        project.lose(format_args!(
            "Level {} has tiles with values above 5. They are kept, and are empty.",
            level.id
        ));
    }
}

/// The empty cell nearest the level's middle that has ground under it, or else any empty one.
fn standing_room(level: &BinaryLevel) -> IVec2 {
    let size = level.size.as_ivec2();
    let cells = (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec2(x, y)));
    let badness = |cell: &IVec2| {
        let is_cramped = level.tile(cell - IVec2::Y) != 0;
        let is_spiked = level.lists.spikes.first().is_some_and(|_| is_near_listed_spikes(level, *cell));
        (level.tile(cell + IVec2::Y) != SOLID, is_spiked, is_cramped, (cell - size / 2).abs().element_sum())
    };
    cells.filter(|cell| level.tile(*cell) == 0).min_by_key(badness).unwrap_or(size / 2)
}

/// Only so many spikes are looked at, which keeps the search in step with the level's size.
fn is_near_listed_spikes(level: &BinaryLevel, cell: IVec2) -> bool {
    let middle = (cell.as_vec2() + 0.5) * TILE_SIZE;
    let is_near =
        |min: Vec2, max: Vec2| middle.distance_squared(middle.clamp(min, max)) < TILE_SIZE * TILE_SIZE;
    level.tile(cell + IVec2::Y) == SOLID
        && level.lists.spikes.iter().take(256).any(|(_, area)| is_near(area.min, area.max))
}

fn bottom_of(world: &BinaryWorld) -> f32 {
    world
        .levels
        .iter()
        .map(|level| level.origin().y + level.size.y as f32 * TILE_SIZE)
        .fold(f32::MIN, f32::max)
}

/// A component with a placeholder for each sort of thing, and the rule that spawns it.
fn entity_rules(things: &[Thing], project: &mut NewProject) -> Vec<Xml> {
    let mut sizes = BTreeMap::<&Text, Vec2>::new();
    things.iter().for_each(|thing| _ = sizes.entry(&thing.class).or_insert(thing.bounds.size()));
    project.add(HERO, "");
    project.add("art/Hero.png", pixel_art(&HERO_ROWS, &HERO_COLORS));
    let mut rules = Vec::new();
    for (number, (class, size)) in (1..).zip(sizes) {
        let rule = Xml::new("entity").with("name", class);
        if is_hero(class) {
            rules.push(rule.with("make", "Skip"));
        } else if class.contains(char::is_control) || class.trim() != class || matches!(&**class, "" | "*") {
            project.lose(format_args!("No rule can spell the name {class:?}. Its spawners are outlined."));
        } else if rules.len() >= MAX_CLASSES {
            project.lose(format_args!(
                "Only {MAX_CLASSES} sorts of spawner get a component. The rest are outlined."
            ));
        } else {
            let size = size.as_uvec2().clamp(UVec2::ONE, UVec2::splat(256));
            let picture = project.free_path("art", class, ".png");
            let component = project.free_path("components", class, ".component.xml");
            project.add(&picture, Placeholder::single(size, number));
            let sprite = Xml::node("Sprite", "Sprite").at(size.as_vec2() / 2.0).with("texture", &picture);
            project.add_xml(
                &component,
                &Xml::root("component").child(Xml::new("node").with("kind", "Node2D").child(sprite)),
            );
            project.lose(format_args!(
                "The file does not say how {class:?} looks or acts. It is the placeholder {picture}."
            ));
            rules.push(rule.with("component", component));
        }
    }
    rules
}

fn add_hero(project: &mut NewProject) {
    let shape = Xml::node("CollisionShape", "Shape").with("y", -7).with("width", 8).with("height", 14);
    let sprite =
        Xml::node("Sprite", "Sprite").with("y", -7).with("zIndex", 1).with("texture", "art/Hero.png");
    let hero = Xml::node("CharacterMover", "Hero").children([Xml::script("Hero"), shape, sprite]);
    project.add_xml(HERO, &Xml::root("component").child(hero));
    project.add("scripts/Hero.luau", include_str!("scripts/Hero.luau"));
}
