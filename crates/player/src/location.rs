use std::path::Path;
use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Document, Report};
use playfield_levels::binary::is_binary_world;
use playfield_world::{Asset, Assets, DiskFiles, Files, Languages, PROJECT_FILE, Project, paths};

use crate::surroundings::Surroundings;

/// Folders that projects keep their files in, so that a loose file's paths start above one.
const USUAL_FOLDERS: [&str; 6] = ["animations", "assets", "components", "data", "scenes", "scripts"];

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

    /// The ending that shows a file's type.
    pub(crate) fn ending_of(path: &str) -> Option<&'static str> {
        let name = path.to_lowercase();
        TYPES.iter().flat_map(|(_, endings, _)| *endings).copied().find(|ending| name.ends_with(ending))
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

/// A file to play or check, with the project's files around it.
pub struct Location {
    pub(crate) assets: Assets,
    pub(crate) path: String,
    pub(crate) file_type: FileType,
}

impl Location {
    /// Finds a project's folder or any one file on disk. A file belongs to the nearest project above it,
    /// but a level stands alone, and may name files beside or above it.
    pub fn on_disk(path: impl AsRef<Path>) -> Result<Self, Diagnostic> {
        let given = path.as_ref();
        let not_found = |message: String| {
            Diagnostic::new(Code::FileNotFound, message).in_file(given.display().to_string())
        };
        if given.is_dir() {
            if !given.join(PROJECT_FILE).is_file() {
                return Err(not_found(format!("this folder has no {PROJECT_FILE}"))
                    .help("give a project's folder, or one file"));
            }
            return Self::new(DiskFiles::new(given), PROJECT_FILE);
        }
        let real = given.canonicalize().map_err(|error| not_found(format!("cannot open it: {error}")))?;
        if FileType::of_given(&real.to_string_lossy()) == Some(FileType::Level) {
            let (files, path) = Surroundings::of(given, &real);
            return Self::new(files, &path);
        }
        let folder = real.parent().unwrap_or(&real);
        let is_usual =
            folder.file_name().is_some_and(|name| USUAL_FOLDERS.iter().any(|usual| name == *usual));
        let loose_top = folder.parent().filter(|_| is_usual).unwrap_or(folder);
        let top = paths::project_around(folder).unwrap_or(loose_top);
        let (files, path) = DiskFiles::around(given, &real, top);
        Self::new(files, &path)
    }

    /// One of some files, which need not be on disk; usually [`PROJECT_FILE`].
    pub fn new(files: impl Files + 'static, path: &str) -> Result<Self, Diagnostic> {
        let mut assets = Assets::new(files);
        let name = assets.folder.shown_name(path);
        let not_found =
            |problem: Diagnostic| Diagnostic::new(Code::FileNotFound, problem.message()).in_file(&name);
        assets.folder.locate(path).map_err(not_found)?;
        let file_type = match FileType::of_given(path) {
            Some(known) => known,
            None if path.to_lowercase().ends_with(".dat")
                || assets.folder.read(path).is_ok_and(|bytes| is_binary_world(&bytes)) =>
            {
                FileType::Level
            }
            None if path.to_lowercase().ends_with(".xml") => FileType::of_document(&Document::from_bytes(
                &name,
                assets.folder.read(path).map_err(not_found)?,
            )?)?,
            None => {
                let problem = Diagnostic::new(Code::InvalidFile, "Playfield does not know this type of file")
                    .in_file(name);
                let endings: Vec<_> = TYPES.iter().flat_map(|(_, endings, _)| *endings).copied().collect();
                return Err(problem.help(format!("it reads {}", endings.join(", "))));
            }
        };
        Ok(Self { assets, path: path.into(), file_type })
    }

    /// What the file is.
    pub fn file_type(&self) -> FileType {
        self.file_type
    }

    /// Whether its files are on disk, where they can be saved while it plays.
    pub fn is_on_disk(&self) -> bool {
        self.assets.folder.is_on_disk()
    }

    /// The file's name in diagnostics.
    pub fn shown_name(&self) -> String {
        self.assets.folder.shown_name(&self.path)
    }

    /// The file's bytes.
    pub fn read(&mut self) -> Result<Vec<u8>, Diagnostic> {
        self.assets.folder.read(&self.path).map_err(|problem| problem.in_file(self.shown_name()))
    }

    /// The file as an asset, such as an [`Image`](playfield_world::Image).
    pub fn load<T: Asset>(&mut self) -> Result<Rc<T>, Diagnostic> {
        self.load_reporting(&mut Report::default())
    }

    /// [`Location::load`], with the problems that do not stop the file from being used.
    pub fn load_reporting<T: Asset>(&mut self, report: &mut Report) -> Result<Rc<T>, Diagnostic> {
        self.assets.load(&self.path, report).map_err(|problem| problem.in_file(self.shown_name()))
    }

    /// What diagnostics call another of the files round it.
    pub fn shown_name_of(&self, path: &str) -> String {
        self.assets.folder.shown_name(path)
    }

    /// The files round it.
    #[doc(hidden)]
    pub fn into_assets(self) -> Assets {
        self.assets
    }

    /// Reads the project's settings, if there is a project.
    pub(crate) fn read_project(&mut self, report: &mut Report) -> Result<(), Diagnostic> {
        let path = if self.file_type == FileType::Project { &self.path } else { PROJECT_FILE };
        if self.file_type != FileType::Level && self.assets.folder.locate(path).is_ok() {
            let name = self.assets.folder.shown_name(path);
            self.assets.project = Project::read(path, &mut self.assets, report)
                .map_err(|problem| problem.in_file(name))?
                .into();
            self.assets.languages = Languages::of_project(&mut self.assets, report);
        }
        Ok(())
    }
}
