//! LDtk projects. Only what a game needs is looked at, so the editor's own data may be anything.

mod definitions;
mod entities;
mod fields;
mod layers;

use glam::{Vec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_schema::Text;
use rustc_hash::FxHashSet;

use crate::input::{Item, Link, Parsed, Reading};
use crate::{Area, Fill, Format, Level, LevelFile, LevelWorld, Neighbour, Patch, Tile};
use definitions::Definitions;

pub(crate) fn read<'a>(
    root: &Item<'_>,
    path: &'a str,
    reading: Reading<'a>,
) -> Result<LevelFile, Diagnostic> {
    let definitions = Definitions::read(root, path);
    let mut project = Project { path, definitions, reading, level_files: FxHashSet::default() };
    let mut worlds: Vec<_> = root.array("worlds").map(|world| project.world(&world, "iid")).collect();
    if worlds.is_empty() {
        worlds.push(project.world(root, "dummyWorldIid"));
    }
    if worlds.iter().all(|world| world.levels.is_empty()) {
        return Err(root.place("levels", Diagnostic::new(Code::InvalidFile, "the project has no levels")));
    }
    Ok(project.reading.finish(Format::Ldtk, worlds))
}

struct Project<'a> {
    /// Every path in a project starts from its folder, even those in its level files.
    path: &'a str,
    definitions: Definitions,
    reading: Reading<'a>,
    /// The separate level files read so far.
    level_files: FxHashSet<Text>,
}

impl Project<'_> {
    fn world(&mut self, world: &Item<'_>, id: &str) -> LevelWorld {
        let mut levels: Vec<_> = world.array("levels").map(|level| self.listed_level(level)).collect();
        let line = match &*world.name("worldLayout") {
            "LinearHorizontal" => Some(Vec2::X),
            "LinearVertical" => Some(Vec2::Y),
            _ => None,
        };
        if let Some(along) = line {
            let mut end = Vec2::ZERO;
            for level in &mut levels {
                (level.position, end) = (end, end + level.bounds.size() * along);
            }
        }
        LevelWorld { name: world.name("identifier"), id: world.name(id), levels }
    }

    /// A level that the project holds, or that it only describes.
    fn listed_level(&mut self, listed: Item<'_>) -> Level {
        let name = listed.name("identifier");
        let listed = listed.about("level", &name);
        let mut level = self.level(&listed);
        match listed.text("externalRelPath").filter(|_| !listed.has("layerInstances")) {
            None => self.fill_level(&mut level, &listed),
            Some(path) => match listed.ok("externalRelPath", self.level_file(&path)) {
                Some(file) => self.fill_level(&mut level, &listed.open(&file)),
                None => level.fields = self.fields(&listed, self.definitions.default_grid),
            },
        }
        level
    }

    fn level_file(&mut self, path: &str) -> Result<Parsed, Diagnostic> {
        let link = Link::new(self.path, path);
        if !self.level_files.insert(link.path.clone()) {
            return Err(Diagnostic::new(Code::InvalidFile, format!("{path:?} is another level's file")));
        }
        self.reading.parse(&link)
    }

    fn level(&mut self, item: &Item<'_>) -> Level {
        let size = item.pair(["pxWid", "pxHei"], 0.0);
        if size.min_element() < 1.0 {
            item.warn("pxWid", "pxWid and pxHei must be at least 1");
        }
        let bounds = Area::new(Vec2::ZERO, size.max(Vec2::ONE));
        let neighbour =
            |near: Item<'_>| Neighbour { level: near.name("levelIid"), direction: near.name("dir") };
        Level {
            name: item.name("identifier"),
            id: item.name("iid"),
            position: item.pair(["worldX", "worldY"], 0.0),
            depth: item.number("worldDepth").unwrap_or(0.0) as i32,
            bounds,
            frame: bounds,
            background: item.color("__bgColor"),
            backdrop: self.backdrop(item, bounds),
            neighbours: item.array("__neighbours").map(neighbour).collect(),
            ..Level::default()
        }
    }

    fn fill_level(&mut self, level: &mut Level, item: &Item<'_>) {
        if !item.has("layerInstances") {
            item.report("", Diagnostic::new(Code::InvalidFile, "it has no layerInstances, so it is empty"));
        }
        level.fields = self.fields(item, self.definitions.default_grid);
        let size = level.bounds.size();
        level.layers = item.array("layerInstances").filter_map(|layer| self.layer(layer, size)).collect();
        level.layers.reverse();
    }

    fn backdrop(&mut self, level: &Item<'_>, bounds: Area) -> Option<Patch> {
        let link = Link::new(self.path, &level.text("bgRelPath")?);
        level.ok("bgRelPath", self.reading.expect_file(&link))?;
        let (image, fit) = (self.reading.add_image(&link, None), level.child("__bgPos")?);
        let [left, top, width, height] = fit.numbers("cropRect")?;
        let crop = Area::new(vec2(left, top), vec2(width, height));
        let tile = Tile { fill: Fill::Image(image, crop), size: crop.size(), ..Tile::default() };
        let tile = level.ok("bgRelPath", self.reading.add_tile(tile))?;
        let place = Area::new(fit.point("topLeftPx"), crop.size() * fit.point("scale"));
        let window = if level.name("bgPos") == "Repeat" { bounds } else { place };
        Some(Patch { window, ..Patch::once(tile, place) })
    }
}
