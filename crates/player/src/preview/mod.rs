//! Scenes for files that are played by themselves.

mod free_camera;
mod level;

use glam::{Vec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_nodes::{AnimatedSprite, AnimationSet, Label, Sprite};
use playfield_schema::{Color, Field, NodeId, Props, Text};
use playfield_world::{Image, Result, Script, ScriptContext, ScriptResult, World};

use crate::FileType;
pub(crate) use free_camera::FreeCamera;
pub use level::Portrait;

const BACKDROP: Color = Color::hex(0x2b2f3d);
/// The share of the game's size that the picture may fill.
const ROOM: f32 = 0.75;

pub(crate) fn open(world: &mut World, path: &str, file_type: FileType) -> Result<(), Diagnostic> {
    let middle = world.assets.project.size().as_vec2() / 2.0;
    let shown = match file_type {
        FileType::Component => return world.open_component(path, middle).map(drop),
        FileType::Level => return level::open(world, path),
        FileType::Aseprite | FileType::Animations => {
            let set = world.assets.load::<AnimationSet>(path, &mut world.report)?;
            show_animations(world, path, set.names().cloned().collect())
        }
        FileType::Image | FileType::Atlas => {
            if file_type == FileType::Image {
                world.assets.load::<Image>(path, &mut world.report)?;
            }
            show(world, path, Sprite { texture: path.into(), ..Sprite::default() }).map(drop)
        }
        _ => {
            Err("this type of file cannot be played: give a project, a scene, a component, a level or art"
                .into())
        }
    };
    shown.map_err(|why| Diagnostic::new(Code::InvalidFile, why.to_string()))
}

/// Opens a scene with a sprite in its middle, at the largest whole scale that fits.
fn show(world: &mut World, path: &str, sprite: impl playfield_world::Kind) -> Result<NodeId> {
    world.open_empty_scene(path);
    world.scene_mut().settings.background = Some(BACKDROP);
    let (node, game) = (world.add(None, sprite)?, world.assets.project.size().as_vec2());
    let size = Vec2::from_value(world.get(node, "size")?).unwrap_or(game).max(Vec2::ONE);
    let fit = (game * ROOM / size).min_element();
    let transform = world.tree.transform_mut(node);
    (transform.position, transform.scale) =
        (game / 2.0, Vec2::splat(if fit >= 1.0 { fit.floor() } else { fit }));
    Ok(node)
}

fn show_animations(world: &mut World, path: &str, names: Vec<Text>) -> Result<()> {
    let sprite =
        show(world, path, AnimatedSprite { animation_file: path.into(), ..AnimatedSprite::default() })?;
    let caption = world.add(None, Label::default())?;
    world.tree.transform_mut(caption).position = world.assets.project.size().as_vec2() * vec2(0.5, 0.94);
    let props = vec![("names".into(), names.into()), ("caption".into(), caption.into())];
    world.add_script(sprite, AnimationPreview::schema().name, props).map(drop)
}

/// Goes through a sprite's animations with the left and right keys.
#[derive(Props)]
pub(crate) struct AnimationPreview {
    /// The animations.
    names: Vec<Text>,
    /// The Label that names the one showing.
    caption: Option<NodeId>,
}

impl Script for AnimationPreview {
    fn update(&mut self, context: &mut ScriptContext<'_>, _dt: f32) -> ScriptResult {
        let pressed = |action| usize::from(context.world.input.action(action).just_pressed);
        let (forward, back, count) = (pressed("ui_right"), pressed("ui_left"), self.names.len().max(1));
        let sprite = &mut context.world.node_mut::<AnimatedSprite>(context.node)?;
        let current = self.names.iter().position(|name| *name == sprite.state.animation()).unwrap_or(0);
        let index = (current + count + forward - back) % count;
        let name = self.names.get(index).ok_or("there are no animations")?;
        AnimatedSprite::play(sprite, name);
        if let Some(caption) = self.caption.filter(|_| count > 1) {
            context.world.set(caption, "text", format!("‹   {name}   {} of {count}   ›", index + 1))?;
        }
        Ok(())
    }
}
