//! Draws what is in sight of a level.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::LazyLock;

use glam::{Affine2, Vec2};
use playfield_levels::{Area, Entity, Fill, Flip, Level, Parallax, Patch, Tile, TileId};
use playfield_render::{Filter, Rect, Texture};
use playfield_schema::Color;
use playfield_world::{Canvas, Image};

use super::plan::Plan;
use super::{LevelAsset, annotations};

/// Past this many copies across, a repeated picture is drawn larger instead of more often.
const MAX_COPIES: f32 = 512.0;
const SPILL: f32 = 256.0;

static WHITE: LazyLock<Texture> = LazyLock::new(|| Texture::from_rgba(1, 1, vec![255; 4]));
static PLACEHOLDER: LazyLock<Texture> = LazyLock::new(|| Image::placeholder().texture);

/// What all the nodes of one LDtkLevel or TiledMap draw with.
pub struct Stage {
    pub(super) asset: Rc<LevelAsset>,
    tileset: Option<Texture>,
    pub(super) filter: Filter,
    background: bool,
    marks_entities: bool,
    /// How long its tiles have been animated for.
    pub(super) seconds: Cell<f64>,
}

/// How one node scrolls.
#[derive(Clone, Copy)]
pub(super) struct Scroll {
    pub parallax: Parallax,
    /// From the node's space to its level's, as the file has it.
    pub to_level: Affine2,
    /// It shows only while this part of the level is in sight, to keep it from drifting over others.
    pub only_over: Option<Area>,
}

/// Moves the canvas as a node's parallax asks, and gives what can then be seen.
pub(super) fn scrolled(scroll: Option<Scroll>, canvas: &mut Canvas<'_>) -> Option<Area> {
    if let Some(Scroll { parallax, to_level, only_over }) = scroll {
        only_over.unwrap_or(Area::EVERYWHERE).intersection(in_sight(canvas)?.transformed(to_level))?;
        let center = to_level.transform_point2(canvas.view_center());
        canvas.transform_by(to_level.inverse() * parallax.seen_from(center) * to_level);
    }
    in_sight(canvas)
}

fn in_sight(canvas: &Canvas<'_>) -> Option<Area> {
    canvas.visible_area().map(|Rect { min, max }| Area { min, max })
}

impl Stage {
    pub(super) fn new(asset: Rc<LevelAsset>, plan: &Plan) -> Self {
        let filter = if plan.smooth_tiles { Filter::Smooth } else { Filter::Pixel };
        Self {
            asset,
            tileset: plan.tileset.clone(),
            filter,
            background: plan.background,
            marks_entities: plan.mark_entities,
            seconds: Cell::new(0.0),
        }
    }

    /// The first image that tiles are cut from.
    pub(super) fn first_texture(&self) -> Option<&Texture> {
        self.tileset.as_ref().or_else(|| self.asset.file.images.first().and_then(|_| self.asset.texture(0)))
    }

    pub(super) fn level(&self, (world, level): (usize, usize)) -> &Level {
        &self.asset.file.worlds[world].levels[level]
    }

    pub(super) fn advance(&self, dt: f64) {
        self.seconds.set(self.seconds.get() + dt);
    }

    pub(super) fn milliseconds(&self) -> u64 {
        (self.seconds.get() * 1000.0).round() as u64
    }

    pub(super) fn draw_background(&self, level: &Level, canvas: &mut Canvas<'_>) {
        let Some(seen) = in_sight(canvas).filter(|_| self.background) else { return };
        if let Some(color) = level.background {
            canvas.placed_image(
                &WHITE,
                Filter::Pixel,
                WHITE.bounds(),
                Flip::NONE.within(level.bounds),
                color,
            );
        }
        level.backdrop.iter().for_each(|patch| self.draw_patch(patch, seen, canvas));
    }

    pub(super) fn draw_entity(&self, entity: &Entity, scroll: Option<Scroll>, canvas: &mut Canvas<'_>) {
        let is_bare = entity.art.is_empty() && entity.caption.is_none();
        let Some(seen) = (!is_bare || self.marks_entities).then(|| scrolled(scroll, canvas)).flatten() else {
            return;
        };
        entity.art.iter().for_each(|patch| self.draw_patch(patch, seen, canvas));
        // A mark, or text in a box that is too small, spills a little way out.
        let near = Area { min: entity.bounds.min - SPILL, max: entity.bounds.max + SPILL };
        match &entity.caption {
            _ if near.intersection(seen).is_none() => {}
            Some(caption) => annotations::caption(caption, entity.bounds, canvas),
            None if is_bare => annotations::mark(entity, canvas),
            None => {}
        }
    }

    pub(super) fn draw_patch(&self, patch: &Patch, seen: Area, canvas: &mut Canvas<'_>) {
        let Some(shown) = patch.window.intersection(seen).filter(|_| patch.place.size().min_element() > 0.0)
        else {
            return;
        };
        let tile = self.frame(patch.tile, self.milliseconds());
        if patch.window == patch.place {
            return self.draw_tile(tile, None, patch.flip.within(patch.place), u8::MAX, canvas);
        }
        let step = patch.place.size() * (shown.size() / patch.place.size() / MAX_COPIES).ceil();
        let first = patch.place.min + ((shown.min - patch.place.min) / step).floor() * step;
        let count = ((shown.max - first) / step).ceil().min(Vec2::splat(MAX_COPIES + 1.0)).as_uvec2();
        for index in 0..count.element_product() {
            let copy =
                Area::new(first + glam::uvec2(index % count.x, index / count.x).as_vec2() * step, step);
            if let Some(part) = copy.intersection(patch.window) {
                let share = Area { min: (part.min - copy.min) / step, max: (part.max - copy.min) / step };
                self.draw_tile(tile, Some(share), Flip::NONE.within(part), u8::MAX, canvas);
            }
        }
    }

    #[inline]
    pub(super) fn frame(&self, tile: TileId, milliseconds: u64) -> &Tile {
        let (file, still) = (&self.asset.file, self.asset.file.tile(tile));
        still.frame_at(milliseconds).map_or(still, |frame| file.tile(frame))
    }

    /// `share` is the part of the tile to draw, from 0 to 1.
    #[inline]
    pub(super) fn draw_tile(
        &self,
        tile: &Tile,
        share: Option<Area>,
        place: Affine2,
        alpha: u8,
        canvas: &mut Canvas<'_>,
    ) {
        let (texture, source, tint) = self.look_of(tile, alpha);
        let part =
            |share: Area| Rect::new(source.min + share.min * source.size(), share.size() * source.size());
        canvas.placed_image(texture, self.filter, share.map_or(source, part), place, tint);
    }

    /// The texture that shows a tile, the part of it that does, and its tint.
    #[inline]
    pub(super) fn look_of(&self, tile: &Tile, alpha: u8) -> (&Texture, Rect, Color) {
        let placeholder = || (&*PLACEHOLDER, PLACEHOLDER.bounds(), Color::WHITE);
        let (texture, source, color) = match tile.fill {
            Fill::Image(image, Area { min, max }) => self
                .tileset
                .as_ref()
                .or_else(|| self.asset.texture(image))
                .map_or_else(placeholder, |texture| (texture, Rect { min, max }, Color::WHITE)),
            Fill::Color(color) => (&*WHITE, WHITE.bounds(), color),
            Fill::Missing => placeholder(),
        };
        (texture, source, color.times(Color { a: alpha, ..Color::WHITE }))
    }
}
