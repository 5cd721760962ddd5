//! Collision objects and backgrounds.

use glam::vec2;
use playfield_document::{Diagnostic, Element, Report, did_you_mean};

use super::attributes::{Attributes, quoted};
use super::{Background, CollisionObject, Outline};

/// `None` for one of an unknown type, which is reported.
pub(super) fn collision_object(
    object: Element<'_>,
    report: &mut Report,
) -> Result<Option<CollisionObject>, Diagnostic> {
    let origin = || object.point(["originX", "originY"]);
    let outline = match object.required("type")?.trim() {
        "RECTANGLE" => Outline::Rectangle(origin()?, object.point(["width", "height"])?),
        "CIRCLE" => Outline::Circle(origin()?, object.number("radius")?),
        "PATH" => Outline::Path(object.points("vertices", ' ')?),
        "TRIANGLE" => {
            Outline::Triangle(object.points("vertices", ' ')?.try_into().map_err(|points: Vec<_>| {
                object.invalid("vertices", format!("a triangle has 3 vertices, not {}", points.len()))
            })?)
        }
        other => {
            object.warn("type", report, || {
                let hint = did_you_mean(other, ["RECTANGLE", "CIRCLE", "PATH", "TRIANGLE"]);
                format!("an object of the type {} is left out{hint}", quoted(other))
            });
            return Ok(None);
        }
    };
    Ok(Some(CollisionObject { outline, line: object.line() }))
}

pub(super) fn background(background: Element<'_>, report: &mut Report) -> Background {
    let mut pair = |x, y| vec2(background.number_or(x, 0.0, report), background.number_or(y, 0.0, report));
    Background {
        image: background.name_in("fileName"),
        origin: pair("xOrigin", "yOrigin"),
        speed: pair("speedX", "speedY"),
        repeats: ["repeat-x", "repeat-y"].map(|name| background.flag_or(name, false, report)),
    }
}
