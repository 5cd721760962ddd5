//! Choosing what the entity tool places.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Align2, Color32, FontId, Frame, Margin, Painter, Rect, ScrollArea, Ui};

use playfield_player::FileType;
use playfield_schema::Text;

use super::binary_world::WorldFile;
use super::cards::{CARD_SIZE, card};
use super::entities::{Anchor, Choice};
use super::naming::Naming;
use crate::Requests;
use crate::browser::Thumbnails;
use crate::look::{self, Icon};
use crate::memo::Memo;
use crate::model::{Workspace, stem_of};

pub const SPAWNER_COLOR: Color32 = Color32::from_rgb(0xff, 0xa1, 0x00);

const ANCHORS: [(Anchor, Icon, &str); 3] = [
    (Anchor::Middle, Icon::SquareDot, "Origin in the Middle of the Cell"),
    (Anchor::Bottom, Icon::ArrowDownToLine, "Origin at the Bottom of the Cell"),
    (Anchor::Corner, Icon::SquareArrowUpLeft, "Origin at the Corner of the Cell"),
];

#[derive(Default)]
pub struct EntityPalette {
    /// Components' paths, or spawners' types.
    sorts: Vec<Text>,
    are_spawners: bool,
    /// The project's components, with the workspace's `assets_revision`.
    components: Memo<u64, Vec<Text>>,
    /// The types that the user has named. A file gets one with its first spawner.
    new_types: BTreeSet<Text>,
    chosen: Text,
    /// Those that the user has chosen. Any other component goes by its picture.
    anchors: BTreeMap<Text, Anchor>,
    search: String,
    /// The component that the scene spawns for a type.
    ruled: BTreeMap<Text, Text>,
    thumbnails: Thumbnails,
}

impl EntityPalette {
    /// Lists a world's types, and those that the scene has rules for; or else the project's components.
    pub fn follow(&mut self, workspace: &Workspace, world: Option<&WorldFile>) {
        self.are_spawners = world.is_some();
        self.sorts = match world {
            Some(file) => {
                let rules = file.rules.iter().filter(|rule| rule.name != "*");
                let with_component = rules.clone().rev().filter(|rule| !rule.component.is_empty());
                self.ruled = with_component.map(|rule| (rule.name.clone(), rule.component.clone())).collect();
                let all =
                    file.world.entities.iter().chain(rules.map(|rule| &rule.name)).chain(&self.new_types);
                BTreeSet::from_iter(all.filter(|name| !name.is_empty())).into_iter().cloned().collect()
            }
            None => self
                .components(workspace)
                .iter()
                .filter(|it| Some(*it) != workspace.path())
                .cloned()
                .collect(),
        };
        if !self.sorts.contains(&self.chosen) {
            self.chosen = self.sorts.first().cloned().unwrap_or_default();
        }
    }

    fn components(&mut self, workspace: &Workspace) -> &[Text] {
        let list = || {
            let files = workspace.all_files().into_iter();
            files
                .filter(|path| FileType::of_name(path) == Some(FileType::Component))
                .map(Text::from)
                .collect()
        };
        self.components.get(workspace.assets_revision(), list)
    }

    pub fn choice(&self) -> Option<Choice> {
        let anchor = if self.are_spawners { Anchor::Middle } else { self.anchor() };
        (!self.chosen.is_empty()).then(|| Choice { sort: self.chosen.clone(), anchor })
    }

    fn anchor(&self) -> Anchor {
        let by_picture = || self.thumbnails.area_of(&self.chosen).map(Anchor::for_picture);
        self.anchors.get(&self.chosen).copied().or_else(by_picture).unwrap_or_default()
    }

    /// Its part of the toolbar.
    pub fn show_buttons(&mut self, ui: &mut Ui, out: &mut Requests) {
        if !self.are_spawners {
            for (anchor, icon, name) in ANCHORS {
                if look::icon_toggle(ui, icon, name, self.anchor() == anchor).clicked() {
                    self.anchors.insert(self.chosen.clone(), anchor);
                }
            }
        } else if look::button(ui, Icon::Plus, "New Type…").clicked() {
            let fault = |_: &Workspace, name: &str| name.is_empty().then_some("A type needs a name.");
            out.ask(Naming::new("New Spawner Type", "Add", "", fault, |name, _, out| {
                let name = Text::from(name);
                out.later(|desk, _| desk.panels.painting.entities.add_type(name));
            }));
        }
        ui.allocate_ui(egui::vec2(150.0, 22.0), |ui| {
            look::search_field(ui, &mut self.search, "Find an entity")
        });
    }

    fn add_type(&mut self, name: Text) {
        if let Err(place) = self.sorts.binary_search(&name) {
            self.sorts.insert(place, name.clone());
        }
        self.new_types.insert(name.clone());
        self.chosen = name;
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &Workspace) {
        if self.sorts.is_empty() {
            return if self.are_spawners {
                look::empty_panel(
                    ui,
                    Icon::MapPin,
                    "This world has no types of spawner yet. Name one with New Type.",
                )
            } else {
                look::empty_panel(
                    ui,
                    Icon::Component,
                    "There are no components to place. Save a branch of the tree as one.",
                )
            };
        }
        let found =
            Vec::from_iter(self.sorts.iter().filter(|it| look::matches_search(it, &self.search)).cloned());
        Frame::NONE.inner_margin(Margin::same(6)).show(ui, |ui| {
            let across =
                ((ui.available_width() / (CARD_SIZE.x + ui.spacing().item_spacing.x)) as usize).max(1);
            let scroll = ScrollArea::vertical().id_salt("entities").auto_shrink(false);
            scroll.show_rows(ui, CARD_SIZE.y, found.len().div_ceil(across), |ui, rows| {
                for row in found.chunks(across).take(rows.end).skip(rows.start) {
                    ui.horizontal(|ui| row.iter().for_each(|sort| self.show_card(ui, sort, workspace)));
                }
            });
        });
    }

    fn show_card(&mut self, ui: &mut Ui, sort: &Text, workspace: &Workspace) {
        let text = if self.are_spawners { sort.as_str() } else { stem_of(sort) };
        let (response, picture) = card(ui, text, &format!("Place {text}"), *sort == self.chosen);
        self.draw(ui, ui.painter(), sort, picture, workspace);
        if response.on_hover_text(sort.as_str()).clicked() {
            self.chosen = sort.clone();
        }
    }

    /// Draws what stands for one sort.
    pub fn draw(&mut self, ui: &Ui, painter: &Painter, sort: &Text, rect: Rect, workspace: &Workspace) {
        let component = if self.are_spawners { self.ruled.get(sort) } else { Some(sort) };
        if let Some(component) = component {
            return self.thumbnails.paint_with(ui, painter, rect, workspace, component);
        }
        let font = FontId::proportional((rect.height() * 0.6).clamp(6.0, 48.0).round());
        painter.text(rect.center(), Align2::CENTER_CENTER, Icon::MapPin.unicode(), font, SPAWNER_COLOR);
    }
}
