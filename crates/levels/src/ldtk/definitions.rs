//! The few things that a project's instances do not repeat from their definitions.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use glam::Vec2;
use playfield_document::{Code, Diagnostic};
use playfield_schema::{Color, Text};
use rustc_hash::FxHashMap;

use super::entities::Fit;
use super::fields;
use crate::input::{Item, Link, Reading, parse_points, parse_wholes};
use crate::{Area, Collider, Collision, Fields, Fill, Shape, Tile, TileId};

#[derive(Default)]
pub(super) struct Definitions {
    pub default_grid: f32,
    pub layers: FxHashMap<u32, Rc<LayerDefinition>>,
    pub entities: FxHashMap<u32, EntityDefinition>,
    pub tilesets: FxHashMap<u32, Tileset>,
}

#[derive(Default)]
pub(super) struct LayerDefinition {
    /// Which point of a tile lies on the same point of its cell.
    pub tile_pivot: Vec2,
    pub parallax: Vec2,
    pub parallax_scales: bool,
    pub values: BTreeSet<u32>,
    pub value_names: BTreeMap<u32, Text>,
    pub value_colors: FxHashMap<u32, Color>,
}

#[derive(Clone, Copy)]
pub(super) struct EntityDefinition {
    pub fit: Fit,
    /// Top, right, bottom and left.
    pub borders: [f32; 4],
    pub opacity: f32,
}

impl Default for EntityDefinition {
    fn default() -> Self {
        Self { fit: Fit::Inside, borders: [0.0; 4], opacity: 1.0 }
    }
}

pub(super) struct Tileset {
    name: Text,
    /// `None` for LDtk's own icons, which have no file.
    pub link: Option<Link>,
    pub tile_size: Vec2,
    tags: FxHashMap<u32, Vec<Text>>,
    fields: FxHashMap<u32, Fields>,
    /// The image's index, or `None` if it cannot be used; known once a tile has been asked for.
    image: Option<Option<usize>>,
    /// By the bits of their corners, and their number.
    tiles: FxHashMap<([u32; 4], Option<u32>), TileId>,
}

impl Definitions {
    pub fn read(root: &Item<'_>, path: &str) -> Self {
        let default_grid = root.number("defaultGridSize").unwrap_or(16.0);
        let Some(all) = root.child("defs") else { return Self { default_grid, ..Self::default() } };
        Self {
            default_grid,
            layers: by_uid(&all, "layers", |layer| Rc::new(LayerDefinition::read(layer))),
            entities: by_uid(&all, "entities", EntityDefinition::read),
            tilesets: by_uid(&all, "tilesets", |tileset| Tileset::read(tileset, path)),
        }
    }

    pub fn tileset(&mut self, uid: Option<u32>) -> Result<&mut Tileset, Diagnostic> {
        let missing = || Diagnostic::new(Code::InvalidFile, "its tileset is not among the project's");
        uid.and_then(|uid| self.tilesets.get_mut(&uid)).ok_or_else(missing)
    }
}

fn by_uid<T>(all: &Item<'_>, name: &str, read: impl Fn(Item<'_>) -> T) -> FxHashMap<u32, T> {
    all.array(name).filter_map(|item| Some((item.count("uid")?, read(item)))).collect()
}

impl LayerDefinition {
    fn read(item: Item<'_>) -> Self {
        let mut layer = Self {
            tile_pivot: item.pair(["tilePivotX", "tilePivotY"], 0.0),
            parallax: item.pair(["parallaxFactorX", "parallaxFactorY"], 0.0),
            parallax_scales: item.flag("parallaxScaling").unwrap_or(true),
            ..Self::default()
        };
        for (entry, position) in item.array("intGridValues").zip(1..) {
            let value = entry.count("value").unwrap_or(position);
            layer.values.insert(value);
            layer.value_names.extend(entry.text("identifier").map(|name| (value, name.into())));
            layer.value_colors.extend(entry.color("color").map(|color| (value, color)));
        }
        layer
    }
}

