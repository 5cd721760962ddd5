//! What the tools draw over the viewport: the cells, and what a press would do. Grids here are in the window.

use egui::{Color32, FontId, Pos2, Rect, Shape, Stroke, Ui, vec2};
use glam::{IVec2, Vec2};
use playfield_nodes::editing::Block;

use super::Painting;
use super::binary_world::WorldFile;
use super::commands::Tool;
use super::entities::Crowd;
use super::entity_palette::SPAWNER_COLOR;
use super::grid::{Grid, only};
use super::hand::{Drag, Work};
use super::target::Paintable;
use crate::look::Palette;
use crate::model::Workspace;
use crate::viewport::Surface;

/// Grey shows on light scenes and on dark ones.
const LINES: Color32 = Color32::from_rgba_premultiplied(28, 28, 28, 44);
const FAINT_LINES: Color32 = Color32::from_rgba_premultiplied(12, 12, 12, 19);
const GHOST_OPACITY: f32 = 0.7;
/// A spawner is named once its cell is this large.
const MIN_NAMED_SIDE: f32 = 24.0;

impl Painting {
    pub(super) fn draw_tile_tool(&self, ui: &Ui, surface: &Surface, grid: Grid, on: &dyn Paintable) {
        let palette = Palette::of(ui);
        let is_picking = self.tool == Some(Tool::Picker) || ui.input(|input| input.modifiers.alt);
        match (&self.drag, surface.response.hover_pos().map(|point| grid.cell_at(point))) {
            (Some(Drag { work: Work::Painting(stroke), end, .. }), _) => {
                let color = if stroke.erases { palette.error } else { palette.accent };
                let block = if stroke.tool == Tool::Rectangle { stroke.block() } else { only(*end) };
                frame(surface, grid, block, color, 0.08);
                if matches!(stroke.tool, Tool::Rectangle | Tool::Line) {
                    note(ui, surface, grid, only(*end), &size_text(stroke.block()));
                }
            }
            (Some(drag), _) => {
                let block = Block::between(drag.start, drag.end);
                frame(surface, grid, block, palette.mark, 0.15);
                note(ui, surface, grid, only(drag.end), &size_text(block));
            }
            (None, Some(cell)) if is_picking => frame(surface, grid, only(cell), palette.mark, 0.15),
            (None, Some(cell)) if self.tool == Some(Tool::Eraser) => {
                frame(surface, grid, only(cell), palette.error, 0.25)
            }
            (None, Some(cell)) => self.draw_ink(ui, surface, grid, on, cell),
            (None, None) => {}
        }
    }

    fn draw_ink(&self, ui: &Ui, surface: &Surface, grid: Grid, on: &dyn Paintable, cell: IVec2) {
        let stamp = self.palette.sample();
        let block = Block { min: cell, max: cell + stamp.size() };
        match on.takes(cell, stamp.tile(IVec2::ZERO)) {
            Ok(_) => {
                let tint = Color32::WHITE.gamma_multiply(GHOST_OPACITY);
                self.palette
                    .art
                    .iter()
                    .for_each(|art| art.draw_stamp(&surface.painter, grid, &stamp, block, tint));
                frame(surface, grid, block, Palette::of(ui).accent, 0.0);
            }
            Err(why) => refuse(ui, surface, grid, cell, why),
        }
    }

