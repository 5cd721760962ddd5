//! Tiles' pictures, for the panel and for ghosts.

use egui::epaint::Vertex;
use egui::{Color32, ColorImage, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions};
use glam::{Affine2, IVec2, UVec2, Vec2, uvec2, vec2};
use playfield_aseprite::Tile;
use playfield_nodes::editing::Block;
use playfield_render::Texture;
use playfield_schema::Text;

use super::grid::{Grid, only};
use super::stamp::Stamp;

/// The file that tiles come from, and which of its tilesets if it has those.
pub type SheetId = (Text, Option<usize>);

/// The tiles that can be painted, from 1 on.
pub struct Sheet {
    /// Rows of tiles.
    pub texture: Texture,
    pub tile_size: UVec2,
    /// The tile in the texture's corner.
    pub first_pictured: u32,
    pub last: u32,
    /// How the artist has laid them out.
    pub arrangement: Option<Stamp>,
}

pub struct Art {
    pub sheet: Sheet,
    /// `None` for a texture that is empty, or too large for the screen's.
    texture: Option<TextureHandle>,
}

impl Art {
    pub fn new(context: &egui::Context, sheet: Sheet) -> Self {
        let size = sheet.texture.size().to_array().map(|side| side as usize);
        let sides = 1..=context.input(|input| input.max_texture_side);
        let texture = size.iter().all(|side| sides.contains(side)).then(|| {
            let image = ColorImage::from_rgba_unmultiplied(size, &sheet.texture.to_picture().pixels);
            context.load_texture("tiles", image, TextureOptions::NEAREST)
        });
        Self { sheet, texture }
    }

    /// Whether a quarter turn keeps a tile whole.
    pub fn has_square_tiles(&self) -> bool {
        self.sheet.tile_size.x == self.sheet.tile_size.y
    }

    /// Draws tiles in the cells of a grid that is in the window.
    pub fn draw(
        &self,
        painter: &Painter,
        grid: Grid,
        tiles: impl Iterator<Item = (IVec2, Tile)>,
        tint: Color32,
    ) {
        let Some(texture) = &self.texture else { return };
        let mut mesh = Mesh::with_texture(texture.id());
        for (cell, tile) in tiles.filter(|(_, tile)| (1..=self.sheet.last).contains(&tile.index)) {
            let first = mesh.vertices.len() as u32;
            let corners = grid.corners(only(cell)).into_iter().zip([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]);
            mesh.vertices.extend(corners.map(|(pos, corner)| Vertex {
                pos,
                uv: self.uv(tile, corner),
                color: tint,
            }));
            mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        }
        painter.add(mesh);
    }

    /// Draws a whole stamp, as large as fits.
    pub fn draw_within(&self, painter: &Painter, stamp: &Stamp, rect: Rect) {
        let cell = self.sheet.tile_size.as_vec2();
        let size = stamp.size().as_vec2() * cell;
        let scale = (vec2(rect.width(), rect.height()) / size).min_element();
        let corner = vec2(rect.center().x, rect.center().y) - size * scale / 2.0;
        let grid = Grid::new(Affine2::IDENTITY, corner, cell * scale);
        self.draw_stamp(painter, grid, stamp, stamp.block(), Color32::WHITE);
    }

    /// Draws what is in sight of a stamp that covers a block.
    pub fn draw_stamp(&self, painter: &Painter, grid: Grid, stamp: &Stamp, block: Block, tint: Color32) {
        let seen = block.intersect(grid.cells_in(painter.clip_rect()));
        self.draw(painter, grid, seen.cells(1).map(|cell| (cell, stamp.tile(cell - block.min))), tint);
    }

    fn uv(&self, tile: Tile, corner: Vec2) -> Pos2 {
        let Sheet { texture, tile_size, first_pictured, .. } = &self.sheet;
        let mirrored = (corner - vec2(tile.flip_x.into(), tile.flip_y.into())).abs();
        let within = if tile.flip_diagonal { vec2(mirrored.y, mirrored.x) } else { mirrored };
        let (number, across) = (tile.index - first_pictured, (texture.size().x as u32 / tile_size.x).max(1));
        // A little way in, so that no colour comes from the next tile.
        let place = uvec2(number % across, number / across).as_vec2() + within * 0.998 + 0.001;
        (place * tile_size.as_vec2() / texture.size()).to_array().into()
    }
}
