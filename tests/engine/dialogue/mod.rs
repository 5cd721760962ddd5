//! Conversations, from both forms of file.

mod dialogue_box;
mod expressions;
mod languages;
mod mistakes;
mod reloading;
mod steps;
mod yarn;

use crate::support::Project;

const XML: &str = "talk.dialogue.xml";
const YARN: &str = "talk.yarn";

/// A 640 x 360 game with a box, `Box`, whose script prints what happens in it. `code` adds to the script.
fn boxed(file: &str, content: &str, attributes: &str, code: &str) -> Project {
    let listeners = ["onLine", "onOptions", "onCommand", "onFinished"]
        .map(|event| format!(r#"<listener event="{event}" handler="{event}"/>"#))
        .concat();
    let node = format!(
        r#"<node kind="DialogueBox" name="Box" dialogue="{file}" {attributes}><script name="S"/>{listeners}</node>"#
    );
    let script = format!(
        "function S:onLine(box, text) print(if box.speaker == '' then text else `{{box.speaker}}> {{text}}`) end \
         function S:onOptions(box, texts) print(`[{{table.concat(texts, '|')}}]`) end \
         function S:onCommand(box, text) print(`<{{text}}>`) end \
         function S:onFinished() print('end') end {code}"
    );
    Project::new(&node).settings(r#"width="640" height="360""#, "").file(file, content).script("S", &script)
}

/// A game that goes past each line, and takes these options in turn.
fn reader(file: &str, content: &str, picks: &[usize]) -> Project {
    let picks = format!("{picks:?}").replace(['[', ']'], "");
    let code = format!(
        "local picks = {{ {picks} }} function S:update() local box = self.node
            if game.step == 0 then return end
            if box.pick == 0 then box:continue() elseif #picks > 0 then box:choose(table.remove(picks, 1)) end end"
    );
    boxed(file, content, "", &code)
}

/// What such a game prints, with `/` between the lines.
#[track_caller]
fn transcript(file: &str, content: &str, picks: &[usize]) -> String {
    reader(file, content, picks).run(60).printed().join(" / ")
}

/// An XML dialogue with one node, `A`, whose steps start on line 2.
fn steps(steps: &str) -> String {
    format!("<dialogue><node name=\"A\">\n{steps}\n</node></dialogue>")
}

/// A Yarn node, whose body starts on its third line.
fn node(title: &str, body: &str) -> String {
    format!("title: {title}\n---\n{body}\n===\n")
}
