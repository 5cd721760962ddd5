//! What tile maps take from an Aseprite file. Every node on the file shares it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use glam::{IVec2, ivec2, uvec2};
use playfield_aseprite::{self as aseprite, Aseprite, CelContent, LayerKind, TileGrid, is_aseprite_path};
use playfield_document::{Code, Diagnostic, Report};
use playfield_render::BlendMode;
use playfield_schema::Text;
use playfield_world::{Asset, Assets};

use super::Tileset;
use super::cells::{Block, Cel};
use super::editing::Decoded;

pub(super) struct TileFile {
    pub art: Rc<Aseprite>,
    pub tilesets: Vec<Rc<Tileset>>,
    /// For each of the file's layers, what it holds if it is a tilemap layer.
    pub layers: Vec<Option<Rc<LayerArt>>>,
    pub decoded: RefCell<Decoded>,
}

/// A layer as it was drawn or painted.
pub(super) struct LayerArt {
    pub name: Text,
    pub tileset: Rc<Tileset>,
    /// Shown in Aseprite, along with the groups that it is in.
    pub visible: bool,
    pub opacity: u8,
    pub blend: BlendMode,
    pub bounds: Block,
    cels: Cels,
}

enum Cels {
    /// By frame, in order. In the frames left out, it is empty.
    Drawn {
        by_frame: Vec<(usize, Cel)>,
        empty: Cel,
    },
    Painted(Cel),
}

impl LayerArt {
    pub fn cel(&self, frame: usize) -> &Cel {
        match &self.cels {
            Cels::Drawn { by_frame, empty } => {
                by_frame.binary_search_by_key(&frame, |(frame, _)| *frame).map_or(empty, |at| &by_frame[at].1)
            }
            Cels::Painted(cel) => cel,
        }
    }

    /// A layer whose tiles are the same in every frame.
    pub fn painted(name: Text, tileset: Rc<Tileset>, corner: IVec2, grid: TileGrid) -> Self {
        let bounds = Block { min: IVec2::ZERO, max: uvec2(grid.width, grid.height).as_ivec2() };
        let cel = Cel { grid: Arc::new(grid), first: IVec2::ZERO, origin: corner, opacity: u8::MAX };
        Self {
            name,
            tileset,
            visible: true,
            opacity: u8::MAX,
            blend: BlendMode::Blend,
            bounds,
            cels: Cels::Painted(cel),
        }
    }

    /// Aseprite trims each cel to its tiles. Cells count from the canvas's corner instead, so that
    /// they keep their numbers from frame to frame and as the artist draws.
    fn drawn(
        layer: &aseprite::Layer,
        tileset: Rc<Tileset>,
        canvas: IVec2,
        cels: &[(usize, &aseprite::Cel)],
    ) -> Self {
        let size = tileset.tile_size().as_ivec2();
        let origin = cels.first().map_or(IVec2::ZERO, |(_, cel)| ivec2(cel.x, cel.y).rem_euclid(size));
        let place = |&(frame, cel): &(usize, &aseprite::Cel)| {
            let CelContent::Tiles(grid) = &cel.content else { return None };
            let corner = ivec2(cel.x, cel.y);
            let first = (corner - origin + size / 2).div_euclid(size);
            Some((
                frame,
                Cel { grid: grid.clone(), first, origin: corner - first * size, opacity: cel.opacity },
            ))
        };
        let by_frame: Vec<_> = cels.iter().filter_map(place).collect();
        let on_canvas = Block { min: IVec2::ZERO, max: (canvas - origin + size - 1) / size };
        Self {
            name: layer.name.as_str().into(),
            tileset,
            visible: true,
            opacity: layer.opacity,
            blend: match layer.blend_mode {
                aseprite::BlendMode::Addition => BlendMode::Add,
                aseprite::BlendMode::Multiply => BlendMode::Multiply,
                _ => BlendMode::Blend,
            },
            bounds: by_frame.iter().map(|(_, cel)| cel.filled()).fold(on_canvas, Block::union),
            cels: Cels::Drawn { by_frame, empty: Cel { origin, opacity: u8::MAX, ..Cel::default() } },
        }
    }
}

impl Asset for TileFile {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let path = assets.folder.locate(path)?;
        if !is_aseprite_path(&path) {
            let problem = Diagnostic::new(Code::InvalidFile, format!("{path:?} is not an Aseprite file"));
            return Err(
                problem.help("an LDtk project takes an LDtkLevel node, and a Tiled map a TiledMap node")
            );
        }
        let art = assets.load::<Aseprite>(&path, report)?;
        let tilesets: Vec<_> =
            art.tilesets.iter().map(|own| Rc::new(load_tileset(own, &path, assets, report))).collect();
        Ok(Self { layers: layers_of(&art, &tilesets), tilesets, art, decoded: RefCell::default() })
    }
}

fn layers_of(art: &Aseprite, tilesets: &[Rc<Tileset>]) -> Vec<Option<Rc<LayerArt>>> {
    let mut cels = vec![Vec::new(); art.layers.len()];
    for (frame, cel) in
        art.frames.iter().enumerate().flat_map(|(at, frame)| frame.cels.iter().map(move |cel| (at, cel)))
    {
        cels[cel.layer].push((frame, cel));
    }
    let canvas = uvec2(art.width, art.height).as_ivec2();
    let layer_of = |(index, (layer, cels)): (usize, (&aseprite::Layer, Vec<_>))| {
        let LayerKind::Tilemap { tileset } = layer.kind else { return None };
        let mut drawn = LayerArt::drawn(layer, tilesets.get(tileset)?.clone(), canvas, &cels);
        drawn.visible = art.is_layer_shown(index);
        for group in std::iter::successors(layer.parent, |&group| art.layers[group].parent) {
            if art.group_blending {
                drawn.opacity = both_opacities(drawn.opacity, art.layers[group].opacity);
            }
        }
        Some(Rc::new(drawn))
    };
    art.layers.iter().zip(cels).enumerate().map(layer_of).collect()
}

pub(super) fn both_opacities(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}

/// A tileset whose tiles are in another file takes them from there.
fn load_tileset(own: &aseprite::Tileset, path: &str, assets: &mut Assets, report: &mut Report) -> Tileset {
    let filter = assets.project.filter_for(path);
    let problem =
        |code, what: &str| Diagnostic::new(code, format!("the tileset {:?} of {path:?}: {what}", own.name));
    let link = own.external.as_ref().filter(|_| own.pixels.is_empty());
    let other = link.and_then(|link| {
        let folder = path.rsplit_once('/').map_or(".", |(folder, _)| folder);
        let found = assets.load::<Aseprite>(&format!("{folder}/{}", link.file), report).and_then(|file| {
            let missing =
                || Diagnostic::new(Code::InvalidFile, format!("{:?} has no tileset {}", link.file, link.id));
            file.tilesets.get(link.id as usize).cloned().ok_or_else(missing)
        });
        report.ok(found.map_err(|cause| problem(cause.code(), cause.message())))
    });
    Tileset::new(other.as_ref().unwrap_or(own), filter, |what| {
        report.add_with(|| problem(Code::BadValue, &what))
    })
}
