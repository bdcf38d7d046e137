//! Why something did or did not fire, and the fixes that were proven.

use std::rc::Rc;

use keytrace::internal::{Moment, Proven, Target, Tone, english};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::bits::chip;
use super::row::Cite;
use crate::shared::Shared;
use crate::state::{Action, Question, Reply, Topic};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub moment: Shared<Moment>,
    pub topic: Topic,
    pub question: Option<Question>,
    pub reply: Option<Rc<Reply>>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Why(Props { moment, topic, question, reply, on_action }: &Props) -> Html {
    let setup = moment.sim.setup();
    let choose = |change: fn(&mut Topic, String)| {
        let topic = topic.clone();
        on_action.reform(move |event: Event| {
            let mut topic = topic.clone();
            change(&mut topic, event.target_unchecked_into::<HtmlSelectElement>().value());
            Action::Ask(topic)
        })
    };
    let followed = question
        .filter(|_| topic.name.is_none())
        .map(|it| format!("{} (follows the key)", it.target.name(setup)));
    html! {
        <div class="why">
            <div class="item">
                <select aria-label="Action or widget" onchange={choose(|topic, name| topic.name = Some(name).filter(|it| !it.is_empty()))}>
                    <option value="" selected={topic.name.is_none()}>{followed.unwrap_or("Follow the key".into())}</option>
                    for name in Target::all(setup).map(|target| target.name(setup)) {
                        <option value={name.to_owned()} selected={topic.name.as_deref() == Some(name)}>{name}</option>
                    }
                </select>
                <select aria-label="Scope" onchange={choose(|topic, scope| topic.is_whole_run = scope == "run")}>
                    <option value="stroke" selected={!topic.is_whole_run}>{"for the selected stroke"}</option>
                    <option value="run" selected={topic.is_whole_run}>{"for the whole run"}</option>
                </select>
            </div>
            if let Some(reply) = reply {
                {answer(reply, on_action)}
            } else if question.is_some() {
                <p class="muted">{"The answer comes when play stops."}</p>
            } else {
                <p class="muted">{"Pick an action or a widget, or press a key that should have done something."}</p>
            }
        </div>
    }
}

fn answer(reply: &Reply, on_action: &Callback<Action>) -> Html {
    let told = &reply.explanation;
    let section = |title: &str, text: &Option<String>| html! { if let Some(text) = text { <h4>{title}</h4><p>{text}</p> } };
    html! {
        <>
            <h3>{&told.headline}</h3>
            <ol class="causes">
                for cause in &told.causes {
                    <li>
                        <p>{&cause.text}</p>
                        <div class="item">
                            {for cause.culprits.iter().map(|culprit| chip(format!("✕ {culprit}"), Tone::Stopped))}
                            <span class="aside"><Cite rule={Some(cause.rule)} setting={cause.setting} words={["rule", "setup"]} /></span>
                        </div>
                    </li>
                }
            </ol>
            for caveat in &told.caveats { <p class="warning">{caveat}</p> }
            if !told.fired {
                <h4>{"Proven fixes"}</h4>
                {fixes(&reply.fixes, on_action)}
                if reply.fixes.is_empty() { <p class="muted">{if reply.is_searching { "Replaying your presses with each edit…" } else { english::NO_FIX }}</p> }
            }
            {section("What to press differently", &told.advice)}
            {section("Why this value", &told.value)}
            {section("Why it never ended", &told.ending)}
        </>
    }
}

pub fn fixes(fixes: &[Proven], on_action: &Callback<Action>) -> Html {
    let fix = |fix: &Proven| {
        let effects = english::consequences(&fix.side_effects, &fix.warnings);
        let chosen = fix.clone();
        html! {
            <li>
                {chip("✓ replayed", Tone::Good)}
                <p>{&fix.text}{" "}<span class="muted">{effects}</span></p>
                <button aria-label={format!("Apply: {}", fix.text)} onclick={on_action.reform(move |_| Action::Fix(chosen.clone()))}>{"Apply"}</button>
            </li>
        }
    };
    html! { if !fixes.is_empty() { <ul class="fixes">{for fixes.iter().map(fix)}</ul> } }
}
