use playfield_schema::Props;
use playfield_world::{Category, Coverage, Declaration, Kind};

/// Passes the scene through its `shader`, at the game's own size. Several work in the order of the tree.
#[derive(Props, Clone, Debug)]
#[non_exhaustive]
pub struct ScreenEffect {
    /// It works on the screen layers too. Otherwise they are drawn over its result.
    #[prop(default = true)]
    pub effect_screen_layers: bool,
}

impl Kind for ScreenEffect {
    type State = ();

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Graphics);
        kind.idle_settings(|effect| effect.needs(&[("shader", "builtin:bloom")]));
        kind.shades_scene(
            |effect| if effect.effect_screen_layers { Coverage::Everything } else { Coverage::World },
        );
    }
}
