//! Level files given straight to the `playfield` command.

use std::path::Path;

use super::*;
use crate::support::playfield;

/// A folder with `game/maps/cave.tmx`, whose image is above `game`, and `maps/world.ldtk`.
fn folder() -> tempfile::TempDir {
    let key = with(
        entity("Key", "k", 8, 0),
        json!({ "__tile": { "tilesetUid": 1, "x": 16, "y": 0, "w": 8, "h": 8 } }),
    );
    let pit = level("Pit", json!([things(json!([key])), tiles("Ground", &[[0, 0, 1, 0]])]));
    let file = ldtk(json!([
        level("Cave", json!([])),
        with(pit, json!({ "pxWid": 24, "pxHei": 8, "worldX": 500, "__bgColor": "#FFFFFF" }))
    ]));
    let tileset = TILESET.replace("tiles.png", "../../maps/tiles.png");
    let map = tmx("", &(tileset + &csv(r#"name="Ground" offsetx="-8" parallaxx="0.5""#, "1,2")));
    ldtk_game("", "", &file).file("game/maps/cave.tmx", map).file("game/project.xml", "<project/>").on_disk()
}

fn rendered(folder: &Path, arguments: &[&str]) -> Picture {
    let output = playfield(folder, &[&["render", "-o", "out.png"], arguments].concat());
    assert_eq!((output.status, &*output.stderr), (0, ""));
    let image = image::open(folder.join("out.png")).unwrap().into_rgba8();
    Picture { width: image.width(), height: image.height(), pixels: image.into_raw() }
}

#[test]
fn render_draws_one_ldtk_level_at_its_own_size() {
    let folder = folder();
    let pit =
        |flags: &[&str]| rendered(folder.path(), &[&["maps/world.ldtk", "--level", "Pit"], flags].concat());
    assert_eq!((pit(&[]).width, pit(&[]).height, letters(&pit(&[]), 8, 3, 1)), (24, 8, "GBW".into()));
    assert_eq!(letters(&pit(&["--no-entities"]), 8, 3, 1), "GWW");
    assert_eq!(pit(&["--no-background"]).pixel(20, 4), Color::CLEAR);
    assert_eq!(rendered(folder.path(), &["maps/world.ldtk"]).width, 32);
    let unknown = playfield(&folder, &["render", "maps/world.ldtk", "--level", "Pot", "-o", "out.png"]);
    assert!(unknown.status == 1 && unknown.stderr.contains("did you mean \"Pit\""), "{}", unknown.stderr);
    assert_eq!(playfield(&folder, &["render", "red.png", "--level", "Pit", "-o", "out.png"]).status, 2);
}

#[test]
fn a_map_by_itself_reaches_above_its_project_but_the_project_may_not() {
    let folder = folder();
    let picture = rendered(&folder.path().join("game/maps"), &["cave.tmx"]);
    assert_eq!((picture.width, picture.height, letters(&picture, 8, 3, 1)), (40, 32, "RG.".into()));
    assert_eq!(playfield(&folder, &["check", "game/maps/cave.tmx"]).status, 0);
    let project = playfield(&folder, &["check", "game"]);
    assert!(
        project.stderr.contains("\"../../maps/tiles.png\" is outside the project's folder"),
        "{}",
        project.stderr
    );
}

#[test]
fn problems_are_reported_with_paths_as_they_were_written() {
    let folder = folder();
    std::fs::remove_file(folder.path().join("maps/tiles.png")).unwrap();
    for command in
        [&["check"][..], &["inspect"], &["render", "-o", "out.png"], &["run", "--headless", "--frames", "1"]]
    {
        let output = playfield(&folder, &[command, &["game/maps/cave.tmx"]].concat());
        assert!(
            output.status == 1 && output.stderr.starts_with("game/maps/cave.tmx:2:"),
            "{}",
            output.stderr
        );
        assert!(output.stderr.contains("there is no file \"../../maps/tiles.png\""), "{}", output.stderr);
    }
}

#[test]
fn a_map_too_large_for_a_picture_is_refused() {
    let folder = tiled_game(r#"width="60000" height="60000""#, "").on_disk();
    let output = playfield(&folder, &["render", "maps/cave.tmx", "-o", "out.png"]);
    assert!(output.status == 1 && output.stderr.contains("error[limit]"), "{}", output.stderr);
}

#[test]
fn inspect_lists_levels_layers_tiles_and_entities() {
    let json: Json =
        serde_json::from_str(&playfield(folder(), &["inspect", "maps/world.ldtk"]).stdout).unwrap();
    let (pit, images) = (&json["levels"][1], &json["images"]);
    assert_eq!(
        [&pit["name"], &pit["x"], &pit["width"], &images[0]],
        [&json!("Pit"), &json!(500), &json!(24), &json!("maps/tiles.png")]
    );
    let tile = pit["layers"][0]["grid"]["tiles"][0]["tile"].as_u64().unwrap() as usize;
    assert_eq!(json["tiles"][tile]["source"], json!([8, 0, 8, 8]));
    assert_eq!(pit["layers"][1]["entities"][0]["class"], "Key");
}

#[test]
fn a_level_run_by_itself_has_a_camera_for_keys_drags_and_the_wheel() {
    let folder = folder();
    let camera_after = |recording: &str| {
        std::fs::write(folder.path().join("look.input"), recording).unwrap();
        let flags = ["--headless", "--frames", "20", "--input", "look.input", "--dump", "out.json"];
        assert_eq!(playfield(&folder, &[&["run", "maps/world.ldtk"], &flags[..]].concat()).stderr, "");
        let dump: Json =
            serde_json::from_slice(&std::fs::read(folder.path().join("out.json")).unwrap()).unwrap();
        let camera = dump["nodes"].as_array().unwrap().iter().find(|node| node["kind"] == "Camera").unwrap();
        ["x", "y", "zoom"].map(|name| (camera["props"][name].as_f64().unwrap() * 10.0).round() / 10.0)
    };
    assert_eq!(camera_after(""), [16.0, 16.0, 22.0]);
    assert_eq!(camera_after("1 key Right down\n12 key Right up"), [21.0, 16.0, 22.0]);
    assert_eq!(
        camera_after("1 mouse 100 100\n2 button Left down\n4 mouse 100 144\n6 button Left up\n8 mouse 0 0"),
        [16.0, 14.0, 22.0]
    );
    assert_eq!(camera_after("1 mouse 860 360\n2 button WheelUp down"), [18.0, 16.0, 27.5]);
}
