//! The `dialogue` table of scripts.

use playfield_schema::{Anything, Text};
use playfield_world::Library;

use super::memory::Memory;

pub(super) fn library() -> Library {
    let mut dialogue = Library::new("dialogue");
    dialogue.describe("What conversations remember: their variables and visits.");
    dialogue
        .function(
            "variable",
            ["name"],
            "A variable's value; nil if it is neither set nor declared.",
            |world, (name,): (Text,)| Ok(Memory::of(&mut world.systems).borrow().get(&name)),
        )
        .gives("any");
    dialogue
        .function(
            "setVariable",
            ["name", "value"],
            "Sets a variable to a number, text or a boolean. Nil forgets it.",
            |world, (name, Anything(value)): (Text, _)| {
                Memory::of(&mut world.systems).borrow_mut().set(&name, &value)
            },
        )
        .takes("value", "DialogueValue?");
    dialogue.function(
        "visits",
        ["node"],
        "How often the nodes of a name have been visited.",
        |world, (node,): (Text,)| Ok(Memory::of(&mut world.systems).borrow().visits(&node)),
    );
    dialogue.function(
        "setVisits",
        ["node", "count"],
        "Changes how often the nodes of a name have been visited.",
        |world, (node, count): (Text, u32)| {
            Memory::of(&mut world.systems).borrow_mut().set_visits(&node, count);
            Ok(())
        },
    );
    dialogue
        .function("state", [], "All that conversations remember, as a table for a save.", |world, ()| {
            Memory::of(&mut world.systems).borrow().state()
        })
        .gives("DialogueState");
    dialogue
        .function(
            "restore",
            ["state"],
            "Goes back to what state gave; for nil, to the start of the game.",
            |world, (Anything(state),)| Memory::of(&mut world.systems).borrow_mut().restore(&state),
        )
        .takes("state", "DialogueState?");
    dialogue
}
