use std::cell::RefCell;
use std::rc::Rc;

use glam::Affine2;
use playfield_schema::{Color, NodeId, Props, Text, Value};

use crate::{ScriptId, Systems};

/// What a scene file's root element says.
#[derive(Props, Clone, Debug)]
#[non_exhaustive]
pub struct SceneSettings {
    /// The layers that the camera does not move, numbered from 1: `8` means nodes with `layer="7"`.
    pub screen_layers: Vec<f32>,
    /// The colour behind the scene, instead of the project's.
    pub background: Option<Color>,
    /// The world layers are dark, but for the scene's lights.
    pub lighting: bool,
    /// The light that is everywhere, with `lighting`.
    #[prop(default = Color::hex(0x282a3c))]
    pub ambient: Color,
    /// Static bodies and tile walls cast shadows.
    pub body_shadows: bool,
    /// Gravity to the right, instead of the project's; 0 if only `gravityY` is given.
    pub gravity_x: Option<f32>,
    /// Gravity downward, instead of the project's; 980 if only `gravityX` is given.
    pub gravity_y: Option<f32>,
}

impl SceneSettings {
    /// Says which of these is not a layer's number, if any.
    #[doc(hidden)]
    pub fn expect_screen_layers(layers: &[f32]) -> Result<(), String> {
        let stray = layers.iter().find(|layer| !(1.0..=8.0).contains(*layer) || layer.fract() != 0.0);
        stray.map_or(Ok(()), |layer| Err(format!("screenLayers are 1 to 8, not {layer}")))
    }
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
    /// What the code that asked for it gave it.
    pub data: Value,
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
    systems: Systems,
}

impl Scene {
    pub(crate) fn vacant(root: NodeId) -> Self {
        let (name, settings, agenda, view, systems) = Default::default();
        Self {
            name,
            root,
            settings,
            data: Value::Nil,
            paused: false,
            camera: None,
            agenda,
            view,
            vacant: true,
            partial: false,
            systems,
        }
    }

    /// What a feature keeps for this scene as a whole, such as its physics, if it has been made.
    /// It is shared so that it can be worked on together with the world; no script may run meanwhile.
    pub fn system<T: 'static>(&self) -> Option<Rc<RefCell<T>>> {
        self.systems.get()
    }

    /// [`Scene::system`], made if there is none yet. It lasts until the scene closes.
    pub fn system_or_insert_with<T: 'static>(&mut self, make: impl FnOnce() -> T) -> Rc<RefCell<T>> {
        self.systems.get_or_insert_with(make)
    }

    /// Whether it holds a component by itself, so that what the component names outside cannot be judged.
    pub fn is_partial(&self) -> bool {
        self.partial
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
