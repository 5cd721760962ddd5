use playfield_schema::Props;
use playfield_world::{Declaration, Kind, Lens};

/// Chooses the part of the world that is shown: its place is the middle of the picture. The first
/// one built is the scene's. Put it under a node to follow that node.
#[derive(Props, Clone, Debug)]
pub struct Camera {
    /// 2 shows everything twice as large.
    #[prop(default = 1.0)]
    pub zoom: f32,
}

impl Kind for Camera {
    type State = ();

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.method("makeCurrent", [], "Shows its scene through this camera from now on.", |camera, ()| {
            camera.context.scene.camera = Some(camera.context.node);
            Ok(())
        });
    }

    fn lens(&self, (): &()) -> Option<Lens> {
        Some(Lens::new(if self.zoom > 0.0001 { self.zoom } else { 1.0 }))
    }
}
