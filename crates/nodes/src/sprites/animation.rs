//! An animation as files describe it.

use glam::{UVec2, Vec2, uvec2, vec2};
use playfield_render::Rect;
use playfield_schema::{Choice, Props, Text};

/// The order that an animation's frames play in.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlayMode {
    /// 0 1 2.
    #[default]
    Forward,
    /// 2 1 0.
    Reverse,
    /// 0 1 2 1 0.
    PingPong,
    /// 2 1 0 1 2.
    PingPongReverse,
}

impl PlayMode {
    pub(super) fn turns_round(self) -> bool {
        matches!(self, Self::PingPong | Self::PingPongReverse)
    }

    pub(super) fn starts_backwards(self) -> bool {
        matches!(self, Self::Reverse | Self::PingPongReverse)
    }
}

/// How a sheet's cells are measured.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grid {
    /// By `columns` and `rows`.
    #[default]
    Cells,
    /// By `cellWidth` and `cellHeight`.
    Size,
}

/// A named run of a sheet's cells, which are numbered from 0, left to right and top to bottom.
#[derive(Props, Clone, Debug)]
pub struct Animation {
    /// What scripts play it by.
    #[prop(default = "default".into())]
    pub name: Text,
    /// Its first cell.
    #[prop(min = 0)]
    pub start: u32,
    /// Its last cell; -1 for the sheet's last.
    #[prop(default = -1)]
    pub end: i32,
    /// Frames a second; 0 holds each frame that has no duration.
    #[prop(default = 8.0)]
    pub fps: f32,
    /// It starts again when it ends.
    #[prop(name = "loop")]
    pub looping: bool,
    /// The order of its frames.
    pub play_mode: PlayMode,
    /// Milliseconds for each frame, in place of `fps`.
    pub durations: Vec<f32>,
    /// How many times it plays when it does not loop. Each way of a ping-pong counts as one.
    #[prop(min = 0)]
    pub repeat: u32,
    /// Each frame's events: `step;;hit,shake`.
    pub events: Text,
    /// Its own sheet, in place of the one it is listed under.
    #[prop(asset = Image)]
    pub sheet: Text,
    /// How its own sheet's cells are measured.
    pub grid: Grid,
    /// Cells across its own sheet.
    #[prop(default = 1, min = 1)]
    pub columns: u32,
    /// Cells down its own sheet.
    #[prop(default = 1, min = 1)]
    pub rows: u32,
    /// The size of a cell of its own sheet; 0 for the whole sheet's.
    #[prop(attrs = ["cellWidth", "cellHeight"], min = 0.0)]
    pub cell_size: Vec2,
    /// Pixels around the cells of its own sheet.
    #[prop(min = 0.0)]
    pub margin: f32,
    /// Pixels between the cells of its own sheet.
    #[prop(min = 0.0)]
    pub spacing: f32,
}

/// How a sheet is cut into cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cells {
    counts: UVec2,
    pub size: Vec2,
    margin: f32,
    spacing: f32,
}

impl Cells {
    /// No cell is less than a pixel, so no grid is finer than its sheet.
    pub fn by_count(sheet: Vec2, counts: UVec2, margin: f32, spacing: f32) -> Self {
        let counts = counts.clamp(UVec2::ONE, sheet.as_uvec2().max(UVec2::ONE));
        let size = (sheet - 2.0 * margin - spacing * (counts.as_vec2() - 1.0)) / counts.as_vec2();
        Self { counts, size: size.max(Vec2::ZERO), margin, spacing }
    }

    /// The cells of an animation's own sheet.
    pub fn of(animation: &Animation, sheet: Vec2) -> Self {
        let Animation { columns, rows, cell_size, margin, spacing, .. } = *animation;
        if animation.grid == Grid::Cells {
            return Self::by_count(sheet, uvec2(columns, rows), margin, spacing);
        }
        let room = (sheet - 2.0 * margin).max(Vec2::ZERO);
        let size = Vec2::select(cell_size.cmpge(Vec2::ONE), cell_size.min(room), room);
        Self {
            counts: ((room + spacing) / (size + spacing)).as_uvec2().max(UVec2::ONE),
            size,
            margin,
            spacing,
        }
    }

    pub fn count(self) -> u32 {
        self.counts.x.saturating_mul(self.counts.y)
    }

    pub fn area(self, cell: u32) -> Rect {
        let place = vec2((cell % self.counts.x) as f32, (cell / self.counts.x) as f32);
        Rect::new(self.margin + place * (self.size + self.spacing), self.size)
    }
}
