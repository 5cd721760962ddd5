//! The layers and frames that a TileMap's properties pick, with their mistakes reported.

use std::ops::Range;
use std::rc::Rc;

use glam::ivec2;
use playfield_aseprite::Aseprite;
use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_world::Context;
use rustc_hash::{FxHashMap, FxHashSet};

use super::editing::is_for_editing;
use super::file::{LayerArt, TileFile};
use super::tile_map::Tiles;
use super::{PaintedTiles, TileLayer, TileMap};

/// The map's layers, bottom first. Those that it had already keep what code has set in them.
pub(super) fn layers(map: &TileMap, tiles: &Tiles, context: &mut Context<'_>) -> Vec<Rc<TileLayer>> {
    let Some(file) = &tiles.file else {
        if map.tilemap.is_empty() && !map.painted.is_empty() && context.origin().is_some() {
            let problem = "painted layers need an Aseprite file for their tiles, in tilemap=\"...\"";
            context.report_at("", Diagnostic::new(Code::MissingFile, problem));
        }
        return Vec::new();
    };
    let is_reloading = context.is_reloading();
    let before = tiles.prepared.as_ref().filter(|before| before.tilemap == map.tilemap);
    let earlier = if before.is_some() { &tiles.layers[..] } else { &[] };
    let has_same_layers = |before: &TileMap| before.painted == map.painted && before.layers == map.layers;
    if !is_reloading && before.is_some_and(has_same_layers) {
        return earlier.to_vec();
    }

    let arts = with_painted(map, file, context);
    let chosen = match names_in(&map.layers).next() {
        None => arts.iter().flatten().filter(|art| art.visible).collect(),
        Some(_) => named(&map.layers, &arts, &file.art, context),
    };
    if arts.iter().all(Option::is_none) && map.painted.is_empty() {
        let problem = Diagnostic::new(Code::BadValue, format!("{:?} has no tilemap layers", map.tilemap));
        context.report_at(
            "tilemap",
            problem.help("convert a layer to a tilemap in Aseprite, or show the file with a Sprite"),
        );
    }
    let mut kept: FxHashMap<_, _> = earlier.iter().rev().map(|layer| (layer.name(), layer)).collect();
    if let Some(before) = before.filter(|_| !is_reloading) {
        let [old, new] = [before, map].map(painted_by_name);
        kept.retain(|name, _| old.get(name) == new.get(name));
    }
    let layer_of = |art: &Rc<LayerArt>| match kept.remove(art.name.as_str()) {
        Some(layer) if is_reloading => Rc::new(layer.with_art(art.clone())),
        Some(layer) => layer.clone(),
        None => Rc::new(TileLayer::new(art.clone())),
    };
    chosen.into_iter().map(layer_of).collect()
}

fn painted_by_name(map: &TileMap) -> FxHashMap<&str, &PaintedTiles> {
    map.painted.iter().rev().map(|painted| (painted.layer.as_str(), painted)).collect()
}

pub(super) fn names_in(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|name| !name.is_empty())
}

/// The layers that a list of names picks, in their own order.
fn named<'a>(
    list: &str,
    arts: &'a [Option<Rc<LayerArt>>],
    file: &Aseprite,
    context: &mut Context<'_>,
) -> Vec<&'a Rc<LayerArt>> {
    let mut picked = vec![None; arts.len()];
    for name in names_in(list) {
        let painted = (file.layers.len()..arts.len())
            .filter(|&at| arts[at].as_ref().is_some_and(|art| art.name == name));
        let found: Vec<_> =
            file.layers_named(name).into_iter().chain(painted).filter(|&at| arts[at].is_some()).collect();
        if found.is_empty() {
            let hint = did_you_mean(name, arts.iter().flatten().map(|art| &art.name));
            context.report_at(
                "layers",
                Diagnostic::new(Code::UnknownName, format!("there is no tilemap layer {name:?}{hint}")),
            );
        }
        found.into_iter().for_each(|at| picked[at] = arts[at].as_ref());
    }
    picked.into_iter().flatten().collect()
}

