use playfield::prelude::*;
use playfield::render::{Face, Font, TextFormat};

use super::{BLOCKS, SCRIPTS, project};
use crate::support::*;

const BMFONT: &str = r#"info face="Two Words" size=-8
common lineHeight=10 base=8
page id=0 file="page.png"
char id=65 x=0 y=0 width=4 height=8 xoffset=0 yoffset=1 xadvance=6 page=0
char id=34 letter=""" x=4 y=0 width=4 height=8 xoffset=0 yoffset=1 xadvance=6 page=0
char id=-1 x=0 y=0 width=0 height=0 xadvance=0
kerning first=65 second=34 amount=-2
"#;

fn label(font: &str, size: u32, text: &str) -> Project {
    let attributes = format!(r#"font="{font}" fontSize="{size}" text="{text}""#);
    project(&format!(r#"<node kind="Label" name="L" centered="false" {attributes}/>"#))
        .file("art/page.png", png(8, 8, |x, _| if x < 4 { RED } else { GREEN }))
}

fn blocks() -> Font {
    let face = |bytes: &[u8]| Face::from_opentype(bytes.into()).unwrap();
    Font::new(face(BLOCKS), [face(SCRIPTS)])
}

fn wrapped(text: &str, width: f32) -> Vec<String> {
    blocks().lay_out(text, TextFormat::new(10.0).wrapped(width)).lines().map(String::from).collect()
}

#[test]
fn a_label_is_measured_and_drawn_in_its_font() {
    let mut run = label("blocks.ttf", 10, "abc&#10;d").run(1);
    assert_eq!(run.get("L", "size"), "30, 20");
    assert_eq!(extent(&run.picture(), |color| color == Color::WHITE), Some([0, 0, 30, 20]));
}

#[test]
fn in_the_built_in_font_an_accent_that_stands_alone_has_a_width_and_one_on_a_letter_has_none() {
    let width = |text| label("", 20, text).run(1).get("L", "size");
    for text in ["x`", "x´", "xʼ"] {
        assert_ne!(width(text), width("x"), "{text}");
    }
    assert_eq!(width("x\u{301}"), width("x"));
}

#[test]
fn the_built_in_font_has_a_path() {
    assert_eq!(label("engine:default_font", 20, "Hi").run(1).picture(), label("", 20, "Hi").run(1).picture());
}

#[test]
fn missing_characters_come_from_the_listed_fonts_and_then_the_built_in_one() {
    let width =
        |font, text| label(font, 100, text).run(1).get("L", "size").split(',').next().unwrap().to_owned();
    assert_eq!(width("blocks.ttf", "a一"), "200");
    assert_eq!(width("", "一"), "100");
    assert_eq!(width("blocks.ttf", "Ж"), width("", "Ж"));
}

#[test]
fn hebrew_runs_from_the_right_and_arabic_letters_join() {
    let mut run = label("scripts.otf", 40, "אב").run(1);
    assert_eq!([run.pixel(20, 5), run.pixel(60, 5)], [Color::BLACK, Color::WHITE]);
    assert_eq!(label("scripts.otf", 40, "ببب").run(1).get("L", "size"), "60, 40");
}

#[test]
fn text_wraps_between_words_and_between_ideographs_but_not_before_a_full_stop() {
    assert_eq!(wrapped("aa bb cc\n\nlongerword d", 50.0), ["aa bb", "cc", "", "longerword", "d"]);
    assert_eq!(wrapped("一一一。一", 30.0), ["一一", "一。一"]);
}

#[test]
fn typing_shows_characters_where_they_will_stay() {
    use playfield::render::{BlendMode, DrawList, Fonts, SoftwareRenderer};
    let (block, mut list) =
        (blocks().lay_out("aa bbbb", TextFormat::new(40.0).wrapped(200.0)), DrawList::default());
    list.begin(glam::UVec2::splat(200), Color::BLACK);
    let (typed, at) = (block.first_characters(4), glam::Affine2::IDENTITY);
    Fonts::default().draw_block(&mut list, &typed, RED, Color::WHITE, BlendMode::Blend, at);
    let picture = SoftwareRenderer::default().picture(&list);
    assert_eq!(extent(&picture, |color| color == RED), Some([0, 0, 80, 80]));
    assert_eq!(picture.pixel(60, 60), Color::BLACK);
}

#[test]
fn a_bitmap_font_is_scaled_kerned_and_read_as_text_or_xml() {
    let xml = r#"<?xml version="1.0"?><font><info size="8"/><common lineHeight="10" base="8"/>
        <pages><page id="0" file="page.png"/></pages><chars>
        <char id="65" x="0" y="0" width="4" height="8" yoffset="1" xadvance="6"/>
        <char id="34" x="4" y="0" width="4" height="8" yoffset="1" xadvance="6"/>
        </chars><kernings><kerning first="65" second="34" amount="-2"/></kernings></font>"#;
    for description in [BMFONT, &format!("\u{feff}{}", BMFONT.replace('\n', "\r\n")), xml] {
        let mut run = label("art/f.fnt", 16, "A&quot; A").file("art/f.fnt", description).run(1);
        assert_eq!(run.get("L", "size"), "36, 20");
        assert_eq!(extent(&run.picture(), |color| color == GREEN), Some([8, 2, 8, 16]));
        assert_eq!(extent(&run.picture(), |color| color == RED), Some([0, 2, 32, 16]));
    }
}

#[test]
fn a_font_that_cannot_be_used_is_reported_and_the_built_in_one_stands_in() {
    let cases: [(&str, &[u8], &str); 6] = [
        ("f.ttf", &BLOCKS[..400], "f.ttf:1 invalid-file: the font is cut off or damaged"),
        ("f.ttf", b"", "f.ttf:1 invalid-file: it is not a TrueType or OpenType font"),
        ("f.fnt", b"BMF\x03", "f.fnt:1 invalid-file: this BMFont file is binary"),
        ("f.fnt", b"\ncommon lineHeight=tall", "f.fnt:2 invalid-file: lineHeight must be a number"),
        (
            "f.fnt",
            b"\n\npage file=\"rad.png\"",
            "f.fnt:3 missing-file: there is no file \"rad.png\"; did you",
        ),
        ("other", b"", "Main.scene.xml:2 missing-file"),
    ];
    for (path, bytes, expected) in cases {
        let project = label(if path == "other" { "gone.ttf" } else { path }, 20, "Hi").file(path, bytes);
        let problems = project.check();
        assert!(problems.len() == 1 && problems[0].starts_with(expected), "{problems:?}");
        assert_eq!(project.start().step(1).picture(), label("", 20, "Hi").run(1).picture());
    }
}

#[test]
fn no_damaged_byte_of_a_font_stops_the_game() {
    use playfield::render::{BlendMode, DrawList, Fonts};
    let mut list = DrawList::default();
    for whole in [BLOCKS, SCRIPTS] {
        for (at, byte) in (0..whole.len()).flat_map(|at| [(at, 0), (at, 0xff)]) {
            let mut bytes = whole.to_vec();
            bytes[at] = byte;
            let Ok(face) = Face::from_opentype(bytes) else { continue };
            let block = Font::new(face, []).lay_out("a אב بب 一", TextFormat::new(12.0).wrapped(40.0));
            assert!(block.size().is_finite());
            list.begin(glam::UVec2::splat(64), Color::BLACK);
            Fonts::default().draw_block(
                &mut list,
                &block,
                RED,
                RED,
                BlendMode::Blend,
                glam::Affine2::IDENTITY,
            );
        }
    }
}

#[test]
fn text_that_no_font_can_draw_is_warned_of_once() {
    let warning = "Main.scene.xml:2 missing-glyph: no font can draw '一' (U+4E00)";
    for node in [
        r#"<node kind="Label" text="a一"/>"#,
        r#"<node kind="Button" text="a一"/>"#,
        r#"<node kind="RichText" text="a一"/>"#,
        r#"<node kind="Menu"><item label="a一"/></node>"#,
    ] {
        let lacking = Project::new(&format!("{node}\n{node}"));
        assert_eq!(lacking.check(), [warning], "{node}");
        let mut run = lacking.start();
        run.step(2).picture();
        assert_eq!(run.problems(), [warning], "{node}");
        assert_eq!(project(node).check(), [""; 0]);
    }
    assert_eq!(Project::new("<node kind=\"Label\" text=\"é\u{200d}я\u{fe0f}&#9;\"/>").check(), [""; 0]);
}

#[test]
fn a_switch_to_a_language_that_no_font_can_draw_is_warned_of() {
    let mut run = Project::new(r#"<node kind="Label" text="@one"><script name="S"/></node>"#)
        .settings("", r#"<asset path="text.csv" kind="Translation"/>"#)
        .file("text.csv", "key,en,ja\none,One,一")
        .script("S", "function S:ready() game.locale = 'ja' end")
        .run(1);
    run.picture();
    assert_eq!(run.problems(), ["project.xml:1 missing-glyph: no font can draw '一' (U+4E00)"]);
}
