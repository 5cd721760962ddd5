//! Fonts as assets: a [`Face`] is one file, and a [`Font`] adds the project's fallbacks.

use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Report};
use playfield_render::{Face, Font};

use super::{Asset, Assets, bmfont};
use crate::{Context, Origin, World};

/// The path of the built-in font. An empty path means it too.
pub const DEFAULT_FONT: &str = "engine:default_font";

impl Asset for Face {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        if path.is_empty() || path == DEFAULT_FONT {
            return Ok(Self::built_in());
        }
        if path.trim().to_lowercase().ends_with(".fnt") {
            return bmfont::read(path, assets, report).map(Self::from_bitmap);
        }
        Self::from_opentype(assets.folder.read(path)?).map_err(|cause| {
            Diagnostic::new(Code::InvalidFile, cause).in_file(assets.folder.shown_name(path))
        })
    }
}

impl Asset for Font {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let (face, project) = (assets.load::<Face>(path, report)?, assets.project.clone());
        let mut fallbacks = Vec::new();
        for listed in project.assets.iter().filter(|asset| asset.kind.eq_ignore_ascii_case("Font")) {
            match assets.load::<Face>(&listed.path, report) {
                Ok(face) => fallbacks.push(Face::clone(&face)),
                Err(problem) if problem.is_placed() => report.add(problem),
                // A missing file was reported where the project lists it.
                Err(_) => {}
            }
        }
        Ok(Self::new(Face::clone(&face), fallbacks))
    }
}

impl Assets {
    /// The built-in font, with the project's listed fonts for the characters that it lacks.
    pub fn default_font(&mut self, report: &mut Report) -> Rc<Font> {
        self.load("", report).unwrap_or_default()
    }
}

/// Warns of only the first such character, since one font is the cure for thousands.
fn report_missing_glyph(
    missing: Option<char>,
    origin: Option<&Origin>,
    assets: &Assets,
    report: &mut Report,
) {
    let is_said = |report: &Report| report.problems().iter().any(|it| it.code() == Code::MissingGlyph);
    let Some(character) = missing.filter(|_| !report.is_full() && !is_said(report)) else { return };
    let message = format!("no font can draw {character:?} (U+{:04X})", u32::from(character));
    let problem = Diagnostic::new(Code::MissingGlyph, message)
        .help(r#"list a font that has it in project.xml: <asset path="fonts/other.ttf" kind="Font"/>"#);
    report.add(match origin {
        Some(origin) => origin.element().place("text", problem),
        None => problem.in_file(assets.folder.shown_name(&assets.project_file)),
    });
}

impl World {
    /// Warns of a character that was drawn although no font has it, unless one has been warned of.
    #[doc(hidden)]
    pub fn report_missing_glyph(&mut self, missing: Option<char>) {
        report_missing_glyph(missing, None, &self.assets, &mut self.report);
    }
}

impl Context<'_> {
    /// Warns of a character of the node's text that no font has, unless one has been warned of.
    #[doc(hidden)]
    pub fn report_missing_glyph(&mut self, missing: Option<char>) {
        if missing.is_some() {
            report_missing_glyph(missing, self.tree.origin(self.node), self.assets, self.report);
        }
    }

    /// The font that a property names. One that cannot be used is reported, and the default stands in.
    pub fn font(&mut self, property: &str, path: &str) -> Rc<Font> {
        self.load(property, path).unwrap_or_else(|| self.assets.default_font(self.report))
    }
}
