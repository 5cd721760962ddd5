//! Text, menus and controls.

mod controls;
mod label;
mod menu;
mod patch;
mod repeat;
mod scale;
mod surface;
mod theme;

pub use controls::{
    Align, Anchor, Arrangement, Button, CheckBox, ControlProps, FillDirection, Layout, Panel, ProgressBar,
    RichText, ScrollBox, Slider, TextField,
};
pub use label::Label;
pub use menu::{Menu, MenuItem, RowKind};
pub(crate) use surface::{is_pointer_taken, share_pointer, wants_press};
#[doc(hidden)]
pub use surface::{lay_out, lay_out_newcomers, take_input};
pub(crate) use theme::Cue;
pub use theme::Theme;

pub(crate) fn register(registry: &mut playfield_world::Registry) {
    registry.kind::<Label>().kind::<Menu>();
    registry.kind::<Panel>().kind::<ScrollBox>().kind::<RichText>().kind::<ProgressBar>();
    registry.kind::<Button>().kind::<CheckBox>().kind::<Slider>().kind::<TextField>();
    registry.library(surface::library());
}
