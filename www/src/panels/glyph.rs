//! What a key looks like in a prompt.

use keytrace::internal::{BindingId, Device, Key, Setup, Sim};
use yew::prelude::*;

/// Whose gamepad symbols are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glyphs {
    Xbox,
    PlayStation,
}

/// Each with its Xbox and its PlayStation symbol.
const SYMBOLS: [(Key, &str, &str); 18] = [
    (Key::ACCEPT, "A", "✕"),
    (Key::BACK, "B", "○"),
    (Key::named("Gamepad_FaceButton_Left"), "X", "□"),
    (Key::named("Gamepad_FaceButton_Top"), "Y", "△"),
    (Key::named("Gamepad_LeftShoulder"), "LB", "L1"),
    (Key::named("Gamepad_RightShoulder"), "RB", "R1"),
    (Key::named("Gamepad_LeftTrigger"), "LT", "L2"),
    (Key::named("Gamepad_RightTrigger"), "RT", "R2"),
    (Key::LEFT_TRIGGER_AXIS, "LT", "L2"),
    (Key::RIGHT_TRIGGER_AXIS, "RT", "R2"),
    (Key::named("Gamepad_LeftThumbstick"), "LS", "L3"),
    (Key::named("Gamepad_RightThumbstick"), "RS", "R3"),
    (Key::named("Gamepad_Special_Left"), "Select", "Share"),
    (Key::named("Gamepad_Special_Right"), "Start", "Options"),
    (Key::named("Gamepad_DPad_Up"), "↑", "↑"),
    (Key::named("Gamepad_DPad_Down"), "↓", "↓"),
    (Key::named("Gamepad_DPad_Left"), "←", "←"),
    (Key::named("Gamepad_DPad_Right"), "→", "→"),
];

impl Glyphs {
    pub fn symbol(self, key: Key) -> Option<&'static str> {
        let &(_, xbox, playstation) = SYMBOLS.iter().find(|(other, ..)| *other == key)?;
        Some(if self == Self::Xbox { xbox } else { playstation })
    }

    /// `ring` is a hold's progress, from 0 to 1.
    pub fn draw(self, key: Key, ring: Option<f32>, setup: &Setup) -> Html {
        let class = classes!(
            "glyph",
            (setup.keys().device(key) == Device::Gamepad).then_some("round"),
            ring.map(|_| "ring")
        );
        html! { <span {class} style={ring.map(|share| format!("--held: {share:.3}"))}><span>{self.symbol(key).unwrap_or(setup.keys().label(key))}</span></span> }
    }

    /// A binding's first key for the present input method. Nothing, if it has none.
    pub fn prompt(self, binding: BindingId, sim: &Sim) -> Option<Html> {
        let (setup, ui) = (sim.setup(), sim.ui());
        let bound = sim
            .bound_keys(binding)
            .into_iter()
            .find(|bound| setup.keys().device(bound.key).method() == ui.method())?;
        Some(self.draw(
            bound.key,
            (bound.hold > 0.0).then(|| ui.hold_progress(binding, sim.frame(), setup)),
            setup,
        ))
    }
}
