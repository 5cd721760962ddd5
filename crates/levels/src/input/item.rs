//! One way to read an XML element or a JSON value, which reports what is wrong where it is.

use std::borrow::Cow;
use std::fmt::Display;

use glam::{Vec2, vec2};
use playfield_document::{Code, Diagnostic, Document, Element, Source, Span, Spot};
use playfield_schema::{Color, Text, Value};

use super::{Problems, json};
use crate::limits::MAX_DISTANCE;

/// A file that is well-formed XML or JSON.
pub(crate) enum Parsed {
    Xml(Document),
    Json(Source),
}

impl Parsed {
    pub fn new(source: Source) -> Result<Self, Diagnostic> {
        if source.text().trim_start().starts_with('<') && !source.text().starts_with("<<<") {
            return Document::from_source(source).map(Self::Xml);
        }
        json::validate(&source).map(|()| Self::Json(source))
    }

    pub fn root<'a>(&'a self, problems: &'a Problems) -> Item<'a> {
        let form = match self {
            Self::Xml(document) => Form::Xml(document.root()),
            Self::Json(source) => Form::json(source, source.text().trim()),
        };
        Item { form, subject: Text::default(), problems }
    }
}

#[derive(Clone)]
enum Form<'a> {
    Xml(Element<'a>),
    Json { source: &'a Source, written: &'a str, members: Vec<(&'a str, &'a str)> },
}

impl<'a> Form<'a> {
    fn json(source: &'a Source, written: &'a str) -> Self {
        Self::Json { source, written, members: json::members(written) }
    }
}

/// An element or a value. Its attributes or members are asked for by name: one that is absent or
/// null gives `None`, and so does one that cannot be read, which is reported.
#[derive(Clone)]
pub(crate) struct Item<'a> {
    form: Form<'a>,
    /// Starts its messages and those of the items inside it: `level "Cave", layer "Walls"`.
    subject: Text,
    problems: &'a Problems,
}

impl<'a> Item<'a> {
    /// Narrows the subject of its messages.
    pub fn about(self, noun: &str, name: &str) -> Self {
        let (comma, name) = (if self.subject.is_empty() { "" } else { ", " }, Value::from(name).described());
        Self { subject: format!("{}{comma}{noun} {name}", self.subject).into(), ..self }
    }

    /// The root of a file that this item names, with the same subject.
    pub fn open<'b>(&'b self, file: &'b Parsed) -> Item<'b> {
        Item { subject: self.subject.clone(), ..file.root(self.problems) }
    }

