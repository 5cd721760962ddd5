//! The state that controls share, and the drawing.

use std::rc::Rc;

use glam::{Vec2, vec2};
use playfield_render::{Font, Rect, TextAlign, TextBlock, TextFormat};
use playfield_schema::Color;
use playfield_world::{Canvas, Gizmos};

use super::ControlProps;
use crate::ui::Theme;
use crate::ui::patch::Patch;

const FOCUS_WIDTH: f32 = 2.0;
/// Text that is made to fit keeps at least this share of its size.
const SMALLEST_SQUEEZE: f32 = 0.5;
const GIZMO_COLOR: Color = Color::hex(0x78c8ff);

/// What running adds to a control.
#[derive(Default)]
pub struct ControlState<Own> {
    pub(super) look: Look,
    pub(super) own: Own,
}

/// How a control stood in the last layout.
#[derive(Clone, Copy, Default)]
pub struct Status {
    /// In the game's pixels.
    pub area: Rect,
    /// How far its children reach down, with the padding below them.
    pub content_height: f32,
    pub disabled: bool,
    pub focused: bool,
    pub hovered: bool,
    pub pressed: bool,
}

#[derive(Default)]
pub struct Look {
    pub own_theme: Option<Rc<Theme>>,
    pub own_font: Option<Rc<Font>>,
    pub image: Option<Patch>,
    /// Its own, or the one that it inherits.
    pub theme: Rc<Theme>,
    pub font: Rc<Font>,
    pub is_bare: bool,
    pub padding: f32,
    pub spacing: f32,
    pub text_size: f32,
    pub text: TextBlock,
    pub status: Status,
}

impl Look {
    /// Settles what the properties leave to the theme.
    pub fn resolve(&mut self, control: &ControlProps, inherited: &Rc<Theme>) {
        self.theme = self.own_theme.as_ref().unwrap_or(inherited).clone();
        self.font = self.own_font.as_ref().unwrap_or(&self.theme.loaded_font).clone();
        self.image.iter_mut().for_each(|image| image.scale = self.theme.texture_scale);
        self.is_bare = control.bare;
        let is_themed = control.padding < 0.0 && !control.bare;
        self.padding = if is_themed { self.theme.padding } else { control.padding.max(0.0) };
        self.spacing = if control.spacing < 0.0 { self.theme.spacing } else { control.spacing };
        self.text_size = if control.text_size > 0.0 { control.text_size } else { self.theme.text_size };
    }

    /// Lays out its text without wrapping, and gives the whole pixels that it takes.
    pub fn set_text(&mut self, text: &str, align: TextAlign) -> Vec2 {
        let format = TextFormat::new(self.text_size).aligned(align);
        self.font.lay_out_into(&mut self.text, text, format);
        self.text.size().ceil()
    }

    /// Makes the text that was set smaller if it is wider than `room`, as a translation may be.
    pub fn squeeze_text(&mut self, text: &str, align: TextAlign, room: f32) {
        if self.text.size().x > room {
            self.text_size *= (room / self.text.size().x).max(SMALLEST_SQUEEZE);
            self.set_text(text, align);
        }
    }

    /// Makes the theme's text small enough for a thin bar.
    pub fn fit_text_to_height(&mut self, control: &ControlProps) {
        if control.text_size == 0.0 {
            self.text_size = self.text_size.min((0.8 * self.status.area.size().min_element()).round());
        }
    }

    pub fn image_size(&self) -> Option<Vec2> {
        self.image.as_ref().map(Patch::size)
    }

    /// Readies the canvas for crisp, upright drawing, and gives the control's rectangle on it.
    pub fn begin(&self, canvas: &mut Canvas<'_>) -> Rect {
        canvas.keep_upright();
        canvas.snap_origin();
        Rect::new(Vec2::ZERO, self.status.area.size().round())
    }

    /// Its texture, or else what the theme has for it.
    pub fn draw_box(&self, canvas: &mut Canvas<'_>, area: Rect, themed: Option<&Patch>, fill: Color) {
        if !self.draw_image(canvas, area) && !self.is_bare {
            self.draw_themed_box(canvas, area, themed, fill);
        }
    }

    /// One of the theme's textures, or else a fill with its border.
    pub fn draw_themed_box(&self, canvas: &mut Canvas<'_>, area: Rect, themed: Option<&Patch>, fill: Color) {
        match themed {
            Some(patch) => patch.draw(canvas, area),
            None => self.draw_plain_box(canvas, area, self.theme.corner_radius, fill),
        }
    }

    pub fn draw_plain_box(&self, canvas: &mut Canvas<'_>, area: Rect, radius: f32, fill: Color) {
        let theme = &self.theme;
        let border = match self.status {
            Status { disabled: true, .. } => faded(theme.border_color, 0.5),
            Status { hovered: true, .. } => mixed(theme.border_color, theme.button_text_color, 0.3),
            _ => theme.border_color,
        };
        canvas.fill_rect(area, radius, fill);
        canvas.stroke_rect(area, radius, theme.border_width, border);
    }

    /// Whether it has a texture to draw.
    pub fn draw_image(&self, canvas: &mut Canvas<'_>, area: Rect) -> bool {
        self.image.as_ref().map(|image| image.draw(canvas, area)).is_some()
    }

    /// The outline round a focused control.
    pub fn draw_focus(&self, canvas: &mut Canvas<'_>, area: Rect, radius: f32) {
        if self.status.focused {
            let width = FOCUS_WIDTH.max(self.theme.texture_scale);
            let radius = if radius > 0.0 { radius + width } else { 0.0 };
            canvas.stroke_rect(inset(area, -width), radius, width, self.theme.focus_color);
        }
    }

    /// Where its text's top left goes, to be aligned in a rectangle and level with its middle.
    pub fn text_corner(&self, area: Rect, align: TextAlign) -> Vec2 {
        let lead = match align {
            TextAlign::Auto if self.text.is_right_to_left() => 1.0,
            TextAlign::Auto | TextAlign::Left => 0.0,
            TextAlign::Center => 0.5,
            TextAlign::Right => 1.0,
        };
        area.min + (area.size() - self.text.size()) * vec2(lead, 0.5)
    }

    /// `color`, unless it is disabled.
    pub fn ink(&self, color: Color) -> Color {
        if self.status.disabled { self.theme.disabled_text_color } else { color }
    }

    /// [`Look::ink`], for words that show the focus.
    pub fn label_ink(&self, color: Color) -> Color {
        self.ink(self.theme.focus_text_color.filter(|_| self.status.focused).unwrap_or(color))
    }

    pub fn outline(&self, gizmos: &mut Gizmos<'_>) {
        let size = self.status.area.size();
        gizmos.ring(&[Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)], GIZMO_COLOR);
    }
}

pub(super) fn inset(area: Rect, by: f32) -> Rect {
    let by = Vec2::splat(by).min(area.size() / 2.0);
    Rect { min: area.min + by, max: area.max - by }
}

pub(super) fn faded(color: Color, part: f32) -> Color {
    Color { a: (f32::from(color.a) * part) as u8, ..color }
}

/// Keeps the opacity of `from`.
pub(super) fn mixed(from: Color, to: Color, part: f32) -> Color {
    let mix = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * part) as u8;
    Color::rgba(mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), from.a)
}
