//! Drawing a view's lights into a target, and multiplying the picture by it.

use glam::{Affine2, Vec2};
use playfield_render::{BlendMode, Filter, Rect};
use playfield_schema::{Color, Layers};
use playfield_world::Overlay;

use super::edges::EdgeGrid;
use super::occluder::trace_wall;
use super::visibility::Visibility;
use super::{Edge, Light2D, LightOccluder, overlaps};
use crate::physics::geometry::union;
use crate::physics::walls_near;

const UNIT_DISC: Rect = Rect { min: Vec2::NEG_ONE, max: Vec2::ONE };

/// A light that reaches into the view. Places are in the pixels of the view's target.
struct Lamp {
    /// From the unit disc.
    disc: Affine2,
    color: Color,
    cone: Option<f32>,
    /// Its `shadowInset`, in radii.
    inset: f32,
    /// Holds whatever could put a shadow in view; `None` if it casts none.
    shadowing: Option<Rect>,
}

#[derive(Default)]
struct Memory {
    lamps: Vec<Lamp>,
    occluders: EdgeGrid,
    /// Those near one lamp, in the space of its disc.
    edges: Vec<Edge>,
    visibility: Visibility,
}

pub(super) fn draw(view: &mut Overlay<'_>) {
    let settings = &view.scene().settings;
    let ambient = Color { a: 255, ..settings.ambient };
    let area = Rect { min: view.area().min.floor(), max: view.area().max.ceil() };
    if !settings.lighting || ambient == Color::WHITE || area.size().min_element() < 1.0 {
        return;
    }
    let memory = view.memory::<Memory>();
    let Memory { lamps, occluders, edges, visibility } = &mut *memory.borrow_mut();
    find_lamps(view, lamps);
    if lamps.is_empty() {
        return view.list.fill_rect(Affine2::IDENTITY, area, 0.0, ambient, BlendMode::Modulate);
    }
    file_occluders(view, lamps, occluders);

    view.list.begin_target(area.size().as_uvec2(), ambient);
    for lamp in lamps.iter() {
        edges.clear();
        if let Some(region) = lamp.shadowing {
            let to_disc = lamp.disc.inverse();
            edges.extend(occluders.near(region).map(|edge| edge.map(|end| to_disc.transform_point2(end))));
            if settings.body_shadows {
                add_walls(view, region, to_disc, edges);
            }
        }
        let disc = Affine2::from_translation(-area.min) * lamp.disc;
        view.list.glow(disc, lamp.color, visibility.triangles(edges, lamp.cone, lamp.inset));
    }
    if let Some(light_map) = view.list.end_target() {
        view.list.draw_target(&light_map, area, Filter::Pixel, BlendMode::Modulate);
    }
}

fn find_lamps(view: &Overlay<'_>, lamps: &mut Vec<Lamp>) {
    lamps.clear();
    for (node, light, (), in_world) in view.nodes::<Light2D>() {
        let disc = view.to_target(node, light.disc(in_world));
        let (lit, color) = (UNIT_DISC.transformed(disc), light.color());
        if overlaps(lit, view.area()) && light.light_radius > 0.0 && color != Color::BLACK {
            let seen = lit.intersect(view.area());
            let region = Rect { min: seen.min.min(disc.translation), max: seen.max.max(disc.translation) };
            let (cone, inset) = (light.cone(), light.shadow_inset / light.light_radius);
            lamps.push(Lamp { disc, color, cone, inset, shadowing: light.shadows.then_some(region) });
        }
    }
}

/// Occluders may all move in any frame, so those that could matter are filed afresh.
fn file_occluders(view: &Overlay<'_>, lamps: &[Lamp], grid: &mut EdgeGrid) {
    let Some(region) = lamps.iter().filter_map(|lamp| lamp.shadowing).reduce(union) else { return };
    grid.reset(region);
    for (node, _, silhouette, in_world) in view.nodes::<LightOccluder>() {
        let to_target = view.to_target(node, in_world);
        if overlaps(silhouette.bounds.transformed(to_target), region) {
            silhouette
                .edges
                .iter()
                .for_each(|edge| grid.add(edge.map(|end| to_target.transform_point2(end))));
        }
    }
}

fn add_walls(view: &Overlay<'_>, region: Rect, to_disc: Affine2, edges: &mut Vec<Edge>) {
    let (tree, in_world) = (view.tree(), region.transformed(view.view().inverse()));
    // A map's walls are all of one body.
    let mut latest = None;
    walls_near(view.scene(), in_world, Layers::ALL, |wall| {
        let owner = wall.shape.unwrap_or(wall.body);
        let placed = latest.filter(|&(known, _)| known == owner).unwrap_or_else(|| {
            let is_shown = tree.is_alive(owner) && tree.is_alive(wall.body) && tree.is_shown(owner);
            // Physics has the body where the step left it, and it is drawn on its way there.
            let drawn = || view.to_target(wall.body, view.world_transform(wall.body));
            (owner, is_shown.then(|| to_disc * drawn() * tree.world_transform(wall.body).inverse()))
        });
        latest = Some(placed);
        if let (_, Some(to_disc)) = placed {
            trace_wall(&wall, |edge| edges.push(edge.map(|end| to_disc.transform_point2(end))));
        }
    });
}
