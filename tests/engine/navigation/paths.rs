//! Which cells are blocked, and the ways round them.

use glam::{IVec2, ivec2};
use playfield::world::Random;

use super::*;

const WEST: Vec2 = vec2(25.0, 25.0);
const EAST: Vec2 = vec2(175.0, 25.0);

/// The first cells of the yard, as rows of dots and crosses.
fn blocked(nodes: &str) -> String {
    let run = Project::new(nodes).run(1);
    let mark = |x, y| if is_open(&run, ivec2(x, y).as_vec2() * 10.0 + 5.0) { '.' } else { 'x' };
    Vec::from_iter((0..5).map(|y| String::from_iter((0..5).map(|x| mark(x, y))))).join(" ")
}

#[test]
fn a_path_is_straight_in_the_open_and_hugs_the_corners_of_a_wall() {
    assert_eq!(path(&Project::new(YARD).run(1), WEST, vec2(171.0, 88.0)), Some(vec![vec2(171.0, 88.0)]));
    let found = path(&Project::new(&divided()).run(1), WEST, EAST).unwrap();
    assert_eq!(found, [vec2(85.0, 155.0), vec2(115.0, 155.0), EAST]);
    assert_eq!(length(WEST, &found).round(), 316.0);
}

#[test]
fn cells_whose_middles_are_within_the_agents_radius_of_a_static_shape_are_blocked() {
    let with = |body: &str, shape: &str| {
        blocked(&format!(r#"{YARD}<node x="25" y="25" {body}><node kind="CollisionShape" {shape}/></node>"#))
    };
    let (solid, clear) = (r#"kind="StaticBody""#, "..... ..... ..... ..... .....");
    assert_eq!(with(solid, r#"width="10" height="10""#), "..... ..... ..x.. ..... .....");
    assert_eq!(with(solid, r#"width="12" height="10" visible="false""#), "..... ..... .xxx. ..... .....");
    assert_eq!(with(solid, r#"shape="Circle" radius="16""#), "..x.. .xxx. xxxxx .xxx. ..x..");
    assert_eq!(with(solid, r#"width="60" height="2" rotation="45""#), "x.... .x... ..x.. ...x. ....x");
    assert_eq!(with(solid, r#"disabled="true""#), clear);
    assert_eq!(with(solid, r#"oneWay="true""#), clear);
    for kind in ["Area", "CharacterMover"] {
        assert_eq!(with(&format!(r#"kind="{kind}""#), ""), clear);
    }
    let flying = YARD.replace("/>", r#" collisionMask="2"/>"#);
    assert_eq!(blocked(&(flying + &wall("Fence", [0, 0, 30, 30]))), clear);
}

#[test]
fn a_thin_wall_cannot_slip_between_cells() {
    let fence = r#"<node kind="StaticBody"><node kind="CollisionShape" shape="Segment" points="100,-5 100,205"/></node>"#;
    assert_eq!(path(&Project::new(&(YARD.replace("\"4\"", "\"0\"") + fence)).run(1), WEST, EAST), None);
}

#[test]
fn a_blocked_end_gives_way_to_the_nearest_open_cell_and_outside_has_no_path() {
    let run = Project::new(&divided()).run(1);
    assert_eq!(path(&run, WEST, vec2(93.0, 26.0)), Some(vec![vec2(85.0, 25.0)]));
    assert_eq!(path(&run, vec2(107.0, 26.0), EAST), Some(vec![vec2(115.0, 25.0), EAST]));
    assert_eq!([path(&run, WEST, vec2(200.0, 25.0)), path(&run, vec2(-1.0, 25.0), EAST)], [None, None]);
    assert_eq!(
        path(&Project::new(&(YARD.to_owned() + &wall("All", [0, 0, 200, 200]))).run(1), WEST, EAST),
        None
    );
}

#[test]
fn paths_on_changing_ground_are_clear_and_no_longer_than_a_search_of_every_cell_finds() {
    for diagonal in [true, false] {
        let run = Project::new(&YARD.replace("/>", &format!(r#" diagonal="{diagonal}"/>"#))).run(1);
        let (region, mut random, mut open) = (run.node("Yard"), Random::new(7), [[true; 20]; 20]);
        let middle = |cell: IVec2| cell.as_vec2() * 10.0 + 5.0;
        let mut outcomes = [0, 0];
        for round in 0..3000 {
            let [changed, from, to] =
                [(); 3].map(|()| ivec2((random.bits() % 20) as i32, (random.bits() % 20) as i32));
            let blocks = random.between(0.0, 1.0) < round as f32 / 6000.0;
            open[changed.y as usize][changed.x as usize] = !blocks;
            NavRegion::set_blocked(&mut run.game.world_mut(), region, middle(changed), Some(blocks)).unwrap();
            let is_open = |cell: IVec2| {
                cell.min_element() >= 0 && cell.max_element() < 20 && open[cell.y as usize][cell.x as usize]
            };
            if !is_open(from) || !is_open(to) {
                continue;
            }
            let onward = |&cell: &IVec2| {
                let ways = (0..9).map(|index| ivec2(index % 3 - 1, index / 3 - 1));
                let ways = ways.filter(move |way| diagonal || way.x * way.y == 0);
                let ways = ways.filter(move |way| {
                    [*way, way.with_x(0), way.with_y(0)].iter().all(|step| is_open(cell + step))
                });
                ways.map(move |way| (cell + way, (way.as_vec2().length() * 1000.0).ceil() as u32))
            };
            let best = pathfinding::prelude::dijkstra(&from, onward, |cell| *cell == to);
            let found = path(&run, middle(from), middle(to));
            assert_eq!(found.is_some(), best.is_some(), "round {round}");
            outcomes[usize::from(found.is_some())] += 1;
            let Some((found, (_, cost))) = found.zip(best) else { continue };
            assert!(length(middle(from), &found) <= cost as f32 / 100.0 + 0.01, "round {round}");
            assert_eq!(found.last(), Some(&middle(to)));
            for (&from, &to) in [middle(from)].iter().chain(&found).zip(&found) {
                assert!(
                    (0..200).all(|part| is_open((from.lerp(to, part as f32 / 200.0) / 10.0).as_ivec2())),
                    "round {round}"
                );
            }
        }
        assert!(outcomes[0] > 50 && outcomes[1] > 1000, "{outcomes:?}");
    }
}

#[test]
fn the_grid_follows_walls_that_come_move_and_go() {
    let code = "function S:ready() local yard, spot = self.node, vector.create(105, 105)
        local function look() print(yard:isBlocked(spot)) end
        look()
        local body = scene.create('StaticBody', nil, { position = spot })
        local shape = scene.create('CollisionShape', body)
        wait() look()
        body.x = 20 look()
        shape.width = 200 look()
        shape.disabled = true look()
        shape.disabled = false look()
        yard.x = 500 yard:isBlocked(spot) yard.x = 0 look()
        body:remove() wait() look() end";
    let run =
        Project::new(&YARD.replace("/>", r#"><script name="Test"/></node>"#)).script("Test", code).run(4);
    assert_eq!(run.printed().join(" "), "false true false true false true true false");
}

#[test]
fn what_code_blocks_or_opens_outlasts_changes_of_walls_until_a_rebuild() {
    let code = "function S:ready() local yard = scene.find('Yard')
        local west, door, east = vector.create(25, 25), vector.create(95, 25), vector.create(175, 25)
        print(yard:isClear(west, east), yard:isReachable(west, east), #yard:findPath(west, east))
        print(yard:setBlocked(door, false), yard:setBlocked(door + vector.create(10, 0), false), yard:setBlocked(-west, true))
        scene.find('Wall').y += 1
        print(yard:isClear(west, east))
        yard:setBlocked(door, nil) print(yard:isBlocked(door))
        yard:setBlocked(west, true) yard:rebuild() print(yard:isBlocked(west)) end";
    let run =
        Project::new(&(divided() + r#"<node><script name="Test"/></node>"#)).script("Test", code).run(1);
    assert_eq!(run.printed(), ["false true 3", "true true false", "true", "true", "false"]);
}

#[test]
fn what_code_has_blocked_stays_in_its_place_when_the_grid_changes() {
    let code = "function S:ready() local yard = self.node:find('../Yard')
        local function show()
            local row = ''
            for x = 32, 62, 5 do row ..= if yard:isBlocked(vector.create(x, 42)) then 'x' else '.' end
            print(row)
        end
        yard:setBlocked(vector.create(45, 45), true)
        yard.width = 300 yard.agentRadius = 2 show()
        yard.x = -100 show()
        yard.cellSize = 20 show()
        yard.cellSize = 5 show()
        yard:setBlocked(vector.create(45, 45), nil) show()
        yard.cellSize = 10 show() end";
    let run =
        Project::new(&format!(r#"{YARD}<node><script name="Test"/></node>"#)).script("Test", code).run(1);
    assert_eq!(run.printed(), ["..xx...", "..xx...", "..xxxx.", "..xx...", ".......", "......."]);
}

#[test]
fn a_region_with_too_many_cells_is_reported_and_made_coarser() {
    let project = Project::new(r#"<node kind="NavRegion" name="Yard" width="1e9" height="1" cellSize="1"/>"#);
    assert_eq!(
        project.check(),
        [
            "Main.scene.xml:2 limit: a NavRegion is limited to 4194304 cells, and 16384 a side; using a cellSize of 65536"
        ]
    );
    assert_eq!(path(project.start().step(1), WEST, vec2(9e8, 0.0)), Some(vec![vec2(9e8, 0.0)]));
}

#[test]
fn a_path_goes_straight_past_a_wall_rather_than_by_the_grids_diagonals() {
    let run = Project::new(&(YARD.to_owned() + &wall("Wall", [0, 90, 70, 20]))).run(1);
    let (from, to) = (vec2(5.0, 195.0), vec2(55.0, 5.0));
    let found = path(&run, from, to).unwrap();
    assert!(
        length(from, &found) < 1.04 * length(from, &[vec2(70.0, 110.0), vec2(70.0, 90.0), to]),
        "{found:?}"
    );
}
