//! Lists the files of the sample game, which is built into the program without its tests.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const GAME: &str = "games/star-skiff";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={GAME}");
    let mut paths = Vec::new();
    add_files("", &mut paths)?;
    paths.sort();
    let entry = |path: &String| {
        let file = format!("/{GAME}/{path}");
        format!("({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {file:?}))),\n")
    };
    let list = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("demo_files.rs");
    fs::write(list, format!("&[\n{}]", paths.iter().map(entry).collect::<String>()))
}

/// `folder` is empty, or ends with a slash.
fn add_files(folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(Path::new(GAME).join(folder))? {
        let entry = entry?;
        let path = format!("{folder}{}", entry.file_name().display());
        if !entry.path().is_dir() {
            paths.push(path);
        } else if path != "tests" {
            add_files(&format!("{path}/"), paths)?;
        }
    }
    Ok(())
}
