use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::Text;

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

/// The scene changes that have been asked for. They happen at the start of the next step.
#[derive(Default)]
pub struct Flow {
    requests: Vec<SceneAction>,
    quitting: bool,
}

impl Flow {
    /// Asks for a change.
    pub fn request(&mut self, action: SceneAction) {
        match action {
            SceneAction::Quit => self.quitting = true,
            // A switch undoes whatever came before it, so that work is not done at all.
            SceneAction::Switch(_) => self.requests = vec![action],
            _ => self.requests.push(action),
        }
    }

    /// Whether the game was asked to end.
    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// How much of the next scene has been loaded, from 0 to 1. It is 1 when nothing is loading.
    pub fn loading_progress(&self) -> f32 {
        1.0
    }

    /// The changes that wait, in order.
    pub fn take_requests(&mut self) -> Vec<SceneAction> {
        std::mem::take(&mut self.requests)
    }
}
