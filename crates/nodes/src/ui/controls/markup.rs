//! `[color=#rrggbb]` and `[size=N]` tags.

use playfield_render::TextSpan;
use playfield_schema::Color;

/// A longer stretch in brackets is no tag, which keeps the search for its end short.
const LONGEST_TAG: usize = 32;
const LARGEST_SIZE: f32 = 4096.0;
/// Text after this many styled stretches is plain.
const MOST_SPANS: usize = 4096;

/// Text without its tags, and what they said.
#[derive(Default)]
pub(super) struct Marked {
    pub text: String,
    pub spans: Vec<TextSpan>,
    /// What is wrong with the first tag whose value cannot be read.
    pub mistake: Option<String>,
}

impl Marked {
    /// `size` is that of text outside any tag.
    pub fn parse(source: &str, size: f32) -> Self {
        let (mut marked, mut colors, mut sizes) = (Self::default(), Vec::new(), Vec::new());
        let mut rest = source;
        while let Some(first) = rest.chars().next() {
            let tag = tag_at(rest);
            match tag.map(|tag| tag.split_once('=').unwrap_or((tag, ""))) {
                Some(("/color", "")) => _ = colors.pop(),
                Some(("/size", "")) => _ = sizes.pop(),
                Some(("color", value)) if tag != Some("color") => {
                    colors.push(marked.expect(Color::parse(value.trim()), value, "a colour like #ff8000"));
                }
                Some(("size", value)) if tag != Some("size") => {
                    let pixels =
                        value.trim().parse().ok().filter(|pixels| (1.0..=LARGEST_SIZE).contains(pixels));
                    sizes.push(marked.expect(pixels, value, "a size from 1 to 4096"));
                }
                _ => {
                    let scale = sizes.last().copied().flatten().map_or(1.0, |pixels: f32| pixels / size);
                    marked.push(first, scale, colors.last().copied().flatten());
                    rest = &rest[first.len_utf8()..];
                    continue;
                }
            }
            rest = &rest[tag.map_or(0, str::len) + 2..];
        }
        marked
    }

    fn expect<T>(&mut self, read: Option<T>, value: &str, wanted: &str) -> Option<T> {
        if read.is_none() && self.mistake.is_none() {
            self.mistake = Some(format!("a tag needs {wanted}, not {value:?}; using the theme's"));
        }
        read
    }

    fn push(&mut self, character: char, scale: f32, color: Option<Color>) {
        let start = self.text.len();
        self.text.push(character);
        let (end, has_room) = (self.text.len(), self.spans.len() < MOST_SPANS);
        match self.spans.last_mut() {
            Some(span) if (span.range.end, span.scale, span.color) == (start, scale, color) => {
                span.range.end = end
            }
            _ if has_room && (scale != 1.0 || color.is_some()) => {
                self.spans.push(TextSpan { range: start..end, scale, color });
            }
            _ => {}
        }
    }
}

/// What is between the brackets that the text starts with.
fn tag_at(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?;
    inside.bytes().take(LONGEST_TAG).position(|byte| byte == b']').map(|end| &inside[..end])
}
