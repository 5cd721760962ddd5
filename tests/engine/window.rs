//! A real window, under Xvfb and driven by xdotool. Without those, the tests say that they were skipped.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::scripts::scripted;
use crate::support::skip;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// A program whose output is read line by line, and which ends with the test.
pub struct Process {
    pub child: Child,
    pub lines: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> std::io::Result<Self> {
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, lines })
    }

    #[track_caller]
    pub fn next_line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub struct Desktop {
    _server: Process,
    display: String,
    /// Holds the screen's pixels, as an XWD file.
    folder: tempfile::TempDir,
}

impl Desktop {
    pub fn start() -> Option<Self> {
        let folder = tempfile::tempdir().unwrap();
        let arguments = "-displayfd 1 -screen 0 640x480x24 -nolisten tcp -noreset -fbdir".split(' ');
        let arguments = arguments.chain(folder.path().to_str());
        let has_xdotool = Command::new("xdotool").arg("version").output();
        let Ok(server) = has_xdotool
            .and_then(|_| Process::start(Command::new("Xvfb").args(arguments).stderr(Stdio::null())))
        else {
            skip("PLAYFIELD_REQUIRE_WINDOW", "it needs Xvfb and xdotool");
            return None;
        };
        Some(Self { display: format!(":{}", server.next_line()), _server: server, folder })
    }

