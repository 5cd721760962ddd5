//! The list of nodes, and what the pointer and the keys do in it.

mod dropping;
mod listing;
mod renaming;
mod row;
mod selecting;

use egui::{Align, Id, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use rustc_hash::FxHashSet;

use super::commands::{self, ADD_INSTANCE, ADD_NODE};
use crate::Requests;
use crate::look::{self, Icon};
use crate::model::{NodeKey, Workspace};
use listing::Listing;
use renaming::Renaming;

const ROW_HEIGHT: f32 = 22.0;
/// How much further in each level starts.
const INDENT: f32 = 14.0;

#[derive(Default)]
pub struct Panel {
    filter: String,
    listing: Listing,
    /// The selection as it was last seen, and the same for quick looking up.
    selection: Vec<NodeKey>,
    selected: FxHashSet<NodeKey>,
    /// Where the node that was selected last is in the outline.
    focus_index: Option<usize>,
    /// Where a selection with Shift starts.
    anchor: Option<NodeKey>,
    /// To be scrolled into view.
    sought: Option<NodeKey>,
    renaming: Option<Renaming>,
}

/// Where the list's lines are in the window, also those out of sight.
#[derive(Clone, Copy)]
struct Lines(Rect);

impl Lines {
    fn rect(self, line: usize) -> Rect {
        Rect::from_min_size(
            self.0.min + vec2(0.0, line as f32 * ROW_HEIGHT),
            vec2(self.0.width(), ROW_HEIGHT),
        )
    }

    /// The line at a height, with how far down it that is.
    fn at(self, y: f32) -> f32 {
        ((y - self.0.top()) / ROW_HEIGHT).max(0.0)
    }

    /// Where the fold arrow of a node of some depth starts. The top has no arrow, and deep nodes keep some room.
    fn left_at(self, depth: usize) -> f32 {
        let indent = 4.0 + (depth as f32 - 1.0) * INDENT;
        self.0.left() + indent.min((self.0.width() - 130.0).max(2.0 * INDENT))
    }
}

impl Panel {
    /// Unfolds and scrolls to what has been selected, and keeps it in view as it is moved.
    pub fn follow(&mut self, workspace: &Workspace) {
        let selection = workspace.selection();
        let focus_index = selection.last().and_then(|&node| workspace.outline().index_of(node));
        let has_moved = std::mem::replace(&mut self.focus_index, focus_index) != focus_index;
        if self.selection == selection {
            self.sought = self.sought.or(selection.last().copied().filter(|_| has_moved));
            return;
        }
        if self.selection.len() == selection.len() {
            let gone = self
                .selection
                .iter()
                .zip(selection)
                .filter(|(old, _)| workspace.outline().get(**old).is_none());
            gone.for_each(|(&old, &new)| self.listing.hand_on(workspace, old, new));
        }
        if let Some(&node) = selection.iter().rfind(|node| !self.selected.contains(node)) {
            self.seek(workspace, node);
        }
        (self.selection, self.selected) = (selection.to_vec(), selection.iter().copied().collect());
    }

    fn seek(&mut self, workspace: &Workspace, node: NodeKey) {
        self.listing.unfold_down_to(workspace, node);
        self.sought = Some(node);
    }

    pub fn start_renaming(&mut self, workspace: &Workspace, node: NodeKey) {
        self.listing.update(workspace, &self.filter);
        if self.listing.line_of(workspace, node).is_none() {
            self.filter.clear();
        }
        self.seek(workspace, node);
        self.renaming = Some(Renaming::of(workspace, node));
    }

    pub fn fold_all(&mut self, workspace: &Workspace, is_folded: bool) {
        let branches = workspace.outline().rows().iter().filter(|row| row.descendants > 0);
        branches.for_each(|row| self.listing.fold(workspace, row.key, is_folded));
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        if !workspace.has_nodes() {
            return look::empty_panel(ui, Icon::ListTree, "Open a scene or a component to see its nodes.");
        }
        look::toolbar(ui, |ui| {
            ADD_NODE.tool_button(ui, false, workspace, out);
            ADD_INSTANCE.tool_button(ui, false, workspace, out);
            look::search_field(ui, &mut self.filter, "Filter nodes");
        });
        self.listing.update(workspace, &self.filter);
        let area = ui.available_rect_before_wrap();
        if ui.rect_contains_pointer(area) && !ui.ctx().text_edit_focused() && !ui.ctx().any_popup_open() {
            self.take_arrows(ui, workspace, out);
        }
        let scroll = ScrollArea::vertical().id_salt(("nodes", workspace.path())).auto_shrink(false);
        scroll.show(ui, |ui| self.show_lines(ui, area, workspace, out));
    }

    fn show_lines(&mut self, ui: &mut Ui, area: Rect, workspace: &Workspace, out: &mut Requests) {
        let count = self.listing.lines().len();
        // A spare line at the end is there to click and to drop on.
        let height = if count > 1 { (count + 1) as f32 * ROW_HEIGHT } else { ROW_HEIGHT };
        let lines = Lines(ui.allocate_space(vec2(ui.available_width(), height)).1);
        let background = ui.interact(area, Id::unique("tree background"), Sense::CLICK);
        background.widget_info(|| WidgetInfo::labeled(Role::Tree, true, "Nodes"));
        if background.clicked() || background.secondary_clicked() {
            out.select([]);
        }
        background.context_menu(|ui| commands::show_menu(ui, workspace, out));

        if let Some(line) = self.sought.take().and_then(|node| self.listing.line_of(workspace, node)) {
            let is_near = area.expand(2.0 * ROW_HEIGHT).intersects(lines.rect(line));
            ui.scroll_to_rect(lines.rect(line), Some(Align::Center).filter(|_| !is_near));
        }
        for line in lines.at(area.top()) as usize..count.min(lines.at(area.bottom()) as usize + 1) {
            self.show_row(ui, lines, line, workspace, out);
        }
        self.show_renaming(ui, lines, workspace, out);
        self.take_drops(ui, area, lines, workspace, out);
        if count == 1 {
            self.explain_emptiness(ui, workspace, out);
        }
    }

    fn explain_emptiness(&self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        if let Some(failure) = workspace.stage().failure() {
            look::empty_panel(ui, Icon::TriangleAlert, &crate::model::sentence_of(failure));
        } else if workspace.outline().rows().len() > 1 {
            look::empty_panel(ui, Icon::SearchX, "No node has that name or kind.");
        } else {
            look::empty_panel(ui, Icon::ListTree, "Add a node, or drag in a picture from Files.");
            ui.add_space(6.0);
            if ui.vertical_centered(|ui| look::button(ui, Icon::Plus, "Add the First Node")).inner.clicked() {
                out.run(&ADD_NODE);
            }
        }
    }
}
