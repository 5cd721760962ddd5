//! The page for the selected nodes, or for the scene itself.

use std::rc::Rc;

use playfield_schema::{AssetKind, Prop, Props, Schema, Text, Type, Value};
use playfield_world::{Common, INSTANCE_KIND, KindInfo, SceneSettings, Transform, plain_path};

use super::Maker;
use super::rows::rows_of;
use crate::inspector::catalog::Catalog;
use crate::inspector::form::{Action, Cell, Page, Part, Section, Target};
use crate::inspector::plan::{Inheritance, Item, Overrides, written_properties};
use crate::look::{self, Icon};
use crate::model::stem_of;
use crate::model::{Home, NodeKey, Row, Workspace};

const GENERATED: &str = "A level or a map makes this node, so it is changed in that file, or through the node above that loads it.";

pub fn of_selection(workspace: &Workspace, catalog: &Catalog) -> Page {
    let nodes: Rc<[_]> = workspace.selection().iter().copied().filter(|node| *node != NodeKey::TOP).collect();
    let rows = Vec::from_iter(nodes.iter().filter_map(|&node| workspace.outline().get(node)));
    let Some(first) = rows.first() else { return scene(workspace, catalog) };
    let (world, inheritance) = (workspace.world(), Inheritance::of(workspace, first.key));
    let kind = world.kind_of(first.node);
    let maker = Maker::new(workspace, catalog, Item::of(workspace, first.key, &inheritance), kind.schema());
    let mut kinds = Vec::<&KindInfo>::new();
    for kind in rows.iter().map(|row| world.kind_of(row.node)) {
        if !kinds.iter().any(|other| std::ptr::eq(*other, kind)) {
            kinds.push(kind);
        }
    }
    let mut page = match (&rows[..], &kinds[..]) {
        ([_], _) => maker.single(first, kind, &nodes),
        (_, [_]) => Page { subtitle: kind.name().into(), ..maker.several(&kinds, &nodes) },
        _ => Page {
            subtitle: format!("{} kinds", kinds.len()),
            icon: Icon::Boxes,
            ..maker.several(&kinds, &nodes)
        },
    };
    page.category = kind.category();
    page.read_only = any_is_generated(workspace, &nodes).then_some(GENERATED);
    page
}

fn any_is_generated(workspace: &Workspace, nodes: &[NodeKey]) -> bool {
    nodes.iter().filter_map(|&node| workspace.outline().get(node)).any(|row| row.home == Home::Generated)
}

fn scene(workspace: &Workspace, catalog: &Catalog) -> Page {
    let (inheritance, schema) = (Inheritance::default(), SceneSettings::schema());
    let maker = Maker::new(workspace, catalog, Item::of(workspace, NodeKey::TOP, &inheritance), schema);
    let settings = Section::new("Scene", maker.attribute_rows(&maker.root, &schema.props, ""));
    let parts = vec![Part::Section(settings), Part::Note("Select a node to see its properties.".into())];
    let name = workspace.path().map_or("", |path| stem_of(path));
    Page { subtitle: "Scene settings".into(), ..Page::new(Icon::LayoutTemplate, name, parts) }
}

/// Shows the values that the stage has now, during a drag or a preview.
pub fn follow_stage(page: &mut Page, workspace: &Workspace) {
    let sections =
        page.parts.iter_mut().filter_map(|it| if let Part::Section(it) = it { Some(it) } else { None });
    for part in sections.flat_map(|section| &mut section.parts) {
        if let Part::Row(row) = part
            && let Target::Nodes(nodes) = &row.target
        {
            row.cells
                .iter_mut()
                .for_each(|cell| cell.value = shared_value(workspace, nodes, &cell.prop.name));
        }
    }
}

fn shared_value(workspace: &Workspace, nodes: &[NodeKey], property: &str) -> Option<Value> {
    let (world, outline) = (workspace.world(), workspace.outline());
    let mut values = nodes.iter().filter_map(|&node| world.get(outline.get(node)?.node, property).ok());
    values.next().filter(|first| values.all(|other| other == *first))
}

