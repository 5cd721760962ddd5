//! Playing the game, and what it and `check` have to say.

mod console;
mod place;
mod problems;
mod process;

use egui::{Key, Modifiers};

use crate::commands::{Command, Group, Menu};
use crate::desk::Desk;
use crate::look::Icon;
use crate::model::Workspace;
pub use console::Console;
pub use problems::Problems;

pub const COMMANDS: &[Group] = &[(Menu::Play, &[&PLAY_PROJECT, &PLAY_SCENE, &STOP])];

static PLAY_PROJECT: Command =
    Command::new("Play Project", Icon::Play, |desk, context| play(desk, context, "."))
        .keys(Modifiers::NONE, Key::F5)
        .even_while_typing();

static PLAY_SCENE: Command = Command::new("Play Scene", Icon::MonitorPlay, |desk, context| {
    desk.workspace.path().cloned().iter().for_each(|path| play(desk, context, &format!("./{path}")));
})
.keys(Modifiers::NONE, Key::F6)
.when(Workspace::has_nodes)
.even_while_typing();

static STOP: Command = Command::new("Stop", Icon::Square, |desk, _| desk.panels.console.stop())
    .keys(Modifiers::NONE, Key::F8)
    .even_while_typing();

/// The game reads the disk, so it starts only once everything is saved.
fn play(desk: &mut Desk, context: &egui::Context, path: &str) {
    if !desk.workspace.save_all() {
        return;
    }
    match process::Process::start(context, &desk.host.player, desk.workspace.files().folder(), path) {
        Ok(process) => desk.panels.console.watch(process),
        Err(problem) => desk.workspace.complain(&problem),
    }
}
