//! What is written between `<<` and `>>`.

use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Span};
use playfield_schema::Text;

use super::body::{BlockKind, Body};
use super::invalid;
use super::line::{split_keyword, split_once_if};
use crate::dialogue::expression::{Expression, Mention, Scalar, is_word_character};
use crate::dialogue::model::{Action, Declaration, Destination, Guard};

const NOTHING_IS_SET: &str = "until it is mended, nothing is set";

impl Body<'_, '_> {
    pub(super) fn add_command(&mut self, command: &str, span: &Span) {
        let action = match split_keyword(command) {
            ("if" | "once", _) => return self.open_conditional(command, span),
            ("elseif", condition) => return self.add_branch(Some(condition), span),
            ("else", "") => return self.add_branch(None, span),
            ("else", rest) => {
                self.draft
                    .complain(span, invalid("<<else>> takes no condition").help("write <<elseif ...>>"));
                return self.add_branch(Some(rest.trim_start_matches("if")), span);
            }
            ("endif" | "endonce", "") => return self.close_conditional(&command["end".len()..], span),
            ("declare", rest) => return self.declare(rest, span),
            ("enum", name) => return self.open_enum = Some((name.into(), 0, span.clone())),
            ("case", rest) => return self.add_case(rest, span),
            ("endenum", "") => return self.open_enum = None,
            (word @ ("call" | "local"), _) => {
                let problem =
                    Diagnostic::new(Code::BadValue, format!("<<{word}>> is not supported, so it is ignored"));
                return self
                    .draft
                    .complain(span, problem.help("use <<declare>>, or a command that a script hears"));
            }
            ("set", rest) => self.assignment(rest, span),
            ("jump", node) => self.target(node, span).map(|node| Action::Go(Destination::Node(node))),
            ("detour", node) => self.target(node, span).map(Action::Detour),
            ("return", "") => Some(Action::Return),
            ("stop", "") => Some(Action::Stop),
            _ => Some(Action::Command(self.draft.command(command, span))),
        };
        if let Some(action) = action {
            self.push(Guard::default(), action, span);
        }
    }

    fn open_conditional(&mut self, command: &str, span: &Span) {
        let (once, condition) = split_once_if(command).unwrap_or((true, Some(command)));
        let guard = Guard {
            conditions: Vec::from_iter(condition.map(|condition| self.draft.condition(condition, span))),
            once,
            id: if once { self.new_id(command) } else { Text::default() },
        };
        let kind = BlockKind::Conditional(if once { "once" } else { "if" });
        self.open_block(kind, guard, Action::Block { otherwise: 0 }, span);
    }

    /// Closes the options that are open inside the innermost `if` or `once`, and gives its word.
    fn back_to_conditional(&mut self) -> Option<&'static str> {
        loop {
            match self.open.last()?.kind {
                BlockKind::Conditional(word) => return Some(word),
                BlockKind::Choices { .. } => self.close(),
            }
        }
    }

    fn add_branch(&mut self, condition: Option<&str>, span: &Span) {
        let Some(previous) = self.back_to_conditional().and_then(|_| self.open.last()?.head) else {
            return self
                .draft
                .complain(span, invalid("this follows no <<if>> or <<elseif>>, so it is ignored"));
        };
        self.leave_branch(span);
        self.lead_here(previous);
        let head = condition.map(|condition| {
            let guard = Guard { conditions: vec![self.draft.condition(condition, span)], ..Guard::default() };
            self.push(guard, Action::Block { otherwise: 0 }, span)
        });
        if let Some(block) = self.open.last_mut() {
            block.head = head;
        }
    }

    fn close_conditional(&mut self, word: &str, span: &Span) {
        if self.back_to_conditional() != Some(word) {
            self.draft.complain(span, invalid(format!("this <<end{word}>> ends no <<{word}>>")));
        }
        self.close();
    }

    fn target(&mut self, node: &str, span: &Span) -> Option<Text> {
        if node.is_empty() {
            self.draft.complain(span, invalid("this names no node, so it is ignored"));
            return None;
        }
        if !node.contains('{') {
            self.draft.mention(Mention::Target(node.into()), span);
        }
        Some(self.draft.template(node, span))
    }

    /// The variable of `$gold += 5`, the `+` of its operator, and its value.
    fn split_assignment<'t>(&mut self, written: &'t str, span: &Span) -> Option<(Text, &'t str, &'t str)> {
        let (name, rest) =
            written.split_at(written.find(|c| c != '$' && !is_word_character(c)).unwrap_or(written.len()));
        let (variable, rest) = (self.draft.variable(name, span)?, rest.trim_start());
        let worded = rest.strip_prefix("to").filter(|value| !value.starts_with(char::is_alphanumeric));
        let signed = rest.split_once('=').filter(|(sign, _)| ["", "+", "-", "*", "/", "%"].contains(sign));
        let found = worded.map(|value| ("", value)).or(signed);
        if found.is_none() {
            self.draft.complain(
                span,
                invalid(format!("{name} is given no value")).help(format!("write {name} = 1")),
            );
        }
        found.map(|(sign, value)| (variable, sign, value.trim()))
    }

    fn assignment(&mut self, written: &str, span: &Span) -> Option<Action> {
        let (variable, sign, value) = self.split_assignment(written, span)?;
        let mut value = self.draft.expression(value, span, NOTHING_IS_SET)?;
        if !sign.is_empty() {
            value = self.draft.expression(
                &format!("${variable} {sign} ({})", value.written),
                span,
                NOTHING_IS_SET,
            )?;
        }
        self.draft.mention(Mention::Assigned(variable.clone()), span);
        Some(Action::Set { variable, value })
    }

    fn declare(&mut self, written: &str, span: &Span) {
        let Some((variable, _, value)) = self.split_assignment(written, span) else { return };
        let typed = value.rsplit_once(" as ").filter(|(_, name)| name.trim().chars().all(is_word_character));
        let value = self.draft.expression(typed.map_or(value, |(value, _)| value), span, NOTHING_IS_SET);
        let declaration = value.map(|value| Rc::new(Declaration { variable, value, span: span.clone() }));
        self.draft.file.declarations.extend(declaration);
    }

    /// A case that is given no value counts from 0.
    fn add_case(&mut self, written: &str, span: &Span) {
        let Some((owner, count, _)) = &mut self.open_enum else {
            return self
                .draft
                .complain(span, invalid("this <<case>> is outside any <<enum>>, so it is ignored"));
        };
        let (name, raw) = written.split_once('=').map_or((written, None), |(name, raw)| (name, Some(raw)));
        let (name, place) = (format!("{owner}.{}", name.trim()), Scalar::number(*count as f64));
        *count += 1;
        let raw = raw.and_then(|raw| self.draft.expression(raw, span, NOTHING_IS_SET));
        let constant = raw.as_ref().and_then(Expression::as_constant);
        if raw.is_some() && constant.is_none() {
            self.draft
                .complain(span, Diagnostic::new(Code::BadValue, "a case's value must be a number or text"));
        }
        self.draft.file.cases.push((name.into(), constant.unwrap_or(place)));
    }
}
