//! Times three crates as they decode Aseprite files and composite every frame.
//!
//! `cargo run --release --manifest-path benches/peers/aseprite/Cargo.toml -- FOLDER [PREFIX]` takes the
//! files in the folder whose names start with the prefix.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use aseprite_loader::loader::LayerSelection;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Reader = fn(&[u8]) -> Result<()>;

/// The crates take this many turns at each file, and their quickest counts.
const TURNS: usize = 15;
const READERS: [(&str, Reader); 3] =
    [("playfield-aseprite", playfield), ("aseprite-loader", loader), ("asefile", asefile)];

fn playfield(bytes: &[u8]) -> Result<()> {
    let file = playfield_aseprite::Aseprite::parse(bytes)?;
    (0..file.frames.len()).for_each(|frame| _ = black_box(file.render(frame, None)));
    Ok(())
}

fn loader(bytes: &[u8]) -> Result<()> {
    let file = aseprite_loader::loader::AsepriteFile::load(bytes)?;
    let (width, height) = file.size();
    for frame in 0..file.frames().len() {
        let mut pixels = vec![0; usize::from(width) * usize::from(height) * 4];
        file.render_frame(frame, &mut pixels, &LayerSelection::Visible)?;
        black_box(pixels);
    }
    Ok(())
}

fn asefile(bytes: &[u8]) -> Result<()> {
    let file = asefile::AsepriteFile::read(bytes)?;
    (0..file.num_frames()).for_each(|frame| _ = black_box(file.frame(frame).image()));
    Ok(())
}

fn quickest_times(bytes: &[u8]) -> Result<[Duration; 3]> {
    let mut times = [Duration::MAX; 3];
    for _ in 0..TURNS {
        for (time, (name, read)) in times.iter_mut().zip(READERS) {
            let start = Instant::now();
            read(bytes).map_err(|error| format!("{name} cannot read it: {error}"))?;
            *time = start.elapsed().min(*time);
        }
    }
    Ok(times)
}

fn print_row(label: &str, cells: [String; 3]) {
    println!("{label:32}{}", cells.map(|cell| format!("{cell:>20}")).concat());
}

fn main() -> Result<()> {
    let folder = env::args().nth(1).ok_or("usage: aseprite-peers FOLDER [PREFIX]")?;
    let prefix = env::args().nth(2).unwrap_or_default();
    let entries = fs::read_dir(&folder).map_err(|error| format!("{folder}: {error}"))?;
    let mut names: Vec<_> = entries.flatten().filter_map(|it| it.file_name().into_string().ok()).collect();
    names.retain(|name| name.starts_with(&prefix) && playfield_aseprite::is_aseprite_path(name));
    names.sort();

    let milliseconds = |time: Duration| format!("{:.2} ms", time.as_secs_f64() * 1000.0);
    let mut rows = Vec::new();
    print_row("", READERS.map(|(name, _)| name.into()));
    for name in &names {
        match quickest_times(&fs::read(Path::new(&folder).join(name))?) {
            Ok(times) => {
                print_row(name, times.map(milliseconds));
                rows.push(times);
            }
            Err(error) => eprintln!("{name} is left out: {error}"),
        }
    }
    if rows.is_empty() {
        return Err(format!("{folder} has no Aseprite file to time").into());
    }
    let totals: [Duration; 3] = std::array::from_fn(|reader| rows.iter().map(|times| times[reader]).sum());
    print_row(&format!("{} files", rows.len()), totals.map(milliseconds));
    print_row("Ratio", totals.map(|total| format!("{:.1}x", total.div_duration_f64(totals[0]))));
    Ok(())
}
