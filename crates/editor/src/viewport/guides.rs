//! What tells users where they are: the origin, the game's frame and the pointer's place.

use egui::{Align2, Color32, Shape, vec2};
use glam::Vec2;
use playfield_render::Rect;
use playfield_world::World;

use super::snap::text_of_point;
use super::surface::corners;
use super::{View, ink};
use crate::model::Workspace;

const FRAME: Color32 = Color32::from_rgb(0x9a, 0x8c, 0xff);

/// The corners of what the game shows at its start, in the world.
pub fn game_frame(world: &World) -> [Vec2; 4] {
    let (game, to_world) = (world.assets.project.size().as_vec2(), world.scene().view().inverse());
    corners(Rect::new(Vec2::ZERO, game)).map(|corner| to_world.transform_point2(corner))
}

pub fn is_scene(workspace: &Workspace) -> bool {
    workspace.document().is_some_and(|document| document.root().name() == "scene")
}

pub fn draw_axes_and_frame(View { surface, workspace, .. }: View<'_>) {
    let (origin, area) = (surface.to_screen(Vec2::ZERO), surface.response.rect);
    let [across, down] = ink::AXES.map(|color| (1.0, color.gamma_multiply(0.5)));
    surface.painter.hline(area.x_range(), origin.y, across);
    surface.painter.vline(origin.x, area.y_range(), down);
    if is_scene(workspace) {
        let frame = game_frame(workspace.world());
        let lines = ink::path(&frame, true).map(|line| (line, FRAME));
        surface.painter.add(Shape::mesh(ink::mesh_of(surface, 1.0, lines)));
    }
}

pub fn show_hint(view: View<'_>) {
    if view.workspace.has_nodes() && view.workspace.outline().rows().len() == 1 {
        let hint = "Drag an image or a component here from Files, or right-click to add a node.";
        ink::badge(view, view.surface.response.rect.center(), Align2::CENTER_CENTER, hint);
    }
}

pub fn show_pointer(view: View<'_>) {
    if let Some(point) = view.surface.pointer() {
        let corner = view.surface.response.rect.right_bottom() - vec2(6.0, 6.0);
        ink::badge(view, corner, Align2::RIGHT_BOTTOM, &text_of_point(point.floor(), ", "));
    }
}
