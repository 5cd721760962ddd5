use glam::Vec2;
use playfield_document::{Code, Diagnostic};
use playfield_render::{TextAlign, TextBlock, TextFormat};
use playfield_schema::{Props, Text};
use playfield_world::{Canvas, Declaration, Gizmos, Kind, NodeMut};

use super::markup::Marked;
use super::{ControlProps, ControlState, Role, Widget};

/// Text that wraps at the control's width, in several colours and sizes.
#[derive(Props, Clone, Debug)]
pub struct RichText {
    /// What it says, with `[color=#rrggbb]…[/color]` and `[size=N]…[/size]`.
    pub text: Text,
    /// Where each line lies.
    pub text_align: TextAlign,
    /// What every control has.
    #[prop(flatten)]
    pub control: ControlProps,
}

/// The text as it was last read.
#[derive(Default)]
pub struct Reading {
    source: Text,
    size: f32,
    /// In ems; `None` for the font's own.
    line_height: Option<f32>,
    marked: Marked,
    unwrapped: TextBlock,
}

impl Reading {
    fn format(&self) -> TextFormat<'_> {
        let mut format = TextFormat::new(self.size);
        (format.line_height, format.spans) = (self.line_height, &self.marked.spans);
        format
    }
}

impl Kind for RichText {
    type State = ControlState<Reading>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        super::declare(kind);
        kind.read_only("lineCount", "How many lines it took in the last layout.", |_, state| {
            state.look.text.lines().count()
        });
    }

    fn prepare(rich: &mut NodeMut<'_, Self>) {
        super::prepare(rich);
        // Text from code may hold what a player typed, which is no mistake of the game's.
        if let Some(message) =
            rich.context.origin().and_then(|_| Marked::parse(&rich.props.text, 1.0).mistake)
        {
            rich.context.report_at("text", Diagnostic::new(Code::BadValue, message));
        }
    }

    fn draw(&self, ControlState { look, .. }: &Self::State, canvas: &mut Canvas<'_>) {
        look.begin(canvas);
        canvas.text_block(&look.text, Vec2::ZERO, look.ink(look.theme.text_color));
    }

    fn gizmo(&self, state: &Self::State, gizmos: &mut Gizmos<'_>) {
        state.look.outline(gizmos);
    }
}

impl Widget for RichText {
    type Own = Reading;
    const ROLE: Role = Role::Display;

    fn control(&self) -> &ControlProps {
        &self.control
    }

    fn measure(rich: &mut NodeMut<'_, Self>) -> Vec2 {
        let ControlState { look, own: reading } = &mut *rich.state;
        let (source, size) = (rich.context.assets.languages.shown(&rich.props.text), look.text_size);
        if reading.source != source || reading.size != size {
            (reading.source, reading.size, reading.marked) =
                (source.into(), size, Marked::parse(source, size));
        }
        reading.line_height = Some(look.theme.line_height).filter(|ems| *ems > 0.0);
        if rich.props.control.width > 0.0 {
            return Vec2::ZERO;
        }
        let mut unwrapped = std::mem::take(&mut reading.unwrapped);
        look.font.lay_out_into(&mut unwrapped, &reading.marked.text, reading.format());
        reading.unwrapped = unwrapped;
        reading.unwrapped.size().ceil()
    }

    fn height_at(rich: &mut NodeMut<'_, Self>, width: f32) -> Option<f32> {
        let ControlState { look, own: reading } = &mut *rich.state;
        let format = reading.format().wrapped(width).aligned(rich.props.text_align);
        look.font.lay_out_into(&mut look.text, &reading.marked.text, format);
        // A sum of fractions may pass a whole number by a hair. Empty, it keeps the room of one line.
        let line = reading.line_height.map_or(look.font.line_height(reading.size), |ems| ems * reading.size);
        let height = if reading.marked.text.is_empty() { line } else { look.text.size().y };
        Some((height - 0.01).ceil())
    }
}
