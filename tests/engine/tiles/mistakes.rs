use super::drawing::animated;
use super::*;

#[track_caller]
fn assert_reports(problems: Vec<String>, expected: &[&str]) {
    let matches = problems.len() == expected.len()
        && problems.iter().zip(expected).all(|(found, part)| found.contains(part));
    assert!(matches, "{problems:#?}");
}

#[test]
fn a_file_that_cannot_be_used_is_reported_once_at_its_node() {
    let node = |path| Project::new(&format!(r#"<node kind="TileMap" tilemap="{path}"/>"#));
    assert_reports(node("gone.aseprite").check(), &[":2 missing-file"]);
    assert_reports(node("red.png").check(), &[r#":2 invalid-file: "red.png" is not an Aseprite file"#]);
    let whole = map(&[("Ground", "1")]).to_bytes().unwrap();
    assert_reports(
        node("cut.ase").file("cut.ase", &whole[..200]).check(),
        &[r#":2 invalid-file: cannot use "cut.ase""#],
    );
    assert_reports(project(&crate::support::art(&[RED]), "", "").check(), &["has no tilemap layers"]);
    let no_file = format!(r#"<node kind="TileMap">{}</node>"#, painted("Ground", "", "1"));
    assert_reports(
        Project::new(&no_file).check(),
        &[":2 missing-file: painted layers need an Aseprite file"],
    );
}

#[test]
fn wrong_names_and_frames_are_reported_and_the_rest_plays() {
    let mut run = project(&animated(), r#"frame="9" layers="Ground, Grond" tag="midle""#, "").start();
    assert_eq!(run.step(1).pixel(4, 4), YELLOW);
    let layer = r#"no tilemap layer "Grond"; did you mean "Ground"?"#;
    assert_reports(
        run.problems(),
        &[layer, "frame must be at most 3, not 9", r#"no tag "midle"; did you mean "middle"?"#],
    );
}

#[test]
fn each_fault_of_a_painted_layer_is_reported_at_its_line() {
    let layers = [
        r#"<tiles layer="Damaged" columns="1" rows="1" data="A?=="/>"#,
        r#"<tiles layer="Short" columns="2" rows="2" data="BAAAAA=="/>"#,
        r#"<tiles layer="Long" x="8" columns="1" rows="1" data="AwAAAAEAAAA="/>"#,
        r#"<tiles layer="Vast" columns="4000000000" rows="4000000000"/>"#,
        r#"<tiles layer="Lost" tileset="3"/>"#,
        r#"<tiles layer="Stray" columns="1" rows="1" data="CQAAAA=="/>"#,
        r#"<tiles layer="Short"/>"#,
    ];
    let mut run = project(&map(&[]), "", &layers.join("\n")).start();
    assert_eq!([run.step(1).pixel(4, 4), run.pixel(12, 4), run.pixel(20, 4)], [YELLOW, BLUE, BLACK]);
    let expected = [
        r#":2 bad-value: the painted layer "Damaged": data is not base64"#,
        r#":3 bad-value: the painted layer "Short": data has 1 tiles for 2 x 2 cells"#,
        r#":4 bad-value: the painted layer "Long": data has 2 tiles for 1 x 1 cells"#,
        r#":5 limit: the painted layer "Vast""#,
        r#":6 bad-value: the painted layer "Lost" uses tileset 3, but the file has 1"#,
        r#":7 bad-value: the painted layer "Stray" has tile 9"#,
        ":8 duplicate",
    ];
    assert_reports(run.problems(), &expected);
}

#[test]
fn a_tile_property_that_cannot_be_understood_names_its_tile() {
    let mut file = map(&[("Ground", "1")]);
    file.tilesets[0].tile_user_data[1] = notes([("collision", text("soild"))]);
    file.tilesets[0].tile_user_data[2] = notes([("terrain", text("Grass")), ("mask", text("n, up"))]);
    assert_reports(
        project(&file, "", "").check(),
        &[r#""map.aseprite": tile 1: collision must be"#, "tile 2: mask must be"],
    );
}

#[test]
fn a_scripts_mistake_names_its_cause() {
    for (code, cause) in [
        (
            r#"map:setTile("Grund", 0, 0, 1)"#,
            r#"the TileMap "Map" has no layer "Grund"; did you mean "Ground"?"#,
        ),
        (r#"map:setTile("Ground", 0, 0, 5)"#, "has tiles 0 to 4, not 5"),
        (r#"map:setTile("Ground", 0, 0, -1)"#, "a tile is a whole number of 32 bits, not -1"),
        (r#"map:setTile("Ground", 0 / 0, 0, 1)"#, "column must be a whole number"),
        (r#"map:tileAt(nil, vector.create(0 / 0, 0))"#, "point must be a vector"),
        (r#"map:setTerrain("Ground", 0, 0, "Lava")"#, r#"has no terrain "Lava""#),
    ] {
        assert_reports(scripted(&map(&[("Ground", "1")]), "", code).start().step(1).problems(), &[cause]);
    }
}

#[test]
fn collision_past_the_limit_is_refused_and_the_tiles_still_show() {
    let mut file = map(&[("Ground", "1")]);
    let chequered = (0..1024 * 1024).map(|at| tile((at + at / 1024 + 1) % 2)).collect();
    file.frames[0].cels[0] = Cel::new(0, TileGrid { width: 1024, height: 1024, tiles: chequered });
    let mut run = project(&file, "", "").start();
    assert_eq!(run.step(2).pixel(4, 4), RED);
    assert_reports(
        run.problems(),
        &[r#":2 limit: the collision of the TileMap "Map" needs more than the limit of 500000"#],
    );
}
