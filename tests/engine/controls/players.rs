use playfield::world::Rumble;

use super::*;

const LOBBY: &str = "players.joining = true
    for _, event in { 'Joined', 'Left', 'Disconnected', 'Reconnected' } do
        self:listen(players, 'on' .. event, function(_, player) print(event, player, players.device(player)) end)
    end";
const JUMPS: &str =
    "for player = 0, 3 do if input.justPressed('jump', player) then print('jump', player) end end";

fn lobby(settings: &str, update: &str) -> Project {
    doing(LOBBY, update).settings("", &format!("<players {settings}/>{ACTIONS}"))
}

#[test]
fn each_device_joins_once_and_then_presses_only_its_own_players_actions() {
    let recording = "1 gamepad 1 South down\n2 key Space down\n3 gamepad 1 South up\n3 key Space up\n4 gamepad 1 South down\n5 key Space down";
    assert_eq!(
        lobby("", JUMPS).play(recording, 7).printed(),
        ["Joined 0 1", "Joined 1 keyboard", "jump 0", "jump 1"]
    );
}

#[test]
fn the_project_says_how_many_may_join_on_what_and_how() {
    let recording =
        "1 gamepad 0 South down\n2 key A down\n3 axis 2 LeftX -1\n4 axis 0 LeftX -1\n5 axis 1 LeftX -1";
    let project = lobby(r#"max="2" keyboard="false" joinAction="left""#, "");
    assert_eq!(project.play(recording, 7).printed(), ["Joined 0 2", "Joined 1 0"]);
    assert_eq!(
        lobby(r#"joinAction="jmup""#, "").check(),
        [r#"project.xml:3 unknown-action: the project has no input action "jmup"; did you mean "jump"?"#]
    );
}

#[test]
fn nobody_joins_until_joining_is_on_nor_with_a_button_that_was_already_held() {
    let project = doing("wait() wait() players.joining = true", "print(players.count)");
    assert_eq!(project.play("1 key Enter down\n4 gamepad 0 Start down", 5).printed().concat(), "00001");
}

#[test]
fn a_player_keeps_their_gamepad_when_another_is_unplugged_and_gets_the_next_when_theirs_is() {
    let recording = "1 gamepad 0 Start down\n2 gamepad 1 Start down\n3 disconnect 0\n4 gamepad 0 South down\n5 connect 1\n6 gamepad 1 South down";
    assert_eq!(
        lobby("", JUMPS).play(recording, 7).printed()[2..],
        ["Disconnected 0 nil", "jump 1", "Reconnected 0 1", "jump 0"]
    );
}

#[test]
fn code_adds_and_removes_players_and_the_later_ones_move_down() {
    let update = "if game.step == 0 then print(players.add('keyboard'), players.add(0), players.add(0)) end
        if game.step == 1 then players.remove(0) print(input.vector('left', 'right', 'up', 'down', 0), input.axis('left', 'right', -1)) end";
    assert_eq!(
        lobby("", update).play("0 axis 0 LeftX -0.75\n0 key D down", 2).printed(),
        ["0 1 nil", "Joined 0 keyboard", "Joined 1 0", "-0.5, 0, 0 0", "Left 0 0"]
    );
}

#[test]
fn the_screen_is_split_by_how_many_players_there_are() {
    let update = "players.add(game.step) local parts = {}
        for player = 0, game.step do local area = players.area(player) parts[player + 1] = `{area.corner.x},{area.corner.y} {area.size.x}x{area.size.y}` end
        print(table.concat(parts, ' | '))";
    let project = doing("", update).settings(r#"width="60" height="40""#, r#"<players max="8"/>"#);
    assert_eq!(
        project.run(5).printed(),
        [
            "0,0 60x40",
            "0,0 30x40 | 30,0 30x40",
            "0,0 60x20 | 0,20 30x20 | 30,20 30x20",
            "0,0 30x20 | 30,0 30x20 | 0,20 30x20 | 30,20 30x20",
            "0,0 20x20 | 20,0 20x20 | 40,0 20x20 | 0,20 20x20 | 20,20 20x20"
        ]
    );
}

#[test]
fn a_rumble_goes_to_one_players_gamepad_or_to_all_and_the_last_one_wins() {
    let ready = "players.add(1) input.rumble(0.5, 0, 1) input.rumble(7, -1, 0.25, 0) input.rumble(1, 1, 1, 3) print(input.gamepads)";
    let run = doing(ready, "").play("0 connect 0\n0 connect 1", 1);
    assert_eq!(run.printed(), ["2"]);
    assert_eq!(
        run.game.world_mut().input.take_rumbles(),
        [
            (0, Rumble { strong: 0.5, weak: 0.0, seconds: 1.0 }),
            (1, Rumble { strong: 1.0, weak: 0.0, seconds: 0.25 })
        ]
    );
}
