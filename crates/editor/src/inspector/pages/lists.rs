//! Lists of elements, to any depth.

use playfield_schema::{Child, Schema};

use super::Maker;
use super::rows::name_in;
use crate::inspector::form::{Action, Adder, Part, Section};
use crate::inspector::plan::{Item, Overrides, Standing};
use crate::inspector::wording::{label_of, plural_of};
use crate::look::Icon;
use crate::model::free_name;

/// The items of a longer list start folded, as do painted tiles, whose numbers are the tools' business.
const MAX_OPEN: usize = 2;
/// A longer value is left out of its item's summary.
const MAX_SUMMARISED: usize = 60;

/// The section for one of some items, with the buttons that move and remove it.
pub fn card(items: &[Item<'_>], index: usize, title: &str, name: &str, parts: Vec<Part>) -> Section {
    let item = &items[index];
    let is_own = |item: &&Item<'_>| matches!(item.standing, Standing::Own | Standing::Added);
    let mut section = Section {
        id: Section::id_of(&item.place),
        name: name.into(),
        is_card: true,
        starts_open: items.len() <= MAX_OPEN && item.get("data").is_none(),
        is_override: item.is_override(),
        ..Section::new(title, parts)
    };
    if is_own(&item) {
        let place = item.place.clone();
        section.buttons.push(Action::change(Icon::Trash, "Remove", move |it| place.remove(it, &[])));
        let moves =
            [(Icon::ArrowUp, "Move Up", index.wrapping_sub(1)), (Icon::ArrowDown, "Move Down", index + 1)];
        section.menu.extend(moves.into_iter().filter_map(|(icon, name, other)| {
            let (place, other) = (item.place.clone(), items.get(other).filter(is_own)?.place.clone());
            Some(Action::change(icon, name, move |workspace| place.swap(workspace, &other)))
        }));
    }
    if item.is_override() {
        section.menu.extend(Action::revert_and_apply(&Overrides::At(item.place.clone(), Vec::new())));
    }
    section
}

/// Adds an item, with a name that no other has if its kind has names.
pub fn adder(parent: &Item<'_>, list: &Child, owner: &str) -> Adder {
    let (place, tag, taken) = (parent.place.clone(), list.element, parent.names(list.element));
    let name = list.schema.prop("name").map(|_| free_name(tag, |name| taken.iter().any(|it| it == name)));
    let label = format!("Add {}", label_of(tag));
    let step = label.clone();
    let adder = Adder::new(&label, move |_, out| {
        let (place, name) = (place.clone(), name.clone());
        out.change(step.as_str(), move |it| {
            place.append(it, tag, name.as_deref().map(|name| ("name", name)).as_slice())
        });
    });
    let name = if owner.is_empty() { label } else { format!("{label} to {owner}") };
    Adder { name, opens: Some(Section::id_of(&parent.next_place(tag))), ..adder }
}

/// An item's name, or else its tag and its number.
pub fn title_of(item: &Item<'_>, index: usize) -> String {
    let name = item.get("name").filter(|name| !name.trim().is_empty());
    name.map_or_else(|| format!("{} {}", label_of(item.tag()), index + 1), String::from)
}

pub fn summary_of(item: &Item<'_>, schema: &Schema) -> String {
    let given = schema.props.iter().filter(|prop| prop.name != "name").filter_map(|prop| {
        let text = item.get(&prop.name).filter(|text| (1..=MAX_SUMMARISED).contains(&text.len()))?;
        let is_plain = prop.ty.parse(text).is_some_and(|value| value.as_text().is_some());
        Some(if is_plain { text.replace('\n', " ") } else { format!("{} {text}", prop.name) })
    });
    Vec::from_iter(given.take(3)).join(" · ")
}

impl Maker<'_> {
    /// A section for each of the root's lists.
    pub fn list_sections(&self) -> Vec<Part> {
        let sections = self.schema.children.iter().map(|list| {
            let parts = self.lists(&self.root, std::slice::from_ref(list), "");
            Part::Section(Section { doc: list.doc, ..Section::new(&plural_of(list.element), parts) })
        });
        sections.collect()
    }

    /// The items of some lists in the file's order, which may matter across them, and their adders.
    pub fn lists(&self, parent: &Item<'_>, lists: &[Child], owner: &str) -> Vec<Part> {
        let mut parts =
            self.cards(&parent.children(&Vec::from_iter(lists.iter().map(|it| it.element))), lists, owner);
        if parent.standing != Standing::Fixed && !lists.is_empty() {
            parts.push(Part::Adders(lists.iter().map(|list| adder(parent, list, owner)).collect()));
        }
        parts
    }

    pub fn cards(&self, items: &[Item<'_>], lists: &[Child], owner: &str) -> Vec<Part> {
        let cards = items.iter().enumerate().filter_map(|(index, item)| {
            let (schema, title) =
                (lists.iter().find(|list| list.element == item.tag())?.schema, title_of(item, index));
            let name = name_in(owner, &title);
            let mut parts = self.attribute_rows(item, &schema.props, &name);
            if item.standing == Standing::Fixed {
                parts.insert(0, Part::Note("It comes from the component, and is changed there.".into()));
            }
            parts.extend(self.lists(item, &schema.children, &name));
            let card = card(items, index, &title, &name, parts);
            Some(Part::Section(Section { summary: summary_of(item, schema), doc: schema.doc, ..card }))
        });
        cards.collect()
    }
}
