//! The elements of `.dialogue.xml` and their attributes. The reader checks names against these, and
//! takes the values from the text, where their places are known.

use playfield_schema::{Props, Text};

/// A `.dialogue.xml` file: a conversation.
#[derive(Props)]
pub(crate) struct DialogueElement {
    /// The node to start at; else the first.
    start: Text,
    /// A part of the conversation. Its steps run in order, and the conversation ends after the last.
    #[prop(element = "node")]
    nodes: Vec<Node>,
}

#[derive(Props)]
struct Node {
    /// What `start` and `next` call it.
    name: Text,
    /// Where an editor shows it, from the left.
    x: f32,
    /// Where an editor shows it, from the top.
    y: f32,
    /// Shows a line, and waits for the player.
    #[prop(element = "line")]
    lines: Vec<Line>,
    /// Offers the options whose `if` holds, or is skipped if none does.
    #[prop(element = "options")]
    options: Vec<Options>,
    /// Goes to a node.
    #[prop(element = "jump")]
    jumps: Vec<Jump>,
    /// Sets a variable.
    #[prop(element = "set")]
    sets: Vec<Set>,
    /// Has the DialogueBox send `onCommand`.
    #[prop(element = "command")]
    commands: Vec<Command>,
    /// Ends the conversation.
    #[prop(element = "stop")]
    stops: Vec<Guard>,
}

#[derive(Props)]
struct Guard {
    /// It is skipped unless this holds, as in `$keys > 0`.
    r#if: Text,
}

#[derive(Props)]
struct Line {
    /// Who says it.
    speaker: Text,
    /// What is said. `{$keys}` shows a value.
    text: Text,
    #[prop(flatten)]
    guard: Guard,
}

#[derive(Props)]
struct Options {
    /// One thing that the player can choose.
    #[prop(element = "option")]
    options: Vec<Offer>,
    #[prop(flatten)]
    guard: Guard,
}

#[derive(Props)]
struct Offer {
    /// What the player sees.
    text: Text,
    /// The node that it leads to. Without one, it ends the conversation.
    next: Text,
    #[prop(flatten)]
    guard: Guard,
}

#[derive(Props)]
struct Jump {
    /// The node to go to.
    next: Text,
    #[prop(flatten)]
    guard: Guard,
}

#[derive(Props)]
struct Set {
    /// The variable, as in `$keys`.
    var: Text,
    /// An expression, as in `$keys - 1`.
    value: Text,
    #[prop(flatten)]
    guard: Guard,
}

#[derive(Props)]
struct Command {
    /// What `onCommand` carries.
    text: Text,
    #[prop(flatten)]
    guard: Guard,
}
