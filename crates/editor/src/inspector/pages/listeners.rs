//! Which events of a node call which functions of scripts.

use playfield_schema::{Prop, Text, Type};
use playfield_world::ScriptClass;

use super::Maker;
use super::lists::card;
use super::rows::rows_of;
use crate::inspector::fields::Offer;
use crate::inspector::form::{Adder, Part, Section, Target};
use crate::inspector::plan::{Item, Standing};
use crate::look::Icon;
use crate::model::Row;

/// The engine calls these itself.
const HOOKS: [&str; 6] = ["ready", "update", "draw", "destroy", "sceneChanged", "loaded"];

impl Maker<'_> {
    pub fn listeners(&self, row: &Row) -> Vec<Part> {
        let items = self.root.children(&["listener"]);
        let cards = items.iter().enumerate().map(|(index, item)| {
            let name = format!("Listener {}", index + 1);
            let event = item.get("event").and_then(|event| event.rsplit('.').next()).unwrap_or("No event");
            let card = card(&items, index, event, &name, self.listener_rows(row, item, &name));
            let summary = item.get("handler").map(|handler| format!("calls {handler}")).unwrap_or_default();
            Part::Section(Section { icon: Some(Icon::Zap), summary, ..card })
        });
        let mut parts = Vec::from_iter(cards);
        let (place, events) = (self.root.place.clone(), self.events(row, None));
        let adder = Adder::new("Add Listener", move |event, out| {
            let place = place.clone();
            out.change("Add Listener", move |it| place.append(it, "listener", &[("event", event.as_str())]));
        });
        let opens = Some(Section::id_of(&self.root.next_place("listener")));
        if self.root.standing != Standing::Fixed {
            parts.push(Part::Adders(vec![Adder { opens, ..adder.picking(move |_| events.clone()) }]));
        }
        parts
    }

    fn listener_rows(&self, row: &Row, item: &Item<'_>, owner: &str) -> Vec<Part> {
        let given = |name| item.get(name).map(str::trim).filter(|text| !text.is_empty());
        let events = self.events(row, given("global")).into_iter().map(|offer| offer.value).collect();
        let world = self.workspace.world();
        let target = world.tree.find(row.node, given("target").unwrap_or("."));
        let scripts =
            target.and_then(|it| self.workspace.outline().of_node(it)).map(|it| self.script_names(it));
        let mut handlers =
            self.declared(scripts.as_deref().unwrap_or_default(), |class| class.handlers.clone());
        let handler_problem = scripts.and_then(|scripts| match given("handler") {
            _ if scripts.is_empty() => Some("The target has no script to call.".into()),
            None => Some("Pick the function to call.".into()),
            Some(name) if handlers.iter().any(|handler| handler == name) => None,
            Some(name) => Some(format!("No script of the target has a function {name}.")),
        });
        handlers.retain(|handler| !HOOKS.contains(&handler.as_str()));
        let globals =
            world.scripts.globals().iter().filter_map(|&it| Some(world.scripts.get(it)?.name.clone()));
        let globals = Vec::from_iter(globals);
        let has_global = !globals.is_empty() || given("global").is_some();

        let cell = |name, doc, ty, default: &str, names: Vec<Text>| {
            let mut cell = self.attribute_cell(item, &Prop::new(name, doc, ty, default.into()), owner);
            cell.hints.names = names.into();
            cell
        };
        let mut cells = vec![
            cell("event", "What it waits for.", Type::Text, "", events),
            cell("target", "The node whose script is called; `.` for this one.", Type::Node, ".", Vec::new()),
            cell(
                "handler",
                "The function that is called, with the sender and the data.",
                Type::Text,
                "",
                handlers,
            ),
        ];
        cells[2].problem = handler_problem;
        let doc = "The global that sends the event; empty for this node.";
        cells.extend(has_global.then(|| cell("global", doc, Type::Text, "", globals)));
        rows_of(cells, &Target::Attributes(item.place.clone()), owner, item.standing == Standing::Fixed)
    }

    /// Those of a global, or else of a node's scripts and its kind.
    fn events(&self, row: &Row, global: Option<&str>) -> Vec<Offer> {
        let scripts = global.map_or_else(|| self.script_names(row), |global| vec![global.into()]);
        let own = self.declared(&scripts, |class| class.events.clone().unwrap_or_default());
        let built_in = self.workspace.world().kind_of(row.node).events().iter().filter(|_| global.is_none());
        let built_in = built_in.map(|event| Offer { doc: event.doc, ..Offer::new(event.name) });
        let all = own.iter().map(|event| Offer::new(format!("script.{event}"))).chain(built_in);
        all.map(|offer| offer.with_icon(Icon::Zap)).collect()
    }

    fn declared(&self, scripts: &[Text], names: impl Fn(&ScriptClass) -> Vec<Text>) -> Vec<Text> {
        let scripts = scripts.iter().map(|name| self.catalog.script(self.workspace, name));
        scripts.flat_map(|script| script.class.as_ref().map(&names).unwrap_or_default()).collect()
    }
}
