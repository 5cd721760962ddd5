//! Edits change only their own bytes, and no text upsets the parser.

use playfield_document::{Code, Diagnostic, Document, Edit, Source};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SCENE: &str = "<?xml version=\"1.0\"?>\r\n<!-- é -->\r\n<scene>\r\n\t<node name = 'A &amp; B'  x=\"1.50\"\r\n    note=\"two\r\nlines\"><node/><![CDATA[<]]></node>\r\n</scene>";

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_value_reads_back_and_undoing_restores_every_byte(
        changes in prop::collection::vec((0..2usize, "name|x|note|[a-z]{1,3}", "[\\PC\n\r\t<>&'\"]{0,12}"), 1..8),
    ) {
        let mut document = Document::parse("a.xml", SCENE).unwrap();
        let mut undos = Vec::new();
        for (which, name, value) in changes {
            let node = document.root().descendants().nth(which).unwrap().id();
            undos.push(document.apply(Edit::set_attribute(document.element(node), &name, &value)).unwrap());
            prop_assert_eq!(document.element(node).get(&name), Some(value.as_str()));
        }
        undos.into_iter().rev().for_each(|undo| _ = document.apply(undo).unwrap());
        prop_assert_eq!(document.text(), SCENE);
    }

    #[test]
    fn damaged_bytes_are_kept_exactly_or_refused_with_a_place(
        damage in prop::collection::vec((0..SCENE.len(), any::<u8>()), 0..4),
        length in 0..SCENE.len() * 3,
    ) {
        let mut bytes = SCENE.as_bytes().to_vec();
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        bytes.truncate(length);
        match Document::from_bytes("a.xml", bytes.clone()) {
            Ok(document) => prop_assert_eq!(document.source().to_bytes(), bytes),
            Err(problem) => prop_assert!(problem.to_string().starts_with("a.xml:")),
        }
    }
}

#[test]
fn values_are_read_as_xml_defines_them() {
    let document = Document::parse("a.xml", SCENE).unwrap();
    let node = document.root().children().next().unwrap();
    assert_eq!([node.get("name"), node.get("note")], [Some("A & B"), Some("two lines")]);
}

#[test]
fn a_character_that_the_files_encoding_lacks_is_written_as_a_reference() {
    let mut document = Document::from_bytes("a.xml", b"<a b='\xe9'/>".to_vec()).unwrap();
    document.apply(Edit::set_attribute(document.root(), "c", "é雪")).unwrap();
    assert_eq!(document.source().to_bytes(), b"<a b='\xe9' c='\xe9&#38634;'/>");
}

#[test]
fn entities_that_could_multiply_are_refused() {
    let problem = Document::parse("a.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a d='&b;'/>").unwrap_err();
    assert_eq!(problem.message(), "entity declarations are not supported");
}

#[test]
fn a_problem_on_a_long_line_shows_only_what_is_near() {
    let source = Source::new("a.xml", format!("\n{}wrong{}", "é".repeat(5000), "y".repeat(5000)));
    let shown =
        Diagnostic::new(Code::BadValue, "bad").at(&source, 10_001..10_006).help("mend it").to_string();
    let lines: Vec<_> = shown.lines().collect();
    assert_eq!([lines[0], lines[3]], ["a.xml:2:5001: warning[bad-value]: bad", "  help: mend it"]);
    assert_eq!(lines[1].chars().position(|c| c == 'w'), lines[2].find("^^^^^"));
    assert!(lines[1].chars().count() < 200);
}
