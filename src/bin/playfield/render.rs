use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use image::codecs::gif::{GifEncoder, Repeat};
use playfield::aseprite::{self, Aseprite, Direction, Tag};
use playfield::document::{Code, Diagnostic, Report, did_you_mean, write_atomically};
use playfield::render::Picture;
use playfield::world::Image;
use playfield::{FileType, Game, Options, Portrait, save_png};

use crate::{Outcome, exit_code, wrong_usage};

/// The most pixels that all the frames of a GIF may have together.
const MAX_GIF_PIXELS: u64 = 1 << 28;

#[derive(clap::Args)]
pub struct Arguments {
    /// An Aseprite file, an image, a level, a scene, a component or a project
    file: PathBuf,
    /// The picture to write: a .png, or for an Aseprite animation a .gif
    #[arg(short, long, value_name = "OUT", value_parser = crate::output_ending_in(&["png", "gif"]))]
    output: PathBuf,
    /// Aseprite: the frame, from 0
    #[arg(long, value_name = "N", conflicts_with_all = ["sheet", "tag"])]
    frame: Option<usize>,
    /// Aseprite: only these layers or groups, even if they are hidden
    #[arg(long, value_name = "A,B")]
    layers: Option<String>,
    /// Aseprite: every frame, on a grid
    #[arg(long, conflicts_with = "tag")]
    sheet: bool,
    /// Aseprite: this tag's animation, as a GIF
    #[arg(long, value_name = "TAG")]
    tag: Option<String>,
    /// Levels: the level's name [default: the first]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Levels: leave out the background colour and image
    #[arg(long)]
    no_background: bool,
    /// Levels: leave out the entities and objects
    #[arg(long)]
    no_entities: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { frame, layers, sheet, tag, output, .. } = arguments;
    let is_gif = output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gif"));
    if tag.is_some() && !is_gif || is_gif && (frame.is_some() || *sheet) {
        wrong_usage("--tag makes a .gif, and --frame and --sheet make a .png");
    }
    let mut location = crate::import::locate(&arguments.file)?;
    let name = location.shown_name();
    if location.file_type() != FileType::Aseprite && (is_gif || frame.is_some() || layers.is_some() || *sheet)
    {
        wrong_usage("--frame, --layers, --sheet, --tag and GIFs are for Aseprite files");
    }
    let Arguments { level, no_background, no_entities, .. } = arguments;
    if location.file_type() != FileType::Level && (level.is_some() || *no_background || *no_entities) {
        wrong_usage("--level, --no-background and --no-entities are for LDtk, Tiled and binary world files");
    }
    match location.file_type() {
        FileType::Aseprite => {
            render_aseprite(&*location.load()?, arguments, is_gif).map_err(|problem| problem.in_file(name))?
        }
        FileType::Image => save_png(&location.load::<Image>()?.texture.to_picture(), output)?,
        FileType::Level => {
            let mut portrait = Portrait::default();
            portrait.level = level.clone().unwrap_or_default();
            (portrait.background, portrait.entities) = (!no_background, !no_entities);
            return first_frame(Game::level_portrait(location, &portrait)?, output);
        }
        _ => return first_frame(Game::new(location, Options::default())?, output),
    }
    Ok(ExitCode::SUCCESS)
}

fn first_frame(mut game: Game, output: &Path) -> Outcome {
    game.step();
    let picture = game.picture();
    game.print_new_problems();
    save_png(&picture?, output)?;
    Ok(exit_code(game.has_errors()))
}

fn render_aseprite(file: &Aseprite, arguments: &Arguments, is_gif: bool) -> Result<(), Diagnostic> {
    let mut unknown = Report::default();
    let layers = Image::pick_layers(file, arguments.layers.as_deref().unwrap_or_default(), &mut unknown);
    if let Some(problem) = unknown.take_unplaced().first() {
        return Err(not_there(problem.message().into()));
    }
    let layers = layers.as_deref();
    if is_gif {
        return write_atomically(&arguments.output, &gif(file, arguments.tag.as_deref(), layers)?);
    }
    let (frame, last) = (arguments.frame.unwrap_or(0), file.frames.len() - 1);
    let aseprite::Image { width, height, pixels } = if arguments.sheet {
        file.render_sheet(layers).map_err(|error| Diagnostic::new(Code::Limit, error.to_string()))?
    } else if frame <= last {
        file.render(frame, layers)
    } else {
        return Err(not_there(format!("the file has no frame {frame}: its frames are 0 to {last}")));
    };
    save_png(&Picture { width, height, pixels }, &arguments.output)
}

fn not_there(message: String) -> Diagnostic {
    Diagnostic::new(Code::NotInFile, message)
}

/// One round of a tag, or of every frame, which repeats as the tag does.
fn gif(file: &Aseprite, tag: Option<&str>, layers: Option<&[usize]>) -> Result<Vec<u8>, Diagnostic> {
    let whole = Tag { to: file.frames.len() - 1, ..Tag::default() };
    let no_tag = |name| {
        not_there(format!(
            "the file has no tag {name:?}{}",
            did_you_mean(name, file.tags.iter().map(|tag| &tag.name))
        ))
    };
    let tag = tag.map_or(Ok(&whole), |name| file.tag(name).ok_or_else(|| no_tag(name)))?;
    let round = tag.frame_order();
    let pass = tag.to + 1 - tag.from;
    let count = match (tag.repeat as usize, tag.direction) {
        (0, _) => round.len(),
        (passes, Direction::PingPong | Direction::PingPongReverse) => passes * (pass - 1) + 1,
        (passes, _) => passes * pass,
    };
    if count as u64 * u64::from(file.width) * u64::from(file.height) > MAX_GIF_PIXELS {
        return Err(Diagnostic::new(
            Code::Limit,
            format!("the animation has more than the limit of {MAX_GIF_PIXELS} pixels"),
        ));
    }
    let frames = round.iter().cycle().take(count).filter_map(|&frame| {
        let aseprite::Image { width, height, pixels } = file.render(frame, layers);
        let delay = image::Delay::from_saturating_duration(Duration::from_millis(
            file.frames[frame].duration_ms.into(),
        ));
        Some(image::Frame::from_parts(image::RgbaImage::from_raw(width, height, pixels)?, 0, 0, delay))
    });
    let mut bytes = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut bytes, 10);
    let looping = if tag.repeat == 0 { encoder.set_repeat(Repeat::Infinite) } else { Ok(()) };
    let encoded = looping.and_then(|()| encoder.encode_frames(frames));
    drop(encoder);
    encoded
        .map(|()| bytes)
        .map_err(|error| Diagnostic::new(Code::WriteFailed, format!("cannot encode the GIF: {error}")))
}
