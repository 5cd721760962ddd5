//! The node whose animations a state machine plays.

use playfield_document::Diagnostic;
use playfield_schema::NodeId;
use playfield_world::{NodeMut, World};

use super::{State, StateLoop};
use crate::{AnimatedSprite, Animator};

/// An AnimatedSprite or an Animator.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Puppet(pub NodeId);

impl Puppet {
    /// The node that `animates` names, of whatever kind.
    pub fn node_at(world: &World, machine: NodeId, path: &str) -> Option<NodeId> {
        if path.is_empty() { world.tree.parent(machine) } else { world.tree.find_anywhere(machine, path) }
    }

    pub fn of(world: &World, node: NodeId) -> Option<Self> {
        Self(node).endings(world).map(|_| Self(node))
    }

    /// How many of its animations have played to their ends; `None` once it is gone.
    pub fn endings(self, world: &World) -> Option<u32> {
        let of_animator = || Some(world.node::<Animator>(self.0)?.1.endings);
        world.node::<AnimatedSprite>(self.0).map(|(_, playback)| playback.endings).or_else(of_animator)
    }

    /// An animation's number. The problem has no place.
    pub fn index_of(self, world: &World, animation: &str) -> Result<usize, Diagnostic> {
        match world.node::<Animator>(self.0) {
            Some((_, state)) => state.index_of(animation),
            None => world
                .node::<AnimatedSprite>(self.0)
                .map_or(Ok(0), |(_, playback)| playback.index_of(animation)),
        }
    }

    /// Starts a state's animation from its beginning.
    pub fn start(self, world: &mut World, state: &State) -> Result<(), Diagnostic> {
        if state.animation.is_empty() {
            return Ok(());
        }
        let index = self.index_of(world, &state.animation)?;
        let looping = (state.looping != StateLoop::Default).then_some(state.looping == StateLoop::Loop);
        if world.node::<Animator>(self.0).is_some() {
            _ = world.node_mut::<Animator>(self.0).map(|animator| animator.state.start(index, looping));
        } else if let Ok(NodeMut { state, mut context, .. }) = world.node_mut::<AnimatedSprite>(self.0) {
            state.start_with(index, looping, &mut context);
        }
        Ok(())
    }

    /// Sets how fast it plays, and gives how fast it did.
    pub fn replace_speed(self, world: &mut World, speed: f64) -> Option<f64> {
        let before = world.get(self.0, "speed").ok()?.as_number();
        world.set(self.0, "speed", speed).ok().and(before)
    }
}
