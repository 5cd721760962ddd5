use super::*;

/// 336 x 336 pixels, with a hero in the middle, at (168, 168), that has a bullet.
fn range(items: &str) -> Map {
    Map::open(21, 21).hero("(160,160)", items).sprite("Shot", &[2], "", "PLAYER_BULLET")
}

#[test]
fn the_hero_walks_up_to_a_three_hit_tile_and_destroys_it_with_the_third_shot() {
    let map = Map::new("11111111 1....4.1 1......1 1......1 1......1 13.....1 11111111 5.......")
        .settings(r#"noParticles="12" particleVelocity="2" particleGravity="0""#)
        .tile(3, "HERO_CHARACTER:fire=1;bulletInterval=0.08;bulletSpeed=8;charRotateToDir=true")
        .tile(4, "DESTRUCTABLE:HITS=3;")
        .tile(5, "PLAYER_BULLET");
    let recording = "0 key D down\n16 key D up\n20 key W down\n22 key W up\n\
                     30 key Enter down\n31 key Enter up\n50 key Enter down\n51 key Enter up\n\
                     70 key Enter down\n71 key Enter up";
    let mut game = map.play(recording, 33);
    assert_eq!((game.at("Hero"), game.all("HeroBullet")), (vec2(88.0, 80.0), vec![vec2(88.0, 64.0)]));
    assert_eq!(game.go(36).run.pixel(88, 24), YELLOW, "two hits leave it standing");
    assert_eq!(game.all("HeroBullet"), []);

    assert!(!game.go(11).has("Tile4"));
    assert_eq!(game.all("Tile4Burst"), [vec2(88.0, 24.0)]);
    assert_eq!(game.run.pixel(88, 37), Color::BLACK);
    assert_ne!(game.go(30).run.pixel(88, 37), Color::BLACK, "copies of it fly apart");
    assert!(!game.go(70).has("Tile4Burst"));
    assert_eq!(game.run.pixel(88, 24), Color::BLACK);
    assert!(game.has("Tile5"), "the bullet's own tile stays");
}

#[test]
fn fire_picks_the_direction_of_the_heros_bullets() {
    let way = |fire: &str| {
        let map = range(&format!("fire={fire};bulletSpeed=2.9"));
        let mut game =
            map.play("0 press left\n1 release left\n1 press down\n2 release down\n2 press fire", 5);
        let start = game.all("HeroBullet")[0];
        game.go(1).all("HeroBullet")[0] - start
    };
    assert_near(way("1"), 0.0, -2.0);
    assert_near(way("2"), -2.0, 0.0);
    assert_near(way("3"), 0.0, 2.0);
    assert_near(way("4"), 0.0, 2.0);
    assert_eq!(range("fire=-1").play("0 key Enter down", 5).all("HeroBullet"), []);
}

#[test]
fn bullets_start_at_the_offset_keep_their_interval_and_end_out_of_view() {
    let map = range("fire=2;bulletInterval=0.49;bulletSpeed=2;bulletXOffset=5;bulletYOffset=7");
    let mut game = map.play("0 press fire\n65 release fire", 62);
    assert_eq!(game.all("HeroBullet"), [295.0, 235.0, 175.0].map(|x| vec2(x, 161.0)));
    assert_eq!(game.go(100).all("HeroBullet"), []);
}

#[test]
fn a_solid_tile_stops_even_a_fast_bullet_and_a_collision_object_does_not() {
    let survives = |rows, objects: &str| {
        let map = Map::new(rows)
            .tile(3, "HERO_CHARACTER:fire=2;bulletSpeed=100")
            .tile(4, "DESTRUCTIBLE")
            .sprite("Shot", &[2], "", "PLAYER_BULLET")
            .with(&format!("<collisionObjects>{objects}</collisionObjects>"));
        map.play("0 press fire", 10).has("Tile4")
    };
    assert!(survives("3.1.4.....", ""));
    assert!(!survives("3...4.....", r#"<object type="CIRCLE" originX="40" originY="8" radius="8"/>"#));
}

#[test]
fn a_pickup_goes_when_the_hero_touches_it_and_bursts_only_if_particles_are_on() {
    let map = Map::new("3..4..4").tile(3, "HERO_CHARACTER").tile(4, "PICKUP");
    let mut game = map.play("0 press right\n12 release right", 7);
    assert!(game.has("Tile4"));
    assert!(!game.go(10).has("Tile4") && game.has("Tile4_2") && game.has("Tile4Burst"));

    let quiet = map.settings(r#"particleEffects="false""#).play("0 press right", 15);
    assert!(!quiet.has("Tile4") && !quiet.has("Tile4Burst"));
}

#[test]
fn a_burst_has_the_maps_number_of_particles_which_fall_with_its_gravity() {
    let map = Map::new("34 .. .. .. ..").tile(3, "HERO_CHARACTER").tile(4, "PICKUP");
    let map = map.settings(r#"noParticles="7" particleVelocity="0" particleGravity="4""#);
    let mut game = map.play("0 press right\n1 release right", 33);
    assert_eq!(game.number("Tile4Burst", "aliveCount"), 7.0);
    // 400 pixels a second squared, for half a second.
    assert_eq!((game.run.pixel(24, 58), game.run.pixel(24, 40)), (YELLOW, Color::BLACK));
}

/// A turret in the middle of the map, whose bullet is in slot 2.
fn turret(items: &str) -> Map {
    Map::open(41, 41)
        .sprite("Turret", &[0], "(320,320)", &format!("ENEMY_SPRITE ENEMY_FIRE:FireTexture=2;{items}"))
        .sprite("Spark", &[2], "", "ENEMY_BULLET:FireTexture=2")
}

/// The motion in one step of each bullet of the first shot.
fn first_shot(map: &Map) -> Vec<Vec2> {
    let mut game = map.play("", 60);
    assert_eq!(game.all("EnemyBullet2"), []);
    assert!((0..63).any(|_| !game.go(1).all("EnemyBullet2").is_empty()), "it fires within two seconds");
    let before = game.all("EnemyBullet2");
    game.go(1).all("EnemyBullet2").iter().zip(before).map(|(after, before)| after - before).collect()
}

#[test]
fn an_enemy_fires_straight_in_a_ring_or_at_the_hero() {
    for (number, x, y) in [(1, 0.0, -3.0), (2, 0.0, 3.0), (3, -3.0, 0.0), (4, 3.0, 0.0)] {
        assert_eq!(first_shot(&turret(&format!("FireDir={number};FireSpeed=3"))), [vec2(x, y)]);
    }
    let ring = first_shot(&turret("FireDir=5"));
    assert_eq!(ring.len(), 18);
    assert!(ring.windows(2).all(|two| (two[0].angle_to(two[1]).to_degrees() - 20.0).abs() < 0.1));

    let aimed = first_shot(&turret("FireDir=0").hero("(0,0)", ""))[0];
    assert!(aimed.angle_to(vec2(-1.0, 1.0)).to_degrees().abs() < 15.0, "{aimed}");
}

#[test]
fn an_enemy_keeps_its_interval_and_holds_fire_off_screen() {
    let still = turret("FireSpeed=0;FireInterval=4");
    assert_eq!(still.play("", 290).all("EnemyBullet2").len(), 1);
    assert_eq!(still.play("", 430).all("EnemyBullet2").len(), 2);

    let mut far = Map::open(200, 5)
        .hero("(0,0)", "cameraControl=CENTERED")
        .sprite("Turret", &[0], "(3000,0)", "ENEMY_FIRE")
        .sprite("Spark", &[2], "", "ENEMY_BULLET")
        .play("", 0);
    assert!((0..200).all(|_| !far.go(1).has("EnemyBullet0")));
}

#[test]
fn an_enemys_bullet_ends_at_the_hero_whose_script_its_owner_can_change() {
    let imported = turret("FireInterval=100").hero("(400,320)", "").import();
    let hurt =
        imported.read("scripts/Hero.luau").replace(r#"self:emit("onHit", nil)"#, "self.node.opacity -= 0.25");
    fs::write(imported.path("scripts/Hero.luau"), hurt).unwrap();
    let game = imported.play("", 145);
    assert_eq!((game.number("Hero", "opacity"), game.all("EnemyBullet2")), (0.75, vec![]));
    assert_eq!(game.run.get("Turret", "groups"), "enemies");
}