/// The file's layers with painted ones in their place, and then the new ones.
fn with_painted(map: &TileMap, file: &TileFile, context: &mut Context<'_>) -> Vec<Option<Rc<LayerArt>>> {
    let mut arts = file.layers.clone();
    let drawn = file.layers.iter().enumerate().rev();
    let places: FxHashMap<_, _> = drawn.filter_map(|(at, art)| Some((&art.as_ref()?.name, at))).collect();
    let (origin, reuses) = (context.origin(), is_for_editing(context.systems));
    let mut elements = origin.iter().flat_map(|origin| origin.element().children_named("tiles"));
    let mut seen = FxHashSet::default();
    for painted in &map.painted {
        let element = elements.next();
        let mut report = |attribute: &str, problem| {
            context
                .report
                .add(element.into_iter().fold(problem, |problem, element| element.place(attribute, problem)));
        };
        if !seen.insert(&painted.layer) {
            let message = format!("the layer {:?} is painted already; this one is ignored", painted.layer);
            report("layer", Diagnostic::new(Code::Duplicate, message));
            continue;
        }
        let place = places.get(&painted.layer).copied();
        let decode =
            || paint(painted, file, place.and_then(|at| file.layers[at].as_deref()), report).map(Rc::new);
        let art = if reuses { file.decoded.borrow_mut().get_or(painted, decode) } else { decode() };
        match place {
            Some(at) => arts[at] = art,
            None => arts.push(art),
        }
    }
    arts
}

fn paint(
    painted: &PaintedTiles,
    file: &TileFile,
    replaced: Option<&LayerArt>,
    mut report: impl FnMut(&str, Diagnostic),
) -> Option<LayerArt> {
    let name = &painted.layer;
    let Some(tileset) = replaced.map(|art| &art.tileset).or(file.tilesets.get(painted.tileset as usize))
    else {
        let (wanted, count) = (painted.tileset, file.tilesets.len());
        let message = format!(
            "the painted layer {name:?} uses tileset {wanted}, but the file has {count}, counted from 0"
        );
        report("tileset", Diagnostic::new(Code::BadValue, message));
        return None;
    };
    let grid = painted.grid(&mut report)?;
    if let Some(stray) = grid.tiles.iter().find(|tile| tile.index >= tileset.tile_count().max(1)) {
        let message = format!(
            "the painted layer {name:?} has tile {}, which its tileset lacks; such cells are empty",
            stray.index
        );
        report("data", Diagnostic::new(Code::BadValue, message));
    }
    let mut art = LayerArt::painted(name.clone(), tileset.clone(), ivec2(painted.x, painted.y), grid);
    if let Some(replaced) = replaced {
        (art.opacity, art.blend) = (replaced.opacity, replaced.blend);
    }
    Some(art)
}

/// The frame that collision comes from.
pub(super) fn frame(map: &TileMap, art: &Aseprite, context: &mut Context<'_>) -> usize {
    let last = art.frames.len().saturating_sub(1);
    if map.frame > last {
        let message = format!("frame must be at most {last}, not {}; using {last}", map.frame);
        context.report_at("frame", Diagnostic::new(Code::BadValue, message));
    }
    map.frame.min(last)
}

pub(super) fn played_frames(map: &TileMap, art: &Aseprite, context: &mut Context<'_>) -> Range<usize> {
    let tag = art.tag(&map.tag).filter(|_| !map.tag.is_empty());
    if tag.is_none() && !map.tag.is_empty() {
        let hint = did_you_mean(&map.tag, art.tags.iter().map(|tag| &tag.name));
        let problem =
            Diagnostic::new(Code::UnknownAnimation, format!("the file has no tag {:?}{hint}", map.tag));
        context.report_at("tag", problem.help("every frame is played instead"));
    }
    tag.map_or(0..art.frames.len(), |tag| tag.from..tag.to + 1)
}