impl Maker<'_> {
    fn single(&self, row: &Row, kind: &KindInfo, nodes: &Rc<[NodeKey]>) -> Page {
        let (workspace, world) = (self.workspace, self.workspace.world());
        let [own, transform, mut common] = self.property_rows(&[kind], nodes);
        let custom = Some(world.kind_name(row.node)).filter(|name| *name != kind.name());
        common.splice(..0, self.component_row());
        let custom_props = custom.map(|name| Part::Section(self.custom_kind(name)));
        let mut parts = Vec::from_iter(custom_props.into_iter().chain(section(kind.name(), own)));
        parts.extend(self.list_sections());
        parts.extend(section("Transform", transform).into_iter().chain(section("Node", common)));
        parts.extend(section("Shader", self.shader_rows(row)));
        parts.extend(section("Scripts", self.scripts(row, custom)));
        parts.extend(section("Listeners", self.listeners(row)));

        let instance = workspace.override_place(row.key).map(|(instance, _)| instance);
        let count = Some(Overrides::count(workspace, row.key)).filter(|count| *count > 0);
        Page {
            subtitle: custom
                .map_or(kind.name().into(), |custom| format!("{custom}, a custom {}", kind.name())),
            doc: kind.schema().doc,
            component: instance.and_then(|it| plain_path(it.get("component")?)).map(Text::from),
            overrides: count.map(|count| (count, Action::revert_and_apply(&Overrides::All(row.key)))),
            ..Page::new(look::icon_of_kind(kind), world.tree.common(row.node).name.as_str(), parts)
        }
    }

    fn several(&self, kinds: &[&KindInfo], nodes: &Rc<[NodeKey]>) -> Page {
        let titles = [if kinds.len() == 1 { kinds[0].name() } else { "Shared" }, "Transform", "Node"];
        let sections = titles.into_iter().zip(self.property_rows(kinds, nodes));
        let mut parts = Vec::from_iter(sections.filter_map(|(title, rows)| section(title, rows)));
        parts.push(Part::Note("Scripts, listeners and lists show for one node at a time.".into()));
        Page::new(look::icon_of_kind(kinds[0]), format!("{} nodes", nodes.len()), parts)
    }

    /// The properties that all the kinds have: their own, the transform's, and the rest.
    fn property_rows(&self, kinds: &[&KindInfo], nodes: &Rc<[NodeKey]>) -> [Vec<Part>; 3] {
        let is_shared = |prop: &&Prop| {
            let has = |kind: &&KindInfo| kind.property(&prop.name).is_some_and(|it| it.prop.ty == prop.ty);
            prop.in_files && prop.name != "name" && kinds.iter().all(has)
        };
        let declares = |schema: &Schema, prop: &Prop| schema.prop(&prop.name).is_some();
        let written = written_properties(self.workspace, nodes);
        let mut groups: [Vec<Cell>; 3] = Default::default();
        for prop in kinds[0].properties().iter().map(|property| &property.prop).filter(is_shared) {
            let is_common = declares(Common::schema(), prop) || prop.ty == Type::Asset(AssetKind::Shader);
            let is_own =
                declares(kinds[0].schema(), prop) || !is_common && !declares(Transform::schema(), prop);
            let cell = self.property_cell(prop, nodes, written.get(prop.name.as_str()).copied());
            groups[if is_own { 0 } else { 1 + usize::from(is_common) }].push(cell);
        }
        let is_fixed = any_is_generated(self.workspace, nodes);
        groups.map(|cells| rows_of(cells, &Target::Nodes(nodes.clone()), "", is_fixed))
    }

    fn property_cell(&self, prop: &Prop, nodes: &[NodeKey], written: Option<(&str, bool)>) -> Cell {
        let cell = self.cell(prop, "", written.map(|(text, _)| prop.read_attribute(text)));
        let value = shared_value(self.workspace, nodes, &prop.name);
        Cell {
            is_written: written.is_some(),
            is_override: written.is_some_and(|(_, is_override)| is_override),
            problem: cell.problem.or_else(|| self.missing(prop, value.as_ref()?)),
            value,
            ..cell
        }
    }

    /// Which component an instance is of.
    fn component_row(&self) -> Vec<Part> {
        let doc = "The component that it is an instance of.";
        let prop = Prop::new("component", doc, Type::Asset(AssetKind::Component), "".into());
        let instance = self.root.own.first().filter(|own| own.get("kind") == Some(INSTANCE_KIND));
        let cell = instance
            .map(|it| self.cell(&prop, "", it.get("component").map(|text| prop.read_attribute(text))));
        rows_of(cell, &Target::Attributes(self.root.place.clone()), "", false)
    }
}

fn section(title: &str, parts: Vec<Part>) -> Option<Part> {
    (!parts.is_empty()).then(|| Part::Section(Section::new(title, parts)))
}
