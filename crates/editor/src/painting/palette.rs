//! Choosing what to paint with: tiles, a block of them, or a terrain.

use egui::{Color32, DragValue, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use glam::{Affine2, IVec2, Vec2, ivec2};
use playfield_aseprite::Tile;
use playfield_nodes::TileCollision;
use playfield_nodes::editing::Block;
use playfield_schema::Text;
use rustc_hash::FxHashSet;

use super::art::{Art, Sheet, SheetId};
use super::binary_world::TILE_NAMES;
use super::cards::{CHIP_HEIGHT, chip};
use super::collision::color_of;
use super::grid::{Grid, only};
use super::stamp::{Ink, Stamp, upright};
use super::target::Paintable;
use crate::look::{self, Icon};
use crate::model::Workspace;

/// The longer side of a tile in the palette, in points.
const SIDES: std::ops::RangeInclusive<f32> = 12.0..=128.0;
const ZOOM_STEP: f32 = 1.25;
const MARGIN: f32 = 6.0;

pub struct TilePalette {
    pub ink: Ink,
    pub art: Option<Art>,
    /// What the art was made from, with the workspace's `assets_revision`.
    source: Option<(SheetId, u64)>,
    /// Each terrain, with the tile that stands for it.
    terrains: Vec<(Text, Tile)>,
    layout: Stamp,
    /// The cells of the layout that the ink was taken from.
    chosen: Option<Block>,
    /// How many go in a row, where the artist has not laid them out.
    columns: u32,
    side: f32,
}

impl Default for TilePalette {
    fn default() -> Self {
        let (ink, art, source, terrains, chosen) = Default::default();
        Self {
            ink,
            art,
            source,
            terrains,
            chosen,
            layout: Stamp::of(Tile::default()),
            columns: 16,
            side: 32.0,
        }
    }
}

impl TilePalette {
    /// Takes the tiles of what is now painted on. Other tiles than before mean other ink.
    pub fn follow(&mut self, context: &egui::Context, workspace: &Workspace, on: &dyn Paintable) {
        let source = (on.sheet_id(), workspace.assets_revision());
        let before = self.source.replace(source.clone());
        if before.as_ref() == Some(&source) {
            return;
        }
        self.art = on.sheet(workspace.world()).map(|sheet| Art::new(context, sheet));
        let terrains = on.tileset().into_iter().flat_map(|tileset| {
            tileset.terrains().filter_map(|name| Some((name.into(), tileset.terrain_tile(name, 0)?)))
        });
        self.terrains = terrains.collect();
        self.lay_out();
        let is_gone =
            matches!(&self.ink, Ink::Terrain(held) if self.terrains.iter().all(|(name, _)| name != held));
        if is_gone || before.is_none_or(|(id, _)| id != source.0) {
            self.pick(
                self.terrains.first().map_or_else(Ink::default, |(name, _)| Ink::Terrain(name.clone())),
            );
        }
    }

    /// The artist's arrangement, and under it in rows the tiles that it lacks.
    fn lay_out(&mut self) {
        let Some(Art { sheet: Sheet { arrangement, last, .. }, .. }) = &self.art else { return };
        let arranged = FxHashSet::from_iter(arrangement.iter().flat_map(Stamp::tiles).map(|tile| tile.index));
        let rest = Vec::from_iter((1..=*last).filter(|index| !arranged.contains(index)));
        let top = arrangement.as_ref().map_or(ivec2(self.columns.min(*last).max(1) as i32, 0), Stamp::size);
        let rows = (top.y + rest.len().div_ceil(top.x as usize) as i32).max(1);
        self.layout =
            Stamp::cut(Block { min: IVec2::ZERO, max: ivec2(top.x, rows) }, |cell| match arrangement {
                Some(arrangement) if cell.y < top.y => arrangement.tile(cell),
                _ => upright(rest.get(((cell.y - top.y) * top.x + cell.x) as usize).copied().unwrap_or(0)),
            });
    }

    pub fn pick(&mut self, ink: Ink) {
        (self.ink, self.chosen) = (ink, None);
    }

    pub fn change_stamp(&mut self, change: fn(&Stamp) -> Stamp) {
        if let Ink::Stamp(stamp) = &mut self.ink {
            *stamp = change(stamp);
        }
    }

    pub fn can_turn(&self) -> bool {
        self.art.as_ref().is_some_and(Art::has_square_tiles)
    }

    pub fn turn_stamp(&mut self, turn: fn(&Stamp) -> Stamp) {
        if self.can_turn() {
            self.change_stamp(turn);
        }
    }

    /// False if there is none.
    pub fn choose_next_terrain(&mut self) -> bool {
        let held = self.terrains.iter().position(|(name, _)| self.ink == Ink::Terrain(name.clone()));
        let next = held.and_then(|held| self.terrains.get(held + 1)).or(self.terrains.first());
        next.map(|(name, _)| Ink::Terrain(name.clone())).map(|ink| self.pick(ink)).is_some()
    }

    /// The tiles that stand for the ink.
    pub fn sample(&self) -> Stamp {
        match &self.ink {
            Ink::Stamp(stamp) => stamp.clone(),
            Ink::Terrain(held) => Stamp::of(
                self.terrains.iter().find(|(name, _)| name == held).map(|it| it.1).unwrap_or_default(),
            ),
        }
    }

    /// Its part of the toolbar.
    pub fn show_buttons(&mut self, ui: &mut Ui) {
        for (icon, name, factor) in
            [(Icon::ZoomOut, "Smaller Tiles", 1.0 / ZOOM_STEP), (Icon::ZoomIn, "Larger Tiles", ZOOM_STEP)]
        {
            if look::icon_button(ui, icon, name).clicked() {
                self.zoom(factor);
            }
        }
        if self.art.as_ref().is_some_and(|art| art.sheet.arrangement.is_none() && art.sheet.last > 8) {
            let field = DragValue::new(&mut self.columns).range(1..=256).speed(0.1).suffix(" across");
            if ui
                .add(field)
                .accessible_name("Tiles across")
                .on_hover_text("Tiles in a row of the palette")
                .changed()
            {
                self.chosen = None;
                self.lay_out();
            }
        }
    }

    fn zoom(&mut self, factor: f32) {
        self.side = (self.side * factor).clamp(*SIDES.start(), *SIDES.end());
    }

    /// Says whether something was chosen.
    pub fn show(&mut self, ui: &mut Ui, on: &dyn Paintable, shows_collision: bool) -> bool {
        let has_chosen_terrain = !self.terrains.is_empty() && self.show_terrains(ui);
        let area = ui.available_rect_before_wrap();
        ui.painter().rect_filled(area, 0.0, look::Palette::of(ui).well);
        if ui.rect_contains_pointer(area) {
            self.zoom(ui.input(|input| input.zoom_delta()));
        }
        let tiles = ScrollArea::both().id_salt("tiles").auto_shrink(false);
        tiles.show(ui, |ui| self.show_tiles(ui, on, shows_collision)).inner || has_chosen_terrain
    }

    fn show_terrains(&mut self, ui: &mut Ui) -> bool {
        let mut clicked = None;
        look::toolbar(ui, |ui| {
            ui.spacing_mut().interact_size.y = CHIP_HEIGHT;
            ui.horizontal_wrapped(|ui| {
                ui.weak("Terrains ");
                for (name, tile) in &self.terrains {
                    let ink = Ink::Terrain(name.clone());
                    let (response, picture) = chip(ui, name, &format!("{name} terrain"), self.ink == ink);
                    self.art.iter().for_each(|art| art.draw_within(ui.painter(), &Stamp::of(*tile), picture));
                    if response.on_hover_text("Paints tiles that join up with their neighbours").clicked() {
                        clicked = Some(ink);
                    }
                }
            });
        });
        clicked.map(|ink| self.pick(ink)).is_some()
    }

    fn show_tiles(&mut self, ui: &mut Ui, on: &dyn Paintable, shows_collision: bool) -> bool {
        let Some(art) = &self.art else { return false };
        let (colors, tile_size) = (look::Palette::of(ui), art.sheet.tile_size.as_vec2());
        let cell_size = (tile_size * self.side / tile_size.max_element()).round().max(Vec2::splat(4.0));
        let size = self.layout.size().as_vec2() * cell_size + MARGIN * 2.0;
        let (rect, response) = ui.allocate_exact_size(vec2(size.x, size.y), Sense::click_and_drag());
        let grid =
            Grid::new(Affine2::IDENTITY, Vec2::new(rect.min.x, rect.min.y).round() + MARGIN, cell_size);
        let rect_of = |block| Rect::from_points(&grid.corners(block));

        let cell_at = |point| grid.cell_at(point).clamp(IVec2::ZERO, self.layout.size() - 1);
        let began = ui
            .input(|input| input.pointer.press_origin())
            .or(response.interact_pointer_pos().filter(|_| response.clicked()));
        let dragged = began
            .zip(response.interact_pointer_pos())
            .map(|(from, to)| Block::between(cell_at(from), cell_at(to)));
        let stamp =
            dragged.map(|block| Stamp::cut(block, |cell| self.layout.tile(cell))).filter(|it| !it.is_blank());
        let has_chosen = stamp.is_some();
        if let Some(stamp) = stamp {
            (self.ink, self.chosen) = (Ink::Stamp(stamp), dragged);
        }

        let painter = ui.painter();
        let seen = self.layout.block().intersect(grid.cells_in(painter.clip_rect()));
        let tiles =
            || seen.cells(1).map(|cell| (cell, self.layout.tile(cell))).filter(|(_, tile)| tile.index > 0);
        tiles().for_each(|(cell, _)| {
            _ = painter.rect_filled(rect_of(only(cell)).shrink(0.5), 0.0, colors.raised)
        });
        art.draw(painter, grid, tiles(), Color32::WHITE);
        let outline = |block, stroke| painter.rect_stroke(rect_of(block), 1.0, stroke, StrokeKind::Middle);
        let held = match &self.ink {
            Ink::Stamp(stamp) if self.chosen.is_none() => {
                stamp.tiles().iter().map(|tile| tile.index).collect()
            }
            _ => FxHashSet::default(),
        };
        for (cell, tile) in tiles() {
            let collision = on.tileset().map(|tileset| tileset.collision(tile));
            if let Some(color) = collision.filter(|_| shows_collision).and_then(color_of) {
                painter.rect_filled(rect_of(only(cell)).shrink(1.0), 0.0, color.gamma_multiply(0.4));
            }
            outline(only(cell), Stroke::new(1.0, colors.well.gamma_multiply(0.5)));
            let own = ui.interact(rect_of(only(cell)), response.id.with(cell.to_array()), Sense::hover());
            own.widget_info(|| WidgetInfo::labeled(Role::Button, true, name_of(on, tile)));
            if own.contains_pointer() {
                painter.rect_filled(rect_of(only(cell)), 0.0, Color32::from_white_alpha(40));
            }
            own.on_hover_ui(|ui| _ = ui.label(description(on, tile)));
        }
        let picked = tiles().filter(|(_, tile)| held.contains(&tile.index)).map(|(cell, _)| only(cell));
        picked.chain(self.chosen).for_each(|block| _ = outline(block, Stroke::new(2.0, colors.accent)));
        has_chosen
    }
}

fn name_of(on: &dyn Paintable, tile: Tile) -> String {
    let own = TILE_NAMES.get(tile.index as usize - 1).filter(|_| on.tileset().is_none());
    own.map_or_else(|| format!("Tile {}", tile.index), |name| name.to_string())
}

fn description(on: &dyn Paintable, tile: Tile) -> String {
    let collision = on.tileset().and_then(|tileset| match tileset.collision(tile) {
        TileCollision::None => None,
        TileCollision::Area(name) => Some(format!("in the area {name}")),
        other => Some(other.name().into()),
    });
    let terrain =
        on.tileset().and_then(|it| it.terrain_of(tile)).map(|name| format!("of the terrain {name}"));
    Vec::from_iter([name_of(on, tile)].into_iter().chain(collision).chain(terrain)).join(", ")
}
