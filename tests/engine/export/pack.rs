//! What goes into a pack, and what comes out.

use playfield::pack::{Pack, PackWriter};
use playfield::world::{Files, MemoryFiles};
use proptest::prelude::*;

use super::{assert_refused, export_with, windows_player};
use crate::support::{Project, RED, playfield, png, sample_games, seeded};

fn pack_of<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut pack = PackWriter::default();
    files.into_iter().for_each(|(path, content)| pack.add(path, content).unwrap());
    pack.finish()
}

fn why_not(bytes: &[u8]) -> String {
    Pack::from_bytes(bytes.into()).err().expect("it should be refused").message().into()
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_pack_reads_and_lists_as_the_files_did(
        files in prop::collection::btree_map("([aé]{1,2}/){0,2}x[b-d ]{0,2}x", prop::collection::vec(0..3u8, 0..200), 0..12),
    ) {
        let pack = pack_of(files.iter().map(|(path, content)| (&path[..], &content[..])));
        let pack = Pack::from_bytes(pack).unwrap();
        let plain = files.iter().fold(MemoryFiles::default(), |plain, (path, content)| plain.with(path, content));
        for (path, content) in &files {
            prop_assert_eq!(&pack.read(path).unwrap(), content);
            let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
            prop_assert_eq!(pack.list(folder), plain.list(folder));
        }
    }
}

#[test]
fn any_changed_or_missing_byte_is_noticed() {
    let pack = pack_of([("a.txt", &[7; 500][..]), ("b/c.txt", b"short")]);
    assert!(pack.len() < 120, "it is compressed");
    for at in 0..pack.len() {
        let mut changed = pack.clone();
        changed[at] ^= 0x10;
        let expected = if (8..12).contains(&at) { "this player reads version 1" } else { "is damaged" };
        assert!(why_not(&changed).contains(expected), "at {at}");
        assert_eq!(why_not(&pack[..at]), "the game's pack is damaged: it is cut short");
    }
    assert_eq!(
        Pack::from_bytes([&pack[..], b"a signature"].concat()).unwrap().read("b/c.txt").unwrap(),
        b"short"
    );
}

#[test]
fn a_pack_with_a_right_checksum_is_still_held_to_its_limits() {
    let crc = |bytes: &[u8]| {
        let shift = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
        !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
    };
    for (field, words) in [(24, "a path is longer"), (28, "a file is larger"), (32, "runs past its end")] {
        let mut pack = pack_of([("a.txt", &b"text"[..])]);
        pack[field..field + 4].fill(0xff);
        let checksum = crc(&pack[24..]);
        pack[12..16].copy_from_slice(&checksum.to_le_bytes());
        assert!(why_not(&pack).contains(words), "{}", why_not(&pack));
    }
    assert!(why_not(&pack_of([("../a", &b""[..])])).contains("not plain"));
    assert!(why_not(&pack_of([("a", &b""[..]); 2])).contains("twice"));
}

#[test]
fn only_what_the_game_uses_or_lists_is_packed() {
    let square = png(1, 1, |_, _| RED);
    let project = Project::new(r#"<node kind="Sprite" texture="red.png"><script name="Deal"/></node>"#)
        .settings("", r#"<asset path="blue.png"/><asset path="talk/a/one.yarn"/>"#)
        .script("Deal", "function S:deal(name) self.node.texture = `cards/{name}.png` end")
        .script("Unused", "")
        .file("cards/ace.png", &square)
        .file("cards/notes.txt", "")
        .file("talk/all.yarnproject", "{}")
        .file("talk/a/one.yarn", "title: One\n---\n<<jump Two>>\n===\n")
        .file("talk/b/two.yarn", "title: Two\n---\nHello\n===\n")
        .file("tests/screenshots/cards/ace.png", &square)
        .file(".env", "")
        .on_disk();
    let output = export_with(&windows_player(), &project, "windows", &["--list"]);
    let listed: Vec<_> = output.stdout.lines().take_while(|line| !line.starts_with("Packed")).collect();
    let expected = "blue.png cards/ace.png project.xml red.png scenes/Main.scene.xml scripts/Deal.luau \
        talk/a/one.yarn talk/all.yarnproject talk/b/two.yarn";
    assert_eq!(listed.join(" "), expected, "{}", output.stderr);
    assert!(
        output.stdout.contains("Left out 2 files that nothing leads to, such as green.png"),
        "{}",
        output.stdout
    );
}

#[test]
fn a_game_that_needs_a_file_under_tests_is_not_exported_without_it() {
    let project = Project::new(r#"<node kind="Sprite" texture="tests/a.png"/>"#)
        .file("tests/a.png", png(1, 1, |_, _| RED))
        .on_disk();
    assert_refused(&export_with(&windows_player(), &project, "windows", &[]), "keep it outside tests/");
    assert!(!project.path().join("out").exists());
}

#[test]
fn each_of_our_games_has_all_that_it_needs_in_its_pack() {
    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(scratch.path().join("player.exe"), windows_player()).unwrap();
    for game in sample_games() {
        let flags =
            ["export", game.to_str().unwrap(), "--target", "windows", "--player", "player.exe", "-o", "."];
        let output = playfield(&scratch, &flags);
        assert_eq!((output.status, output.stderr.as_str()), (0, ""));
        assert!(!output.stdout.contains("Left out"), "{}", output.stdout);
    }
}
