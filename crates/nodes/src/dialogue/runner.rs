//! Goes through a dialogue's steps until there is something to show or to do.

use std::cmp::Reverse;
use std::rc::Rc;

use playfield_document::{Code, Diagnostic};
use playfield_schema::Text;

use super::expression::Scope;
use super::model::{Action, Choice, Destination, Dialect, Guard, Line, Node, Step, seconds_to_wait};
use super::template::{fill, unescaped};

/// This many steps in a row that show nothing are a loop without end.
const MAX_SILENT_STEPS: u32 = 10_000;
const MAX_DETOURS: usize = 1000;

/// What a conversation stops for.
pub enum Beat {
    Line(Rc<Line>),
    Options(Vec<Rc<Choice>>),
    Command(Text),
    Wait(f64),
    End,
}

/// Where a conversation is.
#[derive(Default)]
pub struct Runner {
    /// The current node and its next step, after those that detours will return to.
    pub places: Vec<(Rc<Node>, usize)>,
    pub silent_steps: u32,
}

impl Runner {
    pub fn node_name(&self) -> Text {
        self.places.last().map(|(node, _)| node.name.clone()).unwrap_or_default()
    }

    /// Enters a node, or the best of a group. If none of a group may run, that is no mistake.
    pub fn enter(&mut self, name: &str, scope: &mut Scope<'_>) -> Result<(), Diagnostic> {
        scope.dialogue.expect_node(name)?;
        let Some(node) = best(scope.dialogue.nodes_named(name), |node| &node.guard, scope) else {
            return scope.expect_sound();
        };
        if scope.dialogue.dialect() == Dialect::Xml {
            count_visit(node, scope);
        }
        self.places.push((node.clone(), 0));
        Ok(())
    }

    /// Yarn counts a visit when it is over.
    fn leave(&mut self, scope: &mut Scope<'_>) {
        if let Some((node, _)) = self.places.pop().filter(|_| scope.dialogue.dialect() == Dialect::Yarn) {
            count_visit(&node, scope);
        }
    }

    fn leave_all(&mut self, scope: &mut Scope<'_>) {
        while !self.places.is_empty() {
            self.leave(scope);
        }
    }

    pub fn choose(&mut self, choice: &Choice, scope: &mut Scope<'_>) {
        scope.memory.count_seen(&choice.guard.id);
        // An option's unknown node was reported with its file, and ends the conversation.
        _ = self.go(&choice.destination, scope);
    }

    /// After a problem, the conversation is over.
    pub fn next(&mut self, scope: &mut Scope<'_>) -> Result<Beat, Diagnostic> {
        while let Some((node, next)) = self.places.last_mut() {
            let (node, index) = (node.clone(), std::mem::replace(next, *next + 1));
            let Some(step) = node.steps.get(index) else {
                self.leave(scope);
                continue;
            };
            let place = |problem: Diagnostic| problem.at(&node.source, step.span.clone());
            let beat = self.count_step().and_then(|()| self.take(step, scope)).map_err(place)?;
            scope.expect_sound().map_err(place)?;
            if let Some(beat) = beat {
                if !matches!(beat, Beat::Command(_)) {
                    self.silent_steps = 0;
                }
                return Ok(beat);
            }
        }
        Ok(Beat::End)
    }

    fn count_step(&mut self) -> Result<(), Diagnostic> {
        self.silent_steps += 1;
        let limit = if self.silent_steps > MAX_SILENT_STEPS {
            format!("{MAX_SILENT_STEPS} steps in a row have shown nothing")
        } else if self.places.len() > MAX_DETOURS {
            format!("{MAX_DETOURS} detours are inside one another")
        } else {
            return Ok(());
        };
        Err(Diagnostic::new(Code::Limit, format!("{limit}, so the conversation ends")))
    }

    fn take(&mut self, step: &Step, scope: &mut Scope<'_>) -> Result<Option<Beat>, Diagnostic> {
        if !scope.passes(&step.guard) {
            if let Action::Block { otherwise } = step.action {
                self.skip_to(otherwise);
            }
            return Ok(None);
        }
        scope.memory.count_seen(&step.guard.id);
        match &step.action {
            Action::Line(line) => return Ok(Some(Beat::Line(line.clone()))),
            Action::Options { choices, after } => {
                self.skip_to(*after);
                let open: Vec<_> =
                    choices.iter().filter(|choice| scope.passes(&choice.guard)).cloned().collect();
                return Ok((!open.is_empty()).then_some(Beat::Options(open)));
            }
            Action::Group { choices, after } => {
                self.skip_to(*after);
                if let Some(choice) = best(choices, |choice| &choice.guard, scope) {
                    self.go(&choice.destination, scope)?;
                    return Ok((!choice.line.text.is_empty()).then(|| Beat::Line(choice.line.clone())));
                }
            }
            Action::Command(written) => {
                let command = filled(written, scope);
                return Ok(Some(seconds_to_wait(&command).map_or(Beat::Command(command.into()), Beat::Wait)));
            }
            Action::Block { .. } => {}
            Action::Go(destination) => self.go(destination, scope)?,
            Action::Detour(name) => self.enter_written(name, scope, false)?,
            Action::Return => self.leave(scope),
            Action::Stop => self.leave_all(scope),
            Action::Set { variable, value } => {
                let value = value.evaluate(scope);
                scope.expect_sound()?;
                scope.memory.assign(variable.clone(), value);
            }
        }
        Ok(None)
    }

    fn go(&mut self, destination: &Destination, scope: &mut Scope<'_>) -> Result<(), Diagnostic> {
        match destination {
            Destination::Step(step) => self.skip_to(*step),
            Destination::Node(name) => self.enter_written(name, scope, true)?,
        }
        Ok(())
    }

    fn enter_written(
        &mut self,
        written: &str,
        scope: &mut Scope<'_>,
        for_good: bool,
    ) -> Result<(), Diagnostic> {
        let is_computed = scope.dialogue.dialect() == Dialect::Yarn && written.contains('{');
        let name = if is_computed { filled(written, scope) } else { written.into() };
        let is_known = !scope.dialogue.nodes_named(&name).is_empty();
        if for_good || !is_known {
            self.leave_all(scope);
        }
        // An unknown name that is spelled out was reported with its file.
        if is_known || is_computed { self.enter(&name, scope) } else { Ok(()) }
    }

    fn skip_to(&mut self, step: usize) {
        if let Some((_, next)) = self.places.last_mut() {
            *next = step;
        }
    }
}

fn filled(written: &str, scope: &mut Scope<'_>) -> String {
    let text = fill(written, scope);
    if scope.dialogue.dialect() == Dialect::Yarn { unescaped(&text) } else { text }
}

fn count_visit(node: &Node, scope: &mut Scope<'_>) {
    node.counted_as.iter().for_each(|name| scope.memory.count_visit(name));
}

/// Of those that may run: the least seen, then the most particular, then any. It counts as seen.
fn best<'a, T>(items: &'a [T], guard: impl Fn(&T) -> &Guard, scope: &mut Scope<'_>) -> Option<&'a T> {
    let mut open: Vec<_> = items.iter().filter(|item| scope.passes(guard(item))).collect();
    let rank = |item: &T| (scope.memory.times_seen(&guard(item).id), Reverse(guard(item).complexity()));
    let first = open.iter().map(|item| rank(item)).min()?;
    open.retain(|item| rank(item) == first);
    let picked = open[scope.whole_between(0.0, open.len() as f64 - 1.0) as usize];
    scope.memory.count_seen(&guard(picked).id);
    Some(picked)
}
