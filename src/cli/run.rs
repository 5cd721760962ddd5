//! Playing a game as the flags of `run` say.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use super::{Outcome, exit_code, output_ending_in, read_text_file};
use crate::document::{Code, Diagnostic, Report, Source, write_atomically};
use crate::schema::{Field, Type};
use crate::world::RendererChoice;
use crate::{FileType, Game, Location, Options, Playthrough, Recording, Storage, Watcher, save_png};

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
    /// Reload files as they are saved [default: with a window]
    #[arg(long, overrides_with = "no_watch")]
    watch: bool,
    /// Do not reload files
    #[arg(long)]
    no_watch: bool,
    /// Auto, Software, GPU, Vulkan, OpenGL, Direct3D12 or Metal, instead of the project's choice
    #[arg(long, value_name = "NAME", value_parser = renderer_named)]
    renderer: Option<RendererChoice>,
    /// Seed all randomness [default: the recording's, else 0 with --frames or --input, else random]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    pub seed: Option<u64>,
    /// Play an input recording
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Write a recording that --input repeats exactly
    #[arg(long, value_name = "FILE", value_parser = recording_path)]
    record: Option<PathBuf>,
    /// Play as a game that is handed out does: without reloading, or the keys that pause, rewind and profile
    #[arg(long)]
    pub no_tools: bool,
    /// Keep saves in this folder [default: memory with --headless, --frames or --input, else the player's own]
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// Draw what cannot be seen over the game: shapes, lights' reach, paths, bones and zones
    #[arg(long)]
    gizmos: bool,
    /// Write the last frame, at the project's size
    #[arg(long, value_name = "OUT.png", value_parser = output_ending_in(&["png"]))]
    pub screenshot: Option<PathBuf>,
    /// Write the scene after the last step
    #[arg(long, value_name = "OUT.json", value_parser = output_ending_in(&["json"]))]
    dump: Option<PathBuf>,
    /// Write the run's sound, in step with the game, as 16-bit stereo
    #[arg(long, value_name = "OUT.wav", value_parser = output_ending_in(&["wav"]))]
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

pub fn seed(typed: &str) -> Result<u64, String> {
    typed
        .parse()
        .or_else(|_| typed.parse().map(i64::cast_unsigned))
        .map_err(|_| "it must be a whole number".into())
}

fn recording_path(typed: &str) -> Result<PathBuf, String> {
    let is_a_games_file = FileType::of_name(typed).is_some() || typed.to_lowercase().ends_with(".xml");
    if is_a_games_file {
        Err("that is a name for one of a game's own files; end it in .input".into())
    } else {
        Ok(typed.into())
    }
}

/// `recording` is played when the flags name none.
pub fn play(mut location: Location, flags: &Flags, recording: Option<Recording>) -> Outcome {
    let mut playthrough = Playthrough::default();
    playthrough.input = flags.input.as_deref().map(read_recording).transpose()?.or(recording);
    playthrough.frames = flags.frames;
    playthrough.headless = flags.headless;
    playthrough.uncapped = flags.uncapped;
    playthrough.renderer = flags.renderer;
    playthrough.screenshot = flags.screenshot.is_some();
    playthrough.audio_out.clone_from(&flags.audio_out);
    playthrough.audio_device.clone_from(&flags.audio_device);

    let (mut options, draft) = (options_for(flags, playthrough.input.as_ref()), draft_of_recording(flags));
    options.record = draft.clone().or(flags.record.clone());
    let watches_anyway = !flags.headless && !flags.no_watch && !flags.no_tools;
    options.reloadable = location.is_on_disk() && (flags.watch || watches_anyway);

    let watch = options.reloadable.then(|| Watcher::new(&mut location).start()).flatten();
    let mut game = Game::new(location, options)?;
    watch.into_iter().for_each(|watch| game.watch(watch));
    let picture = game.play(&playthrough)?;
    let written: [Option<Result<(), Diagnostic>>; _] = [
        draft.zip(flags.record.as_ref()).map(|(draft, path)| replace_recording(&draft, path)),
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

/// Flags win over what the recording says.
fn options_for(flags: &Flags, recording: Option<&Recording>) -> Options {
    let is_repeatable = flags.frames.is_some() || recording.is_some();
    let mut options = Options::default();
    if !is_repeatable {
        options.seed = RandomState::new().hash_one(());
    }
    if !is_repeatable && !flags.headless {
        (options.system_locale, options.system_date, options.storage) = (true, true, Storage::Player);
    }
    recording.iter().for_each(|recording| recording.prepare(&mut options));
    options.seed = flags.seed.unwrap_or(options.seed);
    options.scene = flags.scene.clone().or(options.scene);
    options.locale = flags.locale.clone().or(options.locale);
    options.gizmos = flags.gizmos;
    options.storage = flags.saves.clone().map_or(options.storage, Storage::Folder);
    options.develop = !flags.no_tools && !flags.headless && flags.frames.is_none();
    options
}

/// Where to record a run that plays the very file that it is to write, which must last until the run is over.
fn draft_of_recording(flags: &Flags) -> Option<PathBuf> {
    let [input, record] = [&flags.input, &flags.record].map(|path| path.as_ref()?.canonicalize().ok());
    record.filter(|record| input.as_ref() == Some(record)).map(|record| record.with_added_extension("new"))
}

fn replace_recording(draft: &Path, path: &Path) -> Result<(), Diagnostic> {
    std::fs::rename(draft, draft.with_extension("")).map_err(|error| {
        let message = format!("cannot replace it with {}: {error}", draft.display());
        Diagnostic::new(Code::WriteFailed, message).in_file(path.display().to_string())
    })
}

fn read_recording(path: &Path) -> Result<Recording, Report> {
    Recording::parse(Source::decode(path.display().to_string(), read_text_file(path)?)?)
}
