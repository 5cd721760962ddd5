//! What a box shows: where each part of it goes, and how it is drawn.

use std::ops::Range;

use glam::{Vec2, vec2};
use playfield_render::{Font, Rect, TextBlock, TextFormat};
use playfield_schema::Color;
use playfield_world::Canvas;

use super::DialogueBox;
use super::conversation::{Conversation, Stage, whole};
use crate::ui::Theme;

const CORNER_RADIUS: f32 = 8.0;
/// A box grows to show this many options, and scrolls through any more.
const FEWEST_ROWS: usize = 5;
const BOBS_PER_SECOND: f64 = 1.25;

// In ems of the box's text.
const SPEAKER_SIZE: f32 = 0.85;
const SPEAKER_HEIGHT: f32 = 1.2;
const PROMPT_SIZE: f32 = 0.9;
const PROMPT_GAP: f32 = 0.2;
const ROW_HEIGHT: f32 = 1.35;
const ROW_INDENT: f32 = 1.2;
const SCROLL_BAR_ROOM: f32 = 0.8;

/// A line or some options, laid out in full, so that typing moves no word.
#[derive(Default)]
pub struct Page {
    /// The whole box.
    pub area: Rect,
    /// What lies inside its padding.
    content: Rect,
    speaker: TextBlock,
    text: TextBlock,
    /// Where the line starts or, under it, the options.
    body_top: f32,
    rows: Vec<TextBlock>,
    in_view: Range<usize>,
    rows_right: f32,
    /// The size of a pixel of its art, if its theme enlarges textures.
    pixel: Option<f32>,
}

impl Page {
    pub fn new(
        look: &DialogueBox,
        theme: Option<&Theme>,
        conversation: &Conversation,
        font: &Font,
        grows_up: bool,
    ) -> Self {
        let (em, padding) = (look.text_size, look.box_padding);
        let left = padding + look.text_indent;
        let width = (look.box_width - (left + padding)).max(0.0);
        let pixel = theme.map(|theme| theme.texture_scale).filter(|scale| *scale > 1.0);
        // A pixel font is crisp only at the size that it was given.
        let size_of = |ems: f32| if pixel.is_some() { em } else { ems * em };
        let set = |text: &str, ems| font.lay_out(text, TextFormat::new(size_of(ems)).wrapped(width));
        let words = conversation.said.as_ref().map(|said| said.words.clone()).unwrap_or_default();
        let mut page = Self { rows_right: left + width, pixel, ..Self::default() };
        let body_height = if let Stage::Options(offer) = &conversation.stage {
            page.text = set(&words.text, PROMPT_SIZE);
            page.body_top = if words.text.is_empty() { 0.0 } else { page.text.size().y + PROMPT_GAP * em };
            let fitting = (look.box_height - 2.0 * padding - page.body_top) / (ROW_HEIGHT * em);
            page.in_view = 0..(fitting as usize).max(FEWEST_ROWS).min(offer.options.len());
            if page.in_view.len() < offer.options.len() {
                page.rows_right -= SCROLL_BAR_ROOM * em;
            }
            let mut format = TextFormat::new(em).wrapped(page.rows_right - left - ROW_INDENT * em);
            format.line_height = Some(ROW_HEIGHT);
            let row = |text: &str| font.lay_out(if text.is_empty() { " " } else { text }, format);
            page.rows = offer.options.iter().map(|(_, said)| row(&said.words.text)).collect();
            page.bring_into_view(offer.pick);
            page.tallest_view()
        } else {
            (page.speaker, page.text) = (set(&words.speaker, SPEAKER_SIZE), set(&words.text, 1.0));
            page.body_top =
                page.speaker.size().y.max(if words.speaker.is_empty() { 0.0 } else { SPEAKER_HEIGHT * em });
            page.text.size().y
        };
        // A line's last pixels are blank, so it may reach a little into the padding.
        let needed = page.body_top + body_height + 2.0 * padding;
        let height = if needed - padding / 2.0 > look.box_height { needed.ceil() } else { look.box_height };
        let top = if grows_up { look.box_height - height } else { 0.0 };
        page.area = Rect::new(vec2(0.0, top), vec2(look.box_width, height));
        page.content = Rect { min: page.area.min + vec2(left, padding), max: page.area.max - padding };
        page.body_top = page.content.min.y + page.on_pixels(Vec2::splat(page.body_top)).y;
        page
    }

    /// A character of it that no font has.
    pub fn missing(&self) -> Option<char> {
        [&self.speaker, &self.text].into_iter().chain(&self.rows).find_map(TextBlock::missing)
    }

    /// So that the box keeps its size as it scrolls.
    fn tallest_view(&self) -> f32 {
        let height = |rows: &[TextBlock]| rows.iter().map(|row| row.size().y).sum();
        self.rows.windows(self.in_view.len()).map(height).fold(0.0, f32::max)
    }

    fn scroll_to(&mut self, first: usize) {
        let first = first.min(self.rows.len() - self.in_view.len());
        self.in_view = first..first + self.in_view.len();
    }

    pub fn scroll_by(&mut self, rows: isize) {
        self.scroll_to(self.in_view.start.saturating_add_signed(rows));
    }

    pub fn bring_into_view(&mut self, row: usize) {
        self.scroll_by(row as isize - self.nearest_in_view(row) as isize);
    }

    pub fn nearest_in_view(&self, row: usize) -> usize {
        row.min(self.in_view.end.saturating_sub(1)).max(self.in_view.start)
    }

    /// The strip beside the rows, out to the box's edge.
    fn scroll_bar(&self) -> Option<Rect> {
        let strip = Rect {
            min: vec2(self.rows_right, self.body_top),
            max: vec2(self.area.max.x, self.content.max.y),
        };
        (self.in_view.len() < self.rows.len()).then_some(strip)
    }

