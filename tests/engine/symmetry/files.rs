use playfield::levels::symmetry::SymmetryFile;
use proptest::prelude::*;

use super::*;
use crate::support::{playfield, seeded};

fn read(text: &str) -> SymmetryFile {
    SymmetryFile::from_bytes("a.symtres", text.into()).unwrap_or_else(|problem| panic!("{problem}"))
}

fn content(file: &SymmetryFile) -> Vec<(&str, Vec<(&str, &str)>)> {
    file.blocks().map(|block| (block.word(), block.entries().collect())).collect()
}

#[test]
fn entries_are_read_however_they_are_spaced_and_the_last_of_a_key_wins() {
    let file = read(
        "# a lamp\r\nEntity {\r\nname:Lamp: big\r\n# type : 1\r\n  radius  :  2\r\nradius : 3.5f 9\r\nstray\r\n}",
    );
    let lamp = file.blocks().next().unwrap();
    assert_eq!((lamp.get("name"), lamp.get("type")), (Some("Lamp: big"), None));
    assert_eq!(lamp.numbers("radius").unwrap(), Some([3.5]));
    assert_eq!(file.warnings().map(|warning| warning.line()).collect::<Vec<_>>(), [7]);
}

#[test]
fn a_block_that_is_not_opened_or_closed_is_an_error_on_its_line() {
    let good = block("Entity", "name: A");
    for rest in ["Entity\n{\n\tname : B\n", "Entity\n\tname : B\n}", "Entity\n{\n\tname : B\nPlayer\n{\n}"] {
        let problem = SymmetryFile::from_bytes("a.symtres", (good.clone() + rest).into()).unwrap_err();
        assert_eq!(problem.line(), 6, "{problem}");
    }
}

#[test]
fn set_changes_its_value_and_keeps_every_other_byte() {
    let before = "\u{feff}# mine\r\nEntity\r\n{\r\n  name:Lamp\r\n\tmood : calm  \r\n\tradius : 2\r\n}\r\nOdd\r\n{\r\n}";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lamp.txt");
    std::fs::write(&path, before).unwrap();
    assert_eq!(playfield(&folder, &["set", "lamp.txt", "Lamp", "radius=30", "type=5"]).status, 0);
    let after = before.replace(": 2\r\n", ": 30\r\n\ttype : 5\r\n");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), after);

    assert_eq!(playfield(&folder, &["set", "lamp.txt", "Lamp", "radius=1", "name=a}b"]).status, 1);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), after);
    assert!(playfield(&folder, &["inspect", "lamp.txt"]).stdout.contains("calm"));
}

const KEY: &str = "[a-z_é]{1,6}";
const VALUE: &str = "[a-z0-9#:{é-][ -|é]{0,12}";

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn what_is_written_is_read_back_and_a_change_touches_only_its_key(
        blocks in prop::collection::vec(("[A-Za-z_]{3,8}", prop::collection::vec((KEY, VALUE), 0..5)), 1..4),
        (index, key, value) in (any::<prop::sample::Index>(), KEY, VALUE),
    ) {
        let mut blocks: Vec<(&str, Vec<_>)> = blocks
            .iter()
            .map(|(word, entries)| (&word[..], entries.iter().map(|(key, value)| (&key[..], &value[..])).collect()))
            .collect();
        let written = SymmetryFile::from_blocks("a.symtres", blocks.clone()).unwrap();
        let mut file = read(written.source().text());
        prop_assert_eq!(&content(&file), &blocks);

        let index = index.index(blocks.len());
        file.set(index, &key, &value).unwrap();
        match blocks[index].1.iter_mut().rfind(|(own, _)| *own == key) {
            Some(entry) => entry.1 = &value,
            None => blocks[index].1.push((&key, &value)),
        }
        prop_assert_eq!(content(&file), blocks);
    }
}
