//! Objects and their templates.

use std::rc::Rc;
use std::sync::Arc;

use glam::{Mat2, Vec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_schema::{Color, Text};

use super::tilesets::Numbering;
use super::{Map, expect_root, properties};
use crate::input::{Item, Link, parse_points, to_alpha};
use crate::{Area, Caption, Entity, Fields, Fill, Flip, Orientation, Patch, Shape};

/// What one file says about an object. What it leaves out may come from a template.
#[derive(Clone, Default)]
pub(super) struct Object {
    name: Option<Text>,
    class: Option<Text>,
    pub position: Vec2,
    size: [Option<f32>; 2],
    pub rotation: Option<f32>,
    visible: Option<bool>,
    opacity: Option<f32>,
    /// Its global id, and what that means in the file that gave it.
    tile: Option<(u32, Option<(usize, u32)>)>,
    pub shape: Option<Shape>,
    caption: Option<Arc<Caption>>,
    pub fields: Fields,
}

impl Object {
    pub fn read(item: &Item<'_>, path: &str, numbering: &Numbering) -> Self {
        Self {
            name: item.text("name").map(Text::from),
            class: properties::class(item),
            position: item.pair(["x", "y"], 0.0),
            size: [item.number("width"), item.number("height")],
            rotation: item.number("rotation"),
            visible: item.flag("visible"),
            opacity: item.number("opacity"),
            tile: item.count("gid").filter(|gid| *gid != 0).map(|gid| (gid, numbering.find(gid))),
            shape: shape(item),
            caption: item.child("text").map(|text| Arc::new(caption(&text))),
            fields: properties::read(item, path),
        }
    }

    /// Its width and height, each taken from `default` if it has none.
    pub fn size(&self, default: Vec2) -> Vec2 {
        let side = |axis: usize| self.size[axis].filter(|side| *side > 0.0).unwrap_or(default[axis]);
        vec2(side(0), side(1))
    }

    fn over(self, template: &Self) -> Self {
        let template = template.clone();
        Self {
            name: self.name.or(template.name),
            class: self.class.or(template.class),
            position: self.position,
            size: [0, 1].map(|axis| self.size[axis].or(template.size[axis])),
            rotation: self.rotation.or(template.rotation),
            visible: self.visible.or(template.visible),
            opacity: self.opacity.or(template.opacity),
            tile: self.tile.or(template.tile),
            shape: self.shape.or(template.shape),
            caption: self.caption.or(template.caption),
            fields: self.fields.over(&template.fields),
        }
    }
}

fn shape(object: &Item<'_>) -> Option<Shape> {
    let marked = |name| object.child(name).is_some_and(|mark| mark.own_json() != "false");
    let outline = |name, fewest: usize, form: fn(Arc<[Vec2]>) -> Shape| {
        let outline = object.child(name)?;
        let points: Vec<_> = match outline.items() {
            Some(points) => points.map(|point| point.pair(["x", "y"], 0.0)).collect(),
            None => {
                outline.parsed("points", "points like \"0,0 16,0 8,12\"", parse_points).unwrap_or_default()
            }
        };
        let (count, shape) = (points.len(), form(points.into()));
        if count < fewest {
            outline.warn("", format_args!("a {name} needs at least {fewest} points; this one has {count}"));
        } else if let Some(flaw) = shape.flaw() {
            outline.warn("", format_args!("the polygon {flaw}"));
        }
        Some(shape)
    };
    let marks = [("ellipse", Shape::Ellipse), ("capsule", Shape::Capsule), ("point", Shape::Point)];
    (marks.into_iter().find(|(name, _)| marked(name)).map(|(_, shape)| shape))
        .or_else(|| outline("polygon", 3, Shape::Polygon))
        .or_else(|| outline("polyline", 2, Shape::Path))
}

fn caption(text: &Item<'_>) -> Caption {
    let across = [("left", 0.0), ("center", 0.5), ("right", 1.0), ("justify", 0.0)];
    let down = [("top", 0.0), ("center", 0.5), ("bottom", 1.0)];
    Caption {
        text: if text.element().is_some() { text.own_text().into() } else { text.name("text") },
        size: text.number("pixelsize").unwrap_or(16.0),
        color: text.color("color").unwrap_or(Color::BLACK),
        align: vec2(
            text.choice("halign", &across).unwrap_or(0.0),
            text.choice("valign", &down).unwrap_or(0.0),
        ),
        wrap: text.flag("wrap").unwrap_or(false),
    }
}

impl Map<'_> {
    pub(super) fn entity(&mut self, item: Item<'_>, color: Option<Color>) -> Result<Entity, Diagnostic> {
        self.reading.parts.spend(1)?;
        let id = item.name("id");
        let item = item.about("object", &id);
        let mut object = Object::read(&item, self.path, &self.numbering);
        if let Some(template) = self.template(&item) {
            self.reading.parts.spend(template.fields.cost_under(&object.fields))?;
            object = object.over(&template);
        }
        let mut entity = Entity {
            id,
            class: object.class.clone().unwrap_or_default(),
            name: object.name.clone().unwrap_or_default(),
            position: self.project(object.position),
            rotation: object.rotation.unwrap_or(0.0),
            bounds: Area::new(Vec2::ZERO, object.size(Vec2::ZERO)),
            shape: object.shape.clone().unwrap_or_default(),
            visible: object.visible.unwrap_or(true),
            tint: Color { a: to_alpha(object.opacity.unwrap_or(1.0)), ..Color::WHITE },
            color,
            caption: object.caption.clone(),
            fields: object.fields.clone(),
            spot: Some(item.spot()),
            ..Entity::default()
        };
        if object.tile.is_some() {
            self.dress(&mut entity, &object, &item)?;
        } else if entity.caption.is_none() {
            self.lay_flat(&mut entity)?;
        }
        Ok(entity)
    }

    fn template(&mut self, object: &Item<'_>) -> Option<Rc<Object>> {
        let link = Link::new(self.path, &object.text("template")?);
        if let Some(known) = self.templates.get(&link.path) {
            return known.clone();
        }
        let template = self.reading.parse(&link).and_then(|file| {
            let root = object.open(&file);
            expect_root(&root, "template", "object")?;
            let numbering = self.numbering_of(root.child("tileset").into_iter(), &link.path);
            let empty = || root.place("", Diagnostic::new(Code::InvalidFile, "the template has no object"));
            Ok(Rc::new(Object::read(&root.child("object").ok_or_else(empty)?, &link.path, &numbering)))
        });
        self.templates.entry(link.path).or_insert(object.ok("template", template)).clone()
    }

    /// Gives a tile object its picture and box, and its tile's class and properties.
    fn dress(&mut self, entity: &mut Entity, object: &Object, item: &Item<'_>) -> Result<(), Diagnostic> {
        let (gid, key) = object.tile.unwrap_or_default();
        let Some((id, (tileset, _))) = key.map(|key| self.tile(key, item)).transpose()?.flatten().zip(key)
        else {
            item.warn("gid", format_args!("no tileset has the tile {}; it is not drawn", gid & 0x0fff_ffff));
            return Ok(());
        };
        let (tileset, tile) = (&self.tilesets[tileset], &self.reading.tiles[id.index()]);
        let own_size = if let Fill::Image(_, source) = tile.fill { source.size() } else { tile.size };
        let is_isometric = matches!(self.grid.orientation, Orientation::Isometric { .. });
        let alignment = tileset.alignment.unwrap_or(vec2(if is_isometric { 0.5 } else { 0.0 }, 1.0));
        let size = object.size(own_size);
        entity.bounds = Area::new(Vec2::ZERO - size * alignment, size);
        let flip = Flip::NONE.with(Flip::X, gid >> 31 & 1 == 1).with(Flip::Y, gid >> 30 & 1 == 1);
        entity.art = vec![Patch { flip, ..Patch::once(id, tileset.fit(own_size, entity.bounds)) }];
        if entity.class.is_empty() {
            entity.class = tile.class.clone();
        }
        self.reading.parts.spend(tile.fields.cost_under(&entity.fields))?;
        entity.fields = entity.fields.over(&tile.fields);
        Ok(())
    }

    /// On isometric and oblique maps, shapes lie on the slanted ground.
    fn lay_flat(&mut self, entity: &mut Entity) -> Result<(), Diagnostic> {
        let slant = self.slant();
        if slant != Mat2::IDENTITY && entity.shape != Shape::Point {
            let points: Arc<[Vec2]> =
                entity.shape.points(entity.bounds).iter().map(|point| slant * *point).collect();
            entity.shape =
                if let Shape::Path(_) = entity.shape { Shape::Path(points) } else { Shape::Polygon(points) };
        }
        if let Shape::Polygon(points) | Shape::Path(points) = &entity.shape {
            self.reading.parts.spend(points.len() / 8)?;
            entity.bounds = Area::around(points.iter().copied());
        }
        Ok(())
    }

    /// From the distances that objects are written in to pixels.
    fn slant(&self) -> Mat2 {
        let cell = self.grid.cell;
        match self.grid.orientation {
            Orientation::Isometric { .. } => Mat2::from_cols(cell, cell * vec2(-1.0, 1.0)) / (2.0 * cell.y),
            Orientation::Oblique { skew } => {
                Mat2::from_cols(vec2(1.0, skew.y / cell.x), vec2(skew.x / cell.y, 1.0))
            }
            _ => Mat2::IDENTITY,
        }
    }

    fn project(&self, written: Vec2) -> Vec2 {
        let left = if let Orientation::Isometric { top } = self.grid.orientation { top } else { 0.0 };
        self.slant() * written + vec2(left, 0.0)
    }
}
