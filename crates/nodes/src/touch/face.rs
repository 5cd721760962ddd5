//! The picture that a button has instead of its disc.

use std::rc::Rc;

use glam::Affine2;
use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_render::Rect;
use playfield_schema::Color;
use playfield_world::{Canvas, Context, Image, ImagePath};

use crate::sprites::Cells;

pub(super) struct Face {
    image: Rc<Image>,
    resting: Rect,
    held: Rect,
}

impl Face {
    /// `None` for no texture. Mistakes are reported.
    pub fn load(context: &mut Context<'_>, texture: &str, tag: &str) -> Option<Self> {
        let image = context.image("texture", texture)?;
        let whole = Self { resting: image.texture.bounds(), held: image.texture.bounds(), image };
        if tag.is_empty() { Some(whole) } else { whole.tagged(context, texture, tag).or(Some(whole)) }
    }

    /// A tag's first frame and its last, on the sheet of the file.
    fn tagged(&self, context: &mut Context<'_>, texture: &str, name: &str) -> Option<Self> {
        let file = self.image.aseprite.as_deref();
        let Some((file, tag)) = file.and_then(|file| Some((file, file.tag(name)?))) else {
            let hint = did_you_mean(name, file.iter().flat_map(|file| &file.tags).map(|tag| &tag.name));
            let problem =
                Diagnostic::new(Code::UnknownName, format!("the texture has no tag {name:?}{hint}"));
            context.report_at("tag", problem);
            return None;
        };
        let image: Rc<Image> =
            context.load("texture", &ImagePath { sheet: true, ..ImagePath::parse(texture) }.to_string())?;
        let cells = Cells::by_count(image.texture.size(), file.sheet_grid().ok()?.into(), 0.0, 0.0);
        Some(Self { image, resting: cells.area(tag.from as u32), held: cells.area(tag.to as u32) })
    }

    /// Draws it round the origin, with its longer side as long as the button is wide.
    pub fn draw(&self, canvas: &mut Canvas<'_>, radius: f32, is_held: bool, tint: Color) {
        let source = if is_held { self.held } else { self.resting };
        let size = source.size() * (2.0 * radius / source.size().max_element());
        let place = Affine2::from_translation(-size / 2.0) * Affine2::from_scale(size);
        canvas.placed_image(&self.image.texture, self.image.filter, source, place, tint);
    }
}
