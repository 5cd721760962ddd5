//! A game for Linux, Windows or macOS.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use clap::ValueEnum;
use playfield::document::{Code, Diagnostic};
use playfield::pack::{BUNDLED_PACK, PLAYER_MARK, Program, System};

use super::output::{self, File};
use super::{Arguments, NOTICES, NOTICES_FILE, Packed, Target, prepare};
use crate::{Outcome, print};

const PLAYER: &str = "playfield-player";
/// The licences of what this program has and a player has not. `.ci/notices` writes it.
const EDITOR_NOTICES: &str = include_str!("../../../../notices/editor.txt");

pub fn export(arguments: &Arguments, system: System) -> Outcome {
    let own = env::current_exe().and_then(fs::canonicalize).unwrap_or_default();
    let path = find_player(arguments, &own)?;
    let player = read_player(&path, system).map_err(|problem| problem.in_file(path.display().to_string()))?;
    let game = prepare(arguments)?;

    let (name, description) = (game.file_name(), info_plist(&game));
    let program = |path, parts| File { path, parts, is_executable: true };
    let mut files = match system {
        System::Linux => vec![program(name, vec![&player, &game.pack])],
        System::Windows => vec![program(format!("{name}.exe"), vec![&player, &game.pack])],
        System::MacOs => vec![
            program(format!("{name}.app/Contents/MacOS/{name}"), vec![&player]),
            File::new(format!("{name}.app/Contents/{BUNDLED_PACK}"), &game.pack),
            File::new(format!("{name}.app/Contents/Info.plist"), description.as_bytes()),
        ],
    };
    let made = arguments.output.join(files[0].path.split('/').next().unwrap_or_default());
    let size = output::size(files.iter().map(File::size).sum());
    let mut notices = File::new(NOTICES_FILE, NOTICES.as_bytes());
    notices.parts.extend((path == own && cfg!(feature = "editor")).then_some(EDITOR_NOTICES.as_bytes()));
    files.push(notices);
    output::write(&arguments.output, &files)?;

    print(format_args!("Exported {} ({size}). Hand it out with {NOTICES_FILE}.", made.display()));
    if path == own && arguments.player.is_none() {
        print(format_args!(
            "It is larger than it need be: {} has no {PLAYER} beside it, so it stood in for one. \
             `cargo install` and `cargo build` make both.",
            own.display()
        ));
    }
    Ok(ExitCode::SUCCESS)
}

/// The player that was given; or the one beside this program, or else this program itself.
fn find_player(arguments: &Arguments, own: &Path) -> Result<PathBuf, Diagnostic> {
    if let Some(given) = &arguments.player {
        return Ok(given.clone());
    }
    if arguments.target != Target::HOST {
        let target = arguments.target.to_possible_value().unwrap_or_default();
        let message = format!("a game for {} needs a player that was built for it", target.get_name());
        let help = format!(
            "take {PLAYER} from that system's download of this release, or run \
             `cargo build --release --bin {PLAYER}` there; then give it as --player PATH"
        );
        return Err(Diagnostic::new(Code::FileNotFound, message).in_file(PLAYER).help(help));
    }
    let beside = own.with_file_name(format!("{PLAYER}{}", env::consts::EXE_SUFFIX));
    Ok(if beside.is_file() { beside } else { own.into() })
}

/// A player's bytes, as they are handed out. The problem has no place.
fn read_player(path: &Path, system: System) -> Result<Vec<u8>, Diagnostic> {
    let cannot_open =
        |why: String| Diagnostic::new(Code::FileNotFound, format!("cannot open the player: {why}"));
    if path.exists() && !path.is_file() {
        return Err(cannot_open("it is not an ordinary file".into()));
    }
    let mut bytes = fs::read(path).map_err(|error| cannot_open(error.to_string()))?;
    let why = match Program::trim(&mut bytes) {
        None => "this is not a whole 64-bit program for Linux, Windows or macOS".into(),
        Some(found) if found != system => format!("this program is for {found}, not {system}"),
        _ if bytes.windows(PLAYER_MARK.len()).any(|part| part == PLAYER_MARK.as_bytes()) => return Ok(bytes),
        _ => format!("this is not a player of Playfield {}", env!("CARGO_PKG_VERSION")),
    };
    Err(Diagnostic::new(Code::InvalidFile, why)
        .help(format!("give this release's {PLAYER} for {system} as --player")))
}

/// What makes a folder an application on macOS.
fn info_plist(game: &Packed) -> String {
    let name = game.file_name();
    let plain = |sign: char| if sign.is_ascii_alphanumeric() { sign.to_ascii_lowercase() } else { '-' };
    let identifier: String = name.chars().map(plain).collect();
    let title = Some(game.project.name.trim()).filter(|title| !title.is_empty()).unwrap_or(&name);
    let title =
        title.replace(char::is_control, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>CFBundleName</key><string>{title}</string>
  <key>CFBundleExecutable</key><string>{name}</string>
  <key>CFBundleIdentifier</key><string>games.playfield.{identifier}</string>
  <key>CFBundlePackageType</key><string>APPL</string>
  <key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
  <key>LSApplicationCategoryType</key><string>public.app-category.games</string>
  <key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
"#
    )
}
