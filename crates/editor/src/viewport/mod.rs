//! The current scene, drawn by the engine, and the tools that work on it.

mod commands;
mod drag;
mod drives;
mod drops;
mod eye;
mod forms;
mod gizmos;
mod grid;
mod guides;
mod handle_places;
mod handles;
mod ink;
mod kinds;
mod menu;
mod moment;
mod movers;
mod picking;
mod picture;
mod preview;
mod sight;
mod snap;
mod surface;
mod survey;
mod tool_handles;
mod tools;

use std::collections::BTreeMap;

use egui::{Sense, Ui};
use glam::{Affine2, Vec2};
use playfield_schema::Text;

use crate::Requests;
use crate::look::{self, Icon};
use crate::model::{Workspace, sentence_of};
use crate::painting::Painting;
pub use commands::COMMANDS;
use eye::{Eye, Steering, Window};
use grid::GridEditor;
pub use grid::grid_of;
pub use kinds::PLACELESS;
use menu::Menu;
use picture::Picture;
use preview::Preview;
use sight::Sight;
use snap::Snap;
pub use surface::Surface;
use surface::{pos, vec};
use tools::Tools;

#[derive(Default)]
pub struct Viewport {
    /// Where each tab looks.
    eyes: BTreeMap<Text, Eye>,
    window: Window,
    /// From the world to the window's points, as last shown.
    to_screen: Affine2,
    /// It has been shown since the last [`Viewport::prepare`].
    is_showing: bool,
    options: Options,
    steering: Steering,
    picture: Picture,
    sight: Sight,
    preview: Preview,
    tools: Tools,
    menu: Menu,
    grid_editor: GridEditor,
}

/// The toolbar's toggles.
struct Options {
    shows_grid: bool,
    snaps: bool,
    shows_gizmos: bool,
    is_lit: bool,
    previews_all: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { shows_grid: true, snaps: false, shows_gizmos: true, is_lit: true, previews_all: false }
    }
}

/// What the viewport's parts work from in one frame.
#[derive(Clone, Copy)]
struct View<'a> {
    ui: &'a Ui,
    surface: &'a Surface,
    workspace: &'a Workspace,
    snap: Snap,
}

impl Viewport {
    /// Runs the previews and sketches the gizmos. It comes before any panel is drawn, since both need
    /// the stage to themselves.
    pub fn prepare(&mut self, context: &egui::Context, workspace: &mut Workspace) {
        if std::mem::take(&mut self.is_showing) {
            self.preview.run(context, workspace, self.options.previews_all);
            self.sight.gizmos.sketch(workspace, self.window.shown(self.to_screen), self.options.shows_gizmos);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, painting: &mut Painting, workspace: &Workspace, out: &mut Requests) {
        let Some(path) = workspace.path() else {
            let hint = "No scene is open. Double-click one in Files, or find it with the command palette.";
            return look::empty_panel(ui, Icon::LayoutTemplate, hint);
        };
        if let Some(failure) = workspace.stage().failure() {
            let hint = format!("This file cannot be shown.\n{}", sentence_of(failure));
            return look::empty_panel(ui, Icon::TriangleAlert, &hint);
        }
        self.show_toolbar(ui, painting, workspace, out);
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        self.window = Window { area: response.rect, density: ui.pixels_per_point() };
        let first_look = || Eye::showing(survey::first_area(workspace), self.window);
        let eye = self.eyes.entry(path.clone()).or_insert_with(first_look);
        let is_panning = self.steering.steer(ui, &response, eye, self.window);
        let to_screen = eye.to_screen(self.window);
        // The toolbar has shown the zoom already.
        if std::mem::replace(&mut self.to_screen, to_screen) != to_screen {
            ui.ctx().request_repaint();
        }
        let mut surface =
            Surface { response: response.accessible_name("Scene view"), painter, transform: self.to_screen };
        if is_panning {
            surface.ignore_pointer(ui);
        }
        self.show_scene(ui, &surface, painting, workspace, out);
        self.is_showing = true;
        if !self.sight.gizmos.are_current(workspace, surface.shown(), self.options.shows_gizmos) {
            ui.ctx().request_repaint();
        }
    }

    fn show_scene(
        &mut self,
        ui: &mut Ui,
        surface: &Surface,
        painting: &mut Painting,
        workspace: &Workspace,
        out: &mut Requests,
    ) {
        let grid = self.grid_editor.grid(workspace);
        let snap = Snap::new(grid.size, self.options.snaps, ui.input(|input| input.modifiers));
        self.sight.drawn_through = self.picture.show(ui, surface, workspace.stage(), self.options.is_lit);
        // A painting tool rules its own cells.
        if self.options.shows_grid && !painting.has_tool_in_hand() {
            grid.draw(surface);
        }
        guides::draw_axes_and_frame(View { ui, surface, workspace, snap });
        self.sight.draw(View { ui, surface, workspace, snap });
        let is_painting = painting.use_tool(ui, surface, workspace, out);
        let view = View { ui, surface, workspace, snap };
        if !is_painting {
            let is_click_used = self.tools.work(view, &mut self.sight, out);
            self.menu.show(view, !is_click_used, &mut self.sight, out);
            guides::show_hint(view);
        }
        drops::take(view, &mut self.sight, out);
        guides::show_pointer(view);
    }

    /// Where a point of the world is in the window.
    pub fn place_on_screen(&self, point: Vec2) -> egui::Pos2 {
        pos(self.to_screen.transform_point2(point))
    }

    /// The point of the world that is in the middle.
    pub fn center(&self) -> Vec2 {
        self.to_screen.inverse().transform_point2(vec(self.window.area.center()))
    }
}
