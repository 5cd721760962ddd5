//! Loading a scene's files ahead of it, a few in each step.

use std::collections::{BTreeSet, VecDeque};

use playfield_document::Document;
use playfield_schema::Text;
use playfield_world::{Assets, ImagePath, World, open_document};

use crate::FileType;
use crate::file_type::load;

/// A count rather than a time, so that a replay takes the same steps on every machine.
const FILES_PER_STEP: usize = 4;

pub(super) struct Preload {
    waiting: VecDeque<(Text, FileType)>,
    total: usize,
}

impl Preload {
    /// Every file that an attribute names, in a scene or in the components that it names. Going by
    /// the names of files takes in scripts' props, and the kinds of a game's own crate.
    pub fn of(scene: &Document, assets: &mut Assets) -> Self {
        let mut finder = Finder::default();
        finder.search(scene, assets);
        while let Some(component) = finder.components.pop() {
            // What is wrong with it is reported where it is used.
            if let Ok(document) = open_document(&component, "component", assets) {
                finder.search(&document, assets);
            }
        }
        Self { total: finder.files.len(), waiting: finder.files }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.waiting.is_empty() { 1.0 } else { 1.0 - self.waiting.len() as f32 / self.total as f32 }
    }

    pub fn advance(&mut self, world: &mut World) {
        for (path, file_type) in self.waiting.drain(..FILES_PER_STEP.min(self.waiting.len())) {
            // A failure is remembered, and reported by the node that asks for the file.
            _ = load(world, &path, file_type);
            let name = world.assets.folder.shown_name(ImagePath::parse(&path).file);
            world.report.place_rest(|problem| problem.in_file(&name));
        }
    }
}

#[derive(Default)]
struct Finder {
    seen: BTreeSet<Text>,
    files: VecDeque<(Text, FileType)>,
    components: Vec<Text>,
}

impl Finder {
    fn search(&mut self, document: &Document, assets: &mut Assets) {
        for attribute in document.root().descendants().flat_map(|element| element.attributes()) {
            let (path, file) = (attribute.value(), ImagePath::parse(attribute.value()).file);
            let Some(file_type) = FileType::of_name(file) else { continue };
            if !self.seen.insert(path.into()) || assets.folder.locate(file).is_err() {
                continue;
            }
            match file_type {
                FileType::Component => self.components.push(path.into()),
                // Most of the work is in drawing its frames.
                FileType::Aseprite if attribute.name() == "animations" => {
                    self.files.push_back((path.into(), FileType::Animations))
                }
                FileType::Animations
                | FileType::Aseprite
                | FileType::Atlas
                | FileType::Dialogue
                | FileType::Font
                | FileType::Image
                | FileType::Level
                | FileType::Shader
                | FileType::Sound
                | FileType::Theme
                | FileType::Yarn => self.files.push_back((path.into(), file_type)),
                _ => {}
            }
        }
    }
}
