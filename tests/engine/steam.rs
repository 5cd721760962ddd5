//! Achievements, stats and cloud saves, in the local file and through a stand-in for the client.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use playfield::document::Diagnostic;
use playfield::nodes::steam::{self, Service};
use playfield::world::{MemoryStore, Saves, Store};
use playfield::{Options, Storage};

use crate::saves::{holding, play_on, text_of};
use crate::support::*;

const FILE: &str = "steam-stub.json";

fn game(attributes: &str, update: &str) -> Project {
    let children = r#"<global script="G"/><achievement name="FIRST_WIN" title="Winner" description="Win once" hidden="true"/>"#;
    Project::new("").settings(attributes, children).script("G", &format!("function S:update() {update} end"))
}

#[test]
fn an_achievement_is_earned_once_and_is_there_in_the_next_run() {
    let store = MemoryStore::default();
    let earn = game(
        "",
        "print(steam.connected, steam.isUnlocked('FIRST_WIN'), steam.unlock('FIRST_WIN'), steam.unlock('FIRST_WIN'))",
    );
    assert_eq!(
        [(); 2].map(|()| play_on(&store, &earn).printed()),
        [["false false true false"], ["false true false false"]]
    );
    assert_eq!(
        text_of(&store, FILE).split_whitespace().collect::<String>(),
        r#"{"unlocked":["FIRST_WIN"],"stats":{}}"#
    );

    let list = "local win = steam.achievements()[1] print(win.title, win.description, win.hidden, win.unlocked, steam.lock(win.name), #game.saves())";
    assert_eq!(play_on(&store, &game("", list)).printed(), ["Winner Win once true true true 0"]);
    assert!(!text_of(&store, FILE).contains("FIRST_WIN"));
}

#[test]
fn a_stat_that_changes_in_every_step_is_written_now_and_then_and_at_the_end() {
    let store = MemoryStore::default();
    let stored = || play_on(&store, &game("", "print(steam.stat('steps'))")).printed();
    let mut run = play_on(&store, &game("", "steam.addStat('steps')"));
    run.step(500);
    assert_eq!(stored(), ["0"]);
    run.step(200);
    assert_eq!(stored(), ["601"]);
    run.game.finish();
    assert_eq!(stored(), ["701"]);
}

#[test]
fn a_damaged_file_is_reported_and_kept() {
    let store = holding(FILE, "{\"unlocked\": [\n\"FIRST");
    let problems = play_on(&store, &game("", "steam.unlock('FIRST_WIN')")).problems();
    assert!(problems[0].starts_with("steam-stub.json:2 damaged-save"), "{problems:?}");
    assert_eq!(text_of(&store, "steam-stub.json.damaged1"), "{\"unlocked\": [\n\"FIRST");
}

#[test]
fn an_unknown_achievement_is_found_by_check_and_by_running() {
    let project = game("", "steam.unlock('FIRST_WON')");
    let expected =
        [r#"G.luau:1 unknown-name: the project has no achievement "FIRST_WON"; did you mean "FIRST_WIN"?"#];
    assert_eq!(project.check(), expected);
    assert_eq!(project.start().step(2).problems(), expected);
}

/// Notes what it is told, and knows no stats.
#[derive(Clone, Default)]
struct Client {
    calls: Rc<RefCell<Vec<String>>>,
    files: MemoryStore,
    is_full: bool,
}

impl Service for Client {
    fn is_unlocked(&self, achievement: &str) -> bool {
        self.calls.borrow().iter().any(|call| call == achievement)
    }

    fn set_unlocked(&mut self, achievement: &str, _: bool) -> Result<(), String> {
        self.calls.borrow_mut().push(achievement.into());
        Ok(())
    }

    fn stat(&self, _: &str) -> f64 {
        0.0
    }

    fn set_stat(&mut self, name: &str, _: f64) -> Result<(), String> {
        Err(format!("no stat {name}"))
    }

    fn store(&mut self, _: &mut Saves) -> Result<(), Diagnostic> {
        self.calls.borrow_mut().push("store".into());
        Ok(())
    }

    fn cloud(&self) -> Option<Box<dyn Store>> {
        Some(Box::new(self.clone()))
    }
}

impl Store for Client {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.files.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_full { Err(io::ErrorKind::StorageFull.into()) } else { self.files.write(name, bytes) }
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }

    fn names(&self) -> Vec<String> {
        self.files.names()
    }
}

fn connected(project: &Project, client: &Client) -> Run {
    let mut run = project.start();
    steam::connect(&mut run.game.world_mut(), client.clone());
    run.step(2);
    run
}

#[test]
fn a_client_gets_each_achievement_once_and_its_refusal_is_a_warning() {
    let client = Client::default();
    let run = connected(
        &game("", "steam.unlock('FIRST_WIN') steam.setStat('kills', 1) print(steam.connected)"),
        &client,
    );
    assert_eq!(*client.calls.borrow(), ["FIRST_WIN", "store"]);
    assert_eq!(run.printed(), ["true"; 2]);
    assert_eq!(run.problems(), ["G.luau:1 bad-value: no stat kills"]);
}

#[test]
fn saves_follow_a_player_to_another_machine_only_with_steam_cloud_and_outlast_a_full_one() {
    let count = "self.n = 0 game.load() self.n += 1 game.save() print(self.n)";
    let (client, in_cloud) = (Client::default(), game(r#"steamCloud="true""#, count));
    assert_eq!([(); 2].map(|()| connected(&game("", count), &client).printed()), [["1", "2"], ["1", "2"]]);
    assert_eq!([(); 2].map(|()| connected(&in_cloud, &client).printed()), [["1", "2"], ["3", "4"]]);
    assert_eq!(connected(&in_cloud, &Client { is_full: true, ..client }).printed(), ["5", "6"]);
}

#[test]
fn a_save_made_without_a_client_is_not_lost_to_the_clouds_older_one() {
    let project =
        game(r#"steamCloud="true""#, "self.n = 0 game.load() self.n += 1 game.save() print(self.n)");
    let (disk, client) = (MemoryStore::default(), Client::default());
    let with_client = || {
        let mut options = Options::default();
        options.storage = Storage::Custom(Box::new(disk.clone()));
        let mut run = project.start_with(options);
        steam::connect(&mut run.game.world_mut(), client.clone());
        run.step(1).printed()
    };
    assert_eq!([with_client(), play_on(&disk, &project).printed(), with_client()], [["1"], ["2"], ["3"]]);
    assert_eq!(connected(&project, &client).printed(), ["4", "5"], "on another machine");
    assert_eq!(with_client(), ["6"]);
}
