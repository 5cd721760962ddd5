use glam::Affine2;
use playfield_schema::{Color, NodeId, Props, Text};

use crate::ScriptId;

/// What a scene file's root element says.
#[derive(Props, Clone, Debug)]
#[non_exhaustive]
pub struct SceneSettings {
    /// The layers that the camera does not move, numbered from 1: `8` means nodes with `layer="7"`.
    pub screen_layers: Vec<f32>,
    /// The colour behind the scene, instead of the project's.
    pub background: Option<Color>,
}

/// One thing to update in each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The node.
    pub node: NodeId,
    /// One of its scripts, or `None` for what its kind does.
    pub script: Option<ScriptId>,
}

/// A scene that is open.
pub struct Scene {
    /// Its name in the project.
    pub name: Text,
    /// The nameless node that its top-level nodes are under.
    pub root: NodeId,
    /// Its settings.
    pub settings: SceneSettings,
    /// While it is paused, only nodes whose `processMode` says so update.
    pub paused: bool,
    /// The node that it is seen through: the first camera built, unless code picks another.
    pub camera: Option<NodeId>,
    /// What updates, in the order the nodes joined.
    pub agenda: Vec<Turn>,
    /// From the world to the game's pixels, as of the last step.
    pub(crate) view: Affine2,
    /// It is open only so that there is a scene, and the next one built takes its place.
    pub(crate) vacant: bool,
    /// It holds a component by itself, so a path that leaves the component cannot be judged.
    pub(crate) partial: bool,
}

impl Scene {
    pub(crate) fn vacant(root: NodeId) -> Self {
        let (name, settings, agenda, view) = Default::default();
        Self { name, root, settings, paused: false, camera: None, agenda, view, vacant: true, partial: false }
    }

    /// Whether the camera leaves a layer alone.
    #[inline]
    pub fn is_screen_layer(&self, layer: u8) -> bool {
        self.settings.screen_layers.contains(&(f32::from(layer) + 1.0))
    }

    /// From the world to the game's pixels.
    pub fn view(&self) -> Affine2 {
        self.view
    }
}
