//! A level file with its pictures.

use std::cell::OnceCell;

use glam::UVec2;
use playfield_document::{Diagnostic, Report, Source};
use playfield_levels::binary::{BinaryWorld, is_binary_world};
use playfield_levels::{Files, Fill, Level, LevelFile};
use playfield_render::Texture;
use playfield_world::{Asset, Assets, Image};

/// Files with these endings are not read twice, to see first whether they are binary.
const TEXT_ENDINGS: [&str; 4] = [".ldtk", ".tmx", ".tmj", ".json"];

/// An LDtk project, a Tiled map or a binary world, ready to draw.
pub struct LevelAsset {
    /// What the file holds.
    pub file: LevelFile,
    /// One for each of the file's images. A level's backdrop is decoded only once it is shown.
    textures: Vec<OnceCell<Texture>>,
}

impl Asset for LevelAsset {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let path = assets.folder.locate(path)?;
        let name = path.to_lowercase();
        if !TEXT_ENDINGS.iter().any(|ending| name.ends_with(ending)) {
            let bytes = assets.folder.read(&path)?;
            // A world that is cut short of its first bytes is still not text.
            if is_binary_world(&bytes) || name.ends_with(".dat") {
                return Self::of_binary_world(&bytes)
                    .map_err(|why| why.in_file(assets.folder.shown_name(&path)));
            }
        }
        let mut files = ProjectFiles { assets, decoded: Vec::new() };
        let file = playfield_levels::read(&path, &mut files, report)?;
        let ProjectFiles { assets, mut decoded } = files;
        decoded.sort();
        let asset = Self { textures: vec![OnceCell::new(); file.images.len()], file };
        for (index, image) in asset.file.images.iter().enumerate() {
            if decoded.binary_search_by(|path| path.as_str().cmp(&image.path)).is_ok() {
                asset.decode(index, assets)?;
            }
        }
        Ok(asset)
    }
}

impl LevelAsset {
    fn of_binary_world(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let file = BinaryWorld::parse(bytes)?.to_level_file()?;
        Ok(Self { file, textures: vec![super::plain_tiles::texture().into()] })
    }

    /// `None` for an image that cannot be used.
    #[inline]
    pub(super) fn texture(&self, image: usize) -> Option<&Texture> {
        self.textures[image].get()
    }

    pub(super) fn load_backdrop(&self, level: &Level, assets: &mut Assets) -> Result<(), Diagnostic> {
        match level.backdrop.map(|patch| self.file.tile(patch.tile).fill) {
            Some(Fill::Image(image, _)) => self.decode(image, assets).map_err(|problem| {
                Diagnostic::new(problem.code(), format!("level {:?}: {}", level.name, problem.message()))
            }),
            _ => Ok(()),
        }
    }

    fn decode(&self, index: usize, assets: &mut Assets) -> Result<(), Diagnostic> {
        let image = &self.file.images[index];
        let texture = &assets.load::<Image>(&image.path, &mut Report::default())?.texture;
        self.textures[index].get_or_init(|| {
            let Some(clear) = image.clear_color else { return texture.clone() };
            let mut picture = texture.to_picture();
            let pixels = picture.pixels.as_chunks_mut().0.iter_mut();
            pixels
                .filter(|pixel| **pixel == [clear.r, clear.g, clear.b, 255])
                .for_each(|pixel| *pixel = [0; 4]);
            Texture::from_rgba(picture.width, picture.height, picture.pixels)
        });
        Ok(())
    }
}

struct ProjectFiles<'a> {
    assets: &'a mut Assets,
    /// The images that the reader has measured.
    decoded: Vec<String>,
}

impl Files for ProjectFiles<'_> {
    fn read_text(&mut self, path: &str) -> Result<Source, Diagnostic> {
        self.assets.folder.read_text(path)
    }

    fn expect_file(&mut self, path: &str) -> Result<(), Diagnostic> {
        self.assets.folder.locate(path).map(drop)
    }

    fn image_size(&mut self, path: &str) -> Result<UVec2, Diagnostic> {
        let image = self.assets.load::<Image>(path, &mut Report::default())?;
        self.decoded.push(path.into());
        Ok(image.texture.size().as_uvec2())
    }
}
