//! The project's files.

mod creating;
mod deleting;
mod importing;
mod listing;
mod menu;
mod names;
mod opening;
mod preview;
mod renaming;
mod rows;
mod thumbnails;

use egui::{Align, Key, Layout, Modifiers, Panel, ScrollArea, Sense, Ui};
use playfield_schema::Text;

use crate::Requests;
use crate::commands::{Command, Group, Menu};
use crate::look::{self, Icon};
use crate::model::{Workspace, folder_of};
pub use creating::script_named;
use creating::{NewFile, Sort};
use listing::{Item, Listing};
use menu::{show_menu, show_new_menu};
pub use opening::open_file;
pub use thumbnails::Thumbnails;

pub const COMMANDS: &[Group] = &[(Menu::File, NEW)];

const NEW: &[&Command] = &[&NEW_SCENE, &NEW_COMPONENT, &NEW_SCRIPT, &NEW_FOLDER];

static NEW_SCENE: Command =
    Command::new("New Scene…", Icon::LayoutTemplate, |desk, _| NewFile::ask(desk, Sort::Scene))
        .keys(Modifiers::COMMAND, Key::N);

static NEW_COMPONENT: Command =
    Command::new("New Component…", Icon::Component, |desk, _| NewFile::ask(desk, Sort::Component))
        .keys(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::N);

static NEW_SCRIPT: Command =
    Command::new("New Script…", Icon::FileCode, |desk, _| NewFile::ask(desk, Sort::Script));

static NEW_FOLDER: Command =
    Command::new("New Folder…", Icon::FolderPlus, |desk, _| NewFile::ask(desk, Sort::Folder));

/// What a drag from the Files panel carries.
pub struct DraggedFile {
    pub path: Text,
}

#[derive(Default)]
pub struct Browser {
    listing: Listing,
    chosen: Option<Item>,
    /// The chosen item is yet to be scrolled to.
    is_seeking: bool,
    /// The last click was in the panel, so Delete and F2 mean its file and not the selected nodes.
    has_keys: bool,
    preview: preview::Preview,
    thumbnails: Thumbnails,
}

impl Browser {
    pub fn follow(&mut self, context: &egui::Context, out: &mut Requests) {
        let dropped = context
            .input(|input| Vec::from_iter(input.raw.dropped_files.iter().map(|it| it.path().to_owned())));
        if !dropped.is_empty() {
            let folder = self.chosen.as_ref().filter(|item| item.is_folder).map(|item| item.path.clone());
            out.later(move |desk, _| importing::import(desk, &dropped, folder.as_deref()));
        }
    }

    /// Chooses a file or folder, and brings it into view.
    fn reveal(&mut self, path: &str, is_folder: bool) {
        self.listing.unfold_to(path);
        (self.chosen, self.is_seeking) = (Some(Item::new(path, is_folder)), true);
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        if ui.input(|input| input.pointer.any_pressed()) {
            self.has_keys = ui.rect_contains_pointer(ui.max_rect());
        }
        look::toolbar(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let new = look::icon_button(ui, Icon::Plus, "New File");
                egui::Popup::menu(&new).show(|ui| show_new_menu(ui, workspace, out));
                look::search_field(ui, &mut self.listing.search, "Search files");
            });
        });
        self.listing.follow(workspace);
        self.chosen.take_if(|chosen| self.listing.index_of(&chosen.path).is_none());
        if let Some(item) =
            self.chosen.as_ref().filter(|item| !item.is_folder && ui.available_height() > 200.0)
        {
            let strip = Panel::bottom("preview").exact_size(preview::HEIGHT).resizable(false);
            strip.show(ui, |ui| self.preview.show(ui, &item.path, &mut self.thumbnails, workspace));
        }
        self.take_keys(ui, out);
        let background =
            ui.interact(ui.available_rect_before_wrap(), egui::Id::unique("files"), Sense::click());
        background.context_menu(|ui| show_new_menu(ui, workspace, out));
        if background.clicked() {
            self.chosen = None;
        }
        self.show_items(ui, workspace, out);
        rows::take_drop(&background, "", out);
        rows::show_ghost(ui, &mut self.thumbnails, workspace);
    }

    fn take_keys(&self, ui: &Ui, out: &mut Requests) {
        let has_keys =
            self.has_keys && !ui.ctx().text_edit_focused() && ui.memory(|it| it.top_modal_layer().is_none());
        let Some(item) = self.chosen.clone().filter(|_| has_keys) else { return };
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if pressed(Key::F2) {
            out.ask(renaming::Rename::of(&item));
        } else if pressed(Key::Delete) {
            out.later(|desk, _| deleting::ask(desk, item));
        }
    }

    fn show_items(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        if self.listing.items().is_empty() {
            return look::empty_panel(ui, Icon::SearchX, "No file has that name.");
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = ScrollArea::vertical().auto_shrink(false);
        let sought = self.chosen.as_ref().filter(|_| std::mem::take(&mut self.is_seeking));
        if let Some(index) = sought.and_then(|chosen| self.listing.index_of(&chosen.path)) {
            area = area
                .vertical_scroll_offset((index as f32 * rows::HEIGHT - ui.available_height() / 2.0).max(0.0));
        }
        area.show_rows(ui, rows::HEIGHT, self.listing.items().len(), |ui, shown| {
            for index in shown {
                let item = self.listing.items()[index].clone();
                self.show_item(ui, item, workspace, out);
            }
        });
    }

    fn show_item(&mut self, ui: &mut Ui, item: Item, workspace: &Workspace, out: &mut Requests) {
        let is_chosen = self.chosen.as_ref().is_some_and(|chosen| chosen.path == item.path);
        let row = rows::show(ui, &item, is_chosen, &self.listing, &mut self.thumbnails, workspace);
        row.dnd_set_drag_payload(DraggedFile { path: item.path.clone() });
        rows::take_drop(&row, if item.is_folder { &item.path } else { folder_of(&item.path) }, out);
        row.context_menu(|ui| show_menu(ui, &item, workspace, out));
        if row.clicked() && item.is_folder {
            self.listing.toggle(&item.path);
        } else if row.double_clicked() {
            let path = item.path.clone();
            out.later(move |desk, _| open_file(desk, &path, None));
        }
        if row.clicked() || row.secondary_clicked() {
            self.chosen = Some(item);
            ui.ctx().request_repaint();
        }
    }
}
