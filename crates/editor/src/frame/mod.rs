//! The window round the panels: menus, tabs, docking and dialogs, and keeping work safe.

mod bar;
mod dialogs;
mod dock;
mod leaving;
mod notices;
mod palette;
mod preferences;
mod recovery;
mod safekeeping;
mod settings;
mod tabs;
mod watch;
mod welcome;

use egui::{Key, Modifiers};
use playfield_world::PROJECT_FILE;

use crate::commands::{Command, Group, Menu};
use crate::look::Icon;
use crate::model::Workspace;
pub use bar::show_menu_bar;
pub use dialogs::show_dialogs;
pub use dock::{Dock, Pane};
pub use leaving::{Leaving, leave};
pub use notices::Notices;
pub use safekeeping::Safekeeping;
pub use settings::Settings;
pub use tabs::show_tabs;
pub use welcome::Welcome;

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

pub const COMMANDS: &[Group] = &[
    (Menu::File, &[&SAVE, &REVERT, &CLOSE_TAB]),
    (Menu::File, &[&PROJECT_SETTINGS, &PREFERENCES]),
    (Menu::Edit, &[&UNDO, &REDO]),
    (Menu::View, &[&PALETTE, &NEXT_TAB, &PREVIOUS_TAB]),
];

pub const LAST_COMMANDS: &[Group] =
    &[(Menu::File, &[&NEW_PROJECT, &OPEN_PROJECT, &QUIT]), (Menu::View, &[&SWITCH_LOOK, &RESET_LAYOUT])];

fn has_tab(workspace: &Workspace) -> bool {
    workspace.path().is_some()
}

static SAVE: Command = Command::new("Save All", Icon::Save, |desk, _| _ = desk.workspace.save_all())
    .keys(CTRL, Key::S)
    .even_while_typing();

static REVERT: Command = Command::new("Revert to Saved", Icon::RotateCcw, |desk, _| {
    desk.workspace.path().cloned().iter().for_each(|path| desk.workspace.revert(path));
})
.when(|workspace| workspace.path().is_some_and(|path| workspace.files().is_changed(path)));

static CLOSE_TAB: Command = Command::new("Close Tab", Icon::X, |desk, _| {
    desk.workspace.path().cloned().into_iter().for_each(|path| leaving::close_tab(desk, path));
})
.keys(CTRL, Key::W)
.when(has_tab)
.even_while_typing();

static PROJECT_SETTINGS: Command =
    Command::new("Project Settings", Icon::Settings, |desk, _| desk.workspace.open(PROJECT_FILE))
        .keys(CTRL, Key::Comma);

static PREFERENCES: Command = Command::new("Preferences…", Icon::SlidersHorizontal, |desk, _| {
    desk.ask(preferences::Preferences::of(&desk.settings));
});

static NEW_PROJECT: Command =
    Command::new("New Project…", Icon::FolderPlus, |desk, _| leave(desk, Leaving::ForNewProject));

static OPEN_PROJECT: Command =
    Command::new("Open Project…", Icon::FolderOpen, |desk, _| leave(desk, Leaving::ForWelcome));

static QUIT: Command = Command::new("Quit", Icon::LogOut, |desk, _| leave(desk, Leaving::Quit))
    .keys(CTRL, Key::Q)
    .even_while_typing();

static UNDO: Command = Command::new("Undo", Icon::Undo2, |desk, _| desk.workspace.undo())
    .keys(CTRL, Key::Z)
    .when(|workspace| workspace.undo_name().is_some());

static REDO: Command = Command::new("Redo", Icon::Redo2, |desk, _| desk.workspace.redo())
    .keys(CTRL_SHIFT, Key::Z)
    .keys(CTRL, Key::Y)
    .when(|workspace| workspace.redo_name().is_some());

static PALETTE: Command =
    Command::new("Command Palette…", Icon::Command, |desk, _| desk.ask(palette::Palette::default()))
        .keys(CTRL, Key::P)
        .keys(CTRL_SHIFT, Key::P)
        .even_while_typing();

static NEXT_TAB: Command =
    Command::new("Next Tab", Icon::ArrowRight, |desk, _| tabs::cycle(&mut desk.workspace, 1))
        .keys(CTRL, Key::PageDown)
        .when(has_tab);

static PREVIOUS_TAB: Command =
    Command::new("Previous Tab", Icon::ArrowLeft, |desk, _| tabs::cycle(&mut desk.workspace, -1))
        .keys(CTRL, Key::PageUp)
        .when(has_tab);

static SWITCH_LOOK: Command = Command::new("Switch Dark and Light", Icon::SunMoon, |_, context| {
    context.set_theme(if context.theme() == egui::Theme::Dark {
        egui::Theme::Light
    } else {
        egui::Theme::Dark
    });
});

static RESET_LAYOUT: Command =
    Command::new("Reset Layout", Icon::LayoutDashboard, |desk, _| desk.dock = Dock::new(None));