    /// Its element, if it is XML.
    pub fn element(&self) -> Option<Element<'a>> {
        if let Form::Xml(element) = self.form { Some(element) } else { None }
    }

    /// A member's JSON, as written.
    pub fn json(&self, name: &str) -> Option<&'a str> {
        let Form::Json { members, .. } = &self.form else { return None };
        let found = members.iter().find(|(own, _)| own.get(1..own.len() - 1) == Some(name));
        found.map(|(_, value)| *value).filter(|value| *value != "null")
    }

    /// Its own JSON, as written; empty for XML.
    pub fn own_json(&self) -> &'a str {
        if let Form::Json { written, .. } = self.form { written } else { "" }
    }

    /// The text inside an element, or what a JSON string, number or boolean says.
    pub fn own_text(&self) -> Cow<'a, str> {
        self.element().map_or_else(|| json::text(self.own_json()), Element::text)
    }

    /// Where an attribute's value or a member's string is, inside its quotes. An empty name means itself.
    pub fn string_span(&self, name: &str) -> Option<Span> {
        match self.form {
            Form::Xml(element) => Some(element.attribute(name)?.value_span()),
            Form::Json { source, written, .. } => {
                let inside = if name.is_empty() { written } else { self.json(name)? }.strip_prefix('"')?;
                let start = offset_in(source, inside);
                Some(start..start + inside.len() - 1)
            }
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.element().map_or_else(|| self.json(name), |element| element.get(name)).is_some()
    }

    pub fn text(&self, name: &str) -> Option<Cow<'a, str>> {
        match self.form {
            Form::Xml(element) => element.get(name).map(Cow::from),
            Form::Json { .. } => self.json(name).map(json::text),
        }
    }

    /// Text, which is empty if it is absent.
    pub fn name(&self, name: &str) -> Text {
        self.text(name).as_deref().unwrap_or_default().into()
    }

    /// What `parse` makes of some text. `expected` finishes the sentence "it must be ...".
    pub fn parsed<T>(&self, name: &str, expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let text = self.text(name)?;
        let parsed = parse(text.trim());
        if parsed.is_none() {
            let found = Value::from(&*text).described();
            self.warn(name, format_args!("{name} must be {expected}, not {found}; ignoring it"));
        }
        parsed
    }

    pub fn number(&self, name: &str) -> Option<f32> {
        self.parsed(name, "a number of at most 16777216", parse_number)
    }

    /// A whole number that is not negative.
    pub fn count(&self, name: &str) -> Option<u32> {
        let is_count = |number: &f64| number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(number);
        self.parsed(name, "a whole number from 0 up", |text| text.parse().ok().filter(is_count))
            .map(|number| number as u32)
    }

    /// Two numbers, each `default` if it is absent.
    pub fn pair(&self, [x, y]: [&str; 2], default: f32) -> Vec2 {
        vec2(self.number(x).unwrap_or(default), self.number(y).unwrap_or(default))
    }

    /// A JSON array of `N` numbers.
    pub fn numbers<const N: usize>(&self, name: &str) -> Option<[f32; N]> {
        self.parsed(name, "a list of numbers", |text| {
            let mut words = text.strip_prefix('[')?.strip_suffix(']')?.split(',');
            let mut numbers = [0.0; N];
            for number in &mut numbers {
                *number = parse_number(words.next()?.trim())?;
            }
            Some(numbers)
        })
    }

    /// A JSON array of two numbers, or zero.
    pub fn point(&self, name: &str) -> Vec2 {
        self.numbers(name).unwrap_or_default().into()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.choice(name, &[("true", true), ("false", false), ("1", true), ("0", false)])
    }

    pub fn color(&self, name: &str) -> Option<Color> {
        self.text(name).filter(|text| !text.is_empty())?;
        self.parsed(name, "a colour like #ff8000", Self::parse_color)
    }

    /// Reads `#rrggbb` or `#aarrggbb`, with or without the `#`.
    pub fn parse_color(text: &str) -> Option<Color> {
        let digits = text.trim_start_matches('#');
        let (alpha, rgb) = digits.split_at_checked(digits.len().checked_sub(6)?)?;
        Color::parse(&format!("#{rgb}{alpha}"))
    }

    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Option<T> {
        let text = self.text(name)?;
        let found = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        found.map(|(_, value)| *value).or_else(|| {
            let words: Vec<_> = choices.iter().map(|(word, _)| *word).collect();
            self.parsed(name, &format!("one of {}", words.join(", ")), |_| None)
        })
    }

    /// A child element, or a member.
    pub fn child(&self, name: &str) -> Option<Self> {
        Some(self.inner(match self.form {
            Form::Xml(element) => Form::Xml(element.children_named(name).next()?),
            Form::Json { source, .. } => Form::json(source, self.json(name)?),
        }))
    }

    /// The child elements with any of these tags, or the items of the array `name`.
    pub fn list(&self, tags: &[&str], name: &str) -> impl Iterator<Item = Self> {
        let elements = self.element().into_iter().flat_map(Element::children);
        let elements = elements.filter(|child| tags.contains(&child.name()));
        elements.map(|child| self.inner(Form::Xml(child))).chain(self.array(name))
    }

    /// The items of a JSON array.
    pub fn array(&self, name: &str) -> impl Iterator<Item = Self> {
        let items = self
            .json(name)
            .and_then(|written| json::items(written).or_else(|| self.parsed(name, "a list", |_| None)));
        items.into_iter().flatten().filter_map(|written| self.inner_json(written))
    }

    /// Its own items, if it is a JSON array.
    pub fn items(&self) -> Option<impl Iterator<Item = Self>> {
        let items = self.own_json().starts_with('[').then(|| json::items(self.own_json()))??;
        Some(items.filter_map(|written| self.inner_json(written)))
    }

    /// Its own members, if it is a JSON object.
    pub fn members(&self) -> impl Iterator<Item = (Text, Self)> {
        let members = if let Form::Json { members, .. } = &self.form { &members[..] } else { &[] };
        members.iter().filter_map(|(name, value)| Some((json::text(name).into(), self.inner_json(value)?)))
    }

    fn inner_json(&self, written: &'a str) -> Option<Self> {
        let Form::Json { source, .. } = self.form else { return None };
        Some(self.inner(Form::json(source, written)))
    }

    fn inner(&self, form: Form<'a>) -> Self {
        Self { form, subject: self.subject.clone(), problems: self.problems }
    }

    pub fn spot(&self) -> Spot {
        match self.form {
            Form::Xml(element) => element.document().source().spot(element.name_span().start),
            Form::Json { source, written, .. } => source.spot(offset_in(source, written)),
        }
    }

    /// Gives a problem this item's subject, and the place of an attribute or member, or of itself.
    pub fn place(&self, name: &str, problem: Diagnostic) -> Diagnostic {
        if problem.is_placed() {
            return problem;
        }
        let colon = if self.subject.is_empty() { "" } else { ": " };
        let worded = Diagnostic::new(problem.code(), format!("{}{colon}{}", self.subject, problem.message()));
        let problem = problem.fix().into_iter().fold(worded, Diagnostic::help);
        match self.form {
            Form::Xml(element) => element.place(name, problem),
            Form::Json { source, written, .. } => {
                let written = self.json(name).unwrap_or(written);
                let start = offset_in(source, written);
                let length = if written.starts_with(['[', '{']) { 1 } else { written.len() };
                problem.at(source, start..start + length)
            }
        }
    }

    pub fn report(&self, name: &str, problem: Diagnostic) {
        self.problems.add(|| self.place(name, problem));
    }

    /// The value, or `None` with the problem reported.
    pub fn ok<T>(&self, name: &str, outcome: Result<T, Diagnostic>) -> Option<T> {
        outcome.map_err(|problem| self.report(name, problem)).ok()
    }

    pub fn warn(&self, name: &str, message: impl Display) {
        self.problems.add(|| self.place(name, Diagnostic::new(Code::BadValue, message.to_string())));
    }
}

fn parse_number(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number: &f32| number.abs() <= MAX_DISTANCE as f32)
}

/// Where a slice of a source's text starts.
fn offset_in(source: &Source, slice: &str) -> usize {
    slice.as_ptr().addr() - source.text().as_ptr().addr()
}
