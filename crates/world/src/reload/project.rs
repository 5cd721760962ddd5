//! Following `project.xml`, and the translations that it lists.

use std::rc::Rc;

use crate::{AssetEntry, Changes, Languages, Project, World};

impl World {
    /// Reads the project's file again, which checks it too. Says whether it has changed.
    pub(super) fn reload_project(&mut self, changes: &Changes) -> bool {
        let (before, path) = (self.assets.project.clone(), self.assets.project_file.clone());
        let Some(earlier_file) = &before.document else { return false };
        let read = Project::read(&path, &mut self.assets, &mut self.report);
        let name = self.assets.folder.shown_name(&path);
        let Some(mut project) = self.report.ok(read.map_err(|problem| problem.in_file(name))) else {
            return false;
        };
        let Some(file) = project.document.clone().filter(|_| changes.has(&path)) else {
            return false;
        };
        // Code can change these, so only an edit to one of them counts.
        let is_edited = |attribute| file.root().get(attribute) != earlier_file.root().get(attribute);
        if !is_edited("physicsDebug") {
            project.physics_debug = before.physics_debug;
        }
        if is_edited("fullscreen") {
            self.window.fullscreen = project.fullscreen;
        }
        if is_edited("vsync") {
            self.window.vsync = project.vsync;
        }
        if is_edited("locale") {
            self.assets.languages = Languages::default();
        }
        self.input.follow(&project);
        self.assets.project = Rc::new(project);
        self.patch_globals();
        true
    }

    /// The language that is shown stays, if the tables still have it.
    pub(super) fn reload_languages(&mut self) {
        let mut languages = Languages::of_project(&mut self.assets, &mut self.report);
        _ = languages.set_locale(self.assets.languages.locale());
        self.assets.languages = languages;
    }
}

/// Whether the settings that assets are made with differ.
pub(super) fn affects_assets(before: &Project, after: &Project) -> bool {
    let listed = |project: &Project| {
        let settings = |asset: &AssetEntry| (asset.path.clone(), asset.kind.clone(), asset.filter);
        (project.texture_filter, Vec::from_iter(project.assets.iter().map(settings)))
    };
    listed(before) != listed(after)
}
