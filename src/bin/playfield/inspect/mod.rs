mod aseprite;
mod binary_world;
mod dialogue;
mod grafixator;
mod level;
mod sound;
mod symmetry;
mod table;

use std::path::Path;

use playfield::document::{Code, Diagnostic, Document, Element, Report, Source};
use playfield::import::Format;
use playfield::levels::binary::BinaryWorld;
use playfield::levels::symmetry::SymmetryFile;
use playfield::nodes::LevelAsset;
use playfield::world::{DataFile, Image, check_version};
use playfield::{FileType, Location};
use serde_json::{Map, Value as Json, json};

use crate::{Outcome, exit_code, print, print_problems, read_text_file};

pub fn run(path: &Path) -> Outcome {
    let mut report = Report::default();
    let json = match Format::of_file(path) {
        Some(format) => foreign_file(path, format, &mut report)?,
        None => own_file(path, &mut report)?,
    };
    print(format_args!("{json:#}"));
    print_problems(&report);
    Ok(exit_code(report.has_errors()))
}

fn foreign_file(path: &Path, format: Format, report: &mut Report) -> Result<Json, Diagnostic> {
    let (name, bytes) = (path.display().to_string(), read_text_file(path)?);
    if format == Format::BinaryWorld {
        return Ok(binary_world::to_json(
            &BinaryWorld::parse(&bytes).map_err(|problem| problem.in_file(name))?,
        ));
    }
    let source = Source::decode(name, bytes)?;
    if format == Format::Grafixator {
        return Ok(grafixator::to_json(&playfield::levels::grafixator::read(source, report)?));
    }
    let file = SymmetryFile::from_source(source)?;
    file.warnings().for_each(|warning| report.add(warning));
    Ok(symmetry::to_json(&file))
}

fn own_file(path: &Path, report: &mut Report) -> Result<Json, Diagnostic> {
    let mut location = Location::on_disk(path)?;
    let name = location.shown_name();
    Ok(match location.file_type() {
        FileType::Aseprite => aseprite::to_json(&*location.load()?),
        FileType::Dialogue | FileType::Yarn => dialogue::to_json(&*location.load_reporting(report)?),
        FileType::Level => {
            let asset = location.load_reporting::<LevelAsset>(report)?;
            level::to_json(&asset.file, |path| location.shown_name_of(path))
        }
        FileType::Translations => table::to_json(&*location.load_reporting(report)?),
        FileType::Image => {
            let size = location.load::<Image>()?.texture.size().as_uvec2();
            json!({ "width": size.x, "height": size.y })
        }
        FileType::Sound => sound::to_json(&*location.load_reporting(report)?),
        FileType::Data => {
            location.load::<DataFile>()?;
            serde_json::from_str(Source::decode(name, location.read()?)?.text()).unwrap_or_default()
        }
        file_type if file_type.is_xml() => {
            let document = Document::from_bytes(&name, location.read()?)?;
            check_version(&document)?;
            element_to_json(document.root())
        }
        _ => {
            return Err(
                Diagnostic::new(Code::InvalidFile, "a script has no content but its text").in_file(name)
            );
        }
    })
}

fn element_to_json(element: Element<'_>) -> Json {
    let attributes: Map<_, _> =
        element.attributes().map(|attribute| (attribute.name().into(), attribute.value().into())).collect();
    let line = element.document().source().line_of(element.name_span().start);
    let mut json = json!({ "element": element.name(), "line": line, "attributes": attributes });
    // Set apart from `json!`, which would copy the whole branch at every level.
    json["children"] = element.children().map(element_to_json).collect();
    json
}
