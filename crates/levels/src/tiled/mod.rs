//! Tiled maps, tilesets and templates. The XML and JSON forms share one reader.

mod data;
mod extent;
mod layers;
mod objects;
mod properties;
mod tiles;
mod tilesets;

use std::rc::Rc;

use glam::{BVec2, Vec2};
use playfield_document::{Code, Diagnostic};
use playfield_schema::Text;
use rustc_hash::FxHashMap;

use crate::input::{Item, Reading};
use crate::{Format, Grid, Level, LevelFile, LevelWorld, Orientation, TileId};
use extent::Extent;
use objects::Object;
use tilesets::{Numbering, Tileset};

pub(crate) fn read<'a>(root: Item<'_>, path: &'a str, reading: Reading<'a>) -> Result<LevelFile, Diagnostic> {
    if root.has("layerInstances") {
        let problem =
            Diagnostic::new(Code::InvalidFile, "this is one level of an LDtk project, without its tilesets");
        return Err(root.place("", problem.help("open the .ldtk file, and choose the level by its name")));
    }
    expect_root(&root, "map", "layers")?;
    let file_name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let name = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let root = root.about("level", name);
    let grid = grid(&root)?;
    let mut map = Map {
        path,
        grid,
        parallax_origin: root.pair(["parallaxoriginx", "parallaxoriginy"], 0.0),
        reading,
        extent: Extent::new(&root),
        numbering: Numbering::default(),
        tilesets: Vec::new(),
        tileset_files: FxHashMap::default(),
        templates: FxHashMap::default(),
        tiles: FxHashMap::default(),
    };
    map.numbering = map.numbering_of(root.list(&["tileset"], "tilesets"), path);
    let layers = map.layers(&root, layers::Inherited::default());
    let bounds = map.extent.bounds(&grid);
    let level = Level {
        name: name.into(),
        bounds,
        frame: map.extent.with_margins(bounds),
        background: root.color("backgroundcolor"),
        fields: properties::of_map(&root, path),
        layers,
        ..Level::default()
    };
    Ok(map.reading.finish(Format::Tiled, vec![LevelWorld { levels: vec![level], ..LevelWorld::default() }]))
}

struct Map<'a> {
    path: &'a str,
    grid: Grid,
    parallax_origin: Vec2,
    reading: Reading<'a>,
    extent: Extent,
    numbering: Numbering,
    /// The map's own, and those of its templates.
    tilesets: Vec<Rc<Tileset>>,
    /// Indices into `tilesets`, by path.
    tileset_files: FxHashMap<Text, usize>,
    /// By path; `None` for one that cannot be used.
    templates: FxHashMap<Text, Option<Rc<Object>>>,
    /// The tiles in use, by tileset and number.
    tiles: FxHashMap<(usize, u32), TileId>,
}

/// Refuses a file of another type. JSON need not say its type, but must have `member`.
fn expect_root(root: &Item<'_>, expected: &str, member: &str) -> Result<(), Diagnostic> {
    let (code, found) = match root.element() {
        Some(element) => (Code::WrongRoot, element.name().into()),
        None => (Code::InvalidFile, root.name("type")),
    };
    let message = match &*found {
        found if found == expected => return Ok(()),
        "" if root.has(member) => return Ok(()),
        "map" | "tileset" | "template" => format!("this is a Tiled {found}, not a {expected}"),
        _ if expected == "map" => "this is neither a Tiled map nor an LDtk project".into(),
        _ => format!("this is not a Tiled {expected}"),
    };
    Err(root.place("type", Diagnostic::new(code, message)))
}

fn grid(map: &Item<'_>) -> Result<Grid, Diagnostic> {
    let invalid = |name, message: &str| Err(map.place(name, Diagnostic::new(Code::InvalidFile, message)));
    let mut grid = Grid::orthogonal(map.pair(["tilewidth", "tileheight"], 0.0));
    if grid.cell.min_element() < 1.0 {
        return invalid("tilewidth", "tilewidth and tileheight must be at least 1");
    }
    let staggered = |side| Orientation::Staggered {
        columns: map.choice("staggeraxis", &[("x", true), ("y", false)]).unwrap_or(false),
        even: map.choice("staggerindex", &[("even", true), ("odd", false)]).unwrap_or(false),
        side,
    };
    grid.orientation = match map.name("orientation").trim().to_ascii_lowercase().as_str() {
        "orthogonal" | "" => Orientation::Orthogonal,
        "oblique" => Orientation::Oblique { skew: map.pair(["skewx", "skewy"], 0.0) },
        "isometric" => {
            Orientation::Isometric { top: (map.number("height").unwrap_or(0.0) * grid.cell.x / 2.0).floor() }
        }
        "staggered" => staggered(None),
        "hexagonal" => staggered(Some(map.number("hexsidelength").unwrap_or(0.0).max(0.0))),
        _ => {
            return invalid(
                "orientation",
                "orientation must be orthogonal, isometric, staggered, hexagonal or oblique",
            );
        }
    };
    match grid.orientation {
        // Cells interlock on whole pixels, so an odd one left over is dropped.
        Orientation::Staggered { columns, side, .. } => {
            let side = side.unwrap_or(0.0) * if columns { Vec2::X } else { Vec2::Y };
            grid.cell = (side + ((grid.cell - side) / 2.0).trunc() * 2.0).max(Vec2::ONE);
        }
        Orientation::Isometric { .. } => {}
        Orientation::Oblique { skew } if skew.element_product() == grid.cell.element_product() => {
            return invalid("skewx", "skewx and skewy flatten the cells into a line");
        }
        Orientation::Orthogonal | Orientation::Oblique { .. } => {
            let orders = [
                ("right-down", BVec2::FALSE),
                ("right-up", BVec2::new(false, true)),
                ("left-down", BVec2::new(true, false)),
                ("left-up", BVec2::TRUE),
            ];
            grid.backwards = map.choice("renderorder", &orders).unwrap_or(BVec2::FALSE);
        }
    }
    Ok(grid)
}
