//! The tools, and their keys.

use egui::{Key, Modifiers};

use super::stamp::Stamp;
use super::target::{chosen_map, first_map};
use crate::commands::{Command, Group, Menu};
use crate::desk::Desk;
use crate::frame::Pane;
use crate::look::Icon;
use crate::model::Workspace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Entity,
}

pub const COMMANDS: &[Group] = &[
    (Menu::None, &[&BRUSH, &LINE, &RECTANGLE, &FILL, &ERASER, &PICKER, &ENTITY]),
    (Menu::None, &[&FLIP_ACROSS, &FLIP_OVER, &TURN_LEFT, &TURN_RIGHT, &NEXT_TERRAIN]),
    (Menu::View, &[&SHOW_COLLISION]),
];

pub static TOOLS: [(Tool, &Command); 7] = [
    (Tool::Brush, &BRUSH),
    (Tool::Line, &LINE),
    (Tool::Rectangle, &RECTANGLE),
    (Tool::Fill, &FILL),
    (Tool::Eraser, &ERASER),
    (Tool::Picker, &PICKER),
    (Tool::Entity, &ENTITY),
];

const fn on_maps(name: &'static str, icon: Icon, key: Key, run: fn(&mut Desk, &egui::Context)) -> Command {
    Command::new(name, icon, run).keys(Modifiers::NONE, key).when(has_map)
}

fn has_map(workspace: &Workspace) -> bool {
    first_map(workspace).is_some()
}

static BRUSH: Command = on_maps("Brush", Icon::Paintbrush, Key::B, |desk, _| take(desk, Tool::Brush));
static LINE: Command = on_maps("Line of Tiles", Icon::Slash, Key::L, |desk, _| take(desk, Tool::Line));
static RECTANGLE: Command =
    on_maps("Rectangle of Tiles", Icon::Square, Key::U, |desk, _| take(desk, Tool::Rectangle));
static FILL: Command =
    on_maps("Fill with Tiles", Icon::PaintBucket, Key::G, |desk, _| take(desk, Tool::Fill));
static ERASER: Command = on_maps("Eraser", Icon::Eraser, Key::X, |desk, _| take(desk, Tool::Eraser));
static PICKER: Command = on_maps("Pick Tiles", Icon::Pipette, Key::I, |desk, _| take(desk, Tool::Picker));

static ENTITY: Command = Command::new("Place Entities", Icon::MapPin, |desk, _| take(desk, Tool::Entity))
    .keys(Modifiers::NONE, Key::N)
    .when(|workspace| workspace.has_nodes() || has_map(workspace));

/// A tool for tiles that has no map to work on selects the first.
fn take(desk: &mut Desk, tool: Tool) {
    if tool != Tool::Entity && chosen_map(&desk.workspace).is_none() {
        desk.workspace.select(first_map(&desk.workspace).map(|row| row.key));
    }
    desk.panels.painting.take(tool);
    desk.dock.reveal(Pane::Paint);
}

pub static FLIP_ACROSS: Command =
    on_maps("Flip Tiles Horizontally", Icon::FlipVertical2, Key::H, |desk, _| {
        desk.panels.painting.palette.change_stamp(Stamp::flipped_across);
    });

pub static FLIP_OVER: Command = on_maps("Flip Tiles Vertically", Icon::FlipHorizontal2, Key::V, |desk, _| {
    desk.panels.painting.palette.change_stamp(Stamp::flipped_over);
});

pub static TURN_RIGHT: Command = on_maps("Turn Tiles Right", Icon::RotateCwSquare, Key::Z, |desk, _| {
    desk.panels.painting.palette.turn_stamp(Stamp::turned_right);
});

pub static TURN_LEFT: Command = Command::new("Turn Tiles Left", Icon::RotateCcwSquare, |desk, _| {
    desk.panels.painting.palette.turn_stamp(Stamp::turned_left);
})
.keys(Modifiers::SHIFT, Key::Z)
.when(has_map);

static NEXT_TERRAIN: Command = on_maps("Next Terrain", Icon::Mountain, Key::T, |desk, _| {
    let painting = &mut desk.panels.painting;
    if painting.palette.choose_next_terrain() {
        painting.take_tool_that_paints();
    }
});

pub static SHOW_COLLISION: Command = Command::new("Show Collision", Icon::BrickWall, |desk, _| {
    desk.panels.painting.shows_collision ^= true;
});
