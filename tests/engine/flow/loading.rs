use playfield::world::Image;

use super::*;

/// `Next` names six images, and its component two more and one of the six.
fn heavy(attributes: &str, update: &str) -> Project {
    let sprites = |numbers: std::ops::Range<u32>| {
        String::from_iter(numbers.map(|n| format!(r#"<node kind="Sprite" texture="{n}.png"/>"#)))
    };
    let project = game(&format!(r#"loadingScene="Wait" {attributes}"#), update)
        .scene("Next", "", &(sprites(0..6) + r#"<node kind="Component" component="Pile.component.xml"/>"#))
        .component("Pile", &format!("<node>{}</node>", sprites(5..8)));
    (0..8).fold(project, |project, n| project.file(&format!("{n}.png"), png(2, 2, |_, _| BLUE)))
}

#[test]
fn the_loading_scene_shows_real_progress_at_four_files_a_step_and_stays_for_a_moment() {
    let update =
        at_first("game.switchScene('Next')") + " if game.step < 4 then print(game.loadingProgress) end";
    let mut run = heavy("", &update).run(1);
    let loaded = [(); 3].map(|()| {
        let world = run.step(1).game.world();
        (0..8).filter(|n| world.assets.has_tried::<Image>(&format!("{n}.png"))).count()
    });
    assert_eq!(loaded, [0, 4, 8]);
    assert_eq!(run.step(40).printed(), ["1", "Wait 1", "0", "0.5", "1", "Next 26"]);
}

#[test]
fn a_transition_goes_both_into_the_loading_scene_and_out_of_it_and_a_call_may_choose_another_or_none() {
    let go = |options| {
        heavy(r#"transition="Fade""#, &at_first(&format!("game.switchScene('Next', {options})")))
            .run(80)
            .printed()
    };
    assert_eq!(go("nil"), ["Wait 16", "Next 55"]);
    assert_eq!(go("{ loading = false }"), ["Next 16"]);
    assert_eq!(go("{ loading = 'Other' }"), ["Other 16", "Next 55"]);
}

#[test]
fn a_switch_from_the_loading_scene_stays_in_it() {
    let update =
        at_first("game.switchScene('Next')") + " if game.step == 5 then game.switchScene('Other') end";
    assert_eq!(heavy("", &update).run(60).printed(), ["Wait 1", "Other 30"]);
}

#[test]
fn a_damaged_file_is_reported_once_at_its_node_and_a_broken_loading_scene_is_passed_by() {
    let project = heavy("", &at_first("game.switchScene('Next')"));
    let problems = project.clone().file("0.png", "junk").start().step(40).problems();
    assert!(problems.len() == 1 && problems[0].starts_with("Next.scene.xml:2 invalid-file"), "{problems:?}");
    assert_eq!(project.file("scenes/Wait.scene.xml", "<").start().step(5).printed(), ["Next 2"]);
}

#[test]
fn check_finds_a_misspelt_loading_scene() {
    assert_eq!(
        game(r#"loadingScene="Wiat""#, "").check(),
        [r#"project.xml:1 unknown-scene: the project has no scene "Wiat"; did you mean "Wait"?"#]
    );
}

#[test]
fn shaders_and_conversations_load_ahead_too() {
    let nodes = r#"<node shader="plain.wgsl"/><node kind="DialogueBox" dialogue="talk.yarn"/>"#;
    let mut run = heavy("", &at_first("game.switchScene('Next')"))
        .scene("Next", "", nodes)
        .file("plain.wgsl", "@fragment fn main() -> @location(0) vec4f { return vec4f(1.0); }")
        .file("talk.yarn", "title: Start\n---\nHello\n===\n")
        .run(1);
    let world = run.step(3).game.world();
    assert_eq!(world.scene().name, "Wait");
    assert!(world.assets.has_tried::<playfield::render::Shader>("plain.wgsl"));
    assert!(world.assets.has_tried::<playfield::nodes::Dialogue>("talk.yarn"));
}
