//! Writing XML as a person would.

use std::fmt::{self, Display};

use glam::Vec2;
use playfield_world::FORMAT_VERSION;

/// An element to be written. Values may be any text.
#[derive(Clone, Debug)]
pub(crate) struct Xml {
    tag: &'static str,
    attributes: Vec<(String, String)>,
    children: Vec<Xml>,
    text: String,
}

impl Xml {
    pub fn new(tag: &'static str) -> Self {
        Self { tag, attributes: Vec::new(), children: Vec::new(), text: String::new() }
    }

    /// The root of a project, scene or component.
    pub fn root(tag: &'static str) -> Self {
        Self::new(tag).with("formatVersion", FORMAT_VERSION)
    }

    pub fn node(kind: &str, name: &str) -> Self {
        Self::new("node").with("kind", kind).with("name", name)
    }

    pub fn script(name: &str) -> Self {
        Self::new("script").with("name", name)
    }

    /// Sets an attribute. Its name must be one that XML allows.
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        match self.attributes.iter_mut().find(|(own, _)| own == name) {
            Some((_, own)) => *own = value.to_string(),
            None => self.attributes.push((name.into(), value.to_string())),
        }
        self
    }

    /// Sets an attribute, unless it would only repeat its default.
    pub fn unless<T: Display + PartialEq>(self, name: &str, value: T, default: T) -> Self {
        if value == default { self } else { self.with(name, value) }
    }

    /// Sets `x` and `y`.
    pub fn at(self, place: Vec2) -> Self {
        self.unless("x", place.x, 0.0).unless("y", place.y, 0.0)
    }

    /// Adds a script's `<prop>`.
    pub fn prop(self, name: &str, value: impl Display) -> Self {
        self.child(Self::new("prop").with("name", name).with("value", value))
    }

    pub fn child(self, child: Self) -> Self {
        self.children([child])
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Sets the text between its tags, for an element without children.
    pub fn text(self, text: String) -> Self {
        Self { text, ..self }
    }

    fn write(&self, out: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        let tag = self.tag;
        write!(out, "{:indent$}<{tag}", "")?;
        for (name, value) in &self.attributes {
            write!(out, " {name}=\"{}\"", Escaped { text: value, keeps_lines: false })?;
        }
        if !self.text.is_empty() {
            return writeln!(out, ">{}</{tag}>", Escaped { text: &self.text, keeps_lines: true });
        }
        if self.children.is_empty() {
            return writeln!(out, "/>");
        }
        writeln!(out, ">")?;
        self.children.iter().try_for_each(|child| child.write(out, indent + 2))?;
        writeln!(out, "{:indent$}</{tag}>", "")
    }
}

impl Display for Xml {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(out, 0)
    }
}

struct Escaped<'a> {
    text: &'a str,
    keeps_lines: bool,
}

impl Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.chars().try_for_each(|character| match character {
            '&' => out.write_str("&amp;"),
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            '"' => out.write_str("&quot;"),
            '\n' if self.keeps_lines => out.write_str("\n"),
            '\n' | '\r' | '\t' => write!(out, "&#{};", u32::from(character)),
            // XML has no way to spell these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => out.write_str("\u{fffd}"),
            _ => fmt::Write::write_char(out, character),
        })
    }
}
