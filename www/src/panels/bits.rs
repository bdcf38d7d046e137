//! The smallest pieces, which many panels use.

use keytrace::internal::Tone;
pub use keytrace::internal::english::state_tone;
use yew::prelude::*;

/// A list that scrolls to the matches of `selector` each time `subject` changes.
#[hook]
pub fn use_following<T: PartialEq + 'static>(subject: T, selector: &'static str) -> NodeRef {
    let list = use_node_ref();
    use_effect_with((list.clone(), subject), move |(list, _)| {
        list.cast().and_then(|list| crate::browser::scroll_panel_to(&list, selector));
    });
    list
}

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "good",
        Tone::Passed => "passed",
        Tone::Pending => "pending",
        Tone::Stopped => "stopped",
        Tone::Quiet => "quiet",
    }
}

/// A word or phrase in its tone's colour. Nothing, if there are no words.
pub fn chip(text: impl Into<AttrValue>, tone: Tone) -> Html {
    let text = text.into();
    html! { if !text.is_empty() { <span class={classes!("chip", tone_class(tone))}>{text}</span> } }
}

pub fn cap(label: &str) -> Html {
    html! { <kbd>{label}</kbd> }
}

/// Says how many of a long list's items are not drawn.
pub fn more(hidden: usize) -> Html {
    html! { if hidden > 0 { <li class="muted">{format!("…and {hidden} more")}</li> } }
}