    pub(super) fn draw_entity_tool(
        &mut self,
        ui: &Ui,
        surface: &Surface,
        grid: Grid,
        crowd: &dyn Crowd,
        workspace: &Workspace,
    ) {
        let palette = Palette::of(ui);
        let (mut cells, mut removes) = (Vec::new(), false);
        if let Some(Drag { work: Work::Peopling { removes: is_removing, cells: reached, .. }, .. }) =
            &self.drag
        {
            (cells, removes) = (reached.clone(), *is_removing);
        } else if let Some(cell) = surface.response.hover_pos().map(|point| grid.cell_at(point)) {
            match crowd.refusal(workspace.stage(), cell) {
                Some(why) => refuse(ui, surface, grid, cell, &why),
                None => cells.push(cell),
            }
        }
        let mut ghostly = surface.painter.clone();
        ghostly.multiply_opacity(GHOST_OPACITY);
        for cell in cells {
            frame(surface, grid, only(cell), if removes { palette.error } else { palette.success }, 0.2);
            if let Some(choice) = self.entities.choice().filter(|_| !removes) {
                let rect = Rect::from_points(&grid.corners(only(cell)));
                self.entities.draw(ui, &ghostly, &choice.sort, rect, workspace);
                let origin = grid.point(cell.as_vec2() + choice.anchor.within_cell());
                surface.painter.circle_filled(origin.to_array().into(), 2.0, palette.success);
            }
        }
    }
}

/// Rules the cells, most clearly those that a map has now.
pub fn draw_cells(ui: &Ui, surface: &Surface, grid: Grid, on: Option<&dyn Paintable>) {
    if on.is_none_or(Paintable::grows) {
        let color = if on.is_some() { FAINT_LINES } else { LINES };
        grid.rule(surface, grid.cells_in(surface.response.rect), Stroke::new(1.0, color));
    }
    for block in on.into_iter().flat_map(Paintable::blocks) {
        grid.rule(surface, block, Stroke::new(1.0, LINES));
        let edge = Stroke::new(1.0, Palette::of(ui).accent.gamma_multiply(0.6));
        surface.painter.add(Shape::closed_line(grid.corners(block).into(), edge));
    }
}

/// Marks a world's spawners, which may have nothing else to show them.
pub fn draw_spawners(surface: &Surface, grid: Grid, file: &WorldFile) {
    let seen = grid.cells_in(surface.response.rect);
    for (&cell, name) in file.things.iter().filter(|(cell, _)| seen.contains(**cell)) {
        frame(surface, grid, only(cell), SPAWNER_COLOR, 0.15);
        if grid.side() >= MIN_NAMED_SIDE {
            let top: Pos2 = grid.point(cell.as_vec2() + Vec2::new(0.5, 0.0)).to_array().into();
            surface.painter.text(
                top,
                egui::Align2::CENTER_BOTTOM,
                name,
                FontId::proportional(11.0),
                SPAWNER_COLOR,
            );
        }
    }
}

fn size_text(block: Block) -> String {
    format!("{} x {}", block.size().x, block.size().y)
}

fn frame(surface: &Surface, grid: Grid, block: Block, color: Color32, fill: f32) {
    let corners = grid.corners(block).into();
    surface.painter.add(Shape::convex_polygon(corners, color.gamma_multiply(fill), Stroke::new(1.5, color)));
}

/// Crosses a cell out, and says why.
fn refuse(ui: &Ui, surface: &Surface, grid: Grid, cell: IVec2, why: &str) {
    let (color, [a, b, c, d]) = (Palette::of(ui).error, grid.corners(only(cell)));
    frame(surface, grid, only(cell), color, 0.15);
    surface.painter.extend([[a, c], [b, d]].map(|ends| Shape::line_segment(ends, Stroke::new(1.0, color))));
    note(ui, surface, grid, only(cell), why);
}

/// A few words beside a block.
fn note(ui: &Ui, surface: &Surface, grid: Grid, block: Block, words: &str) {
    let (palette, painter) = (Palette::of(ui), &surface.painter);
    let text = painter.layout_no_wrap(words.into(), FontId::proportional(12.0), palette.text);
    let (padding, beside) =
        (vec2(6.0, 2.0), Rect::from_points(&grid.corners(block)).right_bottom() + vec2(8.0, 6.0));
    let size = text.size() + padding * 2.0;
    let rect = Rect::from_min_size(beside.min(surface.response.rect.max - size), size);
    painter.rect_filled(rect, 4.0, palette.panel);
    painter.galley(rect.min + padding, text, palette.text);
    let widget = ui.interact(rect, surface.response.id.with("note"), egui::Sense::hover());
    widget.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, words));
}
