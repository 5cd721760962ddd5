use egui::{Align, Frame, Layout, Margin, MenuBar, Panel, Ui, ViewportCommand};

use super::{PALETTE, Pane, REDO, SAVE, UNDO};
use crate::Requests;
use crate::commands::{self, Menu};
use crate::desk::Panels;
use crate::look::{self, Palette};
use crate::model::Workspace;

const MENUS: [(Menu, &str); 5] = [
    (Menu::File, "File"),
    (Menu::Edit, "Edit"),
    (Menu::Node, "Node"),
    (Menu::View, "View"),
    (Menu::Play, "Play"),
];

pub fn show_menu_bar(ui: &mut Ui, panels: &Panels, workspace: &Workspace, out: &mut Requests) {
    set_title(ui, workspace);
    let frame = Frame::NONE.fill(Palette::of(ui).backdrop).inner_margin(Margin::symmetric(8, 5));
    Panel::top("menu bar").frame(frame).show_separator_line(false).show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            for (menu, name) in MENUS {
                ui.menu_button(name, |ui| show_menu(ui, menu, workspace, out));
            }
            ui.add_space(14.0);
            SAVE.tool_button(ui, false, workspace, out);
            for (command, step) in [(&UNDO, workspace.undo_name()), (&REDO, workspace.redo_name())] {
                let button = command.tool_button(ui, false, workspace, out);
                step.into_iter().for_each(|step| _ = button.clone().on_hover_text(step));
            }
            PALETTE.tool_button(ui, false, workspace, out);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                panels.console.show_buttons(ui, workspace, out)
            });
        });
    });
}

fn show_menu(ui: &mut Ui, menu: Menu, workspace: &Workspace, out: &mut Requests) {
    ui.set_min_width(240.0);
    for (index, (_, commands)) in commands::groups().filter(|(own, _)| *own == menu).enumerate() {
        if index > 0 {
            ui.separator();
        }
        commands.iter().for_each(|command| _ = command.menu_item(ui, workspace, out));
    }
    if menu == Menu::View {
        ui.menu_button(look::labelled(look::Icon::PanelsTopLeft, "Panels"), |ui| {
            for pane in Pane::ALL {
                if look::button(ui, pane.icon(), pane.name()).clicked() {
                    out.reveal(pane);
                }
            }
        });
    }
}

fn set_title(ui: &Ui, workspace: &Workspace) {
    let mark = if workspace.files().changed().next().is_some() { "* " } else { "" };
    let title = format!("{mark}{} - Playfield", super::settings::name_of_project(workspace));
    let id = egui::Id::unique("window title");
    if ui.data(|data| data.get_temp::<String>(id)).as_ref() != Some(&title) {
        ui.data_mut(|data| data.insert_temp(id, title.clone()));
        ui.ctx().send_viewport_cmd(ViewportCommand::Title(title));
    }
}
