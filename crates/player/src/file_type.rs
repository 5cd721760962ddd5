//! The types of file that a project has, and how each is known.

use playfield_document::{Code, Diagnostic, Document};
use playfield_nodes::audio::Sound;
use playfield_nodes::physics::PhysicsMaterial;
use playfield_nodes::ui::Theme;
use playfield_nodes::{AnimationSet, Atlas, Dialogue, LevelAsset};
use playfield_render::{Face, Shader};
use playfield_world::{Asset, Image, Languages, PROJECT_FILE, TranslationTable, World};

/// What a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileType {
    /// `project.xml`.
    Project,
    /// `.scene.xml`.
    Scene,
    /// `.component.xml`.
    Component,
    /// `.anim.xml`.
    Animations,
    /// `.atlas.xml`.
    Atlas,
    /// `.material.xml`.
    Material,
    /// `.dialogue.xml`.
    Dialogue,
    /// `.yarn`.
    Yarn,
    /// `.theme.xml`.
    Theme,
    /// `.data.json`.
    Data,
    /// `.luau`.
    Script,
    /// WAV, Ogg Vorbis, MP3 or FLAC.
    Sound,
    /// `.frag` or `.wgsl`.
    Shader,
    /// `.aseprite` or `.ase`.
    Aseprite,
    /// PNG, JPEG, GIF or BMP.
    Image,
    /// TrueType, OpenType or BMFont.
    Font,
    /// An LDtk project, a Tiled map or a binary world.
    Level,
    /// A table of translations: `.csv` or `.tsv`.
    Translations,
}

/// Each type's name endings, and the root element of those that are XML.
const TYPES: &[(FileType, &[&str], Option<&str>)] = &[
    (FileType::Project, &[PROJECT_FILE], Some("project")),
    (FileType::Scene, &[".scene.xml"], Some("scene")),
    (FileType::Component, &[".component.xml"], Some("component")),
    (FileType::Animations, &[".anim.xml"], Some("animations")),
    (FileType::Atlas, &[".atlas.xml"], Some("atlas")),
    (FileType::Material, &[".material.xml"], Some("material")),
    (FileType::Dialogue, &[".dialogue.xml"], Some("dialogue")),
    (FileType::Yarn, &[".yarn"], None),
    (FileType::Theme, &[".theme.xml"], Some("theme")),
    (FileType::Data, &[".data.json"], None),
    (FileType::Translations, &[".csv", ".tsv"], None),
    (FileType::Script, &[".luau"], None),
    (FileType::Sound, &[".wav", ".ogg", ".oga", ".mp3", ".flac"], None),
    (FileType::Shader, &[".frag", ".wgsl"], None),
    (FileType::Aseprite, &[".aseprite", ".ase"], None),
    (FileType::Image, &[".png", ".jpg", ".jpeg", ".gif", ".bmp"], None),
    (FileType::Font, &[".ttf", ".otf", ".ttc", ".fnt"], None),
    (FileType::Level, &[".ldtk", ".tmx", ".tmj"], None),
];

impl FileType {
    /// The type that a file's name shows.
    pub fn of_name(path: &str) -> Option<Self> {
        let name = path.to_lowercase();
        TYPES
            .iter()
            .find(|(_, endings, _)| endings.iter().any(|ending| name.ends_with(ending)))
            .map(|(ty, ..)| *ty)
    }

    pub(crate) fn endings() -> impl Iterator<Item = &'static str> {
        TYPES.iter().flat_map(|(_, endings, _)| *endings).copied()
    }

    /// The ending that shows a file's type.
    pub(crate) fn ending_of(path: &str) -> Option<&'static str> {
        let name = path.to_lowercase();
        Self::endings().find(|ending| name.ends_with(ending))
    }

    /// The type of a file that was asked for by name. Both level editors can save as plain `.json`.
    pub(crate) fn of_given(path: &str) -> Option<Self> {
        Self::of_name(path).or_else(|| path.to_lowercase().ends_with(".json").then_some(Self::Level))
    }

    /// The type that a document's root element shows.
    pub fn of_document(document: &Document) -> Result<Self, Diagnostic> {
        let root = document.root();
        TYPES.iter().find(|(.., element)| *element == Some(root.name())).map(|(ty, ..)| *ty).ok_or_else(
            || {
                let known: Vec<_> =
                    TYPES.iter().filter_map(|(.., element)| Some(format!("<{}>", (*element)?))).collect();
                root.problem(
                    "",
                    Code::WrongRoot,
                    format!("the root element must be one of {}, not <{}>", known.join(", "), root.name()),
                )
            },
        )
    }

    /// Whether files of this type are XML.
    pub fn is_xml(self) -> bool {
        TYPES.iter().any(|(ty, _, element)| *ty == self && element.is_some())
    }
}

/// Loads a file as the asset that its type is used as.
pub(crate) fn load(world: &mut World, path: &str, file_type: FileType) -> Result<(), Diagnostic> {
    let World { assets, report, .. } = world;
    match file_type {
        FileType::Animations => assets.load::<AnimationSet>(path, report).map(drop),
        FileType::Dialogue | FileType::Yarn => assets.load::<Dialogue>(path, report).map(drop),
        FileType::Font => assets.load::<Face>(path, report).map(drop),
        FileType::Level => assets.load::<LevelAsset>(path, report).map(drop),
        FileType::Material => assets.load::<PhysicsMaterial>(path, report).map(drop),
        FileType::Sound => assets.load::<Sound>(path, report).map(drop),
        FileType::Shader => assets.load::<Shader>(path, report).map(drop),
        FileType::Theme => assets.load::<Theme>(path, report).map(drop),
        FileType::Atlas => assets.load::<Atlas>(path, report).map(drop),
        FileType::Translations => {
            // Read afresh: if the project lists it, its problems went with the project's.
            let mut languages = Languages::default();
            languages.add(TranslationTable::load(path, assets, report)?.into())?;
            languages.report_gaps(report);
            Ok(())
        }
        _ => assets.load::<Image>(path, report).map(drop),
    }
}
