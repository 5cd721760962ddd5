//! Lists the files that are built into the program: the sample game without its tests, and the templates.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Windows gives a program an eighth of the stack that the engine's limits of nesting are made for.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{}", 8 << 20);
    }
    write_list("games/foxfire", "demo_files.rs")?;
    write_list("games/templates", "template_files.rs")
}

/// Writes a slice of each file's path under `top`, and its content.
fn write_list(top: &str, list: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={top}");
    let mut paths = Vec::new();
    add_files(top, "", &mut paths)?;
    paths.sort();
    let entry = |path: &String| {
        let file = format!("/{top}/{path}");
        format!("({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {file:?}))),\n")
    };
    let list = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join(list);
    fs::write(list, format!("&[\n{}]", paths.iter().map(entry).collect::<String>()))
}

/// `folder` is empty, or ends with a slash.
fn add_files(top: &str, folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(Path::new(top).join(folder))? {
        let entry = entry?;
        let path = format!("{folder}{}", entry.file_name().display());
        if !entry.path().is_dir() {
            paths.push(path);
        } else if path != "tests" {
            add_files(top, &format!("{path}/"), paths)?;
        }
    }
    Ok(())
}
