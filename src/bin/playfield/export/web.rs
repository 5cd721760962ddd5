//! A game for browsers: a folder for any web server, and the same files in a zip.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use playfield::document::{Code, Diagnostic, Report};
use playfield::world::Image;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::output::{self, File};
use super::{Arguments, NOTICES, NOTICES_FILE, Packed, open_project, prepare, serve};
use crate::{Outcome, print};

const PLAYER: &str = "web-player";
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The licences of the C libraries that only this player has.
const WEB_NOTICES: &str = include_str!("../../../../notices/web.txt");

/// The files that `crates/web/build` makes.
struct Player {
    page: String,
    script: Vec<u8>,
    module: Vec<u8>,
}

pub fn export(arguments: &Arguments) -> Outcome {
    let player = Player::read(&find_player(arguments)?)?;
    let server = arguments.serve.map(serve::listen).transpose()?;
    let game = prepare(arguments)?;

    let (icon, zip_name) = (icon_of(arguments, &game), format!("{}.zip", game.file_name()));
    let page = player.page_for(&game, icon.is_some());
    let mut files = vec![
        File::new("index.html", page.as_bytes()),
        File::new("player.js", &player.script),
        File::new("player.wasm", &player.module),
        File::new("game.pack", &game.pack),
        File { parts: vec![NOTICES.as_bytes(), WEB_NOTICES.as_bytes()], ..File::new(NOTICES_FILE, &[]) },
    ];
    files.extend(icon.as_ref().map(|icon| File::new("icon.png", icon)));
    let zip = output::while_busy("Zipping", || zip(&files)).map_err(|error| {
        Diagnostic::new(Code::WriteFailed, format!("cannot make it: {error}")).in_file(&zip_name)
    })?;
    files.push(File::new(&zip_name, &zip));
    output::write(&arguments.output, &files)?;

    let (folder, size) = (&arguments.output, output::size(zip.len()));
    print(format_args!(
        "Exported {}. Put it on a web server, or upload {} ({size}) to itch.io.",
        folder.display(),
        folder.join(&zip_name).display()
    ));
    match server {
        Some(server) => serve::run(&server, folder, &Vec::from_iter(files.into_iter().map(|file| file.path))),
        None => print("Add --serve to try it in your browser."),
    }
    Ok(ExitCode::SUCCESS)
}

/// The one that was given, or one beside this program, or where the build leaves it in a checkout.
fn find_player(arguments: &Arguments) -> Result<PathBuf, Diagnostic> {
    let own = env::current_exe().and_then(fs::canonicalize).unwrap_or_default();
    let near = own.ancestors().skip(1).take(2).map(|folder| folder.join(PLAYER)).find(|path| path.is_dir());
    arguments.player.clone().or(near).ok_or_else(|| {
        let help = format!(
            "in a checkout of Playfield {VERSION}, run `crates/web/build {}`; docs/web.md lists the tools \
             that it needs. Or give one that is built as --player FOLDER",
            own.with_file_name(PLAYER).display()
        );
        let message = "a game for the web needs the web player, which is built separately";
        Diagnostic::new(Code::FileNotFound, message).in_file(PLAYER).help(help)
    })
}

impl Player {
    fn read(folder: &Path) -> Result<Self, Diagnostic> {
        let refusal = |code, message: String| {
            let help = format!("give the folder that `crates/web/build` makes in Playfield {VERSION}");
            Diagnostic::new(code, message).in_file(folder.display().to_string()).help(help)
        };
        let read = |name| match folder.join(name) {
            path if path.is_file() => fs::read(path)
                .map_err(|error| refusal(Code::FileNotFound, format!("cannot open its {name}: {error}"))),
            _ => Err(refusal(Code::FileNotFound, format!("this is not a web player: it has no {name}"))),
        };
        let (module, script, page) = (read("player.wasm")?, read("player.js")?, read("index.html")?);
        let page = String::from_utf8_lossy(&page).into_owned();
        let why = if !module.starts_with(b"\0asm") {
            "its player.wasm is not WebAssembly".into()
        } else if !script.starts_with(format!("// Playfield {VERSION}\n").as_bytes()) {
            format!("this is not a web player of Playfield {VERSION}")
        } else if !page.contains("{{edition}}") {
            "its index.html has no {{edition}}, so it is an exported game's or has lost that mark".into()
        } else {
            return Ok(Self { page, script, module });
        };
        Err(refusal(Code::InvalidFile, why))
    }

    fn page_for(&self, game: &Packed, has_icon: bool) -> String {
        // It is in each address, so that a browser's cache never mixes two exports.
        let mut edition = DefaultHasher::new();
        [&self.script, &self.module, &game.pack].hash(&mut edition);
        let name = Some(game.project.name.trim()).filter(|name| !name.is_empty()).unwrap_or("Playfield");
        self.page
            .replace("{{edition}}", &format!("{:08x}", edition.finish() as u32))
            .replace("{{bytes}}", &(self.module.len() + game.pack.len()).to_string())
            .replace("{{icon}}", if has_icon { "icon.png" } else { "data:," })
            // Last, since a name may look like a mark.
            .replace("{{name}}", &as_html_text(name))
    }
}

fn as_html_text(text: &str) -> String {
    let spell = |sign: char| match sign {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", u32::from(sign)),
        _ if sign.is_control() => " ".into(),
        _ => sign.into(),
    };
    text.chars().map(spell).collect()
}

/// The project's icon as a PNG. One that cannot be read has been reported by the check.
fn icon_of(arguments: &Arguments, game: &Packed) -> Option<Vec<u8>> {
    let mut assets = open_project(arguments).ok()?.into_assets();
    let image = assets.load::<Image>(&game.project.icon, &mut Report::default()).ok()?;
    let picture = image.texture.to_picture();
    let (pixels, mut png) =
        (image::RgbaImage::from_raw(picture.width, picture.height, picture.pixels)?, Cursor::new(Vec::new()));
    pixels.write_to(&mut png, image::ImageFormat::Png).ok().map(|()| png.into_inner())
}

/// With a fixed date, so that the same game gives the same bytes.
fn zip(files: &[File<'_>]) -> zip::result::ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(&file.path, options)?;
        file.parts.iter().try_for_each(|part| zip.write_all(part))?;
    }
    zip.finish().map(Cursor::into_inner)
}
