//! Where a menu's rows are, and how they are drawn.

use glam::{Vec2, vec2};
use playfield_render::{Font, Rect, TextAlign, TextFormat};
use playfield_schema::Color;
use playfield_world::Canvas;

use super::{MenuItem, RowKind};
use crate::ui::CheckBox;

const ROW_SIZE: Vec2 = vec2(360.0, 56.0);
const ROW_GAP: f32 = 14.0;
const CORNER_RADIUS: f32 = 10.0;
const TEXT_SIZE: f32 = 26.0;
const PADDING: f32 = 18.0;
/// The side of a checkbox, a radio's ring and a slider's knob.
const MARK: f32 = 24.0;
/// The width of a slider or select.
const SETTING_WIDTH: f32 = 150.0;
const ACCENT: Color = Color::hex(0xffbe46);
const CENTERED: Fit = Fit { width: ROW_SIZE.x - PADDING, lead: 0.5 };

/// How text lies about a point. It is made smaller until it fits.
#[derive(Clone, Copy)]
struct Fit {
    width: f32,
    /// The share of the text that comes before the point.
    lead: f32,
}

#[derive(Clone, Copy)]
struct Look {
    fill: Color,
    border: Color,
    text: Color,
    accent: Color,
}

const PLAIN: Look = Look {
    fill: Color::hex(0x232a41),
    border: Color::hex(0x465073),
    text: Color::hex(0xb4bed7),
    accent: ACCENT,
};
const FOCUSED: Look = Look {
    fill: Color::hex(0x78c8ff),
    border: Color::hex(0xc8ebff),
    text: Color::hex(0x141828),
    accent: Color::hex(0x141828),
};
const DISABLED: Look = Look { text: Color::hex(0x5a6278), accent: Color::hex(0x5a6278), ..PLAIN };

pub(super) fn row_area(row: usize) -> Rect {
    Rect::new(vec2(-ROW_SIZE.x / 2.0, row as f32 * (ROW_SIZE.y + ROW_GAP)), ROW_SIZE)
}

/// Where a row's slider or select is.
pub(super) fn setting_area(row: usize) -> Rect {
    at_right(row, SETTING_WIDTH)
}

/// How far along a row's slider a point is.
pub(super) fn slider_part(row: usize, point: Vec2) -> f32 {
    (point.x - setting_area(row).min.x - MARK / 2.0) / (SETTING_WIDTH - MARK)
}

fn at_right(row: usize, width: f32) -> Rect {
    let area = row_area(row);
    Rect::new(vec2(area.max.x - PADDING - width, area.center().y - MARK / 2.0), vec2(width, MARK))
}

pub(super) fn draw_row(canvas: &mut Canvas<'_>, font: &Font, item: &MenuItem, row: usize, is_focused: bool) {
    let area = row_area(row);
    if item.kind == RowKind::Label {
        return write(canvas, font, &item.label, area.center(), CENTERED, ACCENT);
    }
    let look = match (item.disabled, is_focused) {
        (true, _) => DISABLED,
        (false, true) => FOCUSED,
        (false, false) => PLAIN,
    };
    canvas.fill_rect(area, CORNER_RADIUS, look.fill);
    canvas.stroke_rect(area, CORNER_RADIUS, 1.0, look.border);
    let setting = match item.kind {
        RowKind::Button | RowKind::Label => {
            return write(canvas, font, &item.label, area.center(), CENTERED, look.text);
        }
        RowKind::Checkbox | RowKind::Radio => at_right(row, MARK),
        RowKind::Slider | RowKind::Select => setting_area(row),
    };
    let start = area.center().with_x(area.min.x + PADDING);
    let fit = Fit { width: setting.min.x - start.x - PADDING / 2.0, lead: 0.0 };
    write(canvas, font, &item.label, start, fit, look.text);
    match item.kind {
        RowKind::Slider => draw_slider(canvas, setting, item.scale().part(item.value), look),
        RowKind::Select => draw_select(canvas, font, item, setting, look),
        _ => draw_mark(canvas, item, setting, look),
    }
}

fn write(canvas: &mut Canvas<'_>, font: &Font, text: &str, at: Vec2, fit: Fit, color: Color) {
    let text = canvas.languages().shown(text);
    let lay_out = |size| font.lay_out(text, TextFormat::new(size).aligned(TextAlign::Center));
    let (Fit { width, lead }, mut block) = (fit, lay_out(TEXT_SIZE));
    if block.size().x > width {
        block = lay_out(TEXT_SIZE * width / block.size().x);
    }
    canvas.text_block(&block, at - block.size() * vec2(lead, 0.5), color);
}

fn draw_mark(canvas: &mut Canvas<'_>, item: &MenuItem, area: Rect, look: Look) {
    let is_round = item.kind == RowKind::Radio;
    canvas.stroke_rect(area, if is_round { MARK } else { 5.0 }, 2.0, look.text);
    match (item.checked, is_round) {
        (true, true) => {
            canvas.fill_rect(Rect { min: area.min + 6.0, max: area.max - 6.0 }, MARK, look.accent)
        }
        (true, false) => CheckBox::draw_tick(canvas, area, look.accent),
        (false, _) => {}
    }
}

fn draw_slider(canvas: &mut Canvas<'_>, area: Rect, part: f32, look: Look) {
    let track = Rect::new(vec2(area.min.x, area.center().y - 3.0), vec2(SETTING_WIDTH, 6.0));
    let knob = area.center().with_x(area.min.x + MARK / 2.0 + (SETTING_WIDTH - MARK) * part);
    canvas.fill_rect(track, MARK, Color { a: 70, ..look.text });
    canvas.fill_rect(Rect { max: track.max.with_x(knob.x), ..track }, MARK, look.accent);
    canvas.fill_rect(Rect { min: knob - 10.0, max: knob + 10.0 }, MARK, look.accent);
}

fn draw_select(canvas: &mut Canvas<'_>, font: &Font, item: &MenuItem, area: Rect, look: Look) {
    for (x, inward) in [(area.min.x, 7.0), (area.max.x, -7.0)] {
        let tip = area.center().with_x(x);
        for rise in [-7.0, 7.0] {
            canvas.line(tip - vec2(inward, rise) / 10.0, tip + vec2(inward, rise), 2.0, look.text);
        }
    }
    let option = item.options.get(item.chosen()).map_or("", |option| option.as_str());
    write(canvas, font, option, area.center(), Fit { width: SETTING_WIDTH - MARK, lead: 0.5 }, look.accent);
}
