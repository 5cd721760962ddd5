//! Everything that a menu, a shortcut or the palette can do. Each panel lists its own.

use egui::{Button, Event, Key, KeyboardShortcut, Modifiers, Response, Ui};

use crate::desk::Desk;
use crate::look::{self, Icon};
use crate::model::Workspace;
use crate::{Requests, browser, frame, inspector, painting, play, tree, viewport};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    Node,
    View,
    Play,
    /// It is in the palette alone.
    None,
}

/// Commands that a menu shows together, between two lines.
pub type Group = (Menu, &'static [&'static Command]);

pub struct Command {
    pub name: &'static str,
    pub icon: Icon,
    /// The first is the one that is shown.
    shortcuts: [Option<KeyboardShortcut>; 2],
    is_enabled: fn(&Workspace) -> bool,
    run: fn(&mut Desk, &egui::Context),
    /// Its shortcut works in a text field too, whose text is taken first.
    pub interrupts_typing: bool,
}

/// Every command, in the order of the menus.
pub fn groups() -> impl Iterator<Item = &'static Group> {
    let panels = [
        browser::COMMANDS,
        frame::COMMANDS,
        tree::COMMANDS,
        inspector::COMMANDS,
        viewport::COMMANDS,
        painting::COMMANDS,
        play::COMMANDS,
        frame::LAST_COMMANDS,
    ];
    panels.into_iter().flatten()
}

pub fn all() -> impl Iterator<Item = &'static Command> {
    groups().flat_map(|(_, commands)| commands.iter().copied())
}

/// Takes the key presses that are shortcuts of enabled commands, runs those, and says whether there were any.
pub fn take_shortcuts(
    ui: &Ui,
    workspace: &Workspace,
    is_wanted: fn(&Command) -> bool,
    out: &mut Requests,
) -> bool {
    let command_for = |event: &Event| {
        let Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
        let is_it = |it: &KeyboardShortcut| it.logical_key == *key && modifiers.matches_exact(it.modifiers);
        all().find(|it| it.shortcuts.iter().flatten().any(is_it) && is_wanted(it) && it.is_enabled(workspace))
    };
    let mut pressed = Vec::new();
    ui.input_mut(|input| {
        input.events.retain(|event| command_for(event).map(|it| pressed.push(it)).is_none())
    });
    pressed.iter().for_each(|command| out.run(command));
    !pressed.is_empty()
}

impl Command {
    pub const fn new(name: &'static str, icon: Icon, run: fn(&mut Desk, &egui::Context)) -> Self {
        Self { name, icon, shortcuts: [None; 2], is_enabled: |_| true, run, interrupts_typing: false }
    }

    /// Gives it a shortcut, or a second one.
    pub const fn keys(mut self, modifiers: Modifiers, key: Key) -> Self {
        self.shortcuts[self.shortcuts[0].is_some() as usize] = Some(KeyboardShortcut::new(modifiers, key));
        self
    }

    pub const fn when(self, is_enabled: fn(&Workspace) -> bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub const fn even_while_typing(self) -> Self {
        Self { interrupts_typing: true, ..self }
    }

    pub fn is_enabled(&self, workspace: &Workspace) -> bool {
        (self.is_enabled)(workspace)
    }

    pub fn run_if_enabled(&self, desk: &mut Desk, context: &egui::Context) {
        if self.is_enabled(&desk.workspace) {
            (self.run)(desk, context);
        }
    }

    /// Its shortcut as this system spells it; empty if it has none.
    pub fn shortcut_text(&self, ui: &Ui) -> String {
        self.shortcuts[0].map(|shortcut| ui.ctx().format_shortcut(&shortcut)).unwrap_or_default()
    }

    /// Its row in a menu.
    pub fn menu_item(&'static self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) -> Response {
        let button = Button::new(look::labelled(self.icon, self.name)).shortcut_text(self.shortcut_text(ui));
        self.on_click(ui.add_enabled(self.is_enabled(workspace), button).accessible_name(self.name), out)
    }

    /// Its icon in a toolbar, lit if `is_on`.
    pub fn tool_button(
        &'static self,
        ui: &mut Ui,
        is_on: bool,
        workspace: &Workspace,
        out: &mut Requests,
    ) -> Response {
        let button = ui.add_enabled(self.is_enabled(workspace), look::icon_only(self.icon, is_on));
        let hint = format!("{}   {}", self.name, self.shortcut_text(ui));
        self.on_click(button.accessible_name(self.name).on_hover_text(hint.trim_end()), out)
    }

    fn on_click(&'static self, response: Response, out: &mut Requests) -> Response {
        if response.clicked() {
            out.run(self);
        }
        response
    }
}
