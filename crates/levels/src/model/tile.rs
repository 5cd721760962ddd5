use glam::{Affine2, BVec2, Mat2, Vec2, vec2};
use playfield_document::did_you_mean;
use playfield_schema::{Color, Text, Value};

use super::{Area, FieldValue, Fields, Shape};

/// Names one of a [`LevelFile`](super::LevelFile)'s tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileId(pub(crate) u32);

impl TileId {
    /// Its place in the file's list.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A picture's file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Image {
    /// Its path.
    pub path: Text,
    /// The colour that stands for clear.
    pub clear_color: Option<Color>,
}

/// What a tile shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fill {
    /// Part of the file's image with this index.
    Image(usize, Area),
    /// One colour.
    Color(Color),
    /// A picture that cannot be used, which has been reported.
    #[default]
    Missing,
}

/// A small picture, with what its tileset says about it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tile {
    /// What it shows.
    pub fill: Fill,
    /// Its size in a tile layer.
    pub size: Vec2,
    /// How far it is moved there.
    pub offset: Vec2,
    /// Its tileset's name.
    pub tileset: Text,
    /// Its number in that tileset.
    pub number: u32,
    /// Its Tiled class.
    pub class: Text,
    /// Its LDtk enum tags.
    pub tags: Vec<Text>,
    /// Its custom fields.
    pub fields: Fields,
    /// The tiles shown in turn in its place, if it is animated.
    pub frames: Vec<Frame>,
    /// Its collision shapes.
    pub colliders: Vec<Collider>,
}

/// One frame of an animated tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// What shows.
    pub tile: TileId,
    /// When it gives way to the next, in milliseconds from the animation's start.
    pub until_ms: u64,
}

impl Tile {
    /// From the unit square to the layer, when its box has `foot` for its bottom-left corner.
    #[inline]
    pub fn placement(&self, foot: Vec2, flip: Flip) -> Affine2 {
        let (size, foot) = (self.size, foot + self.offset);
        if flip == Flip::NONE {
            return Affine2::from_cols(size.with_y(0.0), size.with_x(0.0), foot - size.with_x(0.0));
        }
        let size = if flip.has(Flip::DIAGONAL) { vec2(size.y, size.x) } else { size };
        flip.within(Area::new(foot - size.with_x(0.0), size))
    }

    /// The frame that shows this many milliseconds in, if it is animated.
    #[inline]
    pub fn frame_at(&self, ms: u64) -> Option<TileId> {
        let ms = ms.checked_rem(self.frames.last()?.until_ms).unwrap_or(0);
        let index = self.frames.partition_point(|frame| frame.until_ms <= ms);
        Some(self.frames.get(index).unwrap_or(&self.frames[0]).tile)
    }
}

/// How a tile is mirrored and turned: transposed first, then mirrored, then turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flip(pub(crate) u8);

impl Flip {
    /// As drawn.
    pub const NONE: Self = Self(0);
    /// Left for right.
    pub const X: Self = Self(1);
    /// Top for bottom.
    pub const Y: Self = Self(2);
    /// Rows for columns.
    pub const DIAGONAL: Self = Self(4);
    /// A sixth of a turn clockwise, on a hexagonal map.
    pub const TURN_60: Self = Self(8);
    /// A third of a turn clockwise, on a hexagonal map.
    pub const TURN_120: Self = Self(16);
    pub(crate) const BITS: u32 = 5;

    /// Whether it includes another.
    #[inline]
    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn with(self, other: Self, wanted: bool) -> Self {
        if wanted { Self(self.0 | other.0) } else { self }
    }

