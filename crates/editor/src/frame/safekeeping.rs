//! The work that goes on behind an open project: following the disk, and copying unsaved changes.

use egui::Event;

use super::recovery::Recovery;
use super::watch::Watch;
use crate::Host;
use crate::model::{Workspace, refusal};

pub struct Safekeeping {
    watch: Watch,
    recovery: Option<Recovery>,
    /// The workspace's revision, and how many files were unsaved, at the last copy.
    kept: (u64, usize),
}

impl Safekeeping {
    pub fn start(context: &egui::Context, host: &Host, workspace: &mut Workspace) -> Self {
        let watch = Watch::start(context.clone(), workspace.files().folder().into());
        let recovery =
            host.home.as_ref().map(|home| Recovery::start(home, workspace)).transpose().unwrap_or_else(
                |why| {
                    workspace
                        .complain(&refusal(format!("changes will not be recovered after a crash: {why}")));
                    None
                },
            );
        Self { watch, recovery, kept: progress_of(workspace) }
    }

    pub fn keep_up(&mut self, context: &egui::Context, workspace: &mut Workspace) {
        if context.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.watch.look_now();
        }
        if workspace.is_in_gesture() {
            return;
        }
        let changes = self.watch.changes();
        if !changes.is_empty() {
            workspace.follow_disk(&changes);
            context.request_repaint();
        }
        let progress = progress_of(workspace);
        let earlier = std::mem::replace(&mut self.kept, progress);
        if earlier != progress
            && earlier.1 + progress.1 > 0
            && let Some(Err(problem)) = self.recovery.as_ref().map(|recovery| recovery.keep(workspace))
        {
            workspace.complain(&problem.help("changes will not be recovered after a crash, so save often"));
        }
    }

    /// The user has saved their changes or given them up, so the copies go.
    pub fn finish(&mut self) {
        self.recovery.take().into_iter().for_each(|recovery| _ = std::fs::remove_dir_all(recovery.stop()));
    }
}

/// A panic still lets the last copy be written.
impl Drop for Safekeeping {
    fn drop(&mut self) {
        self.recovery.take().into_iter().for_each(|recovery| _ = recovery.stop());
    }
}

fn progress_of(workspace: &Workspace) -> (u64, usize) {
    (workspace.revision(), workspace.files().changed().count())
}
