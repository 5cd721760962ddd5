use std::rc::Rc;

use glam::{Vec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_render::Rect;
use playfield_schema::{Choice, NodeId, Props, Text};
use playfield_world::{Category, Declaration, Gizmos, Kind, NodeMut, World};

use super::geometry::Convex;
use super::simulation::{Member, Simulation, Solid};
use super::solver::Role;
use super::{Outline, complain, debug, slices};

/// The shape of the nearest body above it. A body can have several.
#[derive(Props, Clone, Debug)]
pub struct CollisionShape {
    /// Its form.
    pub shape: ShapeKind,
    /// A Rectangle's size, about its middle. The height is also a Capsule's, from end to end.
    #[prop(attrs = ["width", "height"], default = vec2(32.0, 32.0), min = 0.0)]
    pub size: Vec2,
    /// A Circle's or a Capsule's radius.
    #[prop(default = 16.0, min = 0.0)]
    pub radius: f32,
    /// A Polygon's or a Segment's points, each an x and then a y: `0,0 16,0 16,-16`.
    pub points: Vec<f32>,
    /// It is left out of its body.
    pub disabled: bool,
    /// Only its top stops what comes down on it.
    pub one_way: bool,
    /// An Aseprite slice of the nearest sprite, whose rectangle it takes frame by frame.
    pub slice: Text,
}

/// The form of a [`CollisionShape`] or a LightOccluder.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShapeKind {
    /// `width` by `height`.
    #[default]
    Rectangle,
    /// Of `radius`.
    Circle,
    /// Upright, `height` tall, with round ends of `radius`.
    Capsule,
    /// Through `points`. It may be concave.
    Polygon,
    /// A line through `points`, with no thickness.
    Segment,
}

/// What a [`CollisionShape`]'s properties come to.
#[derive(Default)]
pub struct Form {
    /// In the node's space, and there even while it is disabled.
    pub(super) solids: Rc<[Solid]>,
    /// The sprite whose slice it follows.
    pub(super) sprite: Option<NodeId>,
    /// That of its body.
    role: Option<Role>,
}

impl Kind for CollisionShape {
    type State = Form;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Physics);
        Simulation::enlist(kind, Member::Shape(None));
        kind.read_only(
            "active",
            "It is part of a body now: not disabled, and its slice, if any, is not hidden.",
            |props, form| !props.disabled && form.role.is_some() && !form.solids.is_empty(),
        );
    }

    // Its form is judged later, since code sets `shape` and `points` one after the other.
    fn prepare(shape: &mut NodeMut<'_, Self>) {
        Simulation::note_change(shape);
        let origin = shape.context.origin().and(shape.context.tree.origin_of(shape.context.node, "shape"));
        let names_no_shape = origin.is_some_and(|origin| origin.element().get("shape").is_none());
        if names_no_shape && !shape.props.points.is_empty() {
            let problem = Diagnostic::new(Code::BadValue, "a Rectangle has no points; ignoring them");
            shape.context.report_at("points", problem.help("add shape=\"Polygon\" or shape=\"Segment\""));
        }
    }

    fn gizmo(&self, form: &Form, gizmos: &mut Gizmos<'_>) {
        match form.role.filter(|_| !self.disabled) {
            Some(role) if self.shape == ShapeKind::Polygon && form.solids.len() > 1 => {
                gizmos.ring(&self.corners(), debug::color(role, self.one_way));
            }
            Some(role) => debug::outline(gizmos, &form.solids, role),
            None => {}
        }
    }
}

impl CollisionShape {
    /// Works out a shape's form, and says whether it follows a slice.
    pub(super) fn reshape(world: &mut World, node: NodeId) -> bool {
        let Ok(NodeMut { props, state: form, .. }) = world.node_mut::<Self>(node) else { return false };
        if !props.slice.is_empty() {
            form.sprite = None;
            slices::follow(world, node);
            return true;
        }
        let (parts, one_way) = (props.split(), props.one_way);
        form.solids = parts.iter().flatten().map(|&convex| Solid { convex, one_way }).collect();
        let property =
            if matches!(props.shape, ShapeKind::Polygon | ShapeKind::Segment) { "points" } else { "" };
        if let Err(why) = parts {
            complain(world, node, property, Code::BadValue, &format!("is left out: {why}"));
        }
        false
    }

    /// What a shape adds to its body, which has this role.
    pub(super) fn solids_for(world: &mut World, node: NodeId, role: Option<Role>) -> Rc<[Solid]> {
        let Ok(NodeMut { props, state: form, .. }) = world.node_mut::<Self>(node) else {
            return Rc::default();
        };
        form.role = role;
        if props.disabled { Rc::default() } else { form.solids.clone() }
    }

    fn corners(&self) -> Vec<Vec2> {
        self.points.as_chunks().0.iter().copied().map(Vec2::from_array).collect()
    }

    pub(super) fn split(&self) -> Result<Vec<Convex>, String> {
        let end = vec2(0.0, self.size.y / 2.0 - self.radius);
        let circle = Outline::Circle { center: Vec2::ZERO, radius: self.radius };
        match self.shape {
            ShapeKind::Rectangle => Outline::Rect(Rect::new(-self.size / 2.0, self.size)).split(),
            ShapeKind::Capsule if end.y > 0.0 => {
                circle.split().map(|_| vec![Convex::new(&[-end, end], self.radius)])
            }
            ShapeKind::Circle | ShapeKind::Capsule => circle.split(),
            _ if self.points.len() % 2 == 1 => Err("its last point has an x and no y".into()),
            ShapeKind::Polygon => Outline::Polygon(self.corners()).split(),
            ShapeKind::Segment => Outline::Path(self.corners()).split(),
        }
    }
}
