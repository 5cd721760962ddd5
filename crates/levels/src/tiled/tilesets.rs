//! Tilesets, inside a map or in files of their own.

use std::rc::Rc;

use glam::{UVec2, Vec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_schema::{Color, Text};
use rustc_hash::FxHashMap;

use super::objects::Object;
use super::{Map, expect_root, properties};
use crate::input::{Item, Link};
use crate::{Area, Fields, Shape};

const ALIGNMENTS: &[(&str, Option<Vec2>)] = &[
    ("unspecified", None),
    ("topleft", Some(vec2(0.0, 0.0))),
    ("top", Some(vec2(0.5, 0.0))),
    ("topright", Some(vec2(1.0, 0.0))),
    ("left", Some(vec2(0.0, 0.5))),
    ("center", Some(vec2(0.5, 0.5))),
    ("right", Some(vec2(1.0, 0.5))),
    ("bottomleft", Some(vec2(0.0, 1.0))),
    ("bottom", Some(vec2(0.5, 1.0))),
    ("bottomright", Some(vec2(1.0, 1.0))),
];

#[derive(Default)]
pub(super) struct Tileset {
    pub name: Text,
    pub pictures: Pictures,
    pub tile_size: Vec2,
    pub offset: Vec2,
    /// The point of a tile object that is at its position.
    pub alignment: Option<Vec2>,
    /// In a tile layer, its tiles take the size of the map's cells.
    pub fills_cell: bool,
    /// A tile that is resized keeps its proportions.
    pub keeps_aspect: bool,
    pub fields: Fields,
    /// The tiles that the file says something about.
    pub tiles: FxHashMap<u32, TileEntry>,
}

/// Where a tileset's tiles get their pictures.
#[derive(Default)]
pub(super) enum Pictures {
    /// Cut from one image, in `count.x` columns.
    Sheet { image: usize, count: UVec2, margin: f32, spacing: f32 },
    /// Each has its own.
    Collection,
    /// The tileset or its image cannot be used, which has been reported.
    #[default]
    Missing,
}

#[derive(Default)]
pub(super) struct TileEntry {
    pub class: Text,
    pub fields: Fields,
    pub picture: Option<Picture>,
    /// The part of its own picture that it shows. A side of 0 is the picture's.
    pub part: Area,
    /// Tile numbers and milliseconds.
    pub frames: Vec<(u32, u32)>,
    pub shapes: Vec<Object>,
}

/// An image that a tileset, a tile or a layer names.
pub(super) struct Picture {
    /// `None` if it is not there, which has been reported.
    pub link: Option<Link>,
    pub clear_color: Option<Color>,
    /// Its size when the file was saved, or zero.
    pub stated_size: Vec2,
}

/// Which tileset owns each global id: their first ids, in order, and their indices.
#[derive(Default)]
pub(super) struct Numbering(Vec<(u32, usize)>);

impl Numbering {
    /// The tileset and the number in it, for an id with or without its flip bits.
    pub fn find(&self, gid: u32) -> Option<(usize, u32)> {
        let id = Some(gid & 0x0fff_ffff).filter(|id| *id != 0)?;
        let (first, tileset) = self.0[..self.0.partition_point(|(first, _)| *first <= id)].last()?;
        Some((*tileset, id - first))
    }
}

impl Map<'_> {
    /// Reads the tilesets that the map or template at `path` lists.
    pub(super) fn numbering_of<'i>(
        &mut self,
        listed: impl Iterator<Item = Item<'i>>,
        path: &str,
    ) -> Numbering {
        let mut firsts: Vec<_> = listed
            .map(|item| (item.count("firstgid").unwrap_or(1), self.listed_tileset(item, path)))
            .collect();
        firsts.sort_by_key(|(first, _)| *first);
        Numbering(firsts)
    }

    fn listed_tileset(&mut self, listed: Item<'_>, path: &str) -> usize {
        let tileset = match listed.text("source") {
            None => self.tileset(listed, path),
            Some(source) => {
                let link = Link::new(path, &source);
                if let Some(known) = self.tileset_files.get(&link.path) {
                    return *known;
                }
                self.tileset_files.insert(link.path.clone(), self.tilesets.len());
                let tileset = self.reading.parse(&link).and_then(|file| {
                    let root = listed.open(&file);
                    expect_root(&root, "tileset", "tilewidth")?;
                    Ok(self.tileset(root, &link.path))
                });
                listed.ok("source", tileset).unwrap_or_else(|| Tileset {
                    name: source.into(),
                    tile_size: self.grid.cell,
                    ..Tileset::default()
                })
            }
        };
        self.tilesets.push(Rc::new(tileset));
        self.tilesets.len() - 1
    }

    fn tileset(&mut self, item: Item<'_>, path: &str) -> Tileset {
        let name = item.name("name");
        let item = item.about("tileset", &name);
        let tile_size = item.pair(["tilewidth", "tileheight"], 0.0);
        let pictures = match self.picture(&item, path) {
            Some(picture) => self.sheet(&item, &picture, tile_size).unwrap_or_default(),
            None => Pictures::Collection,
        };
        // Before Tiled 1.2, JSON held the tiles by number.
        let by_number = item.child("tiles").filter(|tiles| tiles.own_json().starts_with('{'));
        let entries: Vec<(u32, _)> = match by_number {
            Some(tiles) => tiles.members().filter_map(|(id, tile)| Some((id.parse().ok()?, tile))).collect(),
            None => {
                item.list(&["tile"], "tiles").filter_map(|tile| Some((tile.count("id")?, tile))).collect()
            }
        };
        let fill_modes = [("stretch", false), ("preserve-aspect-fit", true)];
        Tileset {
            name,
            pictures,
            tile_size: if tile_size.min_element() < 1.0 { self.grid.cell } else { tile_size },
            offset: item.child("tileoffset").map_or(Vec2::ZERO, |offset| offset.pair(["x", "y"], 0.0)),
            alignment: item.choice("objectalignment", ALIGNMENTS).flatten(),
            fills_cell: item.choice("tilerendersize", &[("tile", false), ("grid", true)]).unwrap_or(false),
            keeps_aspect: item.choice("fillmode", &fill_modes).unwrap_or(false),
            fields: properties::read(&item, path),
            tiles: entries
                .into_iter()
                .map(|(number, tile)| {
                    (number, self.tile_entry(&tile.about("tile", &number.to_string()), path))
                })
                .collect(),
        }
    }

    /// Like Tiled, it counts the tiles in the image as it is now, not as it was when last saved.
    fn sheet(&mut self, item: &Item<'_>, picture: &Picture, tile_size: Vec2) -> Option<Pictures> {
        if tile_size.min_element() < 1.0 {
            let problem = Diagnostic::new(Code::InvalidFile, "tilewidth and tileheight must be at least 1");
            return item.ok("tilewidth", Err(problem));
        }
        let link = picture.link.as_ref()?;
        let size = item.ok("image", self.reading.image_size(link))?.as_vec2();
        let [margin, spacing] = ["margin", "spacing"].map(|name| item.count(name).unwrap_or(0) as f32);
        let count = ((size - margin + spacing) / (tile_size + spacing)).as_uvec2();
        Some(Pictures::Sheet {
            image: self.reading.add_image(link, picture.clear_color),
            count,
            margin,
            spacing,
        })
    }

    fn tile_entry(&mut self, tile: &Item<'_>, path: &str) -> TileEntry {
        let frame = |frame: Item<'_>| Some((frame.count("tileid")?, frame.count("duration").unwrap_or(0)));
        let frames = tile.child("animation").map(|animation| {
            let listed = animation.list(&["frame"], "").chain(animation.items().into_iter().flatten());
            listed.filter_map(frame).collect()
        });
        let shapes = tile.child("objectgroup").map(|group| {
            group
                .list(&["object"], "objects")
                .map(|shape| {
                    let id = shape.name("id");
                    Object::read(&shape.about("object", &id), path, &Numbering::default())
                })
                .filter(|object| object.shape.as_ref().and_then(Shape::flaw).is_none())
                .collect()
        });
        TileEntry {
            class: properties::class(tile).unwrap_or_default(),
            fields: properties::read(tile, path),
            picture: self.picture(tile, path),
            part: Area::new(tile.pair(["x", "y"], 0.0), tile.pair(["width", "height"], 0.0)),
            frames: frames.unwrap_or_default(),
            shapes: shapes.unwrap_or_default(),
        }
    }

    /// The image that an item names, if it names one.
    pub(super) fn picture(&mut self, owner: &Item<'_>, path: &str) -> Option<Picture> {
        let (item, [source, clear, width, height]) = match owner.element() {
            Some(_) => (owner.child("image")?, ["source", "trans", "width", "height"]),
            None => (owner.clone(), ["image", "transparentcolor", "imagewidth", "imageheight"]),
        };
        let link = if item.element().is_some() && item.child("data").is_some() {
            let problem = Diagnostic::new(Code::InvalidFile, "an image inside the file cannot be used");
            Err(problem.help("save the image as a file of its own"))
        } else {
            let link = Link::new(path, &item.text(source).filter(|source| !source.is_empty())?);
            self.reading.expect_file(&link).map(|()| link)
        };
        let (clear_color, stated_size) = (item.color(clear), item.pair([width, height], 0.0));
        Some(Picture { link: item.ok(source, link), clear_color, stated_size })
    }
}
