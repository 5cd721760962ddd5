//! The menus of the Files panel.

use egui::Ui;
use playfield_document::Edit;
use playfield_player::FileType;
use playfield_world::{PROJECT_FILE, plain_path};

use super::listing::Item;
use super::{NEW, creating, deleting, open_file, opening, renaming};
use crate::desk::Desk;
use crate::look::{self, Icon};
use crate::model::{Change, Workspace, folder_of};
use crate::{Requests, tree};

pub(super) fn show_new_menu(ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
    NEW.iter().for_each(|command| _ = command.menu_item(ui, workspace, out));
}

pub(super) fn show_menu(ui: &mut Ui, item: &Item, workspace: &Workspace, out: &mut Requests) {
    let (path, owned) = (item.path.clone(), item.clone());
    let mut chose = |ui: &mut Ui, icon, name, work: fn(&mut Desk, Item)| {
        if look::button(ui, icon, name).clicked() {
            let item = owned.clone();
            out.later(move |desk, _| work(desk, item));
        }
    };
    if !item.is_folder {
        chose(ui, Icon::SquareArrowOutUpRight, "Open", |desk, item| open_file(desk, &item.path, None));
        match FileType::of_name(&path) {
            Some(FileType::Scene) => chose(ui, Icon::Flag, "Start the Game Here", start_game_at),
            Some(FileType::Project) => {}
            _ if workspace.has_nodes() => chose(ui, Icon::Plus, "Add to Scene", add_to_scene),
            _ => {}
        }
        if FileType::of_name(&path).is_some_and(FileType::is_xml) {
            chose(ui, Icon::FileCode, "Open as Text", |desk, item| {
                opening::open_as_text(desk, &item.path, None)
            });
        }
        ui.separator();
    }
    if path != PROJECT_FILE {
        chose(ui, Icon::Pencil, "Rename or Move…", |desk, item| desk.ask(renaming::Rename::of(&item)));
        if !item.is_folder {
            chose(ui, Icon::CopyPlus, "Duplicate File", |desk, item| creating::duplicate(desk, &item.path));
        }
        chose(ui, Icon::Trash2, "Delete…", deleting::ask);
        ui.separator();
    }
    chose(ui, Icon::FolderOpen, "Show in File Manager", |desk, item| {
        opening::open_with_system(desk, if item.is_folder { &item.path } else { folder_of(&item.path) });
    });
    if look::button(ui, Icon::Copy, "Copy Path").clicked() {
        ui.ctx().copy_text(path.into());
    }
    if item.is_folder {
        ui.separator();
        show_new_menu(ui, workspace, out);
    }
}

fn add_to_scene(desk: &mut Desk, item: Item) {
    let parent = tree::focus_of(&desk.workspace);
    desk.workspace.change("Add Node", |workspace| tree::add_file(workspace, parent, &item.path, None));
}

fn start_game_at(desk: &mut Desk, item: Item) {
    desk.workspace.change("Set Start Scene", |workspace| {
        let project = workspace.document_at(PROJECT_FILE)?;
        let listed = workspace
            .project()
            .scenes
            .iter()
            .find(|scene| plain_path(&scene.path).is_some_and(|it| it == item.path));
        let (name, listing) = match listed {
            Some(scene) => (scene.name.to_string(), Edit::default()),
            None => creating::list_scene(&project, &item.path),
        };
        let edits = [Edit::set_attribute(project.root(), "startScene", &name), listing];
        Ok(Change::default().edit(PROJECT_FILE, edits.into_iter().collect()))
    });
}
