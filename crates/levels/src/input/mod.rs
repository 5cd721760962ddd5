//! What the readers of all formats share.

mod item;
mod json;
mod numbers;
mod problems;

use glam::UVec2;
use playfield_document::{Code, Diagnostic, Source};
use playfield_schema::{Color, Text};
use rustc_hash::FxHashMap;

pub(crate) use item::{Item, Parsed};
pub(crate) use numbers::{parse_points, parse_wholes};
pub(crate) use problems::Problems;

use crate::limits::{MAX_CELLS_KEPT, MAX_CELLS_READ, MAX_PARTS, MAX_TILES};
use crate::{Format, Image, LevelFile, LevelWorld, Tile, TileId};

/// The files around a level. Paths use `/`; one that climbs above the top starts with `../`.
/// A problem needs no place.
pub trait Files {
    /// A text file, decoded.
    fn read_text(&mut self, path: &str) -> Result<Source, Diagnostic>;
    /// Checks that a file is there, without reading it.
    fn expect_file(&mut self, path: &str) -> Result<(), Diagnostic>;
    /// A picture's width and height.
    fn image_size(&mut self, path: &str) -> Result<UVec2, Diagnostic>;
}

/// A path as one file wrote it, and where that leads.
#[derive(Clone)]
pub(crate) struct Link {
    pub path: Text,
    written: Text,
    folder: Text,
}

impl Link {
    /// Follows `written` from the folder of the file `from`.
    pub fn new(from: &str, written: &str) -> Self {
        let (written, folder) = (written.trim(), &from[..from.rfind(['/', '\\']).map_or(0, |at| at + 1)]);
        let is_absolute = written.starts_with(['/', '\\']) || written.get(1..2) == Some(":");
        let mut parts = Vec::new();
        for part in folder.split(['/', '\\']).chain(written.split(['/', '\\'])) {
            match part {
                "" | "." => {}
                ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
                _ => parts.push(part),
            }
        }
        let path = if is_absolute { written.into() } else { parts.join("/").into() };
        Self { path, written: written.into(), folder: folder.into() }
    }

    /// Has a problem speak of paths as the file does, since that is where they will be mended.
    pub fn respell(&self, problem: Diagnostic) -> Diagnostic {
        if problem.is_placed() {
            return problem;
        }
        let message = problem.message().replace(&format!("{:?}", self.path), &format!("{:?}", self.written));
        let respelled = Diagnostic::new(problem.code(), message.replace(&format!("\"{}", self.folder), "\""));
        problem.fix().into_iter().fold(respelled, Diagnostic::help)
    }
}

/// A [`LevelFile`] under way.
pub(crate) struct Reading<'a> {
    pub files: &'a mut dyn Files,
    pub tiles: Vec<Tile>,
    images: Vec<Image>,
    image_indices: FxHashMap<Image, usize>,
    pub parts: Budget,
    pub cells_read: Budget,
    pub cells_kept: Budget,
}

impl<'a> Reading<'a> {
    pub fn new(files: &'a mut dyn Files) -> Self {
        Self {
            files,
            tiles: Vec::new(),
            images: Vec::new(),
            image_indices: FxHashMap::default(),
            parts: Budget::new(MAX_PARTS, "layers, objects, shapes, frames and inherited fields"),
            cells_read: Budget::new(MAX_CELLS_READ, "cells"),
            cells_kept: Budget::new(MAX_CELLS_KEPT, "cells in use"),
        }
    }

    pub fn add_tile(&mut self, tile: Tile) -> Result<TileId, Diagnostic> {
        if self.tiles.len() == MAX_TILES {
            return Err(past_limit(MAX_TILES, "different tiles"));
        }
        self.parts.spend(tile.colliders.len() + tile.tags.len())?;
        self.tiles.push(tile);
        Ok(TileId(self.tiles.len() as u32 - 1))
    }

    /// The index of an image, which is listed once however often it is named.
    pub fn add_image(&mut self, link: &Link, clear_color: Option<Color>) -> usize {
        *self.image_indices.entry(Image { path: link.path.clone(), clear_color }).or_insert_with_key(
            |image| {
                self.images.push(image.clone());
                self.images.len() - 1
            },
        )
    }

    pub fn image_size(&mut self, link: &Link) -> Result<UVec2, Diagnostic> {
        self.files.image_size(&link.path).map_err(|problem| link.respell(problem))
    }

    pub fn expect_file(&mut self, link: &Link) -> Result<(), Diagnostic> {
        self.files.expect_file(&link.path).map_err(|problem| link.respell(problem))
    }

    pub fn parse(&mut self, link: &Link) -> Result<Parsed, Diagnostic> {
        Parsed::new(self.files.read_text(&link.path).map_err(|problem| link.respell(problem))?)
    }

    pub fn finish(self, format: Format, worlds: Vec<LevelWorld>) -> LevelFile {
        LevelFile { format, worlds, tiles: self.tiles, images: self.images }
    }
}

/// Counts something against its limit.
pub(crate) struct Budget {
    limit: usize,
    spent: usize,
    what: &'static str,
}

impl Budget {
    fn new(limit: usize, what: &'static str) -> Self {
        Self { limit, spent: 0, what }
    }

    pub fn spend(&mut self, amount: usize) -> Result<(), Diagnostic> {
        self.spent = self.spent.saturating_add(amount);
        if self.spent > self.limit { Err(past_limit(self.limit, self.what)) } else { Ok(()) }
    }
}

fn past_limit(limit: usize, what: &str) -> Diagnostic {
    Diagnostic::new(Code::Limit, format!("the file has more than the limit of {limit} {what}"))
}

/// An opacity from 0 to 1 as an alpha.
pub(crate) fn to_alpha(opacity: f32) -> u8 {
    (opacity * 255.0).round() as u8
}
