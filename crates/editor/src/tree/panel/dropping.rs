//! Nodes and files that are dragged over the list.

use egui::{
    CursorIcon, DragAndDrop, Id, LayerId, Order, Pos2, Rect, Stroke, StrokeKind, TextStyle, Ui, pos2, vec2,
};

use super::{INDENT, Lines, Panel, ROW_HEIGHT};
use crate::Requests;
use crate::browser::DraggedFile;
use crate::look::Palette;
use crate::model::{NodeKey, Workspace};
use crate::tree::choices::add_file_in_view;
use crate::tree::plans::{self, Place};

/// The part of a row, at its top and at its bottom, that stands for the gap there.
const GAP_ZONE: f32 = 0.27;
/// Points in a second, for each point that the pointer is into the list's first or last row.
const SCROLL_RATE: f32 = 30.0;

/// What a drag from the tree carries.
pub struct DraggedNodes(pub Vec<NodeKey>);

enum Marker {
    /// Round a line.
    Ring(usize),
    /// Above a line, and as far in as a node of some depth.
    Gap { line: usize, depth: usize },
}

impl Panel {
    pub(super) fn take_drops(
        &self,
        ui: &Ui,
        area: Rect,
        lines: Lines,
        workspace: &Workspace,
        out: &mut Requests,
    ) {
        let (nodes, file) =
            (DragAndDrop::payload::<DraggedNodes>(ui.ctx()), DragAndDrop::payload::<DraggedFile>(ui.ctx()));
        let Some(pointer) = ui.ctx().pointer_interact_pos().filter(|_| nodes.is_some() || file.is_some())
        else {
            return;
        };
        nodes.iter().for_each(|nodes| paint_load(ui, pointer, &nodes.0, workspace));
        if !ui.rect_contains_pointer(area) {
            return;
        }
        scroll_near_edges(ui, area, lines, pointer);
        let (place, marker) = self.target(lines, pointer, nodes.is_some(), workspace);
        if !plans::can_move(workspace, nodes.as_ref().map_or(&[], |nodes| &nodes.0), place.parent) {
            return ui.ctx().set_cursor_icon(CursorIcon::NoDrop);
        }
        paint_marker(ui, lines, &marker);
        if !ui.input(|input| input.pointer.primary_released()) {
            return;
        }
        if let Some(nodes) = nodes {
            out.change("Move", move |workspace| plans::move_to(workspace, &nodes.0, place));
        } else if let Some(file) = file {
            out.later(move |desk, _| add_file_in_view(desk, place.parent, &file.path));
        }
    }

    /// Where a drop would go. Without `has_gaps`, that is always inside a node.
    fn target(&self, lines: Lines, pointer: Pos2, has_gaps: bool, workspace: &Workspace) -> (Place, Marker) {
        let (outline, height) = (workspace.outline(), lines.at(pointer.y));
        let (line, part) = (height as usize, if has_gaps { height.fract() } else { 0.5 });
        let Some(row) = self.listing.row(workspace, line) else {
            return (Place::inside(NodeKey::TOP), Marker::Gap { line: self.listing.lines().len(), depth: 1 });
        };
        if part < GAP_ZONE && row.key != NodeKey::TOP {
            return (Place::before(outline, row.key), Marker::Gap { line, depth: row.depth });
        }
        if part <= 1.0 - GAP_ZONE {
            return (Place::inside(row.key), Marker::Ring(line));
        }
        let next = self.listing.row(workspace, line + 1);
        if let Some(first) = next.filter(|next| next.depth > row.depth) {
            return (Place::before(outline, first.key), Marker::Gap { line: line + 1, depth: first.depth });
        }
        // Where several branches end, the pointer picks among them by how far in it is.
        let ending =
            outline.lineage(row.key).take_while(|above| above.depth >= next.map_or(1, |next| next.depth));
        let beyond_pointer = |depth| lines.left_at(depth + 1) + INDENT > pointer.x;
        let last = ending
            .take_while(|above| above.key == row.key || beyond_pointer(above.depth))
            .last()
            .unwrap_or(row);
        (Place::after(outline, last.key), Marker::Gap { line: line + 1, depth: last.depth })
    }
}

fn paint_marker(ui: &Ui, lines: Lines, marker: &Marker) {
    let (painter, stroke) = (ui.painter(), Stroke::new(2.0, Palette::of(ui).accent));
    match *marker {
        Marker::Ring(line) => {
            let fill = stroke.color.gamma_multiply(0.15);
            painter.rect(lines.rect(line).shrink2(vec2(3.0, 0.0)), 4.0, fill, stroke, StrokeKind::Inside);
        }
        Marker::Gap { line, depth } => {
            let start = pos2(lines.left_at(depth) + INDENT, lines.rect(line).top());
            painter.hline(start.x..=lines.0.right() - 6.0, start.y, stroke);
            painter.circle_filled(start, 3.5, stroke.color);
        }
    }
}

/// Says beside the pointer what is being dragged.
fn paint_load(ui: &Ui, pointer: Pos2, nodes: &[NodeKey], workspace: &Workspace) {
    let text = if let [node] = nodes {
        plans::name_of(workspace, *node).into()
    } else {
        format!("{} nodes", nodes.len())
    };
    let (palette, layer) = (Palette::of(ui), LayerId::new(Order::Tooltip, Id::unique("dragged nodes")));
    let painter = ui.ctx().layer_painter(layer);
    let galley = painter.layout_no_wrap(text, TextStyle::Body.resolve(ui.style()), palette.text);
    let rect = Rect::from_min_size(pointer + vec2(22.0, 14.0), galley.size());
    painter.rect_filled(rect.expand2(vec2(7.0, 3.0)), 4.0, palette.hovered);
    painter.galley(rect.min, galley, palette.text);
}

fn scroll_near_edges(ui: &Ui, area: Rect, lines: Lines, pointer: Pos2) {
    let calm = area.shrink2(vec2(0.0, ROW_HEIGHT));
    let excess = pointer.y - pointer.y.max(calm.top()).min(calm.bottom());
    if excess < 0.0 && lines.0.top() < area.top() || excess > 0.0 && lines.0.bottom() > area.bottom() + 1.0 {
        let distance = excess * SCROLL_RATE * ui.input(|input| input.stable_dt).min(0.1);
        ui.scroll_with_delta_animation(vec2(0.0, -distance), egui::style::ScrollAnimation::none());
        ui.ctx().request_repaint();
    }
}
