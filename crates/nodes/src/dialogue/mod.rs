//! Conversations: their two forms of file, what they remember, and the box that plays them.

mod asset;
mod checks;
mod controls;
mod conversation;
mod dialogue_box;
mod elements;
mod expression;
mod library;
mod memory;
mod model;
mod outline;
mod page;
mod reload;
mod runner;
mod template;
mod wording;
mod xml;
mod yarn;

pub use asset::Dialogue;
pub use conversation::move_conversations_on;
pub use dialogue_box::DialogueBox;
pub(crate) use elements::DialogueElement;
pub use memory::Memory as DialogueMemory;

pub(crate) fn register(registry: &mut playfield_world::Registry) {
    registry.kind::<DialogueBox>().library(library::library()).on_reload(reload::follow);
}
