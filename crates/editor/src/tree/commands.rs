use egui::{Key, Modifiers, Ui};

use super::plans::{self, Direction};
use super::save_branch::SaveBranch;
use super::{choices, clipboard};
use crate::Requests;
use crate::commands::{Command, Group, Menu};
use crate::desk::Desk;
use crate::frame::Pane;
use crate::look::Icon;
use crate::model::{NodeKey, Outcome, Workspace};

const CTRL: Modifiers = Modifiers::COMMAND;

pub const COMMANDS: &[Group] = &[
    (Menu::Edit, EDITING),
    (Menu::Edit, &[&SELECT_ALL]),
    (Menu::Node, ADDING),
    (Menu::Node, CHANGING),
    (Menu::Node, COMPONENTS),
    (Menu::None, &[&FOLD_ALL, &UNFOLD_ALL]),
];

const ADDING: &[&Command] = &[&ADD_NODE, &ADD_INSTANCE];
const EDITING: &[&Command] = &[&CUT, &COPY, &PASTE, &DUPLICATE, &DELETE];
const CHANGING: &[&Command] = &[&RENAME, &CHANGE_KIND, &MOVE_UP, &MOVE_DOWN];
const COMPONENTS: &[&Command] = &[&SAVE_BRANCH, &MAKE_LOCAL, &OPEN_COMPONENT];

/// A row's context menu, with only what can be done now.
pub fn show_menu(ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
    ui.set_min_width(240.0);
    for (index, group) in [ADDING, EDITING, CHANGING, COMPONENTS].into_iter().enumerate() {
        let enabled = Vec::from_iter(group.iter().filter(|command| command.is_enabled(workspace)));
        if index > 0 && !enabled.is_empty() {
            ui.separator();
        }
        enabled.into_iter().for_each(|command| _ = command.menu_item(ui, workspace, out));
    }
}

/// The node that was selected last, or else the top.
pub fn focus_of(workspace: &Workspace) -> NodeKey {
    workspace.selection().last().copied().unwrap_or(NodeKey::TOP)
}

fn has_selected_node(workspace: &Workspace) -> bool {
    workspace.selection().iter().any(|&node| node != NodeKey::TOP)
}

fn focus_is_own(workspace: &Workspace) -> bool {
    focus_of(workspace) != NodeKey::TOP && workspace.element(focus_of(workspace)).is_some()
}

fn change_selected(desk: &mut Desk, name: &str, plan: impl FnOnce(&Workspace, &[NodeKey]) -> Outcome) {
    desk.workspace.change(name, |workspace| plan(workspace, workspace.selection()));
}

pub static ADD_NODE: Command = Command::new("Add Node…", Icon::Plus, |desk, _| {
    desk.ask(choices::add_node(&desk.workspace, &desk.panels.tree.recent_kinds, None));
})
.keys(CTRL, Key::A)
.when(Workspace::has_nodes);

pub static ADD_INSTANCE: Command = Command::new("Add Instance…", Icon::Component, |desk, _| {
    desk.ask(choices::add_instance(&desk.workspace))
})
.keys(CTRL.plus(Modifiers::SHIFT), Key::A)
.when(Workspace::has_nodes);

pub static CUT: Command = Command::new("Cut", Icon::Scissors, |desk, context| {
    if clipboard::copy(desk, context) {
        change_selected(desk, "Cut", plans::delete);
    }
})
.keys(CTRL, Key::X)
.when(has_selected_node);

pub static COPY: Command =
    Command::new("Copy", Icon::Copy, |desk, context| _ = clipboard::copy(desk, context))
        .keys(CTRL, Key::C)
        .when(has_selected_node);

static PASTE: Command = Command::new("Paste", Icon::ClipboardPaste, |desk, context| {
    desk.panels.tree.clipboard.ask_for_text(context)
})
.keys(CTRL, Key::V)
.when(Workspace::has_nodes);

static DUPLICATE: Command =
    Command::new("Duplicate", Icon::CopyPlus, |desk, _| change_selected(desk, "Duplicate", plans::duplicate))
        .keys(CTRL, Key::D)
        .when(has_selected_node);

static DELETE: Command =
    Command::new("Delete", Icon::Trash2, |desk, _| change_selected(desk, "Delete", plans::delete))
        .keys(Modifiers::NONE, Key::Delete)
        .keys(Modifiers::MAC_CMD.plus(CTRL), Key::Backspace)
        .when(has_selected_node);

static SELECT_ALL: Command = Command::new("Select All", Icon::SquareDashedMousePointer, |desk, _| {
    let rows = desk.workspace.outline().rows().iter().skip(1);
    let own = Vec::from_iter(rows.map(|row| row.key).filter(|&node| desk.workspace.element(node).is_some()));
    desk.workspace.select(own);
})
.when(Workspace::has_nodes);

pub static RENAME: Command = Command::new("Rename", Icon::PencilLine, |desk, _| {
    desk.dock.reveal(Pane::Tree);
    desk.panels.tree.panel.start_renaming(&desk.workspace, focus_of(&desk.workspace));
})
.keys(Modifiers::NONE, Key::F2)
.when(focus_is_own);

static CHANGE_KIND: Command =
    Command::new("Change Kind…", Icon::Replace, |desk, _| desk.ask(choices::change_kind(&desk.workspace)))
        .when(|workspace| focus_is_own(workspace) && workspace.override_place(focus_of(workspace)).is_none());

static MOVE_UP: Command = Command::new("Move Up", Icon::ArrowUp, |desk, _| {
    change_selected(desk, "Move Up", |workspace, nodes| plans::move_by_one(workspace, nodes, Direction::Up));
})
.keys(CTRL, Key::ArrowUp)
.when(focus_is_own);

static MOVE_DOWN: Command = Command::new("Move Down", Icon::ArrowDown, |desk, _| {
    change_selected(desk, "Move Down", |workspace, nodes| {
        plans::move_by_one(workspace, nodes, Direction::Down)
    });
})
.keys(CTRL, Key::ArrowDown)
.when(focus_is_own);

static SAVE_BRANCH: Command = Command::new("Save Branch as Component…", Icon::PackagePlus, |desk, _| {
    desk.ask(SaveBranch::of(&desk.workspace, focus_of(&desk.workspace)));
})
.when(focus_is_own);

static MAKE_LOCAL: Command = Command::new("Make Local", Icon::PackageOpen, |desk, _| {
    desk.workspace.change("Make Local", |workspace| plans::make_local(workspace, focus_of(workspace)));
})
.when(|workspace| focus_is_own(workspace) && workspace.override_place(focus_of(workspace)).is_some());

pub static OPEN_COMPONENT: Command = Command::new("Open Component", Icon::ExternalLink, |desk, _| {
    let path = plans::component_holding(&desk.workspace, focus_of(&desk.workspace)).cloned();
    path.iter().for_each(|path| desk.workspace.open(path));
})
.when(|workspace| plans::component_holding(workspace, focus_of(workspace)).is_some());

static FOLD_ALL: Command = Command::new("Fold All Nodes", Icon::ChevronsDownUp, |desk, _| {
    desk.panels.tree.panel.fold_all(&desk.workspace, true);
})
.when(Workspace::has_nodes);

static UNFOLD_ALL: Command = Command::new("Unfold All Nodes", Icon::ChevronsUpDown, |desk, _| {
    desk.panels.tree.panel.fold_all(&desk.workspace, false);
})
.when(Workspace::has_nodes);
