//! What the kinds of level have in common.

use std::rc::Rc;

use playfield_document::{Code, Diagnostic};
use playfield_levels::{Content, Format, Layer};
use playfield_render::Texture;
use playfield_schema::Text;
use playfield_world::{Context, Kind};

use super::{EntityRule, LevelAsset, LevelState};
use crate::physics::StaticBody;

/// A kind that shows levels.
pub(super) trait LevelKind: Kind<State = LevelState> {
    fn plan(&self) -> Plan;
}

/// What a node's properties ask to have built.
pub(super) struct Plan {
    pub spawn_entities: bool,
    pub rules: Vec<EntityRule>,
    pub mark_entities: bool,
    pub background: bool,
    pub smooth_tiles: bool,
    pub parallax: bool,
    pub tile_collision: bool,
    /// The properties that every body made for it gets.
    pub body: StaticBody,
    pub int_grid: IntGridRule,
    /// The layers in which everything is solid.
    pub solid_layers: Vec<Text>,
    /// The levels lie at their places in their world.
    pub whole_world: bool,
    /// Each level gets a CameraZone.
    pub camera_zones: bool,
    /// What tiles are cut from, instead of the file's images.
    pub tileset: Option<Texture>,
}

/// Which values of which IntGrid layer collide.
#[derive(Default)]
pub(super) struct IntGridRule {
    pub layer: Text,
    /// Empty for all.
    pub solid: Vec<f32>,
    pub one_way: Vec<f32>,
    pub areas: Vec<f32>,
}

/// Declares a kind's own properties, followed by those that all kinds of level have.
macro_rules! level_props {
    ($(#[$attribute:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$attribute])*
        #[derive(playfield_schema::Props, Clone, Debug)]
        pub struct $name {
            $($own)*
            /// Makes a node for each entity or object.
            #[prop(default = true)]
            pub spawn_entities: bool,
            /// Outlines the entities that have no component, tile or text to show them.
            pub mark_entities: bool,
            /// Draws the level's background colour and image.
            #[prop(default = true)]
            pub background: bool,
            /// Blends the pixels of tiles when they are scaled, instead of keeping them crisp.
            pub smooth_tiles: bool,
            /// Scrolls layers at their own speeds.
            #[prop(default = true)]
            pub parallax: bool,
            /// Makes collision from what the file says about its tiles and objects.
            #[prop(default = true)]
            pub tile_collision: bool,
            /// The collision layers that its bodies are on.
            #[prop(default = $crate::physics::StaticBody::default().collision_layer)]
            pub collision_layer: playfield_schema::Layers,
            /// The collision layers that its bodies meet.
            #[prop(default = $crate::physics::StaticBody::default().collision_mask)]
            pub collision_mask: playfield_schema::Layers,
            /// How much its ground grips.
            #[prop(default = $crate::physics::StaticBody::default().friction, min = 0.0)]
            pub friction: f32,
            /// How much things bounce off its ground.
            #[prop(min = 0.0)]
            pub restitution: f32,
            /// Each says what to make of one sort of entity.
            #[prop(element = "entity")]
            pub entities: Vec<$crate::levels::EntityRule>,
        }

        impl $name {
            fn shared_plan(&self) -> $crate::levels::plan::Plan {
                let Self { collision_layer, collision_mask, friction, restitution, .. } = *self;
                let mut body = $crate::physics::StaticBody::default();
                (body.collision_layer, body.collision_mask) = (collision_layer, collision_mask);
                (body.friction, body.restitution) = (friction, restitution);
                $crate::levels::plan::Plan {
                    spawn_entities: self.spawn_entities,
                    rules: self.entities.clone(),
                    mark_entities: self.mark_entities,
                    background: self.background,
                    smooth_tiles: self.smooth_tiles,
                    parallax: self.parallax,
                    tile_collision: self.tile_collision,
                    body,
                    int_grid: Default::default(),
                    solid_layers: Vec::new(),
                    whole_world: false,
                    camera_zones: false,
                    tileset: None,
                }
            }
        }
    };
}
pub(super) use level_props;

/// The file that a property names, if it is there and in this format. If not, that is reported.
pub(super) fn load(
    context: &mut Context<'_>,
    property: &str,
    path: &str,
    format: Format,
) -> Option<Rc<LevelAsset>> {
    let asset = context.load::<LevelAsset>(property, Some(path).filter(|path| !path.is_empty())?)?;
    if asset.file.format != format {
        let (found, node) = match asset.file.format {
            Format::Tiled => ("a Tiled map", r#"kind="TiledMap" map="#),
            Format::Binary => ("a binary world", r#"kind="WorldMap" world="#),
            _ => ("an LDtk project", r#"kind="LDtkLevel" ldtk="#),
        };
        let problem = Diagnostic::new(Code::InvalidFile, format!("{path:?} is {found}"));
        context.report_at(property, problem.help(format!("write {node}{path:?}")));
        return None;
    }
    Some(asset)
}

/// Some layers and all that are inside them.
pub(super) fn flattened(layers: &[Layer]) -> Vec<&Layer> {
    let mut all = Vec::new();
    for layer in layers {
        all.push(layer);
        if let Content::Group(inside) = &layer.content {
            all.extend(flattened(inside));
        }
    }
    all
}
