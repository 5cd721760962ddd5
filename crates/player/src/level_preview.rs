//! Scenes for a level file by itself: one to look round in, and one that is its picture.

use std::rc::Rc;

use glam::Vec2;
use playfield_document::{Code, Diagnostic, Report};
use playfield_levels::{Area, Format, Level};
use playfield_nodes::{Camera, EntityRule, LDtkLevel, LevelAsset, TiledMap, WorldMap};
use playfield_schema::{Color, Props};
use playfield_world::{Control, Key, MouseButton, Result, Script, ScriptContext, ScriptResult, World};

use crate::{Game, Location, Options, preview};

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

/// Opens a scene that has a file's first world, seen through a [`FreeCamera`] on its first level.
pub(crate) fn open(world: &mut World, path: &str) -> Result<(), Diagnostic> {
    let asset = world.assets.load::<LevelAsset>(path, &mut world.report)?;
    let first =
        asset.file.levels().next().map(|level| (level.name.clone(), level.bounds.moved(level.position)));
    let (name, bounds) = first.unwrap_or_default();
    world.open_empty_scene(&name);
    world.scene_mut().settings.background = Some(preview::BACKDROP);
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

/// Starts with the whole level in sight, at a whole zoom if there is room for one.
fn add_camera(world: &mut World, level: Area) -> Result<()> {
    let fit = (world.assets.project.size().as_vec2() / level.size()).min_element();
    let zoom =
        if fit >= 1.0 { fit.floor() } else { fit }.clamp(FreeCamera::WIDEST_START, FreeCamera::MAX_ZOOM);
    let camera = world.add(None, Camera::default())?;
    world.set(camera, "zoom", zoom)?;
    world.tree.transform_mut(camera).position = (level.min + level.max) / 2.0;
    world.add_script(camera, FreeCamera::schema().name, Vec::new()).map(drop)
}

/// Moves its Camera with the arrow keys, WASD or a drag, and zooms it with the wheel, + and -.
#[derive(Props)]
pub(crate) struct FreeCamera {
    /// Where the pointer was in the last step, if a button was held.
    #[prop(skip)]
    grip: Option<Vec2>,
}

impl FreeCamera {
    /// In the game's pixels a second.
    const SPEED: f32 = 600.0;
    const NOTCH: f32 = 1.25;
    const MIN_ZOOM: f32 = 1.0 / 64.0;
    const WIDEST_START: f32 = 0.25;
    const MAX_ZOOM: f32 = 64.0;
}

impl Script for FreeCamera {
    fn update(&mut self, context: &mut ScriptContext<'_>, dt: f32) -> ScriptResult {
        let (input, middle) = (&context.world.input, context.world.assets.project.size().as_vec2() / 2.0);
        let hurry = if input.is_down(&Control::Key(Key::LeftShift)) { 3.0 } else { 1.0 };
        let steered = input.vector("ui_left", "ui_right", "ui_up", "ui_down") * Self::SPEED * hurry * dt;
        let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
        let held =
            buttons.into_iter().any(|button| input.is_down(&Control::Mouse(button))).then(|| input.pointer());
        let dragged =
            std::mem::replace(&mut self.grip, held).zip(held).map_or(Vec2::ZERO, |(from, to)| from - to);

        let zooms = [
            (Control::Mouse(MouseButton::WheelUp), Self::NOTCH, input.pointer()),
            (Control::Mouse(MouseButton::WheelDown), 1.0 / Self::NOTCH, input.pointer()),
            (Control::Key(Key::Equals), Self::NOTCH, middle),
            (Control::Key(Key::Minus), 1.0 / Self::NOTCH, middle),
        ];
        let asked = zooms.into_iter().find(|(control, ..)| input.went_down(control));
        let (factor, about) = asked.map_or((1.0, middle), |(_, factor, about)| (factor, about));
        let before = context.world.node::<Camera>(context.node).map_or(1.0, |(camera, _)| camera.zoom);
        let after = (before * factor).clamp(Self::MIN_ZOOM, Self::MAX_ZOOM);
        // What is under the pointer stays there.
        context.transform().position +=
            (steered + dragged) / before + (about - middle) * (1.0 / before - 1.0 / after);
        Ok(context.world.set(context.node, "zoom", after)?)
    }
}
