//! Where particles go, and how they vary.

use super::*;

/// The first particle, a second after its birth.
fn after_a_second(attributes: &str, settings: &str) -> Particle {
    particles(&project(attributes, settings).run(61))[0]
}

/// An acceleration of 1 moves a particle this far in 60 steps, since speed is gained before it is used.
const FALL: f32 = 61.0 / 120.0;

#[test]
fn speed_gravity_wind_and_acceleration_add_up() {
    for (settings, expected) in [
        (r#"velocity="50" angle="270""#, vec2(0.0, -50.0)),
        (r#"velocity="50" velocityScale="3""#, vec2(150.0, 0.0)),
        (r#"gravityVelocity="100" gravityDirection="3,4""#, vec2(60.0, 80.0) * FALL),
        (r#"gravityVelocity="100" gravityDirection="0,0.005""#, Vec2::ZERO),
        (r#"wind="-20,0" acceleration="40" angle="90""#, vec2(-20.0, 40.0) * FALL),
    ] {
        assert_near(after_a_second("", settings).position, expected);
    }
    let spun = after_a_second("", r#"rotation="10" torque="90" torqueAcceleration="120" velocityScale="0""#);
    assert!((spun.rotation - (100.0 + 120.0 * FALL)).abs() < 0.01, "{spun:?}");
}

#[test]
fn scale_and_colour_follow_age() {
    let settings = r##"lifetime="4" size="8,4" scaleEnd="0,3" particleColor="#ff0000" colorEnd="#0000ff00""##;
    let particle = after_a_second("", settings);
    assert_near(particle.size, vec2(6.0, 6.0));
    assert_eq!(particle.color, Color::rgba(191, 0, 64, 191));
    for (lifetime, red) in [(10, 0), (2, 100), (4, 0), (1, 0)] {
        let ramp =
            format!(r#"lifetime="{lifetime}" useColorRamp="true" colorRamp="0.75:#c80000 0.25:#000000""#);
        assert_eq!(after_a_second("", &ramp).color.r, red);
    }
    let held = after_a_second("", r#"lifetime="1.1" useColorRamp="true" colorRamp="-4:#000000 0.5:#c80000""#);
    assert_eq!(held.color.r, 200);
}

#[test]
fn in_the_world_an_emitter_places_and_aims_its_particles_and_then_lets_go() {
    let (attributes, settings) = (r#"x="10" rotation="90" scaleX="4" scaleY="4""#, r#"velocity="20""#);
    let mut run = project(attributes, settings).run(1);
    set(&run, "x", 500.0);
    let particle = particles(run.step(60))[0];
    assert_near(particle.position, vec2(10.0, 20.0));
    assert_eq!((particle.size.x, particle.rotation), (5.0, 0.0));
    assert_near(after_a_second(r#"scaleX="-1""#, r#"velocity="20" angle="30""#).position, vec2(-17.32, 10.0));
    assert_near(after_a_second(attributes, r#"velocity="20" localSpace="true""#).position, vec2(20.0, 0.0));
}

#[test]
fn changing_space_leaves_living_particles_where_they_are() {
    let run = project(r#"x="10" y="20""#, r#"velocity="30" localSpace="true""#).run(61);
    set(&run, "localSpace", false);
    assert_near(particles(&run)[0].position, vec2(40.0, 20.0));
}

#[test]
fn each_value_varies_by_its_spread_times_its_variance() {
    let range = |settings: &str, value: fn(&Particle) -> f32| {
        let all = particles(&project("", &format!(r#"amount="2000" burst="1" {settings}"#)).run(2));
        [f32::min, f32::max].map(|pick| all.iter().map(value).reduce(pick).unwrap().round())
    };
    assert_eq!(range(r#"spread="30,0""#, |particle| particle.position.x), [-30.0, 30.0]);
    assert_eq!(range(r#"sizeSpread="4" sizeVariance="0.5""#, |particle| particle.size.y), [3.0, 7.0]);
    assert_eq!(
        range(r#"sizeSpread="4" sizeVariance="0.5""#, |particle| particle.size.y - particle.size.x),
        [-4.0, 4.0]
    );
    assert_eq!(range(r#"sizeSpread="4""#, |particle| particle.size.x), [5.0, 5.0]);
    assert_eq!(
        range(r#"rotationSpread="40" rotationVariance="0.25""#, |particle| particle.rotation),
        [-10.0, 10.0]
    );
    assert_eq!(
        range(r#"torqueSpread="600" torqueVariance="1""#, |particle| particle.rotation),
        [-10.0, 10.0]
    );
    let speeds = r#"velocity="50" velocitySpread="20" velocityVariance="1""#;
    assert_eq!(range(speeds, |particle| particle.velocity.x), [30.0, 70.0]);
    let angles = r#"velocity="50" angle="90" angleSpread="40" angleVariance="0.5""#;
    assert_eq!(range(angles, |particle| particle.velocity.to_angle().to_degrees()), [70.0, 110.0]);
    let shades = r##"particleColor="#80808080" colorEnd="#80808080" colorVariance="0.2""##;
    assert_eq!(range(shades, |particle| particle.color.g.into()), [77.0, 179.0]);
    assert_eq!(range(shades, |particle| particle.color.a.into()), [128.0, 128.0]);
}

#[test]
fn two_particles_bounce_off_each_other_with_their_elasticity() {
    let code =
        "e.position = vector.create(20, 32) e.velocity = 30 e:emit(1) e.x = 40 e.velocity = 0 e:emit(1)";
    let run =
        scripted(r#"emitting="false" size="3,3" collisionEnabled="true" elasticity="0.5""#, code).run(40);
    let [first, second] = particles(&run)[..] else { panic!() };
    assert_near(first.velocity, vec2(7.5, 0.0));
    assert_near(second.velocity, vec2(22.5, 0.0));
    assert!(second.position.x - first.position.x >= 6.0);
}

#[test]
fn colliding_particles_stay_in_the_cameras_view() {
    let nodes =
        emitter(r#"x="100" y="100""#, r#"velocity="60" collisionEnabled="true" elasticity="0.5""#, "");
    let run = Project::new(&(nodes + r#"<node kind="Camera" x="100" y="100" zoom="2"/>"#)).run(13);
    assert_near(particles(&run)[0].velocity, vec2(-30.0, 0.0));
    assert!((110.0..=111.0).contains(&particles(&run)[0].position.x));
}

#[test]
fn a_scattered_heap_sorts_itself_out() {
    let settings =
        r#"amount="300" burst="1" size="2,2" spread="60,60" localSpace="true" collisionEnabled="true""#;
    let all = particles(&project("", settings).run(60));
    let gaps = (0..300)
        .flat_map(|a| (0..a).map(move |b| (a, b)))
        .map(|(a, b)| all[a].position.distance(all[b].position));
    assert!(gaps.fold(f32::MAX, f32::min) > 3.95);
}
