//! The dialog that opens a starting point, earlier work, a file or a link.

use keytrace::internal::starts;
use wasm_bindgen::JsValue;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::bits::alert;
use super::button::button;
use super::modal::Modal;
use crate::app::{Dialog, Source};
use crate::browser;
use crate::storage::{self, Slot};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub current: Option<Slot>,
    pub on_open: Callback<Source>,
    pub on_show: Callback<Option<Dialog>>,
    pub on_close: Callback<()>,
}

#[component]
pub fn OpenDialog(Props { current, on_open, on_show, on_close }: &Props) -> Html {
    let (pasted, redraw) = (use_node_ref(), use_force_update());
    let on_file = on_open.filter_reform(|event: Event| {
        event.target_unchecked_into::<HtmlInputElement>().files()?.get(0).map(Source::File)
    });
    let on_text = on_open.filter_reform({
        let pasted = pasted.clone();
        move |_| {
            let text = Some(pasted.cast::<HtmlTextAreaElement>()?.value())
                .filter(|text| !text.trim().is_empty())?;
            Some(Source::Text { text, name: "The pasted text".into() })
        }
    });
    let has_failed = use_state(|| false);
    let saved = storage::all().into_iter().map(|(slot, work)| {
        let when = String::from(js_sys::Date::new(&work.saved.into()).to_locale_string("default", &JsValue::UNDEFINED));
        let title = if work.title.is_empty() { "Untitled scenario".into() } else { work.title.clone() };
        let is_open = current.as_ref() == Some(&slot);
        let on_delete = {
            let (slot, redraw, question) = (slot.clone(), redraw.clone(), format!("Delete “{title}”, saved {when}?"));
            move |_| {
                if browser::confirm(&question) {
                    storage::delete(&slot);
                    redraw.force_update();
                }
            }
        };
        let on_copy = {
            let (work, has_failed) = (work.clone(), has_failed.clone());
            move |_| has_failed.set(!storage::keep_copy(&work))
        };
        html! {
            <li>
                <button class="choice" disabled={is_open} onclick={on_open.reform(move |_| Source::Saved(slot.clone(), work.clone()))}>
                    <span>{title}</span><span class="muted">{if is_open { "open now".into() } else { when }}</span>
                </button>
                if is_open { {button("Keep a copy").on_click(on_copy.into())} } else { {button("Delete").on_click(on_delete.into())} }
            </li>
        }
    });
    let saved: Vec<_> = saved.collect();
    html! {
        <Modal title="Open" {on_close}>
            <h3>{"Start from"}</h3>
            <ul class="choices starts">
                for &start in starts::ALL {
                    <li>{button(start.label).class("choice").sends(on_open, Source::Start(start))}</li>
                }
            </ul>
            <h3><label for="pasted">{"A link or a scenario"}</label></h3>
            <textarea id="pasted" ref={pasted} rows="2" spellcheck="false" placeholder="Paste it here, or paste or drop it anywhere on the page" />
            <div class="actions">
                <button onclick={move |event| _ = on_text.emit(event)}>{"Open pasted text"}</button>
                {button("Import an Unreal project…").sends(on_show, Some(Dialog::Import))}
                <label class="file-picker">{"Open a file…"}<input type="file" onchange={move |event| _ = on_file.emit(event)} /></label>
            </div>
            if !saved.is_empty() {
                <h3>{"Your work in this browser"}</h3>
                <ul class="choices">{saved}</ul>
                {alert(has_failed.then_some("This browser's storage has no room for a copy. Save it as a file instead."))}
            }
        </Modal>
    }
}
