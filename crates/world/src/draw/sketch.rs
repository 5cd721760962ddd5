use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::{Color, NodeId, Text};

use super::Canvas;

/// Shapes past this many in one step are dropped.
const MAX_SHAPES: usize = 100_000;

/// What a shape's coordinates are measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// The world, seen through the camera.
    World,
    /// The game's own pixels.
    Screen,
    /// A node's own space.
    Node(NodeId),
}

/// Something to draw for debugging.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields say what they are")]
pub enum Shape {
    /// A straight line.
    Line { from: Vec2, to: Vec2, width: f32 },
    /// A rectangle, filled or outlined.
    Rect { corner: Vec2, size: Vec2, filled: bool },
    /// A circle, filled or outlined.
    Circle { center: Vec2, radius: f32, filled: bool },
    /// Text, with its top left at a point. The camera moves it, and neither turns nor zooms it.
    Text { at: Vec2, text: Text, size: f32 },
}

/// Debug drawing. It lies over the scenes, and is wiped at the start of each step.
#[derive(Default)]
pub struct Sketch {
    pub(super) shapes: Vec<(Space, Shape, Color)>,
}

impl Sketch {
    /// Adds a shape.
    pub fn add(&mut self, space: Space, shape: Shape, color: Color) {
        if self.shapes.len() < MAX_SHAPES {
            self.shapes.push((space, shape, color));
        }
    }

    /// Wipes it, and gives what it held.
    #[doc(hidden)]
    pub fn take(&mut self) -> Vec<(Space, Shape, Color)> {
        std::mem::take(&mut self.shapes)
    }

    /// Wipes it.
    pub fn clear(&mut self) {
        self.shapes.clear();
    }
}

impl Shape {
    pub(super) fn draw(&self, color: Color, canvas: &mut Canvas<'_>) {
        // Outlines stay one game pixel wide at any zoom.
        let hairline =
            (canvas.game_pixel.determinant() / canvas.transform.matrix2.determinant()).abs().sqrt();
        let (rect, radius, filled) = match *self {
            Self::Line { from, to, width } => {
                // Drawn in the game's pixels, since a stretched node would stretch its width too.
                let to_game = canvas.game_pixel.inverse() * canvas.transform.matrix2;
                canvas.keep_upright();
                return canvas.line(to_game * from, to_game * to, width, color);
            }
            Self::Text { at, ref text, size } => {
                canvas.transform.translation = canvas.transform.transform_point2(at);
                canvas.keep_upright();
                return canvas.text(text, Vec2::ZERO, size, color, false);
            }
            Self::Rect { corner, size, filled } => {
                (Rect::new(corner.min(corner + size), size.abs()), 0.0, filled)
            }
            Self::Circle { center, radius, filled } => {
                (Rect::new(center - radius, Vec2::splat(radius * 2.0)), radius, filled)
            }
        };
        if filled {
            canvas.fill_rect(rect, radius, color)
        } else {
            canvas.stroke_rect(rect, radius, hairline, color)
        }
    }
}
