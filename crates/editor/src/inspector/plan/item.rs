//! An element as the current file and the components behind it give it together.

use std::rc::Rc;

use playfield_document::{Diagnostic, Document, Element, ElementId, Report};
use playfield_schema::Text;
use playfield_world::{Asset, Assets, INSTANCE_KIND, MAX_COMPONENT_NESTING, name_of, paths};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Place;
use super::place::{Roots, is_named};
use crate::model::{Home, NodeKey, Workspace};

/// Any XML file, parsed once.
pub struct XmlFile(pub Document);

impl Asset for XmlFile {
    fn load(path: &str, assets: &mut Assets, _: &mut Report) -> Result<Self, Diagnostic> {
        Document::from_bytes(path, assets.folder.read(path)?).map(Self)
    }
}

/// The elements of components that speak of a node. The last wins.
#[derive(Default)]
pub struct Inheritance(Vec<(Rc<XmlFile>, ElementId)>);

impl Inheritance {
    pub fn of(workspace: &Workspace, node: NodeKey) -> Self {
        let place = workspace.override_place(node);
        place.map_or_else(Self::default, |(instance, path)| Self::at(workspace, instance, &path))
    }

    /// Of the node at an override's path.
    pub(super) fn at(workspace: &Workspace, instance: Element<'_>, path: &str) -> Self {
        Self::in_component(workspace, instance, &names_of(path), 0)
    }

    fn in_component(workspace: &Workspace, instance: Element<'_>, names: &[&str], nesting: usize) -> Self {
        let is_instance = instance.get("kind") == Some(INSTANCE_KIND) && nesting <= MAX_COMPONENT_NESTING;
        let file = instance.get("component").filter(|_| is_instance);
        let Some(file) = file.and_then(|path| workspace.load::<XmlFile>(path).ok()) else {
            return Self::default();
        };
        let mut tops = file.0.root().children_named("node");
        let Some(root) = tops.next() else { return Self::default() };
        let mut found = Self::under(workspace, &file, root, names, nesting + 1);
        found.or_among(workspace, &file, tops, names, nesting + 1);
        found
    }

    fn under(
        workspace: &Workspace,
        file: &Rc<XmlFile>,
        node: Element<'_>,
        names: &[&str],
        nesting: usize,
    ) -> Self {
        let mut found = Self::in_component(workspace, node, names, nesting);
        found.0.extend(names.is_empty().then(|| (file.clone(), node.id())));
        found.or_among(workspace, file, node.children_named("node"), names, nesting);
        for change in node.children_named("override") {
            match names.strip_prefix(&names_of(change.get("node").unwrap_or_default())[..]) {
                Some([]) => found.0.push((file.clone(), change.id())),
                Some(rest) => found.or_among(workspace, file, change.children_named("node"), rest, nesting),
                None => {}
            }
        }
        found
    }

    /// Looks under some nodes, if nothing has been found.
    fn or_among<'d>(
        &mut self,
        workspace: &Workspace,
        file: &Rc<XmlFile>,
        mut nodes: impl Iterator<Item = Element<'d>>,
        names: &[&str],
        nesting: usize,
    ) {
        if let ([first, rest @ ..], true) = (names, self.0.is_empty())
            && let Some(child) = nodes.find(|node| name_of(*node) == *first)
        {
            *self = Self::under(workspace, file, child, rest, nesting);
        }
    }

    pub(super) fn elements(&self) -> impl Iterator<Item = Element<'_>> {
        self.0.iter().map(|(file, id)| file.0.element(*id))
    }
}

fn names_of(path: &str) -> Vec<&str> {
    paths::steps_of(path.trim()).collect()
}

/// What the current file can do with an item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Own,
    /// The file adds it to something that comes from a component.
    Added,
    /// It comes from a component, and what the file says of it is an override.
    Inherited,
    /// The file cannot change it.
    Fixed,
}

#[derive(Clone)]
pub struct Item<'a> {
    pub place: Place,
    pub standing: Standing,
    pub inherited: Vec<Element<'a>>,
    /// In the current file.
    pub own: Vec<Element<'a>>,
}

