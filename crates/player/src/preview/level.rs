//! Scenes for a level file by itself: one to look round in, and one that is its picture.

use std::rc::Rc;

use glam::Vec2;
use playfield_document::{Code, Diagnostic, Report};
use playfield_levels::{Format, Level};
use playfield_nodes::{EntityRule, LDtkLevel, LevelAsset, TiledMap, WorldMap};
use playfield_schema::Color;
use playfield_world::{Result, World};

use super::BACKDROP;
use super::free_camera::add_camera;
use crate::{Game, Location, Options};

/// The most pixels that a level's picture may have on one side, and in all.
const MAX_SIDE: f32 = 65_536.0;
const MAX_PIXELS: f32 = 134_217_728.0;

/// What [`Game::level_portrait`] shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Portrait {
    /// A level's name or id; empty for the first.
    pub level: String,
    /// Its background colour and image.
    pub background: bool,
    /// Its entities or objects.
    pub entities: bool,
}

impl Default for Portrait {
    fn default() -> Self {
        Self { level: String::new(), background: true, entities: true }
    }
}

impl Game {
    /// A game whose [`Game::picture`], after a step, is one level of a level file at its own size.
    pub fn level_portrait(location: Location, portrait: &Portrait) -> Result<Self, Report> {
        let path = location.path.clone();
        let game = Self::without_scene(location, Options::default(), Report::default())?;
        let opened = open_portrait(&mut game.world_mut(), &path, portrait);
        game.or_report(opened)
    }
}

fn open_portrait(world: &mut World, path: &str, portrait: &Portrait) -> Result<(), Diagnostic> {
    let asset = world.assets.load::<LevelAsset>(path, &mut world.report)?;
    let (level_world, level) = asset.file.find(&portrait.level)?;
    let Level { name, frame, .. } = &asset.file.worlds[level_world].levels[level];
    let size = frame.size().round().max(Vec2::ONE);
    if size.max_element() > MAX_SIDE || size.element_product() > MAX_PIXELS {
        let limits = format!("{MAX_SIDE} a side and {MAX_PIXELS} in all");
        let message =
            format!("level {name:?} is {} x {} pixels, past a picture's limit of {limits}", size.x, size.y);
        return Err(Diagnostic::new(Code::Limit, message));
    }
    let project = Rc::make_mut(&mut world.assets.project);
    (project.width, project.height, project.background) = (size.x as u32, size.y as u32, Color::CLEAR);
    world.open_empty_scene(name);
    add_level(world, path, &asset, portrait, false, -frame.min).map_err(refused)
}

/// Opens a scene that has a file's first world, seen through a free camera on its first level.
pub(super) fn open(world: &mut World, path: &str) -> Result<(), Diagnostic> {
    let asset = world.assets.load::<LevelAsset>(path, &mut world.report)?;
    let first =
        asset.file.levels().next().map(|level| (level.name.clone(), level.bounds.moved(level.position)));
    let (name, bounds) = first.unwrap_or_default();
    world.open_empty_scene(&name);
    world.scene_mut().settings.background = Some(BACKDROP);
    add_level(world, path, &asset, &Portrait::default(), true, Vec2::ZERO)
        .and_then(|()| add_camera(world, bounds))
        .map_err(refused)
}

fn refused(why: playfield_world::Error) -> Diagnostic {
    Diagnostic::new(Code::InvalidFile, why.to_string())
}

/// Adds a level with nothing to play in it: no scripts and no collision.
fn add_level(
    world: &mut World,
    path: &str,
    asset: &LevelAsset,
    portrait: &Portrait,
    roaming: bool,
    position: Vec2,
) -> Result<()> {
    let Portrait { background, entities: spawn_entities, .. } = *portrait;
    let entities = vec![EntityRule { name: "*".into(), no_script: true, ..EntityRule::default() }];
    let (parallax, tile_collision, mark_entities) = (roaming, false, true);
    let node = if asset.file.format == Format::Tiled {
        let map = path.into();
        world.add(
            None,
            TiledMap {
                map,
                background,
                spawn_entities,
                entities,
                parallax,
                tile_collision,
                mark_entities,
                ..TiledMap::default()
            },
        )?
    } else if asset.file.format == Format::Binary {
        let first = asset.file.levels().next().filter(|_| !roaming).map(|level| level.id.as_str());
        let level =
            Some(portrait.level.as_str()).filter(|level| !level.is_empty()).or(first).unwrap_or_default();
        let own =
            WorldMap { world: path.into(), level: level.into(), camera_zones: false, ..WorldMap::default() };
        world.add(None, WorldMap { spawn_entities, entities, tile_collision, mark_entities, ..own })?
    } else {
        let (ldtk, level, all_levels) = (path.into(), portrait.level.as_str().into(), roaming);
        let own = LDtkLevel { ldtk, level, all_levels, ..LDtkLevel::default() };
        world.add(
            None,
            LDtkLevel {
                background,
                spawn_entities,
                entities,
                parallax,
                tile_collision,
                mark_entities,
                ..own
            },
        )?
    };
    world.tree.transform_mut(node).position = position;
    Ok(())
}
