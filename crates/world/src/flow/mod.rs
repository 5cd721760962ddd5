//! Going from scene to scene.

mod transition;

use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::{Text, Value};

pub use transition::{Cover, Transition, TransitionKind};

use crate::Project;

/// A change of scene, or the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SceneAction {
    /// Close every scene and build this one afresh.
    Switch(Text),
    /// Build this scene over the current one, which is drawn but stops updating.
    Push(Text),
    /// Close the scene that was pushed last.
    Pop,
    /// End the game.
    Quit,
}

impl SceneAction {
    /// Reads `scene:NAME`, `push:NAME`, `pop` or `quit`, and checks the name. The problem has no place.
    pub fn parse(text: &str, project: &Project) -> Result<Self, Diagnostic> {
        let scene = |name: &str| project.expect_scene(name.trim()).map(|()| Text::from(name.trim()));
        match text.trim().split_once(':') {
            Some(("scene", name)) => scene(name).map(Self::Switch),
            Some(("push", name)) => scene(name).map(Self::Push),
            None if text.trim() == "pop" => Ok(Self::Pop),
            None if text.trim() == "quit" => Ok(Self::Quit),
            _ => {
                let switches = project
                    .scenes
                    .iter()
                    .flat_map(|scene| ["scene", "push"].map(|verb| format!("{verb}:{}", scene.name)));
                let hint = did_you_mean(text, switches.chain(["pop".into(), "quit".into()]));
                let problem =
                    Diagnostic::new(Code::UnknownAction, format!("there is no action {text:?}{hint}"));
                Err(problem.help("write scene:NAME, push:NAME, pop or quit"))
            }
        }
    }
}

/// A [`SceneAction`], and how it is to be done.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SceneRequest {
    /// What to do.
    pub action: SceneAction,
    /// How a switch looks, instead of the project's way.
    pub transition: Option<Transition>,
    /// The scene that a switch shows while it loads, instead of the project's; empty for none.
    pub loading_scene: Option<Text>,
    /// What the scene that opens has as its [`data`](crate::Scene::data).
    pub data: Value,
}

impl From<SceneAction> for SceneRequest {
    fn from(action: SceneAction) -> Self {
        Self { action, transition: None, loading_scene: None, data: Value::Nil }
    }
}

/// The scene changes that have been asked for. They begin at the start of the next step.
#[derive(Default)]
pub struct Flow {
    /// What hides the screen during a switch.
    pub cover: Cover,
    requests: Vec<SceneRequest>,
    destination: Option<Text>,
    progress: Option<f32>,
    quitting: bool,
}

impl Flow {
    /// Asks for a change: a [`SceneAction`] or a [`SceneRequest`].
    pub fn request(&mut self, request: impl Into<SceneRequest>) {
        let request = request.into();
        match request.action {
            SceneAction::Quit => self.quitting = true,
            // A switch undoes whatever came before it, so that work is not done at all.
            SceneAction::Switch(_) => self.requests = vec![request],
            _ => self.requests.push(request),
        }
    }

    /// Whether the game was asked to end.
    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// The scene that a switch is on its way to, until that opens.
    pub fn destination(&self) -> Option<&Text> {
        self.destination.as_ref()
    }

    /// How much of the next scene has been loaded, from 0 to 1. It is 1 when nothing is loading.
    pub fn loading_progress(&self) -> f32 {
        self.progress.unwrap_or(1.0)
    }

    /// Says where a switch stands, for [`Flow::destination`] and [`Flow::loading_progress`].
    #[doc(hidden)]
    pub fn note_switch(&mut self, destination: Option<Text>, progress: Option<f32>) {
        (self.destination, self.progress) = (destination, progress);
    }

    /// The changes that wait, in order.
    pub fn take_requests(&mut self) -> Vec<SceneRequest> {
        std::mem::take(&mut self.requests)
    }
}