impl<'a> Item<'a> {
    /// A node, or the file's root.
    pub fn of(workspace: &'a Workspace, node: NodeKey, inheritance: &'a Inheritance) -> Self {
        let standing = match workspace.outline().get(node) {
            _ if node == NodeKey::TOP => Standing::Own,
            Some(row) if row.home == Home::Generated => Standing::Fixed,
            _ if workspace.override_place(node).is_some() => Standing::Inherited,
            _ => Standing::Own,
        };
        let (inherited, own) = (inheritance.elements().collect(), Roots::of(workspace, node).elements);
        Self { place: Place::of(node), standing, inherited, own }
    }

    pub fn elements(&self) -> impl DoubleEndedIterator<Item = Element<'a>> {
        self.inherited.iter().chain(&self.own).copied()
    }

    pub fn tag(&self) -> &'a str {
        self.elements().next().map_or("", Element::name)
    }

    pub fn get(&self, attribute: &str) -> Option<&'a str> {
        self.elements().rev().find_map(|element| element.get(attribute))
    }

    /// Whether the current file makes it differ from its component.
    pub fn is_override(&self) -> bool {
        matches!(self.standing, Standing::Added | Standing::Inherited) && !self.own.is_empty()
    }

    /// The names of its children with a tag.
    pub fn names(&self, tag: &str) -> Vec<Text> {
        let mut seen = FxHashSet::default();
        let children = self.elements().flat_map(|parent| parent.children_named(tag));
        let names = children.filter_map(|child| child.get("name")).map(str::trim);
        names.filter(|name| seen.insert(*name)).map(Text::from).collect()
    }

    /// Its child of a name, which need not be there.
    pub fn named(&self, tag: &str, name: &str) -> Self {
        let among = |parents: &[Element<'a>]| {
            let children = parents.iter().flat_map(|parent| parent.children_named(tag));
            children.filter(|child| is_named(*child, name)).collect()
        };
        let standing = if self.standing == Standing::Added { Standing::Own } else { self.standing };
        Self {
            place: self.place.named(tag, name),
            standing,
            inherited: among(&self.inherited),
            own: among(&self.own),
        }
    }

    /// Its children with some tags, in the order they take effect.
    pub fn children(&self, tags: &[&str]) -> Vec<Self> {
        let listed = |parents: &[Element<'a>]| {
            Vec::from_iter(parents.iter().flat_map(|it| it.children()).filter(|it| tags.contains(&it.name())))
        };
        // An override reaches only the named items of a node's own lists.
        let is_node = self.place.steps.is_empty() && self.standing == Standing::Inherited;
        let key = |child: Element<'a>| Some((child.name(), child.get("name").filter(|_| is_node)?.trim()));
        let (mut items, mut reached) = (Vec::new(), FxHashSet::default());
        for (index, child) in listed(&self.inherited).into_iter().enumerate() {
            match key(child) {
                Some((tag, name)) => items.extend(reached.insert((tag, name)).then(|| self.named(tag, name))),
                None => {
                    let place = self.place.nth("inherited", index);
                    items.push(Self {
                        place,
                        standing: Standing::Fixed,
                        inherited: vec![child],
                        own: Vec::new(),
                    });
                }
            }
        }
        let standing = if self.standing == Standing::Inherited { Standing::Added } else { Standing::Own };
        let mut counts = FxHashMap::<&str, usize>::default();
        for child in listed(&self.own) {
            let count = counts.entry(child.name()).or_default();
            let place = self.place.nth(child.name(), std::mem::replace(count, *count + 1));
            if !key(child).is_some_and(|key| reached.contains(&key)) {
                items.push(Self { place, standing, inherited: Vec::new(), own: vec![child] });
            }
        }
        items
    }

    /// Where its next child with a tag will be.
    pub fn next_place(&self, tag: &str) -> Place {
        self.place.nth(tag, self.own.iter().flat_map(|parent| parent.children_named(tag)).count())
    }
}
