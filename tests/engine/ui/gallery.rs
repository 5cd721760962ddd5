//! The gallery's menus, played by recordings.

use playfield::Recording;
use playfield::document::Source;
use playfield::prelude::*;
use playfield::world::{Binding, Key, MemoryStore};

use super::{focused, recording};
use crate::support::Run;
use crate::support::assert_same_on_gpu;

const GALLERY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/games/gallery");
/// Long enough for a fade out and in.
const FADE: &str = "wait 40";

/// Starts the gallery with its saves in `store`.
fn open(store: &MemoryStore) -> Run {
    let (mut run, mut options) = (Run::open(GALLERY, ""), Options::default());
    options.storage = Storage::Custom(Box::new(store.clone()));
    run.game = Game::open(GALLERY, options).unwrap();
    run.step(2);
    run
}

/// Plays [some acts](recording) from where the game is, and gives the scene that it is then in.
#[track_caller]
fn play(run: &mut Run, acts: &str) -> String {
    let now = run.game.world().steps;
    let (lines, steps) = recording(&format!("wait {now}; {acts}"));
    let input = Recording::parse(Source::new("test.input", lines)).unwrap();
    for _ in now..steps {
        input.feed(&mut run.game);
        run.game.step();
    }
    assert_eq!(run.problems(), [""; 0]);
    run.game.world().scene().name.to_string()
}

/// The act that clicks the middle of a control.
fn click(run: &Run, control: &str) -> String {
    let read = |name| match run.game.world().get(run.node(control), name) {
        Ok(Value::Vector(vector)) => vector,
        other => panic!("{other:?}"),
    };
    let middle = read("screenPosition") + read("size") / 2.0;
    format!("click {} {}", middle.x, middle.y)
}

#[test]
fn the_title_leads_to_every_scene_and_each_ones_pause_menu_leads_back() {
    let mut run = open(&MemoryStore::default());
    let project = run.game.world().assets.project.clone();
    let names = project.scenes.iter().map(|scene| scene.name.as_str());
    for name in names.filter(|name| !["Title", "Options", "Pause", "FlowLoading"].contains(name)) {
        assert_eq!(focused(&run), name);
        assert_eq!(play(&mut run, &format!("Enter; {FADE}")), name);
        assert_eq!(play(&mut run, "Escape"), "Pause", "over {name}");
        assert_eq!(play(&mut run, &format!("Down; Down; Down; Enter; {FADE}; Tab")), "Title");
    }
    assert_eq!(focused(&run), "Options");
    play(&mut run, "Right; Enter");
    assert!(run.game.has_quit());
}

#[test]
fn a_gamepad_pauses_a_scene_opens_the_options_over_it_and_resumes() {
    let mut run = open(&MemoryStore::default());
    assert_eq!(play(&mut run, "pad Start"), "Title");
    assert_eq!(play(&mut run, &format!("pad DpadRight; pad South; {FADE}")), "Fonts");
    let sign = run.node("Sign");
    let angle = |run: &Run| run.game.world().get(sign, "rotation").unwrap();
    assert_eq!(play(&mut run, "pad Start"), "Pause");
    let paused_at = angle(&run);
    assert_eq!(play(&mut run, "pad DpadDown; pad DpadDown; pad South"), "Options");
    assert_eq!(play(&mut run, "pad East"), "Pause");
    assert_eq!(angle(&run), paused_at);
    assert_eq!(play(&mut run, "pad Start"), "Fonts");
    assert_ne!(angle(&run), paused_at);
}

#[test]
fn the_options_take_hold_at_once_and_are_there_in_the_next_run() {
    let store = MemoryStore::default();
    let mut run = open(&store);
    let settings = |run: &Run| {
        let world = run.game.world();
        let volumes = ["Master", "Music"].map(|bus| audio::bus(&world, bus).unwrap().volume);
        (volumes, world.assets.languages.locale().to_owned(), world.input.bindings("use")[0])
    };
    let chosen = ([0.9, 0.85], "fr".into(), Binding::Key(Key::E));

    let options = click(&run, "Options");
    assert_eq!(play(&mut run, &options), "Options");
    play(&mut run, "Left; Left; Down; Right; Down; Down; Enter");
    let rebind = click(&run, "Menu/Columns/Bindings/use/Key");
    assert_eq!(play(&mut run, &format!("{rebind}; Escape")), "Options", "Escape only ends the wait");
    play(&mut run, "Enter; E");
    assert_eq!(
        (settings(&run), run.get("Menu/Columns/Bindings/use/Key", "text")),
        (chosen.clone(), "E".into())
    );
    assert_eq!(play(&mut run, "Escape"), "Title");

    let mut run = open(&store);
    assert_eq!(settings(&run), chosen);
    play(&mut run, &options);
    let reset = click(&run, "Reset");
    play(&mut run, &reset);
    run.game.finish();
    assert_eq!(settings(&open(&store)).2, Binding::Key(Key::Space));
}

#[test]
fn the_controls_send_a_traveller_to_the_river_in_any_theme() {
    let mut run = open(&MemoryStore::default());
    assert_eq!(play(&mut run, &format!("Enter; {FADE}")), "Controls");
    assert_eq!(
        play(&mut run, "Tab; text Ada; Enter; Escape; wait 300"),
        "Controls",
        "Escape only leaves the field"
    );
    assert_eq!(run.get("Entry", "text"), "At last Ada reaches the river.");
    for (theme, fill) in [("night", "#6fe0c8"), ("timber", "#e8566b"), ("plain", "#5ac878")] {
        let choose = click(&run, theme);
        play(&mut run, &choose);
        let bar = run.position("Journey");
        assert_eq!(run.pixel(bar.x as u32 + 20, bar.y as u32 + 14).to_string(), fill);
    }
    assert_same_on_gpu(&mut run, 200);
}
