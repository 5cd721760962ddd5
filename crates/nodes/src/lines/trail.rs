use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use glam::{FloatExt, Vec2};
use playfield_schema::{Color, NodeId, Props, Text};
use playfield_world::{Canvas, Category, Declaration, Gizmos, Image, Kind, NodeMut, TIME_SLACK, World};

use super::stroke::{Knot, Stroker, Style};
use super::{GIZMO, LineJoint, LineTextureMode};
use crate::gradient;
use crate::motion::Roster;

/// Past this many, the oldest go early.
const MAX_MARKS: usize = 10_000;

/// A ribbon that its parent leaves behind as it moves: a sword's swing, a comet's tail, a track.
#[derive(Props, Clone, Debug)]
pub struct Trail2D {
    /// It is being laid. Otherwise what there is dies away.
    #[prop(default = true)]
    pub emitting: bool,
    /// The seconds that each part of it lasts.
    #[prop(default = 0.4, min = 0.01)]
    pub lifetime: f32,
    /// The pixels that its parent must move before it gains a point.
    #[prop(default = 4.0, min = 0.1)]
    pub min_distance: f32,
    /// Its thickness where it is new.
    #[prop(default = 4.0, min = 0.0)]
    pub line_width: f32,
    /// Its thickness where it dies.
    #[prop(min = 0.0)]
    pub end_width: f32,
    /// Its colour where it is new.
    pub line_color: Color,
    /// Its colour where it dies.
    pub end_color: Color,
    /// How it turns corners.
    pub joint: LineJoint,
    /// Its ends are half discs, rather than cut square.
    pub round_caps: bool,
    /// An image that lies along it from its new end, multiplied by its colour.
    #[prop(asset = Image)]
    pub texture: Text,
    /// How the image lies.
    pub texture_mode: LineTextureMode,
}

/// A place in the world that a trail has been laid through.
#[derive(Clone, Copy)]
struct Mark {
    at: Vec2,
    time: f64,
    /// It is the first since the trail began to be laid, and is not joined to those before.
    is_first: bool,
}

/// Where a [`Trail2D`] has been.
#[derive(Default)]
pub struct TrailState {
    /// Newest first. The last may have died, and then shows which way the tail lies.
    marks: VecDeque<Mark>,
    /// The node that it follows, while it is being laid.
    leader: Option<NodeId>,
    /// The seconds for which it has updated.
    time: f64,
    last_dt: f64,
    image: Option<Rc<Image>>,
    stroker: RefCell<Stroker>,
}

impl TrailState {
    /// Removes what has been laid, as after a teleport.
    pub fn clear(&mut self) {
        self.leader = None;
        self.marks.clear();
    }

    /// The marks that there were at a moment of the last step, after one for where the leader was.
    fn ribbon(&self, head: Option<Vec2>, now: f64) -> impl Iterator<Item = Mark> {
        let laid = self.marks.iter().copied().skip_while(move |mark| mark.time > now);
        let is_first = self.marks.iter().take_while(|mark| mark.time > now).any(|mark| mark.is_first);
        head.map(|at| Mark { at, time: now, is_first }).into_iter().chain(laid)
    }
}

/// Lays the trails that update. A game calls this once everything has moved, so that a trail goes
/// where its parent is drawn, and not where it was before a tween or an IKChain had its turn.
pub fn lay_trails(world: &mut World) {
    for node in Roster::<Trail2D>::call(world) {
        if world.tree.updates(node, world.scene().paused) {
            _ = world.node_mut(node).map(Trail2D::lay);
        }
    }
}

impl Trail2D {
    fn lay(NodeMut { props, state, context }: NodeMut<'_, Self>) {
        let dt = context.clock.dt();
        (state.time, state.last_dt) = (state.time + dt, dt);
        let (marks, time) = (&mut state.marks, state.time);
        // A frame may show the world as it was a step ago.
        let is_dead = |mark: &Mark| mark.time + f64::from(props.lifetime) + dt <= time + TIME_SLACK;
        while marks.iter().rev().take(2).all(is_dead) && marks.pop_back().is_some() {}
        marks.truncate(MAX_MARKS - 1);

        let parent = context.tree.parent(context.node).filter(|&parent| parent != context.scene.root);
        let leader = parent.unwrap_or(context.node);
        let at = context.tree.world_position(leader);
        let was_emitting = std::mem::replace(&mut state.leader, props.emitting.then_some(leader)).is_some();
        let has_moved = marks.front().is_none_or(|last| last.at.distance(at) >= props.min_distance);
        if props.emitting && (has_moved || !was_emitting) {
            marks.push_front(Mark { at, time, is_first: !was_emitting });
        }
    }

    /// The knots of the next unbroken stretch of a ribbon. It is cut off where it dies.
    fn stretch(&self, marks: &mut impl Iterator<Item = Mark>, now: f64) -> impl Iterator<Item = Knot> {
        let (mut newer, mut is_over) = (None::<(Vec2, f32)>, false);
        std::iter::from_fn(move || {
            let mark = if is_over { None } else { marks.next() }?;
            let (mut at, age) = (mark.at, (now - mark.time) as f32 / self.lifetime);
            is_over = mark.is_first || age >= 1.0;
            if let Some((newer_at, newer_age)) = newer.replace((at, age)).filter(|_| age > 1.0) {
                at = newer_at.lerp(at, (1.0 - newer_age) / (age - newer_age));
            }
            let age = age.min(1.0);
            let color = gradient::between(self.line_color, self.end_color, age);
            Some(Knot { at, width: FloatExt::lerp(self.line_width, self.end_width, age), color })
        })
    }
}

impl Kind for Trail2D {
    type State = TrailState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Graphics);
        kind.on_join(Roster::<Self>::enlist);
        kind.read_only("pointCount", "How many living points it has.", |trail, state| {
            let oldest = state.time - f64::from(trail.lifetime) + TIME_SLACK;
            state.marks.partition_point(|mark| mark.time > oldest)
        });
        kind.method("clear", [], "Removes what has been laid, as after a teleport.", |trail, ()| {
            trail.state.clear();
            Ok(())
        });
    }

    fn prepare(trail: &mut NodeMut<'_, Self>) {
        trail.state.image = trail.context.image("texture", &trail.props.texture);
    }

    fn draw(&self, state: &TrailState, canvas: &mut Canvas<'_>) {
        let Self { joint, round_caps, texture_mode, line_width: tile_length, .. } = *self;
        let style = Style {
            joint,
            round_caps,
            closed: false,
            image: state.image.as_deref(),
            texture_mode,
            tile_length,
        };
        let now = state.time - state.last_dt * f64::from(1.0 - canvas.part_of_step());
        let leader = state.leader.filter(|_| self.emitting).and_then(|leader| canvas.world_transform(leader));
        let mut marks = state.ribbon(leader.map(|leader| leader.translation), now).peekable();
        canvas.use_world_space();
        while marks.peek().is_some() {
            state.stroker.borrow_mut().draw(self.stretch(&mut marks, now), style, canvas);
        }
    }

    fn gizmo(&self, state: &TrailState, gizmos: &mut Gizmos<'_>) {
        let back = gizmos.to_world().inverse();
        for (newer, older) in
            state.marks.iter().zip(state.marks.iter().skip(1)).filter(|(newer, _)| !newer.is_first)
        {
            gizmos.line(back.transform_point2(newer.at), back.transform_point2(older.at), GIZMO);
        }
    }
}
