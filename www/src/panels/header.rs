//! The top bar, and the line that says what to try.

use keytrace::internal::{Edit, Engine, Word};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::app::Dialog;
use crate::course::Page;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: String,
    pub hint: String,
    pub engine: Engine,
    pub is_editing: bool,
    /// A lesson says what to try.
    pub is_teaching: bool,
    /// In an embedded page: the link to the full one, which stands in place of the buttons.
    pub way_out: Option<Html>,
    pub on_edit: Callback<Edit>,
    pub on_editing: Callback<bool>,
    pub on_show: Callback<Option<Dialog>>,
    pub on_share: Callback<()>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let (is_editing, engine) = (props.is_editing, props.engine);
    let editing = crate::forms::use_editing();
    let select = use_node_ref();
    // Set after every draw, since the edit may have been refused.
    use_effect({
        let select = select.clone();
        move || _ = select.cast::<HtmlSelectElement>().map(|select| select.set_value(engine.word()))
    });
    let on_engine = props.on_edit.filter_reform(|event: Event| {
        Engine::from_word(&event.target_unchecked_into::<HtmlSelectElement>().value())
            .map(Edit::Engine)
    });
    let hint = if props.hint.is_empty() {
        "Press a key, or a button on the gamepad, and read where it went."
    } else {
        &props.hint
    };
    html! {
        <header>
            <div class="bar">
                <h1>{"Keytrace"}</h1>
                <span class="title">{if props.title.is_empty() { "Untitled scenario" } else { &props.title }}</span>
                if let Some(way_out) = &props.way_out {
                    {way_out.clone()}
                } else {
                    <select ref={select} class="engine" aria-label="Engine version" title="Covers Enhanced Input only. CommonUI is always as in 5.5." onchange={move |event| _ = on_engine.emit(event)}>
                        for option in Engine::ALL {
                            <option value={option.word()}>{format!("Unreal {option}")}</option>
                        }
                    </select>
                    <nav aria-label="Scenario">
                        <button onclick={props.on_show.reform(|_| Some(Dialog::Course(Page::Contents)))}>{"Learn"}</button>
                        <button onclick={props.on_show.reform(|_| Some(Dialog::Rules(None)))}>{"Rules"}</button>
                        <button onclick={props.on_show.reform(|_| Some(Dialog::Open))}>{"Open"}</button>
                        {editing.builder()}
                        <button aria-pressed={is_editing.to_string()} onclick={props.on_editing.reform(move |_| !is_editing)}>{"Edit setup"}</button>
                        <button class="primary" onclick={props.on_share.reform(|_| ())}>{"Copy link"}</button>
                    </nav>
                }
            </div>
            if !props.is_teaching {
                <p class="hint"><span class="chip passed">{"Try this"}</span><span>{hint}</span></p>
            }
        </header>
    }
}
