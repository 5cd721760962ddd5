//! How Luau spells types and names.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use playfield_schema::{Choices, Prop, Type};

use super::{HANDWRITTEN, comment, outline};
use crate::catalog::Catalog;
use crate::wording::plain;

const KEYWORDS: [&str; 21] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in", "local", "nil",
    "not", "or", "repeat", "return", "then", "true", "until", "while",
];

/// Spells types, and gathers the choices that they name. A name that is declared twice would have a
/// checker refuse the whole file, so one that is taken is avoided.
pub struct Types {
    handwritten: BTreeSet<String>,
    kinds: BTreeSet<&'static str>,
    aliases: BTreeMap<&'static str, (&'static Choices, String)>,
}

impl Types {
    pub fn new(catalog: &Catalog<'_>) -> Self {
        Self {
            handwritten: outline(HANDWRITTEN).iter().map(|declared| declared.name.into()).collect(),
            kinds: catalog.kinds.iter().map(|kind| kind.info.name()).collect(),
            aliases: BTreeMap::new(),
        }
    }

    pub fn of_kind(&self, name: &str) -> String {
        if self.handwritten.contains(name) { format!("{name}Node") } else { name.into() }
    }

    pub fn of(&mut self, prop: &Prop) -> String {
        let plain = match (prop.script_type, &prop.ty) {
            (Some(written), _) => written,
            (_, Type::Bool) => "boolean",
            (_, Type::Int | Type::Number) => "number",
            (_, Type::Text | Type::Color | Type::Asset(_) | Type::Scene | Type::NodePath) => "string",
            (_, Type::Vector) => "vector",
            (_, Type::Node) => "Node",
            (_, Type::Names) => "{ string }",
            // Read as numbers, and set from numbers or vectors.
            (_, Type::Numbers) => "{ any }",
            (_, Type::Layers) => "Layers",
            (_, Type::Any) => return "any".into(),
            (_, Type::Choice(names)) => {
                let union =
                    names.iter().map(|name| format!("{:?}", name.as_str())).collect::<Vec<_>>().join(" | ");
                &prop.choices.and_then(|choices| self.alias(choices, &union)).map_or(union, String::from)
            }
        };
        match prop.optional && !plain.ends_with('?') {
            true if plain.contains('|') => format!("({plain})?"),
            true => format!("{plain}?"),
            false => plain.into(),
        }
    }

    fn alias(&mut self, choices: &'static Choices, union: &str) -> Option<&'static str> {
        if self.handwritten.contains(choices.name) || self.kinds.contains(choices.name) {
            return None;
        }
        let (_, known) = self.aliases.entry(choices.name).or_insert_with(|| (choices, union.into()));
        (known == union).then_some(choices.name)
    }

    pub fn of_result(&mut self, result: Option<&Prop>) -> String {
        result.map_or_else(|| "()".into(), |result| self.of(result))
    }

    /// Each as `name: type`.
    pub fn parameters(&mut self, parameters: &[Prop]) -> Vec<String> {
        let spelt = |parameter: &Prop| {
            let name = parameter.name.replace(|letter| !is_in_names(letter), "_");
            format!("{}{name}: {}", if is_name(&name) { "" } else { "_" }, self.of(parameter))
        };
        parameters.iter().map(spelt).collect()
    }

    /// The declarations of the choices that were named.
    pub fn aliases(&self) -> String {
        self.aliases.values().fold(String::new(), |mut text, (choices, union)| {
            _ = write!(
                text,
                "\n{}export type {} = {union}\n",
                comment("", &plain(choices.doc)),
                choices.name
            );
            text
        })
    }
}

/// A name as the key of a table's type.
pub fn key(name: &str) -> String {
    if is_name(name) { name.into() } else { format!("[{name:?}]") }
}

pub(super) fn is_in_names(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn is_name(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(is_in_names)
        && !KEYWORDS.contains(&name)
}
