//! What 500 agents cost on a grid of 256 x 256 cells: `cargo bench --bench navigation`.

mod support;

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use glam::{IVec2, ivec2};
use playfield::nodes::{NavAgent, NavRegion};
use playfield::prelude::*;
use playfield::world::Random;
use support::median_ms;

const AGENTS: usize = 500;
const SIDE: i32 = 256;
const CELL: f32 = 16.0;
/// Inside the ring of wall at the top left.
const SEALED: Vec2 = vec2(24.0, 24.0);

/// Walls, each as its first cell and its size in cells.
type Walls = Vec<(IVec2, IVec2)>;

/// Rooms of 15 x 15 cells, with a door at a random place in each wall.
fn rooms(random: &mut Random) -> Walls {
    let mut walls = Vec::new();
    for corner in (0..16 * 16).map(|room| ivec2(room % 16, room / 16) * 16) {
        for (along, across) in [(IVec2::X, IVec2::Y), (IVec2::Y, IVec2::X)] {
            let (start, door) = (corner + across * 15, random.between(1.0, 12.0) as i32);
            walls.push((start, along * door + across));
            walls.push((start + along * (door + 3), along * (13 - door) + across));
        }
    }
    walls
}

/// A fifth of the cells, at random: the worst ground for a search that jumps from corner to corner.
fn rubble(random: &mut Random) -> Walls {
    let cells = (0..SIDE * SIDE).map(|index| ivec2(index % SIDE, index / SIDE));
    cells.filter(|_| random.between(0.0, 1.0) < 0.2).map(|cell| (cell, IVec2::ONE)).collect()
}

struct Town {
    game: Game,
    region: NodeId,
    agents: Vec<NodeId>,
    /// Points that can all be reached from each other.
    places: Vec<Vec2>,
    random: Random,
}

