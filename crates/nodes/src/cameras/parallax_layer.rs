use std::rc::Rc;

use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::{Props, Text};
use playfield_world::{Canvas, Category, Declaration, Image, Kind, NodeMut};

/// The most copies of the image that are drawn.
const MAX_COPIES: usize = 1 << 20;

/// A background that moves less than the world as the camera moves, with its children. Its place is
/// its image's top left.
#[derive(Props, Clone, Debug)]
pub struct ParallaxLayer {
    /// Its image, if it has one of its own.
    #[prop(asset = Image)]
    pub texture: Text,
    /// 1 moves with the world, and 0 stays fixed on screen.
    #[prop(attrs = ["factorX", "factorY"], default = Vec2::splat(0.5))]
    pub factor: Vec2,
    /// The layer is at its own `x` while the camera is here; by default, where the camera starts.
    pub camera_x: Option<f32>,
    /// The layer is at its own `y` while the camera is here; by default, where the camera starts.
    pub camera_y: Option<f32>,
    /// The image repeats across the view.
    pub repeat_x: bool,
    /// The image repeats down the view.
    pub repeat_y: bool,
}

/// A [`ParallaxLayer`]'s image, and how far the camera has carried it.
#[derive(Default)]
pub struct Parallax {
    image: Option<Rc<Image>>,
    /// Where the camera was at the end of the layer's first step.
    camera_start: Option<Vec2>,
    /// Where the layer would be without the camera, and where it was last put.
    home_and_place: Option<(Vec2, Vec2)>,
}

impl Kind for ParallaxLayer {
    type State = Parallax;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Graphics);
        kind.moves_with_view();
    }

    fn prepare(layer: &mut NodeMut<'_, Self>) {
        layer.state.image = layer.context.image("texture", &layer.props.texture);
    }

    fn draw(&self, state: &Parallax, canvas: &mut Canvas<'_>) {
        let Some((image, seen)) = state.image.as_ref().zip(canvas.visible_area()) else { return };
        let size = image.texture.size();
        let copies = |repeats: bool, axis: usize| {
            let first = (seen.min[axis] / size[axis]).floor();
            let last = (seen.max[axis] / size[axis]).floor();
            if repeats { first as i32..=last as i32 } else { 0..=0 }
        };
        let cells = copies(self.repeat_y, 1)
            .flat_map(|row| copies(self.repeat_x, 0).map(move |column| Vec2::new(column as f32, row as f32)));
        for cell in cells.take(MAX_COPIES) {
            canvas.image(&image.texture, image.filter, image.texture.bounds(), Rect::new(cell * size, size));
        }
    }
}

pub(super) fn follow_camera(layer: &mut NodeMut<'_, ParallaxLayer>) {
    let NodeMut { props, state, context } = layer;
    let Some(camera) = context.scene.camera.filter(|&camera| context.tree.is_alive(camera)) else { return };
    let eye = context.tree.world_position(camera);
    let start = *state.camera_start.get_or_insert(eye);
    let start = Vec2::new(props.camera_x.unwrap_or(start.x), props.camera_y.unwrap_or(start.y));
    let carried = (eye - start) * (1.0 - props.factor);
    let to_parent = context
        .tree
        .parent(context.node)
        .map(|parent| context.tree.world_transform(parent).matrix2.inverse());

    // Whatever a script has moved it by since the last step moves its home too.
    let now = context.tree.transform(context.node).position;
    let home = state.home_and_place.map_or(now, |(home, place)| home + (now - place));
    let place = home + to_parent.unwrap_or_default() * carried;
    if place.is_finite() {
        context.tree.transform_mut(context.node).position = place;
        state.home_and_place = Some((home, place));
    }
    context.tree.jump_with(context.node, camera);
}
