//! The accepted pictures in `tests/screenshots`, and those of failures in `tests/failures`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use glam::Vec2;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageReader, RgbaImage, imageops};
use playfield_document::{Code, Diagnostic, write_atomically};
use playfield_render::Picture;
use playfield_schema::Text;
use playfield_script::Screenshot;
use playfield_world::safe_file_name;

use super::difference::Difference;
use super::trial::failure;

const ACCEPTED: &str = "tests/screenshots";
const FAILURES: &str = "tests/failures";
/// A failure's picture, and the picture of its difference.
const FAILURE_ENDINGS: [&str; 2] = ["actual.png", "diff.png"];
/// It has git pass over its own folder, so a project needs no line for that.
const IGNORE_FILE: &str = "tests/failures/.gitignore";

pub(super) struct Screenshots {
    top: PathBuf,
    update: bool,
    /// What the running test would have accepted. It counts only if the test passes.
    pending: BTreeMap<Text, RgbaImage>,
    /// Those that have matched or been accepted in this run. Two tests that share a name must agree.
    settled: BTreeSet<Text>,
    /// Those that have failed in this run.
    failed: BTreeSet<Text>,
}

impl Screenshots {
    pub fn new(top: &Path, update: bool) -> Self {
        let (pending, settled, failed) = Default::default();
        Self { top: top.into(), update, pending, settled, failed }
    }

    /// Gives the mismatch, if there is one. Neither it nor the error has a place.
    pub fn compare(
        &mut self,
        picture: Picture,
        wanted: &Screenshot,
    ) -> Result<Option<Diagnostic>, Diagnostic> {
        let (name, actual) = (expect_name(&wanted.name)?, cut(picture, wanted)?);
        let path = self.accepted_path(name)?;
        let accepted = self.pending.get(name).cloned().map_or_else(|| read(&path), Ok);
        let difference = accepted.map(|accepted| Difference::between(&accepted, &actual, wanted));
        let Some(difference) = difference.transpose() else {
            self.settled.extend((!self.pending.contains_key(name)).then(|| name.clone()));
            self.clear_failure(name);
            return Ok(None);
        };
        let is_taken = self.settled.contains(name) || self.pending.contains_key(name);
        if self.update && !is_taken {
            self.pending.insert(name.clone(), actual);
            return Ok(None);
        }
        self.failed.insert(name.clone());
        let [actual_path, diff_path] = self.failure_paths(name)?;
        write_atomically(&self.inside(IGNORE_FILE)?, b"*\n")?;
        write(&actual_path, &actual)?;
        let (message, to_look_at) = match difference {
            Ok(difference) => {
                write(&diff_path, &difference.picture)?;
                let shown = format!("{} and {}", actual_path.display(), diff_path.display());
                (format!("the screenshot differs from {}: {}", path.display(), difference.summary), shown)
            }
            Err(why) => (why, actual_path.display().to_string()),
        };
        let remedy = if is_taken {
            "another screenshot has this name, and matches"
        } else {
            "if it is right, run with --update"
        };
        Ok(Some(failure(message).help(format!("look at {to_look_at}; {remedy}"))))
    }

    /// Writes what a test that has passed would accept, and gives the files.
    pub fn end_test(&mut self, has_passed: bool) -> Result<Vec<PathBuf>, Diagnostic> {
        let mut written = Vec::new();
        for (name, picture) in std::mem::take(&mut self.pending).into_iter().filter(|_| has_passed) {
            let path = self.accepted_path(&name)?;
            write(&path, &picture)?;
            self.clear_failure(&name);
            self.settled.insert(name);
            written.push(path);
        }
        Ok(written)
    }

    /// Removes the pictures of an earlier run's failure, and then each folder that holds no other.
    fn clear_failure(&self, name: &Text) {
        let Some(paths) = self.failure_paths(name).ok().filter(|_| !self.failed.contains(name)) else {
            return;
        };
        let folder = self.top.join(FAILURES);
        paths.iter().for_each(|path| _ = fs::remove_file(path));
        let subfolders = paths[0].ancestors().skip(1).take_while(|above| *above != folder);
        subfolders.for_each(|subfolder| _ = fs::remove_dir(subfolder));
        if fs::read_dir(&folder).is_ok_and(|entries| entries.count() == 1) {
            _ = fs::remove_file(self.top.join(IGNORE_FILE)).and_then(|()| fs::remove_dir(folder));
        }
    }

