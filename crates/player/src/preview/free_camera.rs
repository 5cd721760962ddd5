//! A camera for looking round a level.

use glam::Vec2;
use playfield_levels::Area;
use playfield_nodes::Camera;
use playfield_schema::Props;
use playfield_world::{Control, Key, MouseButton, Result, Script, ScriptContext, ScriptResult, World};

/// Starts with the whole level in sight, at a whole zoom if there is room for one.
pub(super) fn add_camera(world: &mut World, level: Area) -> Result<()> {
    let fit = (world.assets.project.size().as_vec2() / level.size()).min_element();
    let zoom =
        if fit >= 1.0 { fit.floor() } else { fit }.clamp(FreeCamera::WIDEST_START, FreeCamera::MAX_ZOOM);
    let camera = world.add(None, Camera::default())?;
    world.set(camera, "zoom", zoom)?;
    world.tree.transform_mut(camera).position = (level.min + level.max) / 2.0;
    world.add_script(camera, FreeCamera::schema().name, Vec::new()).map(drop)
}

/// Moves its Camera with the arrow keys, WASD or a drag, and zooms it with the wheel, + and -.
#[derive(Props)]
pub(crate) struct FreeCamera {
    /// Where the pointer was in the last step, if a button was held.
    #[prop(skip)]
    grip: Option<Vec2>,
}

impl FreeCamera {
    /// In the game's pixels a second.
    const SPEED: f32 = 600.0;
    const NOTCH: f32 = 1.25;
    const MIN_ZOOM: f32 = 1.0 / 64.0;
    const WIDEST_START: f32 = 0.25;
    const MAX_ZOOM: f32 = 64.0;
}

impl Script for FreeCamera {
    fn update(&mut self, context: &mut ScriptContext<'_>, dt: f32) -> ScriptResult {
        let (input, middle) = (&context.world.input, context.world.assets.project.size().as_vec2() / 2.0);
        let hurry = if input.is_down(&Control::Key(Key::LeftShift)) { 3.0 } else { 1.0 };
        let steered = input.vector("ui_left", "ui_right", "ui_up", "ui_down") * Self::SPEED * hurry * dt;
        let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
        let held =
            buttons.into_iter().any(|button| input.is_down(&Control::Mouse(button))).then(|| input.pointer());
        let dragged =
            std::mem::replace(&mut self.grip, held).zip(held).map_or(Vec2::ZERO, |(from, to)| from - to);

        let zooms = [
            (Control::Mouse(MouseButton::WheelUp), Self::NOTCH, input.pointer()),
            (Control::Mouse(MouseButton::WheelDown), 1.0 / Self::NOTCH, input.pointer()),
            (Control::Key(Key::Equals), Self::NOTCH, middle),
            (Control::Key(Key::Minus), 1.0 / Self::NOTCH, middle),
        ];
        let asked = zooms.into_iter().find(|(control, ..)| input.went_down(control));
        let (factor, about) = asked.map_or((1.0, middle), |(_, factor, about)| (factor, about));
        let before = context.world.node::<Camera>(context.node).map_or(1.0, |(camera, _)| camera.zoom);
        let after = (before * factor).clamp(Self::MIN_ZOOM, Self::MAX_ZOOM);
        // What is under the pointer stays there.
        context.transform().position +=
            (steered + dragged) / before + (about - middle) * (1.0 / before - 1.0 / after);
        Ok(context.world.set(context.node, "zoom", after)?)
    }
}
