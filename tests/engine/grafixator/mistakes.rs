use playfield::document::Source;
use playfield::levels::grafixator::{is_map, read};
use proptest::prelude::*;

use super::*;

/// Has one of nearly everything.
fn busy() -> Map {
    Map::new("1.34 1111")
        .tile(3, "HERO_CHARACTER:movementType=PLATFORMER;cameraControl=HORIZ;bulletInterval=0.1")
        .tile(4, "DESTRUCTIBLE:HITS=2 PICKUP BOX2D_BODY:SHP=CI;DEN=2")
        .sprite("7", &[0, 1], "(0,16);(4,16)", "ROTATE:RS=2 SPRITE_MOVEMENT:SpriteSpeed=1 ENEMY_FIRE:FireDir=5")
        .sprite("8", &[2], "", "PLAYER_BULLET ENEMY_BULLET:FireTexture=0 BOX2DLIGHT:BTYP=CONE;BDIS=9;BCOL=1,0,1")
        .timeline("7", r#"easing="2" loop="true""#, r#"<event x="9" y="9" time="1" noRepeats="1" wayPoint="3,3"/>"#)
        .with(r#"<collisionObjects><object type="TRIANGLE" vertices="0,0 9,0 9,9"/><object type="CIRCLE" originX="1" originY="2" radius="3"/></collisionObjects>"#)
        .with(r#"<backgrounds><background fileName="sky.png" xOrigin="1" speedX="1"/></backgrounds>"#)
}

/// The error for the busy map with one thing changed, as `LINE CODE: MESSAGE`.
#[track_caller]
fn error(old: &str, new: &str) -> String {
    let problem = import(busy().text().replacen(old, new, 1), images()).unwrap_err();
    assert_eq!(problem.file(), "level.xml");
    format!("{} {}: {}", problem.line(), problem.code().name(), problem.message())
}

#[test]
fn counts_that_lie_are_errors_with_their_line() {
    assert_eq!(
        error(r#"noRows="2""#, r#"noRows="3""#),
        r#"5 invalid-file: the layer "Collision Layer" has 2 rows, but noRows is 3"#
    );
    assert_eq!(error("1,1,1,1,", "1,1,1,"), "7 invalid-file: this row has 3 tiles, but noCols is 4");
    assert_eq!(
        error(r#"noFrames="2""#, r#"noFrames="9""#),
        "13 invalid-file: noFrames does not match the 2 frames in spriteSheetPosition"
    );
    assert_eq!(error(" 9,9", ""), "16 invalid-file: a triangle has 3 vertices, not 2");
}

#[test]
fn indexes_out_of_range_are_errors_with_their_line() {
    assert_eq!(error("1,1,1,1,", "1,9,1,1,"), "7 invalid-file: there is no tile 9: the sheet has 8");
    assert_eq!(error("1,1,1,1,", "1,-1,1,1,"), r#"7 invalid-file: "-1" is not a tile's number"#);
    assert_eq!(
        error(r#"number="4""#, r#"number="40""#),
        "11 invalid-file: there is no tile 40: the sheet has 8"
    );
    assert_eq!(error(r#"spriteId="7""#, r#"spriteId="6""#), r#"16 invalid-file: no sprite has the id "6""#);
    assert_eq!(
        error(r#"spriteIndex="0""#, r#"spriteIndex="2""#),
        "16 invalid-file: spriteIndex is 2, but that sprite has 2 positions"
    );
    assert_eq!(error("(32,0)", "(-32,0)"), "14 invalid-file: a frame starts outside its image");
}

#[test]
fn sizes_past_a_limit_are_refused() {
    assert_eq!(
        error(r#"noCols="4""#, r#"noCols="4000000000""#),
        r#"1 limit: noCols is "4000000000", past the limit of 16384"#
    );
    assert_eq!(
        error(r#"tilewidth="16""#, r#"tilewidth="0""#),
        r#"1 invalid-file: tilewidth must be a whole number from 1 up, not "0""#
    );
    assert_eq!(
        error(r#"noRepeats="1""#, r#"noRepeats="5000""#),
        "16 limit: noRepeats is past the limit of 1000"
    );
    assert_eq!(
        error(r#"x="9""#, r#"x="NaN""#),
        r#"16 invalid-file: x must be a number of at most 1000000, not "NaN""#
    );
    let vast = error(
        r#"width="16" height="16" isAnimation="true""#,
        r#"width="8000" height="8000" isAnimation="true""#,
    );
    assert!(vast.contains("limit: the map needs more than the limit of 67108864 pixels"), "{vast}");
    let curves =
        error("<event ", &(r#"<event x="1" y="1" noRepeats="1000" wayPoint="3,3"/>"#.repeat(11) + "<event "));
    assert!(curves.contains("limit: the map needs more than the limit of 500000 keys"), "{curves}");
}

#[test]
fn a_map_that_is_cut_off_anywhere_is_an_error_on_its_last_line() {
    let text = busy().text();
    for end in (1..text.len()).step_by(7) {
        let problem = import(&text[..end], MemoryFiles::default()).unwrap_err();
        assert_eq!(problem.code().name(), "invalid-xml", "{problem}");
    }
    assert_eq!(import(&text[..text.find("1,1,1").unwrap() - 2], images()).unwrap_err().line(), 7);
}

#[test]
fn a_bad_setting_is_a_warning_and_takes_its_default() {
    let (text, mut report) = (Map::new("1").settings(r#"noParticles="many""#).text(), Report::default());
    assert_eq!(read(Source::new("level.xml", text), &mut report).unwrap().settings.particle_count, 20);
    let warning = r#"level.xml:2:24: warning[bad-value]: noParticles must be a number of at most 1000000, not "many"; using 20"#;
    assert!(report.to_string().starts_with(warning), "{report}");
}

#[test]
fn what_has_no_effect_is_listed_with_its_line() {
    let map = Map::new("234")
        .settings(r#"showHud="true""#)
        .tile(2, "HERO_CHARACTER:charSpeed=fast;;charSpeed=1 PICKUP")
        .tile(3, "DESTRUCTIBLE:EFF=smoke PIKCUP")
        .tile(4, "ENEMY_FIRE:FireTexture=3")
        .tile(5, "PLAYER_BULLET")
        .with(r#"<collisionObjects><object type="PATH" vertices="1,1 1,1"/></collisionObjects>"#);
    let imported = map.import();
    assert_eq!(
        imported.losses,
        [
            "Tile 5 is in no layer, so its properties have no effect.",
            r#"Line 10: "EFF" in DESTRUCTIBLE has no effect."#,
            r#"Line 10: the property "PIKCUP" has no effect; did you mean "PICKUP"?"#,
            "Line 15: this collision object has no size, and is left out.",
            r#"Line 9: charSpeed must be a number of at most 100000, not "fast"; it is 4."#,
            "Line 9: PICKUP has no effect on the hero.",
            "Line 11: no ENEMY_BULLET has FireTexture=3, so Tile4 does not fire.",
            "showHud has no effect: what it turns on is not in the map.",
        ]
    );
    assert_eq!(imported.play("0 press right", 2).at("Hero").x, 16.0);
}

#[test]
fn names_stay_text_in_the_xml_the_luau_and_the_file_names() {
    let nasty = "&quot;/&gt;&lt;node kind=&quot;Label&quot;/&gt; ../../a&amp;b&#10;\\&quot; error() --]]";
    let map = Map::new("1.")
        .layer(nasty, ".2")
        .sprite(nasty, &[0], "(0,0)", "")
        .sprite("nul", &[0], "(0,0)", "")
        .sprite("Bat", &[0], "(0,0)", "")
        .sprite("bat", &[1], "(0,0)", "")
        .sprite("..", &[0], "(0,0)", "")
        .with(&format!(r#"<userData data="{nasty}"/>"#));
    let imported = map.import();
    let files = fs::read_dir(imported.path("components")).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    let expected = ["Bat", "Sprite", "bat_2", "node_kind_Label___a_b__error_--", "nul_"];
    assert_eq!(names, expected.map(|name| format!("{name}.component.xml")));

    // A script of the owner's shows what the module gives.
    let show = r#"return { ready = function(self) scene.create("Label", nil, { name = "Data", text = require("./userData") }) end }"#;
    fs::write(imported.path("scripts/Show.luau"), show).unwrap();
    let settings = imported.read("project.xml").replace("</project>", r#"<global script="Show"/></project>"#);
    fs::write(imported.path("project.xml"), settings).unwrap();
    let (game, plain) = (imported.play("", 2), "\"/><node kind=\"Label\"/> ../../a&b\n\\\" error() --]]");
    assert_eq!(game.run.get("Data", "text"), plain);
    assert!(game.run.paths().contains(&format!("Foreground/{plain}")));
}

#[test]
fn a_map_is_recognised_and_reads_the_same_however_it_was_saved() {
    let plain = busy().text();
    let saved = format!("\u{feff}<?xml version=\"1.0\"?>\r\n<!-- <b> --> {}", plain.replace('\n', "\r\n"));
    let layers = |bytes: Vec<u8>| {
        assert!(is_map(&bytes));
        read(Source::decode("level.xml", bytes).unwrap(), &mut Report::default()).unwrap().layers
    };
    assert_eq!(layers(saved.encode_utf16().flat_map(u16::to_be_bytes).collect()), layers(plain.into()));
    assert!(!is_map(br#"<map version="1.10" width="4" tilewidth="16"><layer name="noCols"/></map>"#));
}

proptest! {
    #![proptest_config(crate::support::seeded(48))]

    #[test]
    fn a_map_with_other_numbers_is_refused_or_gives_a_project_that_checks_and_plays(
        changes in prop::collection::vec(
            (any::<prop::sample::Index>(), prop::sample::select(&["0", "-1", "0.001", "3", "99", "1e5", "1e30", "NaN", ""][..])),
            1..4,
        ),
    ) {
        let mut text = busy().text();
        for (place, number) in changes {
            let digits: Vec<_> = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
            let at = *place.get(&digits);
            text.replace_range(at..=at, number);
        }
        match import(text, images()) {
            Ok(project) => drop(Imported::new(project).play("0 key Enter down", 10)),
            Err(problem) => prop_assert_eq!(problem.file(), "level.xml"),
        }
    }
}
