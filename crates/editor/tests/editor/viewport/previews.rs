use super::*;

const SPARKS: &str =
    r#"<node kind="ParticleEmitter" name="Sparks" x="100" y="100" lifetime="0.2" velocity="200"/>"#;

#[test]
fn particles_run_while_they_are_selected_and_the_editor_idles_otherwise() {
    let mut editor = project(SPARKS).edit();
    assert!(editor.is_idle());
    editor.pick((100.0, 100.0));
    assert!(!editor.is_idle());
    editor.picture("particles");
    editor.pick((300.0, 10.0));
    assert!(editor.is_idle());
}

#[test]
fn a_preview_reaches_no_file_and_moves_no_node() {
    let nodes = format!(
        r#"{SPARKS}
<node kind="DynamicBody" name="Ball" x="200" y="50"><node kind="CollisionShape"/></node>"#
    );
    let mut editor = project(&nodes).edit();
    editor.click("Preview Animations");
    assert!(!editor.is_idle());
    editor.pull((205.0, 55.0), (215.0, 55.0));
    editor.expect_one_step(&[("x=\"200", "x=\"210")]);
    editor.click("Preview Animations");
    assert!(editor.is_idle());
}

#[test]
fn an_animation_shows_its_later_frames_and_goes_back_to_its_first() {
    // Of the ring's four columns, the second is clear in its middle.
    let sprite = r#"<node kind="AnimatedSprite" name="Strip" x="100" y="100" texture="ring.png" columns="4" fps="1"/>"#;
    let mut editor = project(sprite).edit();
    let is_solid = |editor: &mut Session| {
        editor.click_with((100.0, 100.0), PointerButton::Primary, Modifiers::ALT);
        let is_listed = editor.has("Select Strip");
        editor.key(Key::Escape);
        is_listed
    };
    editor.click("Show Gizmos");
    assert!(is_solid(&mut editor));
    editor.click("Preview Animations");
    editor.ui.run_steps(70);
    assert!(!is_solid(&mut editor));
    editor.click("Preview Animations");
    assert!(is_solid(&mut editor));
}
