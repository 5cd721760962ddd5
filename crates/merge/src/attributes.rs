//! Merges one element's attributes.

use playfield_document::Element;

use crate::lines::Draft;
use crate::tree::{Item, Space};
use crate::{BASE, OURS, THEIRS, cells, changed_side, order, settle};

/// An attribute as one version has it.
#[derive(Clone, Copy)]
struct Written<'a> {
    before: Space<'a>,
    name: &'a str,
    value: &'a str,
    /// From its name to its opening quote.
    opening: &'a str,
    /// From there to its closing quote.
    rest: &'a str,
}

fn attributes_of<'a>(item: Option<&Item<'a>>) -> Vec<Written<'a>> {
    let Some((element, indent)) = item.and_then(|item| Some((item.element?, item.indent))) else {
        return Vec::new();
    };
    let (text, mut read) = (element.document().text(), element.name_span().end);
    let written = Element::attributes(element).map(|attribute| {
        let (start, value) = (attribute.name_span().start, attribute.value_span());
        let before = Space::new(&text[std::mem::replace(&mut read, value.end + 1)..start], indent);
        let (opening, rest) = (&text[start..value.start], &text[value.start..read]);
        Written { before, name: attribute.name(), value: attribute.value(), opening, rest }
    });
    written.collect()
}

/// Writes the attributes of an element that is indented by `indent`. `clashes` are those that
/// conflict with what another element says.
pub(crate) fn write(
    mut items: [Option<&Item<'_>>; 3],
    winner: usize,
    clashes: &[&str],
    indent: &str,
    draft: &mut Draft,
) {
    let mut painted = None;
    match items {
        [base, Some(ours), Some(theirs)] if ours.surface() != theirs.surface() => {
            let is_whole = match (ours.tag(), base) {
                // These are two things with one name, and a blend of them would be neither.
                ("node" | "mesh" | "tiles", None) => true,
                ("tiles", Some(base)) if cells::are_both_painted([base, ours, theirs]) => {
                    painted = cells::merge([base, ours, theirs], winner);
                    painted.is_none()
                }
                _ => false,
            };
            if is_whole {
                let verb = if base.is_some() { "changed" } else { "added" };
                draft.note(format!("both sides {verb} {}, in different ways", ours.described()));
                items = [items[winner]; 3];
            }
        }
        [_, ours, theirs] => items = [items[BASE].filter(|_| ours.and(theirs).is_some()), ours, theirs],
    }
    let what = || items[winner].map(Item::described).unwrap_or_default();
    let lists = items.map(attributes_of);
    let versions =
        |name: &str| lists.each_ref().map(|list| list.iter().find(|own| own.name == name).copied());
    let names = lists.each_ref().map(|list| list.iter().map(|attribute| attribute.name).collect());
    let mut computed = painted.as_ref().map(|layer| layer.attributes.clone()).unwrap_or_default();
    for name in order::merge(&names, OURS, |_| true, |name| name) {
        let versions = versions(name);
        let values = versions.map(|version| version.map(|attribute| attribute.value));
        let own_value = computed.iter().position(|(other, _)| *other == name).map(|at| computed.remove(at).1);
        let side = match changed_side(&values) {
            _ if clashes.contains(&name) => {
                draft.note(format!("both sides changed {name}, one on the node and one in <particles>"));
                winner
            }
            _ if values[OURS] == values[THEIRS] => {
                let spellings = versions.map(|version| version.map(|own| (own.opening, own.rest)));
                changed_side(&spellings).unwrap_or(OURS)
            }
            Some(side) => side,
            None if own_value.is_some() => OURS,
            None => {
                draft.note(format!("both sides changed {name} of {}", what()));
                winner
            }
        };
        let any = || versions.into_iter().flatten().next().filter(|_| own_value.is_some());
        let Some(attribute) = versions[side].or_else(any) else { continue };
        let before = settle(versions.map(|version| version.map(|own| own.before)));
        before.unwrap_or(attribute.before).write(indent, &mut draft.text);
        if let Some(cells) =
            painted.as_ref().and_then(|layer| layer.disputed.as_ref()).filter(|_| name == "data")
        {
            draft.note(format!("both sides painted {cells} of {}", what()));
        }
        draft.text.push_str(attribute.opening);
        match own_value.filter(|value| value != attribute.value) {
            Some(value) => draft.text.extend([&value, &attribute.rest[attribute.rest.len() - 1..]]),
            None => draft.text.push_str(attribute.rest),
        }
    }
    for (name, value) in computed.into_iter().filter(|(_, value)| value != "0") {
        draft.text.extend([" ", name, "=\"", &value, "\""]);
    }
}
