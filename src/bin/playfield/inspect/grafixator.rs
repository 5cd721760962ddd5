//! A Grafixator map as JSON, with the file's own axes.

use playfield::levels::grafixator::{
    Background, CollisionObject, Leg, Map, Outline, Property, Settings, Sprite, Timeline,
};
use serde_json::{Value as Json, json};

use super::level::{MAX_LISTED, number, point};

pub fn to_json(map: &Map) -> Json {
    let lists_tiles = map.layers.len() * map.cells.element_product() as usize <= MAX_LISTED;
    let layers = map.layers.iter().map(|layer| {
        json!({
            "name": &*layer.name,
            "solid": layer.is_solid(),
            "tileCount": layer.tiles.iter().filter(|tile| **tile != 0).count(),
            "rows": lists_tiles.then(|| layer.tiles.chunks(map.cells.x as usize).collect::<Json>()),
        })
    });
    let tiles =
        map.tiles.iter().map(|(number, own)| json!({ "number": number, "properties": properties(own) }));
    json!({
        "format": "Grafixator",
        "version": &*map.version,
        "columns": map.cells.x,
        "rows": map.cells.y,
        "tileSize": map.tile_size.to_array(),
        "padding": map.padding,
        "background": map.background.to_string(),
        "gravity": number(map.gravity),
        "density": number(map.density),
        "friction": number(map.friction),
        "restitution": number(map.restitution),
        "settings": settings(&map.settings),
        "sheet": { "image": &*map.sheet.image, "size": map.sheet.size.to_array(), "tileCount": map.sheet.tile_count },
        "tiles": tiles.collect::<Json>(),
        "layers": layers.collect::<Json>(),
        "collisionObjects": map.objects.iter().map(object).collect::<Json>(),
        "backgrounds": map.backgrounds.iter().map(background).collect::<Json>(),
        "sprites": map.sprites.iter().map(sprite).collect::<Json>(),
        "timelines": map.timelines.iter().map(|own| timeline(own, map)).collect::<Json>(),
        "userData": &*map.user_data,
    })
}

fn settings(settings: &Settings) -> Json {
    json!({
        "particleEffects": settings.particles,
        "noParticles": settings.particle_count,
        "particleVelocity": number(settings.particle_velocity),
        "particleGravity": number(settings.particle_gravity),
        "box2dLightsShadows": settings.shadows,
        "box2dLightsBlur": settings.blurred_light,
        "box2dDiffuseLight": settings.diffuse_light,
        "playSounds": settings.sounds,
        "playMusic": settings.music,
        "showHud": settings.hud,
    })
}

fn properties(properties: &[Property]) -> Json {
    let one = |property: &Property| {
        let mut values = serde_json::Map::new();
        for (name, value) in &property.items {
            values.entry(&**name).or_insert(value.as_str().into());
        }
        json!({ "key": &*property.key, "values": values })
    };
    properties.iter().map(one).collect()
}

fn object(object: &CollisionObject) -> Json {
    let line = |kind: &str, points: &[glam::Vec2]| json!({ "type": kind, "vertices": points.iter().copied().map(point).collect::<Json>() });
    match &object.outline {
        Outline::Rectangle(corner, size) => {
            json!({ "type": "RECTANGLE", "origin": point(*corner), "size": point(*size) })
        }
        Outline::Circle(center, radius) => {
            json!({ "type": "CIRCLE", "origin": point(*center), "radius": number(*radius) })
        }
        Outline::Path(points) => line("PATH", points),
        Outline::Triangle(points) => line("TRIANGLE", points),
    }
}

fn background(background: &Background) -> Json {
    json!({
        "image": &*background.image,
        "origin": point(background.origin),
        "repeat": background.repeats,
        "speed": point(background.speed),
    })
}

fn sprite(sprite: &Sprite) -> Json {
    json!({
        "id": &*sprite.id,
        "name": &*sprite.name,
        "image": &*sprite.image,
        "size": sprite.size.to_array(),
        "isAnimation": sprite.is_animation,
        "frames": sprite.frames.iter().map(|corner| corner.to_array()).collect::<Json>(),
        "positions": sprite.positions.iter().copied().map(point).collect::<Json>(),
        "properties": properties(&sprite.properties),
    })
}

fn timeline(timeline: &Timeline, map: &Map) -> Json {
    let leg = |leg: &Leg| {
        json!({
            "to": point(leg.to),
            "time": number(leg.seconds),
            "easing": leg.easing,
            "repeats": leg.repeats,
            "wayPoint": leg.way_point.map(point),
            "delay": number(leg.delay),
        })
    };
    json!({
        "spriteId": &*map.sprites[timeline.sprite].id,
        "spriteIndex": timeline.instance,
        "loop": timeline.loops,
        "easing": timeline.easing,
        "rotateSprite": timeline.turns_sprite,
        "events": timeline.legs.iter().map(leg).collect::<Json>(),
    })
}
