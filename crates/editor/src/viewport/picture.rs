//! The engine's picture of the stage, drawn again only when it would differ.

use egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, pos2};
use glam::{Affine2, Vec2};
use playfield_render::SoftwareRenderer;
use playfield_world::{FreeView, Painter};

use super::Surface;
use crate::model::Stage;

#[derive(Default)]
pub(super) struct Picture {
    painter: Painter,
    renderer: SoftwareRenderer,
    pixels: Vec<u32>,
    drawn: Option<(TextureHandle, FreeView, u64)>,
}

impl Picture {
    pub fn show(&mut self, ui: &Ui, surface: &Surface, stage: &Stage) {
        let (rect, density) = (surface.response.rect, ui.pixels_per_point());
        let corner = (Vec2::new(rect.min.x, rect.min.y) * density).floor();
        let size = ((Vec2::new(rect.max.x, rect.max.y) * density).ceil() - corner).max(Vec2::ONE);
        let to_pixels = Affine2::from_translation(-corner) * Affine2::from_scale(Vec2::splat(density));
        let view = FreeView { size: size.as_uvec2(), to_target: to_pixels * surface.transform };
        let current =
            self.drawn.take().filter(|(_, seen, revision)| (*seen, *revision) == (view, stage.revision()));
        let texture = current.map_or_else(|| self.draw(ui, view, stage), |(texture, ..)| texture);
        let place =
            Rect::from_min_size((corner / density).to_array().into(), (size / density).to_array().into());
        surface.painter.image(
            texture.id(),
            place,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        self.drawn = Some((texture, view, stage.revision()));
    }

    fn draw(&mut self, ui: &Ui, view: FreeView, stage: &Stage) -> TextureHandle {
        self.pixels.resize(view.size.element_product() as usize, 0);
        self.renderer.render(self.painter.paint_free(stage.world(), view, true), &mut self.pixels);
        let colors = self
            .pixels
            .iter()
            .map(|pixel| pixel.to_be_bytes())
            .map(|[_, r, g, b]| Color32::from_rgb(r, g, b));
        let image = ColorImage::new(view.size.to_array().map(|side| side as usize), colors.collect());
        ui.ctx().load_texture("viewport", image, TextureOptions::NEAREST)
    }
}
