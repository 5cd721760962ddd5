//! Scripts with their props: on a node, as a custom kind, and as the project's globals.

use playfield_schema::Text;

use super::Maker;
use super::lists::card;
use crate::browser;
use crate::inspector::catalog::script_offers;
use crate::inspector::dialogs::{NewScript, attach};
use crate::inspector::form::{Action, Adder, Part, Section};
use crate::inspector::plan::{Item, Standing};
use crate::look::Icon;
use crate::model::{Row, sentence_of};

impl Maker<'_> {
    /// The names of a node's scripts, in the order they run.
    pub fn script_names(&self, row: &Row) -> Vec<Text> {
        let world = self.workspace.world();
        let scripts = world.tree.scripts(row.node).iter().filter_map(|&script| world.scripts.get(script));
        scripts.map(|script| script.name.clone()).collect()
    }

    pub fn scripts(&self, row: &Row, custom_kind: Option<&str>) -> Vec<Part> {
        let mut names = self.script_names(row);
        names.retain(|name| Some(name.as_str()) != custom_kind);
        let item = |name: &Text| {
            let item = self.root.named("script", name);
            let is_added = item.is_override() && item.inherited.is_empty();
            Item { standing: if is_added { Standing::Added } else { item.standing }, ..item }
        };
        self.script_cards(&Vec::from_iter(names.iter().map(item)), &names, "Attach Script")
    }

    pub fn globals(&self) -> Vec<Part> {
        let items = self.root.children(&["global"]);
        let names = items.iter().map(|item| item.get("script").unwrap_or_default().trim().into());
        self.script_cards(&items, &Vec::from_iter(names), "Add Global")
    }

    pub fn custom_kind(&self, name: &str) -> Section {
        Section {
            buttons: self.opener(name).into_iter().collect(),
            ..Section::new(name, self.props(&self.root, name))
        }
    }

    fn script_cards(&self, items: &[Item<'_>], names: &[Text], add: &'static str) -> Vec<Part> {
        let cards = items.iter().zip(names).enumerate().map(|(index, (item, name))| {
            let mut card = card(items, index, name, name, self.props(item, name));
            card.buttons.splice(..0, self.opener(name));
            Part::Section(Section { icon: Some(Icon::FileCode), starts_open: true, ..card })
        });
        let mut parts = Vec::from_iter(cards);
        let (node, taken) = (self.root.place.node, names.to_vec());
        let existing = Adder::new(add, move |name, out| out.change(add, move |it| attach(it, node, &name)));
        let existing = existing.picking(move |workspace| {
            script_offers(workspace).into_iter().filter(|offer| !taken.contains(&offer.value)).collect()
        });
        let new = Adder::new("New Script", move |_, out| {
            out.later(move |desk, _| desk.ask(NewScript::for_node(&desk.workspace, node)));
        });
        if self.root.standing != Standing::Fixed {
            parts.push(Part::Adders(vec![existing, Adder { icon: Icon::FilePlusCorner, ..new }]));
        }
        parts
    }

    fn props(&self, holder: &Item<'_>, name: &str) -> Vec<Part> {
        let script = self.catalog.script(self.workspace, name);
        let class = match &script.class {
            Ok(class) => class,
            Err(problem) => return vec![Part::Problem(sentence_of(problem))],
        };
        let rows = class.props.iter().filter(|prop| prop.in_files).map(|prop| {
            let item = holder.named("prop", &prop.name);
            Part::Row(self.value_row(&item, prop, name, item.get("value").map(|text| prop.read_field(text))))
        });
        let known = Vec::from_iter(class.props.iter().map(|prop| prop.name.as_str()));
        let why = format!("The script {name} has no such prop");
        let mut parts = Vec::from_iter(rows.chain(self.stray_rows(holder, "prop", &known, name, &why)));
        if parts.is_empty() {
            parts.push(Part::Note("What its props table lists shows here.".into()));
        }
        parts
    }

    fn opener(&self, name: &str) -> Option<Action> {
        let path = self.catalog.script(self.workspace, name).path.clone()?;
        Some(Action::new(Icon::SquarePen, "Edit", move |out| {
            let path = path.clone();
            out.later(move |desk, _| browser::open_file(desk, &path, None));
        }))
    }
}
