//! The problems that stand, shown over a game that is being worked on.

use std::collections::HashSet;

use glam::{Affine2, Vec2, vec2};
use playfield_document::Diagnostic;
use playfield_render::{BlendMode, DrawList, Font, Fonts, Rect, TextBlock, TextFormat};
use playfield_schema::Color;
use playfield_world::Frame;

const MOST_CARDS: usize = 3;
const MOST_MESSAGE_CHARACTERS: usize = 400;
/// Lengths are in the desktop's pixels, unless the window is smaller than this.
const ROOMY: Vec2 = vec2(640.0, 400.0);
const WIDEST: f32 = 820.0;
/// Cards cover the tools rather than be narrower.
const NARROWEST: f32 = 260.0;
const MARGIN: f32 = 16.0;
/// Leaves room for the bar that names the tools' keys.
const FOOT: f32 = 36.0;
const PADDING: f32 = 14.0;
const GAP: f32 = 8.0;
const RADIUS: f32 = 8.0;

const PAPER: Color = Color { a: 244, ..Color::hex(0x171923) };
const EDGE: Color = Color::hex(0x363b52);
const WELL: Color = Color::hex(0x0b0c12);
const INK: Color = Color::hex(0xf2f3f8);
const FAINT: Color = Color::hex(0x9aa1bd);
const ERROR: Color = Color::hex(0xff6b7a);
const WARNING: Color = Color::hex(0xffc45e);
const HELP: Color = Color::hex(0x86dcb0);

#[derive(Default)]
pub(crate) struct Notice {
    /// The warnings from before the first reload, which no save has caused.
    old_warnings: HashSet<(String, String)>,
    has_reloaded: bool,
    font: Option<Font>,
}

/// What stays the same when lines are added above a problem.
fn gist(problem: &Diagnostic) -> (String, String) {
    (problem.file().into(), problem.message().into())
}

impl Notice {
    pub fn note_start(&mut self, problems: &[Diagnostic]) {
        if !self.has_reloaded {
            self.old_warnings = problems.iter().filter(|problem| !problem.is_error()).map(gist).collect();
        }
    }

    pub fn note_reload(&mut self) {
        self.has_reloaded = true;
    }

    pub fn has_reloaded(&self) -> bool {
        self.has_reloaded
    }

    /// Draws the errors, and then the warnings that saves have brought, as cards from the bottom up.
    /// They keep to the pixels that are `free` of the tools.
    pub fn draw(
        &mut self,
        problems: &[Diagnostic],
        list: &mut DrawList,
        fonts: &mut Fonts,
        frame: Frame,
        free: Option<Rect>,
    ) {
        let is_news = |problem: &&Diagnostic| {
            !problem.is_error() && self.has_reloaded && !self.old_warnings.contains(&gist(problem))
        };
        let errors = problems.iter().filter(|problem| problem.is_error());
        let shown: Vec<_> = errors.chain(problems.iter().filter(is_news)).collect();
        if shown.is_empty() {
            return;
        }
        let scale = (frame.size.as_vec2() / ROOMY).min_element().min(frame.density);
        let (room, font) = (frame.size.as_vec2() / scale, self.font.get_or_insert_default());
        let (from, to) = free.map_or((Vec2::ZERO, room), |free| (free.min / scale, free.max / scale));
        let left = from.x.min(to.x - NARROWEST - 2.0 * MARGIN);
        let (width, bottom) =
            ((to.x - left - 2.0 * MARGIN).min(WIDEST), (room.y - FOOT).min(to.y - GAP / 2.0));
        let (mut cards, mut height) = (Vec::new(), 0.0);
        for problem in shown.iter().take(MOST_CARDS) {
            let card = Card::new(problem, font, width);
            if !cards.is_empty() && height + card.height > (room.y * 0.6).min(bottom - from.y) {
                break;
            }
            height += card.height + GAP;
            cards.push(card);
        }

        let corner = vec2((left + to.x - width) / 2.0, bottom + GAP - height).round();
        let transform = Affine2::from_scale(Vec2::splat(scale)) * Affine2::from_translation(corner);
        let mut pen = Pen { list, fonts, transform };
        if let rest @ 1.. = shown.len() - cards.len() {
            let more = font.lay_out(&format!("{rest} more in the terminal"), TextFormat::new(13.0));
            let size = more.size().round() + vec2(20.0, 8.0);
            let corner = vec2(width - size.x, -size.y - GAP);
            pen.fill(Rect::new(corner, size), size.y / 2.0, PAPER);
            pen.write(&more, corner + vec2(10.0, 4.0), FAINT);
        }
        for card in cards {
            card.draw(&mut pen, width);
            pen.transform *= Affine2::from_translation(vec2(0.0, card.height + GAP));
        }
    }
}

/// One problem, laid out from its top left.
struct Card {
    accent: Color,
    boxes: Vec<(Rect, Color)>,
    texts: Vec<(TextBlock, Vec2, Color)>,
    height: f32,
}

