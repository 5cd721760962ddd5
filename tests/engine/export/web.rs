//! What `export --target web` writes and serves, with a stand-in for the player. `.ci/web` plays the real one.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::support::{Output, Project, playfield};

const EXPORT: [&str; 8] = ["export", ".", "--target", "web", "-o", "site", "--player", ".player"];

fn game(attributes: &str) -> TempDir {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/web/page/index.html");
    Project::new(r#"<node kind="Sprite" texture="red.png"/>"#)
        .settings(attributes, "")
        .file(".player/index.html", fs::read(page).unwrap())
        .file(".player/player.js", concat!("// Playfield ", env!("CARGO_PKG_VERSION"), "\n"))
        .file(".player/player.wasm", b"\0asm")
        .on_disk()
}

fn export(folder: &TempDir) -> Output {
    playfield(folder, &EXPORT)
}

fn page_of(folder: &TempDir) -> String {
    let output = export(folder);
    assert_eq!(output.status, 0, "{}", output.stderr);
    fs::read_to_string(folder.path().join("site/index.html")).unwrap()
}

#[test]
fn the_zip_has_the_folders_files_with_the_page_on_top() {
    let folder = game(r#"name="My Game" icon="green.png""#);
    assert!(page_of(&folder).contains(r#"href="icon.png""#));
    let site = folder.path().join("site");
    let mut zip = zip::ZipArchive::new(fs::File::open(site.join("My-Game.zip")).unwrap()).unwrap();
    let names =
        ["index.html", "player.js", "player.wasm", "game.pack", "THIRD-PARTY-NOTICES.txt", "icon.png"];
    assert_eq!((zip.len(), fs::read_dir(&site).unwrap().count()), (names.len(), names.len() + 1));
    for name in names {
        let mut content = Vec::new();
        zip.by_name(name).unwrap().read_to_end(&mut content).unwrap();
        assert!(content == fs::read(site.join(name)).unwrap(), "{name}");
    }
}

#[test]
fn a_games_name_stays_text_in_its_page() {
    let page = page_of(&game(r#"name="&lt;/title&gt;Zoë &amp; {{bytes}}""#));
    assert!(page.contains("<title>&#60;/title&#62;Zoë &#38; {{bytes}}</title>"), "{page}");
}

#[test]
fn a_changed_game_has_new_addresses_so_that_no_cache_holds_it() {
    let folder = game("");
    let first = page_of(&folder);
    assert_eq!(page_of(&folder), first);
    fs::copy(folder.path().join("blue.png"), folder.path().join("red.png")).unwrap();
    let script = |page: &str| page.lines().find(|line| line.contains("player.js?")).unwrap().to_owned();
    assert_ne!(script(&page_of(&folder)), script(&first));
}

#[test]
fn without_a_player_it_says_how_to_build_one() {
    let (folder, far) = (game(""), tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    let program = far.path().join(Path::new(env!("CARGO_BIN_EXE_playfield")).file_name().unwrap());
    fs::hard_link(env!("CARGO_BIN_EXE_playfield"), &program).unwrap();
    let output = Command::new(program).current_dir(&folder).args(&EXPORT[..6]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("run `crates/web/build "));
    assert!(!folder.path().join("site").exists());
}

#[test]
fn a_folder_that_is_not_this_releases_player_is_refused() {
    for (name, content, why) in [
        ("player.wasm", None, "it has no player.wasm"),
        ("player.wasm", Some("<html>"), "is not WebAssembly"),
        ("player.js", Some("// Playfield 0.0.1\n"), "not a web player of Playfield"),
        ("index.html", Some("<html>"), "has no {{edition}}"),
    ] {
        let folder = game("");
        let path = folder.path().join(".player").join(name);
        content.map_or_else(|| fs::remove_file(&path), |content| fs::write(&path, content)).unwrap();
        let output = export(&folder);
        assert!(output.status == 1 && output.stderr.contains(why), "{}", output.stderr);
        assert!(!folder.path().join("site").exists());
    }
}

struct Server {
    program: Child,
    address: String,
}

impl Server {
    fn start(folder: &TempDir) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_playfield"));
        command.current_dir(folder).args(EXPORT).arg("--serve=0").stdout(Stdio::piped());
        let mut server = Self { program: command.spawn().unwrap(), address: String::new() };
        let mut lines = BufReader::new(server.program.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        server.address =
            lines.find_map(|line| Some(line.split_once("http://")?.1.split_once('/')?.0.into())).unwrap();
        server
    }

    fn ask(&self, request: &str, host: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(&self.address).unwrap(), Vec::new());
        write!(stream, "{request} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_end(&mut answer).unwrap();
        String::from_utf8_lossy(&answer).into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.program.kill().and_then(|()| self.program.wait());
    }
}

#[test]
fn serve_gives_the_game_and_its_recordings_to_this_machine_and_nothing_else() {
    let folder = game(r#"name="Served""#);
    let server = Server::start(&folder);
    assert!(server.address.starts_with("127.0.0.1:"));
    for name in ["site/run.input", "site/notes.txt", "outside.input"] {
        fs::write(folder.path().join(name), "0 end").unwrap();
    }
    let ask = |request| server.ask(request, &server.address);
    assert!(ask("GET /?frames=1").contains("<title>Served</title>"));
    assert!(ask("GET /player.wasm?1234").contains("Content-Type: application/wasm"));
    assert!(ask("GET /run.input").ends_with("0 end"));
    for request in ["GET /notes.txt", "GET /../outside.input", "GET /../project.xml"] {
        assert!(ask(request).starts_with("HTTP/1.1 404"), "{request}");
    }
    assert!(ask("PUT /index.html").starts_with("HTTP/1.1 405"));
    assert!(server.ask("GET /", "elsewhere.invalid").starts_with("HTTP/1.1 403"));
}

#[test]
fn serve_refuses_a_port_that_is_taken_and_a_target_that_is_not_the_web() {
    let (folder, taken) = (game(""), TcpListener::bind("127.0.0.1:0").unwrap());
    let flag = format!("--serve={}", taken.local_addr().unwrap().port());
    let output = playfield(&folder, &[&EXPORT[..], &[&flag]].concat());
    assert!(output.status == 1 && output.stderr.contains("give another port"), "{}", output.stderr);
    let output = playfield(&folder, &["export", "--target", "linux", "-o", "site", "--serve"]);
    assert!(output.status == 2 && output.stderr.contains("--target web"), "{}", output.stderr);
}
