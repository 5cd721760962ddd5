//! Which pairs of bodies touch, and telling them when that changes.

use glam::Vec2;
use playfield_schema::{NodeId, Value};
use playfield_world::{Emitter, Scratch, World};
use rustc_hash::FxHashMap;

/// How two bodies first met.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meeting {
    pub shapes: [Option<NodeId>; 2],
    pub point: Vec2,
    /// From the first to the second.
    pub normal: Vec2,
}

impl Meeting {
    pub fn reversed(self) -> Self {
        Self { shapes: [self.shapes[1], self.shapes[0]], point: self.point, normal: Vec2::ZERO - self.normal }
    }
}

/// Two bodies, the lesser id first.
type Key = [NodeId; 2];

#[derive(Default)]
struct Pair {
    /// How many contacts of the solver and of movers there are between them.
    contacts: u32,
    /// One is in the other, which is an area.
    overlaps: bool,
    /// Which of them are areas.
    areas: [bool; 2],
    /// They have been told that they touch.
    told: bool,
    meeting: Meeting,
}

#[derive(Default)]
pub struct Touches {
    pairs: FxHashMap<Key, Pair>,
    /// For each body, those that it has a pair with, oldest first.
    partners: FxHashMap<NodeId, Vec<NodeId>>,
    /// The pairs that may have something to be told.
    unsettled: Scratch<Key>,
}

fn key([a, b]: [NodeId; 2]) -> Key {
    [a.min(b), a.max(b)]
}

impl Touches {
    fn open(&mut self, [a, b]: [NodeId; 2], meeting: Meeting) -> &mut Pair {
        self.unsettled.push(key([a, b]));
        self.pairs.entry(key([a, b])).or_insert_with(|| {
            self.partners.entry(a).or_default().push(b);
            self.partners.entry(b).or_default().push(a);
            Pair { meeting: if a < b { meeting } else { meeting.reversed() }, ..Pair::default() }
        })
    }

    pub fn begin_contact(&mut self, bodies: [NodeId; 2], meeting: Meeting) {
        self.open(bodies, meeting).contacts += 1;
    }

    pub fn end_contact(&mut self, bodies: [NodeId; 2]) {
        if let Some(pair) = self.pairs.get_mut(&key(bodies)) {
            pair.contacts = pair.contacts.saturating_sub(1);
            self.unsettled.push(key(bodies));
        }
    }

    pub(super) fn set_overlap(
        &mut self,
        bodies: [NodeId; 2],
        mut areas: [bool; 2],
        meeting: Option<Meeting>,
    ) {
        if meeting.is_some() != self.pairs.get(&key(bodies)).is_some_and(|pair| pair.overlaps) {
            if bodies != key(bodies) {
                areas.reverse();
            }
            let pair = self.open(bodies, meeting.unwrap_or_default());
            (pair.overlaps, pair.areas) = (meeting.is_some(), areas);
        }
    }

    fn partners_where(&self, body: NodeId, counts: fn(&Pair) -> bool) -> impl Iterator<Item = NodeId> {
        let partners = self.partners.get(&body).into_iter().flatten().copied();
        partners.filter(move |&other| self.pairs.get(&key([body, other])).is_some_and(counts))
    }

    /// The areas that a body is in, and the bodies that are in it.
    pub(super) fn overlapping(&self, body: NodeId) -> impl Iterator<Item = NodeId> {
        self.partners_where(body, |pair| pair.overlaps)
    }

    /// Everything that a body touches or overlaps.
    pub fn touching(&self, body: NodeId) -> impl Iterator<Item = NodeId> {
        self.partners_where(body, Pair::touches)
    }

    pub(super) fn are_told(&self, a: NodeId, b: NodeId) -> bool {
        self.pairs.get(&key([a, b])).is_some_and(|pair| pair.told)
    }

    /// Sends the events for each pair that has met or parted since it was last told.
    pub(super) fn announce(&mut self, world: &mut World) {
        for &key in std::mem::take(&mut self.unsettled).iter() {
            let Some(pair) = self.pairs.get_mut(&key) else { continue };
            if pair.told != pair.touches() {
                pair.told = pair.touches();
                pair.tell(world, key);
            }
            if !pair.told {
                self.pairs.remove(&key);
                self.forget_partner(key[0], key[1]);
                self.forget_partner(key[1], key[0]);
            }
        }
    }

    /// Parts a body that is going from all that it touches, at once.
    pub(super) fn end_all(&mut self, world: &mut World, body: NodeId) {
        for other in self.partners.remove(&body).unwrap_or_default() {
            self.forget_partner(other, body);
            if let Some(pair) = self.pairs.remove(&key([body, other])).filter(|pair| pair.told) {
                Pair { areas: pair.areas, ..Pair::default() }.tell(world, key([body, other]));
            }
        }
    }

    fn forget_partner(&mut self, body: NodeId, other: NodeId) {
        if let Some(partners) = self.partners.get_mut(&body) {
            partners.retain(|&partner| partner != other);
        }
    }
}

impl Pair {
    fn touches(&self) -> bool {
        self.contacts > 0 || self.overlaps
    }

    fn tell(&self, world: &mut World, [a, b]: Key) {
        let meeting = if self.told {
            self.meeting
        } else {
            Meeting { shapes: self.meeting.shapes, ..Meeting::default() }
        };
        let [collision, area] = match self.told {
            true => [("onCollisionEnter", "collisionEnter"), ("onAreaEnter", "areaEnter")],
            false => [("onCollisionExit", "collisionExit"), ("onAreaExit", "areaExit")],
        };
        let [a_is_area, b_is_area] = self.areas;
        for (bodies, meeting, is_area, is_visitor) in
            [([a, b], meeting, a_is_area, b_is_area), ([b, a], meeting.reversed(), b_is_area, a_is_area)]
        {
            // Of two areas, each is both visited and a visitor.
            if is_area || !is_visitor {
                send(world, bodies, collision, meeting);
            }
            if is_visitor {
                send(world, bodies, area, meeting);
            }
        }
    }
}

fn send(
    world: &mut World,
    [body, other]: [NodeId; 2],
    (event, hook): (&str, &'static str),
    meeting: Meeting,
) {
    if world.tree.scripts(body).is_empty() && !world.events.is_heard(Emitter::Node(body), event) {
        return;
    }
    let data = Value::map([
        ("body", body.into()),
        ("other", other.into()),
        ("shape", meeting.shapes[0].into()),
        ("otherShape", meeting.shapes[1].into()),
        ("point", meeting.point.into()),
        ("normal", meeting.normal.into()),
    ]);
    world.events.emit(Emitter::Node(body), event, data.clone());
    world.call_hook(body, hook, other, &data);
}
