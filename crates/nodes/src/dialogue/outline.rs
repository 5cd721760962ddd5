//! A dialogue as plain values, for tools.

use std::rc::Rc;

use playfield_document::Span;
use playfield_schema::{Text, Value};

use super::Dialogue;
use super::model::{Action, Choice, Declaration, Destination, Guard, Line, Node, Step};

type Fields = Vec<(&'static str, Value)>;

impl Dialogue {
    /// Its nodes and their steps, which are the same for both forms of file. A Yarn block is a step
    /// that says, by number from 0, which step follows it.
    pub fn outline(&self) -> Value {
        let declared = |declaration: &Rc<Declaration>| {
            (declaration.variable.clone(), declaration.value.written.clone().into())
        };
        let cases = self.file.cases.iter().map(|(name, value)| (name.clone(), value.to_value()));
        Value::map([
            ("start", self.start().into()),
            ("declarations", Value::Map(self.file.declarations.iter().map(declared).collect())),
            ("cases", Value::Map(cases.collect())),
            ("nodes", self.file.nodes.iter().map(|node| self.node_outline(node)).collect()),
        ])
    }

    fn node_outline(&self, node: &Node) -> Value {
        let steps = node.steps.iter().map(|step| self.step_outline(step)).collect();
        self.placed(vec![("name", node.name.clone().into()), ("steps", steps)], &node.guard, &node.span)
    }

    fn step_outline(&self, step: &Step) -> Value {
        let listed = |choices: &[Rc<Choice>], after: usize| {
            let outline = |choice: &Rc<Choice>| {
                let fields = [words(&choice.line), destination(&choice.destination)].concat();
                self.placed(fields, &choice.guard, &choice.span)
            };
            vec![("choices", choices.iter().map(outline).collect()), ("otherwise", after.into())]
        };
        let (kind, fields) = match &step.action {
            Action::Line(line) => ("line", words(line)),
            Action::Options { choices, after } => ("options", listed(choices, *after)),
            Action::Group { choices, after } => ("group", listed(choices, *after)),
            Action::Block { otherwise } => ("block", vec![("otherwise", (*otherwise).into())]),
            Action::Go(to) => ("jump", destination(to)),
            Action::Detour(node) => ("detour", vec![("next", node.clone().into())]),
            Action::Return => ("return", Vec::new()),
            Action::Stop => ("stop", Vec::new()),
            Action::Set { variable, value } => {
                ("set", vec![("var", format!("${variable}").into()), ("value", value.written.clone().into())])
            }
            Action::Command(text) => ("command", vec![("text", text.clone().into())]),
        };
        self.placed([vec![("step", kind.into())], fields].concat(), &step.guard, &step.span)
    }

    fn placed(&self, mut fields: Fields, guard: &Guard, span: &Span) -> Value {
        let conditions: Vec<Text> =
            guard.conditions.iter().map(|condition| condition.written.clone()).collect();
        fields.insert(1, ("line", self.file.source.line_of(span.start).into()));
        fields.extend((!conditions.is_empty()).then(|| ("if", conditions.into())));
        fields.extend(guard.once.then(|| ("once", true.into())));
        Value::Map(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }
}

fn words(line: &Line) -> Fields {
    let mut fields = vec![("text", line.text.clone().into())];
    fields.extend((!line.speaker.is_empty()).then(|| ("speaker", line.speaker.clone().into())));
    fields.extend((!line.tags.is_empty()).then(|| ("tags", line.tags.clone().into())));
    fields
}

fn destination(to: &Destination) -> Fields {
    vec![match to {
        Destination::Node(name) => ("next", name.clone().into()),
        Destination::Step(step) => ("to", (*step).into()),
    }]
}
