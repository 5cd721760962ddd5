//! Entity instances, and how their tiles fit their boxes.

use glam::{Vec2, vec2};
use playfield_document::Diagnostic;
use playfield_schema::Color;

use super::Project;
use super::definitions::EntityDefinition;
use crate::input::{Item, to_alpha};
use crate::{Area, Entity, Patch};

/// LDtk's tile render modes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    Stretch,
    Inside,
    Cover,
    Repeat,
    Cropped,
    Uncropped,
    NineSlice,
}

impl Fit {
    pub const NAMES: &[(&str, Self)] = &[
        ("Stretch", Self::Stretch),
        ("FitInside", Self::Inside),
        ("Cover", Self::Cover),
        ("Repeat", Self::Repeat),
        ("FullSizeCropped", Self::Cropped),
        ("Crop", Self::Cropped),
        ("FullSizeUncropped", Self::Uncropped),
        ("NineSlice", Self::NineSlice),
    ];
}

impl Project<'_> {
    pub(super) fn entity(&mut self, item: Item<'_>, grid: f32) -> Result<Entity, Diagnostic> {
        self.reading.parts.spend(1)?;
        let class = item.name("__identifier");
        let item = item.about("entity", &class);
        let definition = item.count("defUid").and_then(|uid| self.definitions.entities.get(&uid));
        let definition = definition.copied().unwrap_or_default();
        let (size, pivot) = (item.pair(["width", "height"], grid).max(Vec2::ZERO), item.point("__pivot"));
        let art = item.child("__tile").and_then(|tile| tile.ok("", self.art(&tile, definition, size, pivot)));
        Ok(Entity {
            id: item.name("iid"),
            class,
            position: item.point("px"),
            bounds: Area::new(Vec2::ZERO - size * pivot, size),
            visible: true,
            tint: Color { a: to_alpha(definition.opacity), ..Color::WHITE },
            color: item.color("__smartColor"),
            art: art.unwrap_or_default(),
            tags: item.array("__tags").map(|tag| tag.own_text().into()).collect(),
            fields: self.fields(&item, grid),
            spot: Some(item.spot()),
            ..Entity::default()
        })
    }

    fn art(
        &mut self,
        tile: &Item<'_>,
        definition: EntityDefinition,
        size: Vec2,
        pivot: Vec2,
    ) -> Result<Vec<Patch>, Diagnostic> {
        let source = Area::new(tile.pair(["x", "y"], 0.0), tile.pair(["w", "h"], 0.0));
        let tileset = self.definitions.tileset(tile.count("tilesetUid"))?;
        if source.size().min_element() <= 0.0 || tileset.link.is_none() {
            return Ok(Vec::new());
        }
        let about_pivot = |size: Vec2| Area::new(-size * pivot, size);
        let (own, bounds) = (source.size(), about_pivot(size));
        let whole = |place| vec![(source, place, place)];
        let parts = match definition.fit {
            Fit::Stretch => whole(bounds),
            Fit::Inside => whole(about_pivot(own * (size / own).min_element())),
            Fit::Uncropped => whole(about_pivot(own)),
            Fit::Cover => vec![(source, about_pivot(own * (size / own).max_element()), bounds)],
            Fit::Cropped => vec![(source, about_pivot(own), about_pivot(own.min(size)))],
            Fit::Repeat => vec![(source, Area::new(bounds.min, own), bounds)],
            Fit::NineSlice => nine_slices(source, bounds, definition.borders),
        };
        let patch = |(source, place, window)| {
            Ok(Patch { window, ..Patch::once(tileset.tile(source, None, tile, &mut self.reading)?, place) })
        };
        parts.into_iter().map(patch).collect()
    }
}

/// The source, first copy and window of each part. Edges and the middle repeat.
fn nine_slices(source: Area, bounds: Area, [top, right, bottom, left]: [f32; 4]) -> Vec<(Area, Area, Area)> {
    let part = |whole: Area, column: usize, row: usize| {
        let lines = [whole.min, whole.min + vec2(left, top), whole.max - vec2(right, bottom), whole.max];
        let corner = |step: usize| vec2(lines[column + step].x, lines[row + step].y);
        Area { min: corner(0), max: corner(1) }.intersection(whole)
    };
    let slice = |index: usize| {
        let (source, window) = (part(source, index % 3, index / 3)?, part(bounds, index % 3, index / 3)?);
        Some((source, Area::new(window.min, source.size()), window))
    };
    (0..9).filter_map(slice).collect()
}
