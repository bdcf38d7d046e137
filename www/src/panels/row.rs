//! A step or a candidate, with the rule and the setting behind it.

use keytrace::Rule;
use keytrace::internal::{Row, Setting};
use yew::prelude::*;

use super::bits::{chip, tone_class};
use super::button::link;

/// What following a citation does. Given as context, since citations are in many panels.
#[derive(Clone, PartialEq)]
pub struct Citations {
    pub on_rule: Callback<Rule>,
    pub on_setting: Callback<Setting>,
}

#[derive(PartialEq, Properties)]
pub struct CiteProps {
    pub rule: Option<Rule>,
    pub setting: Option<Setting>,
    /// The two buttons' texts.
    pub words: [&'static str; 2],
}

#[component]
pub fn Cite(&CiteProps { rule, setting, words }: &CiteProps) -> Html {
    let Some(on) = use_context::<Citations>() else { return Html::default() };
    html! {
        <span class="cite">
            {rule.map(|rule| link(words[0]).tip(rule.title()).sends(&on.on_rule, rule))}
            {setting.map(|setting| link(words[1]).tip("Show it in the setup").sends(&on.on_setting, setting))}
        </span>
    }
}

/// `meter` is a trigger's progress, from 0 to 1.
pub fn row(row: &Row, meter: Option<f32>) -> Html {
    html! {
        <li class={classes!("row", tone_class(row.tone), row.is_nested.then_some("nested"))}>
            <span class="row-text">
                <span>{&row.text}</span>
                if let Some(share) = meter {
                    <progress aria-label="Progress" max="1" value={share.to_string()} />
                }
                {chip(&row.tag, row.tone)}
            </span>
            <Cite rule={row.rule} setting={row.setting} words={["rule", "setup"]} />
        </li>
    }
}
