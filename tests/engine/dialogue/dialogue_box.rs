//! How a box looks, and what the player and scripts do to it.

use playfield::prelude::*;

use super::{YARN, boxed, node};
use crate::support::{BLUE, Project, RED, Run, extent};

const COLORS: &str =
    r##"x="20" boxColor="#0000ff" textColor="#ff0000" nameColor="#ffffff" pickColor="#00ff00""##;

fn talk(body: &str, attributes: &str, code: &str) -> Project {
    boxed(YARN, &node("A", body), attributes, code)
}

/// A recording that taps each key or button, such as `key Space`, at its step.
fn taps(taps: &[(u64, &str)]) -> String {
    taps.iter().map(|(step, what)| format!("{step} {what} down\n{} {what} up\n", step + 1)).collect()
}

fn options(count: usize) -> String {
    (1..=count).map(|n| format!("-> Option {n}\n    Took {n}\n")).collect()
}

fn text_extent(run: &mut Run) -> [u32; 4] {
    extent(&run.picture(), |color| color.r > 128 && color.g < 64).unwrap()
}

#[test]
fn a_line_is_typed_at_its_speed_and_a_press_first_completes_it() {
    let project = talk("0123456789\nSecond line\nThird", r#"typeSpeed="20""#, "");
    let mut run = project.run(29);
    assert_eq!(run.get("Box", "typing"), "true");
    assert_eq!(run.step(1).get("Box", "typing"), "false");

    let mut run = project.play(&taps(&[(5, "key Space"), (10, "key Enter")]), 8);
    assert_eq!([run.get("Box", "typing"), run.get("Box", "text")], ["false", "0123456789"]);
    assert_eq!([run.step(3).get("Box", "typing"), run.get("Box", "text")], ["true", "Second line"]);
}

#[test]
fn a_click_counts_only_inside_the_box() {
    let clicks = taps(&[(2, "button Left")]) + "5 mouse 300 250\n" + &taps(&[(6, "button Left")]);
    let mut run = talk("One\nTwo", r#"y="200" typeSpeed="0""#, "").play(&clicks, 5);
    assert_eq!(run.get("Box", "text"), "One");
    assert_eq!(run.step(3).get("Box", "text"), "Two");
}

#[test]
fn text_wraps_inside_the_padding_and_no_typed_letter_ever_moves() {
    let mut run =
        talk("Ada: Some wonderfully interminable words", &format!(r#"{COLORS} boxWidth="200""#), "").start();
    let pictures: Vec<_> = (0..12).map(|_| run.step(5).picture()).collect();
    let [left, top, width, height] = text_extent(&mut run);
    assert!(
        (34..37).contains(&left) && left + width <= 206 && top > 38 && height > 45,
        "{left} {top} {width} {height}"
    );
    let last = &pictures[11];
    for picture in &pictures {
        let moved = |&(x, y): &(u32, u32)| picture.pixel(x, y) == RED && last.pixel(x, y) != RED;
        assert_eq!((0..140).flat_map(|y| (0..220).map(move |x| (x, y))).find(moved), None);
    }
    assert!(pictures[1].pixels != last.pixels);
}

#[test]
fn a_mark_shows_when_the_line_is_whole() {
    let mut run = talk("0123456789", COLORS, "").run(5);
    let mark = |run: &mut Run| extent(&run.picture(), |color| color.g > 200 && color.r < 64);
    assert_eq!(mark(&mut run), None);
    let [left, top, ..] = mark(run.step(20)).unwrap();
    assert!(left > 580 && top > 110, "{left} {top}");
}

#[test]
fn a_box_grows_away_from_the_nearer_edge_for_what_does_not_fit() {
    let area = |body: &str, y| {
        let mut run = talk(body, &format!(r#"{COLORS} y="{y}" boxHeight="60" typeSpeed="0""#), "").run(1);
        extent(&run.picture(), |color| color == BLUE).unwrap()
    };
    assert_eq!(area("Short", 290), [20, 290, 600, 60]);
    let long = "Many words. ".repeat(15);
    let [_, top, _, height] = area(&long, 290);
    assert!(height > 100 && top + height == 350, "{top} {height}");
    assert_eq!(area(&long, 10), [20, 10, 600, height]);
    assert_eq!(area(&options(5), 10), area(&options(40), 10));
}

#[test]
fn the_keys_move_the_pick_round_and_accept_chooses() {
    let keys = taps(&[(2, "key Up"), (5, "key Down"), (8, "key S"), (11, "key Space")]);
    let code =
        "function S:ready() self:listen(self.node, 'onChosen', function(_, place) print(place) end) end";
    let mut run = talk(&options(3), "", code).play(&keys, 2);
    assert_eq!([0, 3, 3, 3].map(|steps| run.step(steps).get("Box", "pick")), ["1", "3", "1", "2"]);
    assert_eq!(run.step(3).printed()[1..], ["2", "Took 2"]);
}

#[test]
fn the_pointer_picks_the_row_under_it_and_a_click_chooses_it() {
    let input = format!("2 mouse 100 80\n4 mouse 100 130\n{}8 mouse 100 50\n", taps(&[(5, "button Left")]));
    let mut run = talk(&options(3), "", "").play(&(input + &taps(&[(8, "button Left")])), 8);
    assert_eq!(run.get("Box", "pick"), "3");
    assert_eq!(run.step(2).get("Box", "text"), "Took 2");
}

#[test]
fn a_long_list_scrolls_by_key_wheel_and_bar() {
    let top_row = |input: String| {
        let input = format!("1 mouse 100 20\n{input}20 mouse 100 20\n{}", taps(&[(21, "button Left")]));
        talk(&options(20), "", "").play(&input, 24).get("Box", "text")
    };
    assert_eq!(top_row(taps(&[(3, "key Up")])), "Took 16");
    assert_eq!(top_row(taps(&[(3, "button WheelDown"), (6, "button WheelDown")])), "Took 3");
    assert_eq!(top_row("2 mouse 585 145\n".to_owned() + &taps(&[(3, "button Left")])), "Took 16");
}

#[test]
fn commands_take_no_time_and_wait_takes_its_seconds() {
    let mut run = talk("<<a>>\n<<b>>\n<<wait 0.5>>\nAfter", "", "").run(1);
    assert_eq!(run.printed(), ["<a>", "<b>"]);
    assert_eq!(run.step(29).printed().len(), 2);
    assert_eq!(run.step(1).printed()[2], "After");
}

#[test]
fn a_handler_holds_the_box_from_the_player_until_it_continues() {
    let code = "function S:onCommand(box) box:hold() wait(0.5) box:continue() end";
    let mut run = talk("<<walk>>\nThere", "", code).play(&taps(&[(5, "key Space")]), 29);
    assert_eq!((run.get("Box", "held"), run.printed().len()), ("true".into(), 0));
    assert_eq!(run.step(3).printed(), ["There"]);
    assert_eq!(run.get("Box", "held"), "false");
}

#[test]
fn one_key_can_start_and_end_a_conversation_without_doing_both_at_once() {
    let code = "function S:update() if input.keyJustPressed('Space') and not self.node.playing then self.node:start() end end";
    let project = talk("Hello", r#"boxAutostart="false" typeSpeed="0""#, code);
    let mut run = project.play(&taps(&[(3, "key Space"), (8, "key Space")]), 2);
    assert_eq!([0, 4, 6].map(|steps| run.step(steps).get("Box", "visible")), ["false", "true", "false"]);
    assert_eq!(run.printed(), ["Hello", "end"]);
}

#[test]
fn rust_starts_a_box_at_a_node_and_stops_it() {
    let content = node("A", "One") + &node("B", "Two #sad");
    let mut run = boxed(YARN, &content, r#"boxAutostart="false" hideWhenDone="false""#, "").run(1);
    let id = run.node("Box");
    DialogueBox::start(&mut run.game.world_mut().node_mut(id).unwrap(), Some("B")).unwrap();
    assert_eq!([run.get("Box", "currentNode"), run.get("Box", "tags")], ["B", "sad"]);
    run.game.world_mut().call(id, "stop", Vec::new()).unwrap();
    assert_eq!(run.step(1).printed(), ["Two", "end"]);
    assert_eq!(run.get("Box", "visible"), "true");
    assert_eq!(extent(&run.picture(), |color| color != Color::BLACK), None);
}
