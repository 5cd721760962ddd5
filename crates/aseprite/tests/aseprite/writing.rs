use std::sync::Arc;

use playfield_aseprite::{
    Aseprite, BlendMode, Cel, CelContent, ColorMode, Direction, Error, Frame, Image, Layer, LayerKind,
    Property, Rect, Slice, SliceKey, Tag, Tile, TileGrid, Tileset, UserData,
};
use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::draw::{flipbook, saved};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[test]
fn cels_that_share_pixels_are_saved_linked_unless_their_user_data_differs() {
    let mut sprite = flipbook(&["RG"]);
    sprite.frames = vec![sprite.frames[0].clone(); 3];
    sprite.frames[2].cels[0].user_data.text = "step".into();
    let saved = saved(&sprite);
    let image = |frame: usize| match &saved.frames[frame].cels[0].content {
        CelContent::Image(image) => Arc::as_ptr(image),
        CelContent::Tiles(_) => panic!("an image came back as tiles"),
    };
    assert_eq!(saved, sprite);
    assert!(image(0) == image(1) && image(0) != image(2));
}

#[test]
fn tags_are_saved_in_timeline_order() {
    let tag = |name: &str, from, to| Tag { name: name.into(), from, to, ..Tag::default() };
    let tags = vec![tag("late", 1, 1), tag("early", 0, 0), tag("all", 0, 1)];
    let saved = saved(&Aseprite { tags, ..flipbook(&["R", "G"]) });
    assert_eq!(saved.tags, [tag("all", 0, 1), tag("early", 0, 0), tag("late", 1, 1)]);
}

#[test]
fn what_the_format_cannot_hold_is_refused_by_name() {
    let refused = |change: fn(&mut Aseprite), expected: &str| {
        let mut sprite = flipbook(&["R"]);
        change(&mut sprite);
        let result = sprite.to_bytes();
        assert!(matches!(&result, Err(Error::Unwritable(cause)) if cause.contains(expected)), "{result:?}");
    };
    refused(|sprite| sprite.frames.clear(), "no frames");
    refused(|sprite| sprite.width = 0, "canvas of 0 x 1");
    refused(|sprite| sprite.frames[0].cels[0].x = 40000, "x cannot be 40000");
    refused(|sprite| sprite.frames[0].duration_ms = 70000, "duration");
    refused(|sprite| sprite.layers.clear(), "layer 0, which does not exist");
    refused(|sprite| sprite.layers[0].parent = Some(0), "does not follow its group");
    refused(|sprite| sprite.layers[0].kind = LayerKind::Group, "wrong kind of cel");
    refused(|sprite| sprite.tags.push(Tag { to: 1, ..Tag::default() }), "runs from 0 to 1");
    refused(|sprite| sprite.color_mode = ColorMode::Grayscale, "not a gray");
    refused(|sprite| sprite.color_mode = ColorMode::Indexed, "not in the indexed sprite's palette");
}

const FRAMES: usize = 3;
const NAME: &str = "[a-zé/ ]{0,5}";

fn user_data() -> impl Strategy<Value = UserData> {
    let leaf = prop_oneof![any::<i64>().prop_map(Property::Int), NAME.prop_map(Property::String)];
    let property = leaf.prop_recursive(2, 6, 3, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(Property::List),
            btree_map(NAME, inner, 0..3).prop_map(Property::Map)
        ]
    });
    let some = (NAME, any::<Option<[u8; 4]>>(), btree_map(NAME, property, 0..3))
        .prop_map(|(text, color, properties)| UserData { text, color, properties });
    option::of(some).prop_map(Option::unwrap_or_default)
}

fn rect() -> impl Strategy<Value = Rect> {
    (-9..9, -9..9, 1..99u32, 1..99u32).prop_map(|(x, y, width, height)| Rect { x, y, width, height })
}

/// Colours that every mode can hold: grays, after a clear one.
fn palette() -> Vec<[u8; 4]> {
    (0..8).map(|step| [step * 30, step * 30, step * 30, step * 36]).collect()
}

fn pixels(count: u32) -> impl Strategy<Value = Vec<u8>> {
    vec(select(palette()), count as usize).prop_map(Vec::into_flattened)
}

