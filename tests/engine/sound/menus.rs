//! The sounds of a theme.

use super::{project, tone};

/// The theme's sounds that these keys set off, in order.
fn heard(nodes: &str, keys: &str) -> String {
    let theme = r#"<theme focusSound="focus.wav" pressSound="press.wav" backSound="back.wav"/>"#;
    let code = "function S:ignore() end
        function S:update() if game.step == 19 then for _, it in audio.playing() do print(it.sound) end end end";
    let game = project(&format!(r#"<node><script name="S"/>{nodes}</node>"#))
        .settings(r#"uiTheme="a.theme.xml""#, "")
        .script("S", code)
        .file("a.theme.xml", theme)
        .file("a.yarn", "title: Start\n---\n-> One\n-> Two\n===\n");
    let game =
        ["focus.wav", "press.wav", "back.wav"].iter().fold(game, |game, path| game.file(path, tone(440.0)));
    let tap = |(key, step): (&str, u32)| format!("{step} key {key} down\n{} key {key} up\n", step + 1);
    let recording: String = keys.split_whitespace().zip((3..).step_by(3)).map(tap).collect();
    game.play(&recording, 20).printed().join(" ").replace(".wav", "")
}

#[test]
fn controls_sound_only_for_what_the_player_does() {
    let controls = r#"<node kind="Panel" layout="Column"><listener event="onBackPressed" target=".." handler="ignore"/>
        <node kind="Button" autofocus="true"/><node kind="CheckBox"/><node kind="Slider"/></node>"#;
    assert_eq!(heard(controls, "Up"), "");
    assert_eq!(heard(controls, "Enter Down Enter Escape"), "press focus press back");
    assert_eq!(heard(controls, "Down Down Left"), "focus focus");
    assert_eq!(heard(controls, "Down Down Right"), "focus focus focus");
}

#[test]
fn a_dialogue_boxs_options_sound_as_its_theme_says() {
    let talk = r#"<node kind="DialogueBox" dialogue="a.yarn" theme="a.theme.xml"/>"#;
    assert_eq!(heard(talk, "Down Enter"), "focus press");
}
