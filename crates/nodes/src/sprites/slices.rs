//! What sprites take from an Aseprite file besides its pixels: layers, pivots and nine-patches.

use glam::{Vec2, vec2};
use playfield_aseprite::{self as aseprite, Aseprite, Slice, SliceKey};
use playfield_document::{Code, Diagnostic, Report, did_you_mean};
use playfield_render::Rect;
use playfield_schema::Value;
use playfield_world::{Context, Image};

/// Reports the names in a `layers` property that pick nothing.
pub(super) fn check_layers(context: &mut Context<'_>, file: Option<&Aseprite>, layers: &str) {
    let Some(file) = needs_aseprite(context, file, "layers", layers) else { return };
    let mut unknown = Report::default();
    Image::pick_layers(file, layers, &mut unknown);
    unknown.take_unplaced().into_iter().for_each(|problem| context.report_at("layers", problem));
}

/// The slice that a property names. A name that is not in the file is reported.
pub(super) fn find<'f>(
    context: &mut Context<'_>,
    file: Option<&'f Aseprite>,
    property: &str,
    name: &str,
) -> Option<&'f Slice> {
    let file = needs_aseprite(context, file, property, name)?;
    let slice = file.slice(name);
    if slice.is_none() {
        let hint = did_you_mean(name, file.slices.iter().map(|slice| &slice.name));
        context.report_at(
            property,
            Diagnostic::new(Code::UnknownName, format!("the file has no slice {name:?}{hint}")),
        );
    }
    slice
}

/// The file, if the property is set. A property that is set without one is reported.
fn needs_aseprite<'f>(
    context: &mut Context<'_>,
    file: Option<&'f Aseprite>,
    property: &str,
    value: &str,
) -> Option<&'f Aseprite> {
    if file.is_none() && !value.is_empty() {
        let message = format!("{property} works only with an Aseprite file; ignoring it");
        context.report_at(property, Diagnostic::new(Code::BadValue, message));
    }
    file.filter(|_| !value.is_empty())
}

pub(crate) fn to_rect(rect: aseprite::Rect) -> Rect {
    Rect::new(vec2(rect.x as f32, rect.y as f32), vec2(rect.width as f32, rect.height as f32))
}

/// A rectangle as scripts get it.
pub(super) fn described(rect: Rect) -> Value {
    Value::map([("corner", rect.min.into()), ("size", rect.size().into())])
}

/// Where a key's pivot is on the canvas; for a slice without one, its middle.
pub(super) fn pivot(key: &SliceKey) -> Vec2 {
    let bounds = to_rect(key.bounds);
    key.pivot.map_or(bounds.center(), |[x, y]| bounds.min + vec2(x as f32, y as f32))
}

/// The source and the place of each part of a nine-patch that is stretched to `size`, with its top
/// left at zero. The corners keep their size, unless there is no room even for them.
pub(crate) fn nine_patch(bounds: Rect, center: Rect, size: Vec2) -> impl Iterator<Item = (Rect, Rect)> {
    let center = Rect::new(bounds.min + center.min, center.size()).intersect(bounds);
    let (before, after) = (center.min - bounds.min, bounds.max - center.max);
    let squeeze = (size / (before + after).max(Vec2::ONE)).min(Vec2::ONE);
    let sources = [bounds.min, center.min, center.max, bounds.max];
    let places = [Vec2::ZERO, before * squeeze, size - after * squeeze, size];
    let part = |edges: [Vec2; 4], column: usize, row: usize| Rect {
        min: vec2(edges[column].x, edges[row].y),
        max: vec2(edges[column + 1].x, edges[row + 1].y),
    };
    let parts =
        (0..9).map(move |index| (part(sources, index % 3, index / 3), part(places, index % 3, index / 3)));
    parts.filter(|(source, place)| source.size().min(place.size()).min_element() > 0.0)
}
