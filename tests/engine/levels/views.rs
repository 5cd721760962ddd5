//! Levels seen through a camera.

use playfield::world::RendererChoice;

use super::*;
use crate::support::{extent, skip};

fn seen(game: Project, map: &str, camera: &str) -> Run {
    game.scene("Main", "", &format!(r#"<node {map}/><node kind="Camera" {camera}/>"#)).run(1)
}

const TILED: &str = r#"kind="TiledMap" map="maps/cave.tmx""#;
const LDTK: &str = r#"kind="LDtkLevel" ldtk="maps/world.ldtk""#;

/// An infinite map with 64 x 64 green cells, whose first is `corner` cells right and down.
fn lawn(corner: i32) -> Project {
    let chunk = format!(
        r#"<chunk x="{corner}" y="{corner}" width="64" height="64">{}</chunk>"#,
        "2,".repeat(64 * 64)
    );
    tiled_game(r#"infinite="1""#, &format!(r#"{TILESET}<layer><data encoding="csv">{chunk}</data></layer>"#))
}

#[test]
fn no_gap_or_neighbouring_colour_shows_at_any_zoom_filter_or_distance() {
    let placed: Vec<_> = (0..64 * 64).map(|at| [at % 64 * 8, at / 64 * 8, 1, 0]).collect();
    let games = [
        (lawn(0), TILED, 0.0),
        (lawn(100_000), TILED, 800_000.0),
        (ldtk_game("", "", &cave(json!([tiles("Lawn", &placed)]))), LDTK, 0.0),
    ];
    for (game, map, corner) in games {
        for smooth in [false, true] {
            let mut run = seen(game.clone(), &format!(r#"{map} smoothTiles="{smooth}""#), "");
            for renderer in [RendererChoice::Software, RendererChoice::Gpu] {
                if let Err(problem) = run.game.use_renderer(renderer) {
                    skip("PLAYFIELD_REQUIRE_GPU", problem.message());
                    continue;
                }
                let camera = run.node("Camera");
                for zoom in [0.31, 0.75, 1.0, 1.37, 2.5, 7.3] {
                    run.game.world_mut().set(camera, "zoom", zoom).unwrap();
                    run.game.world_mut().tree.transform_mut(camera).position =
                        corner + vec2(256.5, 250.0 + zoom);
                    assert_eq!(
                        extent(&run.step(1).picture(), |color| color != GREEN),
                        None,
                        "{map} {corner} {smooth} {zoom}"
                    );
                }
            }
        }
    }
}

#[test]
fn where_cells_are_smaller_than_a_pixel_the_map_still_covers_its_place() {
    let mut run = seen(lawn(0), TILED, r#"zoom="0.03125" x="256" y="256""#);
    assert_eq!(extent(&run.picture(), |color| color == GREEN), Some([24, 24, 16, 16]));
}

#[test]
fn only_the_tiles_near_the_view_are_visited() {
    let mut run = lawn(0).start();
    let map = run.step(1).node("MapLayer");
    let world = run.game.world();
    let (layer, mut count) = (playfield::nodes::MapLayer::tiles(&world, map).unwrap(), 0);
    layer.visit(playfield::levels::Area::new(vec2(100.0, 100.0), vec2(64.0, 64.0)), 1, |_| count += 1);
    assert!((81..=121).contains(&count), "{count}");
}

#[test]
fn a_tall_tile_shows_although_its_cell_is_out_of_sight() {
    let tall = r#"<tileset firstgid="1"><tile id="0"><image source="tall.png"/></tile></tileset>"#;
    let game = tiled_game("", &format!("{tall}{}", csv("", &("0 ".repeat(39) + "1"))));
    let picture = game.file("maps/tall.png", png(8, 300, |_, _| RED)).run(1).picture();
    assert_eq!(extent(&picture, |color| color == RED), Some([0, 20, 8, 44]));
}

#[test]
fn tiled_parallax_multiplies_through_groups_and_is_measured_from_the_maps_origin() {
    let far = csv(r#"parallaxx="0.5""#, "1") + r#"<objectgroup><object gid="3" x="8" y="16"/></objectgroup>"#;
    let game =
        tiled_game(r#"parallaxoriginx="8""#, &format!(r#"{TILESET}<group parallaxx="0.5">{far}</group>"#));
    let picture = seen(game.clone(), TILED, r#"x="24" y="32""#).picture();
    assert_eq!(extent(&picture, |color| color == RED), Some([8 + 12, 0, 8, 8]));
    assert_eq!(extent(&picture, |color| color == BLUE), Some([16 + 8, 8, 8, 8]));
    let still = seen(game, &format!(r#"{TILED} parallax="false""#), r#"x="24" y="32""#).picture();
    assert_eq!(extent(&still, |color| color == RED), Some([8, 0, 8, 8]));
}

#[test]
fn ldtk_parallax_follows_the_camera_with_or_without_scaling() {
    for (scaling, expected) in [(true, [24, 20, 4, 4]), (false, [20, 16, 8, 8])] {
        let mut file = cave(json!([tiles("Far", &[[8, 8, 0, 0]])]));
        file["defs"]["layers"] = json!([{ "uid": 10, "parallaxFactorX": 0.5, "parallaxFactorY": 0.5, "parallaxScaling": scaling }]);
        let picture = seen(ldtk_game("", "", &file), LDTK, r#"x="24" y="32""#).picture();
        assert_eq!(extent(&picture, |color| color == RED), Some(expected));
    }
}
