use super::*;

const FLOOR: &str = "................ ................ ................ ................ \
                     ................ ................ ................ 1111111111111111";

#[test]
fn a_standard_hero_goes_one_way_at_a_time_at_its_speed_and_stops_at_solid_tiles() {
    let map = Map::new("...... .2...1 ...... ......").tile(2, "HERO_CHARACTER:charSpeed=2");
    let mut game = map.play("0 key D down\n0 key S down\n60 key D up\n70 key S up", 5);
    assert_eq!(game.at("Hero"), vec2(34.0, 24.0));
    assert_near(game.go(55).at("Hero"), 72.0, 24.0);
    assert_near(game.go(30).at("Hero"), 72.0, 44.0);
}

#[test]
fn collision_objects_stop_a_body_but_not_a_standard_hero() {
    let wall = r#"<collisionObjects><object type="RECTANGLE" originX="40" originY="0" width="8" height="200"/></collisionObjects>"#;
    let reach =
        |items| Map::new(FLOOR).with(wall).hero("(0,16)", items).play("0 press right", 40).at("Hero").x;
    assert_eq!(reach("movementType=STANDARD"), 168.0);
    assert!((reach("movementType=PLATFORMER") - 32.0).abs() < 0.5);
}

#[test]
fn full_square_finishes_a_move_and_never_starts_one_into_a_wall() {
    let map = Map::new("2..1").tile(2, "HERO_CHARACTER:fullSquare=true;charSpeed=3");
    let mut game = map.play("0 press right\n1 release right\n20 press right", 20);
    assert_eq!(game.at("Hero"), vec2(24.0, 8.0));
    assert_eq!(game.go(40).at("Hero"), vec2(40.0, 8.0));
}

#[test]
fn move_to_boundary_keeps_going_and_takes_a_turn_where_there_is_one() {
    let map =
        Map::new("2....1 11.111 11.111 111111").tile(2, "HERO_CHARACTER:fullSquare=true;moveToBoundary=true");
    assert_eq!(map.play("0 press right\n1 release right", 60).at("Hero"), vec2(72.0, 8.0));
    let turning = "0 press right\n1 release right\n2 press down\n3 release down";
    assert_eq!(map.play(turning, 60).at("Hero"), vec2(40.0, 40.0));
}

#[test]
fn a_hero_turns_to_its_way_or_is_mirrored_if_it_is_animated() {
    let turning = Map::open(9, 9).hero("(64,64)", "charRotateToDir=true");
    for (way, degrees) in [("up", 0.0), ("right", 90.0), ("down", 180.0), ("left", 270.0)] {
        let game = turning.play(&format!("0 press {way}"), 2);
        assert_eq!(game.number("Sprites/Hero/Sprite", "rotation").rem_euclid(360.0), degrees);
    }
    let animated = Map::open(9, 9).sprite("Me", &[0, 1], "(64,64)", "HERO_CHARACTER");
    let mut game = animated.play("0 press left\n2 release left\n2 press up\n5 press right", 5);
    assert_eq!(game.number("Sprites/Hero/Sprite", "scaleX"), -1.0);
    assert_eq!(game.go(1).number("Sprites/Hero/Sprite", "scaleX"), 1.0);
}

#[test]
fn a_platformer_lands_runs_in_tiles_a_second_and_stops() {
    let map = Map::new(FLOOR).hero("(0,48)", "movementType=PLATFORMER;playerVelocity=5");
    let mut game = map.play("60 press right\n120 release right", 60);
    assert_near(game.at("Hero"), 8.0, 104.0);
    let stop = game.go(62).at("Hero").x;
    assert!((85.0..89.0).contains(&stop), "{stop}");
    assert_near(game.go(30).at("Hero"), stop, 104.0);
}

#[test]
fn a_platformer_jumps_from_the_ground_and_once_more_only_if_it_may() {
    let height = |items: &str, recording| {
        let map = Map::new(FLOOR).hero("(0,16)", &format!("movementType=PLATFORMER;jumpForceVert=5;{items}"));
        let mut game = map.play(recording, 0);
        (0..150).map(|_| 104.0 - game.go(1).at("Hero").y).fold(0.0, f32::max)
    };
    let thrice = "5 press jump\n6 release jump\n35 press jump\n36 release jump\n65 press jump";
    // 5 tiles a second against 10 a second squared rises by 1.25 tiles.
    assert!((height("", thrice) - 20.0).abs() < 1.0);
    assert!((height("allowDoubleJump=true", thrice) - 40.0).abs() < 2.0);
}

#[test]
fn a_running_jump_takes_its_own_speed_across_and_a_wall_does_not_hold_it_up() {
    let map = Map::new("...1 ...1 ...1 ...1 1111")
        .hero("(0,16)", "movementType=PLATFORMER;jumpForceHoriz=2;jumpForceVert=6");
    let mut game = map.play("5 press right\n7 press jump", 8);
    assert_eq!(game.run.get("Hero", "velocity"), "32, -96");
    assert_near(game.go(100).at("Hero"), 40.0, 56.0);
}

#[test]
fn a_spaceship_turns_and_thrusts_and_fires_along_its_nose() {
    let map = Map::open(30, 30)
        .attributes(r#"gravity="0" density="2""#)
        .hero("(96,96)", "movementType=SPACESHIP;thrustForce=3;fire=3;bulletSpeed=2")
        .sprite("Shot", &[0], "", "PLAYER_BULLET");
    let mut game = map.play(
        "0 key Right down\n18 key Right up\n20 key LeftShift down\n80 key LeftShift up\n80 press fire",
        90,
    );
    assert_eq!(game.number("Sprites/Hero/Sprite", "rotation").round(), 90.0);
    // 3 newtons for a second, on a disc a metre across of 2 kg a square metre.
    let (before, shot) = (game.at("Hero"), game.all("HeroBullet")[0]);
    assert_near(game.go(60).at("Hero") - before, 16.0 * 3.0 / std::f32::consts::FRAC_PI_2, 0.0);
    assert_near(game.all("HeroBullet")[0] - shot, 120.0, 0.0);
}

#[test]
fn a_jump_hero_drifts_falls_and_is_lifted_by_a_click() {
    let map = Map::open(30, 30).hero("(0,400)", "movementType=JUMP;upwardsForce=4;cameraSpeed=2");
    let mut game = map.play("30 button Left down\n31 button Left up", 30);
    let low = game.at("Hero");
    assert!((low.x - 66.0).abs() < 2.1 && (low.y - 92.0).abs() < 1.5, "{low}");
    assert_eq!(game.go(1).run.get("Hero", "velocity"), "120, -64");
    assert!(game.go(20).at("Hero").y < low.y - 10.0);
}

#[test]
fn a_catapult_flies_against_the_drag_when_it_is_let_go() {
    let map = Map::open(30, 30).attributes(r#"gravity="0""#).hero("(96,96)", "movementType=CATAPULT");
    let mut game = map.play("0 mouse 104 376\n1 button Left down\n5 mouse 74 391\n10 button Left up", 10);
    assert_near(game.at("Hero"), 104.0, 376.0);
    let start = game.go(1).at("Hero");
    let flight = vec2(30.0, -15.0) * 10.0 / 60.0 / std::f32::consts::FRAC_PI_4 * 16.0;
    assert_near(game.go(60).at("Hero") - start, flight.x, flight.y);
}
