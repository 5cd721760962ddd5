use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use playfield::document::{Diagnostic, Report, Source, write_atomically};
use playfield::schema::{Field, Type};
use playfield::world::RendererChoice;
use playfield::{Game, Location, Options, Playthrough, Recording, Storage, save_png};

use crate::{Outcome, exit_code, read_text_file};

#[derive(clap::Args)]
pub struct Flags {
    /// Start in this scene
    #[arg(long, value_name = "NAME")]
    scene: Option<String>,
    /// Start in this language, such as fr [default: the project's, else the system's]
    #[arg(long, value_name = "NAME")]
    locale: Option<String>,
    /// Run exactly N steps of 1/60 s, one for each frame drawn, then exit
    #[arg(long, value_name = "N")]
    pub frames: Option<u64>,
    /// No window and no waiting; draws only when a picture is asked for
    #[arg(long)]
    pub headless: bool,
    /// With a window, do not wait between frames
    #[arg(long)]
    uncapped: bool,
    /// Auto, Software, GPU, Vulkan, OpenGL, Direct3D12 or Metal, instead of the project's choice
    #[arg(long, value_name = "NAME", value_parser = renderer_named)]
    renderer: Option<RendererChoice>,
    /// Seed all randomness [default: 0 with --frames or --input, else random]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    pub seed: Option<u64>,
    /// Play an input recording
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Keep saves in this folder [default: memory with --headless, --frames or --input, else the player's own]
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// Write the last frame, at the project's size
    #[arg(long, value_name = "OUT.png", value_parser = crate::output_ending_in(&["png"]))]
    pub screenshot: Option<PathBuf>,
    /// Write the scene after the last step
    #[arg(long, value_name = "OUT.json", value_parser = crate::output_ending_in(&["json"]))]
    dump: Option<PathBuf>,
    /// Write the run's sound, in step with the game, as 16-bit stereo
    #[arg(long, value_name = "OUT.wav", value_parser = crate::output_ending_in(&["wav"]))]
    audio_out: Option<PathBuf>,
    /// Play on this sound device instead of the default one; a wrong name lists them
    #[arg(long, value_name = "NAME")]
    audio_device: Option<String>,
}

fn renderer_named(typed: &str) -> Result<RendererChoice, String> {
    let ty = RendererChoice::ty();
    let names = if let Type::Choice(names) = &ty { &names[..] } else { &[] };
    let name = names.iter().find(|name| name.eq_ignore_ascii_case(typed));
    name.and_then(|name| RendererChoice::from_value(name.clone().into()))
        .ok_or_else(|| format!("it must be {}", ty.expects()))
}

fn seed(typed: &str) -> Result<u64, String> {
    typed
        .parse()
        .or_else(|_| typed.parse().map(i64::cast_unsigned))
        .map_err(|_| "it must be a whole number".into())
}

pub fn run(path: &Path, flags: &Flags) -> Outcome {
    play(crate::import::locate(path)?, flags, None)
}

/// `recording` is played when the flags name none.
pub fn play(location: Location, flags: &Flags, recording: Option<Recording>) -> Outcome {
    let mut playthrough = Playthrough::default();
    playthrough.input = flags.input.as_deref().map(read_recording).transpose()?.or(recording);
    playthrough.frames = flags.frames;
    playthrough.headless = flags.headless;
    playthrough.uncapped = flags.uncapped;
    playthrough.renderer = flags.renderer;
    playthrough.screenshot = flags.screenshot.is_some();
    playthrough.audio_out.clone_from(&flags.audio_out);
    playthrough.audio_device.clone_from(&flags.audio_device);

    let is_repeatable = playthrough.frames.is_some() || playthrough.input.is_some();
    let mut options = Options::default();
    options.scene.clone_from(&flags.scene);
    options.locale.clone_from(&flags.locale);
    options.system_locale = !is_repeatable && !flags.headless;
    options.storage = match &flags.saves {
        Some(folder) => Storage::Folder(folder.clone()),
        None if is_repeatable || flags.headless => Storage::Memory,
        None => Storage::Player,
    };
    options.seed =
        flags.seed.unwrap_or_else(|| if is_repeatable { 0 } else { RandomState::new().hash_one(()) });

    let mut game = Game::new(location, options)?;
    let picture = game.play(&playthrough)?;
    let written: [Option<Result<(), Diagnostic>>; 2] = [
        picture.zip(flags.screenshot.as_ref()).map(|(picture, path)| save_png(&picture, path)),
        flags.dump.as_ref().map(|path| write_atomically(path, game.dump().as_bytes())),
    ];
    written.into_iter().flatten().for_each(|outcome| _ = game.world_mut().report.ok(outcome));
    game.finish();
    game.print_new_problems();
    let failed = game.has_errors();
    // The program is ending, and taking a large world apart piece by piece would only delay that.
    std::mem::forget(game);
    Ok(exit_code(failed))
}

fn read_recording(path: &Path) -> Result<Recording, Report> {
    Recording::parse(Source::decode(path.display().to_string(), read_text_file(path)?)?)
}
