//! What the state graph does to a machine's element.

use egui::Pos2;
use playfield_document::{Edit, Element, empty_tag};
use playfield_schema::Value;

use super::Part;
use crate::model::free_name;
use crate::subject::write_attribute;

/// The order that a machine's lists are kept in.
const LISTS: [&str; 3] = ["param", "state", "transition"];

/// Adds an item after the others of its list.
fn add(machine: Element<'_>, list: &str, attributes: &[(&str, &str)]) -> Edit {
    let (tag, later) =
        (empty_tag(list, attributes.iter().copied()), LISTS.iter().skip_while(|it| **it != list).skip(1));
    let own_last = machine.children_named(list).last().map_or(0, |it| it.span().end);
    let next = machine
        .children()
        .find(|it| it.span().start >= own_last && later.clone().any(|list| *list == it.name()));
    next.map_or_else(|| Edit::append_child(machine, &tag), |next| Edit::insert_before(next, &tag))
}

fn free_in(machine: Element<'_>, list: &str, stem: &str) -> String {
    free_name(stem, |name| machine.children_named(list).any(|item| item.get("name") == Some(name)))
}

pub(super) fn add_param(machine: Element<'_>) -> Edit {
    add(machine, "param", &[("name", &free_in(machine, "param", "param"))])
}

pub(super) fn add_state(machine: Element<'_>, place: Pos2) -> Edit {
    let [x, y] = [place.x, place.y].map(|at| (at.round() + 0.0).to_string());
    add(machine, "state", &[("name", &free_in(machine, "state", "state")), ("x", &x), ("y", &y)])
}

pub(super) fn add_transition(machine: Element<'_>, from: &str, to: &str) -> Edit {
    add(machine, "transition", &[("from", from), ("to", to)])
}

/// Puts states, by their numbers, in places.
pub(super) fn place_states(machine: Element<'_>, places: &[(usize, Pos2)]) -> Edit {
    let states = Vec::from_iter(machine.children_named("state"));
    let moves = places
        .iter()
        .filter_map(|(index, place)| Some((*states.get(*index)?, [("x", place.x), ("y", place.y)])));
    moves
        .flat_map(|(state, axes)| axes.map(|(axis, at)| write_attribute(state, axis, &at.round().into())))
        .collect()
}

pub(super) fn element_of(machine: Element<'_>, part: Part) -> Option<Element<'_>> {
    match part {
        Part::State(index) => machine.children_named("state").nth(index),
        Part::Transition(index) => machine.children_named("transition").nth(index),
    }
}

/// Each element and attribute that names a state.
fn mentions<'d>(
    machine: Element<'d>,
    state: Element<'d>,
) -> impl Iterator<Item = (Element<'d>, &'static str)> {
    let ends = machine.children_named("transition").flat_map(|way| [(way, "from"), (way, "to")]);
    let name = state.get("name").filter(|_| state.name() == "state");
    ends.chain([(machine, "start")])
        .filter(move |(holder, attribute)| name.is_some() && holder.get(attribute) == name)
}

/// A state's new name is followed by all that named it.
pub(super) fn set(machine: Element<'_>, part: Part, attribute: &str, value: &Value) -> Edit {
    let Some(own) = element_of(machine, part) else { return Edit::default() };
    if attribute != "name" {
        return write_attribute(own, attribute, value);
    }
    let name = Value::from(free_in(
        machine,
        "state",
        Some(value.to_string().trim()).filter(|it| !matches!(*it, "" | "*")).unwrap_or("state"),
    ));
    mentions(machine, own)
        .chain([(own, "name")])
        .map(|(holder, attribute)| write_attribute(holder, attribute, &name))
        .collect()
}

/// A state goes with its transitions.
pub(super) fn remove(machine: Element<'_>, part: Part) -> Edit {
    let Some(own) = element_of(machine, part) else { return Edit::default() };
    let mut holders = Vec::from_iter(mentions(machine, own).map(|(holder, _)| holder).chain([own]));
    holders.dedup_by_key(|holder| holder.id());
    let take_out = |it: Element<'_>| {
        if it.id() == machine.id() { Edit::remove_attribute(it, "start") } else { Edit::remove_element(it) }
    };
    holders.into_iter().map(take_out).collect()
}
