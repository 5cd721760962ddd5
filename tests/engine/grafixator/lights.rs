use super::*;

const DARK: &str = r#"box2dLightsShadows="false" box2dDiffuseLight="true""#;

/// A white map of 176 x 176 pixels.
fn room(settings: &str) -> Map {
    Map::open(11, 11).attributes(r#"bgR="1" bgG="1" bgB="1""#).settings(settings)
}

/// Which sides of the middle a red light falls on, of right, up, left and down.
fn lit_sides(game: &mut Played) -> [bool; 4] {
    let picture = game.run.picture();
    [(118, 88), (88, 58), (58, 88), (88, 118)]
        .map(|(x, y)| picture.pixel(x, y))
        .map(|color| color.r > color.g)
}

#[test]
fn a_point_light_has_its_colour_and_reach() {
    let lamp = room(DARK).sprite("Lamp", &[0], "(80,80)", "BOX2DLIGHT:BTYP=POINT;BDIS=60;BCOL=0,1,0");
    let picture = lamp.play("", 1).run.picture();
    let (near, unlit) = (picture.pixel(108, 88), picture.pixel(0, 0));
    assert!(near.g > 200 && near.r == unlit.r && unlit.g < 100, "{near} and {unlit}");
    assert_eq!(picture.pixel(150, 88), unlit);
}

#[test]
fn a_light_that_adds_shows_even_on_black() {
    let lamp = |light| {
        let map = room(r#"box2dLightsShadows="false""#).attributes("");
        lit_sides(&mut map.sprite("Lamp", &[0], "(80,80)", light).play("", 1))
    };
    assert_eq!(lamp("BOX2DLIGHT:BTYP=POINT;BDIS=60"), [true; 4]);
    assert_eq!(lamp("BOX2DLIGHT:BTYP=CONE;BDIS=60;BCANG=30;BDANG=270"), [false, false, false, true]);
}

#[test]
fn a_cone_points_its_own_way_or_with_its_turning_sprite_or_its_hero() {
    let sides = |written: &str, recording, steps| {
        let map =
            room(DARK).sprite("Lamp", &[0], "(80,80)", &format!("BOX2DLIGHT:BTYP=CONE;BDIS=80;{written}"));
        lit_sides(&mut map.play(recording, steps))
    };
    assert_eq!(sides("BCANG=30", "", 1), [false, true, false, false]);
    assert_eq!(sides("BCANG=100;BDANG=0", "", 1), [true, true, false, true]);
    assert_eq!(sides("BCANG=30;BDANG=0 ROTATE:RS=4.5", "", 10), [false, false, true, false]);
    let torch = "BCANG=30 HERO_CHARACTER:fixedRotation=true;charSpeed=0";
    assert_eq!(sides(torch, "", 2), [true, false, false, false]);
    assert_eq!(sides(torch, "0 press left", 2), [false, false, true, false]);
}

#[test]
fn solid_tiles_cast_shadows_if_the_map_has_them_and_a_body_does_not_hide_its_own_light() {
    let sides = |settings| {
        let wall = ["...........", "......1....", "..........."];
        let map = room(settings).layer(
            "Collision Layer",
            &[[wall[0]; 5].join(" "), wall[1].into(), [wall[2]; 5].join(" ")].join(" "),
        );
        let lamp = "BOX2DLIGHT:BTYP=POINT;BDIS=80 BOX2D_BODY:SHP=ST";
        lit_sides(&mut map.sprite("Lamp", &[0], "(80,80)", lamp).play("", 2))
    };
    assert_eq!(sides(""), [false, true, true, true]);
    assert_eq!(sides(DARK), [true; 4]);
}

#[test]
fn each_bullet_carries_a_light_if_its_picture_has_one() {
    let map =
        room(DARK).hero("(80,80)", "bulletSpeed=0").sprite("Shot", &[2], "", "PLAYER_BULLET BOX2DLIGHT");
    let mut game = map.play("2 press fire", 2);
    assert_eq!(lit_sides(&mut game), [false; 4]);
    assert_eq!(lit_sides(game.go(3)), [true; 4]);
    assert_eq!(game.number("HeroBullet/Light", "lightRadius"), 120.0);
}
