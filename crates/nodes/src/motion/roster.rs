use std::marker::PhantomData;

use playfield_schema::NodeId;
use playfield_world::{Kind, World};

/// A scene's nodes of one kind in the order they joined, for a kind that acts after the other nodes.
pub(crate) struct Roster<K>(Vec<NodeId>, PhantomData<K>);

impl<K: Kind> Roster<K> {
    pub fn enlist(world: &mut World, node: NodeId) {
        let roster = world.scene_of_mut(node).system_or_insert_with(|| Self(Vec::new(), PhantomData));
        roster.borrow_mut().0.push(node);
    }

    /// The current scene's living nodes. The world is not borrowed while they are gone through.
    pub fn call(world: &World) -> impl Iterator<Item = NodeId> + use<K> {
        let roster = world.scene().system::<Self>();
        roster.iter().for_each(|roster| roster.borrow_mut().0.retain(|&node| world.tree.is_alive(node)));
        (0..).map_while(move |index| roster.as_ref()?.borrow().0.get(index).copied())
    }
}
