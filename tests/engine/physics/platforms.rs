//! One-way and moving platforms.

use super::*;

const ONE_WAY: &str = r#"oneWay="true""#;
const WALKER: &str = "function S:update(dt)
    self.node.velocity = vector.create(0, self.node.velocity.y + 980 * dt)
    self.node:move(dt)
end";

/// A script moves the platform, whose top starts at y = 100, and another has the hero stand there.
fn ride(form: &str, shape: &str, motion: &str, hero_first: bool, feet: f32) -> Run {
    let lift = block(r#"name="Lift""#, [-40.0, 100.0, 80.0, 4.0], shape, r#"<script name="Lift"/>"#);
    let hero = body(
        "CharacterMover",
        &format!(r#"name="Hero" x="10" y="{}""#, feet - 10.0),
        form,
        r#"<script name="Walker"/>"#,
    );
    Project::new(&if hero_first { hero + &lift } else { lift + &hero })
        .script("Walker", WALKER)
        .script(
            "Lift",
            &format!(
                "function S:update(dt) local lift, t = self.node, math.max(game.time - 0.1, 0) {motion} end"
            ),
        )
        .run(3)
}

fn each_way() -> impl Iterator<Item = (&'static str, &'static str, bool)> {
    FORMS
        .into_iter()
        .flat_map(|form| [(form, "", true), (form, "", false), (form, ONE_WAY, true), (form, ONE_WAY, false)])
}

#[test]
fn a_mover_rides_exactly_on_a_platform_whichever_script_runs_first() {
    for (form, shape, hero_first) in each_way() {
        let mut run = ride(
            form,
            shape,
            "lift.x = 70 * math.sin(t * 3) lift.y = 102 + 90 * math.sin(t * 5)",
            hero_first,
            100.0,
        );
        for _ in 0..200 {
            let offset = run.step(1).feet() - run.position("Lift");
            assert!(
                offset.abs_diff_eq(vec2(10.0, -2.0), 0.01) && run.on_floor(),
                "{offset} for {form} {shape} {hero_first}"
            );
        }
        assert_eq!(run.game.world().get(run.node("Hero"), "floorBody"), Ok(run.node("Lift").into()));
    }
}

#[test]
fn a_rising_platform_catches_a_mover_that_falls_to_meet_it() {
    for (form, shape, hero_first) in each_way() {
        let mut run = ride(form, shape, "lift.y = 102 - 400 * t", hero_first, 7.0);
        run.step(40);
        assert_near(run.feet().y, run.position("Lift").y - 2.0, 0.01);
    }
}

#[test]
fn a_platform_that_tilts_keeps_its_rider() {
    for (form, shape, hero_first) in each_way() {
        let mut run = ride(form, shape, "lift.rotation = 25 * math.sin(t * 3)", hero_first, 100.0);
        for _ in 0..250 {
            assert!(run.step(1).on_floor(), "{form} {shape} {hero_first}");
        }
        assert_near(run.feet().x, 10.0, 3.0);
    }
}

#[test]
fn a_platform_that_teleports_leaves_its_rider_behind() {
    let mut run = ride(BOX, "", "if game.step == 10 then lift:teleport(20, 102) end", true, 100.0);
    assert_eq!(run.step(20).feet(), vec2(10.0, 100.0));
}

#[test]
fn a_rider_is_carried_once_when_a_node_above_both_moves() {
    let nodes = format!(r#"<node name="Ship">{GROUND}{}</node>"#, hero(BOX, [0.0, 100.0], ""));
    let mut run = Project::new(&nodes).run(1);
    for step in 1..=30 {
        run.walk(0.0, 1);
        run.set("Ship", "position", vec2(2.0, -1.0) * step as f32);
    }
    assert_eq!(run.step(1).feet(), vec2(60.0, 70.0));
}

#[test]
fn a_wall_scrapes_a_rider_off_and_a_moving_wall_pushes() {
    let lift = block(r#"name="Lift""#, [-40.0, 100.0, 80.0, 4.0], "", "");
    let wall = block(r#"name="Wall""#, [20.0, 0.0, 2.0, 99.0], "", "");
    let mut run = Project::new(&format!("{lift}{wall}{}", hero(BOX, [0.0, 100.0], ""))).run(1);
    for step in 1..=30 {
        run.walk(0.0, 1);
        run.set("Lift", "x", step as f32);
    }
    assert_eq!(run.step(1).feet(), vec2(14.0, 100.0));
    run.set("Wall", "x", 6.0);
    assert_eq!(run.step(1).feet(), vec2(-1.0, 100.0));
}

#[test]
fn a_mover_lifts_the_mover_that_stands_on_it() {
    let rider = body("CharacterMover", r#"name="Rider" y="70""#, BOX, r#"<script name="Walker"/>"#);
    let mut run = Project::new(&(hero(BOX, [0.0, 100.0], "") + &rider)).script("Walker", WALKER).run(3);
    (0..30).for_each(|_| run.go(vec2(60.0, -120.0)));
    assert!(run.position("Rider").abs_diff_eq(vec2(30.0, 10.0), 0.01), "{}", run.position("Rider"));
}

#[test]
fn a_platform_carries_a_crate_even_one_that_was_asleep() {
    let lift = block(r#"name="Lift""#, [-40.0, 100.0, 80.0, 4.0], "", "");
    let mut run = Project::new(
        &(lift + &body("DynamicBody", r#"name="Crate" y="92""#, r#"width="16" height="16""#, "")),
    )
    .run(90);
    assert_eq!(run.get("Crate", "sleeping"), "true");
    for step in 1..=120 {
        run.set("Lift", "position", vec2(step as f32, 102.0 - step as f32 / 2.0));
        run.step(1);
    }
    run.step(120);
    assert_near(run.position("Crate").x, 120.0, 5.0);
    assert_near(run.position("Crate").y, 32.0, 0.5);
}

#[test]
fn a_jump_that_does_not_clear_a_one_way_platform_falls_back() {
    for (form, top, ends_on_top) in
        FORMS.into_iter().flat_map(|form| [(form, 70.0, false), (form, 51.0, false), (form, 53.0, true)])
    {
        let ledge = block("", [-50.0, top, 100.0, 4.0], ONE_WAY, "");
        let mut run = Project::new(&format!("{GROUND}{ledge}{}", hero(form, [0.0, 100.0], ""))).run(1);
        // It rises 48.4 pixels at the faster speed, and 22.1 at the slower.
        run.go(vec2(0.0, if top == 70.0 { -200.0 } else { -300.0 }));
        run.walk(0.0, 60);
        assert_near(run.feet().y, if ends_on_top { top } else { 100.0 }, 0.002);
    }
}

#[test]
fn a_low_one_way_platform_is_walked_through_and_stood_in() {
    for (form, top) in FORMS.into_iter().flat_map(|form| [(form, 98.5), (form, 97.0), (form, 90.0)]) {
        let ledge = block("", [20.0, top, 40.0, 4.0], ONE_WAY, "");
        let mut run = Project::new(&format!("{GROUND}{ledge}{}", hero(form, [0.0, 100.0], ""))).run(1);
        for step in 0..120 {
            let before = run.feet().x;
            let speed = if (40..70).contains(&step) { 0.0 } else { 60.0 };
            run.walk(speed, 1);
            assert!(
                run.feet().abs_diff_eq(vec2(before + speed / 60.0, 100.0), 0.002),
                "{form} {top}: {}",
                run.feet()
            );
        }
    }
}

#[test]
fn one_way_tiles_are_as_smooth_as_solid_ones() {
    let ledges: String =
        (0..12).map(|index| block("", [16.0 * index as f32, 100.0, 16.0, 4.0], ONE_WAY, "")).collect();
    for form in FORMS {
        let start = block("", [-40.0, 100.0, 40.0, 16.0], "", "");
        let mut run = Project::new(&format!("{start}{ledges}{}", hero(form, [-20.0, 100.0], ""))).run(1);
        for _ in 0..170 {
            run.walk(70.0, 1);
            assert_near(run.feet().y, 100.0, 0.002);
        }
    }
}

#[test]
fn dropping_down_passes_one_platform_and_drop_through_passes_all() {
    let ledges = [0.0, 30.0, 60.0].map(|top| block("", [-50.0, top, 100.0, 4.0], ONE_WAY, "")).concat();
    for form in FORMS {
        let mut run = Project::new(&format!("{GROUND}{ledges}{}", hero(form, [0.0, 0.0], ""))).run(1);
        let drop_down = |run: &mut Run| {
            let hero = run.node("Hero");
            run.game.world_mut().call(hero, "dropDown", Vec::new()).unwrap();
            run.walk(0.0, 60);
        };
        run.walk(0.0, 1);
        drop_down(&mut run);
        assert_near(run.feet().y, 30.0, 0.002);
        run.set("Hero", "dropThrough", true);
        run.walk(0.0, 60);
        drop_down(&mut run);
        assert_near(run.feet().y, 100.0, 0.002);
    }
}

#[test]
fn a_dynamic_body_passes_up_through_a_one_way_platform_and_lands_on_it() {
    let thrown = |speed: f32, form: &str| {
        let ledge = block("", [-50.0, 40.0, 100.0, 4.0], ONE_WAY, "");
        let mut run = Project::new(&format!(
            "{GROUND}{ledge}{}",
            body("DynamicBody", r#"name="Crate" y="90""#, form, "")
        ))
        .run(1);
        run.set("Crate", "velocity", vec2(0.0, -speed));
        run.step(240).position("Crate").y
    };
    for form in [BOX, BALL] {
        assert_near(thrown(400.0, form), 30.0, 0.5);
        assert_near(thrown(1200.0, form), 30.0, 0.5);
        // Most of the way through is not through.
        assert_near(thrown(328.0, form), 90.0, 0.5);
    }
}

#[test]
fn a_hinged_bridge_sags_under_a_mover_that_crosses_it() {
    let plank = |index: i32| {
        let before = if index == 0 { "Near".into() } else { format!("P{}", index - 1) };
        let hinge = format!(r#"<node kind="Joint" x="-8" bodyB="{before}"/>"#);
        body(
            "DynamicBody",
            &format!(r#"name="P{index}" x="{}" y="102" density="4""#, 8 + 16 * index),
            r#"width="16" height="4""#,
            &hinge,
        )
    };
    let banks = block(r#"name="Near""#, [-100.0, 100.0, 100.0, 50.0], "", "")
        + &block(r#"name="Far""#, [128.0, 100.0, 100.0, 50.0], "", "");
    let last = r#"<node kind="Joint" x="128" y="102" bodyA="P7" bodyB="Far"/>"#;
    for form in FORMS {
        let planks: String = (0..8).map(plank).collect();
        let mut run =
            Project::new(&format!("{banks}{planks}{last}{}", hero(form, [-20.0, 100.0], ""))).run(200);
        let unloaded = run.position("P4").y;
        for step in 0..260 {
            run.walk(if (60..180).contains(&step) { 0.0 } else { 90.0 }, 1);
            assert!(run.on_floor(), "{form} at {} in step {step}", run.feet());
            assert!(
                step != 179 || run.position("P4").y > unloaded + 0.3,
                "{} from {unloaded}",
                run.position("P4").y
            );
        }
        assert!(run.feet().x > 180.0, "{form} at {}", run.feet());
    }
}

#[test]
fn a_dynamic_lift_raises_a_mover() {
    let motor = r#"<node kind="Joint" joint="Prismatic" rotation="-90" bodyB="Lift" motor="true" motorSpeed="60" maxMotor="100000"/>"#;
    let lift = body("DynamicBody", r#"name="Lift" y="104""#, r#"width="60" height="8""#, "");
    let mut run = Project::new(&format!("{lift}{motor}{}", hero(BOX, [0.0, 99.0], ""))).run(1);
    run.walk(0.0, 119);
    assert_near(run.position("Lift").y, -16.0, 1.0);
    assert_near(run.feet().y, run.position("Lift").y - 4.0, 0.01);
}
