use std::path::Path;
use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Document, Report};
use playfield_levels::binary::is_binary_world;
use playfield_world::{Asset, Assets, DiskFiles, Files, Languages, PROJECT_FILE, Project, paths};

use crate::surroundings::Surroundings;
use crate::{FileType, Options};

/// Folders that projects keep their files in, so that a loose file's paths start above one.
const USUAL_FOLDERS: [&str; 6] = ["animations", "assets", "components", "data", "scenes", "scripts"];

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
                let endings = Vec::from_iter(FileType::endings());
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

    /// Takes the language that was asked for, or else the project's, or else the first of the
    /// system's that the tables have.
    pub(crate) fn choose_locale(&mut self, options: &Options) -> Result<(), Diagnostic> {
        let name = self.shown_name();
        let languages = &mut self.assets.languages;
        if let Some(wanted) = &options.locale {
            let refusal =
                |problem: Diagnostic| Diagnostic::new(Code::NotInFile, problem.message()).in_file(name);
            return languages.set_locale(wanted).map_err(refusal);
        }
        if options.system_locale && languages.expect_locale(&self.assets.project.locale).is_err() {
            sys_locale::get_locales().any(|liked| languages.set_locale(&liked).is_ok());
        }
        Ok(())
    }
}
