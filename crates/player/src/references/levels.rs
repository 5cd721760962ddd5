//! The references in levels, and in the Aseprite files that hold tile maps.

use std::collections::BTreeSet;

use playfield_aseprite::Aseprite;
use playfield_document::Diagnostic;
use playfield_levels::Content;
use playfield_levels::binary::BinaryWorld;
use playfield_levels::mentions::{self, Mention, Role};

use super::scan::{Scanner, Spot, has_ending};
use super::{Form, Need, Quoting, paths};

/// An entity gets the script that is named like its class, and the class is the level editor's.
const CLASS: Quoting = Quoting::Fixed(
    r#"if these entities took the script by their class, name it in the level node's <entity name="..." script="..."/>"#,
);

impl Scanner<'_> {
    pub fn read_level(&mut self) -> Result<(), Diagnostic> {
        let (text, mut classes) = (self.source.text(), BTreeSet::new());
        let owner = self.owners.get(&self.file).cloned();
        // LDtk keeps a project's level files in a folder beside it.
        let is_stray = owner.is_none() && has_ending(&self.file, &[".ldtkl"]);
        let start = owner.unwrap_or_else(|| {
            if is_stray { paths::folder_of(&self.file).into() } else { self.file.clone() }
        });
        let is_xml = text.trim_start().starts_with('<');
        for Mention { span, text: value, role } in mentions::find(self.source.clone())? {
            let quoting = if is_xml { Quoting::Xml(text.as_bytes()[span.end].into()) } else { Quoting::Json };
            let spot = Spot { span, text: &value, quoting };
            let need = match role {
                Role::Text => Need::Guessed,
                Role::Class if classes.insert(value.clone()) => {
                    self.add_script_name(Form::Script, Spot { quoting: CLASS, ..spot });
                    continue;
                }
                Role::Class => continue,
                _ if is_stray => Need::Tool,
                Role::Part | Role::LevelFile => Need::Loaded,
                Role::Optional => Need::Given,
                Role::Editor => Need::Tool,
            };
            if role == Role::Text {
                self.add_path(spot, need);
            } else if self.add_path_from(Form::Beside(start.clone()), spot, need) && role == Role::LevelFile {
                self.owners
                    .extend(self.graph.references.last().map(|level| (level.target.clone(), start.clone())));
            }
        }
        Ok(())
    }

    pub fn read_binary_world(&mut self) {
        let bytes = self.world.assets.folder.read(&self.file).unwrap_or_default();
        let Ok(file) = BinaryWorld::parse(&bytes).and_then(|world| world.to_level_file()) else { return };
        let layers = file.levels().flat_map(|level| &level.layers);
        let entities =
            layers.flat_map(|layer| if let Content::Entities(all) = &layer.content { &all[..] } else { &[] });
        for class in entities.map(|entity| entity.label()).collect::<BTreeSet<_>>() {
            self.add_script_name(Form::Script, Spot { span: 0..0, text: class, quoting: CLASS });
        }
    }

    /// A tileset may be kept in another Aseprite file.
    pub fn read_aseprite(&mut self) {
        let bytes = self.world.assets.folder.read(&self.file).unwrap_or_default();
        // Few do, and decoding is slow.
        let names_another =
            bytes.split(|byte| *byte == b'.').skip(1).any(|ending| ending.starts_with(b"ase"));
        let Some(art) = names_another.then(|| Aseprite::parse(&bytes).ok()).flatten() else { return };
        let linked = art.tilesets.iter().filter(|tileset| tileset.pixels.is_empty());
        for link in linked.filter_map(|tileset| tileset.external.as_ref()) {
            let quoting = Quoting::Fixed(
                "link the tileset again in Aseprite, or keep the two files as they lie to each other",
            );
            let spot = Spot { span: 0..0, text: &link.file, quoting };
            self.add_path_from(Form::Beside(self.file.clone()), spot, Need::Guessed);
        }
    }
}
