//! Putting scripts on nodes, and giving them their props.

use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Element, did_you_mean};
use playfield_schema::{NodeId, Prop, Text, Type, Value};

use super::{Attached, Found, ScriptClass, ScriptId, Stage};
use crate::build::KEPT;
use crate::tree::Presence;
use crate::{Origin, Result, World};

impl World {
    /// Puts a script on a node, with values for some of its props. It starts at the next step.
    pub fn add_script(&mut self, node: NodeId, name: &str, props: Vec<(Text, Value)>) -> Result<ScriptId> {
        self.expect_alive(node)?;
        self.find_script(name)?;
        let script = self
            .attach(Some(node), name, None)
            .ok_or_else(|| format!("the node already has the script {name}"))?;
        self.scripts.attached[script].given = props;
        if self.tree.record(node).presence == Presence::Present {
            self.scripts.latecomers.push(script);
        }
        Ok(script)
    }

    pub(crate) fn attach_globals(&mut self) {
        let Some(document) = self.assets.project.document.clone() else { return };
        for global in document.root().children_named("global") {
            self.attach_from_file(None, Origin::new(&document, global), "script");
        }
    }

    /// Attaches the script that an element names in `attribute`.
    pub(crate) fn attach_from_file(&mut self, node: Option<NodeId>, origin: Origin, attribute: &'static str) {
        let element = origin.element();
        let name = self.script_name(element, attribute);
        if self.attach(node, name, Some((origin.clone(), attribute))).is_none() {
            let message = format!("the script {name} is already here; this one is ignored, with its props");
            let problem = element.problem(attribute, Code::Duplicate, message);
            let is_inherited = node.is_some_and(|node| self.tree.component(node).is_some());
            let help = r#"to change its props, put it inside <override node=".">"#;
            self.report.add(if is_inherited { problem.help(help) } else { problem });
        }
    }

