//! Running a page's command lines.

use std::fs;
use std::path::Path;

use super::page::Example;
use super::reader::Reader;
use crate::support::{Output, playfield, run_program};

impl Reader {
    pub fn run_commands(&mut self, example: &Example) {
        for line in example.code.lines() {
            if let Some(Output { status, stdout, stderr }) = self.run(example, line) {
                let is_fine = status == 0 && !stderr.contains("warning[");
                assert!(is_fine, "{}: {line}\n{stdout}{stderr}", example.place);
            }
        }
    }

    pub fn repeat_transcript(&mut self, example: &Example) {
        assert!(example.code.starts_with("$ "), "{}: a transcript starts with a command", example.place);
        for exchange in example.code.trim_end()[2..].split("\n$ ") {
            let (line, expected) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let Some(Output { stdout, stderr, .. }) = self.run(example, line) else { continue };
            let printed = stderr + &stdout;
            assert!(fits(printed.trim_end(), expected), "{}: {line} printed\n{printed}", example.place);
        }
    }

    fn run(&mut self, example: &Example, line: &str) -> Option<Output> {
        let line = line.replace("cargo run --release --", "playfield");
        let mut words: Vec<_> = line.split_whitespace().take_while(|word| *word != "#").collect();
        let program = words.remove(0);
        self.unused.retain(|file| !words.iter().any(|word| Path::new(file).starts_with(word)));

        // A command that names the game's folder is run beside it, as is any before it is made.
        let is_beside =
            !self.path("").exists() || words.iter().chain([&program]).any(|word| word.ends_with(&self.game));
        let folder = if is_beside { self.top.path().into() } else { self.path("") };
        match (program, &words[..]) {
            ("mkdir", [name]) => fs::create_dir(self.top.path().join(name)).unwrap(),
            ("cd", [name]) => self.game = (*name).into(),
            ("cat", [file]) => {
                let stdout = fs::read_to_string(folder.join(file)).unwrap();
                return Some(Output { status: 0, stdout, stderr: String::new() });
            }
            ("playfield", ["run" | "demo", ..]) => return Some(playfield(folder, &without_window(words))),
            ("playfield", [command, ..]) if *command != "edit" => return Some(playfield(folder, &words)),
            _ if folder.join(program).is_file() => {
                return Some(run_program(folder.join(program), &folder, &without_window(words)));
            }
            _ => assert!(example.is_marked("partly run"), "{}: nothing runs this: {line}", example.place),
        }
        None
    }
}

fn without_window(mut arguments: Vec<&str>) -> Vec<&str> {
    if !arguments.contains(&"--headless") {
        arguments.push("--headless");
    }
    if !arguments.contains(&"--frames") && !arguments.contains(&"--input") {
        arguments.extend(["--frames", "30"]);
    }
    arguments
}

fn fits(text: &str, pattern: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('…') else { return text == pattern };
    text.strip_prefix(start)
        .is_some_and(|text| (0..=text.len()).filter_map(|at| text.get(at..)).any(|tail| fits(tail, rest)))
}
