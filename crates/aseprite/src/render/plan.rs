//! Which cels a frame draws, in what order and within which groups.

use std::collections::BTreeMap;

use super::area::Area;
use super::blend::Paint;
use super::channel::scale;
use crate::limits::MAX_GROUP_DEPTH;
use crate::model::Rgba;
use crate::{Aseprite, BlendMode, Cel, CelContent, ColorMode, LayerKind, TileGrid, Tileset};

/// Starting a row takes about as long as blending this many pixels, so narrower rows count as this wide.
const ROW_OVERHEAD_PIXELS: usize = 16;

/// One thing to blend over what came before.
pub struct Step<'a> {
    pub source: Source<'a>,
    /// Where the whole source lies.
    pub area: Area,
    /// The part of it on the canvas.
    pub shown: Area,
    pub paint: Paint,
}

pub enum Source<'a> {
    Pixels(&'a [Rgba]),
    Tiles(&'a TileGrid, &'a Tileset),
    /// Drawn on a clear surface first.
    Group(Vec<Step<'a>>),
}

/// Works out once what all frames share, so planning a frame costs only as much as it has cels.
pub struct Planner<'a> {
    sprite: &'a Aseprite,
    places: Vec<Place>,
}

/// A layer's part in compositing.
struct Place {
    drawn: bool,
    /// The group on whose surface it is drawn, or `None` for the canvas.
    surface: Option<usize>,
    /// How many surfaces lie around that one.
    depth: usize,
    /// Its position among the layers of that surface, which a z-index counts from.
    rank: i64,
}

/// What is drawn on each surface: cels, and as `None` the groups that hold some.
type Members<'a> = BTreeMap<Option<usize>, Vec<(usize, Option<&'a Cel>)>>;

impl<'a> Planner<'a> {
    pub fn new(sprite: &'a Aseprite, only: Option<&[usize]>) -> Self {
        let mut places: Vec<Place> = Vec::with_capacity(sprite.layers.len());
        let mut member_counts = BTreeMap::new();
        for (index, layer) in sprite.layers.iter().enumerate() {
            let parent = sprite.parent_of(index);
            let (surface, depth) = match parent.map(|parent| &places[parent]) {
                Some(group) if sprite.group_blending && group.depth < MAX_GROUP_DEPTH => {
                    (parent, group.depth + 1)
                }
                Some(group) => (group.surface, group.depth),
                None => (None, 0),
            };
            let rank = member_counts.entry(surface).or_insert(0);
            *rank += 1;
            let drawn = only.is_none() && layer.visible && parent.is_none_or(|parent| places[parent].drawn);
            places.push(Place { drawn, surface, depth, rank: *rank });
        }
        for &index in only.unwrap_or_default() {
            if let Some(place) = places.get_mut(index) {
                place.drawn = true;
            }
        }
        Self { sprite, places }
    }

    /// The steps of a frame, back to front.
    pub fn plan(&self, frame: usize) -> Vec<Step<'a>> {
        let mut members = Members::new();
        for cel in self.sprite.cels_in(frame).iter().filter(|cel| self.draws(cel.layer)) {
            let mut member = (cel.layer, Some(cel));
            // A group joins its own surface along with its first member.
            loop {
                let surface = self.places[member.0].surface;
                let siblings = members.entry(surface).or_default();
                siblings.push(member);
                match surface {
                    Some(group) if siblings.len() == 1 => member = (group, None),
                    _ => break,
                }
            }
        }
        self.steps_on(None, &mut members)
    }

    /// How much work drawing a frame is.
    pub fn blended_pixels(&self, frame: usize) -> u64 {
        fn cost(area: Area) -> u64 {
            area.width().max(ROW_OVERHEAD_PIXELS) as u64 * area.height() as u64
        }
        fn total(steps: &[Step]) -> u64 {
            let within = |step: &Step| if let Source::Group(steps) = &step.source { total(steps) } else { 0 };
            steps.iter().map(|step| cost(step.shown) + within(step)).sum()
        }
        total(&self.plan(frame))
    }

    fn draws(&self, layer: usize) -> bool {
        self.places.get(layer).is_some_and(|place| place.drawn) && !self.sprite.layers[layer].reference
    }

    fn steps_on(&self, surface: Option<usize>, members: &mut Members<'a>) -> Vec<Step<'a>> {
        let mut here = members.remove(&surface).unwrap_or_default();
        here.sort_by_key(|&(layer, cel)| {
            let z_index = cel.map_or(0, |cel| i64::from(cel.z_index));
            // No z-index takes a cel behind the background.
            (!self.sprite.layers[layer].background, self.places[layer].rank + z_index, z_index)
        });
        let step = |(layer, cel)| match cel {
            Some(cel) => self.cel_step(cel),
            None => self.group_step(layer, members),
        };
        here.into_iter().filter_map(step).collect()
    }

    fn group_step(&self, group: usize, members: &mut Members<'a>) -> Option<Step<'a>> {
        let steps = self.steps_on(Some(group), members);
        let area = steps.iter().map(|step| step.shown).reduce(Area::union)?;
        Some(Step { source: Source::Group(steps), area, shown: area, paint: self.paint(group, u8::MAX) })
    }

    /// `None` for a cel off the canvas, and for one that contradicts itself or its layer.
    fn cel_step(&self, cel: &'a Cel) -> Option<Step<'a>> {
        let (source, width, height) = match (&cel.content, self.sprite.layers[cel.layer].kind) {
            (CelContent::Image(image), _) => {
                (Source::Pixels(image.rgba()?), image.width.into(), image.height.into())
            }
            (CelContent::Tiles(grid), LayerKind::Tilemap { tileset }) if grid.is_whole() => {
                let tileset = self.sprite.tilesets.get(tileset)?;
                let width = i64::from(grid.width).saturating_mul(tileset.tile_width.into());
                let height = i64::from(grid.height).saturating_mul(tileset.tile_height.into());
                (Source::Tiles(grid, tileset), width, height)
            }
            (CelContent::Tiles(_), _) => return None,
        };
        let area = Area::new(cel.x.into(), cel.y.into(), width, height);
        let shown = area.overlap(Area::new(0, 0, self.sprite.width.into(), self.sprite.height.into()))?;
        Some(Step { source, area, shown, paint: self.paint(cel.layer, cel.opacity) })
    }

    fn paint(&self, layer: usize, cel_opacity: u8) -> Paint {
        use BlendMode::{Addition, Color, Exclusion, Hue, Luminosity, Normal, Saturation};
        let layer = &self.sprite.layers[layer];
        let mode = match (self.sprite.color_mode, layer.blend_mode) {
            // Aseprite's own choices for grayscale, the second of them surely a slip.
            (ColorMode::Grayscale, Hue | Saturation | Color | Luminosity) => Normal,
            (ColorMode::Grayscale, Addition) => Exclusion,
            (_, mode) => mode,
        };
        Paint { mode, opacity: scale(cel_opacity, layer.opacity) }
    }
}
