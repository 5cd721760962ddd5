//! Files that are dragged in from the Files panel.

use egui::{Align2, vec2};
use playfield_player::FileType;

use super::picking::{self, Chooser};
use super::sight::Sight;
use super::snap::text_of_point;
use super::{View, ink};
use crate::browser::DraggedFile;
use crate::model::NodeKey;
use crate::{Requests, tree};

pub fn take(view: View<'_>, sight: &mut Sight, out: &mut Requests) {
    let View { ui, surface, workspace, snap } = view;
    let file = surface.response.dnd_hover_payload::<DraggedFile>().filter(|_| workspace.has_nodes());
    let Some((file, pointer)) = file.zip(ui.input(|input| input.pointer.latest_pos())) else { return };
    let place = snap.point(surface.to_world(pointer));
    let (name, parent) = if FileType::of_name(&file.path) == Some(FileType::Script) {
        let hit = picking::under(view, sight, pointer).first().copied();
        let node = hit.and_then(|hit| Chooser::new(workspace).choice(hit));
        node.into_iter().for_each(|node| sight.draw_hovered(view, node));
        ("Attach Script", node)
    } else {
        let at = surface.to_screen(place);
        surface.painter.circle(at, 4.0, ink::SELECTED, (1.5, ink::SHADE));
        ink::badge(view, at - vec2(8.0, 8.0), Align2::RIGHT_BOTTOM, &text_of_point(place, ", "));
        ("Add Node", Some(NodeKey::TOP))
    };
    if surface.response.dnd_release_payload::<DraggedFile>().is_some() {
        match parent {
            Some(parent) => {
                out.change(name, move |workspace| tree::add_file(workspace, parent, &file.path, Some(place)))
            }
            None => out.tell("Drop a script on a node to attach it."),
        }
    }
}
