//! Shaping: from a string to glyphs and their places. Lengths are in ems, so one layout serves every size.

use std::ops::Range;
use std::sync::Arc;

use glam::Vec2;
use parley::fontique::{Collection, CollectionOptions, FontInfoOverride, SourceCache};
use parley::{BreakReason, FontContext, FontFamily, GenericFamily, LayoutContext, StyleProperty};
use playfield_schema::Color;
use swash::GlyphId;

use super::face::{Face, Instance};
use super::font::TextSpan;

/// Marks past this many on one letter are left out, as they would all be drawn over the same pixels.
const MOST_MARKS: usize = 32;
/// The size that text is shaped at, in pixels per em.
const SHAPING_SIZE: f32 = 1000.0;
const SPACES_IN_A_TAB: f32 = 4.0;
/// Text wrapped at its own width must stay on one line, however that width was rounded.
const WRAP_SLACK: f32 = 1.000_1;

/// Everything besides the font that decides a layout.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Request<'a> {
    pub text: &'a str,
    pub wrap: Option<f32>,
    pub line_height: Option<f32>,
    pub spans: &'a [TextSpan],
}

pub(super) struct Layout {
    pub faces: Arc<[Face]>,
    pub text: Box<str>,
    wrap: Option<f32>,
    line_height: Option<f32>,
    spans: Box<[TextSpan]>,
    pub size: Vec2,
    pub lines: Vec<Line>,
    /// The first character that no face has.
    pub missing: Option<char>,
}

#[derive(Default)]
pub(super) struct Line {
    pub range: Range<usize>,
    pub width: f32,
    /// From the top of the layout.
    pub baseline: f32,
    /// Its paragraph starts at the right.
    pub is_rtl: bool,
    /// From left to right, as are the clusters.
    pub glyphs: Vec<PlacedGlyph>,
    pub clusters: Vec<Cluster>,
}

pub(super) struct PlacedGlyph {
    pub id: GlyphId,
    pub face: u16,
    /// From the left end of the baseline, y down.
    pub offset: Vec2,
    pub scale: f32,
    pub color: Option<Color>,
    /// Where its character is in the text.
    pub byte: u32,
}

/// A letter with its marks, which a caret cannot enter.
pub(super) struct Cluster {
    pub range: Range<u32>,
    pub left: f32,
    pub right: f32,
    pub is_rtl: bool,
}

impl Layout {
    pub fn request(&self) -> Request<'_> {
        Request { text: &self.text, wrap: self.wrap, line_height: self.line_height, spans: &self.spans }
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        let of_line =
            |line: &Line| size_of::<Line>() + size_of_val(&line.glyphs[..]) + size_of_val(&line.clusters[..]);
        size_of::<Self>() + self.text.len() + self.lines.iter().map(of_line).sum::<usize>()
    }

    fn span_at(&self, byte: usize) -> Option<&TextSpan> {
        let index = self.spans.partition_point(|span| span.range.end <= byte);
        self.spans.get(index).filter(|span| span.range.start <= byte)
    }

    /// Adds a line at the bottom, as tall as its largest letters.
    fn push_line(&mut self, mut line: Line) {
        let face = &self.faces[0].0;
        let height = self.line_height.unwrap_or(face.line_height);
        let of_empty_line = || self.span_at(line.range.start).map_or(1.0, |span| span.scale);
        let scale =
            line.glyphs.iter().map(|glyph| glyph.scale).reduce(f32::max).unwrap_or_else(of_empty_line);
        line.baseline = self.size.y + (face.ascent + (height - face.line_height) / 2.0) * scale;
        let boxes = line.glyphs.iter().filter(|glyph| glyph.id == 0);
        let mut lacking = boxes.filter_map(|glyph| self.text.get(glyph.byte as usize..)?.chars().next());
        self.missing = self.missing.or_else(|| lacking.find(|c| !c.is_control() && !c.is_whitespace()));
        line.glyphs.shrink_to_fit();
        line.clusters.shrink_to_fit();
        self.size = Vec2::new(self.size.x.max(line.width), self.size.y + height * scale);
        self.lines.push(line);
    }

    /// Copies a shaped line of the paragraph that begins at byte `start`.
    fn line_from(&self, shaped: parley::Line<'_, ()>, start: usize) -> Line {
        let mut range = start + shaped.text_range().start..start + shaped.text_range().end;
        if shaped.break_reason() == BreakReason::Regular {
            range.end = range.start + self.text[range.clone()].trim_end().len();
        }
        let (mut line, mut pen) = (Line { range, ..Line::default() }, 0.0);
        for run in shaped.runs() {
            let Some(face) = self.face_of(run).filter(|_| run.advance().is_finite()) else { continue };
            for cluster in run.visual_clusters() {
                let (byte, left) = (start + cluster.text_range().start, pen);
                if byte >= line.range.end {
                    continue;
                }
                let (scale, color) = self.span_at(byte).map_or((1.0, None), |span| (span.scale, span.color));
                let is_tab = self.text.as_bytes()[byte] == b'\t';
                pen += cluster.advance() * if is_tab { SPACES_IN_A_TAB } else { 1.0 };
                // A ligature's glyphs all belong to its first letter, which may be its rightmost.
                let width: f32 = cluster.glyphs().map(|glyph| glyph.advance).sum();
                let mut x = if cluster.is_rtl() { pen - width } else { left };
                for glyph in cluster.glyphs().take(1 + MOST_MARKS) {
                    let offset = Vec2::new(x + glyph.x, glyph.y) / SHAPING_SIZE;
                    let (id, byte) = (glyph.id as GlyphId, byte as u32);
                    line.glyphs.push(PlacedGlyph { id, face, offset, scale, color, byte });
                    x += glyph.advance;
                }
                line.clusters.push(Cluster {
                    range: byte as u32..(start + cluster.text_range().end) as u32,
                    left: left / SHAPING_SIZE,
                    right: pen / SHAPING_SIZE,
                    is_rtl: cluster.is_rtl(),
                });
            }
        }
        Line { width: pen / SHAPING_SIZE, ..line }
    }

    fn face_of(&self, run: parley::Run<'_, ()>) -> Option<u16> {
        let index = self.faces.iter().position(|face| face.id() == run.font().data.id())?;
        self.faces[index].0.instance.get_or_init(|| Instance {
            index: run.font().index,
            coordinates: run.normalized_coords().iter().map(|coordinate| coordinate.to_bits()).collect(),
        });
        Some(index as u16)
    }
}

