//! The look of the tools, and drawing it over a game.

use glam::{Affine2, Vec2};
use playfield_render::{BlendMode, DrawList, Fonts, Rect, TextStyle};
use playfield_schema::Color;
use playfield_world::Frame;

pub(super) const BRIGHT: Color = Color::hex(0xeef0f8);
pub(super) const DIM: Color = Color::hex(0x9298b4);
pub(super) const WELL: Color = Color::hex(0x2b2f47);
pub(super) const ACCENT: Color = Color::hex(0xffc56e);
const BACKING: Color = Color { a: 232, ..Color::hex(0x12131f) };
pub(super) const MARGIN: f32 = 10.0;
/// Games put their own words near the edges, so cards keep closer still.
const EDGE: f32 = 4.0;
const TEXT_SIZE: f32 = 12.0;

/// Measures in the desktop's pixels, or in smaller ones where the window has too little room.
pub(super) struct Panel<'a> {
    list: &'a mut DrawList,
    fonts: &'a mut Fonts,
    density: f32,
    /// The window's pixels that no card has taken.
    free: Rect,
    transform: Affine2,
}

impl<'a> Panel<'a> {
    pub fn new(list: &'a mut DrawList, fonts: &'a mut Fonts, frame: Frame) -> Self {
        let free = Rect::new(Vec2::ZERO, frame.size.as_vec2());
        Self { list, fonts, density: frame.density, free, transform: Affine2::IDENTITY }
    }

    pub fn free(&self) -> Rect {
        self.free
    }

    /// How far a card of this size has to shrink to fit what is free; 1 if it need not.
    pub fn fit(&self, size: Vec2) -> f32 {
        (self.free.size() / self.density / (size + 2.0 * EDGE)).min_element().min(1.0)
    }

    /// Draws a card, and moves the origin to its top left. `anchor` runs from 0 to 1 across what is free.
    pub fn card(&mut self, anchor: Vec2, size: Vec2) {
        let scale = self.density * self.fit(size);
        let room = self.free.size() - (size + 2.0 * EDGE) * scale;
        let corner = (self.free.min + room * anchor + EDGE * scale).round();
        self.free = largest_beside(Rect::new(corner, size * scale), self.free);
        self.transform = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, corner);
        self.fill(Vec2::ZERO, size, 7.0, BACKING);
        self.list.stroke_rect(self.transform, Rect::new(Vec2::ZERO, size), 7.0, 1.0, WELL, BlendMode::Blend);
    }

    pub fn fill(&mut self, corner: Vec2, size: Vec2, radius: f32, color: Color) {
        self.list.fill_rect(self.transform, Rect::new(corner, size), radius, color, BlendMode::Blend);
    }

    pub fn width_of(&mut self, text: &str) -> f32 {
        self.fonts.measure(text, TEXT_SIZE).x.ceil()
    }

    pub fn text(&mut self, corner: Vec2, text: &str, color: Color) {
        let style = TextStyle { size: TEXT_SIZE, color, centered: false, blend: BlendMode::Blend };
        self.fonts.draw(self.list, text, style, self.transform * Affine2::from_translation(corner));
    }

    /// Draws text with its top right at a point.
    pub fn text_before(&mut self, corner: Vec2, text: &str, color: Color) {
        let width = self.width_of(text);
        self.text(corner - Vec2::X * width, text, color);
    }
}

/// The largest part of `area` that lies to one side of `taken`.
fn largest_beside(taken: Rect, area: Rect) -> Rect {
    let sides = [
        Rect { max: area.max.with_y(taken.min.y), ..area },
        Rect { min: area.min.with_y(taken.max.y), ..area },
        Rect { max: area.max.with_x(taken.min.x), ..area },
        Rect { min: area.min.with_x(taken.max.x), ..area },
    ];
    let extent = |side: &Rect| side.size().element_product();
    sides.into_iter().max_by(|a, b| extent(a).total_cmp(&extent(b))).unwrap_or(area)
}
