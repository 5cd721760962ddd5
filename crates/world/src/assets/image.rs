use std::fmt;
use std::io::Cursor;
use std::rc::Rc;
use std::sync::LazyLock;

use image::{ImageDecoder, ImageError, ImageReader};
use playfield_aseprite::{Aseprite, MAX_SIDE, is_aseprite_path};
use playfield_document::{Code, Diagnostic, Report, did_you_mean};
use playfield_render::{Filter, Texture};

use super::{Asset, Assets};

/// The most pixels that one image may have: 8192 by 8192.
const MAX_PIXELS: u64 = 1 << 26;

/// A picture ready to draw.
pub struct Image {
    /// Its pixels.
    pub texture: Texture,
    /// How it is smoothed, from the project's settings.
    pub filter: Filter,
    /// The Aseprite file it was drawn from, for its slices and tags.
    pub aseprite: Option<Rc<Aseprite>>,
}

/// The parts of an image's path: `hero.aseprite#sheet?layers=Body,Sword`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImagePath<'a> {
    /// The file.
    pub file: &'a str,
    /// Every frame of an Aseprite file on a grid, instead of the first alone.
    pub sheet: bool,
    /// The Aseprite layers to draw, separated by commas; empty for those that are visible.
    pub layers: &'a str,
}

impl<'a> ImagePath<'a> {
    /// Takes a path apart.
    pub fn parse(path: &'a str) -> Self {
        // Looking for one character is far quicker than starting a search for several.
        let parts = path.contains('?').then(|| path.split_once("?layers=")).flatten();
        let (rest, layers) = parts.unwrap_or((path, ""));
        let file = rest.strip_suffix("#sheet");
        Self { file: file.unwrap_or(rest), sheet: file.is_some(), layers }
    }
}

impl fmt::Display for ImagePath<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sheet = if self.sheet { "#sheet" } else { "" };
        let layers = if self.layers.is_empty() { "" } else { "?layers=" };
        write!(f, "{}{sheet}{layers}{}", self.file, self.layers)
    }
}

impl Image {
    /// The chequered square that stands in for an image that cannot be used.
    pub fn placeholder() -> Self {
        static SQUARE: LazyLock<Texture> = LazyLock::new(|| {
            let pixel = |at: u32| {
                if (at % 32 / 8 + at / 256).is_multiple_of(2) { [255, 0, 255, 255] } else { [32, 0, 32, 255] }
            };
            Texture::from_rgba(32, 32, (0..32 * 32).flat_map(pixel).collect())
        });
        Self { texture: SQUARE.clone(), filter: Filter::Pixel, aseprite: None }
    }

    /// The layers of an Aseprite file that a list of names picks; `None` for an empty list. A name
    /// that picks nothing is reported, without a place.
    pub fn pick_layers(file: &Aseprite, names: &str, report: &mut Report) -> Option<Vec<usize>> {
        let mut names = names.split(',').map(str::trim).filter(|name| !name.is_empty()).peekable();
        names.peek()?;
        let layers_of = |name: &str| {
            let layers = file.layers_named(name);
            if layers.is_empty() && !file.layers.iter().any(|layer| layer.name == name) {
                let hint = did_you_mean(name, file.layers.iter().map(|layer| &layer.name));
                report
                    .add(Diagnostic::new(Code::UnknownName, format!("the file has no layer {name:?}{hint}")));
            }
            layers
        };
        Some(names.flat_map(layers_of).collect())
    }
}

impl Asset for Image {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let path = ImagePath::parse(path);
        let filter = assets.project.filter_for(&assets.folder.locate(path.file)?);
        if !is_aseprite_path(path.file) {
            let texture = decode(assets.folder.read(path.file)?)
                .map_err(|(code, cause)| unusable(code, path.file, cause))?;
            return Ok(Self { texture, filter, aseprite: None });
        }
        let file = assets.load::<Aseprite>(path.file, report)?;
        // Whoever names the layers reports the unknown ones, where it knows their place.
        let layers = Self::pick_layers(&file, path.layers, &mut Report::default());
        let picture = if path.sheet {
            file.render_sheet(layers.as_deref()).map_err(|error| unusable(Code::Limit, path.file, error))?
        } else {
            file.render(0, layers.as_deref())
        };
        let texture = Texture::from_rgba(picture.width, picture.height, picture.pixels);
        Ok(Self { texture, filter, aseprite: Some(file) })
    }
}

impl Asset for Aseprite {
    fn load(path: &str, assets: &mut Assets, _: &mut Report) -> Result<Self, Diagnostic> {
        Self::parse(&assets.folder.read(path)?).map_err(|error| {
            unusable(if error.is_limit() { Code::Limit } else { Code::InvalidFile }, path, error)
        })
    }
}

fn unusable(code: Code, file: &str, cause: impl fmt::Display) -> Diagnostic {
    Diagnostic::new(code, format!("cannot use {file:?}: {cause}"))
}

fn decode(bytes: Vec<u8>) -> Result<Texture, (Code, String)> {
    let explain = |error: ImageError| match error {
        ImageError::Limits(_) => (Code::Limit, "the image is larger than the limit".into()),
        ImageError::Unsupported(_) => (Code::InvalidFile, "it is not a PNG, JPEG, GIF or BMP image".into()),
        other => (Code::InvalidFile, format!("the image is cut off or damaged ({other})")),
    };
    let reader =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| explain(error.into()))?;
    let decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE || u64::from(width) * u64::from(height) > MAX_PIXELS {
        let limits = format!("{MAX_SIDE} a side and {MAX_PIXELS} in all");
        return Err((Code::Limit, format!("it is {width} x {height} pixels, past the limit of {limits}")));
    }
    let pixels = image::DynamicImage::from_decoder(decoder).map_err(explain)?.into_rgba8();
    Ok(Texture::from_rgba(width, height, pixels.into_raw()))
}
