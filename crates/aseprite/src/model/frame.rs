use std::sync::Arc;

use super::{Rgba, TileGrid, UserData};

/// A column of the timeline.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// How long it shows, in milliseconds.
    pub duration_ms: u32,
    /// At most one for each layer. After reading, they are in layer order.
    pub cels: Vec<Cel>,
}

impl Default for Frame {
    /// An empty frame as long as a new one in Aseprite.
    fn default() -> Self {
        Self { duration_ms: 100, cels: Vec::new() }
    }
}

/// What one layer shows in one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Cel {
    /// An index into [`Aseprite::layers`](super::Aseprite::layers).
    pub layer: usize,
    /// Its left edge on the canvas, which it may overhang.
    pub x: i32,
    /// Its top edge on the canvas.
    pub y: i32,
    /// Multiplies the layer's opacity.
    pub opacity: u8,
    /// Draws it this many layers higher, or lower when negative.
    pub z_index: i32,
    /// Its pixels or tiles.
    pub content: CelContent,
    /// The notes on it. Linked cels have the same ones.
    pub user_data: UserData,
}

impl Cel {
    /// An opaque cel at the canvas's corner, from an [`Image`], a [`TileGrid`] or another cel's content.
    pub fn new(layer: usize, content: impl Into<CelContent>) -> Self {
        Self { layer, content: content.into(), ..Self::default() }
    }
}

impl Default for Cel {
    fn default() -> Self {
        Self {
            layer: 0,
            x: 0,
            y: 0,
            opacity: u8::MAX,
            z_index: 0,
            content: Image::default().into(),
            user_data: UserData::default(),
        }
    }
}

/// A cel's pixels or tiles. Linked cels are those of one layer that share an `Arc`.
#[derive(Clone, Debug, PartialEq)]
pub enum CelContent {
    /// On an image layer.
    Image(Arc<Image>),
    /// On a tilemap layer.
    Tiles(Arc<TileGrid>),
}

impl From<Image> for CelContent {
    fn from(image: Image) -> Self {
        Self::Image(Arc::new(image))
    }
}

impl From<TileGrid> for CelContent {
    fn from(grid: TileGrid) -> Self {
        Self::Tiles(Arc::new(grid))
    }
}

/// A rectangle of pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Image {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Straight (not premultiplied) RGBA, four bytes a pixel, in rows from the top.
    pub pixels: Vec<u8>,
}

impl Image {
    /// The pixel at a place, or `None` outside the image.
    pub fn pixel(&self, x: u32, y: u32) -> Option<[u8; 4]> {
        let inside = x < self.width && y < self.height;
        self.rgba().filter(|_| inside).map(|pixels| pixels[y as usize * self.width as usize + x as usize])
    }

    pub(crate) fn clear(width: u32, height: u32) -> Self {
        Self { width, height, pixels: vec![0; width as usize * height as usize * 4] }
    }

    /// The pixels, unless there are too many or too few for the size.
    pub(crate) fn rgba(&self) -> Option<&[Rgba]> {
        let (pixels, rest) = self.pixels.as_chunks();
        let expected = u64::from(self.width) * u64::from(self.height);
        (pixels.len() as u64 == expected && rest.is_empty()).then_some(pixels)
    }
}
