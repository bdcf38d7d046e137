//! The input stack at the cursor.

use keytrace::internal::*;
use yew::prelude::*;

use super::bits::chip;
use crate::shared::Shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub moment: Shared<Moment>,
}

#[component]
pub fn Components(Props { moment }: &Props) -> Html {
    let (setup, input) = (moment.sim.setup(), moment.sim.input());
    let stack = input.stack(setup);
    let all = stack.iter().copied().chain(setup.components.ids().filter(|id| !stack.contains(id)));
    let ran = |id| {
        moment.records().iter().any(|record| matches!(record.what, What::Input(InputOutcome::Callback { bind, .. }) if bind == id))
    };
    let component = |id: ComponentId| {
        let component = &setup.components[id];
        let binds = component.binds.iter().map(|&bind| {
            (
                setup.name(setup.binds[bind].action),
                format!("on {}", setup.binds[bind].event.word()),
                ran(bind),
            )
        });
        let polls =
            component.polls.iter().map(|&action| (setup.name(action), "polled".into(), false));
        let legacy = component
            .legacy_binds
            .iter()
            .map(|bind| (setup.name(bind.mapping), "legacy".into(), false));
        html! {
            <li class={classes!((!stack.contains(&id)).then_some("dormant"))}>
                <div class="item">
                    <span class="name strong">{setup.name(id)}</span>
                    if input.possessed() == Some(id) { {chip("possessed", Tone::Good)} }
                    if component.block { {chip("blocks input", Tone::Stopped)} }
                    if !stack.contains(&id) { {chip("off the stack", Tone::Quiet)} }
                    <span class="aside figure">{component.kind.word()}</span>
                </div>
                for (name, how, ran) in binds.chain(polls).chain(legacy) {
                    <div class="item binding">
                        <span class="name">{name}</span>{chip(how, Tone::Quiet)}
                        if ran { <span class="aside">{chip("ran", Tone::Good)}</span> }
                    </div>
                }
            </li>
        }
    };
    html! {
        <>
            <ul class="items">{for all.map(component)}</ul>
            <p class="reasons">{"Callbacks run from the top of this list down."}</p>
        </>
    }
}
