//! A scene's agents as a whole: taking turns for paths, hearing of changes, and moving.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::NodeId;
use playfield_world::{Result, World};

use super::agent::Journey;
use super::steering::{Crowd, Member, Move};
use super::{AgentState, NavAgent, NavRegion};

/// No new search starts in a step once this many cells have been looked at: a few milliseconds' worth.
/// It is a count and not a time, so that a run is the same on every machine.
const WORK_PER_STEP: u32 = 600_000;

#[derive(Default)]
pub(super) struct Traffic {
    /// In the order they joined.
    pub agents: Vec<NodeId>,
    regions_joined: u64,
    /// The agents that wait for a path.
    queue: VecDeque<NodeId>,
    /// The searching done in this step.
    work: u32,
    crowd: Crowd,
}

/// Plans for the current scene's agents, and moves them. A game calls this after nodes update.
pub fn move_agents(world: &mut World) {
    if let Some(traffic) = world.scene().system::<Traffic>() {
        traffic.borrow_mut().step(world);
    }
}

impl Traffic {
    /// That of a living node's scene.
    pub fn of(world: &mut World, node: NodeId) -> Rc<RefCell<Self>> {
        world.scene_of_mut(node).system_or_insert_with(Self::default)
    }

    pub fn rank_region(&mut self) -> u64 {
        self.regions_joined += 1;
        self.regions_joined
    }

    /// Gives an agent a target, and a path now or in its turn. False if there is no way.
    pub fn send(&mut self, world: &mut World, agent: NodeId, target: Vec2) -> Result<bool> {
        let may_search = self.queue.is_empty() && self.work < WORK_PER_STEP;
        self.plan(world, agent, target, may_search)
    }

    fn plan(&mut self, world: &mut World, agent: NodeId, target: Vec2, may_search: bool) -> Result<bool> {
        if let Some(region) = NavRegion::around(world, agent) {
            let map = NavRegion::current_map(world, region)?;
            // With no agent on it, what has changed is news to none.
            if Rc::strong_count(&map) == 2 {
                map.borrow_mut().changes.clear();
            }
            let ends = map.borrow_mut().ends(world.tree.world_position(agent), target);
            if let Some(ends) = ends {
                let state = world.node_mut::<NavAgent>(agent)?.state;
                if may_search {
                    self.work += map.borrow_mut().path(ends, &mut state.path);
                } else {
                    self.enqueue(agent, state);
                }
                state.journey = Some(Journey { target, region, map });
                return Ok(true);
            }
        }
        NavAgent::finish(world, agent, "onPathFailed").map(|()| false)
    }

    fn enqueue(&mut self, agent: NodeId, state: &mut AgentState) {
        if !std::mem::replace(&mut state.is_queued, true) {
            self.queue.push_back(agent);
        }
    }

    fn step(&mut self, world: &mut World) {
        self.agents.retain(|&agent| world.tree.is_alive(agent));
        self.hear_of_changes(world);
        while self.work < WORK_PER_STEP
            && let Some(agent) = self.queue.pop_front()
        {
            let Ok(node) = world.node_mut::<NavAgent>(agent) else { continue };
            node.state.is_queued = false;
            if let Some(target) = node.state.target() {
                _ = self.plan(world, agent, target, true);
            }
        }
        self.work = 0;
        self.halt_disabled(world);
        let dt = world.clock.dt() as f32;
        if dt > 0.0 && self.gather_crowd(world) {
            // Nothing here fails for an agent that is alive.
            (0..self.crowd.members.len()).for_each(|index| _ = self.move_agent(world, index, dt));
        }
    }

    /// Has each agent plan again if cells have changed where they could block its path, or shorten it.
    fn hear_of_changes(&mut self, world: &mut World) {
        let root = world.scene().root;
        NavRegion::follow_walls(world, root);
        let crossed = NavRegion::beside(world, root).filter(|(.., state)| Rc::strong_count(&state.map) > 1);
        for region in Vec::from_iter(crossed.map(|(region, ..)| region)) {
            let Ok(map) = NavRegion::current_map(world, region) else { continue };
            let changes = std::mem::take(&mut map.borrow_mut().changes);
            for index in (0..self.agents.len()).take_while(|_| !changes.is_empty()) {
                let (agent, at) = (self.agents[index], world.tree.world_position(self.agents[index]));
                if let Ok(node) = world.node_mut::<NavAgent>(agent)
                    && node.state.journey.as_ref().is_some_and(|journey| journey.region == region)
                    && is_affected(node.state, at, &changes)
                {
                    self.enqueue(agent, node.state);
                }
            }
        }
    }

    /// A body does not go on without its agent. A pause holds both, and so takes no speed away.
    fn halt_disabled(&self, world: &mut World) {
        if world.scene().paused {
            return;
        }
        for &agent in &self.agents {
            let is_under_way =
                world.node::<NavAgent>(agent).is_some_and(|(_, state)| state.journey.is_some());
            if is_under_way && !world.tree.updates(agent, false) {
                _ = NavAgent::let_go(world, agent);
            }
        }
    }

    /// Says whether any agent is moving.
    fn gather_crowd(&mut self, world: &World) -> bool {
        let Some(table) = world.tables.get::<NavAgent>() else { return false };
        let members = self.agents.iter().filter_map(|&node| {
            let ((props, state), at) = (table.get(&world.tree, node)?, world.tree.world_position(node));
            let rest = state.rest.filter(|[place, _]| place.distance(at) <= props.avoid_radius);
            let claim = state.journey.is_none().then(|| rest.map_or(at, |[_, goal]| goal));
            let is_moving = state.journey.is_some() && world.tree.updates(node, world.scene().paused);
            Some(Member { node, at, radius: props.avoid_radius.max(0.0), is_moving, claim })
        });
        self.crowd.members.clear();
        self.crowd.members.extend(members);
        let any_move = self.crowd.members.iter().any(|member| member.is_moving);
        if any_move {
            self.crowd.file();
        }
        any_move
    }

    fn move_agent(&mut self, world: &mut World, index: usize, dt: f32) -> Result<()> {
        let Member { node: agent, is_moving: true, .. } = self.crowd.members[index] else { return Ok(()) };
        let node = world.node_mut::<NavAgent>(agent)?;
        let Some(Journey { region, map, .. }) = &node.state.journey else { return Ok(()) };
        let (has_ground, map) = (node.context.tree.is_alive(*region), map.clone());
        let next = if has_ground {
            self.crowd.steer(index, node.props, node.state, &map.borrow().grid, dt)
        } else {
            Move::Stray(Vec2::ZERO)
        };
        match next {
            Move::Go(velocity) => NavAgent::drive(world, agent, velocity, dt),
            Move::Stray(velocity) => {
                self.enqueue(agent, node.state);
                NavAgent::drive(world, agent, velocity, dt)
            }
            Move::Arrive => NavAgent::finish(world, agent, "onArrived"),
        }
    }
}

/// Whether a way through one of some areas could be as short as the path that an agent has.
fn is_affected(state: &AgentState, at: Vec2, areas: &[Rect]) -> bool {
    let (Some(target), Some(end)) = (state.target(), state.path.back()) else { return false };
    let length = state.distance_left(at) + end.distance(target);
    let gap = |area: &Rect, point: Vec2| point.distance(point.max(area.min).min(area.max));
    areas.iter().any(|area| gap(area, at) + gap(area, target) <= length)
}
