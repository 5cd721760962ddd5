//! The engine's picture of the stage, drawn again only when it would differ.

use egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, pos2};
use glam::{Affine2, Vec2};
use playfield_render::{DrawList, GpuOptions, GpuRenderer, Shader, SoftwareRenderer};
use playfield_world::{FreeView, Painter};

use super::Surface;
use super::surface::{pos, vec};
use crate::model::Stage;

/// A picture of more shapes than this is only slid and stretched while the view moves.
const HEAVY_SHAPES: usize = 100_000;
/// The view has stopped moving after this many seconds.
const REST: f32 = 0.12;

#[derive(Default)]
pub(super) struct Picture {
    painter: Painter,
    renderers: Renderers,
    drawn: Option<Drawn>,
    /// The latest view, and when it was first asked for.
    wanted: Option<(FreeView, f64)>,
}

struct Drawn {
    texture: TextureHandle,
    view: FreeView,
    /// The stage's revision, and whether it was lit.
    subject: (u64, bool),
    is_heavy: bool,
}

impl Picture {
    /// Gives the view that the picture was drawn through.
    pub fn show(&mut self, ui: &Ui, surface: &Surface, stage: &Stage, is_lit: bool) -> Option<FreeView> {
        let (view, subject) = (view_of(surface), (stage.revision(), is_lit));
        let now = ui.input(|input| input.time);
        let (_, since) = *self.wanted.insert(self.wanted.filter(|it| it.0 == view).unwrap_or((view, now)));
        let will_do = |drawn: &Drawn| drawn.view == view || drawn.is_heavy && now - since < REST.into();
        if !self.drawn.as_ref().is_some_and(|drawn| drawn.subject == subject && will_do(drawn)) {
            let list = self.painter.paint_free(stage.world(), view, is_lit);
            let image = self.renderers.render(list);
            let texture = match self.drawn.take() {
                Some(Drawn { mut texture, .. }) => {
                    texture.set(image, TextureOptions::NEAREST);
                    texture
                }
                None => ui.ctx().load_texture("viewport", image, TextureOptions::NEAREST),
            };
            self.drawn = Some(Drawn { texture, view, subject, is_heavy: list.counts().1 > HEAVY_SHAPES });
        }
        let drawn = self.drawn.as_ref()?;
        let mut place = pixel_bounds(surface) / ui.pixels_per_point();
        if drawn.view != view {
            let to_screen = surface.transform * drawn.view.to_target.inverse();
            let ends = [Vec2::ZERO, drawn.view.size.as_vec2()];
            place = ends.map(|end| pos(to_screen.transform_point2(end))).into();
            ui.ctx().request_repaint_after_secs(REST);
        }
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        surface.painter.image(drawn.texture.id(), place, whole, Color32::WHITE);
        Some(drawn.view)
    }
}

/// The display's pixels that a surface touches.
fn pixel_bounds(surface: &Surface) -> Rect {
    let Rect { min, max } = surface.response.rect * surface.painter.pixels_per_point();
    Rect::from_min_size(min.floor(), (max.ceil() - min.floor()).max(egui::Vec2::splat(1.0)))
}

fn view_of(surface: &Surface) -> FreeView {
    let Rect { min, max } = pixel_bounds(surface);
    let to_target = Affine2::from_translation(-vec(min)) * surface.to_pixels();
    FreeView { size: (vec(max) - vec(min)).as_uvec2(), to_target }
}

/// A hardware GPU if there is one, else the CPU; and any wgpu adapter for a project's own shaders.
#[derive(Default)]
struct Renderers {
    software: SoftwareRenderer,
    pixels: Vec<u32>,
    /// Each is looked for once, when it is first wanted.
    hardware: Option<Option<GpuRenderer>>,
    any_adapter: Option<Option<GpuRenderer>>,
}

impl Renderers {
    fn render(&mut self, list: &DrawList) -> ColorImage {
        let size = list.size().to_array().map(|side| side as usize);
        if let Some(picture) = self.gpu_for(list).and_then(|gpu| gpu.picture(list).ok()) {
            return ColorImage::from_rgba_unmultiplied(size, &picture.pixels);
        }
        self.pixels.resize(size[0] * size[1], 0);
        self.software.render(list, &mut self.pixels);
        let color = |&pixel: &u32| Color32::from_rgb((pixel >> 16) as u8, (pixel >> 8) as u8, pixel as u8);
        ColorImage::new(size, self.pixels.iter().map(color).collect())
    }

    fn gpu_for(&mut self, list: &DrawList) -> Option<&mut GpuRenderer> {
        let open = |hardware_only| GpuRenderer::headless(GpuOptions { hardware_only, ..Default::default() });
        match self.hardware.get_or_insert_with(|| open(true).ok()) {
            None if list.shaders().any(Shader::needs_gpu) => {
                self.any_adapter.get_or_insert_with(|| open(false).ok()).as_mut()
            }
            hardware => hardware.as_mut(),
        }
    }
}