    fn accepted_path(&self, name: &str) -> Result<PathBuf, Diagnostic> {
        self.inside(&screenshot_file(name))
    }

    fn failure_paths(&self, name: &str) -> Result<[PathBuf; 2], Diagnostic> {
        let [actual, diff] =
            FAILURE_ENDINGS.map(|ending| self.inside(&format!("{FAILURES}/{name}.{ending}")));
        Ok([actual?, diff?])
    }

    /// A file of the project, which need not be there yet, unless a link leads out on the way to it.
    fn inside(&self, path: &str) -> Result<PathBuf, Diagnostic> {
        let real = |path: &Path| Path::new(".").join(path).canonicalize().ok();
        let (full, top) = (self.top.join(path), real(&self.top));
        if full.ancestors().find_map(real).zip(top).is_some_and(|(real, top)| real.starts_with(top)) {
            return Ok(full);
        }
        Err(Diagnostic::new(
            Code::MissingFile,
            format!("{path:?} is behind a link out of the project's folder"),
        ))
    }
}

/// The accepted picture of a name, from the project's folder.
pub(crate) fn screenshot_file(name: &str) -> String {
    format!("{ACCEPTED}/{name}.png")
}

/// The name whose accepted picture a file is.
pub(crate) fn screenshot_name(file: &str) -> Option<&str> {
    file.strip_prefix(ACCEPTED)?.strip_prefix('/')?.strip_suffix(".png").filter(|name| is_name(name))
}

fn is_name(name: &str) -> bool {
    let is_plain = |part: &str| !part.is_empty() && safe_file_name(part) == part;
    name.split('/').all(is_plain) && !name.to_lowercase().ends_with(".png")
}

fn expect_name(name: &Text) -> Result<&Text, Diagnostic> {
    if is_name(name) {
        return Ok(name);
    }
    let problem = failure(format!("{name:?} cannot be a screenshot's name"));
    Err(problem.help(r#"write a file's name without its ending, like "title" or "menus/pause""#))
}

fn cut(picture: Picture, wanted: &Screenshot) -> Result<RgbaImage, Diagnostic> {
    let Picture { width, height, pixels } = picture;
    let (whole, corner) = (Vec2::new(width as f32, height as f32), wanted.corner.unwrap_or_default().round());
    let size = wanted.size.map_or(whole - corner, Vec2::round);
    let fits = corner.min_element() >= 0.0 && size.min_element() >= 1.0 && (corner + size).cmple(whole).all();
    let image = RgbaImage::from_raw(width, height, pixels).filter(|_| fits).ok_or_else(|| {
        let part = format!("{} x {} pixels from ({}, {})", size.x, size.y, corner.x, corner.y);
        failure(format!("{part} are not a part of the game's {width} x {height}"))
    })?;
    Ok(imageops::crop_imm(&image, corner.x as u32, corner.y as u32, size.x as u32, size.y as u32).to_image())
}

fn read(path: &Path) -> Result<RgbaImage, String> {
    if !path.is_file() {
        return Err(format!("there is no accepted screenshot {}", path.display()));
    }
    let decoded = ImageReader::open(path).map_err(Into::into).and_then(ImageReader::decode);
    decoded.map(Into::into).map_err(|error| format!("cannot use {}: {error}", path.display()))
}

fn write(path: &Path, picture: &RgbaImage) -> Result<(), Diagnostic> {
    let mut bytes = Vec::new();
    // These live in version control, so size matters more than time.
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive);
    picture.write_with_encoder(encoder).map_err(|error| {
        Diagnostic::new(Code::WriteFailed, format!("cannot encode the picture: {error}"))
            .in_file(path.display().to_string())
    })?;
    write_atomically(path, &bytes)
}
