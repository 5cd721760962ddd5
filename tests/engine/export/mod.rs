//! `playfield export`.

mod desktop;
mod pack;
mod players;
mod web;

use std::fs;
use std::path::Path;

use playfield::pack::PLAYER_MARK;

use crate::support::{Output, playfield};

/// The headers of a Windows program with one section, from 512 to 1024, and then some symbols.
fn windows_player() -> Vec<u8> {
    let mut bytes = vec![0; 1100];
    let fields: [(usize, &[u8]); 10] = [
        (0, b"MZ"),
        (0x3c, &[64]),
        (64, b"PE"),
        (64 + 6, &[1]),
        (64 + 12, &[0, 4, 0, 0, 3]),
        (64 + 20, &[240]),
        (64 + 24, &[0x0b, 0x02]),
        (64 + 92, &[3]),
        (64 + 264 + 16, &[0, 2, 0, 0, 0, 2]),
        (600, PLAYER_MARK.as_bytes()),
    ];
    fields.iter().for_each(|(at, field)| bytes[*at..][..field.len()].copy_from_slice(field));
    bytes
}

/// Exports to `out` with a player that is only these bytes, which is quick.
fn export_with(player: &[u8], project: impl AsRef<Path>, target: &str, flags: &[&str]) -> Output {
    fs::write(project.as_ref().join("player.bin"), player).unwrap();
    playfield(
        project,
        &[&["export", ".", "--target", target, "--player", "player.bin", "-o", "out"], flags].concat(),
    )
}

fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[track_caller]
fn assert_refused(output: &Output, words: &str) {
    assert!(output.status == 1 && output.stderr.contains(words), "{}: {}", output.status, output.stderr);
}
