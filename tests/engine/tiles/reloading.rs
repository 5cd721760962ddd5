//! Saving a tile map's file while it is played.

use super::*;

#[test]
fn tiles_and_their_collision_follow_and_those_that_code_set_stay() {
    let mut live = project(&map(&[("Ground", "11.. ....")]), "", "").live();
    let nodes = ["Ground", "Collision"].map(|name| live.node(name));
    let ground = playfield::nodes::TileMap::layer(&live.game.world(), live.node("Map"), "Ground").unwrap();
    ground.set_tile(glam::ivec2(3, 0), tile(1)).unwrap();
    let top_row = |live: &mut crate::reload::Live| {
        let hits =
            |x| physics::query_point(&mut live.game.world_mut(), vec2(x, 4.0), physics::Layers::ALL).len();
        ([4.0, 12.0, 20.0, 28.0].map(hits), [4, 12, 20, 28].map(|x| live.pixel(x, 4)))
    };

    let mut file = map(&[("Back", "4444"), ("Ground", "1.1. ....")]);
    live.save("map.aseprite", file.to_bytes().unwrap()).step(1);
    assert_eq!(top_row(&mut live), ([1, 0, 1, 1], [RED, YELLOW, RED, RED]));
    assert_eq!(["Ground", "Collision"].map(|name| live.node(name)), nodes);

    file.tilesets[0].tile_user_data[1] = UserData::default();
    live.save("map.aseprite", file.to_bytes().unwrap()).step(1);
    assert_eq!(top_row(&mut live).0, [0; 4]);
    live.assert_sound();
}

#[test]
fn a_painted_layer_follows_the_scene() {
    let (before, after) = (painted("Paint", "", "1."), painted("Paint", "", "34"));
    let mut live = project(&map(&[("Ground", "..")]), "", &before).live();
    live.edit_scene(&before, &after);
    assert_eq!([4, 12].map(|x| live.pixel(x, 4)), [BLUE, YELLOW]);
}
