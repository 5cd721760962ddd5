use playfield::document::Report;
use playfield::import::Format;
use playfield::prelude::*;
use playfield::world::Assets;

use super::*;
use crate::imported::{Imported, assert_near};
use crate::support::{GREEN, Project, RED, extent, png};

fn game(file: &Bytes, attributes: &str, rules: &str, others: &str) -> Project {
    let map = format!(r#"<node kind="WorldMap" name="Map" world="world.dat" {attributes}>{rules}</node>"#);
    Project::new(&(map + others)).file("world.dat", &file.0)
}

fn one_level(rows: &str) -> Bytes {
    Bytes::header(1, 1).table(&[]).level(1, (0, 0), rows)
}

fn import(file: &Bytes) -> Imported {
    let mut assets = Assets::new(MemoryFiles::default().with("world.dat", &file.0));
    Imported::new(Format::BinaryWorld.import("world.dat", &mut assets, &mut Report::default()).unwrap())
}

#[test]
fn solid_tiles_stop_a_body_in_every_level() {
    let ball = |x| {
        let shape = r#"<node kind="CollisionShape" shape="Circle" radius="4"/>"#;
        format!(r#"<node kind="DynamicBody" name="At{x}" x="{x}">{shape}</node>"#)
    };
    let run = game(&two_rooms(), "", "", &(ball(8) + &ball(72))).run(120);
    assert_near(run.position("At8"), 8.0, 44.0);
    assert_near(run.position("At72"), 72.0, 44.0);
}

#[test]
fn each_spike_hurts_in_the_box_of_its_facing() {
    let probe = "function S:ready() wait()
        local left, top, right, bottom = 99, 99, 0, 0
        for y = 0, 47 do for x = 0, 47 do
            for _, found in physics.queryPoint(vector.create(x + 0.5, y + 0.5)) do
                assert(found.kind == 'Area' and found.name == 'Spikes')
                left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x + 1), y + 1
            end
        end end
        print(left - 16, top - 16, right - left, bottom - top)
    end";
    for (tile, expected) in [(2, "0 4 16 12"), (3, "0 0 12 16"), (4, "0 0 16 12"), (5, "4 0 12 16")] {
        let project =
            game(&one_level(&format!("000 0{tile}0 009")), r#"x="0""#, r#"<script name="Probe"/>"#, "");
        assert_eq!(project.script("Probe", probe).run(3).printed(), [expected]);
    }
}

#[test]
fn rules_make_spawners_into_components_at_their_tiles() {
    let rules = r#"<entity name="bat" component="bat.component.xml"/><entity name="key" make="Skip"/>"#;
    let project = game(&two_rooms(), "", rules, "").component("bat", r#"<node kind="Label" text="b"/>"#);
    let run = project.run(1);
    let bats = ["Map/Level1/Spawners/bat", "Map/Level2/Spawners/bat"];
    assert_eq!(bats.map(|bat| run.position(bat)), [vec2(16.0, 16.0), vec2(80.0, 0.0)]);
    assert_eq!(run.get(bats[0], "text"), "b");
    assert!(!run.paths().iter().any(|path| path.ends_with("key")));
}

#[test]
fn an_override_reaches_a_node_that_a_level_makes() {
    let nodes = r#"<node kind="Component" name="Map" component="map.component.xml">
        <override node="Level2/Spawners/key" visible="false"/></node>"#;
    let map = r#"<node kind="WorldMap" world="world.dat"/>"#;
    let run = Project::new(nodes).component("map", map).file("world.dat", two_rooms().0).run(1);
    assert_eq!(run.get("Map/Level2/Spawners/key", "visible"), "false");
}

#[test]
fn the_camera_stays_in_the_level_that_its_target_is_in() {
    let watch = |x, attributes| {
        let others = format!(r#"<node name="Hero" x="{x}" y="10"/><node kind="Camera" target="Hero"/>"#);
        game(&two_rooms(), attributes, "", &others).run(120).position("Camera")
    };
    assert_near(watch(60, ""), 32.0, 32.0);
    assert_near(watch(70, ""), 96.0, 32.0);
    assert_near(watch(70, r#"cameraZones="false""#), 70.0, 10.0);
}

#[test]
fn one_level_is_shown_at_the_node_with_the_tileset_that_is_given() {
    let tiles = png(96, 16, |x, _| {
        if x < 16 {
            RED
        } else if x >= 80 {
            GREEN
        } else {
            Color::WHITE
        }
    });
    let project = game(&two_rooms(), r#"level="2" tileset="tiles.png""#, "", "").file("tiles.png", tiles);
    let mut run = project.run(1);
    let seen = [(56, 8), (8, 56), (40, 40), (40, 34), (8, 8)].map(|(x, y)| run.pixel(x, y));
    assert_eq!(seen, [RED, GREEN, Color::WHITE, Color::BLACK, Color::BLACK]);
}

#[test]
fn debug_drawing_outlines_spawners() {
    let file = Bytes::header(1, 1).table(&["bat"]).level(1, (0, 0), "000 000 000").spawners(&[(0, 1, 1)]);
    let project = game(&file, r#"cameraZones="false""#, r#"<entity name="bat" make="Skip"/>"#, "");
    let drawn = |project: Project| extent(&project.run(1).picture(), |color| color != Color::BLACK);
    assert_eq!(drawn(project.clone()), None);
    let [left, top, width, height] = drawn(project.settings(r#"physicsDebug="true""#, "")).unwrap();
    assert!([left, top, width, height].iter().all(|number| number.abs_diff(16) <= 2));
}

#[test]
fn a_wrong_level_tileset_or_rule_is_reported() {
    let problems =
        game(&two_rooms(), r#"level="3" tileset="red.png""#, r#"<entity name="batt" make="Skip"/>"#, "")
            .check();
    let expected = ["must be 96 x 16 pixels, not 8 x 8", r#"no level "3""#, r#"did you mean "bat"?"#];
    for part in expected {
        assert!(problems.iter().any(|problem| problem.contains(part)), "{part}: {problems:?}");
    }
}

#[test]
fn an_imported_world_has_a_hero_who_runs_and_whom_spikes_send_back() {
    let file = Bytes::header(1, 1).table(&["player", "<b>/../\"at", "b\u{1}t"]);
    let file =
        file.level(1, (0, 0), "00000000 00000020 11111111").spawners(&[(0, 1, 1), (1, 2, 0), (2, 3, 0)]);
    let imported = import(&file);
    assert_eq!(std::fs::read(imported.path("data/world.dat")).unwrap(), file.0);
    assert!(imported.losses.iter().any(|loss| loss.contains(r#""<b>/../\"at" looks or acts"#)));

    let mut game = imported.play("0 press right", 20);
    assert!(game.at("Hero").x > 60.0 && game.run.get("Hero", "onFloor") == "true");
    assert!((0..20).any(|_| game.go(1).at("Hero").x < 30.0));
}
