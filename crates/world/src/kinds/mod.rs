//! What a node kind is, and where nodes of each kind are kept.

mod context;
mod declaration;
mod every_node;
mod gizmos;
mod info;
mod library;
mod registry;
mod rows;
mod signature;
mod table;

use glam::{BVec2, Vec2};
use playfield_schema::{NodeId, Props};

pub use context::{Context, NodeMut};
pub use declaration::{Arguments, Declaration, MAX_ARGUMENTS, accept_arguments, take_arguments};
pub use gizmos::Gizmos;
pub(crate) use info::Access;
pub use info::{Category, EventInfo, KindInfo, Method, Property, SettingsElement};
pub use library::{Function, Library};
pub(crate) use registry::KindId;
pub use registry::Registry;
pub use signature::Signature;
pub use table::{Table, Tables};

use crate::Canvas;

/// A kind of node. The type holds what a file says; its name is the kind's name.
///
/// Register it with [`Registry::kind`], and loading, checking, dumps and scripts all know it.
pub trait Kind: Props + Default {
    /// What running adds. It is never written to a file.
    type State: Default + 'static;

    /// Declares its methods, events and computed properties, and what it does in each step.
    fn declare(_kind: &mut Declaration<'_, Self>) {}

    /// Brings the state in line with the properties: once built, after each change to one, and when a
    /// file that it loaded is reloaded. This is where files are loaded and mistakes are reported.
    fn prepare(_node: &mut NodeMut<'_, Self>) {}

    /// Draws it, in its own space.
    fn draw(&self, _state: &Self::State, _canvas: &mut Canvas<'_>) {}

    /// Shows what cannot be seen of it, such as its outline, for debugging.
    fn gizmo(&self, _state: &Self::State, _gizmos: &mut Gizmos<'_>) {}

    /// How a scene looks through it, if it is a camera.
    fn lens(&self, _state: &Self::State) -> Option<Lens> {
        None
    }
}

/// What a camera adds to its place and angle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lens {
    /// Game pixels for each unit of the world.
    pub zoom: f32,
    /// Moves the picture, in game pixels, and not the camera.
    pub shift: Vec2,
    /// A node that the camera is moving at the speed of, and on which axes. With `pixelSnap`, that
    /// node then holds still on screen.
    pub keeps_pace_with: Option<(NodeId, BVec2)>,
}

impl Lens {
    /// A lens that magnifies by `zoom`.
    pub fn new(zoom: f32) -> Self {
        Self { zoom, shift: Vec2::ZERO, keeps_pace_with: None }
    }
}

/// Groups other nodes. Moving, turning or scaling it carries them along.
#[derive(Props, Clone, Debug)]
pub struct Node2D;

impl Kind for Node2D {
    type State = ();
}
