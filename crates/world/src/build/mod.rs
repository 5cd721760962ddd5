//! From scene and component files to nodes.

mod builder;
mod instance;
mod overrides;
mod template;

use std::rc::Rc;

use glam::Vec2;
use playfield_document::{Code, Diagnostic, Document, Element, nearest};
use playfield_schema::NodeId;

use crate::reload::Blueprint;
use crate::{Reader, Result, SceneSettings, World};
pub(crate) use builder::Builder;
pub use instance::PLACEMENT;
pub(crate) use overrides::KEPT;
pub use overrides::name_of;
pub(crate) use template::{Extent, Template};

/// How many components may lie inside one another.
pub const MAX_COMPONENT_NESTING: usize = 16;

/// The `kind` of a node that is replaced by a component's nodes.
pub const INSTANCE_KIND: &str = "Component";

impl World {
    /// Builds a scene file over the current scene. Its nodes join at the next step. An empty name
    /// means the file's own.
    pub fn open_scene(&mut self, name: &str, document: Document) -> Result<(), Diagnostic> {
        let document = Rc::new(document);
        let element = document.root();
        self.expect_room_for_scene(element)?;
        let root = self.open_empty_scene(if name.is_empty() {
            element.get("name").unwrap_or_default()
        } else {
            name
        });
        let (nodes, needs) = self.noting(|world| {
            world.scene_mut().settings = world.read_settings(element);
            world.build_scene(root, &document)
        });
        self.note_build(root, Blueprint::Scene(document), nodes, needs);
        Ok(())
    }

    pub(crate) fn expect_room_for_scene(&mut self, scene: Element<'_>) -> Result<(), Diagnostic> {
        let extent = Extent::of(scene, &mut self.assets, &mut self.report);
        let room = self.room_under(None, extent.nodes, extent.levels);
        room.map(drop).map_err(|why| scene.problem("", Code::Limit, why.to_string()))
    }

    /// Gives what [`Builder::finish`] does.
    pub(crate) fn build_scene(&mut self, root: NodeId, document: &Rc<Document>) -> Vec<NodeId> {
        self.report.extend(document.source().misreading());
        let mut builder = Builder::new(self);
        builder.build_under(root, document, document.root().children_named("node"));
        builder.finish()
    }

    /// Opens a scene that holds nothing but an instance of a component, and gives that instance.
    pub fn open_component(&mut self, component: &str, position: Vec2) -> Result<NodeId, Diagnostic> {
        self.open_empty_scene(component);
        self.scene_mut().partial = true;
        self.spawn(component, None, position)
    }

    /// Follows a path that a file gives. `None` if it leaves a component that is open by itself.
    pub fn follow_path(&self, from: NodeId, path: &str) -> Result<Option<NodeId>, String> {
        let scene = &self.scenes[self.scene_index_of(from)];
        let reached = self.tree.follow(from, path).unwrap_or_else(|(reached, _)| reached);
        let is_past_reporting = self.report.is_full() && self.tree.find(from, path).is_none();
        if scene.partial && reached == scene.root || is_past_reporting {
            Ok(None)
        } else {
            self.tree.find_or_explain(from, path).map(Some)
        }
    }

    /// Has a node that has joined, and whose scripts are loaded, meet the nodes that it names.
    pub fn connect(&mut self, node: NodeId) {
        self.work_for(node, |world| {
            world.check_node_paths(node);
            if let Some(hook) = world.kind_of(node).on_connect {
                hook(world, node);
            }
        });
    }

    /// Reports each path among a node's properties that leads nowhere, if its kind needs that node or
    /// it is nearly a node's name. Any other may be of a node that is yet to be spawned.
    pub fn check_node_paths(&mut self, node: NodeId) {
        let registry = self.registry.clone();
        let kind = registry.info(self.tree.record(node).kind);
        for property in kind.node_paths() {
            let (path, name) = (self.read(node, property).to_string(), &property.prop.name);
            if path.is_empty() || self.tree.find_anywhere(node, &path).is_some() {
                continue;
            }
            if kind.needed_paths.contains(&name.as_str()) {
                if let (Err(why), Some(origin)) = (self.follow_path(node, &path), self.tree.origin(node)) {
                    self.report.add(origin.element().problem(name, Code::UnknownNode, why));
                }
                continue;
            }
            let last = path.rsplit('/').next().unwrap_or_default();
            let names = self.tree.subtree(self.tree.root_of(node)).map(|other| &self.tree.common(other).name);
            if let Some((meant, origin)) = nearest(last, names).zip(self.tree.origin_of(node, name)) {
                let message = format!("the path {path:?} leads nowhere; did you mean {meant:?}?");
                self.report.add(origin.element().problem(name, Code::UnknownNode, message));
            }
        }
    }

    pub(crate) fn read_settings(&mut self, scene: Element<'_>) -> SceneSettings {
        let mut settings = SceneSettings::default();
        self.reader().read(scene, &mut settings, &["formatVersion", "name", "node"]);
        if let Err(why) = SceneSettings::expect_screen_layers(&settings.screen_layers) {
            let problem = scene.problem("screenLayers", Code::BadValue, format!("{why}; ignoring it"));
            self.report.add(problem.help("they count from 1, so 8 means the nodes with layer=\"7\""));
        }
        settings
    }

    /// A component's file, which is read once and kept for [`World::spawn`]. The problem may have no place.
    pub fn load_component(&mut self, component: &str) -> Result<Rc<Document>, Diagnostic> {
        Ok(Template::load_path(component, &mut self.assets, &mut self.report)?.document.clone())
    }

    /// Adds an instance of a component under `parent`, or at the scene's top, and returns its root.
    /// It joins at the next step. The problem may have no place.
    pub fn spawn(
        &mut self,
        component: &str,
        parent: Option<NodeId>,
        position: Vec2,
    ) -> Result<NodeId, Diagnostic> {
        let (built, needs) = self.noting(|world| world.build_spawned(component, parent, position));
        let (root, nodes) = built?;
        if self.ledger.is_some() {
            self.note_build(root, Blueprint::Component(component.into()), nodes, needs);
        }
        Ok(root)
    }

    fn build_spawned(
        &mut self,
        component: &str,
        parent: Option<NodeId>,
        position: Vec2,
    ) -> Result<(NodeId, Vec<NodeId>), Diagnostic> {
        let template = Template::load_path(component, &mut self.assets, &mut self.report)?;
        let Extent { nodes, levels, .. } = template.extent;
        let parent = self
            .room_under(parent, nodes, levels)
            .map_err(|why| Diagnostic::new(Code::Limit, why.to_string()))?;
        let mut builder = Builder::new(self);
        let root = builder.build_component(&template, parent, Vec::new());
        let nodes = builder.finish();
        self.tree.transform_mut(root).position = position;
        self.queue_branch(root, parent);
        Ok((root, nodes))
    }

    /// A reader that checks against this world's project and reports to it.
    pub fn reader(&mut self) -> Reader<'_> {
        Reader { assets: &mut self.assets, report: &mut self.report }
    }
}
