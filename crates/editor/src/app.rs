//! The window: a welcome page until a project is open, and then its desk.

use std::path::{Path, PathBuf};

use egui::{Event, Ui, ViewportBuilder, ViewportCommand};
use playfield_document::{Code, Diagnostic};
use playfield_world::{PROJECT_FILE, Registry, paths};

use crate::desk::Desk;
use crate::frame::{self, Leaving, Settings, Welcome};
use crate::look;

/// What the editor needs of the program that it is part of.
#[derive(Clone)]
pub struct Host {
    /// Makes the node kinds and Rust scripts that projects can use.
    pub registry: fn() -> Registry,
    /// The program whose `run` command plays a game.
    pub player: PathBuf,
    /// The name of each template for a new project, and what it holds.
    pub templates: &'static [(&'static str, &'static str)],
    /// Makes a project in a folder, from the template of a name.
    pub create_project: fn(&Path, &str) -> Result<(), Diagnostic>,
    /// Where the user's settings and unsaved work are kept; `None` to keep nothing.
    pub home: Option<PathBuf>,
    /// Deleted files go to the system's trash, so that they outlast the editor's own Undo.
    pub uses_trash: bool,
}

impl Host {
    /// The usual [`Host::home`] on this system.
    pub fn usual_home() -> Option<PathBuf> {
        Some(dirs::data_local_dir()?.join("playfield").join("editor"))
    }
}

/// The whole editor, ready to be shown in any egui context.
pub struct Editor {
    host: Host,
    page: Page,
    has_look: bool,
}

enum Page {
    Welcome(Box<Welcome>, Settings),
    /// A project's folder, and a file in it to show.
    Opening(PathBuf, Option<String>, Settings),
    Desk(Box<Desk>),
}

/// Opens the editor's window on a project or one of its files, or else on the welcome page.
pub fn run(host: Host, path: Option<&Path>) -> Result<(), Diagnostic> {
    let editor = Editor::new(host, path)?;
    let window = ViewportBuilder::default().with_app_id("playfield").with_min_inner_size([760.0, 480.0]);
    let viewport =
        window.with_inner_size(editor.settings().window_size).with_maximized(editor.settings().is_maximized);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("Playfield", options, Box::new(|_| Ok(Box::new(editor)))).map_err(
        |error| match error {
            eframe::Error::Wgpu(why) => {
                Diagnostic::new(Code::NoRenderer, format!("the editor cannot draw: {why}"))
                    .help("it needs Vulkan, OpenGL, Metal or Direct3D 12; with no GPU, install Mesa")
            }
            _ => Diagnostic::new(Code::NoDisplay, "the editor cannot open a window")
                .help("it needs a display; `playfield set` and `playfield check` work without one"),
        },
    )
}

/// The folder of the project that a path lies in, and the file that it names there.
pub(crate) fn find_project(path: &Path) -> Result<(PathBuf, Option<String>), Diagnostic> {
    let not_found =
        |why: String| Diagnostic::new(Code::FileNotFound, why).in_file(path.display().to_string());
    let real = path.canonicalize().map_err(|error| not_found(format!("cannot open it: {error}")))?;
    let folder = paths::project_around(&real).ok_or_else(|| {
        not_found(format!("it is not in a project: no folder here or above has a {PROJECT_FILE}"))
            .help("make one with `playfield new`")
    })?;
    let inside = real.strip_prefix(folder).unwrap_or(&real).to_string_lossy().replace('\\', "/");
    Ok((folder.into(), Some(inside).filter(|inside| real.is_file() && inside != PROJECT_FILE)))
}

impl Editor {
    /// An editor on a project or one of its files, or else on the welcome page.
    pub fn new(host: Host, path: Option<&Path>) -> Result<Self, Diagnostic> {
        let settings = Settings::read(&host);
        let page = match path.map(find_project).transpose()? {
            Some((folder, file)) => Page::Opening(folder, file, settings),
            None => Page::Welcome(Box::default(), settings),
        };
        Ok(Self { host, page, has_look: false })
    }

    /// Shows one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        // A quick Ctrl+Z or Shift-click has let go of its modifier again by the end of a slow frame.
        let held = ui.input_mut(|input| {
            let at_press = input.events.iter().rev().find_map(|event| match event {
                Event::Key { pressed: true, modifiers, .. } | Event::PointerButton { modifiers, .. } => {
                    Some(*modifiers)
                }
                _ => None,
            });
            let held = input.modifiers;
            input.modifiers = at_press.unwrap_or(held);
            held
        });
        self.show_page(ui);
        ui.input_mut(|input| input.modifiers = held);
    }

    fn show_page(&mut self, ui: &mut Ui) {
        if !std::mem::replace(&mut self.has_look, true) {
            look::install(ui.ctx());
            self.settings().apply(ui.ctx());
            return ui.ctx().request_repaint();
        }
        let is_closing = ui.input(|input| input.viewport().close_requested());
        let next = match &mut self.page {
            Page::Welcome(welcome, settings) => welcome
                .show(ui, &self.host, settings)
                .map(|folder| Page::Opening(folder, None, std::mem::take(settings))),
            Page::Opening(folder, file, settings) => {
                let mut desk =
                    Desk::new(ui.ctx(), folder.clone(), self.host.clone(), std::mem::take(settings));
                file.iter().for_each(|file| desk.workspace.open(file));
                Some(Page::Desk(desk.into()))
            }
            Page::Desk(desk) => {
                if is_closing {
                    ui.ctx().send_viewport_cmd(ViewportCommand::CancelClose);
                    frame::leave(desk, Leaving::Quit);
                }
                desk.show(ui);
                desk.leaving.is_some().then(|| Page::Welcome(Box::default(), Settings::default()))
            }
        };
        if let Some(next) = next {
            self.turn_to(next, ui.ctx());
        }
        self.settings_mut().follow(ui.ctx());
        if is_closing {
            self.keep_settings();
        }
    }

    fn turn_to(&mut self, next: Page, context: &egui::Context) {
        if let Page::Desk(mut desk) = std::mem::replace(&mut self.page, next) {
            let leaving = desk.leaving.take();
            let settings = desk.close();
            self.page = match leaving {
                Some(Leaving::ForNewProject) => Page::Welcome(Welcome::on_new_project().into(), settings),
                _ => Page::Welcome(Box::default(), settings),
            };
            if leaving == Some(Leaving::Quit) {
                context.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        self.keep_settings();
        context.request_repaint();
    }

    fn keep_settings(&mut self) {
        if let Page::Desk(desk) = &mut self.page {
            desk.remember();
        }
        self.settings().write(&self.host);
    }

    fn settings(&self) -> &Settings {
        match &self.page {
            Page::Welcome(_, settings) | Page::Opening(.., settings) => settings,
            Page::Desk(desk) => &desk.settings,
        }
    }

    fn settings_mut(&mut self) -> &mut Settings {
        match &mut self.page {
            Page::Welcome(_, settings) | Page::Opening(.., settings) => settings,
            Page::Desk(desk) => &mut desk.settings,
        }
    }

    /// Where a point of the current scene is in the window.
    pub fn place_on_screen(&self, point: glam::Vec2) -> Option<egui::Pos2> {
        if let Page::Desk(desk) = &self.page {
            Some(desk.panels.viewport.place_on_screen(point))
        } else {
            None
        }
    }
}

impl eframe::App for Editor {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }
}
