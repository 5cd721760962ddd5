//! The Paint panel: the tools, with what they paint and where.

use std::rc::Rc;

use egui::{Frame, Panel, Sense, Ui, vec2};

use super::Painting;
use super::binary_world::WorldFile;
use super::commands::{FLIP_ACROSS, FLIP_OVER, SHOW_COLLISION, TOOLS, TURN_LEFT, TURN_RIGHT, Tool};
use super::layer_list::{ask_to_add, show_layers};
use super::stamp::Ink;
use super::target::{Paintable, Target, first_map};
use crate::Requests;
use crate::look::{self, Icon};
use crate::model::Workspace;

/// In a panel that is narrower, the layers go above the tiles.
const MIN_WIDE: f32 = 400.0;

impl Painting {
    pub fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        Panel::top("painting tools").frame(Frame::NONE).show(ui, |ui| {
            look::toolbar(ui, |ui| ui.horizontal_wrapped(|ui| self.show_tools(ui, workspace, out)));
        });
        if let Target::World(file) = &self.target
            && file.has_lists()
        {
            offer_conversion(ui, file, out);
        }
        match self.target.clone() {
            _ if self.tool == Some(Tool::Entity) => self.entities.show(ui, workspace),
            Target::Map(map, Some(layer)) => {
                let place = if ui.available_width() < MIN_WIDE {
                    Panel::top("layers above").default_size(104.0).resizable(true)
                } else {
                    Panel::left("layers").default_size(200.0).size_range(200.0..=320.0)
                };
                place.frame(Frame::NONE).show(ui, |ui| show_layers(ui, &map, &layer, workspace, out));
                self.show_tiles(ui, &*layer);
            }
            Target::World(file) => self.show_tiles(ui, &*file),
            Target::Map(map, None) => {
                if hint_with_button(ui, Icon::Layers, "This map has no layer to paint on.", "Add Layer…") {
                    ask_to_add(&map, None, workspace, out);
                }
            }
            Target::Fileless(map, source) => self.offer.show(ui, map, source, workspace, out),
            Target::InComponent(path) => {
                let hint = "This map is part of a component, and is painted there.";
                if hint_with_button(ui, Icon::Component, hint, "Open the Component") {
                    out.open(path);
                }
            }
            Target::None => look::empty_panel(ui, Icon::Paintbrush, hint_without_map(workspace)),
        }
    }

    fn show_tools(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        for (tool, command) in TOOLS {
            command.tool_button(ui, self.tool == Some(tool), workspace, out);
        }
        ui.separator();
        SHOW_COLLISION.tool_button(ui, self.shows_collision, workspace, out);
        if self.tool == Some(Tool::Entity) {
            ui.separator();
            self.entities.show_buttons(ui, out);
        } else if self.target.paintable().is_some() {
            ui.separator();
            let is_stamp = matches!(self.palette.ink, Ink::Stamp(_));
            for (command, turns) in
                [(&FLIP_ACROSS, false), (&FLIP_OVER, false), (&TURN_LEFT, true), (&TURN_RIGHT, true)]
            {
                let is_enabled = is_stamp && (!turns || self.palette.can_turn());
                ui.add_enabled_ui(is_enabled, |ui| command.tool_button(ui, false, workspace, out));
            }
            let (rect, sample) = ui.allocate_exact_size(vec2(34.0, 22.0), Sense::hover());
            self.palette
                .art
                .iter()
                .for_each(|art| art.draw_within(ui.painter(), &self.palette.sample(), rect.shrink(2.0)));
            sample.on_hover_text("What is painted");
            ui.separator();
            self.palette.show_buttons(ui);
        }
    }

    fn show_tiles(&mut self, ui: &mut Ui, on: &dyn Paintable) {
        if self.palette.show(ui, on, self.shows_collision) {
            self.take_tool_that_paints();
        }
    }
}

fn hint_without_map(workspace: &Workspace) -> &'static str {
    match first_map(workspace) {
        Some(_) => "Select a map to paint on it, or press N to place components.",
        None if workspace.has_nodes() => "Add a TileMap to paint tiles, or press N to place components.",
        None if workspace.outline().rows().len() > 1 => "This level is edited in the program that made it.",
        None => "Open a scene or a binary world to paint in it.",
    }
}

fn hint_with_button(ui: &mut Ui, icon: Icon, hint: &str, button: &str) -> bool {
    look::empty_panel(ui, icon, hint);
    ui.vertical_centered(|ui| ui.button(button).clicked()).inner
}

fn offer_conversion(ui: &mut Ui, file: &Rc<WorldFile>, out: &mut Requests) {
    look::toolbar(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.weak("This world keeps its spikes and things in lists, so only its walls can be painted. ");
            let cost = "They become spike tiles and spawners on whole cells. Checkpoints lose their ids, and logs their sizes.";
            if ui.button("Convert the World").on_hover_text(cost).clicked() {
                let file = file.clone();
                out.change("Convert the World", move |_| file.convert());
            }
        });
    });
}
