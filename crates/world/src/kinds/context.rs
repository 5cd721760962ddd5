use std::rc::Rc;

use playfield_document::{Diagnostic, Element, Report};
use playfield_schema::{NodeId, Value};

use crate::{
    Asset, Assets, Clock, Emitter, Events, FORMAT_VERSION, Flow, Image, Input, Kind, Origin, Random, Scene,
    Systems, Tree, format_version,
};

/// One node of kind `K`, with its surroundings.
pub struct NodeMut<'a, K: Kind> {
    /// Its properties.
    pub props: &'a mut K,
    /// Its state.
    pub state: &'a mut K::State,
    /// Its surroundings.
    pub context: Context<'a>,
}

/// What a node's kind may use, besides the node's own properties and state.
pub struct Context<'a> {
    /// The node.
    pub node: NodeId,
    /// Every node's place and common properties.
    pub tree: &'a mut Tree,
    /// The node's scene.
    pub scene: &'a mut Scene,
    /// Listeners, and events on their way.
    pub events: &'a mut Events,
    /// What the player is doing.
    pub input: &'a mut Input,
    /// The project's settings and files.
    pub assets: &'a mut Assets,
    /// For changing scene.
    pub flow: &'a mut Flow,
    /// The run's random numbers.
    pub random: &'a mut Random,
    /// Where problems go.
    pub report: &'a mut Report,
    /// How fast the game's time passes.
    pub clock: &'a Clock,
    /// What features keep for the whole game.
    pub systems: &'a mut Systems,
    /// The properties are fresh from a file, rather than just changed by code.
    pub(crate) building: bool,
    pub(crate) reloading: bool,
}

impl Context<'_> {
    /// Sends an event from the node.
    pub fn emit(&mut self, event: &str, data: impl Into<Value>) {
        self.events.emit(Emitter::Node(self.node), event, data.into());
    }

    /// Whether the node is being prepared again because files have changed. A kind that skips loading
    /// while its properties stay the same must not skip it now.
    pub fn is_reloading(&self) -> bool {
        self.reloading
    }

    /// The node's element, while the node is being built from it.
    pub fn origin(&self) -> Option<Origin> {
        self.tree.origin(self.node).filter(|_| self.building).cloned()
    }

    /// Reports a problem with a property: at its attribute, or at the code that just set it.
    pub fn report_at(&mut self, property: &str, problem: Diagnostic) {
        let origin = self.tree.origin_of(self.node, property).filter(|_| self.building);
        self.report.add(match origin.map(Origin::element) {
            Some(element) => Element::place(element, property, problem),
            None => problem,
        });
    }

    /// Loads the asset that a property names, or reports why it cannot.
    pub fn load<T: Asset>(&mut self, property: &str, path: &str) -> Option<Rc<T>> {
        self.assets.load(path, self.report).map_err(|problem| self.report_at(property, problem)).ok()
    }

    /// The image that a property names, or the placeholder if it cannot be used; `None` for no path.
    pub fn image(&mut self, property: &str, path: &str) -> Option<Rc<Image>> {
        (!path.is_empty()).then(|| self.load(property, path).unwrap_or_else(|| Rc::new(Image::placeholder())))
    }

    /// The format version of the file that the node came from.
    pub fn format_version(&self) -> u32 {
        self.tree
            .origin(self.node)
            .map_or(FORMAT_VERSION, |origin| format_version(origin.element().document()))
    }

    /// From the node's space to the game's pixels.
    pub fn screen_transform(&self) -> glam::Affine2 {
        let in_world = self.tree.world_transform(self.node);
        if self.scene.is_screen_layer(self.tree.drawn_layer(self.node)) {
            in_world
        } else {
            self.scene.view() * in_world
        }
    }
}
