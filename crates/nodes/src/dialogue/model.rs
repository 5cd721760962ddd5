//! What both forms of dialogue file are read into.

use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Report, Source, Span};
use playfield_schema::{Text, Value};
use playfield_world::Languages;

use super::expression::{Expression, Mention, Scalar, is_word_character, number_in};
use super::template::{Piece, pieces};

/// The form of a file, where that changes what its text means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Xml,
    Yarn,
}

/// One file, whatever it names in others.
pub struct DialogueFile {
    pub source: Rc<Source>,
    pub dialect: Dialect,
    pub start: Text,
    pub nodes: Vec<Rc<Node>>,
    pub declarations: Vec<Rc<Declaration>>,
    /// The cases of its enums, each as `Enum.Case`.
    pub cases: Vec<(Text, Scalar)>,
    pub mentions: Vec<(Mention, Span)>,
}

/// A Yarn variable's starting value, or the formula that always gives its value.
pub struct Declaration {
    pub variable: Text,
    pub value: Expression,
    pub span: Span,
}

pub struct Node {
    pub name: Text,
    /// From `when:` headers.
    pub guard: Guard,
    /// It has a `when:` header, so others may share its name.
    pub is_grouped: bool,
    /// The names that its visits are counted under.
    pub counted_as: Vec<Text>,
    pub steps: Vec<Step>,
    pub source: Rc<Source>,
    pub span: Span,
}

pub struct Step {
    pub guard: Guard,
    pub action: Action,
    pub span: Span,
}

/// When something may run.
#[derive(Clone, Default)]
pub struct Guard {
    pub conditions: Vec<Expression>,
    pub once: bool,
    /// What its runs are counted under; empty where they need no counting.
    pub id: Text,
}

pub enum Action {
    Line(Rc<Line>),
    /// The player picks. With nothing to offer, it goes on at `after`.
    Options {
        choices: Vec<Rc<Choice>>,
        after: usize,
    },
    /// The game picks.
    Group {
        choices: Vec<Rc<Choice>>,
        after: usize,
    },
    /// Does nothing; but if its guard fails, the steps up to `otherwise` are passed over.
    Block {
        otherwise: usize,
    },
    Go(Destination),
    Detour(Text),
    Return,
    Stop,
    Set {
        variable: Text,
        value: Expression,
    },
    Command(Text),
}

#[derive(Clone)]
pub enum Destination {
    /// A node; empty to end the conversation.
    Node(Text),
    /// A step of the same node.
    Step(usize),
}

/// Something said, as it was written.
#[derive(Default)]
pub struct Line {
    pub speaker: Text,
    pub text: Text,
    /// From a `#line:` or `#shadow:` tag.
    pub id: Text,
    pub tags: Vec<Text>,
}

pub struct Choice {
    pub line: Rc<Line>,
    pub guard: Guard,
    pub destination: Destination,
    pub span: Span,
}

impl Guard {
    /// Of several that pass and have run equally often, the most particular is picked.
    pub fn complexity(&self) -> usize {
        usize::from(self.once) + self.conditions.iter().map(Expression::complexity).sum::<usize>()
    }
}

/// A file that is being read: it checks each part, and notes the names in it.
pub struct Draft<'a> {
    pub file: DialogueFile,
    pub report: &'a mut Report,
}

impl<'a> Draft<'a> {
    pub fn new(source: Rc<Source>, dialect: Dialect, report: &'a mut Report) -> Self {
        let (start, nodes, declarations, cases, mentions) = Default::default();
        Self { file: DialogueFile { source, dialect, start, nodes, declarations, cases, mentions }, report }
    }

    pub fn complain(&mut self, span: &Span, problem: Diagnostic) {
        self.report.add_with(|| problem.at(&self.file.source, span.clone()));
    }

    pub fn mention(&mut self, mention: Mention, span: &Span) {
        self.file.mentions.push((mention, span.clone()));
    }

    /// `instead` says what happens if it cannot be read.
    pub fn expression(&mut self, written: &str, span: &Span, instead: &str) -> Option<Expression> {
        match Expression::parse(written, self.file.dialect) {
            Ok(expression) => {
                expression.mentions().for_each(|mention| self.mention(mention, span));
                Some(expression)
            }
            Err(why) => {
                self.complain(span, unreadable(written, &why).help(instead));
                None
            }
        }
    }

    pub fn condition(&mut self, written: &str, span: &Span) -> Expression {
        let instead = "until it is mended, it counts as false";
        self.expression(written, span, instead).unwrap_or_else(|| Expression::never(written))
    }

    /// Text with `{expressions}` in it.
    pub fn template(&mut self, text: &str, span: &Span) -> Text {
        for piece in pieces(text, self.file.dialect) {
            match piece {
                Piece::Plain(_) => {}
                Piece::Braced(written) => {
                    self.expression(written, span, "until it is mended, it is shown as it is written");
                }
                Piece::Unclosed(_) => self.complain(span, unclosed_brace()),
            }
        }
        text.into()
    }

    /// Text that a player reads, which may be `@key`.
    pub fn wording(&mut self, text: &str, span: &Span) -> Text {
        if let Some(key) = Languages::key_in(text) {
            self.mention(Mention::Key(key.into()), span);
        }
        self.template(text, span)
    }

    pub fn command(&mut self, text: &str, span: &Span) -> Text {
        if text.split_whitespace().next() == Some("wait")
            && !text.contains('{')
            && seconds_to_wait(text).is_none()
        {
            let problem =
                Diagnostic::new(Code::BadValue, "wait takes seconds, so this goes to onCommand instead");
            self.complain(span, problem.help("write it like: wait 1.5"));
        }
        self.template(text.trim(), span)
    }

    /// A variable that is given a value, without its `$`.
    pub fn variable(&mut self, written: &str, span: &Span) -> Option<Text> {
        let name = written.strip_prefix('$').filter(|name| is_variable_name(name));
        match name {
            Some(name) => self.mention(Mention::Written(name.into()), span),
            None => self.complain(span, no_variable(written)),
        }
        name.map(Text::from)
    }
}

/// How long a command pauses the conversation, if it is `wait`.
pub fn seconds_to_wait(command: &str) -> Option<f64> {
    number_in(command.trim().strip_prefix("wait").filter(|rest| rest.starts_with(char::is_whitespace))?)
}

pub fn is_variable_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_word_character)
}

pub fn no_variable(written: &str) -> Diagnostic {
    let message = format!("{} is not a variable's name", Value::from(written).described());
    Diagnostic::new(Code::BadValue, message).help("write $, then letters, digits or _")
}

pub fn unreadable(written: &str, why: &str) -> Diagnostic {
    Diagnostic::new(Code::BadValue, format!("cannot read {}: {why}", Value::from(written.trim()).described()))
}

pub fn unclosed_brace() -> Diagnostic {
    Diagnostic::new(Code::BadValue, "a { is never closed, so it is shown as it is written")
}
