//! Going back in a development run.

use playfield::prelude::*;
use playfield::world::{Control, InputEvent, Key, MemoryStore};

use super::*;
use crate::saves::text_of;
use crate::support::Run;

const WALK: InputEvent = InputEvent::Down(Control::Key(Key::D));

fn developing() -> Options {
    let mut options = Options::default();
    (options.develop, options.seed) = (true, 11);
    options
}

fn walk(run: &mut Run, steps: u64) -> &mut Run {
    run.game.send(WALK);
    run.step(steps).game.send(InputEvent::FocusLost);
    run.step(1)
}

#[test]
fn a_rewind_comes_to_the_very_state_and_says_nothing_twice() {
    let code = format!("{WALKER} function S:ready() print('ready') scene.spawn('gone.component.xml') end");
    let mut run = game_of(&code).start_with(developing());
    let hash = walk(run.step(5), 20).game.state_hash();
    walk(&mut run, 30).game.print_new_problems();
    assert_eq!(run.position("Hero").x, 100.0);

    run.game.rewind_to(26).unwrap();
    assert_eq!((run.game.state_hash(), run.position("Hero").x), (hash, 40.0));
    assert_eq!(run.printed(), ["ready"]);
    assert!(run.problems().len() == 1 && run.game.world_mut().report.take_new().is_empty());

    // The input that was undone stays undone.
    run.step(40).game.rewind_to(60).unwrap();
    assert_eq!(run.position("Hero").x, 40.0);
    assert!(game_of(WALKER).start().game.rewind_to(0).is_err());
}

#[test]
fn a_rewind_leaves_real_saves_alone_and_the_game_sees_them_as_they_were_then() {
    let code = "function S:update()
        if input.keyJustPressed('D') then self.count = 0 game.load() self.count += 1 game.save() print(self.count) end
    end";
    let (store, mut options) = (MemoryStore::default(), developing());
    options.storage = Storage::Custom(Box::new(store.clone()));
    let mut run =
        Project::new("").settings("", r#"<global script="G"/>"#).script("G", code).start_with(options);
    (0..3).for_each(|_| _ = walk(&mut run, 9));
    let third = text_of(&store, "save.json");

    run.game.rewind_to(10).unwrap();
    assert_eq!(text_of(&store, "save.json"), third);
    assert_eq!(walk(&mut run, 1).printed(), ["1", "2", "3", "2"]);
    assert_eq!(text_of(&store, "save.json"), third.replace('3', "2"));
}

#[test]
fn a_recording_holds_only_what_was_not_undone() {
    let code = format!("{WALKER} function S:ready() wait(1.8) require('./late') end");
    let project = game_of(&code).file("scripts/late.luau", "return 1");
    for goal in [0, 45, 60, 100, 130] {
        let (folder, mut options) = (project.on_disk(), developing());
        options.record = Some(folder.path().join("a.input"));
        let mut run = project.start_with(options);
        walk(walk(&mut run, 50).step(40), 70).game.rewind_to(goal).unwrap();
        succeed(&folder, "--input a.input --dump a.json");
        assert_eq!(read(&folder, "a.json"), run.game.dump());

        walk(&mut run, 130);
        succeed(&folder, "--input a.input --record b.input");
        let [first, second] = ["a.input", "b.input"].map(|file| read(&folder, file));
        assert_eq!(
            ["hash", "key", "end"].map(|verb| lines_of(verb, &first)),
            ["hash", "key", "end"].map(|verb| lines_of(verb, &second))
        );
        assert_eq!(first.matches("late.luau").count(), 1);
    }
}
