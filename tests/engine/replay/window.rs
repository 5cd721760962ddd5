//! Recording and rewinding in a real window.

use super::*;
use crate::window::Desktop;

const FOCUS: &str = "search --sync --name Probe windowfocus --sync";

#[test]
fn what_a_person_plays_in_a_window_repeats_without_one() {
    let Some(desktop) = Desktop::start() else { return };
    let code = "function S:ready() print(os.time() > 1.7e9) end
        function S:update()
            self.seen = { math.random(), os.date(), input.mousePosition(), input.text() }
            if input.justReleased('right') then print(game.step, math.random()) end
        end";
    let folder = game_of(code).on_disk();
    let mut game = desktop.play(folder.path(), &["--record", "a.input", "--dump", "a.json"]);
    assert_eq!(game.next_line(), "true");
    desktop.xdotool(&format!("{FOCUS} mousemove 20 20 mousemove 31 17 click 1 key space d"));
    let release = game.next_line();
    desktop.xdotool("key Escape");
    assert!(game.child.wait().unwrap().success());

    assert_eq!(succeed(&folder, "--input a.input --dump b.json"), format!("true\n{release}\n"));
    assert_eq!(read(&folder, "a.json"), read(&folder, "b.json"));
}

#[test]
fn keys_pause_step_and_rewind_and_the_game_then_knows_what_is_held() {
    let Some(desktop) = Desktop::start() else { return };
    let code = "function S:update()
        if game.step == 0 or input.keyDown('A') or input.keyJustPressed('F3') then print(game.step, input.keyDown('A')) end
    end";
    let folder =
        game_of(code).settings(r#"name="Probe""#, r#"<action name="map"><key key="F3"/></action>"#).on_disk();
    let mut game = desktop.play(folder.path(), &["--record", "a.input"]);
    assert_eq!(game.next_line(), "0\tfalse");
    desktop.xdotool(&format!("{FOCUS} key F3"));
    assert!(game.next_line().ends_with("false"), "a key that an action has is the game's");

    let step_of = |line: String| line.strip_suffix("\ttrue").unwrap().parse::<u64>().unwrap();
    desktop.xdotool("key ctrl+F3 F5 keydown a key F6 sleep 0.3 key F6");
    let first = step_of(game.next_line());
    assert_eq!(step_of(game.next_line()), first + 1);
    desktop.xdotool("key F7 sleep 1 key F6");
    assert_eq!(step_of(game.next_line()), (first + 2).saturating_sub(300).max(1));

    desktop.xdotool("keyup a key Escape");
    assert!(game.child.wait().unwrap().success() && game.lines.iter().next().is_none());
    succeed(&folder, "--input a.input");
}

#[test]
fn the_same_input_is_played_again_with_a_script_that_was_saved_during_a_pause() {
    let Some(desktop) = Desktop::start() else { return };
    let code = "local SPEED = 2 print('speed', SPEED)
        function S:update()
            if input.pressed('right') then self.node.x += SPEED print(self.node.x) end
        end";
    let folder = game_of(code).on_disk();
    let mut game = desktop.play(folder.path(), &["--record", "a.input", "--dump", "a.json"]);
    assert_eq!(game.next_line(), "speed\t2");
    desktop.xdotool(&format!("{FOCUS} key F5 keydown d key F6 key F6"));
    assert_eq!([game.next_line(), game.next_line()], ["2", "4"]);

    let script = read(&folder, "scripts/S.luau").replace("= 2", "= 50");
    std::fs::write(folder.path().join("scripts/S.luau"), script).unwrap();
    assert_eq!(game.next_line(), "speed\t50");
    desktop.xdotool("keyup d key F8");
    assert_eq!([0; 3].map(|_| game.next_line()), ["speed\t50", "50", "100"]);
    desktop.xdotool("key Escape");
    assert!(game.child.wait().unwrap().success());

    let recording = read(&folder, "a.input");
    assert_eq!(recording.matches("reloaded").count(), 1, "{recording}");
    succeed(&folder, "--input a.input --dump b.json");
    assert_eq!(read(&folder, "a.json"), read(&folder, "b.json"));
}

#[test]
fn without_the_tools_their_keys_are_the_games() {
    let Some(desktop) = Desktop::start() else { return };
    let folder = game_of(
        "function S:update() if game.step == 0 or input.keyJustPressed('F5') then print('heard') end end",
    )
    .on_disk();
    let game = desktop.play(folder.path(), &["--no-tools"]);
    game.next_line();
    desktop.xdotool(&format!("{FOCUS} key F5"));
    assert_eq!(game.next_line(), "heard");
}

#[test]
fn an_error_shows_beside_the_profile() {
    const ERROR: u32 = 0xff6b7a;
    const PHASE: u32 = 0x6fd89a;
    let Some(desktop) = Desktop::start() else { return };
    let project = game_of("function S:ready() print('ready') error('oops') end");
    let folder = project.settings(r#"name="Probe" width="640" height="360""#, "").on_disk();
    let game = desktop.play(folder.path(), &["--renderer", "Software"]);
    game.next_line();
    assert!(desktop.wait_for([ERROR])[0] < 40);
    desktop.xdotool(&format!("{FOCUS} key F3"));
    desktop.wait_for([PHASE]);
    assert!(desktop.wait_for([PHASE, ERROR])[1] > 320);
}
