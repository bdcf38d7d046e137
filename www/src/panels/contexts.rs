//! The mapping contexts at the cursor, with their claims.

use keytrace::internal::Order;
use keytrace::internal::*;
use yew::prelude::*;

use super::bits::{cap, chip, more, use_following};
use super::tree::Props;
use crate::state::Report;

const MOST_MAPPINGS: usize = 200;
const MOST_CONTEXTS: usize = 100;

#[component]
pub fn Contexts(Props { moment, report }: &Props) -> Html {
    let (setup, input) = (moment.sim.setup(), moment.sim.input());
    let list = use_following(report.as_ref().map(|report| report.event), ".lit");
    let applied = input.applied().into_iter().map(|(id, priority)| (id, Some(priority)));
    let others =
        setup.contexts.ids().filter(|&id| input.priority(id).is_none()).map(|id| (id, None));
    let mut contexts: Vec<_> = applied.chain(others).collect();
    contexts.order_by_key(|&(id, priority)| {
        std::cmp::Reverse(priority.unwrap_or(setup.contexts[id].priority))
    });
    let claims: Vec<_> = setup
        .mappings
        .ids()
        .filter_map(
            |id| if let Fate::ClaimedBy(claim) = input.fate(id) { Some(claim) } else { None },
        )
        .collect();
    html! {
        <ul ref={list} class="items">
            for &(id, priority) in contexts.iter().take(MOST_CONTEXTS) {
                <li key={id.index()} class={classes!(priority.is_none().then_some("dormant"))}>
                    <details open={priority.is_some()}>
                        <summary class="item">
                            <span class="name strong">{setup.name(id)}</span>
                            if priority.is_none() { {chip("not applied", Tone::Quiet)} }
                            <span class="aside figure">{format!("priority {}", priority.unwrap_or(setup.contexts[id].priority))}</span>
                        </summary>
                        <ul style="--depth: 1">
                            {for setup.contexts[id].mappings.iter().take(MOST_MAPPINGS).map(|&it| mapping_row(it, claims.contains(&it), report.as_deref(), &moment.sim))}
                            {more(setup.contexts[id].mappings.len().saturating_sub(MOST_MAPPINGS))}
                        </ul>
                    </details>
                </li>
            }
            {more(contexts.len().saturating_sub(MOST_CONTEXTS))}
        </ul>
    }
}

fn mapping_row(id: MappingId, hides_another: bool, report: Option<&Report>, sim: &Sim) -> Html {
    let (setup, input) = (sim.setup(), sim.input());
    let mapping = &setup.mappings[id];
    let triggers =
        mapping.chain.triggers.iter().chain(&setup.actions[mapping.action].chain.triggers);
    let lit = report.and_then(|report| report.mappings.iter().find(|(mapping, ..)| *mapping == id));
    let standing = match input.fate(id) {
        Fate::Live if input.is_ignored(id) => chip("ignored until released", Tone::Pending),
        Fate::Live if hides_another => chip("claims the key", Tone::Passed),
        Fate::Live | Fate::NotApplied(_) => Html::default(),
        fate => chip(english::fate(id, fate, setup), Tone::Stopped),
    };
    html! {
        <li class={classes!("item", lit.map(|_| "lit"))}>
            {for input.keys_of(id, setup).into_iter().flatten().map(|key| cap(setup.keys().label(key)))}
            <span class="name">{setup.name(mapping.action)}</span>
            {for triggers.map(|trigger| chip(english::trigger(trigger, setup), Tone::Quiet))}
            if !input.is_simulated(mapping.action) { {chip("not simulated", Tone::Pending)} }
            {standing}
            if let Some(&(_, word, tone)) = lit { <span class="aside">{chip(word, tone)}</span> }
        </li>
    }
}
