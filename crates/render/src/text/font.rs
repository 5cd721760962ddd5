//! A font with its fallbacks, and what is asked of it.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use playfield_schema::{Choice, Color};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::block::TextBlock;
use super::face::Face;
use super::layout::{Layout, Request, Shaper};

/// Text past this many bytes is left out.
const LONGEST_TEXT: usize = 65_536;
/// Remembered layouts are dropped when they come to this much.
const CACHE_BYTES: usize = 16 << 20;

/// Where lines lie in the width that they have.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextAlign {
    /// At the side where the text starts: the left, or the right for Arabic and Hebrew.
    #[default]
    Auto,
    /// At the left.
    Left,
    /// In the middle.
    Center,
    /// At the right.
    Right,
}

/// A stretch of text that differs from the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct TextSpan {
    /// Which bytes of the text.
    pub range: Range<usize>,
    /// Its size, as a multiple of the text's.
    pub scale: f32,
    /// Its colour, instead of the text's.
    pub color: Option<Color>,
}

/// How text is set.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TextFormat<'a> {
    /// Pixels to the em.
    pub size: f32,
    /// The width that lines wrap at, between words. A longer word overflows.
    pub width: Option<f32>,
    /// Where lines lie in `width`, or without one in the width of the longest.
    pub align: TextAlign,
    /// From one line to the next in ems, instead of the font's own distance.
    pub line_height: Option<f32>,
    /// In order, and not overlapping.
    pub spans: &'a [TextSpan],
}

impl<'a> TextFormat<'a> {
    /// Plain text that breaks only at newlines.
    pub fn new(size: f32) -> Self {
        Self { size, width: None, align: TextAlign::Auto, line_height: None, spans: &[] }
    }

    /// The same, wrapped at a width.
    pub fn wrapped(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// The same, with its lines aligned.
    pub fn aligned(self, align: TextAlign) -> Self {
        Self { align, ..self }
    }

    /// `None` if there is nothing to show.
    fn request(self, text: &'a str) -> Option<Request<'a>> {
        (!text.is_empty() && self.size > 0.0 && self.size.is_finite()).then(|| Request {
            text: &text[..text.floor_char_boundary(LONGEST_TEXT)],
            wrap: self.width.map(|width| (width / self.size).max(0.0)).filter(|ems| ems.is_finite()),
            line_height: self.line_height.filter(|ems| ems.is_finite()),
            spans: self.spans,
        })
    }
}

/// Measures and wraps text, with no window. A character comes from the first face that has it.
pub struct Font {
    faces: Arc<[Face]>,
    /// Made on first use.
    shaper: RefCell<Option<Box<Shaper>>>,
    remembered: RefCell<Remembered>,
}

#[derive(Default)]
struct Remembered {
    layouts: FxHashMap<u64, Arc<Layout>>,
    bytes: usize,
}

/// The built-in font alone.
impl Default for Font {
    fn default() -> Self {
        Self::new(Face::built_in(), [])
    }
}

impl Font {
    /// A font whose lines are spaced as `face` says. Its last fallback is the built-in font.
    pub fn new(face: Face, fallbacks: impl IntoIterator<Item = Face>) -> Self {
        let mut faces = vec![face];
        for fallback in fallbacks.into_iter().chain([Face::built_in()]) {
            if faces.iter().all(|face| face.id() != fallback.id()) {
                faces.push(fallback);
            }
        }
        Self { faces: faces.into(), shaper: RefCell::default(), remembered: RefCell::default() }
    }

    /// From one line to the next, at `size` pixels to the em.
    pub fn line_height(&self, size: f32) -> f32 {
        self.faces[0].0.line_height * size
    }

    /// The first character of a text that no face has. Text that has none is seldom shaped for this.
    pub fn missing_from(&self, text: &str) -> Option<char> {
        let is_mapped = |c: char| c.is_ascii() || self.faces.iter().any(|face| face.maps(c));
        // Shaping has the last word: it hides joiners, and makes letters of their parts.
        (!text.chars().all(is_mapped)).then(|| self.lay_out(text, TextFormat::new(1.0)).missing()).flatten()
    }

    /// Shapes and wraps text. Asking for the same again is cheap.
    pub fn lay_out(&self, text: &str, format: TextFormat<'_>) -> TextBlock {
        TextBlock::new(format.request(text).map(|request| self.layout(request)), format)
    }

    /// [`Font::lay_out`] into a block that is kept, which does no work if it holds this text already.
    pub fn lay_out_into(&self, block: &mut TextBlock, text: &str, format: TextFormat<'_>) {
        let layout = format.request(text).map(|request| {
            let fits =
                |kept: &Arc<Layout>| Arc::ptr_eq(&kept.faces, &self.faces) && kept.request() == request;
            block.layout.take().filter(fits).unwrap_or_else(|| self.layout(request))
        });
        *block = TextBlock::new(layout, format);
    }

    fn layout(&self, request: Request<'_>) -> Arc<Layout> {
        let key = FxBuildHasher.hash_one((request.text, request.wrap.map(f32::to_bits)));
        let mut remembered = self.remembered.borrow_mut();
        if let Some(layout) = remembered.layouts.get(&key).filter(|layout| layout.request() == request) {
            return layout.clone();
        }
        if remembered.bytes > CACHE_BYTES {
            *remembered = Remembered::default();
        }
        let mut shaper = self.shaper.borrow_mut();
        let shaper = shaper.get_or_insert_with(|| Box::new(Shaper::new(self.faces.clone())));
        let layout = Arc::new(shaper.lay_out(request));
        remembered.bytes += layout.bytes();
        remembered.layouts.insert(key, layout.clone());
        layout
    }
}
