//! A binary world as JSON.

use glam::Vec2;
use playfield::levels::Area;
use playfield::levels::binary::{BinaryLevel, BinaryWorld, Facing, Layout, Lists};
use serde_json::{Value as Json, json};

/// Past this many in all, tiles are not listed.
const MAX_LISTED: usize = 1 << 22;

pub fn to_json(world: &BinaryWorld) -> Json {
    let lists_tiles = world.levels.iter().map(|level| level.tiles.len()).sum::<usize>() <= MAX_LISTED;
    let mut json = json!({
        "format": "Binary world",
        "layout": match world.layout {
            Layout::Unplaced => "A",
            Layout::Placed => "B",
            Layout::Spawners => "C",
            Layout::Lists => "D",
        },
        "version": world.version,
        "tileset_count": world.tileset_count,
        "entities": world.entities.iter().map(|name| name.as_str()).collect::<Json>(),
    });
    json["levels"] = world.levels.iter().map(|own| level(own, world, lists_tiles)).collect();
    json
}

fn level(level: &BinaryLevel, world: &BinaryWorld, lists_tiles: bool) -> Json {
    let BinaryLevel { id, corner, size, .. } = level;
    let mut json = json!({ "id": id, "x": corner.x, "y": corner.y, "width": size.x, "height": size.y });
    if lists_tiles {
        json["tiles"] = level.tiles.chunks(size.x.max(1) as usize).collect();
    }
    let spawners = level.spawners.iter().flatten().map(|spawner| {
        let name = world.entities[spawner.entity as usize].as_str();
        json!({ "entity_index": spawner.entity, "entity": name, "x": spawner.cell.x, "y": spawner.cell.y })
    });
    json["spawners"] = spawners.collect();
    if world.layout == Layout::Lists {
        let Lists { enemies, spikes, falling_logs, checkpoints, power_ups, .. } = &level.lists;
        let typed = |&(kind, at): &(u8, Vec2)| json!({ "type": kind, "x": at.x, "y": at.y });
        let spike = |&(facing, place): &(Facing, Area)| {
            let mut json = area(&place);
            json["facing"] = (facing as u8).into();
            json
        };
        json["enemies"] = enemies.iter().map(typed).collect();
        json["spikes"] = spikes.iter().map(spike).collect();
        json["falling_logs"] = falling_logs.iter().map(area).collect();
        json["checkpoints"] =
            checkpoints.iter().map(|(id, at)| json!({ "id": id, "x": at.x, "y": at.y })).collect();
        json["power_ups"] = power_ups.iter().map(typed).collect();
    }
    json
}

fn area(area: &Area) -> Json {
    json!({ "x": area.min.x, "y": area.min.y, "width": area.size().x, "height": area.size().y })
}
