//! The examples at the end of each command's `--help`.

use clap::Command;

/// What follows `playfield`, starting with the command's name, and what that does.
const EXAMPLES: &[(&str, &str)] = &[
    ("demo", "Play it"),
    ("demo --headless --screenshot demo.png", "Play its recorded run, and keep the last frame"),
    ("new my-game", "Start from an empty scene"),
    ("new my-game --template platformer", "Start from a level that plays"),
    ("run my-game", "Play it, and follow each file that is saved"),
    ("run my-game --scene Main --record run.input", "Record a run"),
    ("run my-game --headless --input run.input", "Repeat that run, with no window"),
    ("run my-game/art/hero.aseprite", "Look at one file"),
    ("edit my-game", "Open a project"),
    ("check my-game", "List its mistakes"),
    ("check my-game --unused --deny-warnings", "Fail for any warning or unused file"),
    ("test my-game", "Run all its tests"),
    ("test my-game --filter jump --update", "Run some, and accept their screenshots"),
    ("export my-game -o dist", "One executable, for this system"),
    ("export my-game --target web -o site", "A folder for a web server"),
    ("export my-game --target windows --player playfield-player.exe -o dist", "For another system"),
    ("render scenes/Main.scene.xml -o main.png", "A scene's first frame"),
    ("render art/hero.aseprite --tag run -o run.gif", "One animation"),
    ("inspect art/hero.aseprite", "Its layers, tags and slices"),
    ("import world.dat -o my-game", "Make a project that plays it"),
    ("set scenes/Main.scene.xml Player x=40 y=96", "Move a node"),
    ("set project.xml . name=Burrow", "Change the root element"),
    ("extract scenes/Main.scene.xml Coins -o components/coins.component.xml", "Make a branch reusable"),
    ("types my-game", "Renew them after updating Playfield"),
    ("mv art/hero.aseprite art/cast/", "Move a file into a folder"),
    ("mv scripts/Slime.luau scripts/Blob.luau --dry-run", "See what a new name would change"),
    ("merge base.xml ours.xml theirs.xml", "Merge into ours.xml"),
    ("upgrade my-game", "Rewrite each old file in a folder"),
    ("completions bash > ~/.local/share/bash-completion/completions/playfield", "For Bash"),
    ("completions fish > ~/.config/fish/completions/playfield.fish", "For fish"),
    ("completions zsh > ~/.zfunc/_playfield", "For Zsh, with that folder in fpath"),
];

pub fn add_to(command: Command) -> Command {
    let own = EXAMPLES.iter().filter(|(line, _)| line.split(' ').next() == Some(command.get_name()));
    let lines: String = own.map(|(line, what)| format!("\n  # {what}\n  playfield {line}")).collect();
    if lines.is_empty() { command } else { command.after_help(format!("Examples:{lines}")) }
}