impl Card {
    fn new(problem: &Diagnostic, font: &Font, width: f32) -> Self {
        let accent = if problem.is_error() { ERROR } else { WARNING };
        let mut card = Self { accent, boxes: Vec::new(), texts: Vec::new(), height: PADDING - 2.0 };
        let (left, inner) = (PADDING + 8.0, width - 2.0 * PADDING - 8.0);
        let code = font.lay_out(problem.code().name(), TextFormat::new(13.0));
        let indent = code.size().x.round() + 10.0;
        card.texts.push((code, vec2(left, card.height), accent));
        let line =
            problem.excerpt().map_or(String::new(), |_| format!(":{}:{}", problem.line(), problem.column()));
        let place = fitted(font, &format!("{}{line}", problem.file()), inner - indent);
        card.add(place, left + indent, FAINT, 3.0);

        let message: String = problem.message().chars().take(MOST_MESSAGE_CHARACTERS).collect();
        card.add(font.lay_out(&message, TextFormat::new(17.0).wrapped(inner)), left, INK, GAP);
        card.add_excerpt(problem, font, left, inner);
        if let Some(help) = problem.fix() {
            card.add(font.lay_out(help, TextFormat::new(14.0).wrapped(inner)), left, HELP, GAP);
        }
        card.height += PADDING - GAP;
        card
    }

    fn add(&mut self, text: TextBlock, left: f32, color: Color, gap: f32) {
        let top = self.height;
        self.height += text.size().y.round() + gap;
        self.texts.push((text, vec2(left, top), color));
    }

    /// The line of the file, cut down to the part round the mistake if it is too long.
    fn add_excerpt(&mut self, problem: &Diagnostic, font: &Font, left: f32, width: f32) {
        let Some((text, marked)) = problem.excerpt() else { return };
        let format = TextFormat::new(14.0);
        let number = font.lay_out(&problem.line().to_string(), format);
        let indent = number.size().x.round() + 24.0;
        let (whole, room) = (font.lay_out(text, format), width - indent - 10.0);
        let from = (whole.caret_at(marked.start) - room / 2.0).min(whole.size().x - room).max(0.0);
        let (start, end) = (whole.byte_at(from).min(marked.start), whole.byte_at(from + room));
        let line = font.lay_out(text.get(start..end).unwrap_or(text), format);

        let height = number.size().y.round() + 12.0;
        self.boxes.push((Rect::new(vec2(left, self.height), vec2(width, height)), WELL));
        for stretch in line.stretches(marked.start - start..marked.end - start) {
            let corner = vec2(left + indent + stretch.start - 2.0, self.height + 4.0).round();
            let size = vec2(stretch.end - stretch.start + 4.0, height - 8.0).round();
            self.boxes.push((Rect::new(corner, size), Color { a: 72, ..self.accent }));
        }
        self.height += 6.0;
        self.texts.push((number, vec2(left + 10.0, self.height), FAINT));
        self.texts.push((line, vec2(left + indent, self.height), INK));
        self.height += height - 6.0 + GAP;
    }

    fn draw(&self, pen: &mut Pen<'_>, width: f32) {
        let whole = Rect::new(Vec2::ZERO, vec2(width, self.height));
        pen.fill(whole, RADIUS, PAPER);
        pen.list.stroke_rect(pen.transform, whole, RADIUS, 1.0, EDGE, BlendMode::Blend);
        pen.fill(Rect::new(vec2(9.0, PADDING), vec2(3.0, self.height - 2.0 * PADDING)), 1.5, self.accent);
        self.boxes.iter().for_each(|&(rect, color)| pen.fill(rect, 4.0, color));
        self.texts.iter().for_each(|(text, at, color)| pen.write(text, *at, *color));
    }
}

/// A path, with as much of its start left out as it takes to fit.
fn fitted(font: &Font, path: &str, room: f32) -> TextBlock {
    let endings = path.match_indices(['/', '\\']).map(|(at, _)| format!("…{}", &path[at..]));
    let mut blocks =
        std::iter::once(path.into()).chain(endings).map(|text| font.lay_out(&text, TextFormat::new(13.0)));
    let whole = blocks.next().unwrap_or_default();
    blocks.fold(whole, |longer, shorter| if longer.size().x <= room { longer } else { shorter })
}

struct Pen<'a> {
    list: &'a mut DrawList,
    fonts: &'a mut Fonts,
    transform: Affine2,
}

impl Pen<'_> {
    fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.list.fill_rect(self.transform, rect, radius, color, BlendMode::Blend);
    }

    fn write(&mut self, text: &TextBlock, at: Vec2, color: Color) {
        let transform = self.transform * Affine2::from_translation(at);
        self.fonts.draw_block(self.list, text, color, Color::WHITE, BlendMode::Blend, transform);
    }
}
