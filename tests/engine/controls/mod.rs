//! Rebinding, several players, rumble and touch screens.

mod players;
mod rebinding;
mod touch;

use crate::scripts::scripted;
use crate::support::*;

const ACTIONS: &str = r#"<action name="jump"><key key="Space"/><gamepad button="South" device="0"/></action>
    <action name="left"><key key="A"/><axis axis="LeftX" direction="-1"/></action>
    <action name="right"><key key="D"/></action><action name="up"/><action name="down"/>"#;

/// A game whose script has these bodies for `ready` and `update`.
fn doing(ready: &str, update: &str) -> Project {
    scripted(&format!("function S:ready() {ready} end function S:update() {update} end"))
        .settings("", ACTIONS)
}
