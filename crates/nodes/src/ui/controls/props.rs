//! The properties that controls share.

use glam::{BVec2, Vec2, vec2};
use playfield_schema::{Choice, Props, Text};

/// What every control has. Its `x` and `y` are an offset from its anchor.
#[derive(Props, Clone, Debug)]
pub struct ControlProps {
    /// In pixels; 0 for its natural width.
    #[prop(min = 0.0, max = 1e6)]
    pub width: f32,
    /// In pixels; 0 for its natural height.
    #[prop(min = 0.0, max = 1e6)]
    pub height: f32,
    /// The point or edge of its parent that it keeps to.
    pub anchor: Anchor,
    /// How far a stretching anchor stays from the parent's edges.
    #[prop(min = -1e6, max = 1e6)]
    pub margin: f32,
    /// In a row or column, it takes an equal share of the room that the others leave.
    pub expand: bool,
    /// From its edge to what it holds; negative for the theme's.
    #[prop(default = -1.0, max = 1e6)]
    pub padding: f32,
    /// Between the things that it holds; negative for the theme's.
    #[prop(default = -1.0, max = 1e6)]
    pub spacing: f32,
    /// Pixels to the em; 0 for the theme's.
    #[prop(min = 0.0, max = 4096.0)]
    pub text_size: f32,
    /// It and the controls in it take no input, and look dim.
    pub disabled: bool,
    /// It takes the focus whenever it appears.
    pub autofocus: bool,
    /// Keys and gamepads can reach it. Without this, only the pointer works it.
    #[prop(default = true)]
    pub focusable: bool,
    /// It has no fill or border, and none of the theme's padding.
    pub bare: bool,
    /// A TrueType, OpenType or BMFont file; empty for the theme's font.
    #[prop(asset = Font)]
    pub font: Text,
    /// A `.theme.xml` file for it and the controls in it.
    #[prop(asset = File)]
    pub theme: Text,
    /// An image to draw instead of the theme's fill and border.
    #[prop(asset = Image)]
    pub texture: Text,
    /// The edges of `texture` that do not stretch, in pixels: left, top, right and bottom.
    pub patch_margins: Vec<f32>,
}

/// How a container places the controls in it.
#[derive(Props, Clone, Copy, Debug)]
pub struct Arrangement {
    /// The pattern that its children follow.
    pub layout: Layout,
    /// Where children lie across a row or column, or from side to side in a grid's cells.
    pub align: Align,
    /// Where children lie along a row or column, if none expands.
    pub justify: Align,
    /// How many columns a grid has.
    #[prop(default = 2, min = 1, max = 1_000_000)]
    pub columns: u32,
}

/// The pattern that a container's children follow.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Each goes by its own anchor.
    #[default]
    None,
    /// From left to right.
    Row,
    /// From top to bottom.
    Column,
    /// In equal cells, row by row.
    Grid,
}

/// Where something lies in the room that it has.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// At the left or top.
    #[default]
    Start,
    /// In the middle.
    Center,
    /// At the right or bottom.
    End,
    /// Filling it.
    Stretch,
}

impl Align {
    /// The share of the spare room that comes first.
    pub(in crate::ui) fn lead(self) -> f32 {
        match self {
            Self::Start | Self::Stretch => 0.0,
            Self::Center => 0.5,
            Self::End => 1.0,
        }
    }
}

/// The point of its parent that a control keeps to, or the edge that it stretches along.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each name says what it is")]
pub enum Anchor {
    #[default]
    #[prop(name = "Top_Left")]
    TopLeft,
    Top,
    #[prop(name = "Top_Right")]
    TopRight,
    Left,
    Center,
    Right,
    #[prop(name = "Bottom_Left")]
    BottomLeft,
    Bottom,
    #[prop(name = "Bottom_Right")]
    BottomRight,
    Full,
    #[prop(name = "Top_Wide")]
    TopWide,
    #[prop(name = "Bottom_Wide")]
    BottomWide,
    #[prop(name = "Left_Tall")]
    LeftTall,
    #[prop(name = "Right_Tall")]
    RightTall,
}

impl Anchor {
    /// Where it is in a square of side 1.
    pub(in crate::ui) fn point(self) -> Vec2 {
        match self {
            Self::TopLeft | Self::Full | Self::TopWide | Self::LeftTall => Vec2::ZERO,
            Self::Top => vec2(0.5, 0.0),
            Self::TopRight | Self::RightTall => Vec2::X,
            Self::Left => vec2(0.0, 0.5),
            Self::Center => Vec2::splat(0.5),
            Self::Right => vec2(1.0, 0.5),
            Self::BottomLeft | Self::BottomWide => Vec2::Y,
            Self::Bottom => vec2(0.5, 1.0),
            Self::BottomRight => Vec2::ONE,
        }
    }

    pub(in crate::ui) fn stretches(self) -> BVec2 {
        BVec2::new(
            matches!(self, Self::Full | Self::TopWide | Self::BottomWide),
            matches!(self, Self::Full | Self::LeftTall | Self::RightTall),
        )
    }
}
