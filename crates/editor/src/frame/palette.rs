//! Finding any command, panel or file by typing some of its name.

use egui::{Button, Key, Modifiers, RichText, ScrollArea, Ui, vec2};

use super::Pane;
use crate::commands::{self, Command};
use crate::look::{self, Icon};
use crate::model::{Workspace, folder_of, name_of};
use crate::requests::Dialog;
use crate::{Requests, browser};

const MAX_MATCHES: usize = 60;
const ROW_HEIGHT: f32 = 26.0;

#[derive(Default)]
pub(super) struct Palette {
    typed: String,
    chosen: usize,
}

struct Entry {
    name: String,
    icon: Icon,
    /// Its shortcut, or its folder.
    aside: String,
    action: Action,
}

enum Action {
    Run(&'static Command),
    Reveal(Pane),
    Open(String),
}

impl Palette {
    fn matches(&self, ui: &Ui, workspace: &Workspace) -> Vec<Entry> {
        let commands = commands::all().filter(|command| command.is_enabled(workspace)).map(|it| Entry {
            name: it.name.into(),
            icon: it.icon,
            aside: it.shortcut_text(ui),
            action: Action::Run(it),
        });
        let panes = Pane::ALL.map(|pane| Entry {
            name: format!("Show {}", pane.name()),
            icon: pane.icon(),
            aside: String::new(),
            action: Action::Reveal(pane),
        });
        let files =
            workspace.all_files().into_iter().filter(|path| look::matches_search(path, &self.typed)).map(
                |path| {
                    let (folder, name) = (folder_of(&path), name_of(&path));
                    Entry {
                        name: name.into(),
                        icon: look::icon_of_file(&path),
                        aside: folder.into(),
                        action: Action::Open(path),
                    }
                },
            );
        let actions = commands.chain(panes).filter(|entry| look::matches_search(&entry.name, &self.typed));
        let mut entries = Vec::from_iter(actions.chain(files));
        let typed = self.typed.trim().to_lowercase();
        entries.sort_by_cached_key(|entry| !entry.name.to_lowercase().starts_with(&typed));
        entries.truncate(MAX_MATCHES);
        entries
    }
}

impl Dialog for Palette {
    fn title(&self) -> String {
        String::new()
    }

    fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        ui.set_width(520.0);
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let field = look::search_field(ui, &mut self.typed, "Search commands and files");
        field.request_focus();
        let mut entries = self.matches(ui, workspace);
        let (count, from) = (entries.len().max(1), if field.changed() { 0 } else { self.chosen });
        self.chosen = (from + count + usize::from(down) - usize::from(up)) % count;

        let mut taken = Some(self.chosen).filter(|_| enter && !entries.is_empty());
        ui.add_space(4.0);
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(330.0).max_height(330.0).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for (index, entry) in entries.iter().enumerate() {
                    let row =
                        Button::selectable(index == self.chosen, look::labelled(entry.icon, &entry.name));
                    let row = row
                        .right_text(RichText::new(&entry.aside).weak())
                        .min_size(vec2(ui.available_width(), ROW_HEIGHT));
                    let row = ui.add(row.truncate()).accessible_name(entry.name.as_str());
                    if index == self.chosen && (up || down || field.changed()) {
                        row.scroll_to_me(None);
                    }
                    taken = taken.or(row.clicked().then_some(index));
                }
                if entries.is_empty() {
                    look::empty_panel(ui, Icon::SearchX, "No command or file has that name.");
                }
            },
        );
        let Some(index) = taken else { return };
        match entries.swap_remove(index).action {
            Action::Run(command) => out.run(command),
            Action::Reveal(pane) => out.reveal(pane),
            Action::Open(path) => out.later(move |desk, _| browser::open_file(desk, &path, None)),
        }
        ui.close();
    }
}
