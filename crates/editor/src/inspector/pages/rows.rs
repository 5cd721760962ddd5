//! The rows for values that elements hold.

use playfield_schema::{Prop, Reading, Type, Value};

use super::Maker;
use crate::inspector::form::{Cell, Part, Row, Target};
use crate::inspector::plan::{Item, Standing};
use crate::inspector::wording::label_of;
use crate::model::{NodeKey, refusal, sentence_of};

/// A name among those of its owner's widgets: `walk length`.
pub fn name_in(owner: &str, name: &str) -> String {
    format!("{owner} {name}").trim_start().into()
}

/// A row for each cell, but one for the two halves of a vector.
pub fn rows_of(
    cells: impl IntoIterator<Item = Cell>,
    target: &Target,
    owner: &str,
    is_fixed: bool,
) -> Vec<Part> {
    let mut rows = Vec::<Row>::new();
    for cell in cells {
        let property = cell.prop.half_of.map_or(cell.prop.name.as_str(), |(whole, _)| whole);
        match rows.last_mut().filter(|row| cell.prop.half_of.is_some() && row.property == property) {
            Some(row) => row.cells.push(cell),
            None => {
                let (label, name, property) = (label_of(property), name_in(owner, property), property.into());
                rows.push(Row { label, property, name, target: target.clone(), is_fixed, cells: vec![cell] });
            }
        }
    }
    rows.into_iter().map(Part::Row).collect()
}

impl Maker<'_> {
    /// A cell that the current file says nothing of. Without a reading, it has its default.
    pub fn cell(&self, prop: &Prop, owner: &str, reading: Option<Reading>) -> Cell {
        let (value, misread) =
            reading.map_or_else(|| (prop.default.clone(), None), |it| (it.value, it.problem));
        let problem = misread.map(|why| format!("{why}.")).or_else(|| self.missing(prop, &value));
        let (name, hints) = (name_in(owner, &prop.name), self.hints(prop));
        Cell {
            prop: prop.clone(),
            name,
            value: Some(value),
            hints,
            is_written: false,
            is_override: false,
            problem,
        }
    }

    /// Why what a value names cannot be found.
    pub fn missing(&self, prop: &Prop, value: &Value) -> Option<String> {
        let problem = self.catalog.missing(&prop.ty, value).or_else(|| {
            let path = value.as_text().filter(|path| prop.ty == Type::Node && !path.is_empty())?;
            // A path in a component may lead out of it.
            let is_scene = self.workspace.document()?.root().name() == "scene";
            let row = self.workspace.outline().get(self.node().filter(|_| is_scene)?)?;
            self.workspace.world().tree.find_or_explain(row.node, path).err().map(refusal)
        });
        problem.as_ref().map(sentence_of)
    }

    pub fn node(&self) -> Option<NodeKey> {
        Some(self.root.place.node).filter(|node| *node != NodeKey::TOP)
    }

    pub fn attribute_cell(&self, item: &Item<'_>, prop: &Prop, owner: &str) -> Cell {
        let is_written = item.own.iter().any(|element| element.get(&prop.name).is_some());
        let is_inherited = item.standing == Standing::Inherited;
        let cell = self.cell(prop, owner, item.get(&prop.name).map(|text| prop.read_attribute(text)));
        Cell { is_written, is_override: is_written && is_inherited, ..cell }
    }

    pub fn attribute_rows(&self, item: &Item<'_>, props: &[Prop], owner: &str) -> Vec<Part> {
        // An inherited item's name is what an override finds it by.
        let is_shown =
            |prop: &&Prop| prop.in_files && !(item.standing == Standing::Inherited && prop.name == "name");
        let cells = props.iter().filter(is_shown).map(|prop| self.attribute_cell(item, prop, owner));
        rows_of(cells, &Target::Attributes(item.place.clone()), owner, item.standing == Standing::Fixed)
    }

    /// The row for an element such as `<prop name="speed" value="40"/>`.
    pub fn value_row(&self, item: &Item<'_>, prop: &Prop, owner: &str, reading: Option<Reading>) -> Row {
        let cell = self.cell(prop, owner, reading);
        Row {
            label: label_of(&prop.name),
            property: prop.name.clone(),
            name: cell.name.clone(),
            target: Target::ValueAt(item.place.clone()),
            is_fixed: item.standing == Standing::Fixed,
            cells: vec![Cell { is_written: !item.own.is_empty(), is_override: item.is_override(), ..cell }],
        }
    }

    /// Rows for the values that a file gives and nothing declares, so that they can be taken out.
    pub fn stray_rows(
        &self,
        parent: &Item<'_>,
        tag: &str,
        known: &[&str],
        owner: &str,
        why: &str,
    ) -> Vec<Part> {
        let strays =
            parent.names(tag).into_iter().filter(|name| !known.contains(&name.as_str())).map(|name| {
                let (item, prop) = (parent.named(tag, &name), Prop::new(name, "", Type::Text, "".into()));
                let (value, problem) = (item.get("value").unwrap_or_default().into(), Some(why.into()));
                Part::Row(self.value_row(&item, &prop, owner, Some(Reading { value, problem, help: None })))
            });
        strays.collect()
    }
}
