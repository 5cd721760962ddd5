//! Painting tiles and placing entities. The tools are written once, over `Paintable` and `Crowd`.

mod art;
mod binary_world;
mod cards;
mod collision;
mod commands;
mod entities;
mod entity_palette;
mod ghost;
mod grid;
mod hand;
mod layer_list;
mod layers;
mod naming;
mod offer;
mod palette;
mod panel;
mod stamp;
mod starter;
mod stroke;
mod target;
mod tile_map;

use std::rc::Rc;

use egui::{CursorIcon, Key, Modifiers, Popup, Ui};
use playfield_nodes::TileMapLayer;
use playfield_schema::Text;

use crate::Requests;
use crate::frame::Pane;
use crate::model::{NodeKey, Workspace};
use crate::viewport::Surface;
use collision::{Collision, Overlay};
pub use commands::COMMANDS;
use commands::Tool;
use entities::{Crowd, Instances, selected_group};
use entity_palette::EntityPalette;
use hand::Drag;
use offer::Offer;
use palette::TilePalette;
use target::{Target, chosen_map};

#[derive(Default)]
pub struct Painting {
    tool: Option<Tool>,
    drag: Option<Drag>,
    target: Target,
    /// The name of the chosen layer.
    layer: Text,
    palette: TilePalette,
    entities: EntityPalette,
    offer: Offer,
    shows_collision: bool,
    overlay: Overlay,
    seen: Seen,
    /// These two are made when they are first needed.
    collision: Option<Rc<Collision>>,
    crowd: Option<Rc<dyn Crowd>>,
    /// The tool came with the map, and has not been used.
    is_tool_unused: bool,
    /// Such a tool was put away, so the next map brings none.
    is_tool_unwanted: bool,
    was_viewport_pressed: bool,
}

/// What the target was made for.
#[derive(Default)]
struct Seen {
    revision: Option<u64>,
    tab: Option<Text>,
    selection: Vec<NodeKey>,
    map: Option<NodeKey>,
    layer: Text,
    places_entities: bool,
}

impl Painting {
    pub fn follow(&mut self, context: &egui::Context, workspace: &Workspace, out: &mut Requests) {
        let (seen, revision) = (&self.seen, Some(workspace.revision()));
        let is_by_viewport = std::mem::take(&mut self.was_viewport_pressed);
        if (seen.revision, &seen.selection[..], &seen.layer, seen.places_entities)
            == (revision, workspace.selection(), &self.layer, self.tool == Some(Tool::Entity))
        {
            return;
        }
        let map = chosen_map(workspace);
        let is_other_tab = seen.tab.as_ref() != workspace.path();
        if is_other_tab || seen.selection != workspace.selection() {
            let is_new_map = map.is_some() && (is_other_tab || seen.map != map.map(|row| row.key));
            self.follow_selection(workspace, is_other_tab, is_new_map && !is_by_viewport);
            if is_new_map {
                out.reveal(Pane::Paint);
            }
        }
        if self.seen.revision != revision {
            self.collision = None;
        }
        self.cancel_drag(out);
        self.crowd = None;
        self.target = map.map_or(Target::None, |row| Target::of(workspace, row, &self.layer));
        if let Some(on) = self.target.paintable() {
            self.palette.follow(context, workspace, &*on);
        }
        let places_entities = self.tool == Some(Tool::Entity);
        if places_entities {
            self.entities
                .follow(workspace, if let Target::World(file) = &self.target { Some(file) } else { None });
        }
        self.seen = Seen {
            revision,
            tab: workspace.path().cloned(),
            selection: workspace.selection().to_vec(),
            map: map.map(|row| row.key),
            layer: self.layer.clone(),
            places_entities,
        };
    }

    /// A map that is picked in the viewport brings no brush, since it may be about to be moved.
    fn follow_selection(&mut self, workspace: &Workspace, is_other_tab: bool, brings_brush: bool) {
        let fits = match self.tool {
            Some(Tool::Entity) if is_other_tab || brings_brush => false,
            Some(Tool::Entity) if workspace.selection().is_empty() || selected_group(workspace).is_some() => {
                true
            }
            _ => chosen_map(workspace).is_some(),
        };
        self.tool = self.tool.filter(|_| fits);
        if brings_brush && self.tool.is_none() && !self.is_tool_unwanted {
            (self.tool, self.is_tool_unused) = (Some(Tool::Brush), true);
        }
        let selected = workspace.selection().first().and_then(|&key| workspace.outline().get(key));
        if let Some((_, Some(layer))) =
            selected.and_then(|row| workspace.world().node::<TileMapLayer>(row.node))
        {
            self.layer = layer.name().into();
        }
    }

