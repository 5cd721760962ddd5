use glam::Vec2;
use playfield_schema::Props;
use playfield_world::{Canvas, Declaration, Gizmos, Kind, NodeMut};

use super::{Arrangement, ControlProps, ControlState, Role, Widget};

/// A box that places the controls in it: by their anchors, or in a row, column or grid.
#[derive(Props, Clone, Debug)]
pub struct Panel {
    /// How it places them.
    #[prop(flatten)]
    pub arrangement: Arrangement,
    /// What every control has.
    #[prop(flatten)]
    pub control: ControlProps,
}

impl Kind for Panel {
    type State = ControlState<()>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        super::declare(kind);
    }

    fn prepare(panel: &mut NodeMut<'_, Self>) {
        super::prepare(panel);
    }

    fn draw(&self, ControlState { look, .. }: &Self::State, canvas: &mut Canvas<'_>) {
        let area = look.begin(canvas);
        look.draw_box(canvas, area, look.theme.skin.panel.as_ref(), look.theme.panel_color);
    }

    fn gizmo(&self, state: &Self::State, gizmos: &mut Gizmos<'_>) {
        state.look.outline(gizmos);
    }
}

impl Widget for Panel {
    type Own = ();
    const ROLE: Role = Role::Backdrop;

    fn control(&self) -> &ControlProps {
        &self.control
    }

    fn arrangement(&self) -> Option<Arrangement> {
        Some(self.arrangement)
    }

    fn measure(panel: &mut NodeMut<'_, Self>) -> Vec2 {
        let look = &panel.state.look;
        look.image_size().unwrap_or(Vec2::splat(2.0 * look.padding))
    }
}