    /// Waits until the screen shows each `0xRRGGBB` colour, and gives the leftmost column of each.
    pub fn wait_for<const N: usize>(&self, colors: [u32; N]) -> [usize; N] {
        let started = std::time::Instant::now();
        loop {
            let file = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
            let pixels = file[file.len() - 640 * 480 * 4..].as_chunks::<4>().0;
            let columns = colors.map(|color| {
                let has_it = |&at: &usize| u32::from_le_bytes(pixels[at]) & 0xff_ffff == color;
                (0..pixels.len()).filter(has_it).map(|at| at % 640).min()
            });
            if columns.iter().all(Option::is_some) {
                return columns.map(Option::unwrap);
            }
            assert!(started.elapsed() < PATIENCE, "the screen lacks a colour: {columns:?}");
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
    }

    pub fn play(&self, folder: &Path, flags: &[&str]) -> Process {
        let mut command = Command::new(env!("CARGO_BIN_EXE_playfield"));
        command.current_dir(folder).args(["run", "."]).args(flags).env("XDG_DATA_HOME", folder.join("data"));
        Process::start(command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY")).unwrap()
    }

    pub fn xdotool(&self, words: &str) {
        assert!(
            Command::new("xdotool")
                .args(words.split(' '))
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        );
    }
}

const REPORTER: &str = "function S:ready() print('ready') end
    function S:update()
        if input.justPressed('jump') then print('jump', input.text()) end
        if input.justReleased('jump') then print('landed') end
        if input.mouseJustPressed('Left') then print('click', input.mousePosition().x, input.mousePosition().y) end
    end";

#[test]
fn keys_and_clicks_reach_the_game_and_escape_ends_it_on_each_renderer() {
    let Some(desktop) = Desktop::start() else { return };
    let settings = r##"name="Probe" background="#204080""##;
    let folder =
        scripted(REPORTER).settings(settings, r#"<action name="jump"><key key="J"/></action>"#).on_disk();
    let has_gpu = std::env::var_os("PLAYFIELD_REQUIRE_GPU").is_some();
    for renderer in ["Software", "Vulkan", "OpenGL"].into_iter().take(if has_gpu { 3 } else { 1 }) {
        let picture = folder.path().join(format!("{renderer}.png"));
        let mut game =
            desktop.play(folder.path(), &["--renderer", renderer, "--screenshot", picture.to_str().unwrap()]);
        assert_eq!(game.next_line(), "ready");
        desktop.xdotool(
            "search --sync --name Probe windowmove 0 0 windowsize --sync 256 128 windowfocus --sync",
        );
        desktop.xdotool("key j");
        assert_eq!([game.next_line(), game.next_line()], ["jump\tj", "landed"]);
        desktop.xdotool("mousemove --sync 1 1 mousemove --sync 84 40 click 1");
        assert_eq!(game.next_line(), "click\t10\t20", "the pointer is in game pixels, past the black bar");
        desktop.xdotool("key Escape");
        assert!(game.lines.recv_timeout(PATIENCE).is_err() && game.child.wait().unwrap().success());
        assert_eq!(image::open(picture).unwrap().into_rgba8().get_pixel(63, 63).0, [0x20, 0x40, 0x80, 255]);
    }
}

#[test]
fn a_text_field_is_typed_in_and_shares_the_desktops_clipboard() {
    let Some(desktop) = Desktop::start() else { return };
    let xclip = |words: &str| {
        let mut command = Command::new("xclip");
        command.args(["-selection", "clipboard"]).args(words.split(' ')).env("DISPLAY", &desktop.display);
        Process::start(command.stderr(Stdio::null()))
    };
    let field = r#"<node kind="TextField" autofocus="true"><script name="S"/><listener event="onSubmitted" handler="say"/></node>"#;
    let folder = crate::support::Project::new(field)
        .settings(r#"name="Probe" renderer="Software""#, "")
        .script("S", "function S:ready() print('ready') end function S:say(_, text) print(text) end")
        .file("lines.txt", "déjà\r\nvu")
        .on_disk();
    let Ok(_owner) = xclip(&format!("-quiet {}", folder.path().join("lines.txt").display())) else {
        return skip("PLAYFIELD_REQUIRE_WINDOW", "it needs xclip");
    };
    let game = desktop.play(folder.path(), &[]);
    assert_eq!(game.next_line(), "ready");
    desktop.xdotool("search --sync --name Probe windowfocus --sync key A h x BackSpace space ctrl+v Return");
    assert_eq!(game.next_line(), "Ah déjà vu");
    desktop.xdotool("key ctrl+shift+Left ctrl+x Return");
    assert_eq!(game.next_line(), "Ah déjà ");
    // The clipboard is set after the steps of a frame, so this waits for a later frame.
    desktop.xdotool("key Return");
    game.next_line();
    assert_eq!(xclip("-out").unwrap().next_line(), "vu");
}

#[test]
fn a_recording_plays_in_a_window_as_it_does_without_one() {
    let Some(desktop) = Desktop::start() else { return };
    let project =
        scripted("function S:update() if input.keyDown('A') then print(game.step, math.random(1e6)) end end");
    let folder = project.file("a.input", "2 key A down\n4 key A up\n9 key A down").on_disk();
    let printed = |how| {
        desktop
            .play(folder.path(), &[how, "--frames", "11", "--input", "a.input"])
            .lines
            .iter()
            .collect::<Vec<_>>()
    };
    assert_eq!(printed("--uncapped").len(), 4);
    assert_eq!(printed("--uncapped"), printed("--headless"));
}

/// ALSA's `file` plugin stands in for a card, and the test is at the other end of its pipe.
#[test]
#[cfg(target_os = "linux")]
fn sound_reaches_a_device_that_comes_late_goes_and_comes_back_without_a_word() {
    use std::io::Read;

    let Some(desktop) = Desktop::start() else { return };
    let music = r#"<node kind="MusicPlayer" sound="tone.ogg" loop="true" autostart="true" pan="1"/>"#;
    let folder = crate::support::Project::new(music)
        .settings(r#"renderer="Software""#, r#"<global script="Clock"/>"#)
        .script("Clock", "function S:ready() wait(0.2) print('playing') end")
        .file("tone.ogg", include_bytes!("sound/files/tone.ogg"))
        .file("asound.conf", "")
        .on_disk();
    let [pipe, settings, errors] = ["pipe", "asound.conf", "errors"].map(|name| folder.path().join(name));
    let mut command = Command::new(env!("CARGO_BIN_EXE_playfield"));
    command.current_dir(&folder).args(["run", "."]).stderr(std::fs::File::create(&errors).unwrap());
    command.env("DISPLAY", &desktop.display).env_remove("WAYLAND_DISPLAY").env("ALSA_CONFIG_PATH", &settings);
    let game = Process::start(&mut command).unwrap();
    assert_eq!(game.next_line(), "playing");

    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let card = format!("pcm.default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}");
    playfield::document::write_atomically(&settings, card.as_bytes()).unwrap();
    for _ in 0..2 {
        let (pipe, (sender, heard)) = (pipe.clone(), channel());
        std::thread::spawn(move || {
            let (mut card, mut frame) = (BufReader::new(std::fs::File::open(pipe).unwrap()), [[0; 4]; 2]);
            while frame.map(f32::from_ne_bytes)[1] < 0.45 {
                card.read_exact(frame.as_flattened_mut()).unwrap();
            }
            drop(card);
            sender.send(frame.map(f32::from_ne_bytes)[0])
        });
        assert_eq!(heard.recv_timeout(PATIENCE), Ok(0.0));
        // Long enough for the game to find the pipe closed.
        std::thread::sleep(Duration::from_millis(300));
    }
    assert_eq!(std::fs::read_to_string(errors).unwrap(), "");
}

#[test]
fn only_a_run_that_a_person_plays_uses_the_players_saves() {
    let Some(desktop) = Desktop::start() else { return };
    let count = "function S:ready() self.runs = 0 game.load() self.runs += 1 game.save() print(self.runs) game.quit() end";
    let folder =
        scripted("").settings(r#"name="../Rocks""#, r#"<global script="G"/>"#).script("G", count).on_disk();
    let runs = [&[][..], &["--frames", "1"], &[]].map(|flags| desktop.play(folder.path(), flags).next_line());
    assert_eq!(runs, ["1", "1", "2"]);
    assert!(folder.path().join("data/%2E.%2FRocks/saves/save.json").is_file());
}
