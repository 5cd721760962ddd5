//! Reads the names and doc comments back out of definitions, so that what is written by hand and what
//! is generated get their documentation in one way. It relies on their layout: a declaration starts a
//! line, and each member has a line of its own, one tab in.

use serde_json::{Map, json};

use super::PACKAGE;
use super::types::is_in_names;

/// A global or a type.
pub struct Declared<'a> {
    pub name: &'a str,
    /// What follows the name on its line.
    pub ty: &'a str,
    pub is_global: bool,
    /// Whether it is a table with named members, rather than a kind, a union or a function.
    pub is_table: bool,
    /// The generic type that it is one case of, and has the members of.
    instance_of: Option<&'a str>,
    pub doc: String,
    pub members: Vec<Member<'a>>,
}

pub struct Member<'a> {
    pub name: &'a str,
    /// What follows the name.
    pub ty: &'a str,
    pub doc: String,
}

pub fn outline(definitions: &str) -> Vec<Declared<'_>> {
    const OPENINGS: [(&str, bool); 4] = [
        ("declare extern type ", false),
        ("export type ", false),
        ("declare function ", true),
        ("declare ", true),
    ];
    let (mut all, mut comments) = (Vec::<Declared<'_>>::new(), Vec::new());
    for line in definitions.lines() {
        if let Some(comment) = line.trim_start().strip_prefix("--- ") {
            comments.push(comment);
            continue;
        }
        let doc = std::mem::take(&mut comments).join(" ");
        let opened =
            OPENINGS.iter().find_map(|(opening, is_global)| Some((line.strip_prefix(opening)?, *is_global)));
        if let Some((rest, is_global)) = opened {
            let (name, ty) = split_name(rest);
            all.push(Declared {
                name,
                ty: ty.trim_start_matches([':', '=', ' ']),
                is_global,
                is_table: line.ends_with('{'),
                instance_of: rest.split_once(" = ").and_then(|(_, ty)| Some(ty.split_once('<')?.0)),
                doc,
                members: Vec::new(),
            });
        } else if let Some(((name, rest), owner)) =
            line.strip_prefix('\t').map(split_member).zip(all.last_mut())
            && !name.is_empty()
        {
            owner.members.push(Member { name, ty: rest.trim_matches([':', ',', ' ']), doc });
        }
    }
    all
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter| !is_in_names(letter)).unwrap_or(text.len()))
}

fn split_member(line: &str) -> (&str, &str) {
    let quoted = line.strip_prefix("[\"").and_then(|rest| rest.split_once("\"]"));
    quoted.unwrap_or_else(|| split_name(line.strip_prefix("function ").unwrap_or(line)))
}

/// luau-lsp's documentation file, with an entry on each line so that changes merge well.
pub fn documentation(outline: &[Declared<'_>]) -> String {
    let mut entries = Map::new();
    for declared in outline {
        let generic = outline.iter().find(|other| Some(other.name) == declared.instance_of);
        let symbol = format!(
            "{PACKAGE}/{}/{}",
            if declared.is_global { "global" } else { "globaltype" },
            declared.name
        );
        entries.insert(symbol.clone(), json!({ "documentation": declared.doc }));
        for member in &generic.unwrap_or(declared).members {
            entries.insert(format!("{symbol}.{}", member.name), json!({ "documentation": member.doc }));
        }
    }
    let lines: Vec<_> =
        entries.iter().map(|(symbol, entry)| format!("  {}: {entry}", json!(symbol))).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}
