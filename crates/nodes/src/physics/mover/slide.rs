//! Moving a mover's shapes through what is near them.

use glam::{Affine2, Vec2, vec2};
use playfield_schema::NodeId;
use playfield_world::{Scratch, World};

use super::{CharacterMover, seams};
use crate::physics::geometry::{Contour, Crossing, SLACK, contact_point, grown, shifted};
use crate::physics::simulation::{Simulation, Source};
use crate::physics::solver::{Part, Role};
use crate::physics::{CollisionShape, ONE_WAY_TOP};

const MAX_SLIDES: usize = 6;
/// Going up a slope keeps the speed across, unless the way would be this many times as long.
pub(super) const MAX_STRETCH: f32 = 1.5;

/// What a surface is to a mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Floor,
    Wall,
    Ceiling,
}

/// How one-way shapes take part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OneWay {
    Ignored,
    /// A round mover passes their corners, so that it can walk into a low one.
    Sides,
    SidesAndCorners,
}

/// A surface that a mover has met.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bump {
    pub body: NodeId,
    pub role: Role,
    pub one_way: bool,
    /// The mover's CollisionShape, then the other's.
    pub shapes: [Option<NodeId>; 2],
    /// In the world.
    pub point: Vec2,
    /// Toward the mover.
    pub normal: Vec2,
    pub side: Side,
}

/// One part of the mover against one part of another body.
#[derive(Clone, Copy)]
pub(super) struct Obstacle {
    pub own: Part,
    pub other: Part,
    pub contour: Contour,
    /// It stops nothing, for the moment.
    pub passable: bool,
}

/// A mover on its way. Places are measured from where it set out.
pub(super) struct Slide {
    origin: Vec2,
    pub at: Vec2,
    pub obstacles: Scratch<Obstacle>,
    /// How far up a floor's normal points at least; more than 1 where all is wall.
    upright: f32,
    pub one_way: OneWay,
    /// A body that it passes through.
    pub ignored: Option<NodeId>,
    /// The highest step that it walks up; 0 in the air.
    pub step_height: f32,
    /// What it has run into, in order.
    pub bumps: Scratch<Bump>,
}

impl Slide {
    /// Gathers what a mover could meet within `reach` of where it is.
    pub fn new(simulation: &Simulation, world: &World, node: NodeId, reach: f32) -> Option<Self> {
        let (body, (props, _)) = (simulation.bodies.get(&node)?, world.node::<CharacterMover>(node)?);
        let origin = simulation.solver.pose(body.key).position;
        let placed = |part: &Part| Part { convex: simulation.solver.seen_from(origin, part), ..*part };
        // A hit box changes with each frame, and must not shove its owner about.
        let is_hit_box = |source: &Source| matches!(*source, Source::Shape(shape) if world.node::<CollisionShape>(shape).is_some_and(|(shape, _)| !shape.slice.is_empty()));
        let has_others = !body.groups.keys().all(is_hit_box);
        let groups = body.groups.iter().filter(|(source, _)| !(has_others && is_hit_box(source)));
        let own: Scratch<_> = groups
            .flat_map(|(_, group)| &group.parts)
            .map(|&key| placed(simulation.solver.part(key)))
            .collect();

        let is_carried = |other: &Part| {
            other.role == Role::Mover
                && world
                    .node::<CharacterMover>(other.body)
                    .is_some_and(|(_, state)| state.floor() == Some(node))
                || other.role != Role::Dynamic && world.tree.lineage(other.body).any(|above| above == node)
        };
        let mut obstacles = Scratch::default();
        let feet = own.iter().map(|part| part.convex.reach(Vec2::Y)).fold(f32::MIN, f32::max);
        for &own in own.iter() {
            // Only its feet meet one-way shapes, or it would hang from one by its head.
            let is_foot = own.convex.reach(Vec2::Y) >= feet - SLACK;
            simulation.near_body(node, shifted(grown(own.convex.bounds(), reach), origin), |other| {
                if other.role != Role::Area && (is_foot || !other.one_way) && !is_carried(other) {
                    let other = placed(other);
                    obstacles.push(Obstacle {
                        own,
                        other,
                        contour: Contour::new(&other.convex, &own.convex),
                        passable: false,
                    });
                }
            });
        }
        // A slope of exactly the steepest angle is a floor, however it was rounded.
        let steepest = Vec2::from_angle((props.floor_max_angle + 0.1).to_radians());
        Some(Self {
            origin,
            at: Vec2::ZERO,
            obstacles,
            upright: if props.top_down { 2.0 } else { steepest.x.max(0.01) },
            one_way: OneWay::SidesAndCorners,
            ignored: None,
            step_height: 0.0,
            bumps: Scratch::default(),
        })
    }

