//! The page that lists all that a script can call, read back from the Luau definitions.

use std::fmt::Write;

use super::rows::{Row, Table, code, row, tables};
use super::{NOTICE, anchor, names_in};
use crate::catalog::Catalog;
use crate::luau::{Declared, Types};

const INTRODUCTION: &str = "\
# Script API

All that a script has besides [Luau's own library](https://luau.org/library). What each kind of node adds is in the \
[node reference](nodes/README.md). In a type, `?` means that nil is allowed, and `{ Node }` is a list.
";

/// The types that every script starts from, and what their values are called.
const HANDLES: [(&str, &str); 2] = [("ScriptOn", "self"), ("Node", "node")];

pub fn page(catalog: &Catalog<'_>, definitions: &[Declared<'_>]) -> String {
    let mut globals: Vec<_> = definitions.iter().filter(|declared| declared.is_global).collect();
    globals.sort_by_key(|declared| declared.name);
    let handles = HANDLES.iter().filter_map(|(name, _)| definitions.iter().find(|other| other.name == *name));
    let types = types_reached(handles.clone().chain(globals.clone()).collect(), catalog, definitions);
    let (libraries, plain): (Vec<_>, Vec<_>) = globals.into_iter().partition(|declared| declared.is_table);
    let sections: Vec<_> = handles.chain(libraries).collect();

    let titles = ["Globals"].into_iter().chain(sections.iter().map(|one| title(one))).chain(["Types"]);
    let links: Vec<_> = titles.map(|title| format!("[{title}](#{})", anchor(title))).collect();
    let rows: Vec<_> = plain.iter().map(|global| entry("", global.name, global.ty, &global.doc)).collect();
    let mut text =
        format!("{NOTICE}\n{INTRODUCTION}\n{}\n\n## Globals\n{}", links.join(" · "), tables(&rows));
    for section in sections {
        _ = write!(text, "\n## {}\n\n{}\n{}", title(section), section.doc, members(section));
    }
    text += "\n## Types\n";
    for ty in types {
        let body = if ty.members.is_empty() { format!("\n{}\n", code(ty.ty)) } else { members(ty) };
        _ = write!(text, "\n### {}\n\n{}\n{body}", ty.name, ty.doc);
    }
    text
}

/// The tables of its fields and functions.
pub fn members(declared: &Declared<'_>) -> String {
    let is_value = declared.is_global || title(declared) != declared.name;
    let owner = if is_value { title(declared) } else { "" };
    let rows = declared.members.iter().map(|member| entry(owner, member.name, member.ty, &member.doc));
    tables(&rows.collect::<Vec<_>>())
}

fn title<'a>(declared: &Declared<'a>) -> &'a str {
    HANDLES.iter().find(|(name, _)| *name == declared.name).map_or(declared.name, |(_, title)| title)
}

/// The types that some declarations name, and those that these name, by name. Kinds have pages of their own.
fn types_reached<'a, 'b>(
    mut reached: Vec<&'a Declared<'b>>,
    catalog: &Catalog<'_>,
    definitions: &'a [Declared<'b>],
) -> Vec<&'a Declared<'b>> {
    let spelling = Types::new(catalog);
    let kinds: Vec<_> = catalog.kinds.iter().map(|kind| spelling.of_kind(kind.info.name())).collect();
    let (given, mut next) = (reached.len(), 0);
    while let Some(&declared) = reached.get(next) {
        let types = declared.members.iter().map(|member| member.ty).chain([declared.ty]);
        for name in types.flat_map(names_in).filter(|name| kinds.iter().all(|kind| kind != name)) {
            if reached.iter().all(|other| other.name != name) {
                reached.extend(definitions.iter().find(|other| other.name == name));
            }
        }
        next += 1;
    }
    reached.drain(..given);
    reached.sort_by_key(|declared| declared.name);
    reached
}

/// A field or a function, written as a script would reach it from its owner, if that has a name.
fn entry(owner: &str, name: &str, ty: &str, doc: &str) -> Row {
    let dot = if owner.is_empty() { "" } else { "." };
    let Some((parameters, result)) = split_function(ty) else {
        return row(Table::Fields, &[&code(format!("{owner}{dot}{name}")), &code(ty), doc]);
    };
    let call = match parameters.strip_prefix("self") {
        Some(rest) => format!("{owner}:{name}({})", rest.split_once(", ").map_or("", |(_, others)| others)),
        None => format!("{owner}{dot}{name}({parameters})"),
    };
    row(Table::Functions, &[&code(call), &if result == "()" { String::new() } else { code(result) }, doc])
}

/// The parameters and the result of `(a: A) -> R` or `(a: A): R`.
fn split_function(ty: &str) -> Option<(&str, &str)> {
    let (inside, mut depth) = (ty.strip_prefix('(')?, 1);
    let (parameters, rest) = inside.split_once(|letter: char| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    })?;
    Some((parameters, rest.strip_prefix(" -> ").or_else(|| rest.strip_prefix(": "))?))
}
