use super::*;

/// A bar from x = 0 to 100, and a joint at its left end that holds it to the world.
fn held(joint: &str) -> Run {
    let bar = body("DynamicBody", r#"name="Bar" x="50""#, r#"width="100" height="4""#, "");
    Project::new(&format!(r#"{bar}<node kind="Joint" name="Pin" bodyB="Bar" {joint}/>"#)).run(1)
}

/// A ball 100 below a Distance joint.
fn hung(joint: &str) -> Run {
    let ball = body("DynamicBody", r#"name="Ball" y="100" linearDamping="2""#, BALL, "");
    Project::new(&format!(r#"{ball}<node kind="Joint" joint="Distance" bodyB="Ball" {joint}/>"#)).run(240)
}

#[test]
fn a_hinge_swings_within_its_limits_given_either_way_round() {
    let mut free = held("");
    assert!(free.step(40).number("Bar", "rotation") > 80.0);
    assert_near(free.position("Bar").length(), 50.0, 0.5);
    for limits in [r#"lower="0" upper="30""#, r#"lower="30" upper="-250""#] {
        assert_near(
            held(&format!(r#"limit="true" {limits}"#)).step(120).number("Bar", "rotation"),
            30.0,
            1.0,
        );
    }
}

#[test]
fn a_motor_turns_a_hinge_and_a_script_can_reverse_it() {
    let mut run = held(r#"motor="true" motorSpeed="-45" maxMotor="1000000""#);
    assert_near(run.step(59).number("Bar", "rotation"), -45.0, 1.0);
    run.set("Pin", "motorSpeed", 20.0);
    assert_near(run.step(60).number("Bar", "rotation"), -25.0, 1.0);
    // The angle is still measured from the start.
    run.set("Pin", "limit", true);
    run.set("Pin", "motor", false);
    assert_near(run.step(150).number("Bar", "rotation"), 0.0, 1.0);
}

#[test]
fn a_motors_torque_is_in_pixels() {
    // The bar's weight has a moment of 0.04 x 980 x 50 = 1960.
    let sag = |torque: u32| {
        held(&format!(r#"motor="true" maxMotor="{torque}""#)).step(60).number("Bar", "rotation")
    };
    assert!(sag(2100) < 1.0 && sag(1700) > 20.0);
}

#[test]
fn a_spring_brings_a_hinge_back_and_softens_a_weld() {
    let sag = |joint| held(joint).step(120).number("Bar", "rotation");
    assert!((0.5..20.0).contains(&sag(r#"spring="true" hertz="4""#)));
    assert_near(sag(r#"joint="Weld" hertz="4""#), 0.0, 0.3);
    assert!((0.5..20.0).contains(&sag(r#"joint="Weld" spring="true" hertz="4""#)));
}

#[test]
fn a_distance_joint_is_a_rod_a_spring_a_rope_or_a_winch() {
    assert_near(hung("").position("Ball").y, 100.0, 0.3);
    // A spring of 1 Hz stretches by gravity / (2 pi)^2.
    assert_near(hung(r#"spring="true" hertz="1""#).position("Ball").y, 124.8, 0.5);
    assert_near(hung(r#"spring="true" limit="true" upper="160""#).position("Ball").y, 160.0, 0.5);
    assert_near(
        hung(r#"spring="true" motor="true" motorSpeed="-10" maxMotor="1000""#).position("Ball").y,
        60.0,
        0.5,
    );
}

#[test]
fn a_slider_runs_along_its_axis_to_its_limit() {
    let mut run = held(r#"joint="Prismatic" x="50" rotation="45" limit="true" upper="70.71""#);
    assert!(run.step(120).position("Bar").abs_diff_eq(vec2(100.0, 50.0), 0.5), "{}", run.position("Bar"));
    assert_near(run.number("Bar", "rotation"), 0.0, 0.2);
    let mut run = held(r#"joint="Prismatic" x="50" motor="true" motorSpeed="30" maxMotor="1000""#);
    assert!(run.step(59).position("Bar").abs_diff_eq(vec2(80.0, 0.0), 0.5));
}

#[test]
fn each_instance_of_a_car_drives_on_its_own_wheels() {
    let wheel = |name: &str, x: i32| {
        let joint = format!(
            r#"<node kind="Joint" joint="Wheel" x="{x}" y="14" rotation="90" bodyB="{name}" spring="true" hertz="6" motor="true" motorSpeed="360" maxMotor="5000"/>"#
        );
        body("DynamicBody", &format!(r#"name="{name}" x="{x}" y="14" friction="2""#), BALL, "") + &joint
    };
    let car =
        body("DynamicBody", "", r#"width="60" height="10""#, &(wheel("Front", 22) + &wheel("Back", -22)));
    let cars = [("A", 0), ("B", -300)].map(|(name, x)| {
        format!(r#"<node kind="Component" name="{name}" x="{x}" y="76" component="car.component.xml"/>"#)
    });
    let run = Project::new(&format!("{GROUND}{}", cars.concat())).component("car", &car).run(180);
    assert_near(run.position("A").x, 3.0 * 62.8, 12.0);
    assert_near(run.position("B").x, run.position("A").x - 300.0, 0.5);
    assert_near(run.position("B/Front").x - run.position("B").x, 22.0, 1.0);
}

#[test]
fn joined_bodies_collide_only_when_asked() {
    let fallen = |collide| {
        let joint = format!(
            r#"<node kind="Joint" joint="Prismatic" rotation="90" bodyB="../../Ground" collideConnected="{collide}"/>"#
        );
        Project::new(&format!("{GROUND}{}", body("DynamicBody", r#"name="Crate""#, BOX, &joint)))
            .run(60)
            .position("Crate")
            .y
    };
    assert!(fallen(true) < 91.0 && fallen(false) > 400.0);
}

#[test]
fn removing_a_joint_or_its_body_lets_go() {
    let mut run = held(r#"joint="Weld""#);
    let pin = run.step(90).node("Pin");
    assert_eq!(run.get("Pin", "connected"), "true");
    run.game.world_mut().remove(pin).unwrap();
    assert!(run.step(30).position("Bar").y > 100.0);

    let mut run = held("");
    let bar = run.node("Bar");
    run.game.world_mut().remove(bar).unwrap();
    run.step(1).set("Pin", "motorSpeed", 5.0);
    assert_eq!((run.step(1).get("Pin", "connected"), run.problems()), ("false".into(), vec![]));
}
