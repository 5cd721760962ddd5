//! The README and `docs/`: their examples work, and their links lead somewhere.
//!
//! Each page is followed from top to bottom in a game of its own, which is the platformer template in
//! `my-game` unless the page makes one. A block that none of these rows fits fails the test.
//!
//! | Block | Is |
//! |---|---|
//! | After a paragraph that ends in a path and a colon | That file, which the game or a command must then use |
//! | `<node>`s or a `<scene>` | Played as `examples/ANCHOR.scene.xml`, by the anchor of its heading |
//! | `<project>`, or its children | Put in `project.xml` |
//! | Luau that ends in `return Name` | `scripts/Name.luau`. Each of its functions must get called |
//! | Other Luau | A test file, or else the body of a test in the page's latest scene |
//! | `sh` | Run, with no window. Each line must succeed |
//! | `console` | The same, and each `$` line must print what follows it, where `…` is anything |
//! | `rust` | A doctest, once its page is listed in `src/manual.rs` |
//! | After `<!-- not run: REASON -->` | Left out |
//! | After `<!-- partly run: REASON -->` | Run, but for the lines that start the editor or other programs |
//!
//! `tests/manual/PAGE/` holds the files that a page takes for granted, and `tests/manual/PAGE.luau` the
//! tests of what its examples do. Pictures, sounds, fonts and scenes that are still missing get stand-ins.

mod commands;
mod links;
mod page;
mod reader;

use std::{fs, thread};

use page::Page;
use reader::Reader;

#[test]
fn every_example_works() {
    thread::scope(|scope| {
        for page in Page::all().into_iter().filter(|page| !page.examples.is_empty()) {
            let thread = thread::Builder::new().name(page.path.clone()).stack_size(8 << 20);
            thread.spawn_scoped(scope, move || Reader::follow(&page)).unwrap();
        }
    });
}

#[test]
fn every_page_with_rust_is_a_doctest() {
    let listed = fs::read_to_string("src/manual.rs").unwrap();
    for page in Page::all() {
        let has_rust = page.examples.iter().any(|example| example.language == "rust");
        assert_eq!(listed.contains(&format!("../{}", page.path)), has_rust, "{} in src/manual.rs", page.path);
    }
}

#[test]
fn an_example_that_is_wrong_or_that_nothing_runs_fails() {
    for (markdown, cause) in [
        ("```python\nprint(1)\n```", "nothing runs this"),
        ("`data/a.data.json`:\n```json\n{\"type\": \"A\"}\n```", "nothing uses data/a.data.json"),
        ("```lua\nlocal A = {}\nfunction A:hit()\nend\nreturn A\n```", "nothing calls function A:hit()"),
        ("```lua\nscene.fnd(\"A\")\n```", "fnd"),
        ("```xml\n<node kind=\"Sprit\"/>\n```", "unknown-kind"),
        ("```sh\nplayfield chek .\n```", "chek"),
        ("```sh\nmake\n```", "nothing runs this"),
        ("```console\n$ playfield check .\nFine.\n```", "No problems found."),
    ] {
        let failure = std::panic::catch_unwind(|| Reader::follow(&Page::parse("docs/a.md", markdown)));
        let message = *failure.expect_err(markdown).downcast::<String>().unwrap();
        assert!(message.contains(cause), "{message}");
    }
}
