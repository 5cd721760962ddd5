//! The names that a text may be, where its declaration says what it names: "The bus that it plays through".

use playfield_nodes::AnimationSet;
use playfield_schema::{AssetKind, Prop, Refers, Text, Type};
use playfield_world::snake_case;

use super::Maker;
use crate::inspector::catalog::script_offers;
use crate::inspector::fields::Hints;
use crate::inspector::plan::{Inheritance, Item, XmlFile};
use crate::model::Row;

/// How many of a node's children are asked for their animations.
const MAX_CHILDREN: usize = 16;

impl Maker<'_> {
    pub fn hints(&self, prop: &Prop) -> Hints {
        let hints = Hints { node: self.node(), ..Hints::default() };
        if prop.ty != Type::Text || prop.name == "name" {
            return hints;
        }
        let mut known = self.known_names.borrow_mut();
        let names = known.entry((prop.name.clone(), prop.doc)).or_insert_with(|| self.names_for(prop).into());
        Hints { names: names.clone(), is_list: prop.doc.starts_with("The actions"), ..hints }
    }

    fn names_for(&self, prop: &Prop) -> Vec<Text> {
        let (workspace, world) = (self.workspace, self.workspace.world());
        if prop.refers == Some(Refers::Script) {
            return script_offers(workspace).into_iter().map(|offer| offer.value).collect();
        }
        if prop.doc.contains("`scene:NAME`") {
            let scenes =
                |verb| workspace.project().scenes.iter().map(move |it| format!("{verb}:{}", it.name).into());
            return scenes("scene").chain(scenes("push")).chain(["pop".into(), "quit".into()]).collect();
        }
        if prop.doc.starts_with("The name or path of") {
            let nodes = workspace.outline().rows().iter().skip(1);
            return nodes.map(|row| format!("/{}", world.tree.path(row.node)).into()).collect();
        }
        let snake = snake_case(&prop.name);
        let by_doc = prop.doc.strip_prefix("The ").and_then(|rest| rest.split([' ', '.', ',']).next());
        let mut found = by_doc.into_iter().chain(snake.rsplit('_').next()).map(|noun| self.names_of(noun));
        found.find(|names| !names.is_empty()).unwrap_or_default()
    }

    fn names_of(&self, noun: &str) -> Vec<Text> {
        match noun {
            "bus" => self.workspace.project().buses.iter().map(|bus| bus.name.clone()).collect(),
            "action" | "actions" => self.workspace.world().input.action_names().cloned().collect(),
            "animation" => self.animations(),
            _ if self.schema.children.iter().any(|list| list.element == noun) => self.root.names(noun),
            // An atlas's regions, or a dialogue's nodes.
            _ => {
                let paths =
                    self.row().into_iter().flat_map(|row| self.texts(row, |ty| matches!(ty, Type::Asset(_))));
                let files = paths.filter(|path| path.ends_with(".xml"));
                let names = |file: &XmlFile| {
                    Vec::from_iter(
                        file.0.root().children_named(noun).filter_map(|it| it.get("name")).map(Text::from),
                    )
                };
                files
                    .filter_map(|path| self.workspace.load(&path).ok())
                    .flat_map(|file| names(&file))
                    .collect()
            }
        }
    }

    pub fn row(&self) -> Option<&Row> {
        self.workspace.outline().get(self.node()?)
    }

    /// What a node's own properties of some types say.
    fn texts(&self, row: &Row, is_wanted: impl Fn(&Type) -> bool) -> Vec<String> {
        let world = self.workspace.world();
        let props = world.kind_of(row.node).schema().props.iter().filter(|prop| is_wanted(&prop.ty));
        let values = props.filter_map(|prop| world.get(row.node, &prop.name).ok());
        values.map(|value| value.to_string()).filter(|text| !text.is_empty()).collect()
    }

    /// The node's own or, if it has none, those of a node that it names or lies next to.
    fn animations(&self) -> Vec<Text> {
        let (outline, tree) = (self.workspace.outline(), &self.workspace.world().tree);
        let Some(row) = self.row() else { return self.root.names("animation") };
        let paths = self.texts(row, |ty| *ty == Type::NodePath);
        let named = paths.iter().filter_map(|path| outline.of_node(tree.find_anywhere(row.node, path)?));
        let near =
            outline.lineage(row.key).skip(1).take(1).chain(outline.children(row.key).take(MAX_CHILDREN));
        let mut found = std::iter::once(row).chain(named).chain(near).map(|row| self.animations_of(row));
        found.find(|names| !names.is_empty()).unwrap_or_default()
    }

    fn animations_of(&self, row: &Row) -> Vec<Text> {
        let files = self.texts(row, |ty| *ty == Type::Asset(AssetKind::Animation));
        if let Some(set) = files.iter().find_map(|path| self.workspace.load::<AnimationSet>(path).ok()) {
            return set.names().cloned().collect();
        }
        let inheritance = Inheritance::of(self.workspace, row.key);
        let item = Item::of(self.workspace, row.key, &inheritance);
        [item.names("animation"), item.names("clip")].concat()
    }
}
