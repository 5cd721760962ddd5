//! Grafixator's XML maps. Unlike the rest of this crate, the model keeps the file's axes: y is up, and
//! (0, 0) is the bottom left of the grid.

mod attributes;
mod model;
mod objects;
mod sprites;
mod tiles;

pub use model::*;

use glam::uvec2;
use playfield_document::{Code, Diagnostic, Document, Element, Report, Source};
use playfield_schema::Color;

use attributes::{Attributes, grandchildren};

/// The longest side of a tile, and the thickest padding.
const MAX_TILE_SIDE: u32 = 1024;
/// The most columns, and the most rows.
const MAX_CELLS_A_SIDE: u32 = 16_384;
/// How far into a file its `<map>` tag is looked for.
const HEAD_BYTES: usize = 16_384;

/// Whether a file starts as a Grafixator map does. Tiled's maps also have a `<map>`, without `noCols`.
pub fn is_map(bytes: &[u8]) -> bool {
    // What matters is ASCII, which reads so in every encoding once UTF-16's zeros are left out.
    let head = bytes.iter().take(HEAD_BYTES).filter(|byte| (1..128).contains(*byte));
    let head: String = head.map(|&byte| char::from(byte)).collect();
    let mut rest = head.trim_start();
    while let Some(end) =
        [("<?", "?>"), ("<!--", "-->"), ("<!", ">")].iter().find(|(start, _)| rest.starts_with(start))
    {
        rest = rest.split_once(end.1).map_or("", |(_, after)| after.trim_start());
    }
    let tag = rest.strip_prefix("<map").filter(|tag| tag.starts_with(char::is_whitespace));
    let tag = tag.and_then(|tag| tag.split('>').next()).unwrap_or_default();
    ["noCols", "noRows", "duplicateTilePadding"].iter().any(|name| tag.contains(name))
}

/// Reads a map. What does not stop it from being used goes to `report`.
pub fn read(source: Source, report: &mut Report) -> Result<Map, Diagnostic> {
    let document = Document::from_source(source)?;
    let root = document.root();
    if root.name() != "map" {
        let message = format!("a Grafixator map's root element is <map>, not <{}>", root.name());
        return Err(root.problem("", Code::WrongRoot, message));
    }
    let cells =
        uvec2(root.whole("noCols", 1..=MAX_CELLS_A_SIDE)?, root.whole("noRows", 1..=MAX_CELLS_A_SIDE)?);
    let tile_size = root.size(["tilewidth", "tileheight"], MAX_TILE_SIDE)?;
    let mut channel = |name| (root.number_or(name, 0.0, report) * 255.0).round() as u8;
    let background = Color::rgba(channel("bgR"), channel("bgG"), channel("bgB"), 255);
    let sheet = tiles::sheet(root, report)?;
    let sprites = sprites::sprites(root)?;
    Ok(Map {
        version: root.name_in("version"),
        cells,
        tile_size,
        padding: root.whole_or("duplicateTilePadding", 0..=MAX_TILE_SIDE, 0)?,
        background,
        gravity: root.number_or("gravity", 0.0, report),
        density: root.number_or("density", 1.0, report),
        friction: root.number_or("friction", 0.6, report),
        restitution: root.number_or("restitution", 0.0, report),
        settings: root.children_named("settings").next().map(|own| settings(own, report)).unwrap_or_default(),
        tiles: tiles::properties(root, &sheet)?,
        layers: tiles::layers(root, cells, &sheet)?,
        sheet,
        objects: grandchildren(root, "collisionObjects", "object")
            .filter_map(|object| objects::collision_object(object, report).transpose())
            .collect::<Result<_, _>>()?,
        backgrounds: grandchildren(root, "backgrounds", "background")
            .map(|background| objects::background(background, report))
            .collect(),
        timelines: sprites::timelines(root, &sprites, report)?,
        sprites,
        user_data: root.children_named("userData").next().map(|own| own.name_in("data")).unwrap_or_default(),
    })
}

fn settings(element: Element<'_>, report: &mut Report) -> Settings {
    let usual = Settings::default();
    Settings {
        particles: element.flag_or("particleEffects", usual.particles, report),
        particle_count: element.number_or("noParticles", usual.particle_count as f32, report) as u32,
        particle_velocity: element.number_or("particleVelocity", usual.particle_velocity, report),
        particle_gravity: element.number_or("particleGravity", usual.particle_gravity, report),
        shadows: element.flag_or("box2dLightsShadows", usual.shadows, report),
        blurred_light: element.flag_or("box2dLightsBlur", false, report),
        diffuse_light: element.flag_or("box2dDiffuseLight", false, report),
        sounds: element.flag_or("playSounds", false, report),
        music: element.flag_or("playMusic", false, report),
        hud: element.flag_or("showHud", false, report),
    }
}
