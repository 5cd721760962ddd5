//! The world that is built from the current tab's document. No script runs in it.

use std::rc::Rc;

use glam::{Affine2, Vec2};
use playfield_document::{Diagnostic, Document, Report, empty_tag};
use playfield_render::Rect;
use playfield_schema::{Color, NodeId};
use playfield_world::{
    Assets, FORMAT_VERSION, Languages, MemoryFiles, PROJECT_FILE, Project, Registry, Shape, World,
};

use super::{EditedFiles, Home, Outline, level_file};

/// What the viewport shows and the panels read. It is built again after each change.
pub struct Stage {
    world: World,
    outline: Outline,
    revision: u64,
    /// Why the document could not be built at all.
    failure: Option<Diagnostic>,
}

/// A project's settings and translations, with nothing else loaded yet.
pub(super) fn assets_of(files: EditedFiles) -> Assets {
    let (mut assets, mut report) = (Assets::new(files), Report::default());
    if let Ok(project) = Project::read(PROJECT_FILE, &mut assets, &mut report) {
        assets.project = project.into();
        assets.languages = Languages::of_project(&mut assets, &mut report);
    }
    assets
}

/// A scene that is in no file, for showing an asset through a node with these attributes.
pub fn scene_of_one_node<'a>(
    attributes: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<Document, Diagnostic> {
    let node = empty_tag("node", attributes);
    Document::parse("", &format!("<scene formatVersion=\"{FORMAT_VERSION}\">{node}</scene>"))
}

impl Stage {
    /// Builds a scene or a component; with no document, an empty scene.
    pub fn new(registry: Rc<Registry>, assets: Assets, document: Option<&Document>) -> Self {
        let mut world = World::new(registry, assets, Report::default(), 0);
        playfield_nodes::editing::build_tile_maps_for_editing(&mut world);
        // A component is built as a scene, so that its root stays where the file puts it.
        let failure = document.and_then(|document| world.open_scene("", document.clone()).err());
        settle(&mut world);
        let (file, top) =
            document.map_or(("", Home::Generated), |it| (it.source().file(), Home::Own(it.root().id())));
        Self { outline: Outline::of(&world, file, top), world, revision: 0, failure }
    }

    /// Starts again from a document, with the assets that it has unless it is given others.
    pub fn rebuild(&mut self, assets: Option<Assets>, document: Option<&Document>) {
        let kept = || std::mem::replace(&mut self.world.assets, Assets::new(MemoryFiles::default()));
        let assets = assets.unwrap_or_else(kept);
        *self = Self {
            revision: self.revision + 1,
            ..Self::new(self.world.registry().clone(), assets, document)
        };
    }

    /// Shows a level file by itself, on a stage that is empty.
    pub(super) fn show_level(&mut self, path: &str) {
        let opened =
            level_file::scene_for(path, &mut self.world.assets).and_then(|it| self.world.open_scene("", it));
        self.failure = opened.err();
        settle(&mut self.world);
        self.outline = Outline::of(&self.world, path, Home::Generated);
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Changes the world for a preview. No file changes, and the next build undoes it.
    pub fn preview<T>(&mut self, change: impl FnOnce(&mut World, &Outline) -> T) -> T {
        self.revision += 1;
        let outcome = change(&mut self.world, &self.outline);
        settle(&mut self.world);
        outcome
    }

    /// Previews the values of properties.
    pub fn show_settings(&mut self, settings: &[super::Setting]) {
        self.preview(|world, outline| {
            for (setting, row) in settings.iter().filter_map(|it| Some((it, outline.get(it.node)?))) {
                _ = world.set(row.node, &setting.property, setting.value.clone());
            }
        });
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// A number that grows whenever the world may look different.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Why it is empty although its document is not.
    pub fn failure(&self) -> Option<&Diagnostic> {
        self.failure.as_ref()
    }

    /// From the space that a node's layer is in to the world as the viewport shows it, where the screen
    /// layers lie in the camera's frame.
    pub fn layer_transform(&self, node: NodeId) -> Affine2 {
        let scene = self.world.scene();
        let is_on_screen = scene.is_screen_layer(self.world.tree.drawn_layer(node));
        if is_on_screen { scene.view().inverse() } else { Affine2::IDENTITY }
    }

    /// From a node's space to the world as the viewport shows it.
    pub fn shown_transform(&self, node: NodeId) -> Affine2 {
        self.layer_transform(node) * self.world.tree.world_transform(node)
    }

    /// The lines of a node's gizmo that may reach into an area, in the world as the viewport shows it.
    pub fn gizmo_lines(&mut self, node: NodeId, area: Rect) -> Vec<([Vec2; 2], Color)> {
        let view = Affine2::from_translation(-area.min) * self.layer_transform(node);
        self.world.sketch_gizmo(node, view, area.size());
        let shown = self.shown_transform(node);
        let lines = self.world.sketch.take().into_iter().filter_map(|(_, shape, color)| match shape {
            Shape::Line { from, to, .. } => Some(([from, to].map(|end| shown.transform_point2(end)), color)),
            _ => None,
        });
        lines.collect()
    }
}

/// Does the parts of a step that make nodes look as they will, and none that move them.
fn settle(world: &mut World) {
    let leaving = world.take_leaving();
    world.free(&leaving, |_, _| {});
    playfield_nodes::refresh_tile_maps(world);
    for node in world.admit() {
        world.connect(node);
    }
    world.refresh_view();
    playfield_nodes::ui::lay_out(world);
    world.events.take();
}
