//! The settings of the chosen state or transition, or else the machine's parameters.

use egui::{Align, Layout, Ui};
use playfield_document::Edit;
use playfield_nodes::{AnimatedSprite, Animator, Param};
use playfield_schema::{Props, Text};

use super::{Open, Part, edits};
use crate::Requests;
use crate::inspector::{Entry, Field, Hints};
use crate::look::{self, Icon, Palette};
use crate::subject::{show_item, write_attribute};

pub(super) fn show(ui: &mut Ui, chosen: &mut Option<Part>, open: Open<'_>, out: &mut Requests) {
    let Some(part) = *chosen else { return show_params(ui, open, out) };
    let (title, item): (_, &dyn Props) = match part {
        Part::State(index) => ("State", &open.machine.states[index]),
        Part::Transition(index) => ("Transition", &open.machine.transitions[index]),
    };
    if heading(ui, title, Icon::Trash2, &format!("Remove {title}")) {
        out.edit_node("Remove", open.row.key, move |it| edits::remove(it, part));
        *chosen = None;
    }
    let states = || open.machine.states.iter().map(|state| state.name.clone());
    let hints_for = |name: &str| {
        let names = match name {
            "x" | "y" => return None,
            "animation" => animations_of(open),
            "from" => states().chain(["*".into()]).collect(),
            "to" => states().collect(),
            _ => Vec::new(),
        };
        Some(Hints { names: names.into(), ..Hints::default() })
    };
    show_mistakes(ui, part, open);
    let changed = ui.push_id(format!("{part:?}"), |ui| show_item(ui, item, hints_for, open.workspace)).inner;
    if let Some((attribute, value)) = changed {
        out.edit_node(format!("Set {attribute}"), open.row.key, move |it| {
            edits::set(it, part, &attribute, &value)
        });
    }
}

/// A title with one button, and whether that was clicked.
fn heading(ui: &mut Ui, title: &str, icon: Icon, action: &str) -> bool {
    let row = ui.horizontal(|ui| {
        ui.label(look::bold(title));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            look::icon_button(ui, icon, action).clicked()
        })
        .inner
    });
    row.inner
}

/// What the node that the machine animates can play.
fn animations_of(open: Open<'_>) -> Vec<Text> {
    let (world, path) = (open.workspace.world(), &open.machine.animates);
    let node = if path.is_empty() {
        world.tree.parent(open.row.node)
    } else {
        world.tree.find_anywhere(open.row.node, path)
    };
    let frames = node
        .and_then(|it| world.node::<AnimatedSprite>(it))
        .into_iter()
        .flat_map(|(_, it)| it.animation_names());
    let clips = node.and_then(|it| world.node::<Animator>(it)).into_iter().flat_map(|(it, _)| &it.clips);
    frames.chain(clips.map(|clip| &clip.name)).cloned().collect()
}

/// What building the stage has reported on the part's lines. Conditions that ask scripts are left to Problems.
fn show_mistakes(ui: &mut Ui, part: Part, open: Open<'_>) {
    let Some(own) = open.workspace.element(open.row.key).and_then(|machine| edits::element_of(machine, part))
    else {
        return;
    };
    let (source, span) = (own.document().source(), own.span());
    let places = source.position_of(span.start)..source.position_of(span.end);
    let problems =
        open.workspace.world().report.problems().iter().filter(|it| !it.message().contains("script"));
    for problem in
        problems.filter(|it| it.file() == source.file() && places.contains(&(it.line(), it.column())))
    {
        ui.colored_label(Palette::of(ui).error, problem.message());
    }
}

fn show_params(ui: &mut Ui, open: Open<'_>, out: &mut Requests) {
    if heading(ui, "Parameters", Icon::Plus, "Add Parameter") {
        out.edit_node("Add Parameter", open.row.key, edits::add_param);
    }
    if open.machine.params.is_empty() {
        ui.weak("Scripts set parameters, and transitions test them, as in speed > 10.");
    }
    for (index, param) in open.machine.params.iter().enumerate() {
        let mut edit = |name: &str, edit: Box<dyn FnOnce(playfield_document::Element<'_>) -> Edit>| {
            out.edit_node(name, open.row.key, move |it| {
                it.children_named("param").nth(index).map(edit).unwrap_or_default()
            });
        };
        let row = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for ((place, prop), width) in Param::schema().props.iter().enumerate().zip([82.0, 74.0, 42.0]) {
                let name = format!("Parameter {} {}", index + 1, prop.name);
                let field =
                    Field { name: &name, prop, value: Some(&param.get(place)), hints: &Hints::default() };
                if let Some(Entry::Done(value)) = field.show_within(ui, width, open.workspace) {
                    edit("Set Parameter", Box::new(move |param| write_attribute(param, &prop.name, &value)));
                }
            }
            if look::icon_button(ui, Icon::X, &format!("Remove {}", param.name)).clicked() {
                edit("Remove Parameter", Box::new(Edit::remove_element));
            }
        };
        ui.push_id(index, |ui| ui.horizontal(row));
    }
}
