//! The list of a tile map's layers, the topmost first.

use std::rc::Rc;

use egui::{Align, Button, Frame, Layout, Margin, ScrollArea, Ui};
use playfield_schema::Text;

use super::naming::Naming;
use super::tile_map::{Layer, Map};
use crate::Requests;
use crate::look::{self, Icon};
use crate::model::{Outcome, Workspace};

const KEPT_BY_FILE: &str = "The Aseprite file gives its own layers their names and their order";

pub fn show_layers(
    ui: &mut Ui,
    map: &Rc<Map>,
    chosen: &Rc<Layer>,
    workspace: &Workspace,
    out: &mut Requests,
) {
    look::toolbar(ui, |ui| show_buttons(ui, map, chosen, workspace, out));
    ScrollArea::vertical().id_salt("layers").auto_shrink(false).show(ui, |ui| {
        Frame::NONE.inner_margin(Margin::symmetric(6, 0)).show(ui, |ui| {
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                map.layers
                    .iter()
                    .rev()
                    .for_each(|layer| show_row(ui, map, layer, Rc::ptr_eq(layer, chosen), out));
            });
        });
    });
}

fn show_row(ui: &mut Ui, map: &Rc<Map>, layer: &Rc<Layer>, is_chosen: bool, out: &mut Requests) {
    let icon = if layer.is_painted { Icon::Layers2 } else { Icon::FileImage };
    let button = Button::selectable(is_chosen, look::labelled(icon, layer.name())).truncate();
    let size = layer.bounds().size();
    let whose =
        if layer.is_painted { "kept in the scene" } else { "from the Aseprite file until it is painted on" };
    let row = ui.add(button).accessible_name(format!("{} layer", layer.name()));
    let row = row.on_hover_text(format!("{} x {} cells, {whose}", size.x, size.y));
    if row.double_clicked() && !layer.is_files {
        ask_to_rename(map, layer, out);
    } else if row.clicked() {
        choose(layer.name(), out);
    }
}

fn show_buttons(ui: &mut Ui, map: &Rc<Map>, chosen: &Rc<Layer>, workspace: &Workspace, out: &mut Requests) {
    let mut button = |icon, name, is_enabled| {
        let button = ui.add_enabled(is_enabled, look::icon_only(icon, false)).accessible_name(name);
        button
            .on_hover_text(name)
            .on_disabled_hover_text(if chosen.is_files { KEPT_BY_FILE } else { name })
            .clicked()
    };
    if button(Icon::Plus, "Add Layer…", true) {
        ask_to_add(map, Some(chosen), workspace, out);
    }
    if button(Icon::Pencil, "Rename Layer…", !chosen.is_files) {
        ask_to_rename(map, chosen, out);
    }
    for (icon, name, by) in [(Icon::ArrowUp, "Raise Layer", 1), (Icon::ArrowDown, "Lower Layer", -1)] {
        let other = map.swappable(chosen, by);
        if button(icon, name, other.is_some())
            && let Some(other) = other
        {
            choose(chosen.name(), out);
            change(name, map, chosen, out, move |map, it, layer| {
                map.swap_layers(it, layer, &map.layers[other])
            });
        }
    }
    if button(Icon::Trash2, "Remove Layer", !chosen.is_files || map.layers.len() > 1) {
        change("Remove Layer", map, chosen, out, Map::remove_layer);
    }
    if chosen.is_files
        && chosen.is_painted
        && button(Icon::RotateCcw, "Revert Layer to the Aseprite File", true)
    {
        change("Revert Layer", map, chosen, out, Map::revert_layer);
    }
}

fn change(
    name: &str,
    map: &Rc<Map>,
    layer: &Rc<Layer>,
    out: &mut Requests,
    plan: impl FnOnce(&Map, &Workspace, &Layer) -> Outcome + 'static,
) {
    let (map, layer) = (map.clone(), layer.clone());
    out.change(name, move |workspace| plan(&map, workspace, &layer));
}

fn choose(name: &str, out: &mut Requests) {
    let name = Text::from(name);
    out.later(|desk, _| desk.panels.painting.layer = name);
}

pub fn ask_to_add(map: &Rc<Map>, like: Option<&Rc<Layer>>, workspace: &Workspace, out: &mut Requests) {
    let is_free = |name: &String| map.fault_of_name(workspace, name).is_none();
    let name =
        (map.layers.len() + 1..).map(|number| format!("Layer {number}")).find(is_free).unwrap_or_default();
    let tilesets = map.file.tilesets.iter().enumerate();
    let tilesets =
        tilesets.map(|(at, it)| format!("{at}: {} ({} x {})", it.name, it.tile_width, it.tile_height));
    let (tilesets, first) = (tilesets.collect(), like.map_or(0, |layer| layer.tileset));
    let (checked, map, like) = (map.clone(), map.clone(), like.cloned());
    let fault = move |workspace: &Workspace, name: &str| checked.fault_of_name(workspace, name);
    let dialog = Naming::new("Add Layer", "Add", &name, fault, move |name, tileset, out| {
        choose(name, out);
        let (map, like, name) = (map.clone(), like.clone(), name.to_owned());
        out.change("Add Layer", move |workspace| map.add_layer(workspace, &name, tileset, like.as_deref()));
    });
    out.ask(dialog.with_tilesets(tilesets, first));
}

fn ask_to_rename(map: &Rc<Map>, layer: &Rc<Layer>, out: &mut Requests) {
    let (checked, before, map, layer) = (map.clone(), layer.name().to_owned(), map.clone(), layer.clone());
    let name = before.clone();
    let fault = move |it: &Workspace, name: &str| checked.fault_of_name(it, name).filter(|_| name != before);
    out.ask(Naming::new("Rename Layer", "Rename", &name, fault, move |name, _, out| {
        choose(name, out);
        let name = name.to_owned();
        change("Rename Layer", &map, &layer, out, move |map, it, layer| map.rename_layer(it, layer, &name));
    }));
}
