//! Edits to components, and to their instances.

use playfield::prelude::*;

use crate::support::{BLUE, GREEN, Project, RED};

const COIN: &str = "coin.component.xml";

/// Coins at x = 4, and at x = 20 with an override that makes it blue.
fn coins() -> Project {
    let nodes = r#"<node kind="Component" name="A" x="4" y="4" component="coin.component.xml"/>
        <node kind="Component" name="B" x="20" y="4" component="coin.component.xml">
            <override node="Look" texture="blue.png"/>
        </node>"#;
    Project::new(nodes)
        .component("coin", r#"<node name="Coin"><node kind="Sprite" name="Look" texture="red.png"/></node>"#)
}

#[test]
fn every_instance_follows_its_component_and_keeps_its_overrides() {
    let mut live = coins().live();
    live.game.world_mut().spawn(COIN, None, vec2(36.0, 4.0)).unwrap();
    live.step(1);
    live.edit(COIN, r#"texture="red.png"/>"#, r#"y="16" texture="green.png"/><node name="Glow"/>"#);
    assert_eq!([4, 20, 36].map(|x| live.pixel(x, 20)), [GREEN, BLUE, GREEN]);
    assert_eq!(live.paths().iter().filter(|path| path.ends_with("/Glow")).count(), 3);

    live.edit(COIN, r#"<node name="Glow"/>"#, "").edit(COIN, r#"name="Coin""#, r#"name="Gem" x="9""#);
    assert_eq!(live.paths(), ["A", "A/Look", "B", "B/Look", "Gem", "Gem/Look"]);
    assert_eq!(live.position("Gem"), vec2(36.0, 4.0));
    live.assert_sound();
}

#[test]
fn an_override_can_be_edited_and_taken_away() {
    let mut live = coins().live();
    assert_eq!(live.edit_scene("blue", "green").pixel(20, 4), GREEN);
    assert_eq!(live.edit_scene(r#"<override node="Look" texture="green.png"/>"#, "").pixel(20, 4), RED);
}

#[test]
fn a_component_inside_another_follows_in_spawned_instances() {
    let purse = r#"<node name="Purse"><node kind="Component" component="coin.component.xml"/></node>"#;
    let mut live = coins().scene("Main", "", "").component("purse", purse).live();
    // It has not even joined yet.
    live.game.world_mut().spawn("purse.component.xml", None, vec2(4.0, 4.0)).unwrap();
    assert_eq!(live.edit(COIN, "red", "green").pixel(4, 4), GREEN);
}

#[test]
fn a_spawned_instance_whose_root_changes_kind_stays_where_it_is() {
    let mut live = coins().scene("Main", "", "").live();
    live.game.world_mut().spawn(COIN, None, vec2(30.0, 30.0)).unwrap();
    live.step(1);
    live.edit(COIN, r#"name="Coin""#, r#"name="Coin" kind="Label""#).edit(COIN, "red", "blue");
    assert_eq!((live.paths().len(), live.pixel(30, 30)), (2, BLUE));
    assert_eq!(live.game.world().kind_name(live.node("Coin")), "Label");
}

#[test]
fn a_component_that_is_broken_or_gone_stays_as_it_was() {
    let mut live = coins().live();
    live.edit(COIN, "</node>", r#"<node kind="Component" component="coin.component.xml"/></node>"#);
    assert!(live.problems()[0].contains("a component holds itself"), "{:?}", live.problems());
    live.delete(COIN);
    live.wait(1200).edit_scene(r#"x="4""#, r#"x="5""#);
    assert_eq!(
        live.problems(),
        [r#"coin.component.xml:1 missing-file: there is no file "coin.component.xml""#]
    );
    assert_eq!(live.paths(), ["A", "A/Look", "B", "B/Look"]);

    live.save(
        COIN,
        r#"<component><node><node kind="Sprite" name="Look" texture="green.png"/></node></component>"#,
    );
    assert_eq!(live.pixel(4, 4), GREEN);
    live.assert_sound();
}

#[test]
fn a_component_that_was_missing_is_built_when_it_appears() {
    let mut live =
        Project::new(r#"<node kind="Component" x="4" y="4" component="coin.component.xml"/>"#).live();
    live.save(COIN, r#"<component><node kind="Sprite" texture="green.png"/></component>"#);
    assert_eq!((live.pixel(4, 4), live.paths().len()), (GREEN, 1));
    live.assert_sound();
}
