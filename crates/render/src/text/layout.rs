//! Shaping: from a string to glyphs and their places. Lengths are in ems, so one layout serves every size.

use std::sync::Arc;

use glam::Vec2;
use parley::fontique::{Blob, Collection, CollectionOptions, SourceCache};
use parley::{FontContext, FontFamily, GenericFamily, LayoutContext, PositionedLayoutItem, StyleProperty};
use swash::{FontRef, GlyphId};

use super::cache::Cache;

/// Text past this many bytes is left out.
const LONGEST_TEXT: usize = 65_536;
/// Marks past this many on one letter are left out, as they would all be drawn over the same pixels.
const MOST_MARKS: usize = 32;
const CACHE_BYTES: usize = 4 << 20;
/// The size that text is shaped at, in pixels per em.
const SHAPING_SIZE: f32 = 1000.0;
const TAB: &str = "    ";

#[derive(Default)]
pub(super) struct Layout {
    pub size: Vec2,
    pub lines: Vec<Line>,
}

pub(super) struct Line {
    pub width: f32,
    /// From the top of the layout.
    pub baseline: f32,
    pub glyphs: Vec<PlacedGlyph>,
}

pub(super) struct PlacedGlyph {
    pub id: GlyphId,
    /// From the left end of the baseline, y down.
    pub offset: Vec2,
}

pub(super) struct Layouts {
    fonts: FontContext,
    context: LayoutContext<()>,
    ascent: f32,
    line_height: f32,
    cache: Cache<Box<str>, Arc<Layout>>,
}

impl Layouts {
    pub fn new(font: FontRef<'static>) -> Self {
        let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let families = collection.register_fonts(Blob::new(Arc::new(font.data)), None);
        collection.set_generic_families(GenericFamily::SansSerif, families.iter().map(|(id, _)| *id));
        let metrics = font.metrics(&[]).scale(1.0);
        Self {
            fonts: FontContext { collection, source_cache: SourceCache::default() },
            context: LayoutContext::new(),
            ascent: metrics.ascent + metrics.leading / 2.0,
            line_height: metrics.ascent + metrics.descent + metrics.leading,
            cache: Cache::new(CACHE_BYTES),
        }
    }

    pub fn get(&mut self, text: &str) -> Arc<Layout> {
        let text = &text[..text.floor_char_boundary(LONGEST_TEXT)];
        if let Some(layout) = self.cache.get(text) {
            return layout;
        }
        if self.cache.is_overflowing() {
            self.cache.clear();
        }
        let layout = Arc::new(self.lay_out(text));
        let line_bytes = |line: &Line| size_of::<Line>() + line.glyphs.capacity() * size_of::<PlacedGlyph>();
        let bytes = text.len() + layout.lines.iter().map(line_bytes).sum::<usize>();
        self.cache.insert(text.into(), Arc::clone(&layout), bytes);
        layout
    }

    pub fn end_frame(&mut self) {
        self.cache.end_frame();
    }

    fn lay_out(&mut self, text: &str) -> Layout {
        let mut layout = Layout::default();
        // Each line is its own paragraph, so it finds its own direction.
        for text in text.split('\n') {
            let line = self.shape_line(&text.trim_end_matches('\r').replace('\t', TAB), layout.size.y);
            layout.size = Vec2::new(layout.size.x.max(line.width), layout.size.y + self.line_height);
            layout.lines.push(line);
        }
        layout
    }

    fn shape_line(&mut self, text: &str, top: f32) -> Line {
        let mut line = Line { width: 0.0, baseline: top + self.ascent, glyphs: Vec::new() };
        if text.is_empty() {
            return line;
        }
        let mut builder = self.context.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::from(GenericFamily::SansSerif)));
        builder.push_default(StyleProperty::FontSize(SHAPING_SIZE));
        let mut shaped = builder.build(text);
        shaped.break_all_lines(None);

        let (mut pen, mut marks) = (0.0, 0);
        for item in shaped.lines().flat_map(|line| line.items()) {
            let PositionedLayoutItem::GlyphRun(run) = item else { continue };
            for glyph in run.glyphs() {
                marks = if glyph.advance == 0.0 { marks + 1 } else { 0 };
                if marks <= MOST_MARKS {
                    let offset = Vec2::new(pen + glyph.x, glyph.y) / SHAPING_SIZE;
                    line.glyphs.push(PlacedGlyph { id: glyph.id as GlyphId, offset });
                }
                pen += glyph.advance;
            }
        }
        line.width = pen / SHAPING_SIZE;
        line
    }
}
