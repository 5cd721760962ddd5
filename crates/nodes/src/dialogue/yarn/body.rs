//! Turns the lines of a node, which nest, into a flat list of steps.

use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Span};
use playfield_schema::{Text, Value};
use rustc_hash::FxHashMap;

use super::line::{split_command, split_line, split_once_if, split_speaker};
use super::{Row, invalid};
use crate::dialogue::expression::Mention;
use crate::dialogue::model::{Action, Choice, Destination, Draft, Guard, Line, Step};
use crate::dialogue::template::expressions_in;

const OPTION: &str = "->";
const ALTERNATIVE: &str = "=>";

pub struct Body<'a, 'r> {
    pub(super) draft: &'a mut Draft<'r>,
    pub(super) steps: Vec<Step>,
    /// The blocks that the next line is inside, outermost first.
    pub(super) open: Vec<Block>,
    /// The enum that is being declared, and how many cases it has so far.
    pub(super) open_enum: Option<(Text, usize, Span)>,
    follows_blank: bool,
    node_hash: u64,
    /// How often each id has been asked for.
    ids: FxHashMap<u64, usize>,
}

pub(super) struct Block {
    pub kind: BlockKind,
    /// The step that has yet to learn where the block, or its current branch, ends.
    pub head: Option<usize>,
    /// The steps that leave it from the end of a branch.
    pub exits: Vec<usize>,
    pub span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BlockKind {
    /// `if` or `once`.
    Conditional(&'static str),
    Choices {
        marker: &'static str,
        indent: usize,
    },
}

impl<'a, 'r> Body<'a, 'r> {
    /// `names` tell the node from every other in the game.
    pub fn new(names: &[&str], draft: &'a mut Draft<'r>) -> Self {
        let (steps, open, open_enum, follows_blank, ids) = Default::default();
        Self { draft, steps, open, open_enum, follows_blank, node_hash: hash(0, &names.join("\n")), ids }
    }

    /// A name for a part of the node. It goes into saves, so it outlasts changes to the other parts.
    pub fn new_id(&mut self, written: &str) -> Text {
        let id = hash(self.node_hash, written);
        let repeats = self.ids.entry(id).or_default();
        *repeats += 1;
        format!("{id:016x}.{repeats}").into()
    }

    pub(super) fn add(&mut self, row: &Row<'_>) {
        if row.text.is_empty() || row.text.starts_with("//") {
            return self.follows_blank |= row.text.is_empty();
        }
        let marker = [OPTION, ALTERNATIVE].into_iter().find(|marker| row.text.starts_with(marker));
        let choices = marker.map(|marker| BlockKind::Choices { marker, indent: row.indent });
        // A blank line parts two lists of options.
        let continued = choices.filter(|_| !self.follows_blank);
        self.follows_blank = false;
        while let Some(kind @ BlockKind::Choices { indent, .. }) = self.open.last().map(|block| block.kind)
            && row.indent <= indent
            && Some(kind) != continued
        {
            self.close();
        }
        match choices {
            Some(kind) => self.add_choice(kind, row),
            None => self.add_statements(row),
        }
    }

    fn add_statements(&mut self, row: &Row<'_>) {
        let mut rest = row.text;
        while let Some((command, after)) = split_command(rest) {
            self.add_command(command, &row.span);
            rest = after;
        }
        if rest.starts_with("<<") {
            return self
                .draft
                .complain(&row.span, invalid("this << has no >> on its line, so it is ignored"));
        }
        if rest.starts_with("title:") || row.is("---") {
            self.draft.complain(
                &row.span,
                invalid("a node starts inside another").help("end the one above with ==="),
            );
        }
        let (line, guard) = self.read_line(rest, None, &row.span);
        if !line.text.is_empty() || !line.speaker.is_empty() {
            self.push(guard, Action::Line(line), &row.span);
        } else if rest == row.text {
            let problem = Diagnostic::new(Code::BadValue, "this line has only tags, so it is ignored");
            self.draft.complain(&row.span, problem.help("start a comment with //, or show a # with \\#"));
        }
    }

    fn add_choice(&mut self, kind: BlockKind, row: &Row<'_>) {
        let (marker, written) = row.text.split_at(OPTION.len());
        if self.open.last().is_some_and(|block| block.kind == kind) {
            self.leave_branch(&row.span);
        } else {
            let (choices, after) = (Vec::new(), 0);
            let action = if marker == OPTION {
                Action::Options { choices, after }
            } else {
                Action::Group { choices, after }
            };
            self.open_block(kind, Guard::default(), action, &row.span);
        }
        let (line, guard) = self.read_line(written.trim_start(), Some(marker), &row.span);
        if line.text.is_empty() && marker == OPTION {
            self.draft.complain(&row.span, Diagnostic::new(Code::BadValue, "this option has no text"));
        }
        let choice =
            Choice { line, guard, destination: Destination::Step(self.steps.len()), span: row.span.clone() };
        let head = self.open.last().and_then(|block| block.head).map(|head| &mut self.steps[head].action);
        if let Some(Action::Options { choices, .. } | Action::Group { choices, .. }) = head {
            choices.push(Rc::new(choice));
        }
    }

    fn read_line(&mut self, written: &str, marker: Option<&str>, span: &Span) -> (Rc<Line>, Guard) {
        let parts = split_line(written);
        let guarded = parts.command.and_then(split_once_if);
        let stray = parts.command.filter(|_| guarded.is_none()).unwrap_or(parts.stray);
        if !stray.is_empty() {
            let message =
                format!("{} cannot follow a line, so it is ignored", Value::from(stray).described());
            let help = "only <<if>>, <<once>> and #tags can; to show # or <<, put \\ before it";
            self.draft.complain(span, Diagnostic::new(Code::BadValue, message).help(help));
        }
        let tagged = |prefix| parts.tags.iter().find_map(|tag| tag.strip_prefix(prefix));
        let id = tagged("line:").or(tagged("shadow:"));
        if let Some(id) = id {
            self.draft.mention(Mention::LineId(id.into(), expressions_in(parts.text).count()), span);
        }
        // A row of the box has no place for a speaker, so an option keeps its colon.
        let (speaker, text) = split_speaker(parts.text)
            .filter(|_| marker != Some(OPTION))
            .unwrap_or((String::new(), parts.text));
        let line = Line {
            speaker: self.draft.wording(speaker.trim_end(), span),
            text: self.draft.wording(text, span),
            id: id.unwrap_or("").into(),
            tags: parts.tags.iter().map(|&tag| tag.into()).collect(),
        };
        let (once, condition) = guarded.unwrap_or_default();
        let is_counted = once || marker == Some(ALTERNATIVE);
        let guard = Guard {
            conditions: Vec::from_iter(condition.map(|condition| self.draft.condition(condition, span))),
            once,
            id: if is_counted { self.new_id(tagged("line:").unwrap_or(parts.text)) } else { Text::default() },
        };
        (Rc::new(line), guard)
    }

    pub(super) fn push(&mut self, guard: Guard, action: Action, span: &Span) -> usize {
        self.steps.push(Step { guard, action, span: span.clone() });
        self.steps.len() - 1
    }

    pub(super) fn open_block(&mut self, kind: BlockKind, guard: Guard, action: Action, span: &Span) {
        let head = Some(self.push(guard, action, span));
        self.open.push(Block { kind, head, exits: Vec::new(), span: span.clone() });
    }

    /// Ends the current branch of the innermost block with a step that leaves the block.
    pub(super) fn leave_branch(&mut self, span: &Span) {
        let exit = self.push(Guard::default(), Action::Go(Destination::Step(0)), span);
        if let Some(block) = self.open.last_mut() {
            block.exits.push(exit);
        }
    }

    /// Makes a step that passes over others lead to the step that is added next.
    pub(super) fn lead_here(&mut self, step: usize) {
        let here = self.steps.len();
        if let Action::Options { after: to, .. }
        | Action::Group { after: to, .. }
        | Action::Block { otherwise: to }
        | Action::Go(Destination::Step(to)) = &mut self.steps[step].action
        {
            *to = here;
        }
    }

    pub(super) fn close(&mut self) {
        let Some(block) = self.open.pop() else { return };
        block.head.into_iter().chain(block.exits).for_each(|step| self.lead_here(step));
    }

    pub fn finish(mut self) -> Vec<Step> {
        while let Some(block) = self.open.last() {
            if let BlockKind::Conditional(word) = block.kind {
                self.draft.complain(&block.span, invalid(format!("this <<{word}>> has no <<end{word}>>")));
            }
            self.close();
        }
        if let Some((.., span)) = &self.open_enum {
            self.draft.complain(span, invalid("this <<enum>> has no <<endenum>>"));
        }
        self.steps
    }
}

/// FNV-1a, which no release of a library can change.
fn hash(seed: u64, text: &str) -> u64 {
    text.bytes().fold(seed ^ 0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
