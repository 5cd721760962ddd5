//! The bodies that a map's tiles become.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::IVec2;
use playfield_render::Rect;
use playfield_schema::{NodeId, Text};
use playfield_world::{Result, World};
use rustc_hash::FxHashMap;

use super::editing::is_for_editing;
use super::{TileCollision, TileLayer, TileMap};
use crate::physics::{Area, Outline, Piece, StaticBody, set_pieces};

/// The most rectangles that one map's collision may come to.
const MAX_RECTANGLES: usize = 500_000;

/// Which body: the Area of this name, or for `None` the StaticBody.
type Role = Option<Text>;

#[derive(Default)]
pub(super) struct Bodies {
    nodes: BTreeMap<Role, NodeId>,
    /// How many rectangles each chunk has given to each body.
    chunks: FxHashMap<u64, Vec<(Role, usize)>>,
    rectangles: usize,
}

impl Bodies {
    pub fn remove(self, world: &mut World) {
        self.nodes.into_values().for_each(|body| _ = world.remove(body));
    }

    /// Takes every shape off the bodies, which stay for the shapes to come, and gives them the map's surface.
    pub fn empty(&mut self, world: &mut World, map: NodeId) -> Result<()> {
        self.nodes.retain(|_, body| world.tree.is_alive(*body));
        for (key, counts) in BTreeMap::from_iter(std::mem::take(&mut self.chunks)) {
            let mut bodies = counts.iter().filter_map(|(role, _)| self.nodes.get(role));
            bodies.try_for_each(|&body| set_pieces(world, body, key, Vec::new()))?;
        }
        self.rectangles = 0;
        let Some((solid, area)) = world.node::<TileMap>(map).map(|(props, _)| bodies_of(props)) else {
            return Ok(());
        };
        self.nodes.iter().try_for_each(|(role, &body)| match role {
            None => world.edit(body, |own| *own = solid.clone()),
            Some(_) => world.edit(body, |own| *own = area.clone()),
        })
    }

    /// Makes the shapes of the chunks whose tiles have changed. A body is made when it first has any.
    pub fn refresh(
        &mut self,
        world: &mut World,
        map: NodeId,
        props: &TileMap,
        layers: &[Rc<TileLayer>],
    ) -> Result<()> {
        let stale: Vec<_> = layers.iter().map(|layer| layer.take_stale()).collect();
        if !props.tile_collision || is_for_editing(&world.systems) {
            return Ok(());
        }
        let mut changes = BTreeMap::<Role, Vec<_>>::new();
        for ((index, layer), chunks) in (0..).zip(layers).zip(stale) {
            for chunk in chunks {
                let key = chunk_key(index, chunk);
                for (role, pieces) in self.replace(key, pieces_of(layer, chunk)) {
                    changes.entry(role).or_default().push((key, pieces));
                }
                if self.rectangles > MAX_RECTANGLES {
                    std::mem::take(self).remove(world);
                    let path = world.tree.path(map);
                    let cause = format!("needs more than the limit of {MAX_RECTANGLES} rectangles");
                    return Err(
                        format!("the collision of the TileMap {path:?} {cause}, and is left out").into()
                    );
                }
            }
        }
        for (role, chunks) in changes {
            let body = match self.nodes.get(&role) {
                Some(&body) => body,
                None => *self.nodes.entry(role.clone()).or_insert(add_body(world, map, props, role)?),
            };
            // A script may have removed it, to be rid of an area.
            if world.tree.is_alive(body) {
                chunks.into_iter().try_for_each(|(key, pieces)| set_pieces(world, body, key, pieces))?;
            }
        }
        Ok(())
    }

    /// Notes a chunk's new pieces, and adds an empty list for each body that no longer has any there.
    fn replace(&mut self, key: u64, mut pieces: BTreeMap<Role, Vec<Piece>>) -> BTreeMap<Role, Vec<Piece>> {
        let counts: Vec<_> = pieces.iter().map(|(role, pieces)| (role.clone(), pieces.len())).collect();
        self.rectangles += counts.iter().map(|(_, count)| count).sum::<usize>();
        for (role, count) in self.chunks.insert(key, counts).unwrap_or_default() {
            self.rectangles -= count;
            pieces.entry(role).or_default();
        }
        pieces
    }
}

fn chunk_key(layer: u64, chunk: IVec2) -> u64 {
    layer << 32 | u64::from(chunk.y as u16) << 16 | u64::from(chunk.x as u16)
}

fn pieces_of(layer: &TileLayer, chunk: IVec2) -> BTreeMap<Role, Vec<Piece>> {
    let mut pieces = BTreeMap::<_, Vec<_>>::new();
    for (collision, block) in layer.collision_in(chunk) {
        let role = if let TileCollision::Area(name) = collision { Some(name.clone()) } else { None };
        let outline =
            Outline::Rect(Rect { min: layer.corner_of(block.min), max: layer.corner_of(block.max) });
        pieces.entry(role).or_default().push(Piece { outline, one_way: *collision == TileCollision::OneWay });
    }
    pieces
}

/// The properties of a map's solid body, and of its areas.
fn bodies_of(props: &TileMap) -> (StaticBody, Area) {
    let TileMap { collision_layer, collision_mask, friction, restitution, .. } = *props;
    (
        StaticBody { collision_layer, collision_mask, friction, restitution, ..StaticBody::default() },
        Area { collision_layer, collision_mask, ..Area::default() },
    )
}

fn add_body(world: &mut World, map: NodeId, props: &TileMap, role: Role) -> Result<NodeId> {
    let (solid, area) = bodies_of(props);
    let body = if role.is_some() { world.add(Some(map), area) } else { world.add(Some(map), solid) }?;
    world.tree.common_mut(body).name = role.unwrap_or("Collision".into());
    Ok(body)
}
