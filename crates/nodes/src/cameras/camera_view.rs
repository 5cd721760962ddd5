use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::{Color, NodeId, Props, Text};
use playfield_world::{Canvas, Kind, NodeMut};

const BORDER: Color = Color::hex(0xebf0ff);

/// Shows what another camera sees, in a rectangle: a minimap, or half of a split screen. Its place is
/// its top left. Screen layers and other views are left out of it.
#[derive(Props, Clone, Debug)]
pub struct CameraView {
    /// Its size in game pixels, whatever its angle and scale.
    #[prop(attrs = ["width", "height"], default = Vec2::splat(32.0), min = 0.0)]
    pub size: Vec2,
    /// The path to the Camera.
    #[prop(node_path)]
    pub view_camera: Text,
    /// Multiplies that camera's zoom.
    #[prop(default = 1.0, min = 0.01)]
    pub view_zoom: f32,
    /// The width of the frame around it.
    #[prop(default = 2.0, min = 0.0)]
    pub border: f32,
}

impl Kind for CameraView {
    /// The camera, once found.
    type State = Option<NodeId>;

    fn draw(&self, camera: &Option<NodeId>, canvas: &mut Canvas<'_>) {
        let Some(camera) = *camera else { return };
        canvas.keep_upright();
        if self.border > 0.0 {
            canvas.stroke_rect(
                Rect::new(Vec2::splat(-self.border), self.size + 2.0 * self.border),
                0.0,
                self.border,
                BORDER,
            );
        }
        canvas.camera_view(camera, self.view_zoom, self.size);
    }
}

pub(super) fn find_camera(view: &mut NodeMut<'_, CameraView>) {
    *view.state = view.context.tree.find_anywhere(view.context.node, &view.props.view_camera);
}