    /// The name in a script's element, which is checked for anything that does not belong.
    fn script_name<'a>(&mut self, element: Element<'a>, attribute: &str) -> &'a str {
        let mut reader = self.reader();
        reader.allow_only(element, &[attribute]);
        element
            .children()
            .filter(|child| child.name() != "prop")
            .for_each(|child| reader.unknown_element(child, ["prop"]));
        element.get(attribute).unwrap_or_default().trim()
    }

    /// Changes the props of the script that a `<script>` in an override names. One with no props
    /// adds the script.
    pub(crate) fn override_script(&mut self, node: NodeId, origin: Origin) {
        let element = origin.element();
        let name = self.script_name(element, "name");
        match self.scripts.named(self.tree.scripts(node), name) {
            Some(script) => self.scripts.attached[script].overrides.push(origin.clone()),
            None if element.children().next().is_none() => {
                self.attach_from_file(Some(node), origin.clone(), "name")
            }
            None => {
                let own = self.tree.scripts(node).iter().map(|&script| &self.scripts.attached[script].name);
                let message =
                    format!("the node has no script {name:?} to override{}", did_you_mean(name, own));
                let help = format!("{KEPT}; to add the script, put <script name={name:?}/> before it");
                self.report.add(element.problem("name", Code::UnknownName, message).help(help));
            }
        }
    }

    /// Changes a custom kind's props with the `<prop>`s directly in an override.
    pub(crate) fn override_custom_kind(&mut self, node: NodeId, origin: Origin) {
        let name = self.tree.extras(node).and_then(|extras| extras.custom_kind.as_ref());
        if let Some(script) = name.and_then(|name| self.scripts.named(self.tree.scripts(node), name)) {
            self.scripts.attached[script].overrides.push(origin);
        }
    }

    pub(crate) fn attach_custom_kind(&mut self, node: NodeId, name: &str, origin: Origin) {
        self.tree.extras_mut(node).custom_kind = Some(name.into());
        self.attach(Some(node), name, Some((origin, "kind")));
    }

    /// `None` if a script of that name is already there.
    fn attach(
        &mut self,
        node: Option<NodeId>,
        name: &str,
        origin: Option<(Origin, &'static str)>,
    ) -> Option<ScriptId> {
        let siblings = node.map_or(self.scripts.globals(), |node| self.tree.scripts(node));
        if self.scripts.named(siblings, name).is_some() {
            return None;
        }
        let script = self.scripts.attached.insert(Attached { node, origin, ..Attached::named(name) });
        node.map_or(&mut self.scripts.globals, |node| &mut self.tree.extras_mut(node).scripts).push(script);
        Some(script)
    }

    /// Reports a problem, at the element that attached the script unless it has a place of its own,
    /// and stops the script.
    pub fn stop_script(&mut self, script: ScriptId, problem: Diagnostic) {
        self.scripts.set_stage(script, Stage::Stopped);
        let problem = self.place_at_script(script, problem);
        self.report.add(problem);
    }

    /// Places the problems that have no place yet at the element that attached a script.
    pub fn place_problems_at_script(&mut self, script: ScriptId) {
        for problem in self.report.take_unplaced() {
            let problem = self.place_at_script(script, problem);
            self.report.add(problem);
        }
    }

    /// A script that code has added has no element, so its own file is named.
    fn place_at_script(&mut self, script: ScriptId, problem: Diagnostic) -> Diagnostic {
        let Some(attached) = self.scripts.get(script).filter(|_| !problem.is_placed()) else {
            return problem;
        };
        if let Some((origin, attribute)) = &attached.origin {
            return origin.element().place(attribute, problem);
        }
        match self.find_script(&attached.name.clone()) {
            Ok(Found::Luau(path)) => problem.in_file(self.assets.folder.shown_name(&path)),
            _ => problem,
        }
    }

    /// Gives an attached script its class, and returns one value for each of the class's props.
    /// `None` if it cannot run: a custom kind on the wrong base.
    pub fn adopt_class(&mut self, script: ScriptId, class: &Rc<ScriptClass>) -> Option<Vec<Value>> {
        let attached = self.scripts.attached.get_mut(script)?;
        let (name, node, origin) = (attached.name.clone(), attached.node, attached.origin.clone());
        let (given, overrides) = (attached.given.clone(), attached.overrides.clone());
        if let (Some(node), Some(base)) = (node, &class.base_kind)
            && (matches!(origin, Some((_, "kind"))) || self.kind_name(node) == name)
            && *base != self.kind_of(node).name()
        {
            let message = format!(
                "{name} is made for baseKind=\"{base}\"; it is built as a plain {}",
                self.kind_of(node).name()
            );
            self.tree.extras_mut(node).custom_kind = None;
            self.stop_script(script, Diagnostic::new(Code::UnknownKind, message));
            return None;
        }
        let attached = &mut self.scripts.attached[script];
        if attached.class.replace(class.clone()).is_none() {
            attached.stage = Stage::Loaded;
        }

        let first =
            |prop| self.followed_before(script, prop).unwrap_or_else(|| self.follow_default(prop, node));
        let mut values: Vec<_> = class.props.iter().map(first).collect();
        let holders = origin.iter().map(|(origin, _)| origin).chain(&overrides);
        for element in holders.flat_map(|holder| holder.element().children_named("prop")) {
            self.reader().allow_only(element, &["name", "value"]);
            let found = prop_index(class, &name, element.get("name").unwrap_or_default().trim());
            let found = found.and_then(|index| expect_text_form(&class.props[index]).map(|()| index));
            if let Some(index) = self.report.ok(found.map_err(|problem| element.place("name", problem)))
                && self.followed_before(script, &class.props[index]).is_none()
            {
                values[index] =
                    self.read_prop(&class.props[index], element, node).unwrap_or(values[index].clone());
            }
        }
        for (prop, value) in given {
            let accepted = prop_index(class, &name, &prop).and_then(|index| {
                let value =
                    class.props[index].accept(value).map_err(|why| Diagnostic::new(Code::BadValue, why))?;
                Ok((index, value))
            });
            if let Some((index, value)) = self.report.ok(accepted) {
                values[index] = value;
            }
        }
        self.take_offers(script, class, &mut values);
        self.note_written(script, class, &values);
        Some(values)
    }

    /// A prop's default, with a node's path followed.
    fn follow_default(&self, prop: &Prop, node: Option<NodeId>) -> Value {
        match (&prop.ty, &prop.default) {
            (Type::Node, Value::Text(path)) => node.and_then(|node| self.tree.find(node, path)).into(),
            _ => prop.default.clone(),
        }
    }

    fn read_prop(&mut self, prop: &Prop, element: Element<'_>, node: Option<NodeId>) -> Option<Value> {
        let text = element.get("value")?;
        let value = self
            .reader()
            .settle(prop, text, prop.read_field(text), |problem| element.place("value", problem));
        let (Type::Node, Value::Text(path)) = (&prop.ty, &value) else { return Some(value) };
        let found = node.ok_or_else(|| "a global has no node to follow a path from".into());
        let found = found.and_then(|node| self.follow_path(node, path));
        Some(
            self.report
                .ok(found.map_err(|why| element.problem("value", Code::UnknownNode, why)))
                .flatten()
                .into(),
        )
    }
}

fn expect_text_form(prop: &Prop) -> Result<(), Diagnostic> {
    let message = || format!("the prop {} cannot be written in a <prop>; ignoring it", prop.name);
    if prop.in_files { Ok(()) } else { Err(Diagnostic::new(Code::UnknownAttribute, message())) }
}

fn prop_index(class: &ScriptClass, script: &str, name: &str) -> Result<usize, Diagnostic> {
    class.props.iter().position(|prop| prop.name == name).ok_or_else(|| {
        let hint = did_you_mean(name, class.props.iter().map(|prop| &prop.name));
        Diagnostic::new(Code::UnknownAttribute, format!("the script {script} has no prop {name:?}{hint}"))
    })
}
