//! The guesses of an import, each to be confirmed or corrected. The review and a tab both show this.

use std::sync::Arc;

use keytrace::internal::{
    Assumption, Change, ContextId, Edit, Id, Setup, Tone, Verdict, confirm, deny, english,
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::panels::bits::{chip, more, muted};

const MOST_ROWS: usize = 200;

/// A setup as a property, so that play does not redraw the tab on every frame.
pub struct Shown(pub Arc<Setup>);

impl PartialEq for Shown {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Shown,
    pub on_edit: Callback<Edit>,
}

#[component]
pub fn Assumed(Props { setup, on_edit }: &Props) -> Html {
    assumptions(&setup.0, on_edit)
}

/// What a verdict takes for granted, set apart from the rest of it.
pub fn guesses(verdict: &Verdict) -> Html {
    let (_, sentence) = english::split_assumed(&verdict.detail);
    html! { if !sentence.is_empty() { <p class="warning assumption">{sentence}</p> } }
}

pub(super) fn assumptions(setup: &Setup, on_edit: &Callback<Edit>) -> Html {
    let button = |label: &str, name: &str, edit: Edit| {
        let on_edit = on_edit.clone();
        let onclick = move |event: MouseEvent| {
            keep_focus(&event);
            on_edit.emit(edit.clone());
        };
        html! { <button class="small" aria-label={format!("{label}: {name}")} {onclick}>{label}</button> }
    };
    let row = |&assumption: &Assumption| {
        let text = english::assumption(assumption, setup);
        html! {
            <li>
                <span class="clause">{&text}</span>
                <span class="answers">
                    {for deny(assumption).map(|edit| button("No", &text, edit))}
                    {button("Confirm", &text, confirm(&[assumption], setup))}
                </span>
            </li>
        }
    };
    let context_row = |id: ContextId| {
        let (name, context) = (setup.name(id), &setup.contexts[id]);
        let both = [Assumption::Applied(id), Assumption::Priority(id)];
        let set = |field, read: fn(HtmlInputElement) -> Option<String>| {
            let on_edit = on_edit.clone();
            move |event: Event| {
                let path = vec![("contexts", Some(id.index())), (field, None)];
                if let Some(value) = read(event.target_unchecked_into()) {
                    on_edit.emit(Edit::Changes(vec![Change::Set(path, value)]));
                }
            }
        };
        html! {
            <li>
                <span class="name">{name}</span>
                <span class="answers">
                    <label><input type="checkbox" aria-label={format!("{name} is applied")} checked={context.applied} onchange={set("applied", |it| Some(it.checked().to_string()))} />{"applied"}</label>
                    <label>{"priority"}<input type="number" aria-label={format!("{name} priority")} value={context.priority.to_string()} onchange={set("priority", |it| Some(it.value().parse::<i32>().ok()?.to_string()))} /></label>
                    if both.iter().any(|it| setup.assumed.contains(it)) {
                        {button("Confirm", name, confirm(&both, setup))}
                    } else {
                        {chip("✓ known", Tone::Good)}
                    }
                </span>
            </li>
        }
    };
    let (mut has_contexts, mut binds, mut others) = (false, Vec::new(), Vec::new());
    for &assumption in &setup.assumed {
        match assumption {
            Assumption::Applied(_) | Assumption::Priority(_) => has_contexts = true,
            Assumption::Bind(..) | Assumption::LegacyBind(..) => binds.push(assumption),
            _ => others.push(assumption),
        }
    }
    let rows = |all: &[Assumption]| html! { <>{for all.iter().take(MOST_ROWS).map(row)}{more(all.len().saturating_sub(MOST_ROWS))}</> };
    html! {
        <div class="assumed">
            {muted("A verdict that rests on one of these guesses says so, until you confirm or change it.")}
            <ul>
                if has_contexts {
                    {for setup.contexts.ids().take(MOST_ROWS).map(context_row)}
                }
                if !binds.is_empty() {
                    <li>
                        <details>
                            <summary>{format!("Every action has a listener ({})", binds.len())}</summary>
                            <ul>{rows(&binds)}</ul>
                        </details>
                        {button("Confirm", "every listener", confirm(&binds, setup))}
                    </li>
                }
                {rows(&others)}
            </ul>
            {button("Confirm all", "every guess", confirm(&setup.assumed, setup))}
        </div>
    }
}

/// The button is about to go, and would take the keyboard's place in the page with it.
fn keep_focus(event: &Event) {
    if let Some(panel) = crate::browser::closest(event, "[tabindex]") {
        crate::browser::focus(wasm_bindgen::JsCast::unchecked_ref(&panel));
    }
}
