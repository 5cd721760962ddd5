use glam::{ivec2, uvec2};
use playfield::levels::binary::{BinaryWorld, Layout};
use proptest::prelude::*;

use super::*;
use crate::support::{playfield, seeded};

#[track_caller]
fn read(file: &Bytes) -> BinaryWorld {
    BinaryWorld::parse(&file.0).unwrap_or_else(|problem| panic!("{problem}"))
}

fn refusal(file: &Bytes) -> String {
    BinaryWorld::parse(&file.0).unwrap_err().message().into()
}

/// Every thing of a world, as `CLASS X,Y`.
fn things(world: &BinaryWorld) -> Vec<String> {
    let all = world.levels.iter().flat_map(|level| world.things(level));
    all.map(|thing| format!("{} {},{}", thing.class, thing.position.x, thing.position.y)).collect()
}

/// A level at tile 10, -2 with one of everything that the lists hold.
fn listed() -> Bytes {
    let file = Bytes::header(6, 1).level(1, (10, -2), "000 111");
    let file = file.words(&[1]).raw(&[1]).floats(&[170.0, -30.0]);
    let file = file.words(&[1]).raw(&[0]).floats(&[16.0, 4.0, 32.0, 12.0]);
    let file = file.words(&[1]).floats(&[0.0, 0.0, 16.0, 48.0]);
    file.words(&[1, 7]).floats(&[192.0, -32.0]).words(&[1]).raw(&[0]).floats(&[200.0, -24.0])
}

#[test]
fn the_two_layouts_that_no_field_tells_apart_are_told_apart() {
    let unplaced = read(&Bytes::header(1, 1).words(&[LEVEL, 1]).tiles("0190 1111 0000"));
    let placed = read(&Bytes::header(1, 1).level(1, (3, 2), "0190 1111 0000"));
    assert_eq!([unplaced.layout, placed.layout], [Layout::Unplaced, Layout::Placed]);
    assert_eq!([unplaced.levels[0].corner, placed.levels[0].corner], [ivec2(0, 0), ivec2(3, 2)]);
    for world in [unplaced, placed] {
        assert_eq!((world.levels[0].size, &world.levels[0].tiles[..4]), (uvec2(4, 3), &[0, 1, 1, 0][..]));
    }
}

#[test]
fn spawners_are_in_the_worlds_tiles_whatever_their_levels_place() {
    assert_eq!(things(&read(&two_rooms())), ["bat 16,16", "bat 80,0", "key 64,16"]);
}

#[test]
fn lists_are_read_as_far_as_the_version_has_them() {
    let all = ["jumper 170,-30", "falling_log 160,-32", "checkpoint 192,-32", "dash 192,-32"];
    assert_eq!(things(&read(&listed())), all);
    let early = Bytes::header(2, 1).level(1, (0, 0), "0").words(&[1]).raw(&[9]).floats(&[1.0, 2.0]);
    assert_eq!(things(&read(&early)), ["enemy_9 1,2"]);
}

#[test]
fn listed_spikes_are_written_in_their_own_cells_of_a_level_away_from_the_origin() {
    let again = read(&Bytes(read(&listed()).to_bytes().unwrap()));
    assert_eq!((again.layout, &again.levels[0].tiles[..]), (Layout::Spawners, &[0, 2, 2, 1, 1, 1][..]));
    assert_eq!(things(&again)[0], "jumper 160,-32");
}

#[test]
fn a_spawner_that_the_table_lacks_is_refused_rather_than_miscounted() {
    let mut world = read(&two_rooms());
    world.entities.pop();
    let problem = world.to_bytes().unwrap_err();
    assert_eq!(problem.message(), "level 1 has a spawner of entity 1, which the table lacks");
}

#[test]
fn counts_that_lie_and_indexes_out_of_range_are_refused_with_their_offset() {
    let one = |levels| Bytes::header(1, levels).table(&["bat"]).level(1, (0, 0), "00");
    let cases = [
        (Bytes::header(1, u32::MAX), "at byte 16: it counts 4294967295 levels"),
        (Bytes::header(1, 0).words(&[TABLE, 1 << 30]), "at byte 28: it counts 1073741824 entities"),
        (Bytes::header(1, 0).words(&[TABLE, 1, 1 << 30]), "at byte 36: the file is cut off"),
        (one(1).spawners(&[(1, 0, 0)]), "at byte 73: a spawner is of entity 1, but the table has only 1"),
        (one(2).words(&[SPAWNERS, 1]).level(2, (0, 0), "00"), "at byte 73: the next level starts here"),
        (one(1).raw(&[0; 3]), "at byte 65: 3 bytes follow the last"),
        (
            Bytes::header(1, 1).table(&[]).words(&[LEVEL, 1, 0, 0, 1 << 16, 1 << 16]),
            "at byte 48: a level of 65536 x",
        ),
    ];
    for (file, start) in cases {
        assert!(refusal(&file).starts_with(start), "{}", refusal(&file));
    }
}

#[test]
fn a_file_that_is_cut_off_anywhere_is_refused_with_an_offset() {
    let whole = listed().0;
    for end in 0..whole.len() {
        assert!(refusal(&Bytes(whole[..end].into())).starts_with("at byte "));
    }
}

#[test]
fn inspect_and_render_know_a_world_by_its_content() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("saved.bin"), two_rooms().0).unwrap();
    let json: serde_json::Value =
        serde_json::from_str(&playfield(&folder, &["inspect", "saved.bin"]).stdout).unwrap();
    assert_eq!((&json["levels"][1]["id"], &json["levels"][1]["x"]), (&2.into(), &4.into()));

    let output = playfield(&folder, &["render", "saved.bin", "--level", "2", "-o", "room.png"]);
    assert_eq!((output.status, output.stderr.as_str()), (0, ""));
    assert_eq!(image::image_dimensions(folder.path().join("room.png")).unwrap(), (64, 64));
}

fn any_file() -> impl Strategy<Value = Bytes> {
    let grid = (0..6_u32, 0..6_u32).prop_flat_map(|(width, height)| {
        (Just([width, height]), prop::collection::vec(any::<u8>(), (width * height) as usize))
    });
    let spawners = prop::option::of(prop::collection::vec((0..99_u32, -99..99, -99..99), 0..4));
    let levels = prop::collection::vec((any::<u32>(), -99..99, -99..99, grid, spawners), 0..4);
    (0..9_u32, prop::collection::vec(".{0,6}", 1..4), levels).prop_map(|(minor, names, levels)| {
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let mut file = Bytes::header(minor, levels.len() as u32).table(&names);
        for (id, x, y, (size, tiles), spawners) in levels {
            file = file.words(&[LEVEL, id, x as u32, y as u32]).words(&size).raw(&tiles);
            if let Some(mut spawners) = spawners {
                spawners.iter_mut().for_each(|spawner| spawner.0 %= names.len() as u32);
                file = file.spawners(&spawners);
            }
        }
        file
    })
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn reading_then_writing_gives_the_same_bytes(file in any_file()) {
        prop_assert_eq!(read(&file).to_bytes().unwrap(), file.0);
    }

    #[test]
    fn a_damaged_file_is_refused_with_an_offset_or_can_be_written_and_read_again(
        mut file in prop_oneof![any_file(), Just(listed())],
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        damage.iter().for_each(|(at, byte)| *at.get_mut(&mut file.0) = *byte);
        match BinaryWorld::parse(&file.0) {
            Ok(world) => prop_assert_eq!(read(&Bytes(world.to_bytes().unwrap())).levels.len(), world.levels.len()),
            Err(problem) => prop_assert!(problem.message().starts_with("at byte ")),
        }
    }
}
