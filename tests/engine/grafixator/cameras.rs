use super::*;

/// 1600 x 1600 pixels, with the hero's centre at (808, 792).
fn wide(items: &str) -> Map {
    Map::open(100, 100).hero("(800,800)", items)
}

const RIGHT_THEN_DOWN: &str = "0 press right\n50 release right\n50 press down\n100 release down";

#[test]
fn a_still_camera_shows_the_whole_map() {
    let mut small = Map::new("1.. ..2").play("", 1);
    let picture = small.run.picture();
    assert_eq!((picture.width, picture.height), (48, 32));

    let mut large =
        Map::open(200, 10).sprite("Far", &[1], "(3184,0)", "").hero("(0,0)", "").play("0 press up", 9);
    let picture = large.run.picture();
    assert_eq!((picture.width, picture.height, picture.pixel(1278, 62)), (1280, 64, GREEN));
    assert_eq!(large.at("Camera"), vec2(1600.0, 80.0));
}

#[test]
fn a_centred_camera_follows_on_the_axes_that_it_is_told_to() {
    let end = |control| wide(&format!("cameraControl={control}")).play(RIGHT_THEN_DOWN, 130).at("Camera");
    assert_near(end("CENTERED"), 1008.0, 992.0);
    assert_near(end("CENTEREDX"), 1008.0, 792.0);
    assert_near(end("CENTEREDY"), 808.0, 992.0);
    // Closing 40% of the gap in each step, it trails by one and a half steps.
    let game = wide("cameraControl=CENTERED").play(RIGHT_THEN_DOWN, 40);
    assert_near(game.at("Hero") - game.at("Camera"), 6.0, 0.0);
}

#[test]
fn a_viewport_camera_moves_once_the_hero_leaves_the_middle_half() {
    let mut game = wide("cameraControl=VIEWPORT").play("1 press right", 50);
    assert_near(game.at("Camera"), 808.0, 792.0);
    game.go(50);
    assert_near(game.at("Hero") - game.at("Camera"), 240.0, 0.0);
}

#[test]
fn a_scrolling_camera_carries_a_standard_hero_and_stops_where_it_is_told_to() {
    let mut across =
        wide("cameraControl=HORIZ;cameraSpeed=3;cameraAutoStop=true;cameraHorizStopPosition=900")
            .play("", 10);
    assert_near(across.at("Camera"), 838.0, 792.0);
    assert_near(across.go(60).at("Camera"), 900.0, 792.0);
    assert_near(across.at("Hero"), 900.0, 792.0);

    let up = wide("cameraControl=VERTICAL;cameraSpeed=2;cameraAutoStop=true;cameraVerticalStopPosition=850");
    assert_near(up.play("", 60).at("Camera"), 808.0, 750.0);
    let down =
        wide("cameraControl=VERTICAL;cameraSpeed=-2;movementType=SPACESHIP").attributes("").play("", 60);
    assert_near(down.at("Camera"), 808.0, 912.0);
    assert_near(down.at("Hero"), 808.0, 792.0);
}
