use std::rc::Rc;

use playfield_document::{Attribute, Code, Diagnostic, Document, Element};
use playfield_schema::{NodeId, Value};

use super::overrides::{Override, Pending};
use super::template::{Template, component_of};
use crate::format::{converted_placement, has_world_positions};
use crate::kinds::KindId;
use crate::{KindInfo, Origin, Reader, Registry, World};

/// Child elements that any node may have.
pub(super) const NODE_ELEMENTS: &[&str] = &["node", "script", "listener", "shaderParam"];

/// Makes nodes from elements. Each comes back knowing its parent, for the caller to link.
pub(crate) struct Builder<'w> {
    pub world: &'w mut World,
    pub registry: Rc<Registry>,
    pub(super) pending: Pending,
    /// Kept only in a world that can be reloaded.
    made: Vec<NodeId>,
}

/// What an element's `kind` and `baseKind` come to.
struct Identity<'a> {
    kind: KindId,
    custom: Option<&'a str>,
    /// False for a kind that nothing is known of, whose attributes are then not held against it.
    understood: bool,
}

impl<'w> Builder<'w> {
    pub fn new(world: &'w mut World) -> Self {
        Self { registry: world.registry.clone(), world, pending: Pending::default(), made: Vec::new() }
    }

    /// Ends the build. In a world that can be reloaded, it gives the nodes in the order they were made.
    pub fn finish(mut self) -> Vec<NodeId> {
        self.finish_overrides();
        self.made
    }

    pub fn create(&mut self, kind: KindId, parent: NodeId, origin: Origin) -> NodeId {
        let node = self.world.create_node(kind, Some(parent), Some(origin));
        self.made.extend(self.world.ledger.is_some().then_some(node));
        node
    }

