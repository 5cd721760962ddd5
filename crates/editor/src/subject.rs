//! What the panels that edit one node's lists have in common: the timeline and the state graph.

use std::marker::PhantomData;

use egui::{Grid, Ui};
use playfield_document::{Edit, Element, empty_tag};
use playfield_schema::{Props, Text, Value};
use playfield_world::Kind;

use crate::inspector::{Entry, Field, Hints, label_of};
use crate::look::{self, Icon};
use crate::model::{Home, NodeKey, Row, Workspace, property_text};
use crate::{Requests, tree};

/// The node of kind `K` that was selected last. It stays the subject while others are selected.
pub struct Subject<K> {
    key: Option<NodeKey>,
    /// The workspace's revision and the last of its selection, as last seen.
    seen: Option<(u64, Option<NodeKey>)>,
    kind: PhantomData<K>,
}

impl<K> Default for Subject<K> {
    fn default() -> Self {
        Self { key: None, seen: None, kind: PhantomData }
    }
}

impl<K: Kind> Subject<K> {
    /// Says whether the user has just selected a node of the kind.
    pub fn follow(&mut self, workspace: &Workspace) -> bool {
        let now = (workspace.revision(), workspace.selection().last().copied());
        let before = self.seen.replace(now);
        if before == Some(now) {
            return false;
        }
        let (outline, is_one) =
            (workspace.outline(), |row: &&Row| workspace.world().node::<K>(row.node).is_some());
        let [selected, kept] = [now.1, self.key].map(|key| outline.get(key?).filter(is_one));
        self.key = selected.or(kept).or_else(|| outline.rows().iter().find(is_one)).map(|row| row.key);
        selected.is_some() && before.is_none_or(|(_, earlier)| earlier != now.1)
    }

    pub fn key(&self) -> Option<NodeKey> {
        self.key
    }

    /// Its row and its properties, if the current file holds its lists.
    pub fn get<'w>(&self, workspace: &'w Workspace) -> Option<(Row, &'w K)> {
        let row = *workspace.outline().get(self.key?)?;
        let is_own = matches!(row.home, Home::Own(_)) && workspace.override_place(row.key).is_none();
        Some((row, workspace.world().node::<K>(row.node).filter(|_| is_own)?.0))
    }

    /// Fills the panel while there is nothing to [get](Subject::get), with the way to have something.
    pub fn show_absence(&self, ui: &mut Ui, icon: Icon, workspace: &Workspace, out: &mut Requests) {
        let (kind, tree) = (K::schema().name, &workspace.world().tree);
        let component = self
            .key
            .and_then(|key| workspace.outline().lineage(key).find_map(|row| tree.component(row.node)));
        let hint = component.map_or(format!("Select a node of the kind {kind} to edit it here."), |path| {
            format!("This {kind} is edited in {path}.")
        });
        look::empty_panel(ui, icon, &hint);
        ui.add_space(4.0);
        ui.vertical_centered(|ui| {
            if let Some(path) =
                component.filter(|_| look::button(ui, Icon::Component, "Open Component").clicked())
            {
                out.open(path.clone());
            }
            if workspace.has_nodes() && look::button(ui, Icon::Plus, &format!("Add {kind}")).clicked() {
                let parent = workspace.selection().last().copied().unwrap_or(NodeKey::TOP);
                out.change("Add Node", move |it| {
                    tree::add_node(it, parent, &empty_tag("node", [("kind", kind), ("name", kind)]), None)
                });
            }
        });
    }
}

/// A row for each wanted property of a list's item. Gives the one that the user has changed.
pub fn show_item(
    ui: &mut Ui,
    item: &dyn Props,
    hints_for: impl Fn(&str) -> Option<Hints>,
    workspace: &Workspace,
) -> Option<(Text, Value)> {
    let (schema, width, mut changed) = (item.own_schema(), ui.available_width(), None);
    Grid::new(schema.name).num_columns(2).min_col_width(76.0).spacing([6.0, 3.0]).show(ui, |ui| {
        for (index, prop) in schema.props.iter().enumerate() {
            let Some(hints) = hints_for(&prop.name).filter(|_| prop.in_files) else { continue };
            let label = label_of(&prop.name);
            ui.weak(&label).on_hover_text(prop.doc);
            let field = Field {
                name: &format!("{} {}", schema.name, prop.name),
                prop,
                value: Some(&item.get(index)),
                hints: &hints,
            };
            if let Some(Entry::Done(value)) = field.show_within(ui, width - 92.0, workspace) {
                changed = Some((prop.name.clone(), value));
            }
            ui.end_row();
        }
    });
    changed
}

/// Gives an item's attribute a value, or takes it away for one that is nil or empty.
pub fn write_attribute(item: Element<'_>, name: &str, value: &Value) -> Edit {
    match property_text(name, value) {
        text if text.is_empty() => Edit::remove_attribute(item, name),
        text => Edit::set_attribute(item, name, &text),
    }
}
