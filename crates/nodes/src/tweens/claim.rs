//! Which tween has each property: the last whose change of it began.

use std::cell::Cell;
use std::rc::Rc;

use playfield_schema::{Text, Value};
use playfield_world::{Result, World};
use rustc_hash::FxHashMap;

use super::TweenId;
use crate::Subject;
use crate::motion::Channel;

/// Which halves of a value something holds for. Those of what is not a vector go together.
type Halves = [bool; 2];

/// The tween that has each half of a vector, however the half is named.
type Holders = Rc<[Cell<TweenId>; 2]>;

#[derive(Default)]
pub(super) struct Claims(FxHashMap<(Subject, Text), Holders>);

impl Claims {
    /// Those that no tween shares are cleared out whenever the map would have to grow.
    pub fn on(&mut self, channel: &Channel, tween: TweenId) -> Claim {
        if self.0.len() == self.0.capacity() {
            self.0.retain(|_, holders| Rc::strong_count(holders) > 1);
            self.0.reserve(self.0.len());
        }
        let (whole, axis) = channel.reaches();
        let holders =
            self.0.entry((channel.owner, whole)).or_insert_with(|| Rc::new([tween; 2].map(Cell::new)));
        Claim { holders: holders.clone(), axes: axis.map_or([0, 1], |axis| [axis as u8; 2]) }
    }
}

/// One change's interest in a property.
pub(super) struct Claim {
    holders: Holders,
    /// The same one twice, for a change of half a vector.
    axes: [u8; 2],
}

impl Claim {
    pub fn take(&self, tween: TweenId, halves: Halves) {
        for (axis, _) in self.axes.into_iter().zip(halves).filter(|(_, is_taken)| *is_taken) {
            self.holders[usize::from(axis)].set(tween);
        }
    }

    pub fn held_by(&self, tween: TweenId) -> Halves {
        self.axes.map(|axis| self.holders[usize::from(axis)].get() == tween)
    }

    /// The halves that none of some other changes has an interest in.
    pub fn apart_from<'a>(&self, others: impl Iterator<Item = &'a Self> + Clone) -> Halves {
        let rivals = others.filter(|other| Rc::ptr_eq(&other.holders, &self.holders));
        self.axes.map(|axis| !rivals.clone().any(|rival| rival.axes.contains(&axis)))
    }
}

/// Sets some halves of a property, and leaves the others as they are.
pub(super) fn write_halves(channel: &Channel, world: &mut World, value: Value, halves: Halves) -> Result<()> {
    if halves == [true; 2] {
        return channel.write(world, value);
    }
    match (value, channel.read(world)) {
        (Value::Vector(new), Value::Vector(now)) if halves != [false; 2] => {
            channel.write(world, glam::Vec2::select(halves.into(), new, now).into())
        }
        _ => Ok(()),
    }
}
