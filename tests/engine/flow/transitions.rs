use playfield::prelude::*;
use playfield::render::SoftwareRenderer;
use playfield::world::Frame;

use super::*;

const GO: &str = "game.switchScene('Next')";

#[test]
fn a_fade_covers_the_old_scene_for_half_its_time_and_uncovers_the_new_whatever_the_time_scale() {
    let mut run = game(r#"transition="Fade""#, &at_first(&format!("{GO} game.timeScale = 0"))).run(1);
    let colors = [3, 12, 3, 12].map(|steps| run.step(steps).pixel(9, 9).to_string());
    assert_eq!(colors, ["#cc0000", "#000000", "#003300", "#00ff00"]);
    assert_eq!(run.printed(), ["Next 16"]);
}

#[test]
fn each_wipe_comes_from_its_edge_and_a_circle_closes_on_the_middle() {
    let half_way = |kind: &str| {
        let attributes = format!(r##"transition="{kind}" transitionTime="0.4" transitionColor="#0000ff""##);
        game(&attributes, &at_first(GO)).run(7).picture()
    };
    assert_eq!(
        ["Wipe_Left", "Wipe_Right", "Wipe_Up", "Wipe_Down"]
            .map(|kind| extent(&half_way(kind), |color| color == BLUE)),
        [[32, 0, 32, 64], [0, 0, 32, 64], [0, 32, 64, 32], [0, 0, 64, 32]].map(Some)
    );
    let circle = half_way("Circle");
    assert_eq!(extent(&circle, |color| color.r > 127), Some([9, 9, 46, 46]));
    assert_eq!([circle.pixel(0, 0), circle.pixel(13, 13), circle.pixel(32, 32)], [BLUE, BLUE, RED]);
}

#[test]
fn a_frame_between_two_steps_shows_the_cover_between_them_and_leaves_the_bars_alone() {
    let attributes = r##"transition="Wipe_Right" transitionTime="0.1333333" transitionColor="#0000ff""##;
    let mut run = game(attributes, &at_first(GO)).run(3);
    let mut frame = Frame::of_size((104, 64).into());
    frame.part = 0.5;
    let picture = SoftwareRenderer::default().picture(run.game.draw_list(frame));
    assert_eq!(extent(&picture, |color| color == BLUE), Some([20, 0, 24, 64]));
}

#[test]
fn a_call_has_its_own_transition_and_takes_the_rest_from_the_project() {
    let call = |options| {
        game(
            r#"transition="Fade" transitionTime="1""#,
            &at_first(&format!("game.switchScene('Next', {options})")),
        )
    };
    assert_eq!(call("{ transition = 'None' }").run(40).printed(), ["Next 1"]);
    assert_eq!(call("{ time = 0.2 }").run(40).printed(), ["Next 7"]);
    assert_eq!(call("{ color = '#ffffff' }").run(31).pixel(0, 0), Color::WHITE);
    assert!(
        call("{ tme = 1 }").start().step(1).problems()[0]
            .contains(r#"there is no option "tme"; did you mean "time"?"#)
    );
}

#[test]
fn asking_again_does_not_start_a_switch_again_and_another_scene_takes_it_over() {
    let eager = game(r#"transition="Fade""#, &format!("if scene.name == 'Main' then {GO} end"));
    assert_eq!(eager.run(60).printed(), ["Next 16"]);
    let fickle = format!(
        "{} if game.step == 9 then print(game.nextScene) game.switchScene('Other') end",
        at_first(GO)
    );
    assert_eq!(game(r#"transition="Fade""#, &fickle).run(60).printed(), ["Next", "Other 16"]);
}

#[test]
fn a_push_that_follows_a_switch_waits_for_it_and_each_scene_gets_its_data() {
    let update = at_first(
        "game.switchScene('Next', { data = { door = 'east' } }) game.pushScene('Other', { data = 7 })",
    ) + " if game.step == 20 then print(scene.data) game.popScene() elseif game.step == 21 then print(scene.data.door) end";
    assert_eq!(game(r#"transition="Fade""#, &update).run(22).printed(), ["Other 16", "7", "Next 21", "east"]);
}

#[test]
fn a_scene_that_cannot_be_read_starts_no_transition() {
    let mut run = game(r#"transition="Fade""#, &at_first(GO)).file("scenes/Next.scene.xml", "<scene").start();
    assert_eq!((run.step(10).pixel(0, 0), run.problems().len()), (RED, 1));
}

#[test]
fn nodes_start_in_their_own_scene_though_another_is_pushed_over_it_at_once() {
    let node = |script: &str| format!(r#"<node name="{script}"><script name="{script}"/></node>"#);
    let project = Project::new(&node("Start"))
        .settings("", r#"<scene name="Cave" path="scenes/Cave.scene.xml"/><scene name="Pause" path="scenes/Pause.scene.xml"/>"#)
        .scene("Cave", "", &node("Bat"))
        .scene("Pause", "", "")
        .script("Start", "function S:ready() game.switchScene('Cave') game.pushScene('Pause') end")
        .script("Bat", "function S:ready() print(scene.name, scene.find('Bat') == self.node) scene.create('Node2D'):addScript('Pup') end")
        .script("Pup", "function S:ready() print('pup', scene.name) end");
    let run = project.run(4);
    assert_eq!(run.printed(), ["Cave true", "pup Cave"]);
    assert_eq!(run.game.world().scene().name, "Pause");
}
