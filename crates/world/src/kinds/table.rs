use std::any::Any;

use playfield_schema::{NodeId, Props};

use super::KindId;
use super::rows::Rows;
use crate::{Canvas, Context, Gizmos, Kind, Lens, NodeMut, Registry, Tree};

pub(super) type StepFn<K> = fn(&mut NodeMut<'_, K>, f64);

/// Every node of one kind, in dense rows.
pub struct Table<K: Kind> {
    nodes: Vec<NodeId>,
    rows: Rows<K>,
    each_step: Option<StepFn<K>>,
}

impl<K: Kind> Table<K> {
    pub(super) fn new(rows: Rows<K>, each_step: Option<StepFn<K>>) -> Self {
        Self { nodes: Vec::new(), rows, each_step }
    }

    fn row_of(&self, tree: &Tree, node: NodeId) -> Option<u32> {
        let row = tree.is_alive(node).then(|| tree.record(node).row)?;
        (self.nodes.get(row as usize) == Some(&node)).then_some(row)
    }

    /// One node's properties and state, if it is alive and of this kind.
    pub fn get(&self, tree: &Tree, node: NodeId) -> Option<(&K, &K::State)> {
        self.row_of(tree, node).map(|row| self.rows.get(row)).map(|(props, state)| (props, state))
    }

    /// Every node with its properties and state, in an order that is the same in every run.
    pub fn iter(&self) -> impl Iterator<Item = (NodeId, &K, &K::State)> {
        self.nodes.iter().enumerate().map(|(row, &node)| {
            let (props, state) = self.rows.get(row as u32);
            (node, props, state)
        })
    }

    pub(crate) fn node_mut<'a>(&'a mut self, row: u32, context: Context<'a>) -> NodeMut<'a, K> {
        let (props, state) = self.rows.get_mut(row);
        NodeMut { props, state, context }
    }
}

/// A [`Table`] whose kind is not known.
pub(crate) trait AnyTable: Any {
    /// Adds a row of defaults, and returns its number.
    fn push(&mut self, node: NodeId) -> u32;
    /// Removes a row, and returns the node that took its number.
    fn swap_remove(&mut self, row: u32) -> Option<NodeId>;
    fn props(&self, row: u32) -> &dyn Props;
    fn props_mut(&mut self, row: u32) -> &mut dyn Props;
    /// Exchanges two rows' props, and leaves their states.
    fn swap_props(&mut self, a: u32, b: u32);
    fn prepare<'a>(&'a mut self, row: u32, context: Context<'a>);
    fn update<'a>(&'a mut self, row: u32, context: Context<'a>);
    fn draw(&self, row: u32, canvas: &mut Canvas<'_>);
    fn gizmo(&self, row: u32, gizmos: &mut Gizmos<'_>);
    fn lens(&self, row: u32) -> Option<Lens>;
}

impl<K: Kind> AnyTable for Table<K> {
    fn push(&mut self, node: NodeId) -> u32 {
        self.nodes.push(node);
        self.rows.push_default();
        self.nodes.len() as u32 - 1
    }

    fn swap_remove(&mut self, row: u32) -> Option<NodeId> {
        self.nodes.swap_remove(row as usize);
        self.rows.swap_remove(row);
        self.nodes.get(row as usize).copied()
    }

    fn props(&self, row: u32) -> &dyn Props {
        &self.rows.get(row).0
    }

    fn props_mut(&mut self, row: u32) -> &mut dyn Props {
        &mut self.rows.get_mut(row).0
    }

    fn swap_props(&mut self, a: u32, b: u32) {
        let mut held = K::default();
        for row in [a, b, a].into_iter().filter(|_| a != b) {
            std::mem::swap(&mut held, &mut self.rows.get_mut(row).0);
        }
    }

    fn prepare<'a>(&'a mut self, row: u32, context: Context<'a>) {
        // One that code changes is likely to change again, and keeps its own row.
        let is_fresh = context.reloading || !context.tree.has_joined(context.node);
        K::prepare(&mut self.node_mut(row, context));
        if is_fresh {
            self.rows.share(row);
        }
    }

    fn update<'a>(&'a mut self, row: u32, context: Context<'a>) {
        if let Some(each_step) = self.each_step {
            let dt = context.clock.dt();
            each_step(&mut self.node_mut(row, context), dt);
        }
    }

    fn draw(&self, row: u32, canvas: &mut Canvas<'_>) {
        let (props, state) = self.rows.get(row);
        props.draw(state, canvas);
    }

    fn gizmo(&self, row: u32, gizmos: &mut Gizmos<'_>) {
        let (props, state) = self.rows.get(row);
        props.gizmo(state, gizmos);
    }

    fn lens(&self, row: u32) -> Option<Lens> {
        let (props, state) = self.rows.get(row);
        props.lens(state)
    }
}

/// One [`Table`] for each registered kind.
pub struct Tables(Vec<Box<dyn AnyTable>>);

impl Tables {
    pub(crate) fn new(registry: &Registry) -> Self {
        Self(registry.kinds().iter().map(|kind| (kind.new_table)()).collect())
    }

    /// The table of a kind, if it is registered.
    pub fn get<K: Kind>(&self) -> Option<&Table<K>> {
        self.0.iter().find_map(|table| (&**table as &dyn Any).downcast_ref())
    }

    #[inline]
    pub(crate) fn of(&self, kind: KindId) -> &dyn AnyTable {
        &*self.0[kind.index()]
    }

    #[inline]
    pub(crate) fn of_mut(&mut self, kind: KindId) -> &mut dyn AnyTable {
        &mut *self.0[kind.index()]
    }
}
