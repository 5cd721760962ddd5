use std::path::PathBuf;

use playfield_script::Printer;
use playfield_world::{Date, Registry};

use crate::Storage;
use crate::journal::Tap;

/// How a game is set up.
#[non_exhaustive]
pub struct Options {
    /// The node kinds and Rust scripts that it can use; by default, the built-in kinds.
    pub registry: Registry,
    /// The scene to start in, instead of the project's choice.
    pub scene: Option<String>,
    /// The language to start in, instead of the project's choice.
    pub locale: Option<String>,
    /// Start in the system's language if the project names none. The run then depends on the machine.
    pub system_locale: bool,
    /// Start `os.time` at the system's date, instead of at the year 2000. The run then depends on the machine.
    pub system_date: bool,
    /// Seeds all randomness.
    pub seed: u64,
    /// Where saves are kept; by default, in memory. A game that people play wants [`Storage::Player`].
    pub storage: Storage,
    /// Start with every node's gizmo drawn over the scene.
    pub gizmos: bool,
    /// Takes each line that scripts print; by default, standard output.
    pub printer: Printer,
    /// Remember what is made from which files, so that [`Game::reload`](crate::Game::reload) works.
    pub reloadable: bool,
    /// Write a [`Recording`](crate::Recording) of the run to this file.
    pub record: Option<PathBuf>,
    /// Make it a development run, whose window has keys to pause, rewind and profile it. A game that is
    /// handed out leaves this off.
    pub develop: bool,
    pub(crate) date: Date,
    pub(crate) tap: Option<Tap>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            registry: playfield_nodes::registry(),
            scene: None,
            locale: None,
            system_locale: false,
            seed: 0,
            storage: Storage::Memory,
            gizmos: false,
            printer: Box::new(crate::host::print),
            system_date: false,
            record: None,
            develop: false,
            date: Date::default(),
            tap: None,
            reloadable: false,
        }
    }
}
