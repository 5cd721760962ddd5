//! What is being edited, with no user interface: the open files, their history, and the world built from them.

mod change;
mod content;
mod files;
mod history;
mod level_file;
mod moving;
mod names;
mod outline;
mod properties;
mod saving;
mod stage;
mod undoing;
mod usage;
mod workspace;
mod xml;

pub use change::{Change, Outcome, refusal, sentence_of};
pub use content::Content;
pub use files::{EditedFiles, OpenFiles};
pub use level_file::is_level_file;
pub use names::{folder_of, free_name, join, name_of, path_between, stem_of};
pub use outline::{Home, NodeKey, Outline, Row};
pub use properties::{Setting, property_text, text_of, upgrade_for_placing};
pub use stage::{Stage, scene_of_one_node};
pub use usage::Usage;
pub use workspace::{Notice, Workspace};
pub use xml::{swap, tag_round};
