//! The properties of what is selected, from their declarations.
//!
//! `pages` makes a `form` from the files, `show` draws that with `fields`, and `plan` works out the edits.

mod catalog;
mod dialogs;
mod fields;
mod form;
mod pages;
mod plan;
mod show;
mod wording;

use egui::{Id, ScrollArea, Ui};
use playfield_schema::Text;

use crate::Requests;
use crate::commands::{Command, Group, Menu};
use crate::look::{self, Icon};
use crate::model::{NodeKey, Workspace};
use crate::timeline::Timeline;
use catalog::Catalog;
pub use fields::{Entry, Field, Hints, Offer, pick};
use form::Page;
use show::View;
pub use wording::label_of;

pub const COMMANDS: &[Group] = &[(Menu::Node, &[&NEW_SCRIPT])];

static NEW_SCRIPT: Command = Command::new("Attach New Script…", Icon::FilePlusCorner, |desk, _| {
    if let [node] = *desk.workspace.selection() {
        desk.ask(dialogs::NewScript::for_node(&desk.workspace, node));
    }
})
.when(|workspace| matches!(workspace.selection(), [node] if *node != NodeKey::TOP));

#[derive(Default)]
pub struct Inspector {
    filter: String,
    catalog: Option<Catalog>,
    selection: Option<Selection>,
    file: Option<File>,
}

/// The page of some nodes, and what it was made from.
struct Selection {
    page: Page,
    id: Id,
    nodes: Vec<NodeKey>,
    revision: u64,
    stage_revision: u64,
}

/// The pages of a file that holds no nodes.
struct File {
    pages: Vec<Page>,
    path: Option<Text>,
    current: usize,
    revision: u64,
}

impl Inspector {
    pub fn show(&mut self, ui: &mut Ui, timeline: &Timeline, workspace: &Workspace, out: &mut Requests) {
        let is_scene = workspace.document().is_some_and(|document| document.root().name() == "scene");
        if !is_scene && workspace.selection().iter().all(|node| *node == NodeKey::TOP) {
            let hint = if workspace.has_nodes() { "Select a node" } else { "Open a scene or a component" };
            return look::empty_panel(ui, Icon::SlidersHorizontal, &format!("{hint} to see its properties."));
        }
        let (revision, stage_revision) = (workspace.revision(), workspace.stage().revision());
        let kept =
            self.selection.take().filter(|it| it.revision == revision && it.nodes == workspace.selection());
        let selection = self.selection.insert(kept.unwrap_or_else(|| Selection {
            page: pages::of_selection(workspace, Catalog::keep_up(&mut self.catalog, workspace)),
            id: Id::unique(("inspector", workspace.path(), workspace.selection())),
            nodes: workspace.selection().to_vec(),
            revision,
            stage_revision,
        }));
        if std::mem::replace(&mut selection.stage_revision, stage_revision) != stage_revision {
            pages::follow_stage(&mut selection.page, workspace);
        }

        let mut edits = Requests::default();
        show::header(ui, &selection.page, &mut edits);
        look::toolbar(ui, |ui| look::search_field(ui, &mut self.filter, "Filter properties"));
        let mut view = View { workspace, timeline: Some(timeline), filter: &self.filter, out: &mut edits };
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| view.page(ui, selection.id, &selection.page));
        // Text that is taken on leaving a field belongs to the tab that it was typed in.
        out.put_first(edits);
    }

    /// Shows the current tab when it is XML that holds no nodes, such as the project's settings.
    pub fn show_file(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        let (path, revision) = (workspace.path().cloned(), workspace.revision());
        let kept = self.file.take().filter(|file| file.path == path);
        let current = kept.as_ref().map_or(0, |file| file.current);
        let file = self.file.insert(kept.filter(|file| file.revision == revision).unwrap_or_else(|| {
            let pages = pages::of_file(workspace, Catalog::keep_up(&mut self.catalog, workspace));
            File { pages, path, current, revision }
        }));
        let mut edits = Requests::default();
        View { workspace, timeline: None, filter: "", out: &mut edits }.book(
            ui,
            &file.pages,
            &mut file.current,
        );
        out.put_first(edits);
    }
}
