//! One line of the list.

use egui::{
    Align2, Color32, DragAndDrop, FontId, Id, Rect, Response, RichText, Role, Sense, Stroke, TextStyle,
    TextWrapMode, Ui, WidgetInfo, WidgetText, pos2, vec2,
};

use super::dropping::DraggedNodes;
use super::{INDENT, Lines, Panel};
use crate::look::{self, Icon, Palette};
use crate::model::{Home, NodeKey, Row, Setting, Workspace, stem_of};
use crate::tree::{commands, plans};
use crate::{Requests, browser};

const ICON_WIDTH: f32 = 20.0;
/// From the start of a row's arrow to the start of its name.
pub const NAME_OFFSET: f32 = INDENT + ICON_WIDTH + 2.0;
/// The scroll bar floats over this much of the right edge.
const EDGE: f32 = 8.0;

impl Panel {
    pub(super) fn show_row(
        &mut self,
        ui: &mut Ui,
        lines: Lines,
        line: usize,
        workspace: &Workspace,
        out: &mut Requests,
    ) {
        let Some(row) = self.listing.row(workspace, line) else { return };
        let (rect, palette, is_selected) =
            (lines.rect(line), Palette::of(ui), self.selected.contains(&row.key));
        let (name, icon, tint) = look_of(ui, workspace, row);
        let response = ui.interact(rect, Id::unique(("node", row.key)), Sense::CLICK | Sense::DRAG);
        let noun = if row.key == NodeKey::TOP {
            workspace.document().map_or("", |it| it.root().name())
        } else {
            "node"
        };
        response.widget_info(|| {
            WidgetInfo::selected(Role::TreeItem, true, is_selected, format!("{name} {noun}"))
        });

        let is_hovered = response.contains_pointer() && ui.ctx().dragged_id().is_none();
        if is_selected || is_hovered {
            let fill = if is_selected { palette.selected } else { palette.raised };
            ui.painter().rect_filled(rect.shrink2(vec2(3.0, 0.0)), 4.0, fill);
        }
        for depth in 1..row.depth {
            let x = lines.left_at(depth) + INDENT / 2.0;
            if x < lines.left_at(row.depth) {
                ui.painter().vline(x, rect.y_range(), Stroke::new(1.0, palette.line));
            }
        }
        let left = lines.left_at(row.depth);
        if row.descendants > 0 && row.key != NodeKey::TOP {
            let is_open = self.listing.is_open(workspace, line);
            let (icon, verb) =
                if is_open { (Icon::ChevronDown, "Fold") } else { (Icon::ChevronRight, "Unfold") };
            let place = rect.with_min_x(left - 2.0).with_max_x(left + INDENT + 2.0);
            if small_button(ui, place, row, icon, palette.weak_text, &format!("{verb} {name}")).clicked() {
                self.listing.fold(workspace, row.key, is_open);
                ui.ctx().request_repaint();
            }
        }

        let is_dim = !matches!(row.home, Home::Own(_));
        let fade = if is_dim || !workspace.world().tree.is_shown(row.node) { 0.55 } else { 1.0 };
        let right =
            if row.key == NodeKey::TOP { rect.right() } else { show_marks(ui, rect, row, workspace, out) };
        paint_icon(
            ui,
            pos2(left + INDENT + ICON_WIDTH / 2.0, rect.center().y),
            icon,
            tint.gamma_multiply(fade),
        );
        let text = if row.key == NodeKey::TOP { look::bold(name) } else { RichText::new(name) };
        let text = WidgetText::from(if is_dim { text.italics() } else { text });
        let galley =
            text.into_galley(ui, Some(TextWrapMode::Truncate), right - left - NAME_OFFSET, TextStyle::Body);
        let color = if fade < 1.0 && !is_selected { palette.weak_text } else { palette.text };
        let corner = pos2(left + NAME_OFFSET, rect.center().y - galley.size().y / 2.0);
        ui.painter().galley_with_override_text_color(corner, galley, color);

        self.answer(ui, &response, line, workspace, out);
        response.on_hover_ui(|ui| _ = ui.label(hint_for(workspace, row)));
    }

    fn answer(
        &mut self,
        ui: &Ui,
        response: &Response,
        line: usize,
        workspace: &Workspace,
        out: &mut Requests,
    ) {
        let Some(node) = self.listing.row(workspace, line).map(|row| row.key) else { return };
        let (modifiers, is_selected) = (ui.input(|input| input.modifiers), self.selected.contains(&node));
        if response.double_clicked() && is_selected && modifiers.is_none() {
            let is_from_component = plans::component_holding(workspace, node).is_some();
            out.run(if is_from_component { &commands::OPEN_COMPONENT } else { &commands::RENAME });
        } else if response.clicked() || response.secondary_clicked() && !is_selected {
            self.pick(line, modifiers, workspace, out);
        } else if response.drag_started_by(egui::PointerButton::Primary) && node != NodeKey::TOP {
            let nodes = if is_selected { self.selection.clone() } else { vec![node] };
            DragAndDrop::set_payload(ui.ctx(), DraggedNodes(nodes));
        }
        response.context_menu(|ui| commands::show_menu(ui, workspace, out));
    }
}

