//! Making a game's sound: on a device, or into a file.

mod effects;
mod mixdown;
mod mixer;
mod ramp;
mod strip;
mod voice;
mod wav;

use playfield_document::Diagnostic;
use playfield_nodes::audio::Mix;
use playfield_world::{Project, World};

use crate::Playthrough;
use crate::host::{Device, expect_device};
pub use mixdown::Mixdown;
pub(crate) use mixer::Mixer;
use wav::WavFile;

/// Below this, the filters and the reverb have no room to work.
pub(crate) const LOWEST_RATE: u32 = 8000;

/// The sample rate that a project asks for, unless it leaves that to the device.
pub(crate) fn asked_rate(project: &Project) -> Option<u32> {
    (project.audio_frequency > 0).then_some(project.audio_frequency.max(LOWEST_RATE))
}

/// Where the sound of a playthrough goes. By default, nowhere.
#[derive(Default)]
pub(crate) struct Outputs {
    /// A device is wanted, and has not been needed yet. It is the one with this name, or the default.
    awaited: Option<Option<String>>,
    device: Option<Device>,
    file: Option<(Mixdown, WavFile)>,
}

impl Outputs {
    pub fn open(playthrough: &Playthrough, project: &Project) -> Result<Self, Diagnostic> {
        playthrough.audio_device.iter().try_for_each(|name| expect_device(name))?;
        let file = playthrough.audio_out.as_ref().map(|path| {
            let mixdown = Mixdown::new(project);
            WavFile::create(path, mixdown.sample_rate()).map(|file| (mixdown, file))
        });
        let awaited = (!playthrough.headless).then(|| playthrough.audio_device.clone());
        Ok(Self { awaited, device: None, file: file.transpose()? })
    }

    /// Makes the sound of the step that the world has just taken.
    pub fn follow(&mut self, world: &World) {
        if let Some(name) = self.awaited.take_if(|_| Mix::is_expected(world)) {
            self.device = Device::open(name, &world.assets.project);
        }
        self.device.iter().for_each(|device| device.follow(world));
        if let Some((mixdown, file)) = &mut self.file {
            file.write(mixdown.follow(world));
        }
    }

    /// Stops the device's voices. The next step starts its own from where they are.
    pub fn hush(&self) {
        self.device.iter().for_each(Device::hush);
    }

    /// Lets go of the device, and puts the file in its place.
    pub fn close(self) -> Result<(), Diagnostic> {
        self.device.into_iter().for_each(Device::close);
        self.file.map_or(Ok(()), |(_, file)| file.finish())
    }
}
