//! What becomes of each sort of entity.

use std::collections::BTreeMap;
use std::rc::Rc;

use playfield_levels::Entity;
use playfield_schema::{Choice, NodeId, Props, Text};
use playfield_world::{Registry, Result, World};

/// What a level makes of the entities, or objects, of one class.
#[derive(Props, Clone, Debug)]
pub struct EntityRule {
    /// An LDtk entity's identifier or a Tiled object's class; `*` for all that have no rule.
    pub name: Text,
    /// The component to spawn.
    #[prop(asset = Component)]
    pub component: Text,
    /// What sort of node to make.
    pub make: Make,
    /// The script for a node that has none, instead of the one named like the entity.
    #[prop(refers = Script)]
    pub script: Text,
    /// Leaves a node that has no script without one.
    pub no_script: bool,
}

/// What sort of node an entity becomes.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Make {
    /// The rule's component, or else a spawner's node, or else as `Rectangle`.
    #[default]
    Auto,
    /// The rule's component.
    Component,
    /// What the spawner registered in Rust makes.
    Code,
    /// A [`MapEntity`](super::MapEntity), which shows the entity's tile.
    Rectangle,
    /// Nothing.
    Skip,
}

pub(super) type Spawner = Rc<dyn Fn(&mut World, NodeId, &Entity) -> Result<NodeId>>;

/// The spawners of a registry, by entity class.
#[derive(Default)]
pub(super) struct SpawnerTable(pub BTreeMap<Text, Spawner>);

/// Lets Rust code make the nodes for a level's entities.
pub trait Spawners {
    /// Has `spawn` make each entity of a class, under the layer's node that it is given. The node
    /// that it returns is then named, placed and given the entity's fields, as any other is.
    fn spawner(
        &mut self,
        class: &str,
        spawn: impl Fn(&mut World, NodeId, &Entity) -> Result<NodeId> + 'static,
    ) -> &mut Self;
}

impl Spawners for Registry {
    fn spawner(
        &mut self,
        class: &str,
        spawn: impl Fn(&mut World, NodeId, &Entity) -> Result<NodeId> + 'static,
    ) -> &mut Self {
        self.extension_mut::<SpawnerTable>().0.insert(class.into(), Rc::new(spawn));
        self
    }
}
