use glam::{Affine2, Mat2, Vec2, Vec4, Vec4Swizzles};
use playfield_schema::NodeId;

use crate::{Scene, World};

/// The world as one camera sees it.
///
/// With `pixelSnap`, the camera and each node are rounded apart, so still nodes keep their distances
/// however the camera moves.
#[derive(Clone, Copy)]
pub(crate) struct View {
    /// From the world to the game's pixels.
    pub to_game: Affine2,
    /// `to_game`'s translation before it was rounded.
    exact_translation: Vec2,
    pub(super) snaps: bool,
}

/// The nearest whole pixel. Halves always go the same way, so that rounding does not depend on place.
#[inline]
pub(super) fn whole(pixels: Vec2) -> Vec2 {
    // Adding this leaves no room for a fraction. On baseline x86-64, `floor` is a library call.
    const WHOLE: f32 = 12_582_912.0;
    let raised = Vec4::from((pixels, pixels)) + 0.5;
    if !raised.abs().cmplt(Vec4::splat(WHOLE / 4.0)).all() {
        return raised.xy().floor();
    }
    let nearest = (raised + WHOLE) - WHOLE;
    (nearest - Vec4::select(nearest.cmpgt(raised), Vec4::ONE, Vec4::ZERO)).xy()
}

impl View {
    /// A scene through its own camera, part of the way through the last step.
    pub fn of_scene(world: &World, scene: &Scene, part: f32) -> Self {
        let project = &world.assets.project;
        let through = |camera| Self::through(world, camera, 1.0, project.size().as_vec2() / 2.0, part);
        scene.camera.and_then(through).unwrap_or(Self::fixed(project.pixel_snap))
    }

    /// Through a camera, zoomed further by `zoom`, whose place comes out at `middle`.
    pub(super) fn through(world: &World, camera: NodeId, zoom: f32, middle: Vec2, part: f32) -> Option<Self> {
        let lens = world.lens(camera)?;
        let eye = world.tree.world_transform_during(camera, part);
        // A mirrored parent reverses the x axis, but must not turn the picture upside down.
        let across = eye.matrix2.x_axis * eye.matrix2.determinant().signum();
        let back = across.normalize_or(Vec2::X) * Vec2::new(1.0, -1.0) * (lens.zoom * zoom);
        let matrix2 = Mat2::from_cols(back, back.perp());
        let (eye, middle) = (matrix2 * eye.translation, middle + lens.shift);

        let (exact_translation, snaps) = (middle - eye, world.assets.project.pixel_snap);
        let rounded_eye = match lens.keeps_pace_with.filter(|(node, _)| world.tree.is_alive(*node)) {
            // Rounded apart, a node and a camera that move as one would tremble against each other.
            Some((node, axes)) => {
                let leader = matrix2 * world.tree.world_transform_during(node, part).translation;
                Vec2::select(axes, whole(leader) + whole(eye - leader), whole(eye))
            }
            None => whole(eye),
        };
        let translation = if snaps { whole(middle) - rounded_eye } else { exact_translation };
        Some(Self { to_game: Affine2 { matrix2, translation }, exact_translation, snaps })
    }

    fn fixed(snaps: bool) -> Self {
        Self { to_game: Affine2::IDENTITY, exact_translation: Vec2::ZERO, snaps }
    }

    /// The same view, with each node where its file puts it.
    pub(super) fn unsnapped(self) -> Self {
        Self { snaps: false, ..self }
    }

    /// The view of the screen layers.
    pub(super) fn without_camera(self) -> Self {
        Self::fixed(self.snaps)
    }

    /// From a node's space to the game's pixels.
    #[inline]
    pub(super) fn place(&self, in_world: Affine2) -> Affine2 {
        let mut placed = self.to_game * in_world;
        if self.snaps {
            placed.translation =
                whole(self.to_game.matrix2 * in_world.translation) + self.to_game.translation;
        }
        placed
    }

    /// For a point that moves with the camera: the point near it that lands on the whole pixel
    /// nearest its true place on screen.
    pub(super) fn steadied(&self, point: Vec2) -> Vec2 {
        let on_screen = whole(self.to_game.matrix2 * point + self.exact_translation);
        self.to_game.inverse().transform_point2(on_screen)
    }
}
