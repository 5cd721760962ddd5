use std::cell::RefCell;
use std::rc::Rc;

use playfield_schema::{Type, Value};
use playfield_world::{Result, World};

use super::Tweens;
use super::claim::write_halves;
use super::timeline::{Call, Change, Progress, Timeline};
use crate::motion::Channel;
use crate::{Ease, Subject};

const MAX_TWEENS: usize = 1_000_000;
const MAX_PARTS: usize = 10_000;

/// Names one tween. The id of one that has ended never names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TweenId(pub(super) u64);

/// A tween that has not ended, to add to it or steer it. Its parts play one after another.
///
/// ```
/// # use playfield_nodes::{Ease, Tween};
/// # fn hop(world: &mut playfield_world::World, node: playfield_schema::NodeId) -> playfield_world::Result<()> {
/// Tween::start(world, node)?
///     .by("y", -40.0, 0.3, Ease::OutQuad)?
///     .also(0.0)
///     .to("opacity", 0.0, 0.3, Ease::Linear)?
///     .call(move |world| _ = world.remove(node))?;
/// # Ok(())
/// # }
/// ```
pub struct Tween<'w> {
    world: &'w mut World,
    tweens: Rc<RefCell<Tweens>>,
    id: TweenId,
}

/// What a change's value says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    To,
    By,
    From,
}

impl<'w> Tween<'w> {
    /// Starts an empty tween, which pauses and ends with its subject.
    pub fn start(world: &'w mut World, subject: impl Into<Subject>) -> Result<Self> {
        let (subject, tweens) = (living(world, subject.into())?, Tweens::of(world));
        let mut list = tweens.borrow_mut();
        if list.all.len() >= MAX_TWEENS {
            return Err(format!("there are more than the limit of {MAX_TWEENS} tweens").into());
        }
        list.started += 1;
        let id = TweenId(list.started);
        list.all.push(Timeline::new(id, subject));
        drop(list);
        Ok(Self { world, tweens, id })
    }

    /// A tween, unless it has ended.
    pub fn get(world: &'w mut World, id: TweenId) -> Option<Self> {
        let tweens = Tweens::of(world);
        let owner = tweens.borrow_mut().find(id)?.owner;
        owner.is_alive(world).then_some(Self { world, tweens, id })
    }

    /// Its name, for [`Tween::get`].
    pub fn id(&self) -> TweenId {
        self.id
    }

    /// Changes a property or a script's field from what it is then to a value.
    pub fn to(self, property: &str, value: impl Into<Value>, seconds: f64, ease: Ease) -> Result<Self> {
        self.change(Aim::To, property, value.into(), seconds, ease)
    }

    /// Adds to a number or a vector. Each lap of a loop adds again.
    pub fn by(self, property: &str, offset: impl Into<Value>, seconds: f64, ease: Ease) -> Result<Self> {
        self.change(Aim::By, property, offset.into(), seconds, ease)
    }

    /// Sets a property at once, and changes it back to what it is now.
    pub fn from(self, property: &str, value: impl Into<Value>, seconds: f64, ease: Ease) -> Result<Self> {
        self.change(Aim::From, property, value.into(), seconds, ease)
    }

    /// Lets time pass.
    pub fn delay(self, seconds: f64) -> Self {
        self.edit(|timeline| _ = timeline.append(duration(seconds)))
    }

    /// Has the next part start `offset` seconds after the last one starts, instead of after all have ended.
    pub fn also(self, offset: f64) -> Self {
        self.edit(|timeline| timeline.next_start = Some(timeline.last_start + duration(offset)))
    }

    /// Has the parts that follow change another subject.
    pub fn on(self, subject: impl Into<Subject>) -> Result<Self> {
        let subject = living(self.world, subject.into())?;
        Ok(self.edit(|timeline| timeline.subject = subject))
    }

    /// Calls a function when the tween gets here, in each lap, and not on the way back of a yoyo.
    pub fn call(self, callback: impl Fn(&mut World) + 'static) -> Result<Self> {
        self.expect_room()?;
        Ok(self.edit(|timeline| {
            let (time, changes_before) = (timeline.append(0.0), timeline.changes.len());
            let index = timeline.calls.partition_point(|call| call.time <= time);
            let callback = Rc::new(move |world: &mut World, _| callback(world));
            timeline.calls.insert(index, Call { time, changes_before, callback });
        }))
    }

