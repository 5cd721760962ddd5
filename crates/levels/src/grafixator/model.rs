use std::collections::BTreeMap;

use glam::{UVec2, Vec2};
use playfield_schema::{Color, Text};

/// A whole map.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Map {
    /// The editor's version, such as `v0.1`.
    pub version: Text,
    /// Its columns and rows.
    pub cells: UVec2,
    /// In pixels.
    pub tile_size: UVec2,
    /// The border on each side of every tile in the sheet.
    pub padding: u32,
    /// The colour behind everything.
    pub background: Color,
    /// Upwards, in tiles a second squared.
    pub gravity: f32,
    /// Of the hero and the solid tiles, as are friction and restitution.
    pub density: f32,
    /// How much they grip.
    pub friction: f32,
    /// How much they bounce.
    pub restitution: f32,
    /// How its effects look.
    pub settings: Settings,
    /// The image that its tiles are cut from.
    pub sheet: Sheet,
    /// The properties of the tiles that have any, by tile number.
    pub tiles: BTreeMap<u32, Vec<Property>>,
    /// From back to front.
    pub layers: Vec<TileLayer>,
    /// Invisible walls for physics bodies.
    pub objects: Vec<CollisionObject>,
    /// From back to front.
    pub backgrounds: Vec<Background>,
    /// In file order.
    pub sprites: Vec<Sprite>,
    /// In file order.
    pub timelines: Vec<Timeline>,
    /// Free text for the game.
    pub user_data: Text,
}

/// A map's `<settings>`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// Whether things burst as they go.
    pub particles: bool,
    /// Particles in a burst.
    pub particle_count: u32,
    /// A tenth of their greatest speed on each axis, in pixels a second.
    pub particle_velocity: f32,
    /// A hundredth of their downward acceleration, in pixels a second squared.
    pub particle_gravity: f32,
    /// Whether lights cast shadows.
    pub shadows: bool,
    /// Whether light is blurred.
    pub blurred_light: bool,
    /// Whether light multiplies the picture, instead of adding to it.
    pub diffuse_light: bool,
    /// Whether the editor plays its sounds.
    pub sounds: bool,
    /// Whether the editor plays its music.
    pub music: bool,
    /// Whether the editor shows its HUD.
    pub hud: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            particles: true,
            particle_count: 20,
            particle_velocity: 5.0,
            particle_gravity: -9.0,
            shadows: true,
            blurred_light: false,
            diffuse_light: false,
            sounds: false,
            music: false,
            hud: false,
        }
    }
}

/// The tile sheet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sheet {
    /// A path from the map's folder; empty if the map names none.
    pub image: Text,
    /// The size that the map gives it.
    pub size: UVec2,
    /// The highest tile number, if the map gives it.
    pub tile_count: Option<u32>,
}

/// Something that a tile or a sprite does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Property {
    /// Such as `HERO_CHARACTER`.
    pub key: Text,
    /// Its `name=value` items, in order.
    pub items: Vec<(Text, Text)>,
    /// Its line in the file.
    pub line: usize,
}

/// A grid of tiles.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TileLayer {
    /// Its name.
    pub name: Text,
    /// Row by row from the top. 0 is empty, and 1 is the sheet's first tile.
    pub tiles: Vec<u32>,
}

impl TileLayer {
    /// Whether its tiles are walls, which its name decides.
    pub fn is_solid(&self) -> bool {
        self.name == "Collision Layer"
    }
}

/// An invisible wall.
#[derive(Clone, Debug, PartialEq)]
pub struct CollisionObject {
    /// Its form.
    pub outline: Outline,
    /// Its line in the file.
    pub line: usize,
}

/// The form of a [`CollisionObject`].
#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// Its bottom left corner and its size.
    Rectangle(Vec2, Vec2),
    /// Its centre and its radius.
    Circle(Vec2, f32),
    /// An open line.
    Path(Vec<Vec2>),
    /// A closed line, with nothing inside.
    Triangle([Vec2; 3]),
}

/// An image behind the layers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Background {
    /// A path from the map's folder.
    pub image: Text,
    /// Its bottom left corner.
    pub origin: Vec2,
    /// Whether it repeats across, and up and down.
    pub repeats: [bool; 2],
    /// The pixels that it shifts against the camera, in each frame in which that moves.
    pub speed: Vec2,
}

/// A picture that is placed freely, any number of times.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// What timelines call it.
    pub id: Text,
    /// Its name, which need not be unique.
    pub name: Text,
    /// The image that it is cut from: a path from the map's folder.
    pub image: Text,
    /// The size of a frame.
    pub size: UVec2,
    /// Whether it plays its frames.
    pub is_animation: bool,
    /// The top left of each frame in the image, with y down. There is at least one.
    pub frames: Vec<UVec2>,
    /// The bottom left corner of each instance.
    pub positions: Vec<Vec2>,
    /// What every instance does.
    pub properties: Vec<Property>,
}

/// The way that one instance of a sprite travels.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Timeline {
    /// An index into the map's sprites.
    pub sprite: usize,
    /// An index into that sprite's positions.
    pub instance: usize,
    /// Whether it starts again at its end.
    pub loops: bool,
    /// The easing of the legs that have none of their own.
    pub easing: i32,
    /// Whether the editor turns the sprite along the way.
    pub turns_sprite: bool,
    /// In order.
    pub legs: Vec<Leg>,
    /// Its line in the file.
    pub line: usize,
}

/// One `<event>` of a [`Timeline`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Leg {
    /// Where the sprite's bottom left corner goes.
    pub to: Vec2,
    /// How long that takes.
    pub seconds: f32,
    /// The number of its easing, or -1 for the timeline's.
    pub easing: i32,
    /// How many times it then goes back and comes again.
    pub repeats: u32,
    /// A point that the sprite's centre curves through.
    pub way_point: Option<Vec2>,
    /// A wait that the editor stores and games ignore.
    pub delay: f32,
}
