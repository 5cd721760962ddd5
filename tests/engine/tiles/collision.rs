use super::drawing::animated;
use super::*;
use crate::support::Run;

/// A ball of radius 2 that falls from this place.
fn ball(name: &str, x: u32, y: u32, inside: &str) -> String {
    let shape = r#"<node kind="CollisionShape" shape="Circle" radius="2"/>"#;
    format!(r#"<node kind="DynamicBody" name="{name}" x="{x}" y="{y}">{shape}{inside}</node>"#)
}

/// The y of a ball's underside, to the pixel.
fn underside(run: &Run, ball: &str) -> f32 {
    (run.position(ball).y + 2.0).round()
}

/// A mover of radius 3 at this place, whose script runs `steer` on `body` and then moves it.
fn with_mover(file: &Aseprite, x: u32, y: u32, steer: &str) -> Project {
    let mover = format!(
        r#"<node kind="CharacterMover" name="Mover" x="{x}" y="{y}"><script name="Steer"/>
        <node kind="CollisionShape" shape="Circle" radius="3"/></node>"#
    );
    let code = format!("function S:update(dt) local body = self.node {steer} body:move(dt) end");
    project_with(file, &(map_node("", "") + &mover)).script("Steer", &code)
}

#[test]
fn bodies_rest_on_solid_and_one_way_tiles_and_fall_through_the_rest() {
    let file = map(&[("Ground", ".... .... 1234")]);
    let balls: String =
        ["A", "B", "C", "D"].iter().zip(0..).map(|(name, at)| ball(name, 14 + 8 * at, 0, "")).collect();
    let run = project_with(&file, &(map_node(r#"x="10" y="4""#, "") + &balls)).run(60);
    assert_eq!(run.paths()[..4], ["Map", "Map/Ground", "Map/Collision", "Map/Water"]);
    assert_eq!([underside(&run, "A"), underside(&run, "B")], [20.0; 2]);
    assert!(underside(&run, "C").min(underside(&run, "D")) > 100.0);

    let run = project_with(&file, &(map_node(r#"tileCollision="false""#, "") + &balls)).run(60);
    assert!(underside(&run, "A") > 100.0);
}

#[test]
fn a_one_way_tile_lets_a_jump_through_and_a_solid_one_does_not() {
    let jump = "body.velocity = if game.step == 1 then vector.create(0, -300) else body.velocity + vector.create(0, 15)";
    let lands_at = |x| {
        (with_mover(&map(&[("Ground", "1122 .... .... 1111")]), x, 21, jump).run(90).position("Mover").y
            + 3.0)
            .round()
    };
    assert_eq!([lands_at(8), lands_at(24)], [24.0, 0.0]);
}

#[test]
fn merged_shapes_cover_exactly_the_solid_cells() {
    // Ragged rows that cross the edges of chunks.
    let is_solid = |x: u32, y: u32| (x + y * y) % 23 < 9 + y % 13 && !(x * 7 + y * 3).is_multiple_of(41);
    let mut file = map(&[("Ground", "1")]);
    let tiles = (0..70 * 40).map(|at| tile(is_solid(at % 70, at / 70).into())).collect();
    file.frames[0].cels[0] = Cel::new(0, TileGrid { width: 70, height: 40, tiles });
    let code = r#"wait() for y = 0, 40 do
        local row = ""
        for x = 0, 70 do row ..= #physics.queryPoint(vector.create(x * 8 + 4, y * 8 + 4)) end
        print(row) end"#;
    let row = |y| (0..=70).map(|x| if x < 70 && y < 40 && is_solid(x, y) { '1' } else { '0' }).collect();
    assert_eq!(scripted(&file, "", code).run(3).printed(), (0..=40).map(row).collect::<Vec<String>>());
}

#[test]
fn a_mover_crosses_the_joins_between_chunks_without_catching() {
    let floor = format!("{} {}", ".".repeat(100), "1".repeat(100));
    let mut run =
        with_mover(&map(&[("Ground", &floor)]), 8, 5, "body.velocity = vector.create(120, 30)").run(5);
    for _ in 0..350 {
        let before = run.position("Mover");
        let moved = run.step(1).position("Mover") - before;
        assert!(
            moved.abs_diff_eq(vec2(2.0, 0.0), 0.05) && run.get("Mover", "onFloor") == "true",
            "{moved} from {before}"
        );
    }
}

#[test]
fn an_area_of_many_tiles_is_entered_once_and_left_once() {
    let listeners = r#"<script name="Swim"/><listener event="onAreaEnter" handler="wet"/><listener event="onAreaExit" handler="dry"/>"#;
    let code = r#"function S:wet(_, data) print("in", data.other.name) end function S:dry(_, data) print("out", data.other.name) end"#;
    let deep = format!(". {}", ["3"; 40].join(" "));
    let project =
        project_with(&map(&[("Ground", &deep)]), &(map_node("", "") + &ball("Ball", 4, 0, listeners)));
    assert_eq!(project.script("Swim", code).run(90).printed(), ["in Water", "out Water"]);
}

#[test]
fn setting_tiles_changes_collision_and_keeps_the_bodies() {
    let nodes = map_node("", "") + &ball("Ball", 4, 0, "");
    let mut run = project_with(&map(&[("Ground", ". 1")]), &nodes).run(200);
    let (body, ground) = (
        run.node("Map/Collision"),
        playfield::nodes::TileMap::layer(&run.game.world(), run.node("Map"), "Ground").unwrap(),
    );
    assert_eq!(underside(&run, "Ball"), 8.0);

    for (row, index) in [(1, 0), (2, 3), (4, 2)] {
        ground.set_tile(glam::ivec2(0, row), tile(index)).unwrap();
    }
    assert_eq!(underside(run.step(60), "Ball"), 32.0);
    assert_eq!((run.node("Map/Collision"), run.get("Map/Water", "kind")), (body, "Area".into()));
}

#[test]
fn collision_stays_on_the_maps_frame_while_it_plays() {
    let nodes = map_node(r#"y="8" animate="true""#, "") + &ball("Ball", 4, 0, "");
    assert_eq!(underside(&project_with(&animated(), &nodes).run(120), "Ball"), 8.0);
}

#[test]
fn its_bodies_are_on_the_maps_collision_layers() {
    let falls = |attributes: &str| {
        let nodes =
            map_node(attributes, "") + &ball("Ball", 4, 0, "").replacen("x=", r#"collisionMask="2" x="#, 1);
        underside(&project_with(&map(&[("Ground", ". 1")]), &nodes).run(60), "Ball") > 8.0
    };
    assert_eq!(
        [falls(""), falls(r#"collisionLayer="2""#), falls(r#"collisionLayer="2" collisionMask="3""#)],
        [true, false, true]
    );
}

#[test]
fn setting_the_frame_moves_tiles_and_collision_and_keeps_the_nodes() {
    let mut file = map(&[("Ground", "1")]);
    file.frames[0].cels[0].y = 8;
    file.frames.push(Frame { duration_ms: 100, cels: vec![Cel { y: 48, ..Cel::new(0, grid("1")) }] });
    let mut run = project_with(&file, &(map_node("", "") + &ball("Ball", 4, 0, ""))).run(30);
    let nodes = ["Map", "Map/Ground", "Map/Collision"];
    let before = nodes.map(|path| run.node(path));
    run.game.world_mut().set(before[0], "frame", 1).unwrap();
    assert_eq!(underside(run.step(60), "Ball"), 48.0);
    assert_eq!([run.pixel(4, 12), run.pixel(4, 52)], [BLACK, RED]);
    assert_eq!(nodes.map(|path| run.node(path)), before);
}

#[test]
fn paths_go_round_solid_tiles_and_follow_set_tile() {
    let yard = r#"<node kind="NavRegion" name="Yard" width="32" height="24" cellSize="8" agentRadius="2"/>"#;
    let dig = "function S:ready() wait() self.node:setTile('Ground', 1, 0, 0) end";
    let nodes = map_node("", r#"<script name="Dig"/>"#) + yard;
    let mut run = project_with(&map(&[("Ground", ".12. .1.. ....")]), &nodes).script("Dig", dig).run(1);
    let turns =
        |run: &crate::support::Run| crate::navigation::path(run, vec2(4.0, 4.0), vec2(20.0, 4.0)).unwrap();
    assert_eq!(turns(&run), [vec2(4.0, 20.0), vec2(20.0, 20.0), vec2(20.0, 4.0)]);
    assert_eq!(turns(run.step(2)), [vec2(20.0, 4.0)]);
}

#[test]
fn solid_tiles_cast_shadows_for_as_long_as_they_are_there() {
    let file = map(&[("Ground", ".1.. .2.. .1..")]);
    let nodes = map_node("", r#"<script name="Dig"/>"#) + r#"<node kind="Light2D" x="4" y="12"/>"#;
    let settings = r##"lighting="true" bodyShadows="true" ambient="#000000" background="#ffffff""##;
    let dig = "function S:ready() wait(0.05) self.node:setTile('Ground', 1, 2, 0) end";
    let mut run = project_with(&file, "").scene("Main", settings, &nodes).script("Dig", dig).run(1);
    let dark = |run: &mut Run| [2, 12, 26].map(|y| run.pixel(20, y) == BLACK);
    assert_eq!(dark(&mut run), [true, false, true]);
    assert_eq!(dark(run.step(6)), [true, false, false]);
}

#[test]
fn paths_go_round_solid_tiles_and_follow_their_changes() {
    let region =
        r#"<node kind="NavRegion" name="Yard" width="24" height="24" cellSize="8" agentRadius="0"/>"#;
    let code = r#"function S:ready()
        local function turns() print(#(scene.find("Yard"):findPath(vector.create(4, 4), vector.create(20, 4)) or {})) end
        turns()
        self.node:setTile("Ground", 1, 2, 1) wait() turns()
        self.node:setTile("Ground", 1, 0, 0) wait() turns()
    end"#;
    let nodes = map_node("", r#"<script name="Test"/>"#) + region;
    let run = project_with(&map(&[("Ground", ".1. .1. .2.")]), &nodes).script("Test", code).run(4);
    assert_eq!(run.printed(), ["3", "0", "1"]);
}
