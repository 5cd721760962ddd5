//! Movers that are crowded, squeezed or jammed.

use super::*;

fn is_crushed(run: &Run) -> bool {
    run.get("Hero", "crushed") == "true"
}

#[test]
fn movers_that_start_at_one_point_part_gently() {
    let falls = "function S:update(dt)
        self.node.velocity = vector.create(0, self.node.velocity.y + 980 * dt)
        self.node:move(dt)
    end";
    let forms = FORMS.into_iter().chain([r#"width="30" height="20""#]);
    for (form, count) in forms.flat_map(|form| [(form, 2), (form, 3), (form, 5)]) {
        let names: Vec<_> = (0..count).map(|index| format!("M{index}")).collect();
        let mover = |name: &String| {
            body("CharacterMover", &format!(r#"name="{name}" y="90""#), form, r#"<script name="Falls"/>"#)
        };
        let movers: String = names.iter().map(mover).collect();
        let mut run = Project::new(&format!("{GROUND}{movers}")).script("Falls", falls).start();
        let mut places = vec![0.0; count];
        for _ in 0..200 {
            run.step(1);
            for (name, place) in names.iter().zip(&mut places) {
                let now = run.position(name);
                assert!(now.abs_diff_eq(vec2(*place, 90.0), 2.0), "{now} for {count} of {form}");
                *place = now.x;
            }
        }
        places.sort_by(f32::total_cmp);
        assert!(places.windows(2).all(|pair| pair[1] - pair[0] > 11.8), "{places:?} for {form}");
    }
}

#[test]
fn a_squeezed_mover_keeps_to_its_side_of_the_level_and_is_crushed() {
    let room = body("StaticBody", "", r#"shape="Segment" points="-300,40 30,40 30,100 -300,100""#, "");
    let presses = [
        ([-100.0, 45.0, 200.0, 32.0], Vec2::Y),
        ([-100.0, 100.0, 200.0, 8.0], Vec2::NEG_Y),
        ([-50.0, 40.0, 32.0, 60.0], Vec2::X),
    ];
    for (form, (rect, way)) in FORMS.into_iter().flat_map(|form| presses.map(|press| (form, press))) {
        for speed in [0.08, 0.5, 5.0] {
            let press = block(r#"name="Press""#, rect, "", "");
            let mut run = Project::new(&format!("{press}{room}{}", hero(form, [0.0, 100.0], ""))).run(1);
            run.walk(0.0, 1);
            assert!(!is_crushed(&run));
            let mut was_crushed = false;
            for _ in 0..(110.0 / speed) as u32 {
                run.set("Press", "position", run.position("Press") + way * speed);
                run.walk(0.0, 1);
                was_crushed |= is_crushed(&run);
                let feet = run.feet();
                assert!(feet.x < 24.1 && (59.8..100.2).contains(&feet.y), "{feet}: {form} {way} {speed}");
            }
            assert!(was_crushed && !is_crushed(&run), "{form} {way} {speed}");
        }
    }
}

#[test]
fn a_mover_of_several_shapes_does_not_hang_from_a_one_way_platform() {
    let ledge = block("", [-50.0, 52.0, 100.0, 4.0], r#"oneWay="true""#, "");
    let head = r#"<node kind="CollisionShape" width="12" height="10" y="-5"/>"#;
    let hero = body("CharacterMover", r#"name="Hero" y="90""#, r#"shape="Circle" radius="6" y="4""#, head);
    let mut run = Project::new(&format!("{GROUND}{ledge}{hero}")).run(1);
    for (jump, feet) in [(265.0, 100.0), (330.0, 52.0)] {
        run.go(vec2(0.0, -jump));
        run.walk(0.0, 60);
        assert_near(run.feet().y, feet, 0.002);
    }
    let hero = run.node("Hero");
    run.game.world_mut().call(hero, "dropDown", Vec::new()).unwrap();
    run.walk(0.0, 60);
    assert_near(run.feet().y, 100.0, 0.002);
}

#[test]
fn a_crate_that_cannot_move_stops_a_mover_as_a_wall_does() {
    let crate_ = body("DynamicBody", r#"x="30" y="92""#, r#"width="16" height="16""#, "");
    let wall = block("", [80.0, 0.0, 16.0, 100.0], "", "");
    let mut run = Project::new(&format!("{GROUND}{wall}{crate_}{}", hero(BOX, [0.0, 100.0], ""))).run(1);
    run.walk(120.0, 120);
    for _ in 0..60 {
        run.walk(120.0, 1);
        assert_eq!(run.vector("Hero", "velocity"), Vec2::ZERO);
    }
    assert_near(run.feet().x, 58.0, 1.0);
}