    /// Puts the node where the slide has got to.
    pub fn commit(&self, world: &mut World, node: NodeId) {
        if self.at != Vec2::ZERO {
            world.tree.set_world_position(node, self.origin + self.at);
        }
    }

    pub fn is_top_down(&self) -> bool {
        self.upright > 1.0
    }

    pub fn side(&self, normal: Vec2) -> Side {
        match normal.y {
            down if -down >= self.upright => Side::Floor,
            down if down >= self.upright => Side::Ceiling,
            _ => Side::Wall,
        }
    }

    fn bump(&self, Obstacle { own, other, .. }: &Obstacle, normal: Vec2) -> Bump {
        let moved = own.convex.transformed(Affine2::from_translation(self.at));
        Bump {
            body: other.body,
            role: other.role,
            one_way: other.one_way,
            shapes: [own.shape, other.shape],
            point: self.origin + contact_point(&other.convex, &moved, normal),
            normal,
            side: self.side(normal),
        }
    }

    /// Everything in the way of a motion.
    fn crossings(&self, motion: Vec2) -> impl Iterator<Item = (&Obstacle, Crossing)> {
        self.barriers().filter_map(move |obstacle| {
            let crossing = obstacle.contour.cross(self.at, motion, SLACK)?;
            (!obstacle.other.one_way || self.lands_on(obstacle, crossing)).then(|| {
                let normal = self.surface_over(obstacle, crossing, motion).unwrap_or(crossing.normal);
                (obstacle, Crossing { normal, ..crossing })
            })
        })
    }

    fn barriers(&self) -> impl Iterator<Item = &Obstacle> {
        self.obstacles
            .iter()
            .filter(|obstacle| !obstacle.passable && Some(obstacle.other.body) != self.ignored)
    }

    /// If a motion has met a corner that is buried in a surface, the normal of that surface.
    fn surface_over(&self, obstacle: &Obstacle, crossing: Crossing, motion: Vec2) -> Option<Vec2> {
        let (normal, offset) = (crossing.normal, self.at + motion * crossing.fraction.max(0.0));
        let corner = seams::corner_met(&obstacle.other.convex, &obstacle.own.convex, offset, crossing)?;
        let sides = self.barriers().flat_map(|Obstacle { other, .. }| {
            seams::sides_over(&other.convex, corner, normal)
                .filter(|side| !other.one_way || self.one_way != OneWay::Ignored && side.y <= ONE_WAY_TOP)
        });
        sides.filter(|side| side.dot(motion) < 0.0).max_by(|a, b| a.dot(normal).total_cmp(&b.dot(normal)))
    }

    /// Whether it meets the top of a one-way shape, and was not already in it.
    fn lands_on(&self, obstacle: &Obstacle, crossing: Crossing) -> bool {
        let is_corner = crossing.rounded && obstacle.other.convex.radius == 0.0;
        let counts = match self.one_way {
            OneWay::Ignored => false,
            OneWay::Sides => !is_corner,
            OneWay::SidesAndCorners => !is_corner || self.side(crossing.normal) == Side::Floor,
        };
        counts && crossing.normal.y <= ONE_WAY_TOP && obstacle.contour.gap(self.at).0 >= -2.0 * SLACK
    }

    fn first_crossing(&self, motion: Vec2) -> Option<(&Obstacle, Crossing)> {
        self.crossings(motion).min_by(|(_, a), (_, b)| a.order.total_cmp(&b.order))
    }

    /// Goes straight until something is in the way. Gives that, and the rest of the motion.
    fn advance(&mut self, motion: Vec2) -> Option<(Bump, Vec2)> {
        let met = self.first_crossing(motion).map(|(obstacle, crossing)| (self.index_of(obstacle), crossing));
        let done = met.map_or(1.0, |(_, crossing)| crossing.fraction.clamp(0.0, 1.0));
        self.at += motion * done;
        met.map(|(index, crossing)| {
            (self.bump(&self.obstacles[index], crossing.normal), motion * (1.0 - done))
        })
    }

