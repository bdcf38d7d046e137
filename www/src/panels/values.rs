//! One action's value at the cursor, from its raw keys to what callbacks see.

use keytrace::internal::*;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::bits::{chip, state_tone};
use super::plot::plots;
use super::row::row;
use crate::shared::{Growing, Shared};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub moment: Shared<Moment>,
    pub replay: Growing<Replay>,
    /// The selected event's action, and the frame in which it got furthest.
    pub followed: Option<(ActionId, u32)>,
}

#[component]
pub fn Values(Props { moment, replay, followed }: &Props) -> Html {
    let setup = moment.sim.setup();
    // By name, which outlasts an edit.
    let pinned = use_state(String::new);
    let action = setup.names.get(&pinned).or(followed.map(|it| it.0)).unwrap_or(ActionId::new(0));
    let steps_in = |moment: &Moment| -> Vec<_> {
        let steps = moment.records().iter().filter_map(|record| match record.what {
            What::InputStep(step) if step.subject(setup) == Some(action) => Some(step),
            _ => None,
        });
        steps.collect()
    };
    // Once the key is up, the press that the verdict tells of is still worth reading.
    let past = followed.filter(|&(it, frame)| it == action && (1..moment.frame()).contains(&frame));
    let past = past
        .filter(|_| steps_in(moment).is_empty())
        .map(|(_, frame)| replay.get().moment(frame, None));
    let moment = past.as_ref().unwrap_or(moment);
    let (steps, input) = (steps_in(moment), moment.sim.input());
    let rows = steps.iter().filter_map(|step| {
        let meter = if let InputStep::Trigger(_, _, trigger) = step { english::progress(trigger.progress, setup).1 } else { None };
        let is_nested = matches!(step, InputStep::Modifier(_, site, _) | InputStep::Trigger(_, site, _) if *site != Site::Action);
        Some(row(&Row { is_nested, ..english::step(step, setup)? }, meter))
    });
    let absent = setup.actions[action]
        .mappings
        .iter()
        .filter(|&&it| steps.is_empty() || input.fate(it) != Fate::Live);
    let onchange = {
        let pinned = pinned.clone();
        move |event: Event| pinned.set(event.target_unchecked_into::<HtmlSelectElement>().value())
    };
    html! {
        <div class="values">
            <div class="item">
                <select aria-label="Action" {onchange}>
                    <option value="" selected={pinned.is_empty()}>{if pinned.is_empty() { format!("{} (follows the key)", setup.name(action)) } else { "Follow the key".into() }}</option>
                    for id in setup.actions.ids() {
                        <option value={setup.name(id).to_owned()} selected={*pinned == setup.name(id)}>{setup.name(id)}</option>
                    }
                </select>
                {chip(input.state(action).word(), state_tone(input.state(action)))}
                if !input.is_simulated(action) { {chip("not simulated", Tone::Pending)} }
                <span class="aside figure">{setup.actions[action].value_type.word()}</span>
            </div>
            if past.is_some() {
                <p class="muted">{format!("As it was in frame {}, for the selected key.", moment.frame())}</p>
            } else if steps.is_empty() {
                <p class="muted">{format!("It was not evaluated in frame {}. Hold one of its keys, or pick a press in the log.", moment.frame())}</p>
            }
            <ul>
                {for rows}
                {for absent.map(|&mapping| row(&english::standing(mapping, input.fate(mapping), setup), None))}
            </ul>
            <p class="reasons">{english::merge(action, moment)}</p>
            {plots(action, &steps, &moment.sim)}
        </div>
    }
}
