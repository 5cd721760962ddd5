use super::*;

/// 160 x 160 pixels, with the sprite `It` centred on (8, 152).
fn with(written: &str) -> Map {
    Map::open(10, 10).sprite("It", &[0], "(0,0)", written)
}

#[test]
fn rotate_turns_twice_a_frame_either_way_or_swings_between_two_angles() {
    let angle = |items, steps| {
        with(&format!("ROTATE:{items}")).play("", steps).number("Sprites/It/Sprite", "rotation").round()
    };
    assert_eq!(angle("RS=3;RD=false", 10), 60.0);
    assert_eq!(angle("RS=3", 10), 300.0);
    let swing = "RS=1;FULLR=false;ROTS=10;ROTE=50;RD=false";
    assert_eq!([5, 20, 30, 45].map(|steps| angle(swing, steps)), [20.0, 50.0, 30.0, 20.0]);
    assert_eq!(angle("RS=1;FULLR=false;ROTS=10;ROTE=50", 5), 40.0);
}

#[test]
fn shrink_expand_narrows_to_nothing_and_back() {
    let mut game = with("SHRINK_EXPAND PICKUP").play("", 0);
    let widths = [0; 5].map(|_| (game.go(10).number("Sprites/It/Sprite", "scaleX") * 100.0).round());
    assert_eq!(widths, [50.0, 0.0, 50.0, 100.0, 50.0]);
}

#[test]
fn a_patrol_turns_at_a_solid_tile_and_at_the_maps_edge() {
    let span = |map: Map, axis: usize| {
        let mut game = map.play("", 0);
        let places: Vec<_> = (0..120).map(|_| game.go(1).at("Tile2")[axis].round()).collect();
        (
            places[0],
            places.iter().copied().fold(f32::MAX, f32::min),
            places.iter().copied().fold(0.0, f32::max),
        )
    };
    let across = Map::new("1..2.. 111111").tile(2, "SPRITE_MOVEMENT:SpriteSpeed=3");
    assert_eq!(span(across, 0), (53.0, 24.0, 88.0));
    let down =
        Map::new(". 2 . 1 .").tile(2, "SPRITE_MOVEMENT:SpriteMovement=1;SpriteSpeed=1.5;SpriteInitDir=1");
    assert_eq!(span(down, 1), (26.0, 8.0, 40.0));
}

#[test]
fn an_animation_shows_each_frame_for_a_tenth_of_a_second_and_is_mirrored_going_left() {
    let mut game = Map::open(2, 1).sprite("It", &[2, 0, 3], "(0,0)", "").play("", 3);
    assert_eq!([0, 6, 6, 6].map(|steps| game.go(steps).run.pixel(8, 8)), [BLUE, RED, YELLOW, BLUE]);

    let mut walker =
        Map::open(4, 1).sprite("It", &[0, 1], "(16,0)", "SPRITE_MOVEMENT:SpriteSpeed=2").play("", 0);
    assert_eq!([4, 10].map(|steps| walker.go(steps).number("Sprites/It/Sprite", "scaleX")), [-1.0, 1.0]);
}

