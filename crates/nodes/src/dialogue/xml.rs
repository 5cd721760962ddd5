//! Reads `.dialogue.xml`.

use std::rc::Rc;

use playfield_document::{Attribute, Code, Diagnostic, Document, Element, Span};
use playfield_schema::{Props, Schema, Text};
use playfield_world::Reader;

use super::elements::DialogueElement;
use super::expression::Mention;
use super::model::{Action, Choice, Destination, Dialect, DialogueFile, Draft, Guard, Line, Node, Step};

pub fn read(document: &Document, reader: &mut Reader<'_>) -> DialogueFile {
    let root = document.root();
    check_names(root, DialogueElement::schema(), &["formatVersion"], reader);
    let mut draft = Draft::new(Rc::new(document.source().clone()), Dialect::Xml, reader.report);
    draft.file.start = target(root, "start", &mut draft);
    for element in root.children_named("node") {
        let (name, span) = attribute(element, "name");
        if name.is_empty() {
            draft.complain(
                &span,
                Diagnostic::new(Code::BadValue, "a <node> needs a name; this one is ignored"),
            );
            continue;
        }
        let mut steps = Vec::new();
        for child in element.children() {
            let action = action(child, steps.len(), &mut draft);
            let step = |action| Step { guard: guard(child, &mut draft), action, span: child.name_span() };
            steps.extend(action.map(step));
        }
        draft.file.nodes.push(Rc::new(Node {
            name: name.into(),
            guard: Guard::default(),
            is_grouped: false,
            counted_as: vec![name.into()],
            steps,
            source: draft.file.source.clone(),
            span,
        }));
    }
    draft.file
}

fn check_names(element: Element<'_>, schema: &Schema, others: &[&str], reader: &mut Reader<'_>) {
    let attributes: Vec<_> =
        schema.props.iter().map(|prop| &*prop.name).chain(others.iter().copied()).collect();
    reader.allow_only(element, &attributes);
    if attributes.contains(&"text") && element.get("text").is_none() && !element.text().trim().is_empty() {
        let problem = element.problem("", Code::BadValue, "text between the tags is ignored");
        reader.report.add(problem.help(format!("write it as <{} text=\"...\"/>", element.name())));
    }
    for child in element.children() {
        match schema.children.iter().find(|list| list.element == child.name()) {
            Some(list) => check_names(child, list.schema, &[], reader),
            None => reader.unknown_element(child, schema.children.iter().map(|list| list.element)),
        }
    }
}

/// An attribute's text and place; where it is missing, no text and the tag's place.
fn attribute<'a>(element: Element<'a>, name: &str) -> (&'a str, Span) {
    let found = element.attribute(name);
    (found.map_or("", Attribute::value), found.map_or_else(|| element.name_span(), Attribute::value_span))
}

fn action(element: Element<'_>, index: usize, draft: &mut Draft<'_>) -> Option<Action> {
    Some(match element.name() {
        "line" => Action::Line(line(element, draft)),
        "options" => {
            let choices = element.children_named("option").map(|option| choice(option, draft)).collect();
            Action::Options { choices, after: index + 1 }
        }
        "jump" => Action::Go(Destination::Node(target(element, "next", draft))),
        "set" => {
            let [(variable, variable_span), (value, span)] =
                ["var", "value"].map(|name| attribute(element, name));
            let variable = draft.variable(variable.trim(), &variable_span);
            let value = draft.expression(value, &span, "until it is mended, nothing is set");
            Action::Set { variable: variable?, value: value? }
        }
        "command" => {
            let (text, span) = attribute(element, "text");
            Action::Command(draft.command(text, &span))
        }
        "stop" => Action::Stop,
        _ => return None,
    })
}

fn line(element: Element<'_>, draft: &mut Draft<'_>) -> Rc<Line> {
    let [speaker, text] = ["speaker", "text"].map(|name| {
        let (text, span) = attribute(element, name);
        draft.wording(text, &span)
    });
    Rc::new(Line { speaker, text, ..Line::default() })
}

fn choice(option: Element<'_>, draft: &mut Draft<'_>) -> Rc<Choice> {
    Rc::new(Choice {
        line: line(option, draft),
        guard: guard(option, draft),
        destination: Destination::Node(target(option, "next", draft)),
        span: option.name_span(),
    })
}

fn guard(element: Element<'_>, draft: &mut Draft<'_>) -> Guard {
    let (written, span) = attribute(element, "if");
    let condition = (!written.trim().is_empty()).then(|| draft.condition(written, &span));
    Guard { conditions: Vec::from_iter(condition), ..Guard::default() }
}

fn target(element: Element<'_>, name: &str, draft: &mut Draft<'_>) -> Text {
    let (node, span) = attribute(element, name);
    if !node.is_empty() {
        draft.mention(Mention::Target(node.into()), &span);
    }
    node.into()
}
