//! When particles are born and die, and what code can do about it.

use super::*;

/// How many are alive after each of some numbers of steps.
fn counts<const N: usize>(settings: &str, steps: [u64; N]) -> [usize; N] {
    let mut run = project("", settings).start();
    steps.map(|step| {
        let taken = run.game.world().steps;
        particles(run.step(step - taken)).len()
    })
}

#[test]
fn births_are_evenly_spaced_and_a_cycle_never_has_more_than_its_amount() {
    assert_eq!(
        counts(r#"amount="10" lifetime="1""#, [1, 6, 7, 31, 60, 61, 67, 600]),
        [1, 1, 2, 6, 10, 10, 10, 10]
    );
    assert_eq!(counts(r#"amount="10" lifetime="1" burst="0.5""#, [1, 4, 28, 60]), [1, 2, 10, 10]);
    assert_eq!(counts(r#"amount="10" lifetime="0.6" burst="1""#, [1, 36, 37, 38, 3601]), [10; 5]);
    assert_eq!(counts(r#"amount="10" lifetime="0.001""#, [2, 50]), [10, 10]);
    assert_eq!(counts(r#"amount="0""#, [5]), [0]);
}

#[test]
fn an_emitter_with_no_settings_has_the_defaults() {
    let run = Project::new(r#"<node kind="ParticleEmitter" name="E"/>"#).run(200);
    assert_eq!([run.get("E", "aliveCount"), run.get("E", "size")], ["50", "5, 5"]);
}

#[test]
fn gpu_takes_its_own_amount_with_no_gpu() {
    assert_eq!(counts(r#"gpu="true" gpuAmount="3000" burst="1""#, [1]), [3000]);
}

#[test]
fn a_one_shot_finishes_once_and_can_be_fired_again() {
    let settings = r#"continuous="false" amount="5" lifetime="0.5" burst="1""#;
    let code = "wait(1) print(e.emitting, e.aliveCount) e:start() wait() print(e.emitting, e.aliveCount)";
    assert_eq!(
        scripted(settings, code).run(200).printed(),
        ["finished 30", "false 0", "true 5", "finished 90"]
    );
}

#[test]
fn stopping_lets_particles_finish_and_clearing_lets_births_go_on() {
    let settings = r#"amount="60" lifetime="1""#;
    let run = scripted(settings, "wait(0.5) e:stop() wait(0.25) print(e.aliveCount)").run(200);
    assert_eq!(run.printed(), ["30", "finished 89"]);
    let run =
        scripted(settings, "wait(0.5) e:clear() print(e.aliveCount) wait(0.25) print(e.aliveCount)").run(200);
    assert_eq!(run.printed(), ["0", "15"]);
}

#[test]
fn an_emitter_that_never_ran_does_not_finish() {
    assert_eq!(scripted(r#"emitting="false""#, "e:stop()").run(10).printed(), [""; 0]);
    assert_eq!(scripted("", "e.emitting = false").run(10).printed(), [""; 0]);
}

#[test]
fn emit_makes_particles_at_once_wherever_the_emitter_is() {
    let code =
        "e:emit(2) e.x = 30 e:emit(1) for _, p in e:particles() do print(p.position.x, p.color, p.age) end";
    let run = scripted(r#"emitting="false" lifetime="0.1""#, code).run(20);
    assert_eq!(run.printed(), ["0 #ffffff 0", "0 #ffffff 0", "30 #ffffff 0", "finished 5"]);
}

#[test]
fn scripts_read_and_set_settings_and_a_particles_rotation_is_not_the_nodes() {
    let code =
        "print(e.rotation, e.particleRotation, e.shape) e.particleRotation = 45 e.size = vector.create(2, 3)
        wait() local p = e:particles()[1] print(e.rotation, p.rotation, p.size.y)";
    assert_eq!(scripted(r#"rotation="30" shape="Line""#, code).run(3).printed(), ["0 30 Line", "0 45 3"]);
}

#[test]
fn forces_and_the_ramp_change_living_particles_and_the_rest_only_new_ones() {
    let mut run = project("", r#"amount="2" lifetime="1""#).run(20);
    set(&run, "size", vec2(9.0, 9.0));
    set(&run, "particleColor", Color::BLACK);
    set(&run, "wind", vec2(60.0, 0.0));
    let [old, new] = particles(run.step(11))[..] else { panic!() };
    assert_eq!(
        [(old.size.x, old.color), (new.size.x, new.color)],
        [(5.0, Color::WHITE), (9.0, Color::BLACK)]
    );
    assert_near(old.velocity, vec2(11.0, 0.0));
    set(&run, "colorRamp", "0:#123456");
    set(&run, "useColorRamp", true);
    assert_eq!(particles(&run)[0].color, Color::hex(0x123456));
}

#[test]
fn short_lived_particles_die_before_older_ones() {
    let code = "e:emit(2) e.lifetime = 0.1 e.size = vector.one e:emit(3) wait(0.2) print(e.aliveCount, e:particles()[2].size.x)";
    assert_eq!(scripted(r#"emitting="false""#, code).run(20).printed(), ["2 5"]);
}

#[test]
fn raising_the_amount_makes_no_rush_of_births() {
    let mut run = project("", r#"amount="6" lifetime="1""#).run(31);
    set(&run, "amount", 600);
    assert_eq!(particles(run.step(1)).len(), 4 + 10);
}

#[test]
fn each_emitter_has_its_own_stream_of_the_runs_seed() {
    let places = |seed, other_amount: u32| {
        let other = format!(r#"<node kind="ParticleEmitter" amount="{other_amount}" spread="9,9"/>"#);
        let nodes = other + &emitter("", r#"amount="20" lifetime="1" spread="50,50""#, "");
        let mut options = Options::default();
        options.seed = seed;
        particles(Project::new(&nodes).start_with(options).step(30))
    };
    assert_eq!(places(1, 10), places(1, 500));
    assert_ne!(places(1, 10), places(2, 10));
}
