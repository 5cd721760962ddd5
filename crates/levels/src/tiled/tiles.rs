//! From a number in a tileset to a tile of the model.

use glam::{Affine2, Vec2, uvec2};
use playfield_document::Diagnostic;

use super::Map;
use super::tilesets::{Picture, Pictures, TileEntry, Tileset};
use crate::input::Item;
use crate::{Area, Collider, Collision, Fields, Fill, Flip, Frame, Orientation, Shape, Tile, TileId};

impl Map<'_> {
    /// The flip in a global id's top four bits.
    pub(super) fn flip(&self, gid: u32) -> Flip {
        let bit = |number: u32| gid >> number & 1 == 1;
        let mirrored = Flip::NONE.with(Flip::X, bit(31)).with(Flip::Y, bit(30));
        match self.grid.orientation {
            Orientation::Staggered { side: Some(_), .. } => {
                mirrored.with(Flip::TURN_60, bit(29)).with(Flip::TURN_120, bit(28))
            }
            _ => mirrored.with(Flip::DIAGONAL, bit(29)),
        }
    }

    /// A tileset's tile with its animation, if it has one of that number.
    pub(super) fn tile(&mut self, key: (usize, u32), user: &Item<'_>) -> Result<Option<TileId>, Diagnostic> {
        let Some(id) = self.still_tile(key, user)? else { return Ok(None) };
        let tileset = self.tilesets[key.0].clone();
        if let Some(entry) =
            tileset.tiles.get(&key.1).filter(|_| self.reading.tiles[id.index()].frames.is_empty())
        {
            self.reading.parts.spend(entry.frames.len())?;
            let (mut frames, mut until_ms) = (Vec::new(), 0);
            for &(number, duration) in &entry.frames {
                until_ms += u64::from(duration);
                frames.push(Frame { tile: self.still_tile((key.0, number), user)?.unwrap_or(id), until_ms });
            }
            self.reading.tiles[id.index()].frames = frames;
        }
        Ok(Some(id))
    }

    fn still_tile(&mut self, key: (usize, u32), user: &Item<'_>) -> Result<Option<TileId>, Diagnostic> {
        if let Some(known) = self.tiles.get(&key) {
            return Ok(Some(*known));
        }
        let (tileset, number, blank) = (self.tilesets[key.0].clone(), key.1, TileEntry::default());
        let entry = tileset.tiles.get(&number).unwrap_or(&blank);
        let (fill, own_size) = match (&tileset.pictures, &entry.picture) {
            (&Pictures::Sheet { image, count, margin, spacing }, _) if number < count.element_product() => {
                let corner =
                    uvec2(number % count.x, number / count.x).as_vec2() * (tileset.tile_size + spacing);
                (Fill::Image(image, Area::new(corner + margin, tileset.tile_size)), tileset.tile_size)
            }
            (Pictures::Missing, _) => (Fill::Missing, tileset.tile_size),
            (_, Some(picture)) => self.part_of(picture, entry.part, user),
            (_, None) => return Ok(None),
        };
        self.reading.parts.spend(tileset.fields.iter().len())?;
        let fields = entry.fields.over(&tileset.fields);
        let room = if tileset.fills_cell { self.grid.cell } else { own_size };
        let place = tileset.fit(own_size, Area::new(-room.with_x(0.0), room));
        let id = self.reading.add_tile(Tile {
            fill,
            size: place.size(),
            offset: place.min.with_y(place.max.y),
            tileset: tileset.name.clone(),
            number,
            class: entry.class.clone(),
            colliders: colliders(entry, &fields, own_size),
            fields,
            ..Tile::default()
        })?;
        self.tiles.insert(key, id);
        Ok(Some(id))
    }

    /// What shows a part of a picture, and the size of that part. A side of 0 is the picture's.
    pub(super) fn part_of(&mut self, picture: &Picture, part: Area, user: &Item<'_>) -> (Fill, Vec2) {
        let or = |size: Vec2, other| Vec2::select(size.cmpgt(Vec2::ZERO), size, other);
        let usable =
            picture.link.as_ref().and_then(|link| Some((link, user.ok("", self.reading.image_size(link))?)));
        let Some((link, whole)) = usable else {
            return (Fill::Missing, or(part.size(), or(picture.stated_size, self.grid.cell)));
        };
        let size = or(part.size(), whole.as_vec2());
        (Fill::Image(self.reading.add_image(link, picture.clear_color), Area::new(part.min, size)), size)
    }
}

impl Tileset {
    /// Where a tile of its own size shows when it is given some room.
    pub(super) fn fit(&self, own_size: Vec2, room: Area) -> Area {
        let scale = room.size() / own_size;
        let scale = if self.keeps_aspect { Vec2::splat(scale.min_element()) } else { scale };
        let size = if self.keeps_aspect { own_size * scale } else { room.size() };
        Area::new(room.min + (room.size() - size) / 2.0 + self.offset * scale, size)
    }
}

/// The shapes drawn on a tile are solid, unless they or the tile say otherwise. Without any, a tile
/// that asks for collision has it all over.
fn colliders(entry: &TileEntry, fields: &Fields, size: Vec2) -> Vec<Collider> {
    let asked = Collision::asked_by(fields);
    if entry.shapes.is_empty() {
        let whole = |collision| Collider::new(collision, Shape::Rectangle, Area::new(Vec2::ZERO, size), size);
        return asked.flatten().map(whole).into_iter().collect();
    }
    let collider = |shape: &super::Object| {
        let collision =
            Collision::asked_by(&shape.fields).or(asked.clone()).unwrap_or(Some(Collision::Solid))?;
        let bounds = Area::new(Vec2::ZERO, shape.size(Vec2::ZERO));
        let mut collider = Collider::new(collision, shape.shape.clone().unwrap_or_default(), bounds, size);
        let angle = shape.rotation.unwrap_or(0.0).to_radians();
        collider.placement *= Affine2::from_angle_translation(angle, shape.position);
        Some(collider)
    };
    entry.shapes.iter().filter_map(collider).collect()
}
