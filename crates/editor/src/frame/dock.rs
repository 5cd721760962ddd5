//! The panels' places, which are changed by dragging their tabs.

use egui::{Color32, Stroke, Ui, Visuals, WidgetText};
use egui_tiles::{
    Behavior, Linear, LinearDir, SimplificationOptions, TabState, Tile, TileId, Tiles, Tree, UiResponse,
};
use serde::{Deserialize, Serialize};

use crate::Requests;
use crate::desk::Panels;
use crate::look::{self, Icon, Palette};
use crate::model::Workspace;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pane {
    Tree,
    Files,
    Viewport,
    Inspector,
    Paint,
    Timeline,
    States,
    Console,
    Problems,
}

impl Pane {
    /// Those that have a tab.
    pub const ALL: [Self; 8] = [
        Self::Tree,
        Self::Files,
        Self::Inspector,
        Self::Paint,
        Self::Timeline,
        Self::States,
        Self::Console,
        Self::Problems,
    ];

    pub fn name(self) -> &'static str {
        self.name_and_icon().0
    }

    pub fn icon(self) -> Icon {
        self.name_and_icon().1
    }

    fn name_and_icon(self) -> (&'static str, Icon) {
        match self {
            Self::Tree => ("Tree", Icon::ListTree),
            Self::Files => ("Files", Icon::Folder),
            Self::Viewport => ("Viewport", Icon::Frame),
            Self::Inspector => ("Inspector", Icon::SlidersHorizontal),
            Self::Paint => ("Paint", Icon::Paintbrush),
            Self::Timeline => ("Timeline", Icon::Clapperboard),
            Self::States => ("States", Icon::Workflow),
            Self::Console => ("Console", Icon::Terminal),
            Self::Problems => ("Problems", Icon::TriangleAlert),
        }
    }
}

pub struct Dock {
    tree: Tree<Pane>,
}

impl Dock {
    /// A remembered layout that lacks a panel gives way to the usual one.
    pub fn new(remembered: Option<Tree<Pane>>) -> Self {
        let is_whole = |tree: &Tree<Pane>| {
            let has = |pane: &Pane| tree.tiles.find_pane(pane).is_some();
            tree.root().is_some() && has(&Pane::Viewport) && Pane::ALL.iter().all(has)
        };
        Self { tree: remembered.filter(is_whole).unwrap_or_else(usual_layout) }
    }

    pub fn layout(&self) -> &Tree<Pane> {
        &self.tree
    }

    pub fn reveal(&mut self, pane: Pane) {
        self.tree.make_active(|_, tile| *tile == Tile::Pane(pane));
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, workspace: &Workspace, out: &mut Requests) {
        let palette = Palette::of(ui);
        ui.painter().rect_filled(ui.max_rect(), 0.0, palette.backdrop);
        let viewport = self.tree.tiles.find_pane(&Pane::Viewport);
        self.tree.ui(&mut Shown { panels, workspace, out, palette, viewport }, ui);
    }
}

fn usual_layout() -> Tree<Pane> {
    use Pane::*;
    let mut tiles = Tiles::default();
    let groups: [&[Pane]; 5] =
        [&[Tree], &[Files], &[Viewport], &[Paint, Timeline, States, Console, Problems], &[Inspector]];
    let [tree, files, viewport, tools, inspector] = groups.map(|panes| {
        let panes = panes.iter().map(|&pane| tiles.insert_pane(pane)).collect();
        tiles.insert_tab_tile(panes)
    });
    let left = tiles.insert_container(Linear::new_binary(LinearDir::Vertical, [tree, files], 0.5));
    let middle = tiles.insert_container(Linear::new_binary(LinearDir::Vertical, [viewport, tools], 0.69));
    let mut columns = Linear::new(LinearDir::Horizontal, vec![left, middle, inspector]);
    [(left, 0.19), (middle, 0.58), (inspector, 0.23)]
        .into_iter()
        .for_each(|(id, share)| columns.shares.set_share(id, share * 3.0));
    let root = tiles.insert_container(columns);
    egui_tiles::Tree::new(egui::Id::unique("dock"), root, tiles)
}

struct Shown<'a> {
    panels: &'a mut Panels,
    workspace: &'a Workspace,
    out: &'a mut Requests,
    palette: &'static Palette,
    viewport: Option<TileId>,
}

impl Behavior<Pane> for Shown<'_> {
    fn pane_ui(&mut self, ui: &mut Ui, _: TileId, pane: &mut Pane) -> UiResponse {
        ui.painter().rect_filled(ui.max_rect(), 0.0, self.palette.panel);
        ui.shrink_clip_rect(ui.max_rect());
        self.panels.show(*pane, ui, self.workspace, self.out);
        UiResponse::None
    }

    fn tab_title_for_pane(&mut self, pane: &Pane) -> WidgetText {
        let title = look::labelled(pane.icon(), pane.name());
        match self.panels.problems.count() {
            count @ 1.. if *pane == Pane::Problems => format!("{title}  {count}").into(),
            _ => title.into(),
        }
    }

    fn on_tab_button(
        &mut self,
        tiles: &mut Tiles<Pane>,
        id: TileId,
        button: egui::Response,
    ) -> egui::Response {
        let name = tiles.get_pane(&id).map_or("Group", |pane| pane.name());
        button.accessible_name(format!("{name} panel"))
    }

    /// The viewport has its files' tabs instead.
    fn is_tab_bar_visible(&self, _: TileId, tabs: &egui_tiles::Tabs) -> bool {
        tabs.children != self.viewport.as_slice()
    }

    fn simplification_options(&self) -> SimplificationOptions {
        SimplificationOptions { all_panes_must_have_tabs: true, ..Default::default() }
    }

    fn cycle_tabs_with_keyboard(&self) -> bool {
        false
    }

    fn tab_hover_cursor_icon(&self) -> egui::CursorIcon {
        egui::CursorIcon::Default
    }

    fn tab_bar_height(&self, _: &egui::Style) -> f32 {
        super::tabs::HEIGHT
    }

    fn tab_title_spacing(&self, _: &Visuals) -> f32 {
        11.0
    }

    fn gap_width(&self, _: &egui::Style) -> f32 {
        3.0
    }

    fn min_size(&self) -> f32 {
        150.0
    }

    fn tab_bar_color(&self, _: &Visuals) -> Color32 {
        self.palette.backdrop
    }

    fn tab_bar_hline_stroke(&self, _: &Visuals) -> Stroke {
        Stroke::NONE
    }

    fn tab_outline_stroke(&self, _: &Visuals, _: &Tiles<Pane>, _: TileId, _: &TabState) -> Stroke {
        Stroke::NONE
    }

    fn tab_text_color(&self, _: &Visuals, _: &Tiles<Pane>, _: TileId, state: &TabState) -> Color32 {
        if state.active { self.palette.text } else { self.palette.weak_text }
    }

    fn drag_preview_stroke(&self, _: &Visuals) -> Stroke {
        Stroke::new(1.5, self.palette.accent)
    }

    fn drag_preview_color(&self, _: &Visuals) -> Color32 {
        self.palette.accent.gamma_multiply(0.25)
    }
}
