//! `playfield new`, and the games that it makes.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::playfield;

fn new_project(template: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let made = playfield(&folder, &["new", ".", "--template", template]);
    assert_eq!((made.status, made.stderr.as_str()), (0, ""));
    folder
}

#[track_caller]
fn assert_succeeds(folder: impl AsRef<Path>, arguments: &[&str]) -> String {
    let output = playfield(folder, arguments);
    assert!(output.status == 0, "{arguments:?}\n{}{}", output.stdout, output.stderr);
    output.stdout
}

#[track_caller]
fn assert_passes(project: &TempDir, tests: &str) {
    fs::write(project.path().join("tests/more.luau"), tests).unwrap();
    assert_succeeds(project, &["test", "tests/more.luau", "--deny-warnings"]);
}

#[test]
fn each_template_runs_and_passes_check_and_its_test() {
    for template in ["blank", "platformer", "topdown"] {
        let project = new_project(template);
        assert_succeeds(&project, &["run", ".", "--headless", "--frames", "30"]);
        let unused = (template != "blank").then_some("--unused");
        assert_succeeds(
            &project,
            &Vec::from_iter(["check", ".", "--deny-warnings"].into_iter().chain(unused)),
        );
        assert!(assert_succeeds(&project, &["test", "--deny-warnings"]).contains("1 passed"));
        assert_eq!(assert_succeeds(&project, &["types"]), "everything is up to date\n");
        assert!(
            fs::read_to_string(project.path().join(".gitattributes"))
                .unwrap()
                .contains("*.xml merge=playfield")
        );
    }
}

#[test]
fn the_game_is_named_after_its_folder_whatever_that_holds() {
    let top = tempfile::tempdir().unwrap();
    assert_succeeds(&top, &["new", "games/Zoë's R&D"]);
    let game = playfield::Game::open(top.path().join("games/Zoë's R&D"), Default::default()).unwrap();
    assert_eq!(game.world().assets.project.name, "Zoë's R&D");
}

#[test]
fn a_folder_with_files_is_left_alone_but_a_new_repository_is_filled() {
    let top = tempfile::tempdir().unwrap();
    fs::create_dir_all(top.path().join("fresh/.git")).unwrap();
    assert_succeeds(&top, &["new", "fresh"]);

    let refused = playfield(&top, &["new", "."]);
    assert_eq!(refused.status, 1);
    assert!(refused.stderr.contains("the folder already has files"), "{}", refused.stderr);
    assert_eq!(fs::read_dir(&top).unwrap().count(), 1);
    assert_eq!(playfield(&top, &["new", "other", "--template", "racing"]).status, 2);
}

#[test]
fn a_level_can_be_built_in_the_blank_template_from_what_it_ships() {
    let project = new_project("blank");
    let scene = r#"<scene formatVersion="14">
        <node kind="TileMap" name="Map" tilemap="art/tiles.aseprite"/>
        <node kind="Component" name="Player" x="24" y="40" component="components/player.component.xml"/>
        <node kind="Component" x="56" y="56" component="components/coin.component.xml"/>
        <node kind="Component" name="Slime" x="140" y="64" component="components/slime.component.xml"/>
    </scene>"#;
    fs::write(project.path().join("scenes/Main.scene.xml"), scene).unwrap();
    let tests = r#"
        local function paint()
            for column = 0, 10 do
                play.find("Map"):setTerrain("Ground", column, 4, if column == 6 then nil else "Grass")
            end
        end
        test("coin", { setup = paint }, function()
            play.hold("right", 0.6)
            expect(play.find("Player").y).toBe(64)
            expect(#scene.group("coins")).toBe(0)
        end)
        test("slime", { setup = paint }, function()
            for _ = 1, 10 do
                wait(1)
                expect(play.find("Slime").x).toBeBetween(112, 176)
            end
        end)
        test("falling out", function()
            wait(1)
            play.waitUntil(function() return play.find("Player").y < 50 end, 3)
        end)"#;
    assert_passes(&project, tests);
}

#[test]
fn in_the_platformer_slimes_and_water_hurt_a_stomp_wins_and_the_last_coin_ends_the_level() {
    let tests = r#"
        local function dropAt(place)
            local player = play.find("Player")
            local home = player.position
            player:teleport(place.x, place.y)
            wait(0.7)
            return player.position == home
        end
        test("stomp", function()
            expect(dropAt(play.find("Slime1").position - vector.create(0, 24))).toBe(false)
            expect(#scene.group("enemies")).toBe(1)
        end)
        test("slime", function() expect(dropAt(play.find("Slime1").position + vector.create(16, 0))).toBe(true) end)
        test("water", function() expect(dropAt(vector.create(420, 190))).toBe(true) end)
        test("win", function()
            local coins = scene.group("coins")
            for _, coin in coins do
                if coin:isAlive() then dropAt(coin.worldPosition) end
            end
            expect(play.find("Count").text).toBe(`{#coins} / {#coins}`)
            expect(play.find("Message").text).toContain("all")
            expect(play.find("Sign").visible).toBe(true)
            wait(3.5)
            expect(#scene.group("coins")).toBe(#coins)
        end)"#;
    assert_passes(&new_project("platformer"), tests);
}

#[test]
fn in_the_garden_hedges_stop_the_player_and_slimes_give_chase() {
    let tests = r#"
        test("hedge", function()
            play.hold("up", 3)
            expect(play.find("Player").y).toBeNear(56, 0.5)
        end)
        test("chase", function()
            local player, slime = play.find("Player"), play.find("Slime1")
            local home = player.position
            player:teleport(slime.x + 40, slime.y)
            play.waitUntil(function() return player.position == home end, 2)
        end)"#;
    assert_passes(&new_project("topdown"), tests);
}