impl EntityDefinition {
    fn read(item: Item<'_>) -> Self {
        let fit = item.choice("tileRenderMode", Fit::NAMES).unwrap_or(Fit::Inside);
        let borders = (fit == Fit::NineSlice).then(|| item.numbers("nineSliceBorders")).flatten();
        Self { fit, borders: borders.unwrap_or_default(), opacity: item.number("tileOpacity").unwrap_or(1.0) }
    }
}

impl Tileset {
    fn read(item: Item<'_>, path: &str) -> Self {
        let name = item.name("identifier");
        let item = item.about("tileset", &name);
        let mut tags = FxHashMap::<u32, Vec<Text>>::default();
        for tag in item.array("enumTags") {
            let (name, numbers) = (tag.name("enumValueId"), tag.json("tileIds").unwrap_or_default());
            for number in parse_wholes(numbers.trim_matches(['[', ']'])).unwrap_or_default() {
                tags.entry(number).or_default().push(name.clone());
            }
        }
        let custom = |entry: Item<'_>| {
            let number = entry.count("tileId")?;
            let entry = entry.about("tile", &number.to_string());
            let fields = fields::of_custom_data(&entry.name("data"));
            let mistakes = fields.iter().filter_map(Collision::mistake_in);
            mistakes.chain(polygon_of(&fields).err()).for_each(|mistake| entry.warn("data", mistake));
            Some((number, fields))
        };
        Self {
            name,
            link: item.text("relPath").map(|written| Link::new(path, &written)),
            tile_size: Vec2::splat(item.number("tileGridSize").unwrap_or(16.0).max(1.0)),
            tags,
            fields: item.array("customData").filter_map(custom).collect(),
            image: None,
            tiles: FxHashMap::default(),
        }
    }

    /// The tile that shows `source`, and has the data of the tile `number`. If the image cannot be
    /// used, that is reported at the first `user`.
    pub fn tile(
        &mut self,
        source: Area,
        number: Option<u32>,
        user: &Item<'_>,
        reading: &mut Reading<'_>,
    ) -> Result<TileId, Diagnostic> {
        let key = ([source.min.x, source.min.y, source.max.x, source.max.y].map(f32::to_bits), number);
        if let Some(known) = self.tiles.get(&key) {
            return Ok(*known);
        }
        let fill = match &self.link {
            None => Fill::Color(Color::CLEAR),
            Some(link) => {
                let image = self.image.get_or_insert_with(|| {
                    user.ok("__tilesetRelPath", reading.image_size(link))
                        .map(|_| reading.add_image(link, None))
                });
                image.map_or(Fill::Missing, |image| Fill::Image(image, source))
            }
        };
        let fields = number.and_then(|number| self.fields.get(&number)).cloned().unwrap_or_default();
        let tile = reading.add_tile(Tile {
            fill,
            size: source.size(),
            tileset: self.name.clone(),
            number: number.unwrap_or(0),
            tags: number.and_then(|number| self.tags.get(&number)).cloned().unwrap_or_default(),
            colliders: collider_of(&fields, source.size()).into_iter().collect(),
            fields,
            ..Tile::default()
        })?;
        self.tiles.insert(key, tile);
        Ok(tile)
    }
}

/// LDtk cannot draw shapes on tiles, so a tile's custom data spells its own.
fn collider_of(fields: &Fields, size: Vec2) -> Option<Collider> {
    let polygon = polygon_of(fields).ok().flatten();
    let collision = Collision::asked_by(fields).unwrap_or(polygon.as_ref().map(|_| Collision::Solid))?;
    let shape = polygon.unwrap_or(Shape::Rectangle);
    Some(Collider::new(collision, shape, Area::new(Vec2::ZERO, size), size))
}

/// The polygon in a tile's custom data, or what is wrong with it.
fn polygon_of(fields: &Fields) -> Result<Option<Shape>, String> {
    let Some(written) = fields.plain("polygon") else { return Ok(None) };
    let points = written.as_text().and_then(parse_points);
    let polygon =
        Shape::Polygon(points.ok_or("polygon must be points like \"0,16 16,16 16,0\"; ignoring it")?.into());
    polygon.flaw().map_or(Ok(Some(polygon)), |flaw| Err(format!("the polygon {flaw}")))
}
