//! Grafixator maps, imported and played.

mod cameras;
mod combat;
mod command;
mod heroes;
mod lights;
mod mistakes;
mod motion;
mod scenery;

use std::fs;

use playfield::document::{Diagnostic, Report};
use playfield::import::{Format, NewProject};
use playfield::prelude::*;
use playfield::world::Assets;

use crate::imported::{Imported, Played, assert_near};
use crate::support::{BLUE, GREEN, RED, png};

const YELLOW: Color = Color::hex(0xffff00);
const PADDING: Color = Color::hex(0xff00ff);
/// Of tiles 1 to 8, and of the first eight 16 x 16 squares of the sprites' image.
const COLORS: [Color; 8] = [
    RED,
    GREEN,
    BLUE,
    YELLOW,
    Color::hex(0x00ffff),
    Color::WHITE,
    Color::hex(0x804000),
    Color::hex(0x808080),
];

/// A map of 16 x 16 tiles, whose sheet has two rows of four.
#[derive(Clone)]
struct Map {
    attributes: String,
    settings: String,
    size: (usize, usize),
    layers: String,
    tiles: String,
    sprites: String,
    rest: String,
}

impl Map {
    /// Its collision layer is drawn as words, one for each row: digits are tiles, and dots are empty.
    fn new(rows: &str) -> Self {
        let words: Vec<_> = rows.split_whitespace().collect();
        let empty = Self {
            attributes: r#"gravity="-10" density="1" friction="0.6" restitution="0""#.into(),
            settings: String::new(),
            size: (words[0].len(), words.len()),
            layers: String::new(),
            tiles: String::new(),
            sprites: String::new(),
            rest: String::new(),
        };
        empty.layer("Collision Layer", rows)
    }

    /// One with nothing in its collision layer.
    fn open(columns: usize, rows: usize) -> Self {
        Self::new(&(".".repeat(columns) + " ").repeat(rows))
    }

    fn layer(mut self, name: &str, rows: &str) -> Self {
        let row = |word: &str| {
            let cells: String = word.replace('.', "0").chars().flat_map(|digit| [digit, ',']).collect();
            format!("<data>{cells}</data>\n")
        };
        let rows: String = rows.split_whitespace().map(row).collect();
        self.layers += &format!("<layer name=\"{name}\">\n{rows}</layer>\n");
        self
    }

    /// Gives a tile properties, each written as `KEY` or `KEY:items`, with spaces between them.
    fn tile(mut self, number: u32, written: &str) -> Self {
        self.tiles += &format!("<tile number=\"{number}\">{}</tile>\n", properties(written));
        self
    }

    /// Adds a 16 x 16 sprite whose id is its name. Its frames are squares of the image, from 0.
    fn sprite(mut self, name: &str, frames: &[u32], positions: &str, written: &str) -> Self {
        let corners: String = frames.iter().map(|frame| format!("({},0);", frame * 16)).collect();
        self.sprites += &format!(
            r#"<sprite id="{name}" name="{name}" width="16" height="16" isAnimation="{}" noFrames="{}" spriteSheetPosition="{corners}" positions="{positions}"><properties>{}</properties></sprite>{}"#,
            frames.len() > 1,
            frames.len(),
            properties(written),
            '\n',
        );
        self
    }

    /// Adds a green hero with its bottom left corner there.
    fn hero(self, position: &str, items: &str) -> Self {
        self.sprite("Me", &[1], position, &format!("HERO_CHARACTER:{items}"))
    }

    /// Adds a timeline for a sprite's first instance.
    fn timeline(self, sprite: &str, attributes: &str, events: &str) -> Self {
        let timeline = format!(r#"<timeline spriteId="{sprite}" spriteIndex="0" {attributes}>"#);
        self.with(&format!("<timelines>{timeline}<events>{events}</events></timeline></timelines>"))
    }

    fn attributes(self, attributes: &str) -> Self {
        Self { attributes: attributes.into(), ..self }
    }

    fn settings(self, settings: &str) -> Self {
        Self { settings: settings.into(), ..self }
    }

    /// Adds elements to `<map>`.
    fn with(mut self, elements: &str) -> Self {
        self.rest += elements;
        self
    }

    /// The first layer starts on line 5.
    fn text(&self) -> String {
        let Self { attributes, settings, size: (columns, rows), layers, tiles, sprites, rest } = self;
        format!(
            r#"<map noCols="{columns}" noRows="{rows}" tilewidth="16" tileheight="16" duplicateTilePadding="1" {attributes}>
<settings {settings}/>
<spritesheets><spritesheet imageFile="sheet.png" width="72" height="36" noTiles="8"/></spritesheets>
<layers>
{layers}</layers>
<properties>{tiles}</properties>
<sprites imageFile="sprites.png">{sprites}</sprites>
{rest}
</map>"#
        )
    }

    #[track_caller]
    fn import(&self) -> Imported {
        Imported::new(import(self.text(), images()).unwrap_or_else(|problem| panic!("{problem}")))
    }

    /// Takes some steps with a recording's input, in a project that lost nothing.
    #[track_caller]
    fn play(&self, recording: &str, steps: u64) -> Played {
        let imported = self.import();
        assert_eq!(imported.losses, [""; 0]);
        imported.play(recording, steps)
    }
}

fn properties(written: &str) -> String {
    let property = |word: &str| {
        let (key, value) = word.split_once(':').unwrap_or((word, "NO_VALUE"));
        format!(r#"<property key="{key}" value="{value}"/>"#)
    };
    written.split_whitespace().map(property).collect()
}

fn sheet() -> Vec<u8> {
    let is_padding = |at: u32| matches!(at % 18, 0 | 17);
    png(
        72,
        36,
        |x, y| if is_padding(x) || is_padding(y) { PADDING } else { COLORS[(y / 18 * 4 + x / 18) as usize] },
    )
}

fn images() -> MemoryFiles {
    MemoryFiles::default()
        .with("sheet.png", sheet())
        .with("sprites.png", png(128, 16, |x, _| COLORS[x as usize / 16]))
        .with("sky.png", png(20, 10, |x, _| if x < 10 { BLUE } else { YELLOW }))
}

/// Imports `level.xml` from among some files.
fn import(text: impl AsRef<[u8]>, files: MemoryFiles) -> Result<NewProject, Diagnostic> {
    Format::Grafixator.import(
        "level.xml",
        &mut Assets::new(files.with("level.xml", text)),
        &mut Report::default(),
    )
}
