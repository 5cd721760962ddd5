//! What every body has, and the two kinds that have little else.

use playfield_schema::{Layers, Props, Text};
use playfield_world::Kind;

use super::pieces::Chunks;

/// Declares a kind of body: the props that all of them have, then its own.
macro_rules! body_props {
    ($(#[$meta:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$meta])*
        #[derive(Props, Clone, Debug)]
        pub struct $name {
            /// The layers that it is on.
            #[prop(default = Layers::FIRST)]
            pub collision_layer: Layers,
            /// The layers that it meets. Two bodies meet only if each one's mask has a layer of the other.
            #[prop(default = Layers::ALL)]
            pub collision_mask: Layers,
            /// How much its surface grips: 0 is ice.
            #[prop(default = 0.6, min = 0.0, max = 1000.0)]
            pub friction: f32,
            /// How much it bounces, from 0 to 1.
            #[prop(min = 0.0, max = 1.0)]
            pub restitution: f32,
            /// Kilograms for each square metre.
            #[prop(default = 1.0, min = 0.0, max = 1e6)]
            pub density: f32,
            /// A `.material.xml` file, which replaces its friction, restitution and density.
            #[prop(asset = File)]
            pub material: Text,
            $($own)*
        }
    };
}

body_props! {
    /// A body that nothing pushes: a wall, a floor, or a platform that a script moves.
    pub struct StaticBody {}
}

impl Kind for StaticBody {
    type State = Chunks;
}

body_props! {
    /// A region that blocks nothing, and reports the bodies that enter and leave it.
    pub struct Area {}
}

impl Kind for Area {
    type State = Chunks;
}