    /// From a picture's unit square to `area`, which it fills until it is turned.
    pub fn within(self, area: Area) -> Affine2 {
        const SINE_60: f32 = 0.866_025_4;
        const TURNS: [Vec2; 4] = [Vec2::X, vec2(0.5, SINE_60), vec2(-0.5, SINE_60), Vec2::NEG_X];
        let mirrored = BVec2::new(self.has(Self::X), self.has(Self::Y));
        let size = Vec2::select(mirrored, -area.size(), area.size());
        let (across, down) = (size.with_y(0.0), size.with_x(0.0));
        let (across, down) = if self.has(Self::DIAGONAL) { (down, across) } else { (across, down) };
        let turn = TURNS[usize::from(self.0 >> 3)];
        let axes = Mat2::from_cols(turn.rotate(across), turn.rotate(down));
        Affine2::from_mat2_translation(axes, (area.min + area.max - axes.x_axis - axes.y_axis) / 2.0)
    }
}

/// A tile, or a whole picture, drawn outside any grid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Patch {
    /// What it shows.
    pub tile: TileId,
    /// How that is mirrored.
    pub flip: Flip,
    /// What one copy is stretched over.
    pub place: Area,
    /// What shows of the copies that lie side by side around that one.
    pub window: Area,
}

impl Patch {
    /// One whole copy.
    pub(crate) fn once(tile: TileId, place: Area) -> Self {
        Self { tile, flip: Flip::NONE, place, window: place }
    }
}

/// What a shape does to bodies.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Collision {
    /// Stops them.
    Solid,
    /// Stops them only from above.
    OneWay,
    /// Notices them, as part of the area with this name.
    Area(Text),
}

impl Collision {
    /// What the fields `area`, `oneWay`, `collision` and `solid` ask for. `Some(None)` asks for none.
    pub fn asked_by(fields: &Fields) -> Option<Option<Self>> {
        let text = |name| fields.plain(name).and_then(Value::as_text).map(str::trim);
        let flag = |name| match fields.plain(name)? {
            Value::Bool(flag) => Some(*flag),
            other => other.as_text()?.parse().ok(),
        };
        if let Some(name) = text("area").filter(|name| !name.is_empty()) {
            return Some(Some(Self::Area(name.into())));
        }
        Some(match text("collision").map(str::to_ascii_lowercase).as_deref() {
            _ if flag("oneWay") == Some(true) => Some(Self::OneWay),
            Some("one-way" | "oneway" | "one_way") => Some(Self::OneWay),
            Some("solid") => Some(Self::Solid),
            Some("area") => Some(Self::Area("Area".into())),
            Some("none") => None,
            _ => flag("solid")?.then_some(Self::Solid),
        })
    }

    /// What is wrong with a field, if [`Collision::asked_by`] reads it and cannot understand its text.
    pub(crate) fn mistake_in(field: &(Text, FieldValue)) -> Option<String> {
        let (name, FieldValue::Plain(value)) = field else { return None };
        let text = value.as_text().map(str::trim).filter(|text| !text.is_empty())?;
        let (expected, words) = match name.to_ascii_lowercase().as_str() {
            "collision" => ("solid, one-way, area or none", &["solid", "one-way", "area", "none"][..]),
            "solid" | "oneway" => ("true or false", &["true", "false"][..]),
            _ => return None,
        };
        let is_understood =
            text.parse::<bool>().is_ok() || Self::asked_by(&[field.clone()].into_iter().collect()).is_some();
        (!is_understood).then(|| {
            format!("{name} must be {expected}, not {}{}", value.described(), did_you_mean(text, words))
        })
    }
}

/// One collision shape of a tile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Collider {
    /// What it does.
    pub collision: Collision,
    /// Its outline.
    pub shape: Shape,
    /// Its box.
    pub bounds: Area,
    /// From its own space to the tile's unit square.
    pub placement: Affine2,
}

impl Collider {
    /// A shape in the pixels of a tile of this size.
    pub(crate) fn new(collision: Collision, shape: Shape, bounds: Area, tile_size: Vec2) -> Self {
        Self { collision, shape, bounds, placement: Affine2::from_scale(tile_size.recip()) }
    }
}
