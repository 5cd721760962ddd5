use egui::{Painter, Pos2, Response, Sense, Ui};
use glam::{Affine2, Vec2};

/// Where the viewport looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Eye {
    pub center: Vec2,
    /// The window's points for each unit of the world.
    pub zoom: f32,
}

/// The viewport's area in one frame, for a tool to read the pointer from and to draw on.
pub struct Surface {
    pub response: Response,
    pub painter: Painter,
    /// From the world to the window's points.
    pub transform: Affine2,
}

impl Surface {
    pub(super) fn allocate(ui: &mut Ui, eye: Eye) -> Self {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        let (middle, density) = (response.rect.center(), ui.pixels_per_point());
        // The origin lies on a whole pixel, so that pixel art is crisp.
        let origin = ((Vec2::new(middle.x, middle.y) - eye.center * eye.zoom) * density).round() / density;
        let transform = Affine2::from_translation(origin) * Affine2::from_scale(Vec2::splat(eye.zoom));
        Self { response: response.accessible_name("Scene view"), painter, transform }
    }

    pub fn to_screen(&self, point: Vec2) -> Pos2 {
        self.transform.transform_point2(point).to_array().into()
    }

    pub fn to_world(&self, point: Pos2) -> Vec2 {
        self.transform.inverse().transform_point2(Vec2::new(point.x, point.y))
    }

    /// Where the pointer is in the world, while it is over the viewport or dragging from it.
    pub fn pointer(&self) -> Option<Vec2> {
        self.response.interact_pointer_pos().or(self.response.hover_pos()).map(|point| self.to_world(point))
    }
}
