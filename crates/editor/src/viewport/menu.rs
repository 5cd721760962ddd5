//! The menu that a right click opens, and the list of what is under an Alt+click.

use egui::{Button, Popup, SetOpenCommand, Ui};
use glam::Vec2;

use super::View;
use super::picking::{self, Chooser, without_repeats};
use super::sight::Sight;
use crate::look::{self, Icon};
use crate::model::{NodeKey, Workspace};
use crate::{Requests, tree};

const MOST_LISTED: usize = 20;

#[derive(Default)]
pub struct Menu {
    /// In the world, and on the grid if snapping is on.
    place: Vec2,
    under: Vec<NodeKey>,
    is_list_alone: bool,
}

impl Menu {
    pub fn show(&mut self, view: View<'_>, may_open: bool, sight: &mut Sight, out: &mut Requests) {
        let (response, workspace) = (&view.surface.response, view.workspace);
        let is_listing = response.clicked() && view.ui.input(|input| input.modifiers.alt);
        let is_asked = may_open && workspace.has_nodes() && (is_listing || response.secondary_clicked());
        let mut command = None;
        if let Some(place) = response.interact_pointer_pos().filter(|_| is_asked) {
            let (hits, chooser) = (picking::under(view, sight, place), Chooser::new(workspace));
            if !is_listing && !hits.iter().any(|&hit| chooser.is_in_selection(hit)) {
                out.select(hits.first().and_then(|&hit| chooser.choice(hit)));
            }
            let under = without_repeats(hits.into_iter().flat_map(|hit| chooser.levels(hit)));
            command = Some(SetOpenCommand::Bool(!is_listing || !under.is_empty()));
            *self = Self {
                place: view.snap.point(view.surface.to_world(place)),
                under,
                is_list_alone: is_listing,
            };
        }
        Popup::context_menu(response).open_memory(command).show(|ui| {
            if self.is_list_alone { self.list(ui, workspace, out) } else { self.commands(ui, workspace, out) }
        });
    }

    fn commands(&self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        if look::button(ui, Icon::MapPinPlus, "Add Node Here…").clicked() {
            tree::add_node_at(self.place, out);
        }
        if !self.under.is_empty() {
            let name = "Select Under Pointer";
            let list = ui.menu_button(look::labelled(Icon::Layers, name), |ui| self.list(ui, workspace, out));
            list.response.accessible_name(name);
        }
        ui.separator();
        tree::show_menu(ui, workspace, out);
    }

    fn list(&self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        let world = workspace.world();
        for row in self.under.iter().filter_map(|&key| workspace.outline().get(key)).take(MOST_LISTED) {
            let path = world.tree.path(row.node);
            let text = look::labelled(look::icon_of_kind(world.kind_of(row.node)), &path);
            let button = Button::selectable(workspace.selection().contains(&row.key), text);
            if ui.add(button).accessible_name(format!("Select {path}")).clicked() {
                out.select([row.key]);
            }
        }
    }
}
