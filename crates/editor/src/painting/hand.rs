//! Following the pointer with a tool, from a press to its release.

use std::rc::Rc;

use egui::{Event, Modifiers, PointerButton, Popup, Pos2, Ui};
use glam::IVec2;
use playfield_nodes::editing::Block;

use super::Painting;
use super::commands::Tool;
use super::entities::Crowd;
use super::grid::{Grid, line};
use super::stamp::{Ink, Stamp};
use super::stroke::Stroke;
use super::target::Paintable;
use crate::Requests;
use crate::model::{Stage, Workspace};
use crate::viewport::Surface;

/// The longest side of a stamp that is picked from the map.
const MAX_PICKED_SIDE: i32 = 128;
/// How many cells from its start a drag can reach, however small they are.
const MAX_REACH: i32 = 1 << 14;

pub struct Drag {
    button: PointerButton,
    pub start: IVec2,
    pub end: IVec2,
    pub work: Work,
}

pub enum Work {
    Painting(Stroke),
    Picking(Rc<dyn Paintable>),
    /// With the cells that get an entity, or that lose theirs.
    Peopling {
        crowd: Rc<dyn Crowd>,
        removes: bool,
        cells: Vec<IVec2>,
    },
}

impl Drag {
    fn move_to(&mut self, cell: IVec2, stage: &Stage) {
        let reach = if matches!(self.work, Work::Picking(_)) { MAX_PICKED_SIDE - 1 } else { MAX_REACH };
        let cell = cell.clamp(self.start - reach, self.start + reach);
        let from = std::mem::replace(&mut self.end, cell);
        match &mut self.work {
            Work::Painting(stroke) => stroke.move_to(cell),
            Work::Picking(_) => {}
            Work::Peopling { crowd, removes, cells } => {
                for cell in line(from, cell) {
                    let fits = if *removes {
                        crowd.occupant(cell).is_some()
                    } else {
                        crowd.refusal(stage, cell).is_none()
                    };
                    if fits && !cells.contains(&cell) {
                        cells.push(cell);
                    }
                }
            }
        }
    }
}

impl Painting {
    /// `grid` is in the window. Every event is followed, since a frame may hold a whole curve or a whole click.
    pub(super) fn follow_pointer(
        &mut self,
        ui: &Ui,
        surface: &Surface,
        grid: Grid,
        workspace: &Workspace,
        out: &mut Requests,
    ) {
        let (response, stage) = (&surface.response, workspace.stage());
        let is_pressed =
            response.is_pointer_button_down_on() || response.clicked() || response.secondary_clicked();
        let is_pressed = is_pressed || response.drag_stopped();
        let may_begin = is_pressed && !Popup::is_any_open(ui.ctx());
        for event in ui.input(|input| input.events.clone()) {
            match (event, &mut self.drag) {
                (Event::PointerButton { pos, button, pressed: true, modifiers }, None) if may_begin => {
                    self.begin(grid, pos, button, modifiers, workspace);
                }
                (Event::PointerMoved(pos), Some(drag)) => drag.move_to(grid.cell_at(pos), stage),
                (Event::PointerButton { button, pressed: false, .. }, Some(drag))
                    if button == drag.button =>
                {
                    return self.finish(grid.cells_in(response.rect), out);
                }
                _ => {}
            }
        }
        match &mut self.drag {
            Some(drag) if !ui.input(|input| input.pointer.button_down(drag.button)) => {
                self.finish(grid.cells_in(response.rect), out);
            }
            Some(Drag { work: Work::Painting(stroke), .. }) => {
                let (on, tiles) = (stroke.on.clone(), stroke.take_unsketched());
                if !tiles.is_empty() {
                    out.later(move |desk, _| {
                        desk.workspace.stage_mut().preview(|world, _| on.sketch(world, &tiles))
                    });
                }
            }
            _ => {}
        }
    }

    fn begin(
        &mut self,
        grid: Grid,
        point: Pos2,
        button: PointerButton,
        modifiers: Modifiers,
        workspace: &Workspace,
    ) {
        let (start, removes) = (grid.cell_at(point), button == PointerButton::Secondary);
        let work = match (self.tool, self.target.paintable()) {
            _ if button != PointerButton::Primary && !removes => return,
            (Some(Tool::Entity), _) if removes || self.entities.choice().is_some() => {
                Work::Peopling { crowd: self.crowd(workspace), removes, cells: Vec::new() }
            }
            (None | Some(Tool::Entity), _) | (_, None) => return,
            (Some(tool), Some(on)) if !removes && (tool == Tool::Picker || modifiers.alt) => {
                Work::Picking(on)
            }
            (Some(tool), Some(on)) => {
                let tool = if tool == Tool::Picker { Tool::Eraser } else { tool };
                Work::Painting(Stroke::new(
                    on,
                    tool,
                    self.palette.ink.clone(),
                    removes || tool == Tool::Eraser,
                    start,
                ))
            }
        };
        self.drag.insert(Drag { button, start, end: start, work }).move_to(start, workspace.stage());
        self.is_tool_unused = false;
    }

    fn finish(&mut self, in_sight: Block, out: &mut Requests) {
        let Some(Drag { start, end, work, .. }) = self.drag.take() else { return };
        match work {
            Work::Painting(stroke) => write(stroke, in_sight, out),
            Work::Picking(on) => self.pick(&*on, Block::between(start, end)),
            Work::Peopling { cells, .. } if cells.is_empty() => {}
            Work::Peopling { crowd, removes: true, cells } => {
                out.change("Remove Entities", move |workspace| crowd.remove(workspace, &cells));
            }
            Work::Peopling { crowd, cells, .. } => {
                if let Some(choice) = self.entities.choice() {
                    out.change("Place Entities", move |workspace| crowd.place(workspace, &choice, &cells));
                }
            }
        }
    }

    /// With a terrain in hand, one cell of a terrain gives that terrain.
    fn pick(&mut self, on: &dyn Paintable, block: Block) {
        let stamp = Stamp::cut(block, |cell| on.tile(cell));
        let terrain = match (&self.palette.ink, on.tileset(), stamp.tiles()) {
            (Ink::Terrain(_), Some(tileset), &[tile]) => tileset.terrain_of(tile),
            _ => None,
        };
        if !stamp.is_blank() {
            self.palette.pick(terrain.map_or(Ink::Stamp(stamp), |name| Ink::Terrain(name.into())));
            self.take_tool_that_paints();
        }
    }

    /// Gives up the drag, and takes what it has shown off the stage.
    pub(super) fn cancel_drag(&mut self, out: &mut Requests) {
        if self.drag.take().is_some_and(|drag| matches!(drag.work, Work::Painting(_))) {
            out.later(|desk, _| desk.workspace.refresh());
        }
    }
}

fn write(mut stroke: Stroke, in_sight: Block, out: &mut Requests) {
    out.later(move |desk, _| {
        let (workspace, name, on) = (&mut desk.workspace, stroke.name(), stroke.on.clone());
        let unsketched = stroke.take_unsketched();
        match stroke.finish(in_sight) {
            Ok(tiles) if tiles.is_empty() => {
                workspace.stage_mut().preview(|world, _| on.sketch(world, &unsketched))
            }
            tiles => {
                if !workspace.change(name, |workspace| on.write(workspace, &tiles?)) {
                    workspace.refresh();
                }
            }
        }
    });
}
