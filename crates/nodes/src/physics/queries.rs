//! Asking what is where.

use glam::{Affine2, Vec2};
use playfield_schema::{Layers, NodeId};
use playfield_world::{Result, Scratch, World};

use super::geometry::{Contour, Convex, Crossing, SLACK, contact_point, shifted};
use super::simulation::Simulation;
use super::solver::{Part, Role};
use super::{CollisionShape, Outline};

/// What a ray or a moving shape runs into.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The body.
    pub body: NodeId,
    /// Its CollisionShape; `None` for a map's tiles.
    pub shape: Option<NodeId>,
    /// Where, in the world.
    pub point: Vec2,
    /// The direction out of the body.
    pub normal: Vec2,
    /// How much of the way was clear, from 0 to 1.
    pub fraction: f32,
}

/// The current scene's bodies and Areas, on some layers, that hold a point of the world.
pub fn query_point(world: &mut World, point: Vec2, layers: Layers) -> Vec<NodeId> {
    let probe =
        Probe { origin: point, parts: Scratch::from_iter([Convex::circle(Vec2::ZERO, 0.0)]), excluded: None };
    // An edge counts, or a point on the join between two tiles would be in neither.
    Simulation::with(world, world.scene().root, |simulation, _| probe.overlaps(simulation, layers, -1e-4))
        .unwrap_or_default()
}

/// The current scene's bodies and Areas, on some layers, that overlap an outline in the world.
pub fn query_outline(world: &mut World, outline: &Outline, layers: Layers) -> Result<Vec<NodeId>> {
    let parts = outline.split().map_err(|why| format!("the query cannot be made: {why}"))?;
    let origin = parts.first().map_or(Vec2::ZERO, |part| part.points()[0]);
    let parts = parts.into_iter().map(|part| part.transformed(Affine2::from_translation(-origin))).collect();
    let probe = Probe { origin, parts, excluded: None };
    Ok(Simulation::with(world, world.scene().root, |simulation, _| probe.overlaps(simulation, layers, SLACK))
        .unwrap_or_default())
}

/// The bodies and Areas, on some layers, that a [`CollisionShape`] overlaps, other than its own.
/// It may be disabled, or have no body.
pub fn query_shape(world: &mut World, shape: NodeId, layers: Layers) -> Result<Vec<NodeId>> {
    Ok(with_shape(world, shape, |simulation, probe| probe.overlaps(simulation, layers, SLACK))?
        .unwrap_or_default())
}

/// The first body, on some layers, that a [`CollisionShape`] would meet by making a motion, other
/// than its own.
pub fn cast_shape(world: &mut World, shape: NodeId, motion: Vec2, layers: Layers) -> Result<Option<Hit>> {
    Ok(with_shape(world, shape, |simulation, probe| probe.cast(simulation, motion, layers, SLACK))?.flatten())
}

/// The first body of the current scene, on some layers, on the line between two points of the
/// world. It passes through Areas, `excluded`, and any shape that it starts in.
pub fn cast_ray(
    world: &mut World,
    from: Vec2,
    to: Vec2,
    layers: Layers,
    excluded: Option<NodeId>,
) -> Option<Hit> {
    Simulation::with(world, world.scene().root, |simulation, _| {
        trace(simulation, [from, to], layers, excluded)
    })?
}

pub(super) fn trace(
    simulation: &Simulation,
    [from, to]: [Vec2; 2],
    layers: Layers,
    excluded: Option<NodeId>,
) -> Option<Hit> {
    Probe { origin: from, parts: Scratch::from_iter([Convex::circle(Vec2::ZERO, 0.0)]), excluded }.cast(
        simulation,
        to - from,
        layers,
        0.0,
    )
}

fn with_shape<T>(
    world: &mut World,
    shape: NodeId,
    ask: impl FnOnce(&Simulation, Probe) -> T,
) -> Result<Option<T>> {
    world.node_mut::<CollisionShape>(shape)?;
    Ok(Simulation::with(world, shape, |simulation, world| {
        if !world.tree.has_joined(shape) {
            CollisionShape::reshape(world, shape);
        }
        let Affine2 { matrix2, translation } = world.tree.world_transform(shape);
        let solids = world.node::<CollisionShape>(shape).into_iter().flat_map(|(_, form)| form.solids.iter());
        let parts = solids.map(|solid| solid.convex.transformed(Affine2::from_mat2(matrix2))).collect();
        ask(simulation, Probe { origin: translation, parts, excluded: simulation.body_above(world, shape) })
    }))
}

/// What is asked about.
struct Probe {
    origin: Vec2,
    /// Measured from `origin`.
    parts: Scratch<Convex>,
    excluded: Option<NodeId>,
}

impl Probe {
    fn usable_parts(&self) -> impl Iterator<Item = &Convex> {
        self.parts
            .iter()
            .filter(|part| self.origin.is_finite() && part.points().iter().all(|point| point.is_finite()))
    }

    /// The bodies that it reaches into by more than `depth`.
    fn overlaps(&self, simulation: &Simulation, layers: Layers, depth: f32) -> Vec<NodeId> {
        let mut found = Vec::new();
        for own in self.usable_parts() {
            simulation.solver.near(shifted(own.bounds(), self.origin), layers, |part| {
                let gap =
                    Contour::new(&simulation.solver.seen_from(self.origin, part), own).gap(Vec2::ZERO).0;
                found.extend((gap < -depth && Some(part.body) != self.excluded).then_some(part.body));
            });
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    fn cast(&self, simulation: &Simulation, motion: Vec2, layers: Layers, slack: f32) -> Option<Hit> {
        // Nothing lies further off than this, and longer motions would overflow.
        let reach = 8.0 * simulation.solver.range();
        let shortening = (reach / motion.abs().max_element()).min(1.0);
        let motion =
            Some(motion * shortening).filter(|motion| motion.is_finite() && *motion != Vec2::ZERO)?;
        let mut first: Option<(Crossing, &Part, &Convex)> = None;
        for own in self.usable_parts() {
            simulation.solver.along(shifted(own.bounds(), self.origin), motion, layers, |part| {
                if part.role != Role::Area && Some(part.body) != self.excluded {
                    let contour = Contour::new(&simulation.solver.seen_from(self.origin, part), own);
                    // A ray passes out of what it starts in. A shape is stopped from going deeper.
                    let crossing = contour
                        .cross(Vec2::ZERO, motion, slack)
                        .filter(|crossing| slack > 0.0 || crossing.fraction >= 0.0);
                    if let Some(crossing) =
                        crossing.filter(|new| first.is_none_or(|(old, ..)| new.order < old.order))
                    {
                        first = Some((crossing, part, own));
                    }
                }
                first.map_or(1.0, |(crossing, ..)| crossing.order)
            });
        }
        let (Crossing { fraction, normal, .. }, part, own) = first?;
        let stop = self.origin + motion * fraction.max(0.0);
        let point = if slack > 0.0 {
            stop + contact_point(&simulation.solver.seen_from(stop, part), own, normal)
        } else {
            stop
        };
        Some(Hit {
            body: part.body,
            shape: part.shape,
            point,
            normal: normal + 0.0,
            fraction: fraction.max(0.0) * shortening,
        })
    }
}
