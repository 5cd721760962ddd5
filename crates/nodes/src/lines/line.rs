use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec2;
use playfield_document::{Code, Diagnostic};
use playfield_schema::{Color, Props, Text};
use playfield_world::{Canvas, Category, Declaration, Gizmos, Image, Kind, NodeMut, Result};

use super::stroke::{Knot, Stroker, Style};
use super::{GIZMO, LineJoint, LineTextureMode};
use crate::gradient;

/// The most points that `addPoint` gives a line.
const MAX_POINTS: usize = 1_000_000;

/// A thick line through some points: a rope, a laser, a path.
#[derive(Props, Clone, Debug)]
pub struct Line2D {
    /// Its points, each an x and then a y: `0,0 16,0 16,-16`. Code may give a list of vectors.
    pub points: Vec<f32>,
    /// Its thickness. It is never drawn thinner than a pixel of the game.
    #[prop(default = 4.0, min = 0.0)]
    pub line_width: f32,
    /// The colour at its first point.
    pub line_color: Color,
    /// The colour at its last point.
    pub end_color: Color,
    /// How it turns corners.
    pub joint: LineJoint,
    /// Its ends are half discs, rather than cut square.
    pub round_caps: bool,
    /// Its last point is joined to its first.
    pub closed: bool,
    /// An image that lies along it, multiplied by its colour.
    #[prop(asset = Image)]
    pub texture: Text,
    /// How the image lies.
    pub texture_mode: LineTextureMode,
}

/// What a [`Line2D`] is drawn with.
#[derive(Default)]
pub struct LineState {
    image: Option<Rc<Image>>,
    stroker: RefCell<Stroker>,
}

impl Line2D {
    fn places(&self) -> impl ExactSizeIterator<Item = Vec2> {
        self.points.as_chunks().0.iter().copied().map(Vec2::from_array)
    }

    /// Where a point's x is in `points`.
    fn offset_of(&self, index: i32) -> Result<usize> {
        let count = self.places().len();
        let found = usize::try_from(index).ok().filter(|&index| index < count);
        Ok(2 * found
            .ok_or_else(|| format!("the line has no point {index}; it has {count}, counted from 0"))?)
    }
}

impl Kind for Line2D {
    type State = LineState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Graphics);
        kind.read_only("pointCount", "How many points it has.", |line, _| line.places().len());
        kind.method("addPoint", ["point"], "Adds a point at its end.", |line, (point,): (Vec2,)| {
            let count = line.props.places().len();
            if count >= MAX_POINTS {
                return Err(format!("the line has its limit of {MAX_POINTS} points").into());
            }
            line.props.points.splice(2 * count.., point.to_array());
            Ok(())
        });
        kind.method("getPoint", ["index"], "One of its points, counted from 0.", |line, (index,)| {
            Ok(Vec2::from_slice(&line.props.points[line.props.offset_of(index)?..]))
        });
        kind.method("setPoint", ["index", "point"], "Moves a point.", |line, (index, point): (i32, Vec2)| {
            let offset = line.props.offset_of(index)?;
            line.props.points[offset..offset + 2].copy_from_slice(&point.to_array());
            Ok(())
        });
        kind.method("removePoint", ["index"], "Removes a point.", |line, (index,)| {
            let offset = line.props.offset_of(index)?;
            line.props.points.drain(offset..offset + 2);
            Ok(())
        });
        kind.method("clear", [], "Removes all of its points.", |line, ()| {
            line.props.points.clear();
            Ok(())
        });
    }

    fn prepare(line: &mut NodeMut<'_, Self>) {
        line.state.image = line.context.image("texture", &line.props.texture);
        if line.props.points.len() % 2 == 1 {
            let problem =
                Diagnostic::new(Code::BadValue, "the last of the points has an x and no y; ignoring it");
            line.context.report_at("points", problem.help("write each as x,y with spaces between them"));
        }
    }

    fn draw(&self, state: &LineState, canvas: &mut Canvas<'_>) {
        let Self { line_width: width, joint, round_caps, closed, texture_mode, .. } = *self;
        let last = self.places().len() as f32 - 1.0;
        let knots = self.places().enumerate().map(|(index, at)| Knot {
            at,
            width,
            color: gradient::between(self.line_color, self.end_color, index as f32 / last),
        });
        let style = Style {
            joint,
            round_caps,
            closed,
            image: state.image.as_deref(),
            texture_mode,
            tile_length: width,
        };
        state.stroker.borrow_mut().draw(knots, style, canvas);
    }

    fn gizmo(&self, _: &LineState, gizmos: &mut Gizmos<'_>) {
        for point in self.places() {
            gizmos.ring(&[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| point + 3.0 * way), GIZMO);
        }
    }
}
