//! Seeing what cannot be seen in a running game.

use playfield::prelude::*;

use crate::support::*;

/// What is drawn of some nodes when a script switches gizmos on.
fn outline(nodes: &str) -> Option<[u32; 4]> {
    let project = Project::new(&format!(r#"{nodes}<node><script name="S"/></node>"#));
    let mut run = project.script("S", "function S:ready() game.gizmos = true end").run(1);
    extent(&run.picture(), |color| color.g > 64)
}

const ZONE: &str =
    r#"<node kind="CameraZone" x="10.5" y="20.5" width="30" height="10" rotation="30" scaleX="2"/>"#;

#[test]
fn a_script_shows_the_gizmos_of_every_sort_of_node() {
    assert_eq!(outline(ZONE), Some([10, 20, 31, 11]));
    let camera = r#"<node kind="Camera" x="900" zoom="2" deadzoneX="10.5" deadzoneY="5.5"/>"#;
    assert_eq!(outline(camera), Some([21, 26, 22, 12]));
    let light = r#"<node kind="Light2D" x="32.5" y="32.5" lightRadius="10" scaleX="3"/>"#;
    assert_eq!(outline(light), Some([22, 22, 21, 21]));
    let button = r#"<node kind="TouchButton" x="32.5" y="32.5" zoneWidth="20" zoneHeight="10"/>"#;
    assert_eq!(outline(button), Some([22, 27, 21, 11]));
}

#[test]
fn a_hidden_node_has_a_gizmo_only_if_it_still_acts() {
    let hidden = |nodes| outline(&format!(r#"<node x="32.5" y="32.5" visible="false">{nodes}</node>"#));
    assert_eq!(hidden(r#"<node kind="LightOccluder"/><node kind="TouchButton" touchRadius="9"/>"#), None);
    assert_eq!(
        hidden(r#"<node kind="StaticBody"><node kind="CollisionShape"/></node>"#),
        Some([16, 16, 33, 33])
    );
}

#[test]
fn the_flag_shows_gizmos_from_the_start_until_a_script_hides_them() {
    let code = "function S:ready() print(game.gizmos) wait(0.03) game.gizmos = false end";
    let folder = Project::new(ZONE).settings("", r#"<global script="G"/>"#).script("G", code).on_disk();
    let shows = |flags: &[&str]| {
        let output =
            playfield(&folder, &[&["run", ".", "--headless", "--screenshot", "a.png"], flags].concat());
        let picture = ::image::open(folder.path().join("a.png")).unwrap().into_rgb8();
        (output.stdout, picture.get_pixel(20, 20).0 != [0; 3])
    };
    assert_eq!(shows(&["--frames", "1"]), ("false\n".into(), false));
    assert_eq!(shows(&["--frames", "1", "--gizmos"]), ("true\n".into(), true));
    assert_eq!(shows(&["--frames", "5", "--gizmos"]), ("true\n".into(), false));
}

#[test]
fn gizmos_change_nothing_in_any_scene_of_the_gallery() {
    let gallery = concat!(env!("CARGO_MANIFEST_DIR"), "/games/gallery");
    let project = Game::open(gallery, Options::default()).unwrap().world().assets.project.clone();
    for scene in &project.scenes {
        let dump = |gizmos| {
            let mut options = Options::default();
            (options.scene, options.gizmos) = (Some(scene.name.to_string()), gizmos);
            let mut game = Game::open(gallery, options).unwrap();
            (0..5).for_each(|_| game.step());
            game.dump()
        };
        assert!(dump(true) == dump(false), "{}", scene.name);
    }
}

#[test]
fn gizmos_stay_on_through_a_rewind() {
    let mut options = Options::default();
    (options.develop, options.gizmos) = (true, true);
    let mut run = Project::new(ZONE).start_with(options);
    run.step(9).game.rewind_to(4).unwrap();
    assert_ne!(run.pixel(20, 20), Color::BLACK);
}
