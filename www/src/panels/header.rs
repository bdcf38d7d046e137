//! The top bar, and the line that says what to try.

use keytrace::internal::{Edit, Engine, Tone, Word};

use yew::prelude::*;

use super::bits::chip;
use super::button::button;
use super::select::select;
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
    let engines = Engine::ALL.iter().map(|it| (it.word().into(), format!("Unreal {it}"))).collect();
    let on_engine = props
        .on_edit
        .reform(move |word: String| Edit::Engine(Engine::from_word(&word).unwrap_or(engine)));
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
                    <span class="engine" title="Covers Enhanced Input only. CommonUI is always as in 5.5.">{select("Engine version", engines, engine.word(), on_engine)}</span>
                    <nav aria-label="Scenario">
                        {button("Learn").sends(&props.on_show, Some(Dialog::Course(Page::Contents)))}
                        {button("Rules").sends(&props.on_show, Some(Dialog::Rules(None)))}
                        {button("Open").sends(&props.on_show, Some(Dialog::Open))}
                        {editing.builder()}
                        {button("Edit setup").pressed(is_editing).sends(&props.on_editing, !is_editing)}
                        {button("Copy link").class("primary").sends(&props.on_share, ())}
                    </nav>
                }
            </div>
            if !props.is_teaching {
                <p class="hint">{chip("Try this", Tone::Passed)}<span>{hint}</span></p>
            }
        </header>
    }
}
