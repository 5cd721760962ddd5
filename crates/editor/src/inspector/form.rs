//! What the inspector shows, made ready so that a frame only has to draw it.

use std::rc::Rc;

use egui::Id;
use playfield_schema::{Prop, Text, Value};
use playfield_world::Category;

use super::fields::{Hints, Offer};
use super::plan::{Overrides, Place};
use crate::Requests;
use crate::look::Icon;
use crate::model::{NodeKey, Outcome, Workspace};

pub struct Page {
    pub icon: Icon,
    /// What tints the icon.
    pub category: Category,
    pub title: String,
    pub subtitle: String,
    pub doc: &'static str,
    /// The component that it comes from.
    pub component: Option<Text>,
    /// How many it has, and what can be done with them all.
    pub overrides: Option<(usize, Vec<Action>)>,
    /// Why nothing can be changed.
    pub read_only: Option<&'static str>,
    pub parts: Vec<Part>,
}

impl Page {
    pub fn new(icon: Icon, title: impl Into<String>, parts: Vec<Part>) -> Self {
        let (category, subtitle, doc, component, overrides, read_only) = Default::default();
        Self { icon, category, title: title.into(), subtitle, doc, component, overrides, read_only, parts }
    }
}

pub enum Part {
    Row(Row),
    Section(Section),
    /// Small sections side by side, each of which opens beneath, and the buttons that add to them.
    Chips(Vec<Section>, Vec<Adder>),
    Adders(Vec<Adder>),
    Note(String),
    Problem(String),
}

/// Parts that fold under a title.
pub struct Section {
    /// Whether it is open is kept under this.
    pub id: Id,
    pub title: String,
    /// What its widgets' names call it.
    pub name: String,
    pub icon: Option<Icon>,
    pub summary: String,
    pub doc: &'static str,
    /// It is one item of a list.
    pub is_card: bool,
    pub starts_open: bool,
    pub is_override: bool,
    pub buttons: Vec<Action>,
    pub menu: Vec<Action>,
    pub parts: Vec<Part>,
}

impl Section {
    pub fn new(title: &str, parts: Vec<Part>) -> Self {
        let (icon, summary, doc, is_card, is_override, buttons, menu) = Default::default();
        let (id, title, name) = (Id::unique(("inspector section", title)), title.into(), title.into());
        Self {
            id,
            title,
            name,
            icon,
            summary,
            doc,
            is_card,
            starts_open: true,
            is_override,
            buttons,
            menu,
            parts,
        }
    }

    pub fn id_of(place: &Place) -> Id {
        Id::unique(("inspector card", place))
    }
}

/// One value, or the two halves of a vector.
pub struct Row {
    pub label: String,
    /// Its name in scripts.
    pub property: Text,
    /// What its buttons' names call it.
    pub name: String,
    pub target: Target,
    /// It comes from a component, where no override reaches it.
    pub is_fixed: bool,
    pub cells: Vec<Cell>,
}

/// Where a row's values are written.
#[derive(Clone)]
pub enum Target {
    Nodes(Rc<[NodeKey]>),
    /// In the attributes of their names.
    Attributes(Place),
    /// In the `value` of an element.
    ValueAt(Place),
    /// The same, for a `<shaderParam>`.
    ShaderParameter(Place),
}

pub struct Cell {
    pub prop: Prop,
    /// What screen readers speak and tests click.
    pub name: String,
    /// `None` where several nodes differ.
    pub value: Option<Value>,
    pub hints: Hints,
    /// The current file gives it, so it can be reset.
    pub is_written: bool,
    pub is_override: bool,
    pub problem: Option<String>,
}

impl Target {
    /// What an instance says of some of its properties. `None` for several nodes.
    pub fn overrides(&self, names: Vec<Text>) -> Option<Overrides> {
        match self {
            Self::Nodes(nodes) => (nodes.len() == 1).then(|| Overrides::Properties(nodes[0], names)),
            Self::Attributes(place) => Some(Overrides::At(place.clone(), names)),
            Self::ValueAt(place) | Self::ShaderParameter(place) => {
                Some(Overrides::At(place.clone(), Vec::new()))
            }
        }
    }
}

#[derive(Clone)]
pub struct Action {
    pub icon: Icon,
    pub name: &'static str,
    pub run: Rc<dyn Fn(&mut Requests)>,
}

impl Action {
    pub fn new(icon: Icon, name: &'static str, run: impl Fn(&mut Requests) + 'static) -> Self {
        Self { icon, name, run: Rc::new(run) }
    }

    /// One that makes a change, which Undo calls by its name.
    pub fn change(
        icon: Icon,
        name: &'static str,
        plan: impl Fn(&Workspace) -> Outcome + Clone + 'static,
    ) -> Self {
        Self::new(icon, name, move |out| out.change(name, plan.clone()))
    }

    pub fn revert_and_apply(overrides: &Overrides) -> Vec<Self> {
        let [revert, apply] = match overrides {
            Overrides::All(_) => ["Revert All", "Apply All to Component"],
            _ => ["Revert", "Apply to Component"],
        };
        let (reverted, applied) = (overrides.clone(), overrides.clone());
        vec![
            Self::change(Icon::Undo2, revert, move |workspace| reverted.revert(workspace)),
            Self::change(Icon::ArrowUpFromLine, apply, move |workspace| applied.apply(workspace)),
        ]
    }
}

type Offers = Box<dyn Fn(&Workspace) -> Vec<Offer>>;
type Add = Box<dyn Fn(Text, &mut Requests)>;

/// A button that adds something to a list.
pub struct Adder {
    pub icon: Icon,
    pub label: String,
    pub name: String,
    /// What there is to pick from, if it asks.
    pub offers: Option<Offers>,
    /// It is given what was picked.
    pub add: Add,
    /// The section that it makes, which starts open.
    pub opens: Option<Id>,
}

impl Adder {
    pub fn new(label: &str, add: impl Fn(Text, &mut Requests) + 'static) -> Self {
        let (label, name) = (label.into(), label.into());
        Self { icon: Icon::Plus, label, name, offers: None, add: Box::new(add), opens: None }
    }

    pub fn picking(self, offers: impl Fn(&Workspace) -> Vec<Offer> + 'static) -> Self {
        Self { offers: Some(Box::new(offers)), ..self }
    }
}
