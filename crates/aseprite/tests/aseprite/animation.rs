use playfield_aseprite::{Aseprite, Direction, Rect};

use crate::draw::{RED, pixels};
use crate::file::{Chunk, File, LayerChunk, bytes, cel, chunk, layer, link, properties, tags, text};

fn six_frames(chunks: impl IntoIterator<Item = Chunk>) -> Aseprite {
    (1..6).fold(File::rgba(32, 32).frame(chunks), |file, _| file.frame([])).read()
}

#[test]
fn a_frame_without_a_duration_takes_the_headers() {
    let sprite = File { frames: vec![(250, vec![]), (0, vec![])], ..File::rgba(1, 1) }.read();
    assert_eq!([sprite.frames[0].duration_ms, sprite.frames[1].duration_ms], [250, File::SPEED.into()]);
}

#[test]
fn a_ping_pong_does_not_double_its_end_frames() {
    let order =
        |frames, direction| six_frames([tags(&[("run", frames, direction, 0)])]).tags[0].frame_order();
    assert_eq!(order([1, 4], 0), [1, 2, 3, 4]);
    assert_eq!(order([1, 4], 1), [4, 3, 2, 1]);
    assert_eq!(order([1, 4], 2), [1, 2, 3, 4, 3, 2]);
    assert_eq!(order([1, 4], 3), [4, 3, 2, 1, 2, 3]);
    assert_eq!(order([1, 2], 2), [1, 2]);
    assert_eq!(order([0, 0], 3), [0]);
}

#[test]
fn tags_keep_their_repeat_counts_and_take_user_data_one_by_one() {
    let red_text = chunk(0x2020, bytes![3u32, "second", RED]);
    let sprite =
        six_frames([tags(&[("idle", [0, 1], 0, 0), ("wave", [2, 5], 3, 2)]), text("first"), red_text]);
    let (idle, wave) = (sprite.tag("idle").unwrap(), sprite.tag("wave").unwrap());
    assert_eq!((idle.repeat, idle.user_data.text.as_str()), (0, "first"));
    assert_eq!((wave.repeat, wave.user_data.text.as_str()), (2, "second"));
    assert_eq!((wave.direction, wave.color), (Direction::PingPongReverse, RED));
    assert_eq!(sprite.tag("run"), None);
}

#[test]
fn a_tag_is_kept_within_the_frames_that_exist() {
    let sprite =
        six_frames([tags(&[("long", [3, 90], 0, 0), ("gone", [70, 80], 0, 0), ("odd", [4, 2], 0, 0)])]);
    assert_eq!(
        sprite.tags.iter().map(|tag| (tag.from, tag.to)).collect::<Vec<_>>(),
        [(3, 5), (5, 5), (2, 4)]
    );
}

#[test]
fn a_slice_key_holds_until_the_next_and_one_of_no_width_hides_it() {
    let keys = bytes![[1, 10, 0, 4, 4], [3, 0, 0, 0, 4], [4, -2, 0, 4, 4]];
    let sprite = six_frames([chunk(0x2022, bytes![3u32, 0u32, 0u32, "hit", keys])]);
    let left_edges = [0, 1, 2, 3, 4, 5].map(|frame| Some(sprite.slice("hit")?.key_at(frame)?.bounds.x));
    assert_eq!(left_edges, [None, Some(10), Some(10), None, Some(-2), Some(-2)]);
}

#[test]
fn a_centre_and_a_pivot_are_measured_from_the_slices_own_corner() {
    let key = bytes![0u32, [8, 9, 16, 12], [3, 4, 10, 5], [7, -1]];
    let sprite = six_frames([chunk(0x2022, bytes![1u32, 3u32, 0u32, "frame", key])]);
    let key = sprite.slice("frame").unwrap().key_at(0).unwrap();
    assert_eq!(key.bounds, Rect { x: 8, y: 9, width: 16, height: 12 });
    assert_eq!(key.center, Some(Rect { x: 3, y: 4, width: 10, height: 5 }));
    assert_eq!(key.pivot, Some([7, -1]));
}

#[test]
fn events_come_from_every_layers_cel_text_and_event_property() {
    let dot = |layer| cel(layer, [1, 1], &pixels("R"));
    let hidden = LayerChunk { flags: 0, ..LayerChunk::image() }.named("Events");
    let event = properties(1, bytes![0u32, 1u32, "event", 0x0Du16, "shoot"]);
    let sprite = File::rgba(1, 1)
        .frame([layer("Ink"), hidden, dot(1), event, dot(0), text(" step , dust,, ")])
        .frame([link(1, 0)])
        .frame([dot(0)])
        .read();
    assert_eq!(sprite.frame_events(0), ["step", "dust", "shoot"]);
    assert_eq!(sprite.frame_events(1), ["shoot"], "a linked cel has its original's user data");
    assert!(sprite.frame_events(2).is_empty() && sprite.frame_events(99).is_empty());
}
