//! Sprites, and the timelines that move them.

use glam::Vec2;
use playfield_document::{Code, Diagnostic, Element, Report};
use rustc_hash::FxHashMap;

use super::attributes::{Attributes, grandchildren, quoted};
use super::tiles::MAX_SHEET_SIDE;
use super::{Leg, Sprite, Timeline};

const MAX_FRAMES: u32 = 4096;
const MAX_REPEATS: u32 = 1000;

pub(super) fn sprites(root: Element<'_>) -> Result<Vec<Sprite>, Diagnostic> {
    let mut sprites = Vec::new();
    for list in root.children_named("sprites") {
        let image = list.name_in("imageFile");
        for element in list.children_named("sprite") {
            sprites.push(Sprite { image: image.clone(), ..sprite(element)? });
        }
    }
    Ok(sprites)
}

fn sprite(sprite: Element<'_>) -> Result<Sprite, Diagnostic> {
    const PLACES: &str = "spriteSheetPosition";
    let size = sprite.size(["width", "height"], MAX_SHEET_SIDE)?;
    let is_animation = sprite.name_in("isAnimation").trim().eq_ignore_ascii_case("true");
    let mut frames = sprite.points(PLACES, ';')?;
    if frames.is_empty() {
        return Err(sprite.invalid(PLACES, format!("a sprite needs a {PLACES}, such as (0,0)")));
    }
    if !is_animation {
        frames.truncate(1);
    } else if frames.len() != sprite.whole("noFrames", 1..=MAX_FRAMES)? as usize {
        let message = format!("noFrames does not match the {} frames in {PLACES}", frames.len());
        return Err(sprite.invalid("noFrames", message));
    }
    if frames.iter().any(|corner| corner.min_element() < 0.0) {
        return Err(sprite.invalid(PLACES, "a frame starts outside its image".into()));
    }
    if frames.iter().any(|corner| (corner.as_uvec2() + size).max_element() > MAX_SHEET_SIDE) {
        let message = format!("a frame reaches past the limit of {MAX_SHEET_SIDE} pixels for an image");
        return Err(sprite.problem(PLACES, Code::Limit, message));
    }
    Ok(Sprite {
        id: sprite.name_in("id").trim().into(),
        name: sprite.name_in("name"),
        image: "".into(),
        size,
        is_animation,
        frames: frames.into_iter().map(Vec2::as_uvec2).collect(),
        positions: sprite.points("positions", ';')?,
        properties: grandchildren(sprite, "properties", "property").map(Attributes::property).collect(),
    })
}

pub(super) fn timelines(
    root: Element<'_>,
    sprites: &[Sprite],
    report: &mut Report,
) -> Result<Vec<Timeline>, Diagnostic> {
    // Backwards, so that the first of two with one id counts.
    let by_id: FxHashMap<_, _> =
        sprites.iter().enumerate().rev().map(|(index, sprite)| (sprite.id.as_str(), index)).collect();
    let read = |timeline: Element<'_>| {
        let id = timeline.required("spriteId")?.trim();
        let unknown = || timeline.invalid("spriteId", format!("no sprite has the id {}", quoted(id)));
        let sprite = *by_id.get(id).ok_or_else(unknown)?;
        let instance = timeline.whole_or("spriteIndex", 0..=u32::MAX, 0)? as usize;
        let count = sprites[sprite].positions.len();
        if instance >= count {
            let message = format!("spriteIndex is {instance}, but that sprite has {count} positions");
            return Err(timeline.invalid("spriteIndex", message).help("positions count from 0"));
        }
        let legs = grandchildren(timeline, "events", "event").map(|event| leg(event, report));
        Ok(Timeline {
            sprite,
            instance,
            legs: legs.collect::<Result<_, _>>()?,
            loops: timeline.flag_or("loop", false, report),
            easing: timeline.number_or("easing", 0.0, report) as i32,
            turns_sprite: timeline.flag_or("rotateSprite", false, report),
            line: timeline.line(),
        })
    };
    grandchildren(root, "timelines", "timeline").map(read).collect()
}

fn leg(event: Element<'_>, report: &mut Report) -> Result<Leg, Diagnostic> {
    let repeats = event.number_or("noRepeats", 0.0, report) as u32;
    if repeats > MAX_REPEATS {
        let message = format!("noRepeats is past the limit of {MAX_REPEATS}");
        return Err(event.problem("noRepeats", Code::Limit, message));
    }
    Ok(Leg {
        to: event.point(["x", "y"])?,
        seconds: event.number_or("time", 1.0, report).max(0.0),
        easing: event.number_or("eventEasing", 0.0, report) as i32,
        repeats,
        way_point: event.points("wayPoint", ';')?.first().copied(),
        delay: event.number_or("eventDelay", 0.0, report),
    })
}
