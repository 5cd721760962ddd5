//! One agent's move in one step: along its path, round its neighbours, and never into a wall.

use glam::Vec2;
use playfield_schema::NodeId;

use super::grid::Grid;
use super::{AgentState, NavAgent};
use crate::neighbours::Neighbours;

/// It has always arrived when it is this near, and always passed a point when it is this near.
const LEAST_ARRIVE_DISTANCE: f32 = 0.5;
const ON_THE_SPOT: f32 = 0.1;
/// On its last leg, it goes at most this many times the distance left in a second.
const BRAKING: f32 = 4.0;
/// At a third of the way into another's room, the push matches its wish to go on.
const PUSH: f32 = 3.0;
/// This far into another's room, it touches the other.
const TOUCH: f32 = 0.1;
/// Making less than this share of its speed, it is held up. After this many seconds of that, it
/// ignores the others and squeezes by.
const HELD_UP: f32 = 0.3;
const PATIENCE: f32 = 1.5;
/// Agents that rest at one goal may reach this many times as far as a disc that their rooms would fill.
/// They mostly come from one side.
const HUDDLE: f32 = 1.9;

/// An agent as the others see it.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub node: NodeId,
    pub at: Vec2,
    pub radius: f32,
    pub is_moving: bool,
    /// For one that is idle: the place that it is taking up, which is its goal if it rests there.
    pub claim: Option<Vec2>,
}

impl Member {
    fn claims(&self, goal: Vec2) -> bool {
        self.claim.is_some_and(|claim| claim.distance(goal) < self.radius)
    }
}

/// Another agent that is too near.
struct Contact {
    away: Vec2,
    /// From 0, where their rooms meet, to 1 on the same spot.
    depth: f32,
    other: Member,
}

/// What an agent does in a step.
pub(super) enum Move {
    Go(Vec2),
    /// It goes, but has lost sight of its next point and needs a new path.
    Stray(Vec2),
    Arrive,
}

/// Every agent, as they all stood before any of them moved.
#[derive(Default)]
pub(super) struct Crowd {
    pub members: Vec<Member>,
    neighbours: Neighbours,
    contacts: Vec<Contact>,
}

impl Crowd {
    /// Call this when the members have changed.
    pub fn file(&mut self) {
        let largest = self.members.iter().map(|member| member.radius).fold(1.0, f32::max);
        self.neighbours.fill(2.0 * largest, self.members.iter().map(|member| member.at));
    }

    pub fn steer(
        &mut self,
        index: usize,
        agent: &NavAgent,
        state: &mut AgentState,
        grid: &Grid,
        dt: f32,
    ) -> Move {
        let Member { at, radius, .. } = self.members[index];
        self.find_contacts(index);
        // In a crowd, not everyone can get to the very point at a corner.
        let near_enough = agent.arrive_distance + if self.contacts.is_empty() { 0.0 } else { 6.0 * radius };
        while let (Some(next), Some(&after)) = (state.path.front(), state.path.get(1))
            && (at.distance(*next) <= ON_THE_SPOT
                || at.distance(*next) <= near_enough && grid.is_clear(at, after))
        {
            state.path.pop_front();
        }
        let (Some(&next), Some(&goal)) = (state.path.front(), state.path.back()) else {
            return Move::Go(Vec2::ZERO);
        };
        let ((heading, distance), is_last_leg) = ((next - at).normalize_and_length(), state.path.len() == 1);
        if is_last_leg && distance <= agent.arrive_distance.max(LEAST_ARRIVE_DISTANCE)
            || self.is_taken(goal, at, grid)
                && (state.impatience >= PATIENCE / 2.0 || self.is_in_huddle(goal, at))
        {
            state.rest = Some([at, goal]);
            return if state.is_queued { Move::Go(Vec2::ZERO) } else { Move::Arrive };
        }

        let speed = agent.speed.max(0.0).min(distance / dt).min(if is_last_leg {
            BRAKING * distance
        } else {
            f32::MAX
        });
        let wish = heading * speed;
        if !grid.is_open_at(at) {
            // It is on its way out, unless the wall is new or it has been put off the grid.
            let is_lost = state.is_queued || grid.cell_at(at).is_none();
            return if is_lost { Move::Stray(Vec2::ZERO) } else { Move::Go(wish) };
        }
        // Pushes fade near the goal, so that it can be reached; and at high speed, or it would shake.
        let care = [
            1.0 - state.impatience / PATIENCE,
            if is_last_leg { distance / (4.0 * radius) } else { 1.0 },
            radius / (6.0 * speed * dt),
        ];
        let push = self.push(heading) * care.into_iter().fold(1.0, f32::min);
        let pushed = (heading + push).clamp_length_max(1.0) * speed;

        let [major, minor] = if pushed.x.abs() > pushed.y.abs() { Vec2::AXES } else { [Vec2::Y, Vec2::X] };
        let mut choices = [pushed, pushed * major, pushed * minor, wish].into_iter();
        let velocity = choices.find(|velocity| grid.is_clear(at, at + velocity * dt)).unwrap_or_default();
        let is_held_up = velocity.dot(heading) < HELD_UP * speed;
        state.impatience = (state.impatience + if is_held_up { dt } else { -dt }).clamp(0.0, PATIENCE);
        if velocity == pushed || grid.is_clear(at, next) { Move::Go(velocity) } else { Move::Stray(velocity) }
    }

    fn find_contacts(&mut self, index: usize) {
        let own = self.members[index];
        self.contacts.clear();
        if own.radius > 0.0 {
            self.neighbours.near(own.at, |other_index| {
                let other = self.members[other_index];
                let (apart, room) = (own.at - other.at, own.radius + other.radius);
                if other_index != index && apart.length_squared() < room * room {
                    // Two on one spot part in opposite directions, which differ from pair to pair.
                    let parting = || {
                        Vec2::from_angle((index + other_index) as f32)
                            * (index as f32 - other_index as f32).signum()
                    };
                    let away = apart.try_normalize().unwrap_or_else(parting);
                    self.contacts.push(Contact { away, depth: 1.0 - apart.length() / room, other });
                }
            });
        }
    }

    /// Whether it touches an idle agent that stands on its goal, or has got as near to it as it could.
    fn is_taken(&self, goal: Vec2, at: Vec2, grid: &Grid) -> bool {
        let is_in_the_way = |Contact { depth, other, .. }: &Contact| {
            *depth > TOUCH && other.claims(goal) && grid.is_clear(at, other.at)
        };
        self.contacts.iter().any(is_in_the_way)
    }

    /// Whether a place is as near to a goal as those who rest there leave room for. Agents that stopped
    /// further off would form a queue.
    fn is_in_huddle(&self, goal: Vec2, at: Vec2) -> bool {
        let resting = self.members.iter().filter(|other| other.claims(goal));
        let (area, largest) = resting
            .fold((0.0, 0.0), |(area, largest), it| (area + it.radius * it.radius, it.radius.max(largest)));
        at.distance(goal) <= largest + HUDDLE * f32::sqrt(area)
    }

    /// Away from each neighbour, and sideways from those in front: to the right of one dead ahead.
    fn push(&self, heading: Vec2) -> Vec2 {
        let push = |&Contact { away, depth, .. }: &Contact| {
            let side = if away.dot(heading.perp()) > -0.05 { heading.perp() } else { -heading.perp() };
            (away + side * (-away.dot(heading)).max(0.0)) * (PUSH * depth)
        };
        self.contacts.iter().map(push).sum()
    }
}