    /// Works a painting tool in the viewport. False if none is in hand, so the viewport's own tools act.
    pub fn use_tool(
        &mut self,
        ui: &mut Ui,
        surface: &Surface,
        workspace: &Workspace,
        out: &mut Requests,
    ) -> bool {
        let (response, stage) = (&surface.response, workspace.stage());
        self.was_viewport_pressed =
            response.is_pointer_button_down_on() || response.clicked() || response.drag_stopped();
        if self.shows_collision {
            let collision = self.collision(workspace);
            self.overlay.show(&collision, stage, surface);
        }
        if !self.has_tool_in_hand() {
            self.cancel_drag(out);
            return false;
        }
        let on = self.target.paintable();
        let crowd = (self.tool == Some(Tool::Entity)).then(|| self.crowd(workspace));
        let grid = crowd.as_ref().map(|crowd| crowd.grid(stage)).or(on.as_ref().map(|on| on.grid(stage)));
        if let Some(grid) = grid.filter(|grid| grid.is_usable()).map(|grid| grid.seen_on(surface)) {
            self.follow_pointer(ui, surface, grid, workspace, out);
            ghost::draw_cells(ui, surface, grid, on.as_deref());
            if let Target::World(file) = &self.target {
                ghost::draw_spawners(surface, grid, file);
            }
            match (crowd, on) {
                (Some(crowd), _) => self.draw_entity_tool(ui, surface, grid, &*crowd, workspace),
                (None, on) => on.iter().for_each(|on| self.draw_tile_tool(ui, surface, grid, &**on)),
            }
        }
        if response.hovered() && !ui.input(|input| input.key_down(Key::Space)) {
            ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        }
        self.follow_escape(ui, workspace, out);
        true
    }

    /// Escape gives up a drag, or else puts the tool away, unless something else is waiting for it.
    fn follow_escape(&mut self, ui: &Ui, workspace: &Workspace, out: &mut Requests) {
        let has_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
        let is_free = !has_dialog && !Popup::is_any_open(ui.ctx()) && !workspace.is_in_gesture();
        if is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
            if self.drag.is_some() {
                self.cancel_drag(out)
            } else {
                self.put_tool_away()
            }
            ui.ctx().request_repaint();
        }
    }

    /// Puts the tool in hand away, as when one of the viewport's own is chosen.
    pub fn put_tool_away(&mut self) {
        if self.tool.take().is_some() {
            self.is_tool_unwanted = self.is_tool_unused;
        }
    }

    pub fn has_tool_in_hand(&self) -> bool {
        self.tool.is_some_and(|tool| tool == Tool::Entity || self.target.paintable().is_some())
    }

    fn take(&mut self, tool: Tool) {
        (self.tool, self.is_tool_unused, self.is_tool_unwanted) = (Some(tool), false, false);
    }

    /// Takes the brush, unless a tool that lays tiles is in hand.
    fn take_tool_that_paints(&mut self) {
        self.take(
            self.tool
                .filter(|it| matches!(it, Tool::Line | Tool::Rectangle | Tool::Fill))
                .unwrap_or(Tool::Brush),
        );
    }

    fn collision(&mut self, workspace: &Workspace) -> Rc<Collision> {
        self.collision.get_or_insert_with(|| Collision::of(workspace.stage()).into()).clone()
    }

    fn crowd(&mut self, workspace: &Workspace) -> Rc<dyn Crowd> {
        let crowd: Rc<dyn Crowd> = match (self.crowd.take(), &self.target) {
            (Some(crowd), _) => crowd,
            (None, Target::World(file)) => file.clone(),
            (None, target) => {
                let map = target.paintable();
                Rc::new(Instances::of(workspace, map.as_deref(), self.collision(workspace)))
            }
        };
        self.crowd.insert(crowd).clone()
    }
}
