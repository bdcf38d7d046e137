//! The timeline's buttons and scrubber.

use keytrace::internal::{Edit, EventId};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::forms::use_editing;
use crate::state::{Action, Clock};

const SPEEDS: [f64; 4] = [1.0, 0.5, 0.25, 0.1];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub clock: Clock,
    pub speed: f64,
    pub cursor: u32,
    pub end: u32,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The selected key stroke.
    pub stroke: Option<EventId>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Transport(props: &Props) -> Html {
    let &Props { clock, speed, cursor, end, .. } = props;
    let button = |label: &'static str, name: &'static str, action: Action, is_enabled: bool| {
        html! { <button aria-label={name} title={name} disabled={!is_enabled} onclick={props.on_action.reform(move |_| action.clone())}>{label}</button> }
    };
    let can_edit = use_editing().on_action.is_some();
    let stroke = props.stroke.unwrap_or(EventId { frame: 0, place: 0 });
    let tool = |label, name, edit| button(label, name, Action::Edit(edit), props.stroke.is_some());
    let scrubber = use_node_ref();
    // The value must follow `max`, or the browser clamps it to the old one. It is also set while
    // drawing, since effects wait for as long as frames come faster than they are drawn.
    let place_thumb = {
        let scrubber = scrubber.clone();
        move || {
            if let Some(scrubber) = scrubber.cast::<HtmlInputElement>() {
                scrubber.set_max(&end.to_string());
                scrubber.set_value_as_number(cursor.into());
            }
        }
    };
    place_thumb();
    use_effect(place_thumb);
    let on_speed = props.on_action.reform(|event: Event| {
        Action::Speed(
            event.target_unchecked_into::<HtmlSelectElement>().value().parse().unwrap_or(1.0),
        )
    });
    let on_scrub = props.on_action.reform(|event: InputEvent| {
        Action::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u32)
    });
    html! {
        <div class="transport">
            if clock == Clock::Live { {button("Pause", "Pause", Action::Pause, true)} } else { {button("Play", "Play", Action::Play, true)} }
            {button("‹ Frame", "Frame back", Action::StepBack, cursor > 0)}
            {button("Frame ›", "Frame on", Action::StepOn, true)}
            <select aria-label="Speed" onchange={on_speed}>
                for option in SPEEDS {
                    <option value={option.to_string()} selected={option == speed}>{format!("{option}×")}</option>
                }
            </select>
            <span class="figure position">{format!("frame {cursor} of {end}")}</span>
            if clock == Clock::Paused { <span class="chip pending">{"Paused: input steps one frame"}</span> }
            <input ref={scrubber} type="range" aria-label="Frame" min="0" max={end.to_string()} oninput={on_scrub} />
            if can_edit {
                <span class="stroke-tools" role="group" aria-label="Selected press">
                    <span class="muted">{"Press"}</span>
                    {tool("←", "Move the press earlier", Edit::MovePress(stroke, [-1, -1]))}
                    {tool("→", "Move the press later", Edit::MovePress(stroke, [1, 1]))}
                    {tool("−", "Shorten the press", Edit::MovePress(stroke, [0, -1]))}
                    {tool("+", "Lengthen the press", Edit::MovePress(stroke, [0, 1]))}
                    {tool("✕", "Delete the press", Edit::DeletePress(stroke))}
                </span>
            }
            <span class="history">
                {button("Undo", "Undo", Action::Undo, props.can_undo)}
                {button("Redo", "Redo", Action::Redo, props.can_redo)}
                {button("Clear", "Clear the recording", Action::ClearRecording, end > 0)}
            </span>
        </div>
    }
}
