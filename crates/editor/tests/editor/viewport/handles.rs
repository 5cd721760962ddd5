use super::*;

/// An editor whose one node, at 100, 100, is selected.
fn editing(attributes: &str) -> Session {
    let mut editor = project(&format!(r#"<node x="100" y="100" {attributes}/>"#)).edit();
    editor.pull((-10.0, -10.0), (330.0, 200.0));
    editor
}

#[test]
fn a_rectangles_side_moves_and_the_opposite_one_stays() {
    let mut editor = editing(r#"kind="CollisionShape" width="40" height="20""#);
    editor.picture("rectangle");
    editor.pull_handle("Right side", (10.0, 7.0));
    editor.expect_one_step(&[("x=\"100", "x=\"105"), ("\"40", "\"50")]);
    editor.pull_handle("Top left corner", (-4.0, -6.0));
    editor.expect_one_step(&[
        ("x=\"100", "x=\"98"),
        ("y=\"100", "y=\"97"),
        ("\"40", "\"44"),
        ("\"20", "\"26"),
    ]);
}

#[test]
fn handles_work_in_a_turned_and_scaled_nodes_own_space() {
    let mut editor = editing(r#"kind="LightOccluder" rotation="90" scaleX="2" width="40" height="20""#);
    editor.pull_handle("Right side", (0.0, 20.0));
    editor.expect_one_step(&[("y=\"100", "y=\"110"), ("\"40", "\"50")]);
}

#[test]
fn each_handle_drives_its_property() {
    for (attributes, handle, by, old, new) in [
        (r#"kind="CollisionShape" shape="Circle" radius="20""#, "Radius", (5.0, 3.0), "\"20", "\"25"),
        (r#"kind="CollisionShape" shape="Capsule" height="50""#, "Height", (0.0, -5.0), "\"50", "\"60"),
        (r#"kind="Light2D" scaleX="3" lightRadius="50""#, "Radius", (10.0, 0.0), "\"50", "\"60"),
        (
            r#"kind="Light2D" lightKind="Spot" lightRadius="40" spotAngle="180""#,
            "Cone",
            (40.0, 0.0),
            "180",
            "90",
        ),
        (r#"kind="CameraZone" rotation="45" width="80""#, "Right side", (20.0, 0.0), "\"80", "\"100"),
        (r#"kind="NavRegion" height="64""#, "Bottom side", (0.0, -16.0), "\"64", "\"48"),
        (r#"kind="Camera" deadzoneX="40" deadzoneY="30""#, "Left side", (-5.0, 0.0), "\"40", "\"50"),
        (r#"kind="RayCast" targetY="30""#, "Target", (0.0, 12.0), "\"30", "\"42"),
        (r#"kind="Joint" joint="Distance" offsetY="30""#, "Second anchor", (0.0, 9.0), "\"30", "\"39"),
        (r#"kind="AudioPlayer2D" maxDistance="70""#, "Radius", (-20.0, 0.0), "\"70", "\"50"),
        (r#"kind="ParticleEmitter" spread="20, 10""#, "Spread", (5.0, 5.0), "20, 10", "25, 15"),
        (r#"kind="Bone2D" boneLength="30""#, "Length", (10.0, 0.0), "\"30", "\"40"),
        (r#"kind="Panel" width="60" height="40""#, "Right side", (15.0, 0.0), "\"60", "\"75"),
    ] {
        let mut editor = editing(attributes);
        editor.pull_handle(handle, by);
        editor.expect_one_step(&[(old, new)]);
    }
}

#[test]
fn a_control_keeps_its_other_side_whatever_its_anchor() {
    let mut editor = project(r#"<node kind="Panel" anchor="Center" width="60" height="40"/>"#).edit();
    editor.pick((150.0, 80.0));
    let left = editor.place_of("Left side handle");
    editor.pull_handle("Right side", (20.0, 0.0));
    assert_eq!(editor.place_of("Left side handle"), left);
    editor.expect_one_step(&[("\"60", "\"80"), ("\"/>", "\" x=\"10\"/>")]);
}

#[test]
fn a_polygons_points_are_moved_added_and_removed() {
    let mut editor = editing(r#"kind="CollisionShape" shape="Polygon" points="0,-30 40,20 -40,20""#);
    editor.pull_handle("Point 1", (5.0, -5.0));
    editor.expect_one_step(&[("0,-30", "5,-35")]);
    editor.right_click("Point 2 handle");
    assert!(editor.says("at least 3 points"));
    editor.pull_handle("Edge 2", (0.0, 15.0));
    assert!(editor.saved(SCENE).contains("0,-30 40,20 0,35 -40,20"));
    editor.picture("polygon");
    editor.right_click("Point 1 handle");
    editor.expect_one_step(&[("0,-30 ", "")]);
}

#[test]
fn a_line_with_no_points_can_be_drawn() {
    let mut editor = editing(r#"kind="Line2D""#);
    editor.click("First points handle");
    editor.pull_handle("Next point", (5.0, 20.0));
    assert!(editor.saved(SCENE).contains(r#"points="0,0 32,0 50,20""#));
}
