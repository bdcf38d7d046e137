//! The guesses of an import, each to be confirmed or corrected. The review and a tab both show this.

use std::sync::Arc;

use keytrace::internal::{Assumption, Change, ContextId, Edit, Id, Setup, confirm, english};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::panels::bits::more;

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

pub(super) fn assumptions(setup: &Setup, on_edit: &Callback<Edit>) -> Html {
    let button = |label: &str, name: &str, confirmed: &[Assumption]| {
        let (edit, on_edit) = (confirm(confirmed, setup), on_edit.clone());
        let onclick = move |event: MouseEvent| {
            keep_focus(&event);
            on_edit.emit(edit.clone());
        };
        html! { <button class="small" aria-label={format!("{label}: {name}")} {onclick}>{label}</button> }
    };
    let row = |&assumption: &Assumption| {
        let text = english::assumption(assumption, setup);
        html! { <li><span class="clause">{&text}</span>{button("Confirm", &text, &[assumption])}</li> }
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
                <label><input type="checkbox" aria-label={format!("{name} is applied")} checked={context.applied} onchange={set("applied", |it| Some(it.checked().to_string()))} />{"applied"}</label>
                <label>{"priority"}<input type="number" aria-label={format!("{name} priority")} value={context.priority.to_string()} onchange={set("priority", |it| Some(it.value().parse::<i32>().ok()?.to_string()))} /></label>
                if both.iter().any(|it| setup.assumed.contains(it)) {
                    {button("Confirm", name, &both)}
                } else {
                    <span class="chip good">{"✓ known"}</span>
                }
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
            <p class="muted">{"A verdict that rests on one of these guesses says so, until you confirm or change it."}</p>
            <ul>
                if has_contexts {
                    {for setup.contexts.ids().take(MOST_ROWS).map(context_row)}
                }
                if !binds.is_empty() {
                    <li>
                        <details>
                            <summary>{format!("Something listens to each action ({})", binds.len())}</summary>
                            <ul>{rows(&binds)}</ul>
                        </details>
                        {button("Confirm", "every listener", &binds)}
                    </li>
                }
                {rows(&others)}
            </ul>
            {button("Confirm all", "every guess", &setup.assumed)}
        </div>
    }
}

/// The button is about to go, and would take the keyboard's place in the page with it.
fn keep_focus(event: &Event) {
    if let Some(panel) = crate::browser::closest(event, "[tabindex]") {
        crate::browser::focus(wasm_bindgen::JsCast::unchecked_ref(&panel));
    }
}
