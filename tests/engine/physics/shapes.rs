use playfield::aseprite::{self, Slice, SliceKey};
use playfield::nodes::physics::{Layers, Outline, Piece, query_point, set_pieces};
use proptest::prelude::*;

use super::*;
use crate::support::{BLUE, GREEN, RED, art};

fn is_solid(run: &Run, x: f32, y: f32) -> bool {
    !query_point(&mut run.game.world_mut(), vec2(x, y), Layers::ALL).is_empty()
}

/// The left, top, right and bottom of the solid pixels near the origin.
fn solid_extent(run: &Run) -> Option<[i32; 4]> {
    let all = (-50..50).flat_map(|y| (-50..50).map(move |x| (x, y)));
    let (xs, ys): (Vec<_>, Vec<_>) =
        all.filter(|&(x, y)| is_solid(run, x as f32 + 0.5, y as f32 + 0.5)).unzip();
    Some([*xs.iter().min()?, *ys.iter().min()?, xs.iter().max()? + 1, ys.iter().max()? + 1])
}

#[test]
fn each_form_has_its_size_and_follows_its_nodes() {
    let extent =
        |attributes, shape| solid_extent(&Project::new(&body("StaticBody", attributes, shape, "")).run(1));
    assert_eq!(extent("", ""), Some([-16, -16, 16, 16]));
    assert_eq!(extent("", r#"shape="Capsule""#), Some([-16, -16, 16, 16]));
    assert_eq!(extent("", r#"rotation="90" shape="Capsule" radius="6" height="20""#), Some([-10, -6, 10, 6]));
    assert_eq!(extent(r#"scaleX="4""#, BALL), Some([-20, -20, 20, 20]));
    assert_eq!(
        extent(r#"scaleX="-2" rotation="90""#, r#"x="10" width="4" height="2""#),
        Some([-1, -24, 1, -16])
    );
    assert_eq!(extent(r#"visible="false""#, r#"width="1" height="1" x="0.5" y="0.5""#), Some([0, 0, 1, 1]));
    assert_eq!(extent("", r#"disabled="true""#), None);
    assert_eq!(extent(r#"scaleY="0""#, ""), None);
}

#[test]
fn a_shape_follows_changes_and_goes_to_the_nearest_body() {
    let nodes = r#"<node kind="StaticBody" name="Wall"><node name="Arm"><node kind="CollisionShape" name="Hand" width="4" height="4"/></node></node>
        <node kind="Area" name="Zone"/>"#;
    let mut run = Project::new(nodes).run(1);
    run.set("Arm", "x", 10.0);
    run.set("Hand", "height", 8.0);
    assert_eq!(solid_extent(&run), Some([8, -4, 12, 4]));
    run.set("Wall", "scaleX", -1.0);
    assert_eq!(solid_extent(&run), Some([-12, -4, -8, 4]));

    let (arm, zone) = (run.node("Arm"), run.node("Zone"));
    run.game.world_mut().reparent(arm, Some(zone)).unwrap();
    run.step(1).set("Zone", "y", 20.0);
    assert_eq!(query_point(&mut run.game.world_mut(), vec2(-10.0, 20.0), Layers::ALL), [zone]);
    run.game.world_mut().remove(arm).unwrap();
    assert_eq!(solid_extent(run.step(1)), None);
}

#[test]
fn a_script_builds_a_body_from_nothing() {
    let code = "local wall = scene.create('StaticBody', nil, { x = 10 })
        scene.create('CollisionShape', wall, { shape = 'Polygon', points = { 0, 0, 8, 0, 8, 4, 0, 4 } })";
    assert_eq!(solid_extent(&with_code("", code).run(2)), Some([10, 0, 18, 4]));
}

#[test]
fn a_ball_falls_into_a_concave_cup() {
    let cup = polygon("-30,0 -20,0 -20,90 20,90 20,0 30,0 30,100 -30,100");
    let run = Project::new(&(cup + &body("DynamicBody", r#"name="Ball" y="-40""#, BALL, ""))).run(90);
    assert_near(run.position("Ball").y, 80.0, 0.3);
}

#[test]
fn pieces_are_replaced_a_chunk_at_a_time_and_sleepers_notice() {
    let mut run = Project::new(&format!(
        r#"<node kind="StaticBody" name="Map"/>{}"#,
        body("DynamicBody", r#"name="Ball" x="5" y="-10""#, BALL, "")
    ))
    .start();
    let map = run.node("Map");
    let set = |run: &Run, chunk, outlines: Vec<Outline>| {
        let pieces = outlines.into_iter().map(|outline| Piece { outline, one_way: false }).collect();
        set_pieces(&mut run.game.world_mut(), map, chunk, pieces).unwrap();
    };
    set(
        &run,
        0,
        vec![
            Outline::Path(vec![vec2(-20.0, 0.0), vec2(20.0, 0.0)]),
            Outline::Circle { center: vec2(-40.0, 0.0), radius: 5.0 },
        ],
    );
    set(&run, 7, vec![Outline::Rect(Rect::new(vec2(0.0, 40.0), vec2(10.0, 10.0)))]);
    assert_near(run.step(90).position("Ball").y, -10.0, 0.3);
    assert!(is_solid(&run, -40.0, 0.0));
    set(&run, 0, Vec::new());
    assert_near(run.step(90).position("Ball").y, 30.0, 0.3);
    assert!(!is_solid(&run, -40.0, 0.0));
}

/// Three frames of 100 ms. The slice `Hit` is in the top left, then hidden, then along the right.
fn fighter(nodes: &str) -> Project {
    let key = |frame, [x, y]: [i32; 2], [width, height]: [u32; 2]| SliceKey {
        frame,
        bounds: aseprite::Rect { x, y, width, height },
        ..SliceKey::default()
    };
    let mut file = art(&[RED, GREEN, BLUE]);
    let keys = vec![key(0, [0, 0], [2, 3]), key(1, [0, 0], [0, 0]), key(2, [6, 0], [2, 8])];
    file.slices.push(Slice { name: "Hit".into(), keys, ..Slice::default() });
    file.slices.push(Slice {
        name: "Feet".into(),
        keys: vec![SliceKey { pivot: Some([4, 8]), ..key(0, [0, 0], [8, 8]) }],
        ..Slice::default()
    });
    Project::new(nodes).file("fighter.aseprite", file.to_bytes().unwrap())
}

#[test]
fn a_shape_follows_a_slice_frame_by_frame_and_is_mirrored_with_its_sprite() {
    let nodes = r#"<node x="10"><node kind="AnimatedSprite" name="Art" animations="fighter.aseprite" pivotSlice="Feet"/>
        <node kind="Area" x="3"><node kind="CollisionShape" name="Blade" slice="Hit"/></node></node>"#;
    let mut run = fighter(nodes).run(1);
    assert_eq!(solid_extent(&run), Some([6, -8, 8, -5]));
    assert_eq!((solid_extent(run.step(6)), run.get("Blade", "active")), (None, "false".into()));
    assert_eq!(solid_extent(run.step(6)), Some([12, -8, 14, 0]));
    run.set("Art", "scaleX", -2.0);
    assert_eq!(solid_extent(run.step(1)), Some([2, -8, 6, 0]));
}

#[test]
fn a_hit_box_on_a_mover_does_not_stop_it() {
    let inside =
        r#"<node kind="Sprite" x="30" texture="fighter.aseprite"/><node kind="CollisionShape" slice="Hit"/>"#;
    let wall = block("", [40.0, -50.0, 10.0, 100.0], "", "");
    let mut run = fighter(&(wall + &body("CharacterMover", r#"name="Hero""#, BOX, inside))).run(1);
    assert!(is_solid(&run, 27.0, -3.0));
    run.go(vec2(6000.0, 0.0));
    assert_eq!(run.position("Hero").x, 34.0);
}

#[test]
fn a_slice_that_cannot_be_followed_is_reported() {
    let shape =
        r#"<node kind="Area" name="Sword"><node kind="CollisionShape" name="Blade" slice="Hits"/></node>"#;
    assert_eq!(
        fighter(&format!(r#"<node kind="Sprite" texture="fighter.aseprite"/>{shape}"#)).check(),
        [
            r#"Main.scene.xml:2 unknown-name: the CollisionShape "Sword/Blade" is left out: the file of "Sprite" has no slice "Hits"; did you mean "Hit"?"#
        ]
    );
    assert!(fighter(shape).check()[0].contains("no sprite beside or above it shows an Aseprite file"));
}

proptest! {
    #![proptest_config(crate::support::seeded(40))]

    #[test]
    fn a_star_of_any_number_of_points_weighs_what_its_area_says(
        arms in prop::collection::vec(5.0..60.0_f32, 3..90),
        backwards: bool,
    ) {
        let turn = std::f32::consts::TAU / arms.len() as f32 * if backwards { -1.0 } else { 1.0 };
        let points: Vec<_> = arms.iter().enumerate().map(|(index, arm)| Vec2::from_angle(turn * index as f32) * *arm).collect();
        let area = (0..points.len()).map(|index| points[index].perp_dot(points[(index + 1) % points.len()]) / 2.0).sum::<f32>().abs();
        let text: Vec<_> = points.iter().map(|point| format!("{},{}", point.x, point.y)).collect();
        let star = body("DynamicBody", r#"name="Star" gravityScale="0""#, &format!(r#"shape="Polygon" points="{}""#, text.join(" ")), "");
        let run = Project::new(&star).run(1);
        assert_near(run.number("Star", "mass") * 10_000.0, area, 0.002 * area);
        for point in points {
            prop_assert!(is_solid(&run, point.x * 0.95, point.y * 0.95) && !is_solid(&run, point.x * 1.1, point.y * 1.1));
        }
    }
}
