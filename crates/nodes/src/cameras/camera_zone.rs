use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::{NodeId, Props};
use playfield_world::{Gizmos, Kind, Scratch, World};

/// A room that the scene's camera stays inside while what it follows is there. Its place is its top left.
#[derive(Props, Clone, Debug)]
pub struct CameraZone {
    /// Its size in the world, whatever its angle and scale.
    #[prop(attrs = ["width", "height"], default = Vec2::splat(32.0), min = 0.0)]
    pub size: Vec2,
    /// Seconds that the view takes to slide over from another zone.
    #[prop(default = 0.4, min = 0.0)]
    pub zone_transition: f32,
}

impl Kind for CameraZone {
    type State = ();

    fn gizmo(&self, (): &(), gizmos: &mut Gizmos<'_>) {
        super::outline(gizmos, Rect::new(gizmos.to_world().translation, self.size));
    }
}

/// A zone as it stands in the world.
#[derive(Clone, Copy)]
pub(super) struct Zone {
    node: NodeId,
    area: Rect,
    transition: f32,
}

/// The first visible zone, in tree order, that holds a point.
pub(super) fn zone_at(world: &World, point: Vec2) -> Option<Zone> {
    let zone_of = |node| {
        let (zone, ()) = world.node::<CameraZone>(node)?;
        let area = Rect::new(world.tree.world_position(node), zone.size);
        (area.contains(point) && world.tree.is_shown(node)).then_some(Zone {
            node,
            area,
            transition: zone.zone_transition,
        })
    };
    let holding: Scratch<_> =
        super::in_scene::<CameraZone>(world).iter().copied().filter_map(zone_of).collect();
    match holding[..] {
        [] | [_] => holding.first().copied(),
        _ => world.nodes().find_map(|node| holding.iter().find(|zone| zone.node == node).copied()),
    }
}

/// A camera's bounds, on their way from one zone to the next.
pub(super) struct Slide {
    from: Rect,
    to: Zone,
    elapsed: f32,
}

impl Slide {
    /// Heads for the zone that the camera is now in. The first applies at once, and outside every
    /// zone the last stays.
    pub fn advance(slide: &mut Option<Self>, zone: Option<Zone>, dt: f32) {
        match (slide.as_mut(), zone) {
            (None, Some(to)) => *slide = Some(Self { from: to.area, to, elapsed: f32::INFINITY }),
            (Some(current), Some(to)) if to.node != current.to.node => {
                *current = Self { from: current.bounds(), to, elapsed: dt }
            }
            (Some(current), zone) => {
                (current.to, current.elapsed) = (zone.unwrap_or(current.to), current.elapsed + dt)
            }
            (None, None) => {}
        }
    }

    /// Ends the slide at once.
    pub fn finish(&mut self) {
        self.elapsed = f32::INFINITY;
    }

    pub fn bounds(&self) -> Rect {
        if self.elapsed >= self.to.transition {
            return self.to.area;
        }
        let part = super::ease(self.elapsed / self.to.transition);
        let between = |from: Vec2, to: Vec2| from + (to - from) * part;
        Rect { min: between(self.from.min, self.to.area.min), max: between(self.from.max, self.to.area.max) }
    }
}
