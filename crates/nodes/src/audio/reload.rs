//! Following a reload: what is playing goes on from where it is, in its new file and through the new buses.

use std::sync::Arc;

use playfield_world::{Bus, Project, World, patch_values};

use super::Sound;
use super::stage::Stage;

pub(super) fn follow(world: &mut World, earlier: &Project) {
    let Some(stage) = world.systems.get::<Stage>() else { return };
    let (stage, project) = (&mut *stage.borrow_mut(), world.assets.project.clone());
    let is_rewired = !wiring(&earlier.buses).eq(wiring(&project.buses));
    stage.wiring += u32::from(is_rewired);
    let settings = |edited: &Bus| match earlier.bus(&edited.name) {
        Ok(index) => with_edits(&stage.buses[index], &earlier.buses[index], edited),
        Err(_) => edited.clone(),
    };
    stage.buses = Arc::new(project.buses.iter().map(settings).collect());

    for voice in stage.roster.voices() {
        let voice = &mut *voice.borrow_mut();
        voice.tuning.bus = project.bus(&earlier.buses[voice.tuning.bus].name).unwrap_or(0);
        let mut has_new_sound = false;
        for stem in &mut voice.stems {
            if let Ok(sound) = world.assets.load::<Sound>(&stem.path, &mut world.report) {
                has_new_sound |= !sound.is_same(&stem.sound);
                stem.sound = Sound::clone(&sound);
            }
        }
        if let Some(at) = voice.stems.first().map(|stem| stem.at).filter(|_| has_new_sound) {
            voice.seek(at);
        }
    }
}

/// What a mixer is built for.
fn wiring(buses: &[Bus]) -> impl Iterator<Item = impl PartialEq> {
    buses.iter().map(|bus| (&bus.name, Vec::from_iter(bus.effects.iter().map(|effect| effect.kind))))
}

/// A bus as code has set it, with what an edit has changed.
fn with_edits(own: &Bus, before: &Bus, after: &Bus) -> Bus {
    let mut bus = own.clone();
    patch_values(&mut bus, before, after);
    if before.effects != after.effects {
        bus.effects.clone_from(&after.effects);
    }
    bus
}
