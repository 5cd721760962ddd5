//! Edits to `project.xml`.

use playfield::prelude::*;
use playfield::world::{Binding, Control, InputEvent, Key};

use super::{hero, scripted};
use crate::support::{BLUE, png};

const PROJECT: &str = "project.xml";

#[test]
fn settings_follow() {
    let stripes = png(2, 1, |x, _| [Color::WHITE, Color::BLACK][x as usize]);
    let mut live = hero().file("red.png", stripes).live();
    live.set("Hero", "scale", vec2(4.0, 4.0));
    assert_ne!(live.pixel(3, 4), Color::WHITE);
    live.edit(PROJECT, r#"width="64""#, r##"width="80" background="#0000ff" textureFilter="Pixel""##);
    assert_eq!((live.picture().width, live.pixel(70, 40), live.pixel(3, 4)), (80, BLUE, Color::WHITE));
}

#[test]
fn actions_follow_and_neither_a_held_key_nor_the_players_bindings_are_lost() {
    let (jump, fire) = (
        r#"<action name="jump"><key key="Space"/></action>"#,
        r#"<action name="fire"><key key="X"/></action>"#,
    );
    let code = "function S:update() print(input.pressed('jump'), input.justPressed('jump')) end";
    let mut live = scripted(code).settings("", jump).live();
    live.game.world_mut().input.set_bindings("jump", &[Binding::Key(Key::Z)]).unwrap();
    live.game.send(InputEvent::Down(Control::Key(Key::Z)));
    assert_eq!(live.next_printed(), ["true true"]);

    assert_eq!(live.edit(PROJECT, jump, &format!("{fire}{jump}")).next_printed(), ["true false"]);
    assert_eq!(live.game.world().input.bindings("fire"), [Binding::Key(Key::X)]);
    assert_eq!(live.edit(PROJECT, "Space", "C").next_printed(), ["false false"]);
}

#[test]
fn a_new_scene_can_be_switched_to() {
    let mut live = scripted("function S:update() game.switchScene('Cave') end")
        .settings(r#"transitionTime="0""#, "")
        .live();
    assert_eq!(live.problems().len(), 1);
    live.write("Cave.scene.xml", r#"<scene><node name="Bat"/></scene>"#);
    live.edit(PROJECT, "</project>", r#"<scene name="Cave" path="Cave.scene.xml"/></project>"#);
    assert_eq!(live.step(3).paths(), ["Bat"]);
    live.assert_sound();
}

#[test]
fn globals_come_change_and_go() {
    let code = "S.props = { word = 'a' } function S:ready() self.n = 0 print('ready') end
        function S:update() self.n += 1 print(self.word, self.n) end function S:destroy() print('destroy') end";
    let mut live = hero().script("State", code).live();
    live.edit(PROJECT, "</project>", r#"<global script="State"></global></project>"#).step(1);
    live.edit(PROJECT, "</global>", r#"<prop name="word" value="b"/></global>"#).step(1);
    live.edit(PROJECT, r#"<global script="State"><prop name="word" value="b"/></global>"#, "").step(1);
    assert_eq!(live.printed(), ["ready", "a 1", "b 2", "destroy"]);
    live.assert_sound();
}

#[test]
fn translations_follow_in_the_language_that_is_shown() {
    let mut live = scripted(
        "function S:ready() game.locale = 'fr' end function S:update() print(game.translate('hi')) end",
    )
    .settings("", r#"<asset kind="Translation" path="words.csv"/>"#)
    .file("words.csv", "key,en,fr\nhi,Hello,Salut\n")
    .live();
    assert_eq!(live.edit("words.csv", "Salut", "Bonjour").next_printed(), ["Bonjour"]);
    live.delete("words.csv");
    assert_eq!(live.wait(1200).next_printed(), ["Bonjour"]);
    assert!(live.game.has_errors());
}
