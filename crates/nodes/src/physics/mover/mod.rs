//! Characters, which code moves and the world stops.

mod overlap;
mod ride;
mod seams;
mod slide;
mod walk;

use glam::Vec2;
use playfield_schema::{Layers, NodeId, Props, Text};
use playfield_world::{Declaration, Kind, NodeMut, Result, Scratch, World};

pub(super) use ride::{carry, make_way, press_floors};
use slide::{Bump, Side};

use super::bodies::{self, body_props};
use super::simulation::Simulation;
use super::solver::Role;

body_props! {
    /// A body that code moves, and that slides along walls and floors: a player or an enemy.
    pub struct CharacterMover {
        /// The steepest slope that is a floor, in degrees.
        #[prop(default = 45.0, min = 0.0, max = 90.0)]
        pub floor_max_angle: f32,
        /// While it walks, it keeps to a floor that falls away by a slope and this many pixels. 0 lets it fly off.
        #[prop(default = 4.0, min = 0.0)]
        pub floor_snap: f32,
        /// It walks up a step of this many pixels.
        #[prop(default = 1.0, min = 0.0)]
        pub step_height: f32,
        /// The game is seen from above, so that everything is a wall.
        pub top_down: bool,
    }
}

/// How a [`CharacterMover`] is moving, and what it touched in its last move.
#[derive(Default)]
pub struct MoverState {
    /// Pixels a second. A move takes away the part that runs into something.
    pub velocity: Vec2,
    /// While this is set, it passes through one-way shapes.
    pub drop_through: bool,
    drops_once: bool,
    crushed: bool,
    /// How many moves in a row have been spent on a dynamic body that does not give.
    stalls: u8,
    floor: Option<Bump>,
    contacts: Scratch<Bump>,
}

impl MoverState {
    /// Whether it stands on something.
    pub fn is_on_floor(&self) -> bool {
        self.floor.is_some()
    }

    /// Whether it touches a wall.
    pub fn is_on_wall(&self) -> bool {
        self.contact(Side::Wall).is_some()
    }

    /// Whether it touches a ceiling.
    pub fn is_on_ceiling(&self) -> bool {
        self.contact(Side::Ceiling).is_some()
    }

    /// Whether it is inside something, with no room to get out.
    pub fn is_crushed(&self) -> bool {
        self.crushed
    }

    /// The body that it stands on, which may since have been removed.
    pub fn floor(&self) -> Option<NodeId> {
        self.floor.map(|floor| floor.body)
    }

    /// The direction out of its floor; zero in the air.
    pub fn floor_normal(&self) -> Vec2 {
        self.floor.map_or(Vec2::ZERO, |floor| floor.normal + 0.0)
    }

    /// The direction out of the wall that it touches; zero for none.
    pub fn wall_normal(&self) -> Vec2 {
        self.contact(Side::Wall).map_or(Vec2::ZERO, |wall| wall.normal + 0.0)
    }

    /// Has its next move fall through its floor, if that is one-way.
    pub fn drop_down(&mut self) {
        self.drops_once = true;
    }

    fn contact(&self, side: Side) -> Option<Bump> {
        self.contacts.iter().copied().find(|bump| bump.side == side)
    }

    /// The dynamic bodies that bear its weight, and where.
    fn loaded(&self) -> impl Iterator<Item = (NodeId, Vec2)> {
        let under =
            self.contacts.iter().filter(|bump| bump.side == Side::Floor && bump.role == Role::Dynamic);
        under.map(|bump| (bump.body, bump.point))
    }
}

impl CharacterMover {
    /// Moves it at its velocity for some seconds, sliding along what it meets. Scripts call this `move`.
    pub fn slide(world: &mut World, node: NodeId, seconds: f32) -> Result<()> {
        let velocity = world.node_mut::<Self>(node)?.state.velocity;
        if !(velocity.is_finite() && seconds.is_finite()) {
            let path = world.tree.path(node);
            return Err(format!("{path:?} cannot move at {velocity} for {seconds} seconds").into());
        }
        // While time stands still, a jump that is asked for must not be taken for a landing.
        if seconds != 0.0 || world.clock.dt() > 0.0 {
            Simulation::with(world, node, |simulation, world| walk::walk(simulation, world, node, seconds));
        }
        Ok(())
    }
}

impl Kind for CharacterMover {
    type State = MoverState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        bodies::declare(kind, Role::Mover);
        kind.event("onLanded", "It has come onto a floor. Carries that body.").carries("Node");
        kind.event("onLeftFloor", "It has left its floor. Carries that body.").carries("Node");
        kind.event("onWallHit", "It has met a wall. Carries that body.").carries("Node");
        kind.event("onCeilingHit", "It has met a ceiling. Carries that body.").carries("Node");
        declare_properties(kind);
        kind.world_method(
            "move",
            ["dt"],
            "Moves it at its velocity for some seconds, or for one step, sliding along what it meets.",
            |world, node, (seconds,): (Option<f32>,)| {
                Self::slide(world, node, seconds.unwrap_or(world.clock.dt() as f32))
            },
        );
        kind.method(
            "dropDown",
            [],
            "Has its next move fall through its floor, if that is one-way.",
            |mover, ()| {
                mover.state.drop_down();
                Ok(())
            },
        );
    }

    fn prepare(mover: &mut NodeMut<'_, Self>) {
        bodies::prepare(mover, |props| &props.material);
    }
}

fn declare_properties(kind: &mut Declaration<'_, CharacterMover>) {
    kind.computed(
        "velocity",
        "Pixels a second. A move takes away the part that runs into something.",
        |_, state| state.velocity,
        |mover, velocity| {
            mover.state.velocity = velocity;
            Ok(())
        },
    );
    kind.computed(
        "dropThrough",
        "While this is set, it passes through one-way shapes.",
        |_, state| state.drop_through,
        |mover, drops| {
            mover.state.drop_through = drops;
            Ok(())
        },
    );
    kind.read_only("onFloor", "It stood on something after its last move.", |_, state| state.is_on_floor());
    kind.read_only("onWall", "It touched a wall in its last move.", |_, state| state.is_on_wall());
    kind.read_only("onCeiling", "It touched a ceiling in its last move.", |_, state| state.is_on_ceiling());
    kind.read_only(
        "crushed",
        "In its last move it was inside something, with no room to get out.",
        |_, state| state.is_crushed(),
    );
    kind.read_only("floorBody", "The body that it stands on, or nil.", |_, state| state.floor());
    kind.read_only("floorNormal", "The direction out of its floor; zero in the air.", |_, state| {
        state.floor_normal()
    });
    kind.read_only(
        "wallNormal",
        "The direction out of the wall that it touches; zero for none.",
        |_, state| state.wall_normal(),
    );
}
