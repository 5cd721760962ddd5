//! The game, running in a process of its own, so that nothing it does can harm the editor.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::time::Duration;

use playfield_document::Diagnostic;

use crate::model::refusal;

/// A game that prints faster than this is shown waits for the editor.
const MAX_WAITING_LINES: usize = 10_000;
/// A longer line is shown in pieces.
const MAX_LINE_BYTES: u64 = 2000;
/// Lines that come close together are shown in one frame.
const GATHERING: Duration = Duration::from_millis(50);

pub(super) struct Output {
    pub text: String,
    /// It came on standard error, as diagnostics do.
    pub is_diagnostic: bool,
}

/// The game ends when this is dropped.
pub(super) struct Process {
    child: Child,
    output: Receiver<Output>,
}

impl Process {
    pub fn start(
        context: &egui::Context,
        player: &Path,
        folder: &Path,
        path: &str,
    ) -> Result<Self, Diagnostic> {
        let mut command = Command::new(player);
        command
            .args(["run", path])
            .current_dir(folder)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child =
            command.spawn().map_err(|why| refusal(format!("cannot start {}: {why}", player.display())))?;
        let (lines, output) = sync_channel(MAX_WAITING_LINES);
        child.stdout.take().into_iter().for_each(|pipe| pass_on(pipe, false, lines.clone(), context.clone()));
        child.stderr.take().into_iter().for_each(|pipe| pass_on(pipe, true, lines.clone(), context.clone()));
        Ok(Self { child, output })
    }

    /// Gives each new line to `take`, and then how the game ended, if it has.
    pub fn follow(&mut self, context: &egui::Context, mut take: impl FnMut(Output)) -> Option<ExitStatus> {
        for _ in 0..MAX_WAITING_LINES {
            match self.output.try_recv() {
                Ok(line) => take(line),
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => match self.child.try_wait() {
                    Ok(Some(status)) => return Some(status),
                    _ => break,
                },
            }
        }
        context.request_repaint_after(GATHERING);
        None
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn pass_on(
    pipe: impl Read + Send + 'static,
    is_diagnostic: bool,
    lines: SyncSender<Output>,
    context: egui::Context,
) {
    std::thread::spawn(move || {
        let (mut pipe, mut bytes) = (BufReader::new(pipe), Vec::new());
        while pipe.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).is_ok_and(|count| count > 0) {
            _ = lines.send(Output { text: String::from_utf8_lossy(&bytes).trim_end().into(), is_diagnostic });
            bytes.clear();
            context.request_repaint_after(GATHERING);
        }
        drop(lines);
        context.request_repaint_after(GATHERING);
    });
}
