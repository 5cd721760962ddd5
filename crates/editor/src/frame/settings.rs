//! What the editor remembers for its user. None of it is kept in a project.

use std::path::{Path, PathBuf};

use egui::ThemePreference;
use playfield_document::write_atomically;
use playfield_world::plain_path;
use serde::{Deserialize, Serialize};

use super::Pane;
use crate::Host;
use crate::model::Workspace;

const FILE: &str = "settings.json";
const MAX_RECENT: usize = 12;

#[derive(Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    theme: ThemePreference,
    zoom: f32,
    pub window_size: [f32; 2],
    pub is_maximized: bool,
    /// The command that opens a text file, with `{file}` and `{line}` in it; empty for the system's choice.
    pub text_editor: String,
    /// The latest first.
    pub recent: Vec<RecentProject>,
    #[serde(deserialize_with = "layout_or_none")]
    pub layout: Option<egui_tiles::Tree<Pane>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RecentProject {
    pub folder: PathBuf,
    pub name: String,
    tabs: Vec<String>,
    current: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        let (text_editor, recent, layout, is_maximized) = Default::default();
        Self {
            theme: ThemePreference::Dark,
            zoom: 1.0,
            window_size: [1440.0, 900.0],
            is_maximized,
            text_editor,
            recent,
            layout,
        }
    }
}

/// A layout from another version must not cost the other settings.
fn layout_or_none<'de, D: serde::Deserializer<'de>>(
    from: D,
) -> Result<Option<egui_tiles::Tree<Pane>>, D::Error> {
    Ok(serde_json::from_value(serde_json::Value::deserialize(from)?).ok())
}

impl Settings {
    pub fn read(host: &Host) -> Self {
        let bytes = host.home.as_ref().and_then(|home| std::fs::read(home.join(FILE)).ok());
        bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    /// A failure costs only conveniences, so it is not worth an interruption.
    pub fn write(&self, host: &Host) {
        if let Some((home, bytes)) = host.home.as_ref().zip(serde_json::to_vec_pretty(self).ok()) {
            _ = write_atomically(&home.join(FILE), &bytes);
        }
    }

    pub fn apply(&self, context: &egui::Context) {
        context.set_theme(self.theme);
        context.set_zoom_factor(self.zoom.clamp(0.5, 3.0));
    }

    /// Takes note of how the window now is.
    pub fn follow(&mut self, context: &egui::Context) {
        (self.theme, self.zoom) =
            (context.options(|options| options.theme_preference), context.zoom_factor());
        self.is_maximized = context.input(|input| input.viewport().maximized.unwrap_or_default());
        if !self.is_maximized {
            self.window_size = (context.viewport_rect().size() * self.zoom).into();
        }
    }

    pub fn remember(&mut self, workspace: &Workspace) {
        let folder = workspace.files().folder().to_owned();
        self.forget(&folder);
        let tabs = workspace.tabs().iter().map(|tab| tab.path.to_string()).collect();
        let current = workspace.path().map(|path| path.to_string());
        self.recent.insert(0, RecentProject { folder, name: name_of_project(workspace), tabs, current });
        self.recent.truncate(MAX_RECENT);
    }

    pub fn forget(&mut self, folder: &Path) {
        self.recent.retain(|project| project.folder != folder);
    }

    /// Opens the tabs that the project last had, or else the scene that it starts in.
    pub fn open_tabs(&self, workspace: &mut Workspace) {
        let folder = workspace.files().folder().to_owned();
        let recent = self.recent.iter().filter(|project| project.folder == folder);
        let paths = recent.flat_map(|project| project.tabs.iter().chain(&project.current));
        paths.filter(|path| folder.join(path).is_file()).for_each(|path| workspace.open(path));
        let first = workspace.project().first_scene().and_then(|scene| plain_path(&scene.path));
        if let Some(path) = first.filter(|_| workspace.tabs().is_empty()) {
            workspace.open(&path);
        }
    }
}

pub(super) fn name_of_project(workspace: &Workspace) -> String {
    let folder = || workspace.files().folder().file_name().unwrap_or_default().to_string_lossy().into();
    Some(workspace.project().name.to_string()).filter(|name| !name.is_empty()).unwrap_or_else(folder)
}
