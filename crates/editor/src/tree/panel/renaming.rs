use egui::text::CCursorRange;
use egui::{Id, Key, Margin, TextEdit, Ui, vec2};
use playfield_schema::Text;

use super::row::NAME_OFFSET;
use super::{Lines, Panel};
use crate::Requests;
use crate::model::{NodeKey, Workspace};
use crate::tree::plans;

/// A name that is being typed, over its row.
pub struct Renaming {
    file: Option<Text>,
    node: NodeKey,
    typed: String,
    has_begun: bool,
}

impl Renaming {
    pub fn of(workspace: &Workspace, node: NodeKey) -> Self {
        Self {
            file: workspace.path().cloned(),
            node,
            typed: plans::name_of(workspace, node).into(),
            has_begun: false,
        }
    }
}

impl Panel {
    /// The name is taken when the field is left, but for by Escape.
    pub(super) fn show_renaming(
        &mut self,
        ui: &mut Ui,
        lines: Lines,
        workspace: &Workspace,
        out: &mut Requests,
    ) {
        let Some(mut renaming) = self.renaming.take().filter(|it| it.file.as_ref() == workspace.path())
        else {
            return;
        };
        let Some(line) = self.listing.line_of(workspace, renaming.node) else { return };
        let (id, depth) =
            (Id::unique("node name"), self.listing.row(workspace, line).map_or(0, |row| row.depth));
        if !std::mem::replace(&mut renaming.has_begun, true) {
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::select_all_str(&renaming.typed)));
            state.clear_undoer();
            TextEdit::store_state(ui.ctx(), id, state);
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let rect =
            lines.rect(line).shrink2(vec2(4.0, 0.0)).with_min_x(lines.left_at(depth) + NAME_OFFSET - 4.0);
        let field = TextEdit::singleline(&mut renaming.typed).id(id).margin(Margin::symmetric(4, 1));
        ui.place(rect, field.desired_width(rect.width())).accessible_name("Node name");
        if ui.memory(|memory| memory.has_focus(id)) {
            self.renaming = Some(renaming);
        } else if !ui.input(|input| input.key_pressed(Key::Escape)) {
            out.change("Rename", move |workspace| plans::rename(workspace, renaming.node, &renaming.typed));
        }
    }
}