    /// Builds elements and all that is inside them, as the last children of `parent`.
    pub fn build_under<'d>(
        &mut self,
        parent: NodeId,
        document: &'d Rc<Document>,
        elements: impl Iterator<Item = Element<'d>>,
    ) {
        let converts = has_world_positions(document);
        // A stack rather than recursion, since files may nest deeply.
        let mut open = Vec::new();
        for top in elements {
            let mut next = Some((top, parent, document.root()));
            while let Some((element, parent, parent_element)) = next.take() {
                let overrides = self.pending.take_for(parent, element);
                let node = self.build_alone(document, element, parent, overrides);
                self.world.tree.link(node, parent);
                if converts {
                    for (name, value) in converted_placement(element, parent_element) {
                        _ = self.world.set(node, name, Value::Number(value));
                    }
                }
                open.push((element.children_named("node"), node, element));
                while next.is_none()
                    && let Some((children, node, element)) = open.last_mut()
                {
                    next = children.next().map(|child| (child, *node, *element));
                    open.pop_if(|_| next.is_none());
                }
            }
        }
    }

    /// Builds a component's nodes, and returns their root.
    pub fn build_component(
        &mut self,
        template: &Template,
        parent: NodeId,
        overrides: Vec<Override>,
    ) -> NodeId {
        let (document, file) = (&template.document, template.document.root());
        let mut reader = self.world.reader();
        reader.allow_only(file, &["formatVersion", "name"]);
        file.children()
            .filter(|child| child.name() != "node")
            .for_each(|child| reader.unknown_element(child, ["node"]));

        let mut tops = file.children_named("node");
        let first = tops.next().expect("an empty component is refused when it is loaded");
        let root = self.build_alone(document, first, parent, overrides);
        if let Some(name) = file.get("name").filter(|_| first.get("name").is_none()) {
            self.world.tree.common_mut(root).name = name.into();
        }
        self.build_under(root, document, first.children_named("node").chain(tops));
        self.world.tree.extras_mut(root).component = Some(template.path.clone());
        root
    }

    /// Builds one element, but not the `<node>`s inside it.
    fn build_alone(
        &mut self,
        document: &Rc<Document>,
        element: Element<'_>,
        parent: NodeId,
        overrides: Vec<Override>,
    ) -> NodeId {
        if let Some(path) = component_of(element) {
            return self.build_instance(document, element, path, parent, overrides);
        }
        let Identity { kind, custom, understood } = self.identify(element);
        let origin = Origin::new(document, element);
        let node = self.create(kind, parent, origin.clone());
        let registry = self.registry.clone();
        self.read_attributes(
            node,
            element,
            registry.info(kind),
            if understood { Some(&["kind", "baseKind"]) } else { None },
        );
        if let Some(name) = custom {
            self.world.attach_custom_kind(node, name, origin);
        }
        let has_base = custom.is_some() || element.get("baseKind").is_some();
        for child in element.children() {
            let taken = self.take_shared_child(document, node, child) || has_base && child.name() == "prop";
            if understood && !taken {
                let World { tree, tables, assets, report, .. } = &mut *self.world;
                let props = tables.of_mut(kind).props_mut(tree.record(node).row);
                let mut reader = Reader { assets, report };
                match registry.info(kind).settings_element() {
                    Some(settings) => reader.read_settings(child, props, settings, NODE_ELEMENTS),
                    None => reader.read_child(child, props, NODE_ELEMENTS),
                }
            }
        }
        self.receive_overrides(node, overrides);
        self.world.prepare(node, true);
        node
    }

    fn identify<'a>(&mut self, element: Element<'a>) -> Identity<'a> {
        let name = element.get("kind").unwrap_or("Node2D");
        if let Some(kind) = self.registry.find(name) {
            return Identity { kind, custom: None, understood: true };
        }
        let written_base = element.get("baseKind");
        let base = written_base.and_then(|base| self.find_kind(element, "baseKind", base));
        let kind = base.unwrap_or(KindId::PLAIN);
        if self.world.find_script(name).is_ok() {
            return Identity {
                kind,
                custom: Some(name),
                understood: base.is_some() || written_base.is_none(),
            };
        }
        match base {
            Some(base) => self.world.report.add_with(|| {
                let base = self.registry.info(base).name();
                let problem = format!("there is no custom kind {name:?}; it is built as a plain {base}");
                element
                    .problem("kind", Code::UnknownKind, problem)
                    .help(format!("write it in scripts/{name}.luau"))
            }),
            None => _ = self.find_kind(element, "kind", name),
        }
        Identity { kind, custom: None, understood: base.is_some() }
    }

    fn find_kind(&mut self, element: Element<'_>, attribute: &str, name: &str) -> Option<KindId> {
        let found = self.registry.find(name);
        if found.is_none() {
            let problem = || Diagnostic::new(Code::UnknownKind, self.registry.no_kind(name));
            self.world
                .report
                .add_with(|| element.place(attribute, problem()).help("it is built as a plain Node2D"));
        }
        found
    }

    /// Sets the properties that an element gives. Attributes that are neither those nor `others` are
    /// reported, unless `others` is `None`.
    pub fn read_attributes(
        &mut self,
        node: NodeId,
        element: Element<'_>,
        kind: &KindInfo,
        others: Option<&[&str]>,
    ) {
        for attribute in element.attributes() {
            let name = attribute.name();
            if let Some(property) = kind.property(name).filter(|property| property.prop.in_files) {
                let value = self.world.reader().value(element, attribute, &property.prop);
                self.world.store(node, property, value);
            } else if let Some(others) = others.filter(|others| !others.contains(&name)) {
                self.report_unknown(element, attribute, kind, others);
            }
        }
    }

    /// Reports the attributes that [`Builder::read_attributes`] would.
    pub fn expect_attributes(&mut self, element: Element<'_>, kind: &KindInfo, others: &[&str]) {
        let is_known =
            |name| others.contains(&name) || kind.property(name).is_some_and(|own| own.prop.in_files);
        for attribute in element.attributes().filter(|attribute| !is_known(attribute.name())) {
            self.report_unknown(element, attribute, kind, others);
        }
    }

    fn report_unknown(
        &mut self,
        element: Element<'_>,
        attribute: Attribute<'_>,
        kind: &KindInfo,
        others: &[&str],
    ) {
        let known = kind.properties().iter().filter(|property| property.prop.in_files);
        let known = known.map(|property| property.prop.name.as_str()).chain(others.iter().copied());
        let owner = element.get("kind").unwrap_or(kind.name());
        self.world.reader().unknown_attribute(element, attribute, owner, known);
    }

    /// Sets the `chosen` properties that an element gives, on a node that its kind has seen already.
    pub fn write_attributes(
        &mut self,
        node: NodeId,
        element: Element<'_>,
        kind: &KindInfo,
        chosen: impl Fn(&str) -> bool,
    ) {
        for attribute in element.attributes().filter(|attribute| chosen(attribute.name())) {
            let Some(property) = kind.property(attribute.name()).filter(|own| own.prop.in_files) else {
                continue;
            };
            let value = self.world.reader().value(element, attribute, &property.prop);
            _ = self.world.write(node, property, value);
            self.world.report.place_rest(|problem| element.place(attribute.name(), problem));
        }
    }

    /// Deals with a child that is one of [`NODE_ELEMENTS`], and says whether it was.
    pub fn take_shared_child(&mut self, document: &Rc<Document>, node: NodeId, child: Element<'_>) -> bool {
        match child.name() {
            "node" => {}
            "script" => self.world.attach_from_file(Some(node), Origin::new(document, child), "name"),
            "listener" => self.world.tree.extras_mut(node).listeners.push(Origin::new(document, child)),
            "shaderParam" => self.world.read_shader_parameter(node, child),
            _ => return false,
        }
        true
    }
}
