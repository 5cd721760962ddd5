//! Saves with a typo, which are held back so that play loses nothing.

use playfield::prelude::*;

use super::{Live, hero, square};
use crate::support::{BLUE, GREEN, Project, RED};

const SCENE: &str = "scenes/Main.scene.xml";
const COIN: &str = "coin.component.xml";
const PROJECT: &str = "project.xml";

/// A game in which play has moved the hero, changed his prop, and taken a coin's sprite and a map's gem.
fn played() -> Live {
    let nodes = r#"<node kind="Sprite" name="Hero" x="4" y="4" texture="red.png">
            <script name="Count"><prop name="lives" value="7"/></script>
        </node>
        <node kind="Component" name="A" component="coin.component.xml"><override node="Glow" y="3"/></node>
        <node kind="TiledMap" name="Level" map="cave.tmx"><entity name="Gem" component="coin.component.xml"/></node>"#;
    let coin = r#"<node name="Coin"><node kind="Label" name="Look"/><node kind="Sprite" name="Glow"><script name="Count"/></node></node>"#;
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><objectgroup id="1" name="Things">
        <object id="1" name="Near" type="Gem" x="1" y="1"/><object id="2" name="Far" type="Gem" x="5" y="1"/></objectgroup></map>"#;
    let code = "S.props = { lives = 3 } function S:ready() self.n = 0 self.lives -= 1 end
        function S:update() self.n += 1 print(self.n, self.lives) end";
    let project = Project::new(nodes).settings("", r#"<global script="Count"/>"#);
    let mut live = project.component("coin", coin).file("cave.tmx", map).script("Count", code).live();
    live.set("Hero", "x", 30);
    live.set("A/Glow", "y", 9);
    live.remove("A/Look");
    live.remove("Near");
    live.assert_sound();
    live
}

#[test]
fn a_typo_loses_nothing_of_play_while_it_stands_or_once_it_is_mended() {
    let [mut live, mut untouched] = [played(), played()];
    for (path, good, typo, code) in [
        (PROJECT, "Count", "Cont", "missing-script"),
        (PROJECT, "<global", "<globl", "unknown-element"),
        (PROJECT, r#"width="64""#, r#"width="6 4""#, "bad-value"),
        (SCENE, "Sprite", "Sprit", "unknown-kind"),
        (SCENE, r#"x="4""#, r#"x="1,5""#, "bad-value"),
        (SCENE, r#"x="4""#, r#"xx="4""#, "unknown-attribute"),
        (SCENE, "Count", "Cont", "missing-script"),
        (SCENE, r#""7""#, r#""7x""#, "bad-value"),
        (SCENE, "lives", "livs", "unknown-attribute"),
        (SCENE, "coin.component", "con.component", "missing-file"),
        (SCENE, COIN, SCENE, "wrong-root"),
        (SCENE, "Glow", "Glo", "unknown-node"),
        (SCENE, "cave.tmx", "cav.tmx", "missing-file"),
        (SCENE, r#"Gem" component="coin"#, r#"Gem" component="con"#, "missing-file"),
        (COIN, "Sprite", "Sprit", "unknown-kind"),
        (COIN, "Count", "Cont", "missing-script"),
    ] {
        let mended = std::fs::read(live.place(path)).unwrap();
        // Saving another file neither lets it through nor hides it.
        live.edit(path, good, typo).save("red.png", square(RED));
        let problems = live.problems();
        assert!(matches!(&problems[..], [only] if only.contains(code)), "{typo}: {problems:?}");
        assert_eq!(live.next_printed(), untouched.next_printed(), "{typo}");
        assert_eq!(live.game.dump(), untouched.game.dump(), "{typo}");

        live.save(path, mended).assert_sound();
        assert_eq!(live.next_printed(), untouched.next_printed(), "{typo}");
        assert_eq!(live.game.dump(), untouched.game.dump(), "{typo}");
    }
}

#[test]
fn a_save_that_was_held_back_is_followed_when_what_it_lacked_appears() {
    let mut live = played();
    live.edit_scene(r#"y="4" texture="red.png""#, r#"y="20" texture="art/new.png""#);
    assert_eq!(live.position("Hero"), vec2(30.0, 4.0));
    assert_eq!(live.save("art/new.png", square(BLUE)).pixel(30, 20), BLUE);

    live.edit(PROJECT, "</project>", r#"<global script="Late"/></project>"#);
    live.edit(COIN, r#"name="Coin">"#, r#"name="Coin"><script name="Late"/>"#);
    live.edit_scene("</script>", r#"<prop name="speed" value="2"/></script>"#);
    assert_eq!(live.problems().len(), 3);
    live.edit_script("Count", "lives = 3", "lives = 3, speed = 1");
    live.save("scripts/Late.luau", "return { update = function() print('late') end }").assert_sound();
    assert_eq!(live.next_printed().iter().filter(|line| *line == "late").count(), 3);
}

#[test]
fn an_instance_that_is_spawned_meanwhile_is_the_last_good_version() {
    let coin = r#"<node kind="Sprite" texture="green.png"/>"#;
    let mut live = Project::new("").component("coin", coin).live();
    live.game.world_mut().spawn(COIN, None, vec2(4.0, 4.0)).unwrap();
    live.edit(COIN, "green", "gren").game.world_mut().spawn(COIN, None, vec2(20.0, 4.0)).unwrap();
    assert_eq!([4, 20].map(|x| live.step(1).pixel(x, 4)), [GREEN; 2]);
    live.edit(COIN, "gren", "blue");
    assert_eq!([4, 20].map(|x| live.pixel(x, 4)), [BLUE; 2]);
}

#[test]
fn mistakes_that_were_there_before_hold_nothing_back() {
    let nodes =
        r#"<node kind="Sprit" name="Old"><script name="Gone"/></node><node name="Hero" x="4" y="far"/>"#;
    let mut live = Project::new(nodes).component("flawed", r#"<node x="far"/>"#).live();
    live.edit_scene(r#"x="4""#, r#"x="9""#).edit_scene(r#"name="Old""#, "\nname=\"Older\"");
    live.edit_scene(
        "</scene>",
        r#"<node kind="Component" name="New" component="flawed.component.xml"/></scene>"#,
    );
    assert_eq!(live.position("Hero").x, 9.0);
    assert_eq!(live.paths(), ["Older", "Hero", "New"]);

    // The same mistake once more is a new one.
    assert_eq!(live.edit_scene(r#"x="9""#, r#"x="far""#).position("Hero").x, 9.0);
    assert_eq!(live.game.problems()[0].message(), r#"the save is held back: x must be a number, not "far""#);
}

#[test]
fn an_open_scene_that_is_moved_plays_on_and_follows_its_new_file() {
    for is_listed_at_once in [true, false] {
        let mut live = hero().live();
        live.set("Hero", "x", 30);
        live.write("moved/Main.scene.xml", std::fs::read(live.place(SCENE)).unwrap());
        live.delete(SCENE);
        if !is_listed_at_once {
            assert!(live.wait(1200).game.has_errors());
        }
        live.edit(PROJECT, "scenes/", "moved/").wait(1200).assert_sound();
        assert_eq!(live.edit("moved/Main.scene.xml", "red", "blue").pixel(30, 4), BLUE);
    }
}