    fn index_of(&self, obstacle: &Obstacle) -> usize {
        self.obstacles.element_offset(obstacle).unwrap_or_default()
    }

    /// Makes a motion, sliding along what it meets.
    pub fn travel(&mut self, mut motion: Vec2) {
        let mut earlier = Vec2::ZERO;
        for _ in 0..MAX_SLIDES {
            let Some((bump, rest)) = self.advance(motion) else { return };
            if bump.side == Side::Wall && self.step_up(rest.x) {
                return;
            }
            self.bumps.push(bump);
            motion = self.deflect(rest, bump);
            if motion.dot(earlier) < -1e-4 {
                // It is in a corner.
                return;
            }
            earlier = bump.normal;
        }
    }

    fn deflect(&self, motion: Vec2, Bump { normal, side, .. }: Bump) -> Vec2 {
        let motion = match side {
            // Falling adds nothing along a floor, so there is no sliding down it.
            Side::Floor => {
                return vec2(motion.x, -motion.x * normal.x / normal.y)
                    .clamp_length_max(motion.x.abs() * MAX_STRETCH);
            }
            // Walking adds nothing along a wall, so there is no climbing a steep slope.
            Side::Wall if !self.is_top_down() && motion.x * normal.x < 0.0 => motion.with_x(0.0),
            _ => motion,
        };
        motion - normal * motion.dot(normal).min(0.0)
    }

    /// Tries to go on over a low step.
    fn step_up(&mut self, across: f32) -> bool {
        let start = self.at;
        if self.step_height > 0.0 && across.abs() > SLACK {
            self.advance(vec2(0.0, -self.step_height));
            self.advance(vec2(across, 0.0));
            let went_on = (self.at.x - start.x).abs() > SLACK;
            if went_on && self.land(self.step_height).is_some() && self.at.y < start.y - SLACK / 2.0 {
                return true;
            }
        }
        self.at = start;
        false
    }

    /// Comes to rest on a floor no further below than `reach`, if there is one.
    pub fn land(&mut self, reach: f32) -> Option<Bump> {
        let motion = vec2(0.0, reach + 2.0 * SLACK);
        let (obstacle, crossing) =
            self.first_crossing(motion).filter(|(_, crossing)| self.side(crossing.normal) == Side::Floor)?;
        let index = self.index_of(obstacle);
        match motion.y * crossing.fraction {
            drop if drop > 1e-3 => self.at.y += drop,
            // A hair's depth is mended here, if there is room above. More is left to `push_out`.
            drop if drop < -1e-3 => _ = self.advance(vec2(0.0, drop.max(-2.0 * SLACK))),
            _ => {}
        }
        Some(self.bump(&self.obstacles[index], crossing.normal))
    }

    /// What it would meet first by going `reach` in a direction, and every floor within that reach.
    /// What lies behind the first may be only the hidden side of a tile.
    pub fn feel(&self, direction: Vec2, reach: f32) -> impl Iterator<Item = Bump> {
        let motion = direction * (reach + SLACK);
        let first = self.first_crossing(motion).map(|(_, crossing)| crossing.order);
        let met = first.into_iter().flat_map(move |first| {
            self.crossings(motion).filter(move |(_, crossing)| {
                crossing.order <= first + 1e-3 || self.side(crossing.normal) == Side::Floor
            })
        });
        met.map(|(obstacle, crossing)| self.bump(obstacle, crossing.normal))
    }

    /// How far a body that has just come by `shift` has to push the mover, to have met it on the way.
    pub fn push_from(&mut self, body: NodeId, shift: Vec2) -> Option<Vec2> {
        self.at += shift;
        let crossings = self.crossings(-shift).filter(|(obstacle, _)| obstacle.other.body == body);
        let first = crossings.map(|(_, crossing)| crossing).min_by(|a, b| a.order.total_cmp(&b.order));
        self.at -= shift;
        first.map(|Crossing { normal, fraction, .. }| {
            self.way_out(normal, shift.dot(normal) * (1.0 - fraction.max(0.0)))
        })
    }

    /// Out of a floor it is straight up, so that a mover does not creep down a slope.
    pub fn way_out(&self, normal: Vec2, depth: f32) -> Vec2 {
        if self.side(normal) == Side::Floor { vec2(0.0, depth / normal.y) } else { normal * depth }
    }
}
