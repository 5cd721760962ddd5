use playfield::nodes::physics::{Outline, Piece, set_pieces};
use proptest::prelude::*;

use super::*;

/// A row or a column of 16-pixel tiles, each a body of its own.
fn tiles(start: [f32; 2], way: [f32; 2], count: u8) -> String {
    let at = |index: u8, axis: usize| start[axis] + way[axis] * 16.0 * f32::from(index);
    (0..count).map(|index| block("", [at(index, 0), at(index, 1), 16.0, 16.0], "", "")).collect()
}

/// Flat at y = 100, up 45 degrees from x = 100 to 164, flat, down to y = 100 at x = 328, and flat.
fn hill() -> String {
    let ramps = (0..4).flat_map(|index| {
        let (x, y) = (100 + 16 * index, 100 - 16 * index);
        let up = format!("{x},{y} {},{} {},{y}", x + 16, y - 16, x + 16);
        let under = format!("{x},{y} {},{y} {},116 {x},116", x + 16, x + 16);
        [polygon(&up), polygon(&under)]
    });
    ramps.collect::<String>() + &polygon("164,36 200,36 328,100 164,100") + GROUND
}

#[test]
fn the_manuals_player_script_runs_jumps_and_picks_things_up() {
    let script = r#"
local Player = { props = { speed = 120, jump = 300 } }
function Player:ready()
	self.sprite = self.node:find("Sprite")
end
function Player:update(dt)
	local body = self.node
	local fall = body.velocity.y + 980 * dt
	if body.onFloor and input.justPressed("jump") then
		fall = -self.jump
	end
	body.velocity = vector.create(input.axis("left", "right") * self.speed, fall)
	body:move(dt)
end
function Player:onTouch(source, data)
	scene.spawn("components/spark.component.xml", nil, self.node.x, self.node.y)
	data.other:remove()
end
return Player"#;
    let inside = r#"<script name="Player"/><listener event="onAreaEnter" target="." handler="onTouch"/>"#;
    let player = body("CharacterMover", r#"name="Hero" y="50""#, CAPSULE, inside);
    let coin = body("Area", r#"name="Coin" x="60" y="90""#, r#"shape="Circle" radius="4""#, "");
    let mut run = Project::new(&format!("{GROUND}{player}{coin}"))
        .settings("", r#"<action name="left"/><action name="right"/><action name="jump"/>"#)
        .file("scripts/Player.luau", script)
        .component("components/spark", r#"<node name="Spark"/>"#)
        .play("30 press right\n90 release right\n100 press jump", 100);
    assert_eq!(run.feet().y, 100.0);
    assert_near(run.feet().x, 120.0, 0.01);
    assert!(run.paths().contains(&"Spark".into()) && !run.paths().contains(&"Coin".into()));
    assert_near(run.step(18).feet().y, 100.0 - 48.4, 0.5);
    assert_eq!(run.step(30).feet().y, 100.0);
}

#[test]
fn a_floor_of_many_tiles_is_one_smooth_surface() {
    for (form, speed) in FORMS.into_iter().flat_map(|form| [(form, 7.0), (form, 97.0), (form, 500.0)]) {
        let mut run = Project::new(
            &(tiles([-16.0, 100.0], [1.0, 0.0], 70) + &hero(form, [5.0, 100.0], r#"stepHeight="0""#)),
        )
        .run(1);
        for step in 1..=120 {
            run.walk(speed, 1);
            assert_near(run.feet().x, 5.0 + speed * step as f32 / 60.0, 0.01);
            assert_near(run.feet().y, 100.0, 0.001);
            assert!(run.on_floor() && run.get("Hero", "onWall") == "false", "{form} at {}", run.feet());
        }
    }
}

#[test]
fn a_wall_of_many_tiles_neither_holds_nor_slows_a_mover_pressed_against_it() {
    for form in FORMS {
        let [mut pressed, mut free] = [200.0, 2000.0].map(|wall| {
            Project::new(&(tiles([wall, -200.0], [0.0, 1.0], 60) + &hero(form, [189.0, 0.0], ""))).run(1)
        });
        for run in [&mut pressed, &mut free] {
            run.go(vec2(150.0, -400.0));
            run.walk(150.0, 70);
        }
        assert_near(pressed.feet().y, free.feet().y, 0.01);
        assert_eq!([pressed.get("Hero", "onWall"), pressed.get("Hero", "wallNormal")], ["true", "-1, 0"]);
        assert!(!pressed.on_floor());
    }
}

#[test]
fn joins_between_chunks_are_as_smooth_far_from_the_origin() {
    let mut run = Project::new(&format!(
        r#"<node kind="StaticBody" name="Map"/>{}"#,
        hero(BOX, [60_000.0, 60_000.0], "")
    ))
    .start();
    let map = run.node("Map");
    for chunk in 0..40 {
        let outline =
            Outline::Rect(Rect::new(vec2(59_990.0 + 16.0 * chunk as f32, 60_000.0), Vec2::splat(16.0)));
        set_pieces(&mut run.game.world_mut(), map, chunk, vec![Piece { outline, one_way: false }]).unwrap();
    }
    run.step(1).walk(120.0, 200);
    assert_eq!(run.feet(), vec2(60_400.0, 60_000.0));
}

#[test]
fn it_is_on_the_floor_however_little_it_presses_down() {
    for (form, press) in FORMS.into_iter().flat_map(|form| [(form, 0.0), (form, 0.01), (form, 2.0)]) {
        let mut run = Project::new(&format!("{GROUND}{}", hero(form, [0.0, 100.0], ""))).run(1);
        for step in 0..200 {
            run.go(vec2(if step < 100 { 60.0 } else { 0.0 }, press));
            assert!(run.on_floor());
            assert_near(run.feet().y, 100.0, 0.002);
        }
    }
}

#[test]
fn it_stands_still_on_a_walkable_slope_facing_either_way() {
    for (form, x, facing) in FORMS
        .into_iter()
        .flat_map(|form| [(form, 130.0, 1), (form, 130.0, -1), (form, 260.0, 1), (form, 260.0, -1)])
    {
        let mut run =
            Project::new(&(hill() + &hero(form, [x, 20.0], &format!(r#"scaleX="{facing}""#)))).run(1);
        run.walk(0.0, 40);
        let landed = run.feet();
        run.walk(0.0, 300);
        assert!(run.on_floor());
        assert_eq!((run.feet(), landed.x), (landed, x), "{form}");
    }
}

#[test]
fn it_keeps_to_the_floor_and_its_speed_over_a_hill_and_back() {
    for (form, speed) in FORMS.into_iter().flat_map(|form| [(form, 40.0), (form, 150.0), (form, 450.0)]) {
        let mut run = Project::new(&(hill() + &hero(form, [70.0, 100.0], ""))).run(1);
        let steps = (300.0 / speed * 60.0) as u32;
        for way in [1.0, -1.0] {
            for _ in 0..steps {
                let before = run.feet().x;
                run.walk(speed * way, 1);
                assert!(
                    run.on_floor() && run.get("Hero", "onWall") == "false",
                    "{form} at {} going {way} x {speed}",
                    run.feet()
                );
                assert_near(run.feet().x - before, speed * way / 60.0, 0.01);
            }
            assert_near(run.feet().y, 100.0, 0.002);
        }
    }
}

#[test]
fn joins_in_slopes_and_ceilings_are_no_walls_at_any_speed() {
    let diamond = r#"shape="Polygon" points="0,10 8,0 0,-10 -8,0""#;
    let line = r#"shape="Segment" points="0,100 100,100 132,68 164,36 200,36 232,68 264,100 900,100""#;
    let tunnel = format!("{GROUND}{}", tiles([50.0, 64.0], [1.0, 0.0], 20));
    for (name, level) in [("tiles", hill()), ("line", body("StaticBody", "", line, "")), ("tunnel", tunnel)] {
        for form in FORMS.into_iter().chain([diamond]) {
            for speed in [13.0, 60.0, 120.0, 173.0, 600.0] {
                let mut run = Project::new(&format!("{level}{}", hero(form, [80.0, 100.0], ""))).run(1);
                for _ in 0..(260.0 / speed * 60.0) as u32 {
                    run.walk(speed, 1);
                    let is_smooth = run.on_floor() && run.get("Hero", "onWall") == "false";
                    assert!(is_smooth, "{form} at {} on {name} at {speed}", run.feet());
                }
            }
        }
    }
}

#[test]
fn a_jump_while_running_uphill_leaves_the_floor() {
    for (form, speed) in FORMS.into_iter().flat_map(|form| [(form, 120.0), (form, 200.0), (form, 300.0)]) {
        let mut run =
            Project::new(&(polygon("-100,100 900,-900 900,100") + &hero(form, [0.0, -8.0], ""))).run(1);
        run.walk(speed, 20);
        run.go(vec2(speed, -180.0));
        for _ in 0..12 {
            assert!(!run.on_floor(), "{form} at {speed}");
            run.walk(speed, 1);
        }
        run.walk(speed, 10);
        assert!(run.on_floor());
    }
}

#[test]
fn without_snapping_it_flies_off_the_top_of_a_slope() {
    let mut run = Project::new(&(hill() + &hero(BOX, [190.0, 36.0], r#"floorSnap="0""#))).run(1);
    run.walk(450.0, 6);
    assert!(!run.on_floor());
}

#[test]
fn a_steep_slope_cannot_be_climbed_and_is_slid_down() {
    for form in FORMS {
        let scene = |start| {
            Project::new(&format!("{GROUND}{}{}", polygon("100,100 150,0 150,100"), hero(form, start, "")))
                .run(1)
        };
        let mut run = scene([50.0, 100.0]);
        run.walk(200.0, 90);
        assert_near(run.feet().y, 100.0, 0.01);
        assert!(run.on_floor() && run.get("Hero", "onWall") == "true" && run.feet().x < 100.0);

        let mut run = scene([135.0, 0.0]);
        run.walk(200.0, 60);
        assert_near(run.feet().y, 100.0, 0.01);
    }
}

#[test]
fn two_steep_slopes_that_hold_it_are_a_floor_to_jump_from() {
    let mut run = Project::new(
        &(polygon("0,100 -40,0 -40,100") + &polygon("0,100 40,0 40,100") + &hero(BALL, [3.0, 0.0], "")),
    )
    .run(1);
    run.walk(0.0, 90);
    assert!(run.on_floor());
    assert_eq!(run.vector("Hero", "velocity"), Vec2::ZERO);
}

#[test]
fn it_fits_a_gap_of_exactly_its_own_size() {
    for form in FORMS {
        let mut run = Project::new(&format!(
            "{GROUND}{}{}",
            tiles([30.0, 64.0], [1.0, 0.0], 5),
            hero(form, [0.0, 100.0], "")
        ))
        .run(1);
        run.walk(100.0, 90);
        assert_near(run.feet().x, 150.0, 0.01);
    }
}

#[test]
fn it_walks_up_a_step_no_higher_than_its_step_height() {
    for (height, attributes, gets_over) in
        [(0.6, "", true), (1.0, "", true), (3.0, "", false), (6.0, r#"stepHeight="6""#, true)]
    {
        let step = block("", [30.0, 100.0 - height, 200.0, 16.0], "", "");
        let mut run = Project::new(&format!("{GROUND}{step}{}", hero(BOX, [0.0, 100.0], attributes))).run(1);
        run.walk(60.0, 60);
        let wanted = if gets_over { vec2(60.0, 100.0 - height) } else { vec2(24.0, 100.0) };
        assert!(run.feet().abs_diff_eq(wanted, 0.01), "{} over {height}", run.feet());
    }
}

#[test]
fn no_speed_takes_it_through_a_line() {
    let wall = body("StaticBody", "", r#"shape="Segment" points="50,-500 50,500""#, "");
    for form in FORMS {
        let mut run = Project::new(&format!("{wall}{}", hero(form, [0.0, 0.0], ""))).run(1);
        run.go(vec2(1e30, 0.0));
        assert!((40.0..45.0).contains(&run.feet().x), "{}", run.feet());
    }
}

#[test]
fn one_that_starts_in_the_ground_comes_out_on_top() {
    for form in FORMS {
        let mut run =
            Project::new(&(tiles([-32.0, 100.0], [1.0, 0.0], 4) + &hero(form, [1.0, 104.0], ""))).run(1);
        run.walk(0.0, 3);
        assert_near(run.feet().y, 100.0, 0.01);
        assert_near(run.feet().x, 1.0, 0.5);
    }
}

#[test]
fn seen_from_above_everything_is_a_wall_to_slide_along() {
    let mut run =
        Project::new(&(polygon("-200,0 200,200 -200,200") + &hero(BALL, [0.0, 50.0], r#"topDown="true""#)))
            .run(1);
    (0..60).for_each(|_| run.go(vec2(0.0, 120.0)));
    assert!(run.feet().x > 20.0 && !run.on_floor());
    assert_eq!(run.get("Hero", "onWall"), "true");
}

#[test]
fn it_tells_of_floors_walls_and_ceilings_once_each() {
    let events = ["onLanded", "onLeftFloor", "onWallHit", "onCeilingHit"];
    let listen = events.map(|event| {
        format!(
            r#"self:listen(scene.find("Hero"), "{event}", function(_, body) print("{event}", body.name) end)"#
        )
    });
    let room = block(r#"name="Wall""#, [20.0, 0.0, 10.0, 100.0], "", "")
        + &block(r#"name="Roof""#, [-50.0, 60.0, 70.0, 10.0], "", "");
    let mut run =
        with_code(&format!("{GROUND}{room}{}", hero(BOX, [0.0, 95.0], "")), &listen.join(" ")).run(1);
    run.walk(0.0, 20);
    run.go(vec2(0.0, -300.0));
    run.walk(0.0, 3);
    assert!(run.vector("Hero", "velocity").y >= 0.0);
    run.walk(0.0, 20);
    run.walk(100.0, 30);
    assert_eq!(
        run.printed(),
        ["onLanded Ground", "onLeftFloor Ground", "onCeilingHit Roof", "onLanded Ground", "onWallHit Wall"]
    );
    assert_eq!((run.feet(), run.vector("Hero", "velocity")), (vec2(14.0, 100.0), Vec2::ZERO));
}

#[test]
fn it_pushes_a_light_crate_and_not_a_heavy_one() {
    let pushed = |density: u32| {
        let attributes = format!(r#"name="Crate" x="30" y="92" density="{density}""#);
        let crate_ = body("DynamicBody", &attributes, r#"width="16" height="16""#, "");
        let mut run = Project::new(&format!("{GROUND}{crate_}{}", hero(BOX, [0.0, 100.0], ""))).run(60);
        run.walk(100.0, 120);
        assert_near(run.feet().y, 100.0, 0.01);
        assert_near(run.position("Crate").x - run.feet().x, 14.0, 2.0);
        assert_near(run.number("Crate", "rotation"), 0.0, 2.0);
        run.position("Crate").x - 30.0
    };
    assert!(pushed(1) > 130.0);
    assert_near(pushed(100), 0.0, 1.0);
}

#[test]
fn a_jump_beside_a_crate_leaves_it_on_the_ground() {
    let crate_ = body("DynamicBody", r#"name="Crate" x="30" y="92""#, r#"width="16" height="16""#, "");
    let wall = block("", [50.0, 0.0, 10.0, 100.0], "", "");
    let mut run = Project::new(&format!("{GROUND}{wall}{crate_}{}", hero(BOX, [0.0, 100.0], ""))).run(1);
    run.walk(100.0, 60);
    run.go(vec2(100.0, -300.0));
    for _ in 0..20 {
        run.walk(100.0, 1);
        assert_near(run.position("Crate").y, 92.0, 0.5);
    }
}

#[test]
fn a_ball_glances_off_a_mover_without_moving_it() {
    let ball = body(
        "DynamicBody",
        r#"name="Ball" x="-16" y="-40" gravityScale="0""#,
        r#"shape="Circle" radius="2""#,
        "",
    );
    let mut run = Project::new(&(ball + &hero(r#"width="12" height="100""#, [0.0, 10.0], ""))).run(1);
    run.set("Ball", "velocity", vec2(60.0, 200.0));
    (0..20).for_each(|_| run.go(Vec2::ZERO));
    assert_near(run.position("Ball").x, -8.0, 0.5);
    assert_eq!(run.position("Hero"), Vec2::ZERO);
}

proptest! {
    #![proptest_config(crate::support::seeded(48))]

    #[test]
    fn however_it_is_played_it_stays_in_its_room_and_out_of_the_rocks(
        form in 0..4_usize,
        rocks in prop::collection::vec((-90..90, 30..100, 2..40, 2..40, 0..90), 0..12),
        moves in prop::collection::vec((-700.0..700.0_f32, -700.0..300.0_f32, 1..25_u32), 12),
    ) {
        let room = body("StaticBody", "", r#"shape="Segment" points="-100,-40 100,-40 100,100 -100,100 -100,-40""#, "");
        let rock = |(x, y, width, height, turn): (i32, i32, i32, i32, i32)| {
            body("StaticBody", &format!(r#"x="{x}" y="{y}" rotation="{turn}""#), &format!(r#"width="{width}" height="{height}""#), "")
        };
        let rocks: String = rocks.into_iter().map(rock).collect();
        let mut run = Project::new(&format!("{room}{rocks}{}", hero(FORMS[form], [0.0, -10.0], ""))).run(1);
        for (across, jump, steps) in moves {
            run.go(vec2(across, jump));
            for _ in 0..steps {
                run.walk(across, 1);
                let (feet, shape) = (run.feet(), run.node("Hero/CollisionShape"));
                prop_assert!(feet.x.abs() < 95.0 && (-20.1..100.1).contains(&feet.y), "{feet}");
                // Just inside its own outline there is nothing.
                run.set("Hero/CollisionShape", "scale", Vec2::splat(0.98));
                let inside = physics::query_shape(&mut run.game.world_mut(), shape, physics::Layers::ALL).unwrap();
                run.set("Hero/CollisionShape", "scale", Vec2::ONE);
                prop_assert!(inside.is_empty(), "{feet}");
            }
        }
    }
}
