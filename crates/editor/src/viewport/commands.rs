//! The viewport's commands, and the toolbar that has them.

use egui::{Align, Button, Key, Layout, Modifiers, Popup, PopupCloseBehavior, Ui, vec2};
use glam::Vec2;

use super::eye::{Eye, Window};
use super::tools::Tool;
use super::{Viewport, survey};
use crate::Requests;
use crate::commands::{Command, Group, Menu};
use crate::desk::Desk;
use crate::look::{self, Icon};
use crate::model::Workspace;
use crate::painting::Painting;

const NONE: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;

pub const COMMANDS: &[Group] = &[
    (Menu::None, &[&SELECT, &MOVE, &ROTATE, &SCALE]),
    (Menu::View, &[&FRAME, &ZOOM_IN, &ZOOM_OUT, &ACTUAL_SIZE]),
    (Menu::View, &[&GRID, &SNAP, &GIZMOS, &LIGHTING, &PREVIEW]),
];

static SELECT: Command =
    Command::new("Select Tool", Icon::MousePointer2, |desk, _| take_up(desk, Tool::Select))
        .keys(NONE, Key::Q);
static MOVE: Command =
    Command::new("Move Tool", Icon::Move, |desk, _| take_up(desk, Tool::Move)).keys(NONE, Key::W);
static ROTATE: Command =
    Command::new("Rotate Tool", Icon::RotateCw, |desk, _| take_up(desk, Tool::Rotate)).keys(NONE, Key::E);
static SCALE: Command =
    Command::new("Scale Tool", Icon::Scaling, |desk, _| take_up(desk, Tool::Scale)).keys(NONE, Key::R);

static FRAME: Command = Command::new("Frame Selection", Icon::Focus, |desk, _| {
    let area = survey::selected_area(&desk.workspace);
    look_again(desk, |eye, window| *eye = Eye::showing(area, window));
})
.keys(NONE, Key::F);

static ZOOM_IN: Command = Command::new("Zoom In", Icon::ZoomIn, |desk, _| zoom(desk, 1))
    .keys(NONE, Key::Plus)
    .keys(NONE, Key::Equals);
static ZOOM_OUT: Command =
    Command::new("Zoom Out", Icon::ZoomOut, |desk, _| zoom(desk, -1)).keys(NONE, Key::Minus);
static ACTUAL_SIZE: Command = Command::new("Actual Size", Icon::Ratio, |desk, _| {
    look_again(desk, |eye, Window { density, .. }| eye.zoom = density.round().max(1.0) / density);
})
.keys(NONE, Key::Num0);

static GRID: Command =
    Command::new("Show Grid", Icon::Grid3x3, |desk, _| desk.panels.viewport.options.shows_grid ^= true)
        .keys(SHIFT, Key::G);
static SNAP: Command =
    Command::new("Snap to Grid", Icon::Magnet, |desk, _| desk.panels.viewport.options.snaps ^= true)
        .keys(SHIFT, Key::S);
static GIZMOS: Command =
    Command::new("Show Gizmos", Icon::Shapes, |desk, _| desk.panels.viewport.options.shows_gizmos ^= true);
static LIGHTING: Command =
    Command::new("Show Lighting", Icon::Lightbulb, |desk, _| desk.panels.viewport.options.is_lit ^= true);
static PREVIEW: Command = Command::new("Preview Animations", Icon::Sparkles, |desk, _| {
    desk.panels.viewport.options.previews_all ^= true;
});

fn take_up(desk: &mut Desk, tool: Tool) {
    desk.panels.painting.put_tool_away();
    desk.panels.viewport.tools.tool = tool;
}

fn zoom(desk: &mut Desk, steps: i32) {
    look_again(desk, |eye, window| eye.step(steps, Vec2::ZERO, window.density));
}

/// Changes where the current tab looks.
fn look_again(desk: &mut Desk, change: impl FnOnce(&mut Eye, Window)) {
    let Viewport { eyes, window, .. } = &mut desk.panels.viewport;
    if let Some(eye) = desk.workspace.path().and_then(|path| eyes.get_mut(path)) {
        change(eye, *window);
    }
}

impl Viewport {
    pub(super) fn show_toolbar(
        &mut self,
        ui: &mut Ui,
        painting: &Painting,
        workspace: &Workspace,
        out: &mut Requests,
    ) {
        ui.spacing_mut().item_spacing.y = 0.0;
        look::toolbar(ui, |ui| {
            let tools = [
                (&SELECT, Tool::Select),
                (&MOVE, Tool::Move),
                (&ROTATE, Tool::Rotate),
                (&SCALE, Tool::Scale),
            ];
            for (command, tool) in tools {
                command.tool_button(
                    ui,
                    self.tools.tool == tool && !painting.has_tool_in_hand(),
                    workspace,
                    out,
                );
            }
            ui.separator();
            GRID.tool_button(ui, self.options.shows_grid, workspace, out);
            SNAP.tool_button(ui, self.options.snaps, workspace, out);
            Popup::from_toggle_button_response(&look::icon_button(ui, Icon::ChevronDown, "Grid Settings"))
                .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
                .show(|ui| self.grid_editor.show(ui, workspace));
            self.grid_editor.write(ui, out);
            ui.separator();
            GIZMOS.tool_button(ui, self.options.shows_gizmos, workspace, out);
            LIGHTING.tool_button(ui, self.options.is_lit, workspace, out);
            PREVIEW.tool_button(ui, self.options.previews_all, workspace, out);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.show_zoom(ui, workspace, out));
        });
    }

    fn show_zoom(&self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        let is_roomy = ui.available_width() >= 140.0;
        FRAME.tool_button(ui, false, workspace, out);
        if is_roomy {
            ZOOM_IN.tool_button(ui, false, workspace, out);
        }
        let zoom = workspace.path().and_then(|path| self.eyes.get(path)).map_or(1.0, |eye| eye.zoom);
        let percent = format!("{:.0}%", zoom * 100.0);
        let readout = ui.add(Button::selectable(false, &percent).small().min_size(vec2(48.0, 22.0)));
        if readout.accessible_name(format!("Zoom {percent}")).on_hover_text(ACTUAL_SIZE.name).clicked() {
            out.run(&ACTUAL_SIZE);
        }
        if is_roomy {
            ZOOM_OUT.tool_button(ui, false, workspace, out);
        }
    }
}
