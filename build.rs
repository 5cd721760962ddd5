//! The sample game is built into the program, which must follow changes to its files.

fn main() {
    println!("cargo::rerun-if-changed=games/star-skiff");
}
