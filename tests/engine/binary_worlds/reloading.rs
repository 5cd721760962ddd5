use playfield::prelude::*;

use super::Bytes;
use crate::support::Project;

#[test]
fn a_spawner_that_is_added_before_the_others_brings_none_of_them_back() {
    let world =
        |spawners| Bytes::header(1, 1).table(&["key"]).level(1, (0, 0), "0000 1111").spawners(spawners).0;
    let game = Project::new(r#"<node kind="WorldMap" name="Map" world="world.dat"/>"#);
    let mut live = game.file("world.dat", world(&[(0, 1, 0), (0, 2, 0)])).live();
    let keys = |game: &Game| {
        let world = game.world();
        let keys = world.nodes().filter(|&node| world.tree.common(node).name == "key");
        keys.map(|node| (world.tree.world_position(node).x / 16.0) as u32).collect::<Vec<_>>()
    };
    live.remove("key");
    assert_eq!(keys(&live.game), [2]);
    live.save("world.dat", world(&[(0, 3, 0), (0, 1, 0), (0, 2, 0)]));
    assert_eq!(keys(&live.game), [2, 3]);
}
