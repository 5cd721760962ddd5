//! AngelCode's BMFont descriptions, as text or XML.

use std::collections::BTreeMap;

use glam::vec2;
use playfield_document::{Code, Diagnostic, Document, Report, Source, Span};
use playfield_render::{BitmapFont, BitmapGlyph, Rect};

use super::{Assets, Image};

/// No length in a font is more than this many pixels.
const LONGEST: f32 = 16_384.0;

/// A line of the text form, or an element of the XML form.
struct Record<'a> {
    source: &'a Source,
    span: Span,
    tag: &'a str,
    fields: Vec<(&'a str, &'a str)>,
}

pub(super) fn read(path: &str, assets: &mut Assets, report: &mut Report) -> Result<BitmapFont, Diagnostic> {
    let (bytes, name) = (assets.folder.read(path)?, assets.folder.shown_name(path));
    if bytes.starts_with(b"BMF") {
        let problem = Diagnostic::new(Code::InvalidFile, "this BMFont file is binary").in_file(name);
        return Err(problem.help("export the font again, with a text or XML descriptor"));
    }
    let source = Source::decode(name, bytes)?;
    if !source.text().trim_start().starts_with('<') {
        let lines = (1..=source.line_of(source.text().len())).filter_map(|line| of_line(&source, line));
        return build(path, lines, assets, report);
    }
    let document = Document::from_source(source)?;
    let elements = document.root().descendants().map(|element| Record {
        source: document.source(),
        span: element.name_span(),
        tag: element.name(),
        fields: element.attributes().map(|attribute| (attribute.name(), attribute.value())).collect(),
    });
    build(path, elements, assets, report)
}

/// Reads `tag name=value name="a value"`.
fn of_line(source: &Source, line: usize) -> Option<Record<'_>> {
    let span = source.line_text_span(line);
    let (tag, mut rest) = source.text()[span.clone()].trim().split_once(char::is_whitespace)?;
    let mut fields = Vec::new();
    while let Some((before, after)) = rest.split_once('=') {
        let after = after.trim_start();
        let (value, later) = match after.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
            None => after.split_once(char::is_whitespace).unwrap_or((after, "")),
        };
        // Some tools write letter=""", which leaves a stray quote before the next name.
        fields.extend(before.split_whitespace().last().map(|name| (name, value)));
        rest = later;
    }
    Some(Record { source, span, tag, fields })
}

fn build<'a>(
    path: &str,
    records: impl Iterator<Item = Record<'a>>,
    assets: &mut Assets,
    report: &mut Report,
) -> Result<BitmapFont, Diagnostic> {
    let folder = path.rfind(['/', '\\']).map_or("", |slash| &path[..=slash]);
    let mut font =
        BitmapFont { size: 0.0, line_height: 0.0, base: 0.0, glyphs: Vec::new(), kerning: Vec::new() };
    let mut pages = BTreeMap::new();
    for record in records {
        match record.tag {
            "info" => font.size = record.length_or("size", 0.0)?.abs(),
            "common" => {
                font.line_height = record.length("lineHeight")?;
                font.base = record.length_or("base", font.line_height)?;
            }
            "page" => {
                let file = format!("{folder}{}", record.text("file")?);
                let image = assets.load::<Image>(&file, report).map_err(|problem| record.place(problem))?;
                pages.insert(record.length_or("id", 0.0)? as i32, image);
            }
            "char" => {
                let Some(character) = record.character("id")? else { continue };
                let corner = vec2(record.length("x")?, record.length("y")?);
                let source = Rect::new(corner, vec2(record.length("width")?, record.length("height")?));
                let page = record.length_or("page", 0.0)? as i32;
                let image =
                    pages.get(&page).ok_or_else(|| record.problem(format!("the font has no page {page}")))?;
                font.glyphs.push(BitmapGlyph {
                    character,
                    page: Some((image.texture.clone(), image.filter)),
                    source: source.intersect(image.texture.bounds()),
                    offset: vec2(record.length_or("xoffset", 0.0)?, record.length_or("yoffset", 0.0)?),
                    advance: record.length("xadvance")?,
                });
            }
            "kerning" => {
                if let (Some(first), Some(second)) = (record.character("first")?, record.character("second")?)
                {
                    font.kerning.push((first, second, record.length("amount")?));
                }
            }
            _ => {}
        }
    }
    if font.line_height < 1.0 || font.glyphs.is_empty() {
        let message = "this is not a whole BMFont description: it needs a lineHeight and some characters";
        return Err(Diagnostic::new(Code::InvalidFile, message).in_file(assets.folder.shown_name(path)));
    }
    if font.size < 1.0 {
        font.size = font.line_height;
    }
    Ok(font)
}

impl Record<'_> {
    fn place(&self, problem: Diagnostic) -> Diagnostic {
        problem.at(self.source, self.span.clone())
    }

    fn problem(&self, message: String) -> Diagnostic {
        self.place(Diagnostic::new(Code::InvalidFile, message))
    }

    fn text(&self, name: &str) -> Result<&str, Diagnostic> {
        let field = self.fields.iter().find(|(other, _)| *other == name);
        field
            .map(|(_, value)| value.trim())
            .ok_or_else(|| self.problem(format!("this {} has no {name}", self.tag)))
    }

    fn length(&self, name: &str) -> Result<f32, Diagnostic> {
        let text = self.text(name)?;
        text.parse().ok().filter(|length: &f32| length.abs() <= LONGEST).ok_or_else(|| {
            self.problem(format!("{name} must be a number from -{LONGEST} to {LONGEST}, not {text:?}"))
        })
    }

    fn length_or(&self, name: &str, default: f32) -> Result<f32, Diagnostic> {
        if self.fields.iter().any(|(other, _)| *other == name) { self.length(name) } else { Ok(default) }
    }

    /// `None` for a number that is no character, such as the -1 of a stand-in glyph.
    fn character(&self, name: &str) -> Result<Option<char>, Diagnostic> {
        let text = self.text(name)?;
        let code: i64 =
            text.parse().map_err(|_| self.problem(format!("{name} must be a whole number, not {text:?}")))?;
        Ok(u32::try_from(code).ok().and_then(char::from_u32))
    }
}
