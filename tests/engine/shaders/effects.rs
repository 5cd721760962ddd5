use glam::uvec2;
use playfield::render::SoftwareRenderer;
use playfield::world::Frame;

use super::*;

fn swap(attributes: &str, from: &str, to: &str) -> String {
    // The other pairs would act on the result, so this is the last.
    let parameters = format!("from1=#123456 from2=#123456 from3=#123456 from4={from} to4={to}");
    shaded(&format!("{EFFECT} {attributes}"), "builtin:palette_swap", &parameters)
}

fn scene(nodes: &str) -> Project {
    let hud = r#"<node kind="Sprite" texture="red.png" x="12" y="4" layer="7"/>"#;
    Project::new("").scene("Main", r##"screenLayers="8" background="#ff0000""##, &format!("{nodes}{hud}"))
}

#[test]
fn effects_work_in_the_order_of_the_file_whatever_their_layers() {
    let nodes = swap(r#"layer="5" x="900""#, "#ff0000", "#00ff00")
        + &swap("", "#00ff00", "#0000ff")
        + &swap(r#"visible="false""#, "#0000ff", "#ffffff")
        + r#"<node kind="ScreenEffect"/>"#;
    let mut run = scene(&nodes).run(1);
    assert_eq!([run.pixel(40, 40), run.pixel(12, 4)], [BLUE; 2]);
    assert_same_on_gpu(&mut run, 0);
}

#[test]
fn effects_that_spare_the_screen_layers_come_first() {
    let world_only = swap(r#"effectScreenLayers="false""#, "#ff0000", "#00ff00");
    let mut run = scene(&world_only).run(1);
    assert_eq!([run.pixel(40, 40), run.pixel(12, 4)], [GREEN, RED]);
    let mut run = scene(&(swap("", "#00ff00", "#0000ff") + &world_only)).run(1);
    assert_eq!([run.pixel(40, 40), run.pixel(12, 4)], [BLUE, RED]);
}

#[test]
fn an_effect_covers_the_scenes_beneath_its_own_and_not_those_above() {
    let main = swap("", "#ff0000", "#00ff00") + r#"<node><script name="Push"/></node>"#;
    let pause = swap("", "#00ff00", "#0000ff") + &format!("<node {SQUARE}/>");
    let mut run = scene(&main)
        .settings("", r#"<scene name="Pause" path="scenes/Pause.scene.xml"/>"#)
        .scene("Pause", "", &pause)
        .script("Push", "function S:ready() game.pushScene('Pause') end")
        .run(3);
    assert_eq!([run.pixel(40, 40), run.pixel(4, 4)], [BLUE, RED]);
}

#[test]
fn an_effect_works_in_the_games_pixels_in_a_window_of_any_size() {
    let crt = shaded(EFFECT, "builtin:crt", "warp=0 vignette=0 grille=0 scanlines=1 brightness=1");
    let mut run = scene(&crt).run(1);
    let picture = SoftwareRenderer::default().picture(run.game.draw_list(Frame::of_size(uvec2(300, 192))));
    assert_eq!(extent(&picture, |color| color != Color::BLACK), Some([54, 0, 192, 192]));
    assert_eq!([2, 3, 5, 6].map(|y| picture.pixel(150, y).r > 200), [true, false, false, true]);
}

#[test]
fn effects_past_the_sixteenth_are_skipped() {
    let darker = shaded(EFFECT, "builtin:color_grade", "brightness=-0.0392");
    assert_eq!(scene(&darker.repeat(500)).run(1).pixel(40, 40).r, 255 - 16 * 10);
}
