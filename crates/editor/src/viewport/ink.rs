//! What is drawn over the picture. Its colours are the same in both looks, since the game's art is.

use std::sync::Arc;

use egui::epaint::{TessellationOptions, Tessellator};
use egui::{Align2, Color32, FontId, Mesh, Pos2, Rect, Role, Sense, WidgetInfo, vec2};
use glam::Vec2;

use super::{Surface, View};

pub const SELECTED: Color32 = Color32::from_rgb(0xff, 0xa9, 0x4d);
pub const HOVERED: Color32 = Color32::from_rgb(0x6e, 0xa8, 0xff);
/// For x and for y.
pub const AXES: [Color32; 2] = [Color32::from_rgb(0xf5, 0x5c, 0x68), Color32::from_rgb(0x86, 0xd6, 0x4a)];
/// Behind and round bright things, so that they show on any art.
pub const SHADE: Color32 = Color32::from_rgba_premultiplied(14, 15, 20, 205);

/// A straight line in the world.
pub type Line = [Vec2; 2];

/// The lines through some points, and back to the first if `is_closed`.
pub fn path(points: &[Vec2], is_closed: bool) -> impl Iterator<Item = Line> {
    let count = if is_closed && points.len() > 2 { points.len() } else { points.len().saturating_sub(1) };
    (0..count).map(|index| [points[index], points[(index + 1) % points.len()]])
}

/// Lines as one mesh, which can be kept for as long as the view is still.
pub fn mesh_of(surface: &Surface, width: f32, lines: impl Iterator<Item = (Line, Color32)>) -> Arc<Mesh> {
    let density = surface.painter.pixels_per_point();
    let mut pen = Tessellator::new(density, TessellationOptions::default(), [1, 1], Vec::new());
    let mut mesh = Mesh::default();
    for (line, color) in lines {
        let [from, to] = line.map(|end| surface.to_screen(end));
        let is_in_sight = Rect::from_two_pos(from, to).intersects(surface.response.rect);
        if from.is_finite() && to.is_finite() && from != to && is_in_sight {
            pen.tessellate_line_segment([from, to], (width, color), &mut mesh);
        }
    }
    mesh.into()
}

/// A short text on a dark plate, kept inside the viewport.
pub fn badge(view: View<'_>, place: Pos2, align: Align2, text: &str) {
    let (painter, room, padding) = (&view.surface.painter, view.surface.response.rect, vec2(6.0, 2.0));
    let color = Color32::from_gray(230);
    let galley = painter.layout(text.into(), FontId::proportional(12.0), color, room.width() - 24.0);
    let size = galley.size() + 2.0 * padding;
    let plate =
        Rect::from_min_size(align.anchor_size(place, size).min.min(room.max - size).max(room.min), size);
    painter.rect_filled(plate, 4.0, SHADE);
    painter.galley(plate.min + padding, galley, color);
    name(view, plate, Role::Label, text);
}

/// Gives a name to something that is only painted, for screen readers and tests.
pub fn name(view: View<'_>, area: Rect, role: Role, name: &str) {
    let response = view.ui.interact(area, view.surface.response.id.with(name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, name));
}