fn content(kind: LayerKind) -> BoxedStrategy<CelContent> {
    let tile = (0..4u32, any::<[bool; 3]>()).prop_map(|(index, [flip_x, flip_y, flip_diagonal])| Tile {
        index,
        flip_x,
        flip_y,
        flip_diagonal,
    });
    match kind {
        LayerKind::Tilemap { .. } => {
            vec(tile, 6).prop_map(|tiles| TileGrid { width: 3, height: 2, tiles }.into()).boxed()
        }
        _ => pixels(12).prop_map(|pixels| Image { width: 3, height: 4, pixels }.into()).boxed(),
    }
}

prop_compose! {
    fn cel(kind: LayerKind)(
        content in content(kind), x in -4..8, y in -4..8, opacity in any::<u8>(), z_index in -2..3,
        user_data in user_data(),
    ) -> Cel {
        Cel { layer: 0, x, y, opacity, z_index, content, user_data }
    }
}

prop_compose! {
    /// A layer, how many groups deep it would like to be, and its cel in each frame.
    fn layer()(kind in select(&[LayerKind::Image, LayerKind::Group, LayerKind::Tilemap { tileset: 0 }]))(
        kind in Just(kind), name in NAME, (visible, reference, opacity) in any::<(bool, bool, u8)>(),
        blend_mode in select(&BlendMode::ALL), uuid in option::of(Just([5; 16])), user_data in user_data(),
        level in 0..3usize, cels in vec(option::of(cel(kind)), FRAMES),
    ) -> (Layer, usize, Vec<Option<Cel>>) {
        let layer = Layer { name, kind, visible, reference, blend_mode, opacity, uuid, user_data, ..Layer::default() };
        (layer, level, cels)
    }
}

prop_compose! {
    fn tag()(
        name in NAME, direction in select(&Direction::ALL), repeat in 0..9u32, color in any::<[u8; 4]>(),
        user_data in user_data(),
    ) -> Tag {
        Tag { name, from: 1, to: FRAMES - 1, direction, repeat, color, user_data: UserData { color: None, ..user_data } }
    }
}

prop_compose! {
    fn slice()(
        name in NAME, shapes in vec((rect(), option::of(rect())), 0..3), pivot in any::<Option<[i32; 2]>>(),
        user_data in user_data(),
    ) -> Slice {
        let key = |(frame, (bounds, center))| SliceKey { frame, bounds, center, pivot };
        Slice { name, keys: shapes.into_iter().enumerate().map(key).collect(), user_data }
    }
}

prop_compose! {
    fn sprite()(
        color_mode in select(&[ColorMode::Rgba, ColorMode::Grayscale, ColorMode::Indexed]),
        grid in option::of(rect()), durations in vec(1..5000u32, FRAMES), layers in vec(layer(), 0..6),
        tile_pixels in pixels(16), tags in vec(tag(), 0..3), slices in vec(slice(), 0..3), user_data in user_data(),
    ) -> Aseprite {
        let tileset = Tileset { tile_width: 2, tile_height: 2, tile_count: 4, pixels: tile_pixels, ..Tileset::default() };
        let mut sprite = Aseprite {
            color_mode, grid, tags, slices, user_data,
            palette: palette(),
            tilesets: vec![tileset],
            frames: durations.into_iter().map(|duration_ms| Frame { duration_ms, cels: Vec::new() }).collect(),
            group_blending: true,
            ..Aseprite::new(6, 6)
        };
        let mut open_groups = Vec::new();
        for (index, (layer, level, cels)) in layers.into_iter().enumerate() {
            open_groups.truncate(level);
            let parent = open_groups.last().copied();
            if layer.kind == LayerKind::Group {
                open_groups.push(index);
            } else {
                for (frame, cel) in sprite.frames.iter_mut().zip(cels) {
                    frame.cels.extend(cel.map(|cel| Cel { layer: index, ..cel }));
                }
            }
            sprite.layers.push(Layer { parent, ..layer });
        }
        sprite
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_saved_sprite_reads_back_the_same(sprite in sprite()) {
        prop_assert_eq!(saved(&sprite), sprite);
    }
}