    pub fn drag_scroll_bar(&mut self, pointer: Vec2) {
        if let Some(strip) = self.scroll_bar().filter(|strip| strip.contains(pointer)) {
            let middle = (pointer.y - strip.min.y) / strip.size().y * self.rows.len() as f32;
            self.scroll_to((middle - self.in_view.len() as f32 / 2.0).round() as usize);
        }
    }

    fn rows_in_view(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.in_view.clone().scan(self.body_top, |top, row| {
            let above = std::mem::replace(top, *top + self.rows[row].size().y);
            Some((row, Rect { min: vec2(self.content.min.x, above), max: vec2(self.rows_right, *top) }))
        })
    }

    pub fn row_at(&self, point: Vec2) -> Option<usize> {
        self.rows_in_view().find(|(_, area)| area.contains(point)).map(|(row, _)| row)
    }

    pub fn draw(
        &self,
        look: &DialogueBox,
        theme: Option<&Theme>,
        conversation: &Conversation,
        canvas: &mut Canvas<'_>,
    ) {
        self.draw_frame(look, theme, canvas);
        match &conversation.stage {
            Stage::Line(typed) => {
                self.draw_line(look, whole(*typed), canvas);
                if !conversation.is_typing() && !conversation.is_held {
                    let bob = ((conversation.age * BOBS_PER_SECOND).fract() as f32 - 0.5).abs();
                    let place = self.content.max - vec2(0.3, bob * 0.4) * look.text_size;
                    self.draw_mark(look, place, Vec2::Y, canvas);
                }
            }
            Stage::Options(offer) => self.draw_options(look, offer.pick, canvas),
            Stage::Command | Stage::Wait(_) => {}
        }
    }

    fn draw_frame(&self, look: &DialogueBox, theme: Option<&Theme>, canvas: &mut Canvas<'_>) {
        if let Some(patch) = theme.and_then(|theme| theme.skin.panel.as_ref()) {
            canvas.snap_origin();
            return patch.draw(canvas, self.area);
        }
        let radius = theme.map_or(CORNER_RADIUS, |theme| theme.corner_radius);
        canvas.fill_rect(self.area, radius, look.box_color);
        if let Some(theme) = theme {
            canvas.stroke_rect(self.area, radius, theme.border_width, theme.border_color);
        }
    }

    fn on_pixels(&self, place: Vec2) -> Vec2 {
        self.pixel.map_or(place, |pixel| (place / pixel).round() * pixel)
    }

    /// Drawn rather than written, since a font may have no arrows.
    fn draw_mark(&self, look: &DialogueBox, middle: Vec2, direction: Vec2, canvas: &mut Canvas<'_>) {
        let Some(pixel) = self.pixel else { return chevron(look, middle, direction, canvas) };
        let middle = self.on_pixels(middle) - pixel / 2.0;
        for (along, across) in [(-1.0, 5.0), (0.0, 3.0), (1.0, 1.0)] {
            let size = (direction + direction.perp() * across).abs() * pixel;
            let corner = middle + direction * along * pixel - size / 2.0;
            canvas.fill_rect(Rect::new(corner, size), 0.0, look.pick_color);
        }
    }

    fn draw_line(&self, look: &DialogueBox, typed: usize, canvas: &mut Canvas<'_>) {
        canvas.text_block(&self.speaker, self.content.min, look.name_color);
        canvas.text_block(
            &self.text.first_characters(typed),
            self.content.min.with_y(self.body_top),
            look.text_color,
        );
    }

    fn draw_options(&self, look: &DialogueBox, pick: usize, canvas: &mut Canvas<'_>) {
        let em = look.text_size;
        canvas.text_block(&self.text, self.content.min, faded(look.text_color, 0.6));
        for (row, area) in self.rows_in_view() {
            if row == pick {
                canvas.fill_rect(
                    area,
                    if self.pixel.is_some() { 0.0 } else { em / 4.0 },
                    faded(look.pick_color, 0.14),
                );
                self.draw_mark(look, area.min + vec2(ROW_INDENT, ROW_HEIGHT) * em / 2.0, Vec2::X, canvas);
            }
            let color = if row == pick { look.pick_color } else { look.text_color };
            canvas.text_block(&self.rows[row], area.min + vec2(ROW_INDENT * em, 0.0), color);
        }
        if let Some(strip) = self.scroll_bar() {
            let (width, height) = (em / 5.0, strip.size().y);
            let track = Rect::new(vec2(self.content.max.x - width, strip.min.y), vec2(width, height));
            let [from, to] = [self.in_view.start, self.in_view.end]
                .map(|row| height * row as f32 / self.rows.len() as f32);
            let thumb = Rect::new(track.min + vec2(0.0, from), vec2(width, (to - from).max(width)));
            canvas.fill_rect(track, width / 2.0, faded(look.text_color, 0.14));
            canvas.fill_rect(thumb, width / 2.0, look.pick_color);
        }
    }
}

fn chevron(look: &DialogueBox, middle: Vec2, direction: Vec2, canvas: &mut Canvas<'_>) {
    let (reach, width) = (look.text_size * 0.24, look.text_size * 0.11);
    let tip = middle + direction * reach / 2.0;
    for side in [direction.perp(), -direction.perp()] {
        let arm = side - direction;
        canvas.line(tip - arm.normalize() * width / 2.0, tip + arm * reach, width, look.pick_color);
    }
}

fn faded(color: Color, part: f32) -> Color {
    Color { a: (f32::from(color.a) * part) as u8, ..color }
}
