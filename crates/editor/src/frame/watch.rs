//! Noticing what other programs do to the project's folder, without waking the window until they do.
//!
//! A game's `Watcher` follows the few files that it has read, fifty times a second. This follows every
//! file, used or not, and seldom enough for an idle editor to cost nothing.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use playfield_player::Stamp;
use playfield_schema::Text;
use playfield_world::{Assets, DiskFiles};

const PERIOD: Duration = Duration::from_millis(400);
/// A file that has not changed for this long is whole.
const SETTLING: Duration = Duration::from_millis(100);
/// However large the project is, the pause between two looks is at least this many times a look's length.
const REST: u32 = 200;

type Stamps = BTreeMap<Text, Option<Stamp>>;

pub(super) struct Watch {
    changes: Receiver<Vec<Text>>,
    /// Has the thread look now. It ends when this is dropped.
    nudge: Sender<()>,
}

impl Watch {
    pub fn start(context: egui::Context, folder: PathBuf) -> Self {
        let ((report, changes), (nudge, nudges)) = (channel(), channel());
        let mut known = stamps_of(&folder);
        let work = move || {
            let mut pause = PERIOD;
            while nudges.recv_timeout(pause) != Err(RecvTimeoutError::Disconnected) {
                let began = Instant::now();
                let seen = stamps_of(&folder);
                pause = PERIOD.max(began.elapsed() * REST);
                if seen != known {
                    std::thread::sleep(SETTLING);
                    _ = report.send(take_settled(&mut known, &seen, &stamps_of(&folder)));
                    context.request_repaint();
                    pause = SETTLING;
                }
            }
        };
        // With no thread, a save still finds out that its file has changed.
        _ = std::thread::Builder::new().name("watch".into()).spawn(work);
        Self { changes, nudge }
    }

    pub fn look_now(&self) {
        _ = self.nudge.send(());
    }

    /// The files that have been saved, added or removed since this was last called.
    pub fn changes(&self) -> Vec<Text> {
        self.changes.try_iter().flatten().collect()
    }
}

fn stamps_of(folder: &Path) -> Stamps {
    let files = Assets::new(DiskFiles::new(folder)).folder.files_under("");
    files.iter().map(|path| (path.into(), Stamp::of(&folder.join(path)))).collect()
}

/// The files that differ from what is known, and were the same at two looks.
fn take_settled(known: &mut Stamps, first: &Stamps, second: &Stamps) -> Vec<Text> {
    let paths = known.keys().chain(second.keys().filter(|path| !known.contains_key(*path)));
    let is_settled =
        |path: &&Text| first.get(*path) == second.get(*path) && known.get(*path) != second.get(*path);
    let settled = Vec::from_iter(paths.filter(is_settled).cloned());
    for path in &settled {
        match second.get(path) {
            Some(stamp) => known.insert(path.clone(), *stamp),
            None => known.remove(path),
        };
    }
    settled
}
