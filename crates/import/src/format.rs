//! Tells the formats apart by their content, and hands each to its importer.

use std::io::Read;
use std::path::Path;

use playfield_document::{Code, Diagnostic, Report};
use playfield_levels::binary::is_binary_world;
use playfield_levels::grafixator::is_map;
use playfield_levels::symmetry::is_symmetry;
use playfield_world::{Assets, DiskFiles};

use crate::{NewProject, grafixator, symmetry, world};

/// How much of a file is looked at to tell its format.
const HEAD_BYTES: u64 = 1 << 16;

/// A format that can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A Grafixator map.
    Grafixator,
    /// A Symmetry scene or archetype.
    Symmetry,
    /// A binary world.
    BinaryWorld,
}

impl Format {
    /// The format of a file that starts with these bytes.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        if is_binary_world(bytes) {
            Some(Self::BinaryWorld)
        } else if is_symmetry(bytes) {
            Some(Self::Symmetry)
        } else {
            is_map(bytes).then_some(Self::Grafixator)
        }
    }

    /// The format of a file on disk. One that its content does not show, since it is damaged, may
    /// show in its name.
    pub fn of_file(path: &Path) -> Option<Self> {
        let mut head = Vec::new();
        std::fs::File::open(Some(path).filter(|path| path.is_file())?)
            .ok()?
            .take(HEAD_BYTES)
            .read_to_end(&mut head)
            .ok()?;
        Self::of(&head).or_else(|| match path.extension()?.to_ascii_lowercase().to_str()? {
            "symtres" => Some(Self::Symmetry),
            "dat" => Some(Self::BinaryWorld),
            _ => None,
        })
    }

    /// Imports one of some files, with those that it names. Its lesser mistakes go to `report`.
    pub fn import(
        self,
        path: &str,
        assets: &mut Assets,
        report: &mut Report,
    ) -> Result<NewProject, Diagnostic> {
        let name = assets.folder.shown_name(path);
        let imported = match self {
            Self::Grafixator => grafixator::import(path, assets, report),
            Self::Symmetry => symmetry::import(path, assets, report),
            Self::BinaryWorld => world::import(path, assets),
        };
        imported.map_err(|problem| problem.in_file(name))
    }
}

/// Imports a file on disk, whichever format it is in. Its lesser mistakes go to `report`.
pub fn import_file(file: &Path, report: &mut Report) -> Result<NewProject, Diagnostic> {
    let refuse = |code, message: String| Diagnostic::new(code, message).in_file(file.display().to_string());
    let real = file
        .canonicalize()
        .map_err(|error| refuse(Code::FileNotFound, format!("cannot open it: {error}")))?;
    let format = Format::of_file(file).ok_or_else(|| {
        refuse(Code::InvalidFile, "this is not a Grafixator map, a Symmetry file or a binary world".into())
            .help("LDtk, Tiled and Aseprite files need no import: playfield run plays them")
    })?;
    // Symmetry's scenes name files in the folders beside their own.
    let depth = if format == Format::Symmetry && symmetry::is_in_asset_folder(&real) { 2 } else { 1 };
    let top = real.ancestors().nth(depth).unwrap_or(&real);
    let (files, path) = DiskFiles::around(file, &real, top);
    format.import(&path, &mut Assets::new(files), report)
}