#[test]
fn a_timeline_takes_one_instance_through_its_events_and_loops_if_told_to() {
    let events = r#"<event x="60" y="0" time="1"/><event x="60" y="30" time="0.5"/>"#;
    let map = Map::open(10, 10).sprite("It", &[0], "(0,0);(100,100)", "");
    let mut once = map.clone().timeline("It", r#"easing="5""#, events).play("", 31);
    assert_near(once.at("It"), 38.0, 152.0);
    assert_near(once.go(45).at("It"), 68.0, 137.0);
    assert_near(once.go(45).at("It"), 68.0, 122.0);
    assert_eq!(once.at("It_2"), vec2(108.0, 52.0));
    assert_near(map.timeline("It", r#"loop="true""#, events).play("", 121).at("It"), 38.0, 152.0);
}

#[test]
fn each_easing_has_its_curve_with_or_without_a_way_point() {
    let quarter_way = [25.0, 7.6, 1.6, 82.3, 47.3, 81.7, 66.1, 91.2, 57.8, 43.8];
    for (number, expected) in quarter_way.into_iter().enumerate() {
        for way_point in ["", r#"wayPoint="58,8""#] {
            let event = format!(r#"<event x="100" y="0" time="1" eventEasing="-1" {way_point}/>"#);
            let game = with("").timeline("It", &format!(r#"easing="{number}""#), &event).play("", 16);
            assert_near(game.at("It"), 8.0 + expected, 152.0);
        }
    }
}

#[test]
fn a_leg_curves_through_its_way_point_and_repeats_to_and_fro() {
    let event = r#"<event x="100" y="0" time="1" wayPoint="40,90" noRepeats="1"/>"#;
    let mut game = with("").timeline("It", "", event).play("", 1);
    for (x, y) in [
        (40.0, 70.0),
        (108.0, 152.0),
        (40.0, 70.0),
        (8.0, 152.0),
        (40.0, 70.0),
        (108.0, 152.0),
        (108.0, 152.0),
    ] {
        assert_near(game.go(30).at("It"), x, y);
    }
}

#[test]
fn a_moving_platform_carries_the_hero() {
    let map = Map::open(20, 10).hero("(0,32)", "movementType=PLATFORMER").attributes(r#"gravity="-30""#);
    let patrolling = map.clone().sprite(
        "Raft",
        &[0],
        "(0,16)",
        "MOVING_PLATFORM SPRITE_MOVEMENT:SpriteSpeed=0.5;SpriteInitDir=1",
    );
    let timed = map.sprite("Raft", &[0], "(0,16)", "MOVING_PLATFORM").timeline(
        "Raft",
        "",
        r#"<event x="60" y="46" time="2"/>"#,
    );
    for game in [patrolling.play("", 130), timed.play("", 130)] {
        let (hero, raft) = (game.at("Hero"), game.at("Raft"));
        assert!(raft.x > 60.0 && (hero - raft).abs_diff_eq(vec2(0.0, -16.0), 3.0), "{hero} on {raft}");
    }
}

#[test]
fn bodies_fall_bounce_or_stay_as_their_properties_say() {
    let map = Map::new("2.3.4.. ....... ....... ....... 1111111")
        .tile(2, "BOX2D_BODY:SHP=SQ;RES=0;DEN=3")
        .tile(3, "BOX2D_BODY:SHP=CI;RES=1")
        .tile(4, "BOX2D_BODY:SHP=ST");
    let mut game = map.play("", 93);
    assert_near(game.at("Tile2"), 8.0, 56.0);
    assert!(game.at("Tile3").y < 14.0, "it bounced back to {}", game.at("Tile3"));
    assert_eq!(game.go(1).at("Tile4"), vec2(72.0, 8.0));
    assert_eq!([game.number("Tile2", "mass"), (game.number("Tile3", "mass") * 100.0).round()], [3.0, 79.0]);
}

#[test]
fn each_collision_object_catches_a_body_where_the_map_puts_it() {
    let objects = r#"<collisionObjects>
        <object type="RECTANGLE" originX="0" originY="10" width="16" height="20"/>
        <object type="CIRCLE" originX="40" originY="20" radius="20"/>
        <object type="PATH" vertices="60,70 62,50 62,50 84,50 86,70 "/>
        <object type="TRIANGLE" vertices="90,60 104,0 120,60"/>
    </collisionObjects>"#;
    let boxes = "(0,100);(32,100);(64,100);(96,100)";
    let game = Map::open(10, 10).sprite("It", &[0], boxes, "BOX2D_BODY:RES=0").with(objects).play("", 90);
    for (name, x, top) in
        [("It", 8.0, 30.0), ("It_2", 40.0, 40.0), ("It_3", 72.0, 50.0), ("It_4", 104.0, 60.0)]
    {
        assert_near(game.at(name), x, 160.0 - top - 8.0);
    }
}
