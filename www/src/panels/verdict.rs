//! The answer, in one sentence.

use std::rc::Rc;

use keytrace::internal::english;
use yew::prelude::*;

use super::bits::{cap, tone_class};
use super::row::Cite;
use crate::state::Report;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub report: Option<Rc<Report>>,
}

#[component]
pub fn VerdictCard(Props { report }: &Props) -> Html {
    let verdict = report.as_ref().map(|report| &report.verdict);
    let welcome = "Keytrace models Unreal's Enhanced Input and CommonUI. Use your keyboard, mouse or gamepad, or the controls on screen.";
    html! {
        <section class={classes!("panel", "verdict", verdict.map(|it| tone_class(it.tone)))} aria-label="Verdict">
            <p class="label">
                if let Some(report) = report {
                    {cap(&report.label)}
                    {format!("{} · frame {}", english::key_event(report.key.event), report.event.frame)}
                } else {
                    {"No key yet"}
                }
            </p>
            <h2 aria-live="polite">{verdict.map_or("Press a key to see where it goes, and why.", |it| &it.headline)}</h2>
            <p class="detail">{verdict.map_or(welcome, |it| &it.detail)}</p>
            if let Some(verdict) = verdict {
                <Cite rule={Some(verdict.rule)} setting={verdict.setting} words={["Read the rule", "Show the setting"]} />
            }
        </section>
    }
}
