//! The map's images: copied, cut up, or stood in for.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{UVec2, uvec2};
use image::{GenericImage, GenericImageView, RgbaImage};
use playfield_document::{Diagnostic, Report};
use playfield_world::{Assets, Image};

use super::cast::Actor;
use super::{Importer, past_limit};
use crate::names::stem;
use crate::placeholder::Placeholder;

/// The pixels of all the pictures that an import cuts out or draws.
const MAX_PIXELS: u64 = 1 << 26;
const MAX_SIDE: u32 = 16_384;

/// The images round the map, each read once.
pub(super) struct Art<'a> {
    assets: &'a mut Assets,
    /// The map's folder, with its last slash.
    folder: String,
    /// By their paths round the map, which it may spell in many ways.
    found: BTreeMap<String, Rc<Found>>,
    /// Where each image that was copied whole is in the project, by its path round the map.
    copies: BTreeMap<String, String>,
    pixels_made: u64,
}

/// An image that can be used.
pub(super) struct Found {
    path: String,
    bytes: Vec<u8>,
    pub pixels: RgbaImage,
}

impl Found {
    pub fn size(&self) -> UVec2 {
        self.pixels.dimensions().into()
    }

    pub fn holds(&self, corner: UVec2, size: UVec2) -> bool {
        (corner + size).cmple(self.size()).all()
    }
}

/// An actor's frames, on a grid in one file.
#[derive(Clone)]
pub(super) struct Frames {
    pub path: String,
    pub grid: UVec2,
}

impl<'a> Art<'a> {
    pub fn new(map_path: &str, assets: &'a mut Assets) -> Self {
        let folder = map_path[..map_path.rfind('/').map_or(0, |slash| slash + 1)].into();
        Self { assets, folder, found: BTreeMap::new(), copies: BTreeMap::new(), pixels_made: 0 }
    }

    /// A clear picture, counted against the limit.
    pub fn canvas(&mut self, size: UVec2) -> Result<Placeholder, Diagnostic> {
        self.pixels_made += size.as_u64vec2().element_product();
        if size.max_element() > MAX_SIDE {
            return Err(past_limit(MAX_SIDE, "pixels on a side of a picture"));
        }
        if self.pixels_made > MAX_PIXELS {
            return Err(past_limit(MAX_PIXELS, "pixels for its sprites and placeholders"));
        }
        Ok(Placeholder::new(size))
    }

    /// A path from another machine is tried as a name beside the map.
    fn open(&mut self, written: &str) -> Result<Rc<Found>, Diagnostic> {
        let name = written.rsplit(['/', '\\']).next().unwrap_or(written);
        let mut locate = |path: &str| self.assets.folder.locate(&format!("{}{}", self.folder, path.trim()));
        let path = locate(written).or_else(|problem| locate(name).map_err(|_| problem))?;
        if let Some(known) = self.found.get(&*path) {
            return Ok(known.clone());
        }
        let picture = self.assets.load::<Image>(&path, &mut Report::default())?.texture.to_picture();
        let pixels = RgbaImage::from_raw(picture.width, picture.height, picture.pixels).unwrap_or_default();
        let found = Found { bytes: self.assets.folder.read(&path)?, path: path.to_string(), pixels };
        Ok(self.found.entry(path.into()).or_insert(Rc::new(found)).clone())
    }
}

impl Importer<'_> {
    /// The image at a path as the map wrote it. One that cannot be used is listed.
    pub(super) fn image(&mut self, written: &str) -> Option<Rc<Found>> {
        let problem = match self.art.open(written) {
            Ok(found) => return Some(found),
            Err(problem) => problem,
        };
        if written.trim().is_empty() {
            self.project.lose("The map names no image for some of its pictures, so they are placeholders.");
        } else {
            let why = problem.message().replace(&format!("\"{}", self.art.folder), "\"");
            let end = if why.ends_with('?') { "" } else { "." };
            self.project.lose(format_args!("Placeholders stand in for an image: {why}{end}"));
        }
        None
    }

    /// Puts an image in the project as it is, and gives its path there.
    pub(super) fn copy_image(&mut self, image: &Found) -> String {
        let copy = self.art.copies.entry(image.path.clone()).or_insert_with(|| {
            let ending =
                image::guess_format(&image.bytes).ok().and_then(|format| format.extensions_str().first());
            let ending = format!(".{}", ending.unwrap_or(&"aseprite"));
            let path = self.project.free_path("art", stem(&image.path), &ending);
            self.project.add(&path, &*image.bytes);
            path
        });
        copy.clone()
    }

    /// All of an actor's frames.
    pub(super) fn frames(&mut self, actor: &Actor) -> Result<Frames, Diagnostic> {
        if let Some(frames) = actor.picture.get() {
            return Ok(frames.clone());
        }
        let frames = self.cut(actor, &actor.frames, &actor.name)?;
        Ok(actor.picture.get_or_init(|| frames).clone())
    }

    /// The path of an actor's first frame alone.
    pub(super) fn still(&mut self, actor: &Actor) -> Result<String, Diagnostic> {
        if !actor.is_animated() {
            return Ok(self.frames(actor)?.path);
        }
        Ok(self.cut(actor, &actor.frames[..1], &format!("{}Still", actor.name))?.path)
    }

    /// Cuts some of an actor's frames out into a file of their own.
    fn cut(&mut self, actor: &Actor, corners: &[UVec2], name: &str) -> Result<Frames, Diagnostic> {
        let (size, count) = (actor.size, corners.len() as u32);
        let columns = count.min(MAX_SIDE / size.x);
        let grid = uvec2(columns, count.div_ceil(columns));
        let mut canvas = self.art.canvas(grid * size)?;
        let source = self.image(actor.image);
        for (index, &corner) in (0..).zip(corners) {
            let at = uvec2(index % columns, index / columns) * size;
            match source.as_deref().filter(|source| source.holds(corner, size)) {
                Some(source) => {
                    let frame = source.pixels.view(corner.x, corner.y, size.x, size.y);
                    _ = canvas.pixels().copy_from(&*frame, at.x, at.y);
                }
                None => canvas.draw_box(at, size, actor.number),
            }
        }
        if source.is_some_and(|source| !corners.iter().all(|&corner| source.holds(corner, size))) {
            let (name, image) = (&actor.name, actor.image);
            self.project.lose(format_args!("{name} reaches outside {image:?}, so it has a placeholder."));
        }
        let path = self.project.free_path("art", name, ".png");
        self.project.add(&path, canvas.to_png());
        Ok(Frames { path, grid })
    }
}
