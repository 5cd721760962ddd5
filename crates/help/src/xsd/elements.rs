//! The attributes and elements that the loader reads by hand, rather than into `Props` of their own.

use playfield_schema::{Props, Text};

#[derive(Props)]
pub(super) struct ProjectRoot {
    /// A script with no node that lasts the whole game. Scripts reach it as `globals.NAME`.
    #[prop(element = "global")]
    globals: Vec<Global>,
}

#[derive(Props)]
struct Global {
    /// The script's name.
    script: Text,
    /// A value for one of the script's `props`.
    #[prop(element = "prop")]
    props: Vec<Setting>,
}

/// A `.scene.xml` file: a tree of nodes.
#[derive(Props)]
pub(super) struct SceneRoot {
    /// For tools. The game calls it by the name in `project.xml`.
    name: Text,
}

/// A `.component.xml` file: a tree of nodes that scenes and scripts make copies of.
#[derive(Props)]
pub(super) struct ComponentRoot {
    /// The name of a spawned root that has none of its own.
    name: Text,
}

#[derive(Props)]
pub(super) struct AnimationsRoot {
    /// For tools. It has no effect on the game.
    name: Text,
}

/// An instance of a component: it builds that file's tree in its place.
#[derive(Props)]
pub struct Instance {
    /// The `.component.xml` file.
    #[prop(asset = Component)]
    component: Text,
}

/// What any node may hold, besides other nodes.
#[derive(Props)]
pub struct NodeElements {
    /// Puts a script on the node.
    #[prop(element = "script")]
    scripts: Vec<Script>,
    /// Calls a script's function when the node sends an event.
    #[prop(element = "listener")]
    listeners: Vec<Listener>,
    /// A value for a parameter of the node's shader.
    #[prop(element = "shaderParam")]
    shader_parameters: Vec<ShaderParameter>,
    /// In a node of a custom kind: a value for one of its script's `props`.
    #[prop(element = "prop")]
    props: Vec<Setting>,
}

#[derive(Props)]
struct Script {
    /// `PlayerController` is `PlayerController.luau` or `player_controller.luau`, anywhere under `scripts/`.
    name: Text,
    /// A value for one of the script's `props`.
    #[prop(element = "prop")]
    props: Vec<Setting>,
}

#[derive(Props)]
struct Setting {
    /// The prop's name in the script.
    name: Text,
    /// Its value, in the text form of its type.
    value: Text,
}

#[derive(Props)]
struct Listener {
    /// One of the kind's events, or `script.NAME` for a script's own.
    event: Text,
    /// The path to the node whose script has the handler.
    #[prop(node_path, default = Text::new_static("."))]
    target: Text,
    /// The function, which is called with the source node and the event's data.
    handler: Text,
    /// A global to hear, instead of this node.
    global: Text,
}

#[derive(Props)]
struct ShaderParameter {
    /// The parameter's name in the shader.
    name: Text,
    /// Up to four numbers with commas between them, or a colour.
    value: Text,
}