/// A row's name, its icon and that icon's colour.
fn look_of<'w>(ui: &Ui, workspace: &'w Workspace, row: &Row) -> (&'w str, Icon, Color32) {
    if let Some(path) = workspace.path().filter(|_| row.key == NodeKey::TOP) {
        return (stem_of(path), look::icon_of_file(path), Palette::of(ui).text);
    }
    let kind = workspace.world().kind_of(row.node);
    (
        plans::name_of(workspace, row.key),
        look::icon_of_kind(kind),
        look::tint_of_category(ui, kind.category()),
    )
}

fn hint_for(workspace: &Workspace, row: &Row) -> String {
    let (name, kind) = (plans::name_of(workspace, row.key), workspace.world().kind_name(row.node));
    match (plans::component_holding(workspace, row.key), row.home) {
        _ if row.key == NodeKey::TOP => workspace.path().map(ToString::to_string).unwrap_or_default(),
        (_, Home::Generated) => format!("{name}: {kind}\nA level or a map made it, so it is changed there."),
        (Some(path), Home::Inside(_)) => {
            format!("{name}: {kind}\nPart of {path}. Changes here are overrides.")
        }
        (Some(path), _) => format!("{name}: {kind}\nAn instance of {path}"),
        (None, _) => format!("{name}: {kind}"),
    }
}

/// Shows the eye and the marks from the right, and gives where they end.
fn show_marks(ui: &Ui, rect: Rect, row: &Row, workspace: &Workspace, out: &mut Requests) -> f32 {
    let (world, palette, name) = (workspace.world(), Palette::of(ui), plans::name_of(workspace, row.key));
    let mut right = rect.right() - EDGE;
    let mut mark = |icon, color, label: String| {
        right -= ICON_WIDTH;
        let place = rect.with_min_x(right).with_max_x(right + ICON_WIDTH);
        small_button(ui, place, row, icon, color, &label).on_hover_text(label).clicked()
    };
    if row.home != Home::Generated {
        let is_visible = world.tree.common(row.node).visible;
        let (icon, verb, color) = match is_visible {
            true => (Icon::Eye, "Hide", palette.weak_text.gamma_multiply(0.7)),
            false => (Icon::EyeOff, "Show", palette.text),
        };
        if mark(icon, color, format!("{verb} {name}")) {
            out.set(verb, vec![Setting::new(row.key, "visible", !is_visible)]);
        }
    }
    if let Some(script) = world.tree.scripts(row.node).first().and_then(|&script| world.scripts.get(script))
        && mark(Icon::FileCode, palette.weak_text, format!("Open the script {} of {name}", script.name))
    {
        match plans::script_file(workspace, &script.name) {
            Some(path) => out.later(move |desk, _| browser::open_file(desk, &path, None)),
            None => out.tell(format!("The script {} has no file under scripts/.", script.name)),
        }
    }
    if let Some(path) = world.tree.component(row.node)
        && mark(Icon::Component, palette.accent, format!("Open the component of {name}"))
    {
        out.open(path.clone());
    }
    if is_overridden(workspace, row) && mark(Icon::Diamond, palette.mark, format!("{name} has overrides")) {
        out.select([row.key]);
    }
    right
}

/// An instance counts as overridden for all that is inside it, which may be folded away.
fn is_overridden(workspace: &Workspace, row: &Row) -> bool {
    match workspace.element(row.key) {
        Some(element) => {
            workspace.world().tree.component(row.node).is_some()
                && element.children_named("override").next().is_some()
        }
        None => !workspace.overrides(row.key).is_empty(),
    }
}

fn small_button(ui: &Ui, place: Rect, row: &Row, icon: Icon, color: Color32, label: &str) -> Response {
    let response = ui.interact(place, Id::unique(("node button", row.key, icon.unicode())), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    paint_icon(
        ui,
        place.center(),
        icon,
        if response.hovered() { Palette::of(ui).strong_text } else { color },
    );
    response
}

fn paint_icon(ui: &Ui, center: egui::Pos2, icon: Icon, color: Color32) {
    ui.painter().text(center, Align2::CENTER_CENTER, icon.unicode(), FontId::proportional(13.0), color);
}
