//! All the sound of a game: its voices, its buses, and what plays without a node.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use glam::Vec2;
use playfield_document::Diagnostic;
use playfield_schema::Text;
use playfield_world::{Bus, Context, Project, Scene, Systems, World};

use super::state::Setup;
use super::voice::{Status, Voice};
use super::{AudioPlayer, AudioPlayer2D, MusicPlayer, PlayerState, Sound, SoundPlayer};

/// The most sounds without a node that play at once. The oldest gives way to a new one.
pub const MAX_ONE_SHOTS: usize = 64;

/// Every voice, for as long as its owner keeps it.
#[derive(Default)]
pub(super) struct Roster {
    voices: Vec<Weak<RefCell<Voice>>>,
    takes: u64,
    /// The game has played a sound, or has a node that can.
    pub expects_sound: bool,
}

impl Roster {
    pub fn enlist(&mut self, voice: Voice) -> Rc<RefCell<Voice>> {
        let voice = Rc::new(RefCell::new(voice));
        self.voices.push(Rc::downgrade(&voice));
        self.expects_sound = true;
        voice
    }

    pub fn voices(&self) -> impl Iterator<Item = Rc<RefCell<Voice>>> {
        self.voices.iter().filter_map(Weak::upgrade)
    }

    fn advance(&mut self) {
        self.voices.retain(|voice| {
            let Some(voice) = voice.upgrade() else { return false };
            let voice = &mut *voice.borrow_mut();
            if voice.status == Status::Ended {
                return false;
            } else if voice.status != Status::Paused {
                self.takes += u64::from(voice.take.is_none());
                voice.take.get_or_insert(self.takes);
                voice.advance();
            }
            true
        });
    }
}

pub(super) struct Stage {
    pub roster: Roster,
    pub buses: Arc<Vec<Bus>>,
    /// See [`Mix::wiring`](super::Mix::wiring).
    pub wiring: u32,
    one_shots: VecDeque<Rc<RefCell<Voice>>>,
    /// The game's own music, which belongs to no scene.
    pub music: MusicPlayer,
    pub music_state: PlayerState,
}

impl Stage {
    pub fn of(systems: &mut Systems, project: &Project) -> Rc<RefCell<Self>> {
        systems.get_or_insert_with(|| {
            let (roster, one_shots, music, music_state) = Default::default();
            Self { roster, buses: Arc::new(project.buses.clone()), wiring: 0, one_shots, music, music_state }
        })
    }

    pub fn with<R>(world: &mut World, work: impl FnOnce(&mut Self) -> R) -> R {
        work(&mut Self::of(&mut world.systems, &world.assets.project).borrow_mut())
    }

    fn add_one_shot(&mut self, voice: Voice) {
        self.one_shots.retain(|voice| voice.borrow().status != Status::Ended);
        if self.one_shots.len() == MAX_ONE_SHOTS {
            self.one_shots.pop_front();
        }
        self.one_shots.push_back(self.roster.enlist(voice));
    }
}

/// Moves every playhead on by a step. Sound keeps real time, whatever the game's clock does.
pub fn step(world: &mut World) {
    if let Some(stage) = world.systems.get::<Stage>() {
        stage.borrow_mut().roster.advance();
    }
}

/// Where a scene is heard from: its camera, or else the middle of the game.
pub(super) fn listener(world: &World, scene: &Scene, on_screen: bool) -> Vec2 {
    let camera = scene.camera.filter(|camera| !on_screen && world.tree.is_alive(*camera));
    camera.map_or(world.assets.project.size().as_vec2() / 2.0, |camera| world.tree.world_position(camera))
}

/// Plays a sound once, without a node. It overlaps others, and outlasts its scene.
pub fn play(world: &mut World, sound: &AudioPlayer) {
    let voice = checked_voice(world, &Setup { looped: false, ..sound.setup() });
    Stage::with(world, |stage| stage.add_one_shot(voice));
}

/// [`play`], for a kind that has reported already whether the file can be used.
pub(crate) fn play_checked(context: &mut Context<'_>, sound: &Text) {
    let player = AudioPlayer { sound: sound.clone(), ..AudioPlayer::default() };
    let voice = player.setup().voice(None, context.assets, context.report);
    Stage::of(context.systems, &context.assets.project).borrow_mut().add_one_shot(voice);
}

/// [`play`], as it is heard at this moment from a place in the world.
pub fn play_at(world: &mut World, sound: &AudioPlayer2D, position: Vec2) {
    let setup = Setup { looped: false, ..sound.setup() };
    let mut voice = checked_voice(world, &setup);
    let offset = position - listener(world, world.scene(), false);
    voice.tuning =
        setup.reach.iter().fold(voice.tuning, |tuning, reach| tuning.heard_at(offset, *reach, world));
    // One that cannot be heard must not take the place of one that can.
    if voice.tuning.volume > 0.0 {
        Stage::with(world, |stage| stage.add_one_shot(voice));
    }
}

/// Plays the game's own music, which outlasts scenes. What was playing fades out as this fades in. If
/// it is the same file, it goes on where it is, with these settings but the layers that it had.
pub fn play_music(world: &mut World, mut music: MusicPlayer) {
    for index in music.checked_layers() {
        let checked = music.check_layer(index, |path| world.assets.load(path, &mut world.report));
        world.report.ok(checked.map_err(|(_, problem)| problem));
    }
    let voice = checked_voice(world, &music.setup());
    Stage::with(world, |stage| {
        if stage.music_state.holds(&music.sound) {
            stage.music_state.retune(voice.tuning);
            stage.music_state.resume();
            music.layers = std::mem::take(&mut stage.music.layers);
        } else {
            stage.music_state.stop(music.fade_in);
            stage.music_state.start(voice, &mut stage.roster);
        }
        stage.music = music;
    });
}

/// Stops the game's own music, fading out for that long, or else for its `fade_out`.
pub fn stop_music(world: &mut World, seconds: Option<f32>) {
    Stage::with(world, |stage| stage.music_state.stop(seconds.unwrap_or(stage.music.fade_out)));
}

/// A bus as it is set now. The problem has no place.
pub fn bus(world: &World, name: &str) -> Result<Bus, Diagnostic> {
    let (index, stage) = (world.assets.project.bus(name)?, world.systems.get::<Stage>());
    Ok(stage.map_or_else(
        || world.assets.project.buses[index].clone(),
        |stage| stage.borrow().buses[index].clone(),
    ))
}

/// Changes a bus's settings, and those of its effects. Which effects it has is the project's to say, so
/// adding one or changing its kind is not heard.
pub fn edit_bus<R>(
    world: &mut World,
    name: &str,
    change: impl FnOnce(&mut Bus) -> R,
) -> Result<R, Diagnostic> {
    let index = world.assets.project.bus(name)?;
    Ok(Stage::with(world, |stage| change(&mut Arc::make_mut(&mut stage.buses)[index])))
}

/// A voice for code that has just named its sound and its bus.
fn checked_voice(world: &mut World, setup: &Setup<'_>) -> Voice {
    let World { assets, report, .. } = world;
    if !setup.sound.is_empty() {
        let loaded = assets.load::<Sound>(setup.sound, report);
        report.ok(loaded);
    }
    report.ok(assets.project.expect_bus(setup.bus));
    setup.voice(None, assets, report)
}
