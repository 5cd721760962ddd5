//! The mix buses of `project.xml`, and their effects.

use playfield_document::{Code, Diagnostic, Element, Report, did_you_mean};
use playfield_schema::{Choice, Props, Text};

use crate::Project;

/// Sounds that are turned up, panned and treated together.
#[derive(Props, Clone, Debug)]
#[non_exhaustive]
pub struct Bus {
    /// What sounds and scripts call it.
    #[prop(default = Text::new_static(Bus::MASTER))]
    pub name: Text,
    /// Its gain; 1 leaves the sound as it is.
    #[prop(default = 1.0, min = 0.0)]
    pub volume: f32,
    /// Its balance, from -1 for left to 1 for right.
    #[prop(min = -1.0, max = 1.0)]
    pub pan: f32,
    /// It is silent, and keeps its volume.
    pub mute: bool,
    /// Its effects, which run in order.
    #[prop(element = "effect")]
    pub effects: Vec<BusEffect>,
}

impl Bus {
    /// The bus that every project has, and that all the others feed.
    pub const MASTER: &str = "Master";
    /// The most buses in a project.
    pub const MAX_COUNT: usize = 64;
    /// The most effects on one bus.
    pub const MAX_EFFECTS: usize = 8;
}

/// Something that is done to a bus's sound.
#[derive(Props, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BusEffect {
    /// What it does.
    pub kind: BusEffectKind,
    /// It is skipped.
    pub bypass: bool,
    /// Where a filter starts to cut, in hertz.
    #[prop(default = 1000.0, min = 20.0, max = 20000.0)]
    pub cutoff: f32,
    /// A filter's Q, which is its gain at the cutoff.
    #[prop(default = 0.707, min = 0.3, max = 10.0)]
    pub resonance: f32,
    /// The seconds between an echo's repeats.
    #[prop(default = 0.3, min = 0.01, max = BusEffect::MAX_DELAY)]
    pub delay: f32,
    /// The gain of each repeat of an echo, against the one before.
    #[prop(default = 0.4, min = 0.0, max = 0.95)]
    pub feedback: f32,
    /// How long a reverb rings.
    #[prop(default = 0.5, min = 0.0, max = 1.0)]
    pub room_size: f32,
    /// How much sooner a reverb's high notes die.
    #[prop(default = 0.5, min = 0.0, max = 1.0)]
    pub damping: f32,
    /// How much of an echo or a reverb is heard.
    #[prop(default = 0.3, min = 0.0, max = 1.0)]
    pub mix: f32,
}

impl BusEffect {
    /// The longest `delay`.
    pub const MAX_DELAY: f32 = 2.0;
}

/// What a [`BusEffect`] does.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BusEffectKind {
    /// Muffles: cuts what is above the cutoff.
    #[default]
    LowPass,
    /// Thins: cuts what is below the cutoff.
    HighPass,
    /// Repeats, more quietly each time.
    Echo,
    /// Sounds like a room.
    Reverb,
}

impl Project {
    /// A bus's place in [`Project::buses`]; an empty name is Master's. The problem has no place.
    pub fn bus(&self, name: &str) -> Result<usize, Diagnostic> {
        self.buses.iter().position(|bus| name.is_empty() || bus.name == name).ok_or_else(|| {
            let hint = did_you_mean(name, self.buses.iter().map(|bus| &bus.name));
            let problem =
                Diagnostic::new(Code::UnknownName, format!("the project has no bus {name:?}{hint}"));
            if hint.is_empty() {
                problem.help(format!("add <bus name={name:?}/> to project.xml"))
            } else {
                problem
            }
        })
    }

    /// Checks a bus's name. Without a project file there is nothing to check it against.
    pub fn expect_bus(&self, name: &str) -> Result<(), Diagnostic> {
        if self.document.is_some() { self.bus(name).map(drop) } else { Ok(()) }
    }

    /// Leaves Master first and each name once, after the `<bus>` elements were added to the default.
    pub(crate) fn settle_buses(&mut self, root: Element<'_>, report: &mut Report) {
        let mut lists_master = false;
        for (mut bus, element) in self.buses.split_off(1).into_iter().zip(root.children_named("bus")) {
            if let Some(extra) = element.children_named("effect").nth(Bus::MAX_EFFECTS) {
                let message = format!("a bus has at most {} effects; the rest are ignored", Bus::MAX_EFFECTS);
                report.add(extra.problem("", Code::BadValue, message));
                bus.effects.truncate(Bus::MAX_EFFECTS);
            }
            match self.buses.iter().position(|other| bus.name.is_empty() || other.name == bus.name) {
                Some(0) if !std::mem::replace(&mut lists_master, true) => {
                    self.buses[0] = Bus { name: Bus::MASTER.into(), ..bus };
                }
                Some(earlier) => report.add_with(|| {
                    let name = &self.buses[earlier].name;
                    let message = format!("there is already a <bus> named {name:?}; this one is ignored");
                    element.problem("name", Code::Duplicate, message)
                }),
                None if self.buses.len() < Bus::MAX_COUNT => self.buses.push(bus),
                None => {
                    let message = format!("there are more than the limit of {} buses", Bus::MAX_COUNT);
                    return report.add(element.problem("", Code::Limit, message));
                }
            }
        }
        for (attribute, name) in [("soundBus", &self.sound_bus), ("musicBus", &self.music_bus)] {
            report.ok(self.bus(name).map_err(|problem| root.place(attribute, problem)));
        }
    }
}