pub(super) struct Shaper {
    faces: Arc<[Face]>,
    fonts: FontContext,
    context: LayoutContext<()>,
}

impl Shaper {
    pub fn new(faces: Arc<[Face]>) -> Self {
        let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let mut families = Vec::new();
        for (index, face) in faces.iter().enumerate() {
            // Files of one family would otherwise be taken for its styles, and only one of them used.
            let name = index.to_string();
            let own_family = FontInfoOverride { family_name: Some(&name), ..FontInfoOverride::default() };
            families.extend(collection.register_fonts(face.0.file.clone(), Some(own_family)));
        }
        collection.set_generic_families(GenericFamily::SansSerif, families.iter().map(|(id, _)| *id));
        let fonts = FontContext { collection, source_cache: SourceCache::default() };
        Self { faces, fonts, context: LayoutContext::new() }
    }

    pub fn lay_out(&mut self, request: Request<'_>) -> Layout {
        let Request { text, wrap, line_height, spans } = request;
        let mut layout = Layout {
            faces: self.faces.clone(),
            text: text.into(),
            wrap,
            line_height,
            spans: spans.into(),
            size: Vec2::ZERO,
            lines: Vec::new(),
            missing: None,
        };
        let mut start = 0;
        // Each paragraph finds its own direction.
        for paragraph in text.split('\n') {
            let range = start..start + paragraph.trim_end_matches('\r').len();
            if range.is_empty() {
                layout.push_line(Line { range, ..Line::default() });
            } else {
                let shaped = self.shape(request, range);
                for line in shaped.lines() {
                    layout.push_line(Line { is_rtl: shaped.is_rtl(), ..layout.line_from(line, start) });
                }
            }
            start += paragraph.len() + 1;
        }
        layout
    }

    fn shape(&mut self, request: Request<'_>, range: Range<usize>) -> parley::Layout<()> {
        let text = request.text[range.clone()].replace('\t', " ");
        let mut builder = self.context.ranged_builder(&mut self.fonts, &text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::from(GenericFamily::SansSerif)));
        builder.push_default(StyleProperty::FontSize(SHAPING_SIZE));
        let first = request.spans.partition_point(|span| span.range.end <= range.start);
        let spans = request.spans[first..].iter().take_while(|span| span.range.start < range.end);
        for span in spans.filter(|span| span.scale != 1.0) {
            let [from, to] = [span.range.start, span.range.end]
                .map(|byte| text.floor_char_boundary(byte.saturating_sub(range.start)));
            builder.push(StyleProperty::FontSize(SHAPING_SIZE * span.scale), from..to);
        }
        let mut shaped = builder.build(&text);
        shaped.break_all_lines(request.wrap.map(|ems| ems * SHAPING_SIZE * WRAP_SLACK));
        shaped
    }
}
