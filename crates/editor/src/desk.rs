//! An open project, with its panels.

use std::path::PathBuf;

use egui::{CentralPanel, Frame, Key, Ui};

use crate::browser::Browser;
use crate::frame::{self, Dock, Leaving, Notices, Pane, Safekeeping, Settings};
use crate::inspector::Inspector;
use crate::model::Workspace;
use crate::painting::Painting;
use crate::play::{Console, Problems};
use crate::requests::Dialog;
use crate::state_graph::StateGraph;
use crate::timeline::Timeline;
use crate::tree::Tree;
use crate::viewport::Viewport;
use crate::{Host, Requests, commands};

pub struct Desk {
    pub workspace: Workspace,
    pub panels: Panels,
    pub dock: Dock,
    pub host: Host,
    pub settings: Settings,
    /// Set once the user has agreed to leave the project.
    pub leaving: Option<Leaving>,
    /// The last is the one that shows.
    dialogs: Vec<Box<dyn Dialog>>,
    notices: Notices,
    safekeeping: Safekeeping,
}

#[derive(Default)]
pub struct Panels {
    pub browser: Browser,
    pub console: Console,
    pub inspector: Inspector,
    pub painting: Painting,
    pub problems: Problems,
    pub state_graph: StateGraph,
    pub timeline: Timeline,
    pub tree: Tree,
    pub viewport: Viewport,
}

impl Panels {
    /// Lets each panel keep up with the workspace, whether or not it shows.
    fn follow(&mut self, context: &egui::Context, host: &Host, workspace: &Workspace, out: &mut Requests) {
        self.browser.follow(context, out);
        self.console.follow(context, out);
        self.painting.follow(context, workspace, out);
        self.problems.follow(context, host, workspace, out);
        self.state_graph.follow(workspace, out);
        self.timeline.follow(context, workspace, out);
        self.tree.follow(context, workspace, out);
    }

    pub fn show(&mut self, pane: Pane, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        match pane {
            Pane::Console => self.console.show(ui, workspace, out),
            Pane::Files => self.browser.show(ui, workspace, out),
            Pane::Inspector => self.inspector.show(ui, &self.timeline, workspace, out),
            Pane::Paint => self.painting.show(ui, workspace, out),
            Pane::Problems => self.problems.show(ui, workspace, out),
            Pane::States => self.state_graph.show(ui, workspace, out),
            Pane::Timeline => self.timeline.show(ui, workspace, out),
            Pane::Tree => self.tree.show(ui, workspace, out),
            Pane::Viewport => {
                frame::show_tabs(ui, workspace, out);
                if workspace.document().is_some() && !workspace.has_nodes() {
                    self.inspector.show_file(ui, workspace, out);
                } else {
                    self.viewport.show(ui, &mut self.painting, workspace, out);
                }
            }
        }
    }
}

impl Desk {
    pub fn new(context: &egui::Context, folder: PathBuf, host: Host, settings: Settings) -> Self {
        let mut workspace = Workspace::new(folder, (host.registry)());
        settings.open_tabs(&mut workspace);
        Self {
            safekeeping: Safekeeping::start(context, &host, &mut workspace),
            workspace,
            panels: Panels::default(),
            dock: Dock::new(settings.layout.clone()),
            host,
            settings,
            leaving: None,
            dialogs: Vec::new(),
            notices: Notices::default(),
        }
    }

    pub fn ask(&mut self, dialog: impl Dialog + 'static) {
        self.dialogs.retain(|open| open.title() != dialog.title());
        self.dialogs.push(Box::new(dialog));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let (context, mut out, mut shortcuts) = (ui.ctx().clone(), Requests::default(), Requests::default());
        let Self { workspace, panels, dock, host, dialogs, notices, .. } = self;
        let (is_free, was_typing) = (dialogs.is_empty(), context.text_edit_focused());
        if is_free && commands::take_shortcuts(ui, workspace, |it| it.interrupts_typing, &mut shortcuts) {
            context.memory_mut(egui::Memory::stop_text_input);
        }
        panels.viewport.prepare(&context, workspace);
        panels.follow(&context, host, workspace, &mut out);
        frame::show_menu_bar(ui, panels, workspace, &mut out);
        CentralPanel::default().frame(Frame::NONE).show(ui, |ui| dock.show(ui, panels, workspace, &mut out));
        // The panels have had their pick of the keys.
        if is_free && !was_typing {
            commands::take_shortcuts(ui, workspace, |_| true, &mut shortcuts);
        }
        frame::show_dialogs(ui, dialogs, workspace, &mut out);
        notices.show(ui, workspace.take_notices());

        out.carry_out(self, &context);
        if was_typing && !shortcuts.is_empty() {
            self.end_gesture();
        }
        shortcuts.carry_out(self, &context);
        self.follow_gesture(&context);
        self.safekeeping.keep_up(&context, &mut self.workspace);
    }

    fn follow_gesture(&mut self, context: &egui::Context) {
        let revision = self.workspace.revision();
        let (is_pressing, has_keys_down, is_escaping) = context.input(|input| {
            (input.pointer.any_down(), !input.keys_down.is_empty(), input.key_pressed(Key::Escape))
        });
        if is_pressing && is_escaping {
            self.panels.timeline.cancel_gesture(&mut self.workspace);
            self.workspace.cancel_gesture();
            context.stop_dragging();
        } else if !is_pressing && (!has_keys_down || context.input(|input| input.pointer.any_released())) {
            self.end_gesture();
        }
        self.panels.timeline.show_pose(&mut self.workspace);
        if self.workspace.revision() != revision || self.workspace.has_notices() {
            context.request_repaint();
        }
    }

    pub fn end_gesture(&mut self) {
        self.panels.timeline.end_gesture(&mut self.workspace);
        self.workspace.end_gesture();
    }

    /// Gives back the settings, with what is to be remembered of this project.
    pub fn close(mut self) -> Settings {
        self.remember();
        self.safekeeping.finish();
        self.settings
    }

    /// Notes the layout and the tabs in the settings.
    pub fn remember(&mut self) {
        self.settings.layout = Some(self.dock.layout().clone());
        self.settings.remember(&self.workspace);
    }
}
