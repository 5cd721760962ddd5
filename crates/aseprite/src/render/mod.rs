//! From a sprite to pictures.

mod area;
mod blend;
mod channel;
mod hsl;
mod lanes;
mod plan;
mod surface;

use self::area::Area;
pub(crate) use self::plan::Planner;
use self::plan::Step;
use self::surface::Surface;
use crate::limits::{MAX_BLENDED_PIXELS, MAX_PIXELS, MAX_SIDE, is_allowed_picture};
use crate::{Aseprite, Error, Image};

/// Frames are drawn in bands of about this many pixels. A band stays in the cache while layers pile on
/// it, and a group needs a surface no larger.
const BAND_PIXELS: u32 = 1 << 16;

impl Aseprite {
    /// A frame flattened as Aseprite exports it, at the size of the canvas.
    ///
    /// `None` draws every shown layer. A list draws just those layers, hidden or not; see
    /// [`layers_named`](Self::layers_named). Reference layers are never drawn, and a frame that does not
    /// exist is all clear.
    ///
    /// In a sprite built by hand, cels that make no sense are skipped, and a canvas past the
    /// [`limits`](crate::limits) gives an image of no size.
    pub fn render(&self, frame: usize, layers: Option<&[usize]>) -> Image {
        if !is_allowed_picture(self.width, self.height) {
            return Image::default();
        }
        let mut image = Image::clear(self.width, self.height);
        self.draw(&Planner::new(self, layers).plan(frame), &mut image, 0, 0);
        image
    }

    /// The columns and rows of [`render_sheet`](Self::render_sheet): about as many of each, with neither
    /// side longer than [`MAX_SIDE`] pixels.
    ///
    /// # Errors
    ///
    /// When the frames do not fit within that, or within [`MAX_PIXELS`].
    pub fn sheet_grid(&self) -> Result<(u32, u32), Error> {
        let count = u32::try_from(self.frames.len()).unwrap_or(u32::MAX).max(1);
        let most = |side: u32| (MAX_SIDE / side.max(1)).max(1);
        let square = (count - 1).isqrt() + 1;
        let columns = square.max(count.div_ceil(most(self.height))).min(most(self.width));
        let rows = count.div_ceil(columns);
        if !is_allowed_picture(columns.saturating_mul(self.width), rows.saturating_mul(self.height)) {
            return Err(Error::SheetTooLarge(format!(
                "{count} frames of {} x {} do not fit in {MAX_PIXELS} pixels with sides up to {MAX_SIDE}",
                self.width, self.height
            )));
        }
        Ok((columns, rows))
    }

    /// Every frame on one picture, in rows from the top left. `layers` is as for [`render`](Self::render).
    ///
    /// # Errors
    ///
    /// When there is no [`sheet_grid`](Self::sheet_grid), or the work is past [`MAX_BLENDED_PIXELS`].
    pub fn render_sheet(&self, layers: Option<&[usize]>) -> Result<Image, Error> {
        let (columns, rows) = self.sheet_grid()?;
        let planner = Planner::new(self, layers);
        let frames = 0..self.frames.len();
        if frames.clone().map(|frame| planner.blended_pixels(frame)).sum::<u64>() > MAX_BLENDED_PIXELS {
            return Err(Error::SheetTooLarge(format!("its frames blend over {MAX_BLENDED_PIXELS} pixels")));
        }
        let mut sheet = Image::clear(columns * self.width, rows * self.height);
        for (frame, cell) in frames.zip(0..) {
            self.draw(
                &planner.plan(frame),
                &mut sheet,
                cell % columns * self.width,
                cell / columns * self.height,
            );
        }
        Ok(sheet)
    }

    /// Draws a frame with its corner at `left` and `top` in the image.
    fn draw(&self, steps: &[Step], image: &mut Image, left: u32, top: u32) {
        if steps.is_empty() {
            return;
        }
        let stride = image.width as usize;
        let pixels = image.pixels.as_chunks_mut().0;
        let band_height = BAND_PIXELS / self.width;
        for y in (0..self.height).step_by(band_height as usize) {
            let area = Area::new(0, y.into(), self.width.into(), band_height.into());
            let corner = (top + y) as usize * stride + left as usize;
            Surface { pixels: &mut pixels[corner..], stride, area }.draw(steps);
        }
    }
}
