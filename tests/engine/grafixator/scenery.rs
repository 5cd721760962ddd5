use std::collections::HashSet;

use super::*;
use crate::support::extent;

#[test]
fn tiles_are_cut_inside_their_padding_and_the_first_row_is_the_top() {
    let picture = Map::new("16. ..8").attributes(r#"bgR="0.2" bgG="0.4" bgB="1""#).play("", 1).run.picture();
    assert_eq!(extent(&picture, |color| color == RED), Some([0, 0, 16, 16]));
    assert_eq!(extent(&picture, |color| color == COLORS[5]), Some([16, 0, 16, 16]));
    assert_eq!(extent(&picture, |color| color == COLORS[7]), Some([32, 16, 16, 16]));
    assert_eq!(picture.pixel(0, 31), Color::hex(0x3366ff));
    assert_eq!(extent(&picture, |color| color == PADDING), None);
}

#[test]
fn tiles_need_not_be_square_and_a_column_without_room_for_its_padding_is_not_counted() {
    let text = Map::new("13").text().replace(r#"tileheight="16""#, r#"tileheight="6""#);
    // Two cells of 18 x 8 and all but a pixel of a third, so tile 3 starts the second row.
    let sheet = png(53, 16, |x, y| COLORS[(y / 8 * 3 + x / 18) as usize]);
    let mut game = Imported::new(import(text, images().with("sheet.png", sheet)).unwrap()).play("", 1);
    assert_eq!(extent(&game.run.picture(), |color| color == YELLOW), Some([16, 0, 16, 6]));
}

#[test]
fn sprites_stand_on_their_bottom_left_corner_between_the_solid_layer_and_the_next() {
    let mut map = Map::new("1.. 11.").layer("Roof", "... .3.").sprite("It", &[1], "(10,4)", "");
    map.layers = Map::new("444 444").layers.replace("Collision Layer", "Ground") + &map.layers;
    let picture = map.play("", 1).run.picture();
    assert_eq!(extent(&picture, |color| color == GREEN), Some([10, 12, 16, 16]));
    assert_eq!(
        [(2, 2), (12, 20), (20, 20), (40, 2)].map(|(x, y)| picture.pixel(x, y)),
        [RED, GREEN, BLUE, YELLOW]
    );
}

#[test]
fn only_plain_tiles_of_the_collision_layer_are_solid() {
    let map = Map::new("2.4..1").layer("Roof", ".1....").tile(2, "HERO_CHARACTER").tile(4, "DESTRUCTIBLE");
    assert_near(map.play("0 press right", 40).at("Hero"), 72.0, 8.0);
}

fn sky(attributes: &str) -> String {
    format!(
        r#"<backgrounds><background fileName="sky.png" xOrigin="5" yOrigin="2" {attributes}/></backgrounds>"#
    )
}

#[test]
fn a_background_is_behind_the_tiles_and_repeats_on_the_axes_that_it_is_told_to() {
    let blue = |attributes| {
        let picture = Map::new("... ... ..1").with(&sky(attributes)).play("", 1).run.picture();
        assert_eq!(picture.pixel(40, 40), RED);
        extent(&picture, |color| color == BLUE)
    };
    assert_eq!(blue(""), Some([5, 36, 10, 10]));
    assert_eq!(blue(r#"repeat-x="true""#), Some([5, 36, 27, 10]));
    assert_eq!(blue(r#"repeat-y="true""#), Some([5, 0, 10, 48]));
}

#[test]
fn a_background_shifts_by_its_speed_only_while_the_camera_moves() {
    let hero = "cameraControl=HORIZ;cameraSpeed=5;cameraAutoStop=true;cameraHorizStopPosition=580";
    let map = Map::open(100, 3).hero("(0,0)", hero).with(&sky(r#"speedX="2" speedY="2""#));
    // The camera moves in 20 steps, and the first two may be its jump to the hero.
    assert_near(map.play("", 60).at("sky"), 5.0 - 36.0, 36.0);
}

#[test]
fn missing_images_become_placeholders_that_differ_and_are_listed() {
    let map = Map::new("1234 5678").tile(8, "PICKUP").sprite("It", &[0, 1], "(100,0)", "").with(&sky(""));
    let imported = Imported::new(import(map.text(), MemoryFiles::default()).unwrap());
    let named = ["sheet.png", "sky.png", "sprites.png"];
    let listed = named.map(|name| format!("Placeholders stand in for an image: there is no file {name:?}."));
    assert_eq!(imported.losses, listed);
    assert!(imported.read("README.md").contains(&format!("## Not carried over\n\n- {}\n", listed[0])));

    let picture = imported.play("", 1).run.picture();
    let colors: HashSet<_> = (0..8).map(|tile| picture.pixel(tile % 4 * 16 + 2, tile / 4 * 16 + 2)).collect();
    assert_eq!(colors.len(), 8);
}

#[test]
fn the_real_sheet_can_replace_its_placeholder() {
    let imported = Imported::new(import(Map::new("27").text(), MemoryFiles::default()).unwrap());
    fs::write(imported.path("art/sheet.png"), sheet()).unwrap();
    let mut game = imported.play("", 1);
    assert_eq!([game.run.pixel(0, 0), game.run.pixel(31, 15)], [GREEN, COLORS[6]]);
}

#[test]
fn what_lies_outside_its_image_or_in_a_damaged_one_is_a_placeholder_and_the_rest_is_kept() {
    let map = Map::new("15.").sprite("It", &[9], "(32,0)", "").with(&sky(""));
    let files = images().with("sheet.png", png(72, 18, |_, _| RED)).with("sky.png", &sheet()[..40]);
    let imported = Imported::new(import(map.text(), files).unwrap());
    assert!(imported.losses[0].starts_with("Placeholders stand in for an image: cannot use \"sky.png\""));
    assert_eq!(
        imported.losses[1..],
        [
            "Tiles from 5 on are outside \"sheet.png\", so they are placeholders.",
            "It reaches outside \"sprites.png\", so it has a placeholder."
        ]
    );
    let picture = imported.play("", 1).run.picture();
    assert_eq!(extent(&picture, |color| color == RED), Some([0, 0, 16, 16]));
    assert!([24, 40].iter().all(|&x| picture.pixel(x, 8) != Color::BLACK));
}

#[test]
fn an_image_is_found_by_a_windows_path_or_beside_the_map() {
    let text = Map::new("1.").sprite("It", &[1], "(16,0)", "").text();
    let text = text.replace("sheet.png", r"art\sheet.png").replace("sprites.png", r"C:\Games\sprites.png");
    let files = images().with("sheet.png", "").with("art/sheet.png", sheet());
    let mut game = Imported::new(import(text, files).unwrap()).play("", 1);
    assert_eq!([game.run.pixel(8, 8), game.run.pixel(24, 8)], [RED, GREEN]);
}
