use playfield::prelude::*;

use crate::support::*;

/// A hero at (500, 300) whose `update` has this code, and a camera with these attributes that follows it.
fn following(attributes: &str, update: &str, more: &str) -> Project {
    let hero =
        r#"<node kind="Sprite" name="Hero" x="500" y="300" texture="red.png"><script name="S"/></node>"#;
    Project::new(&format!(r#"{more}<node kind="Camera" name="Camera" target="../Hero" {attributes}/>{hero}"#))
        .script("S", &format!("function S:update() local hero, camera, step = self.node, scene.camera, game.step {update} end"))
}

const LEAP: &str = "if step == 1 then hero.x += 100 end";

#[track_caller]
fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 0.02, "{found} is not {expected}");
}

#[test]
fn the_first_frame_is_already_on_the_target() {
    assert_eq!(following(r#"targetOffsetY="-10""#, "", "").run(1).position("Camera"), vec2(500.0, 290.0));
}

#[test]
fn each_follow_mode_closes_the_gap_in_its_own_way() {
    let after_half_a_second =
        |attributes| following(attributes, LEAP, "").run(31).position("Camera").x - 500.0;
    assert_near(after_half_a_second(r#"followMode="Snap" maxSpeed="1""#), 100.0);
    assert_near(after_half_a_second(r#"smoothing="2""#), 100.0 * (1.0 - (-1.0f32).exp()));
    assert_near(after_half_a_second(r#"smoothing="0""#), 100.0);
    assert_near(after_half_a_second(r#"followMode="Linear" followSpeed="60""#), 30.0);
    assert_near(
        after_half_a_second(r#"followMode="SmoothDamp" smoothTime="0.5""#),
        100.0 * (1.0 - 3.0 * (-2.0f32).exp()),
    );
    assert_near(after_half_a_second(r#"maxSpeed="20""#), 10.0);
}

#[test]
fn the_target_moves_freely_in_the_dead_zone_and_the_camera_looks_the_way_it_goes() {
    let camera_x = |attributes: &str, steps| {
        following(&format!(r#"followMode="Snap" {attributes}"#), "hero.x += 1", "")
            .run(steps)
            .position("Camera")
            .x
    };
    assert_eq!([camera_x(r#"deadzoneX="40""#, 15), camera_x(r#"deadzoneX="40""#, 50)], [501.0, 530.0]);
    assert_eq!(camera_x(r#"lookAheadX="25" lookAheadSmoothing="0""#, 10), 535.0);
}

#[test]
fn the_edge_of_the_view_stops_on_a_limit_at_any_zoom() {
    let camera = |attributes: &str| following(attributes, "", "").run(2).position("Camera");
    for zoom in [0.5, 1.0, 4.0] {
        assert_eq!(
            camera(&format!(r#"zoom="{zoom}" limitRight="490" limitTop="310""#)),
            vec2(490.0 - 32.0 / zoom, 310.0 + 32.0 / zoom)
        );
    }
    assert_eq!(camera(r#"limitLeft="0" limitRight="20" limitTop="310" limitsOff="Top""#), vec2(10.0, 300.0));
}

#[test]
fn a_camera_under_a_node_comes_away_from_a_limit_with_it() {
    let project =
        Project::new(r#"<node x="-50"><script name="S"/><node kind="Camera" limitLeft="0"/></node>"#);
    let mut run = project.script("S", "function S:update() self.node.x += 10 end").run(2);
    assert_eq!(run.position("Camera").x, 32.0);
    assert_eq!(run.step(18).position("Camera").x, 150.0);
}

#[test]
fn a_camera_under_its_own_target_still_lags_as_it_is_told() {
    let project = Project::new(
        r#"<node><script name="S"/><node kind="Camera" target=".." followMode="Linear" followSpeed="60"/></node>"#,
    );
    assert_near(
        project.script("S", "function S:update() self.node.x += 5 end").run(21).position("Camera").x,
        25.0,
    );
}

#[test]
fn a_thin_parallax_image_repeats_across_a_wide_game() {
    let project = Project::new(r#"<node kind="ParallaxLayer" texture="sky.png" repeatX="true"/>"#)
        .settings(r#"width="1280" height="4""#, "");
    assert_eq!(project.file("sky.png", png(1, 4, |_, _| BLUE)).run(1).pixel(1279, 3), BLUE);
}

#[test]
fn a_pan_glides_arrives_on_time_and_hands_back_to_the_target() {
    let update = "if step == 1 then camera:panTo(vector.create(700, 300), 1) self:listen(camera, 'onPanFinished', function() print(game.step) end) end";
    let mut run = following("", update, "").run(31);
    assert_near(run.position("Camera").x, 600.0);
    assert_eq!((run.step(30).position("Camera").x, run.printed()), (700.0, vec!["60".to_owned()]));
    assert_near(run.step(200).position("Camera").x, 500.0);
}

#[test]
fn a_shake_moves_only_the_picture_dies_away_and_ignores_a_weaker_one() {
    let update = "if step == 1 then camera:shake(12, 0.5) self:listen(camera, 'onShakeFinished', function() print(game.step) end) elseif step == 2 then camera:shake(1, 9) end";
    let mut run = following("", update, "").run(2);
    let shift = |run: &Run| {
        run.game.world().scene().view().transform_point2(vec2(500.0, 300.0)).distance(vec2(32.0, 32.0))
    };
    assert_near(shift(&run), 12.0 * (29.0f32 / 30.0).powi(2));
    assert_near(shift(run.step(14)), 3.0);
    assert_eq!(
        (shift(run.step(20)), run.position("Camera"), run.printed()),
        (0.0, vec2(500.0, 300.0), vec!["30".to_owned()])
    );
}

#[test]
fn the_view_slides_to_the_zone_that_the_target_enters_and_stays_when_it_leaves_them_all() {
    let zone =
        |x| format!(r#"<node kind="CameraZone" x="{x}" y="280" width="64" height="64" zoneTransition="1"/>"#);
    let mut run = following(
        "",
        "if step == 10 then hero.x = 514 elseif step == 90 then hero.x = 9000 end",
        &(zone(450) + &zone(514)),
    )
    .run(10);
    assert_eq!(run.position("Camera"), vec2(482.0, 312.0));
    assert_near(run.step(30).position("Camera").x, 514.0);
    assert_eq!(run.step(90).position("Camera"), vec2(546.0, 312.0));
}

#[test]
fn a_parallax_layer_lags_by_its_factor_and_repeats_across_the_view() {
    let layer = r#"<node kind="ParallaxLayer" name="Hills" x="10" y="270" factorX="0.25" repeatX="true" texture="green.png"><node name="Tree"/></node>"#;
    let mut run = following(r#"followMode="Snap""#, LEAP, layer).run(2);
    assert_eq!(run.position("Tree"), vec2(85.0, 270.0));
    assert_eq!(extent(&run.picture(), |color| color == GREEN), Some([0, 2, 64, 8]));
}

#[test]
fn a_parallax_layer_that_names_a_cameras_place_is_the_same_wherever_the_camera_starts() {
    let layer = r#"<node kind="ParallaxLayer" name="Hills" x="10" y="20" cameraX="400" cameraY="100"/>"#;
    for update in [LEAP, "if step == 0 then hero.x += 100 end"] {
        assert_eq!(
            following(r#"followMode="Snap""#, update, layer).run(2).position("Hills"),
            vec2(110.0, 120.0)
        );
    }
}

#[test]
fn a_camera_view_shows_another_camera_without_the_screen_layers() {
    let nodes = r#"<node kind="Camera"/><node kind="Camera" name="Far" x="900" zoom="4"/><node kind="Sprite" x="900" texture="red.png"/>
        <node kind="Sprite" x="20" y="20" layer="7" texture="green.png"/>
        <node kind="CameraView" x="10" y="10" width="30" height="12" layer="7" viewCamera="../Far" viewZoom="0.5"/>"#;
    let picture = Project::new("").scene("Main", r#"screenLayers="8""#, nodes).run(1).picture();
    assert_eq!(extent(&picture, |color| color == RED), Some([17, 10, 16, 12]));
    assert_eq!(extent(&picture, |color| color == Color::hex(0xebf0ff)), Some([8, 8, 34, 16]));
    assert_eq!(extent(&picture, |color| color == GREEN), None);
}

#[test]
fn a_misspelt_target_is_reported_and_one_that_is_spawned_later_is_followed() {
    let camera = |target: &str| {
        Project::new(&format!(
            r#"<node name="Hero"><script name="S"/></node><node kind="Camera" target="{target}"/>"#
        ))
        .script(
            "S",
            "function S:ready() wait(0.1) scene.create('Node2D', nil, { name = 'Guest', x = 77 }) end",
        )
    };
    assert_eq!(
        camera("../Hreo").check(),
        [r#"Main.scene.xml:2 unknown-node: the path "../Hreo" leads nowhere; did you mean "Hero"?"#]
    );
    assert_eq!(camera("Guest").run(8).position("Camera").x, 77.0);
}

/// The left edge of each colour in each of some frames, with `pixelSnap` and smooth filtering.
fn snapped_edges<const N: usize>(
    project: Project,
    colors: [Color; N],
    steps: std::ops::Range<u64>,
) -> Vec<[u32; N]> {
    let mut run = project.settings(r#"pixelSnap="true""#, "").run(steps.start);
    let edges = |_| {
        let picture = run.step(1).picture();
        assert_eq!(
            extent(&picture, |color| ![RED, GREEN, BLUE, Color::BLACK].contains(&color)),
            None,
            "nothing is blurred"
        );
        colors.map(|wanted| extent(&picture, |color| color == wanted).unwrap()[0])
    };
    steps.map(edges).collect()
}

#[test]
fn with_pixel_snap_still_sprites_keep_their_distance_as_the_camera_passes() {
    let still = r#"<node kind="Sprite" x="505.3" y="280.2" texture="green.png"/><node kind="Sprite" x="518.6" y="280.7" texture="blue.png"/>"#;
    let edges = snapped_edges(following("", "hero.x += 0.37", still), [GREEN, BLUE], 1..60);
    assert!(edges.iter().all(|[green, blue]| blue - green == 14) && edges[0] != edges[58], "{edges:?}");
}

#[test]
fn with_pixel_snap_an_odd_sprite_lands_on_whole_pixels_either_way_round() {
    for scale in [1, -1] {
        let project = Project::new(&format!(
            r#"<node kind="Sprite" x="20.4" y="20" scaleX="{scale}" texture="odd.png"/>"#
        ));
        let picture = project
            .file("odd.png", png(5, 7, |_, _| RED))
            .settings(r#"pixelSnap="true""#, "")
            .run(1)
            .picture();
        assert_eq!(
            [extent(&picture, |color| color == RED), extent(&picture, |color| color.r > 0)],
            [Some([18, 17, 5, 7]); 2]
        );
    }
}

#[test]
fn with_pixel_snap_a_followed_hero_holds_still_and_parallax_never_steps_back() {
    let layer = r#"<node kind="ParallaxLayer" x="520.3" y="270" factorX="0.1" texture="green.png"/>"#;
    let edges = snapped_edges(following("", "hero.x += 0.73", layer), [RED, GREEN], 120..200);
    assert!(edges.windows(2).all(|pair| pair[1][0] == pair[0][0] && pair[1][1] <= pair[0][1]), "{edges:?}");
}