    /// Calls a function when it ends, with false if it was cancelled or lost its subject.
    pub fn on_end(self, callback: impl Fn(&mut World, bool) + 'static) -> Self {
        self.edit(|timeline| timeline.on_end.push(Rc::new(callback)))
    }

    /// Plays it this many times in all, and at least once; `None` for ever.
    pub fn repeat(self, times: Option<u32>) -> Self {
        self.edit(|timeline| (timeline.passes, timeline.turns_round) = (times.map(u64::from), false))
    }

    /// Plays it forwards and then backwards, this many times; `None` for ever.
    pub fn yoyo(self, times: Option<u32>) -> Self {
        let passes = times.map(|times| u64::from(times.max(1)) * 2);
        self.edit(|timeline| (timeline.passes, timeline.turns_round) = (passes, true))
    }

    /// How fast it plays: 1 as written, and 0 held.
    pub fn speed(self, speed: f64) -> Self {
        self.edit(|timeline| timeline.speed = duration(speed))
    }

    /// Has it count real seconds, whatever the time scale and in a hit-stop. It still pauses with its subject.
    pub fn real_time(self) -> Self {
        self.edit(|timeline| timeline.is_real_time = true)
    }

    /// Ends it where it is.
    pub fn cancel(self) {
        self.edit(|timeline| timeline.outcome = Some(false));
    }

    pub(super) fn change(
        self,
        aim: Aim,
        property: &str,
        value: Value,
        seconds: f64,
        ease: Ease,
    ) -> Result<Self> {
        self.expect_room()?;
        let subject = living(self.world, self.read(|timeline| timeline.subject)?)?;
        let channel = Channel::find(self.world, subject, property)?;
        if channel.is_inert() {
            return Ok(self.delay(seconds));
        }
        let value = channel.accept(value)?;
        let claim = self.tweens.borrow_mut().claims.on(&channel, self.id);
        let (from, to, offset) = match aim {
            Aim::To => (None, value, None),
            Aim::By if matches!(channel.ty(), Type::Number | Type::Vector) => {
                (None, value.clone(), Some(value))
            }
            Aim::By => {
                return Err(
                    format!("{property} is not a number or a vector, so nothing can be added to it").into()
                );
            }
            Aim::From => {
                let now = channel.accept(channel.read(self.world))?;
                // It must not show at its end while it waits, unless an earlier part is moving it.
                let idle = self
                    .read(|timeline| claim.apart_from(timeline.changes.iter().map(|other| &other.claim)))?;
                if idle.contains(&true) {
                    claim.take(self.id, idle);
                    write_halves(&channel, self.world, value.clone(), idle)?;
                    if let (Subject::Node(node), true) = (channel.owner, channel.is_position()) {
                        self.world.tree.mark_jump(node);
                    }
                }
                (Some(value), now, None)
            }
        };
        Ok(self.edit(|timeline| {
            let (seconds, progress) = (duration(seconds), Progress::Waiting);
            let start = timeline.append(seconds);
            // Otherwise an older tween would move the property once more in this step.
            if start == 0.0 {
                claim.take(timeline.id, [true; 2]);
            }
            timeline.changes.push(Change {
                channel,
                claim,
                start,
                seconds,
                ease,
                from,
                to,
                offset,
                progress,
            });
        }))
    }

    /// The node that it pauses and ends with; `None` for a global's tween.
    pub(super) fn node(&self) -> Option<playfield_schema::NodeId> {
        self.read(|timeline| timeline.owner).ok()?.node(self.world)
    }

    fn expect_room(&self) -> Result<()> {
        if self.read(|timeline| timeline.changes.len() + timeline.calls.len())? < MAX_PARTS {
            return Ok(());
        }
        Err(format!("the tween has more than the limit of {MAX_PARTS} parts").into())
    }

    fn read<T>(&self, look: impl FnOnce(&Timeline) -> T) -> Result<T> {
        Ok(look(self.tweens.borrow_mut().find(self.id).ok_or("the tween has ended")?))
    }

    fn edit(self, change: impl FnOnce(&mut Timeline)) -> Self {
        self.tweens.borrow_mut().find(self.id).map(change);
        self
    }
}

fn living(world: &World, subject: Subject) -> Result<Subject> {
    if subject.is_alive(world) { Ok(subject) } else { Err("the node was removed".into()) }
}

/// What is negative or not a number counts as 0, and what is endless as very long.
fn duration(seconds: f64) -> f64 {
    if seconds > 0.0 { seconds.min(f32::MAX.into()) } else { 0.0 }
}
