//! The gallery's Touch scene, played by a recording.

use playfield::prelude::*;

use crate::support::Run;

const RECORDING: &str = "# A finger joins with the button, and another steers to the right.
    2 touch 0 1150 590
    4 touch 0 up
    10 touch 1 200 500
    11 touch 1 300 500
    # A gamepad joins, and steers up.
    20 gamepad 0 South down
    22 gamepad 0 South up
    24 axis 0 LeftY -1
    40 touch 1 up
    40 axis 0 LeftY 0
    50 disconnect 0
    60 connect 0
    # The first player leaves.
    70 touch 0 1010 630
    72 touch 0 up";

const SCENE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/games/gallery/scenes/Touch.scene.xml");

#[test]
fn a_player_who_joins_under_the_pause_menu_gets_a_duck_too() {
    let mut run = Run::open(
        SCENE,
        "2 gamepad 0 Start down\n3 gamepad 0 Start up\n9 gamepad 0 South down\n10 gamepad 0 South up",
    );
    assert_eq!(run.step(8).game.world().scene().name, "Pause");
    assert_eq!(run.step(12).get("Seats/Seat1/Device", "text"), "Gamepad 1");
    assert_eq!(run.problems(), [""; 0]);
}

#[test]
fn a_finger_and_a_gamepad_each_join_and_steer_a_duck_of_their_own() {
    let mut run = Run::open(SCENE, RECORDING);
    let seats = |run: &Run| [1, 2, 3].map(|seat| run.get(&format!("Seats/Seat{seat}/Device"), "text"));
    let ducks = |run: &Run| {
        let world = run.game.world();
        Vec::from_iter(world.tree.children(run.node("Ducks")).map(|duck| world.tree.world_position(duck)))
    };
    assert_eq!(seats(run.step(8)), ["Keys or touch", "Free", "Free"]);
    let first = ducks(&run)[0];
    let second = ducks(run.step(15))[1];
    assert_eq!(seats(run.step(22)), ["Keys or touch", "Gamepad 1", "Free"]);
    let ways = [ducks(&run)[0] - first, ducks(&run)[1] - second].map(|way| way.normalize().round());
    assert_eq!(ways, [Vec2::X, Vec2::NEG_Y]);
    assert_eq!(seats(run.step(10))[1], "Unplugged");
    assert_eq!(seats(run.step(25)), ["Free", "Gamepad 1", "Free"]);
    assert_eq!(Vec::from_iter(ducks(&run).iter().map(|duck| duck.x)), [second.x]);
    assert_eq!(run.problems(), [""; 0]);
}