impl Town {
    fn new(walls: fn(&mut Random) -> Walls) -> Result<Self, Box<dyn Error>> {
        let mut random = Random::new(1);
        let ring = [(ivec2(3, 0), ivec2(1, 4)), (ivec2(0, 3), ivec2(4, 1))];
        let shapes = walls(&mut random).into_iter().filter(|(first, _)| first.max_element() > 2).chain(ring);
        let shapes = shapes.map(|(first, size)| {
            let (Vec2 { x, y }, size) =
                ((first.as_vec2() + size.as_vec2() / 2.0) * CELL, size.as_vec2() * CELL);
            format!(r#"<node kind="CollisionShape" x="{x}" y="{y}" width="{}" height="{}"/>"#, size.x, size.y)
        });
        let scene = format!(
            r#"<scene formatVersion="14">
                <node kind="NavRegion" width="4096" height="4096" agentRadius="6"/>
                <node kind="StaticBody">{}</node>
                <node kind="StaticBody" name="Crate"><node kind="CollisionShape"/></node>
            </scene>"#,
            String::from_iter(shapes)
        );
        let files = MemoryFiles::default().with("Main.scene.xml", scene);
        let mut game = Game::new(Location::new(files, "Main.scene.xml")?, Options::default())?;
        game.step();
        let mut world = game.world_mut();
        let (region, mut places) = (world.find("NavRegion").expect("it is in the scene"), Vec::new());
        while places.len() < 10_000 {
            let place = (vec2(random.between(4.0, 256.0), random.between(4.0, 256.0)).floor() + 0.5) * CELL;
            let hub = places.first().copied().unwrap_or(place);
            if NavRegion::is_clear(&mut world, region, place, place)?
                && NavRegion::is_reachable(&mut world, region, hub, place)?
            {
                places.push(place);
            }
        }
        let mut agents = Vec::new();
        for &place in &places[..AGENTS] {
            let carrier = world.add(None, Node2D)?;
            world.tree.set_world_position(carrier, place);
            agents.push(world.add(Some(carrier), NavAgent::default())?);
        }
        drop(world);
        game.step();
        Ok(Self { game, region, agents, places, random })
    }

    fn any_place(&mut self) -> Vec2 {
        self.places[self.random.bits() as usize % self.places.len()]
    }

    /// Sends some agents to random places, and takes a step.
    fn send(&mut self, first: usize, count: usize) {
        for index in first..first + count {
            let target = self.any_place();
            assert_eq!(
                NavAgent::set_target(&mut self.game.world_mut(), self.agents[index % AGENTS], target),
                Ok(true)
            );
        }
        self.game.step();
    }

    /// Takes steps until every agent has its path, and says how many.
    fn finish_planning(&mut self) -> u32 {
        let mut steps = 0;
        while self.agents.iter().any(|&agent| self.game.world().get(agent, "planning") == Ok(true.into())) {
            self.game.step();
            steps += 1;
        }
        steps
    }

    /// The mean milliseconds for one path from this engine, and from a general A* over every cell.
    fn compare_searches(&mut self) -> Result<[f64; 2], Box<dyn Error>> {
        let trips = Vec::from_iter((0..200).map(|_| [self.any_place(), self.any_place()]));
        let (world, mut open) = (&mut *self.game.world_mut(), Vec::new());
        for middle in (0..SIDE * SIDE).map(|index| (ivec2(index % SIDE, index / SIDE).as_vec2() + 0.5) * CELL)
        {
            open.push(NavRegion::is_clear(world, self.region, middle, middle)?);
        }
        let is_open = |cell: IVec2| {
            cell.min_element() >= 0 && cell.max_element() < SIDE && open[(cell.y * SIDE + cell.x) as usize]
        };
        let cost = |way: IVec2| 70 * way.abs().max_element() + 29 * way.abs().min_element();
        let onward = |&cell: &IVec2| {
            let ways = (0..9).map(|index| ivec2(index % 3 - 1, index / 3 - 1));
            let can_go = move |way: &IVec2| {
                [*way, way.with_x(0), way.with_y(0)].iter().all(|step| is_open(cell + step))
            };
            ways.filter(can_go).map(move |way| (cell + way, cost(way)))
        };
        let mean_ms = |search: &mut dyn FnMut([Vec2; 2])| {
            let start = Instant::now();
            trips.iter().copied().for_each(search);
            start.elapsed().as_secs_f64() * 1000.0 / trips.len() as f64
        };
        let own =
            mean_ms(&mut |[from, to]| _ = black_box(NavRegion::find_path(world, self.region, from, to)));
        let general = mean_ms(&mut |trip| {
            let [from, to] = trip.map(|point| (point / CELL).as_ivec2());
            black_box(pathfinding::prelude::astar(&from, onward, |cell| cost(to - cell), |cell| *cell == to));
        });
        Ok([own, general])
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for (name, walls) in [("Rooms", rooms as fn(&mut Random) -> Walls), ("Rubble", rubble)] {
        let mut town = Town::new(walls)?;
        let [own, general] = town.compare_searches()?;
        println!("{name}\n  one path: {own:.3} ms; with the pathfinding crate's A*: {general:.3} ms");
        town.send(0, AGENTS);
        println!("  steps until all have paths, when all are sent at once: {}", 1 + town.finish_planning());
        println!("  a step, all walking: {:.2} ms", median_ms(|_| town.game.step()));
        println!("  and 10 new targets: {:.2} ms", median_ms(|turn| town.send(10 * turn as usize, 10)));
        println!("  and 500 new targets: {:.2} ms", median_ms(|_| town.send(0, AGENTS)));
        town.finish_planning();
        let moved = town.game.world().find("Crate").expect("it is in the scene");
        let moving_wall = median_ms(|turn| {
            town.game.world_mut().tree.set_world_position(moved, vec2(400.0 + 16.0 * turn as f32, 2040.0));
            town.game.step();
        });
        println!("  and a wall that moves: {moving_wall:.2} ms");
        let unreachable = median_ms(|_| {
            for &agent in &town.agents {
                assert_eq!(NavAgent::set_target(&mut town.game.world_mut(), agent, SEALED), Ok(false));
            }
            town.game.step();
        });
        println!("  500 targets that cannot be reached: {unreachable:.2} ms");
        assert_eq!(town.game.problems(), []);
    }
    Ok(())
}
