//! The world behind the widgets: a stand-in pawn, and what the game has just heard.

use keytrace::internal::*;
use yew::prelude::*;

use crate::shared::{Growing, Shared};

/// How long a callback or a click stays on show, in seconds of the recording.
const LINGER: f64 = 0.15;
const MOST_EFFECTS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub moment: Shared<Moment>,
    pub replay: Growing<Replay>,
}

/// The callbacks, clicks and bindings of the last moments before the cursor.
fn recent_effects(moment: &Moment, replay: &Replay) -> Vec<String> {
    let (setup, cursor, effects) = (moment.sim.setup(), moment.frame(), &replay.overview().effects);
    let is_effect = |what: &&What| {
        matches!(
            what,
            What::Input(InputOutcome::Callback { .. })
                | What::Ui(UiOutcome::Click(..) | UiOutcome::Binding(_))
        )
    };
    let now = moment.records().iter().map(|record| &record.what).filter(is_effect);
    let before = effects[..effects.partition_point(|(frame, _)| *frame < cursor)].iter().rev();
    let before = before
        .take_while(|(frame, _)| setup.seconds(cursor - frame) <= LINGER)
        .map(|(_, what)| what);
    let mut texts = Vec::new();
    for text in now.chain(before).filter_map(|what| english::outcome(what, setup)) {
        if !texts.contains(&text) && texts.len() < MOST_EFFECTS {
            texts.push(text);
        }
    }
    texts
}

/// The first 2D value that a callback got in this frame.
fn heading(moment: &Moment) -> Option<Value> {
    let setup = moment.sim.setup();
    let is_heard = |action| {
        moment.records().iter().any(|it| matches!(it.what, What::Input(InputOutcome::Callback { bind, .. }) if setup.binds[bind].action == action))
    };
    moment.records().iter().find_map(|record| match record.what {
        What::Input(InputOutcome::Action(it))
            if setup.actions[it.action].value_type.dimensions() > 1
                && it.value != Value::ZERO
                && is_heard(it.action) =>
        {
            Some(it.value)
        }
        _ => None,
    })
}

#[component]
pub fn Stage(Props { moment, replay }: &Props) -> Html {
    let effects = recent_effects(moment, &replay.get());
    let is_heard = moment
        .records()
        .iter()
        .any(|record| matches!(record.what, What::Input(InputOutcome::Callback { .. })));
    let arrow = heading(moment).map(|value| {
        let (angle, size) = (value.x.atan2(value.y).to_degrees(), value.length().min(1.0));
        html! { <path class="heading" d="M-9-26V-62H-22L0-92 22-62H9V-26Z" transform={format!("translate(200 236) scale(1 0.42) rotate({angle:.0}) scale({:.2})", 0.5 + size / 2.0)} /> }
    });
    html! {
        <>
            <svg class="world" viewBox="0 0 400 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
                <rect class="ground" y="150" width="400" height="150" />
                <path class="grid" d="M0 162H400M0 182H400M0 214H400M0 262H400M200 150V300M150 150 60 300M250 150 340 300M100 150-80 300M300 150 480 300M50 150-220 300M350 150 620 300" />
                if moment.sim.input().possessed().is_some() {
                    <ellipse class="shadow" cx="200" cy="236" rx="30" ry="8" />
                    {arrow}
                    <g class={classes!("pawn", is_heard.then_some("heard"))}>
                        <circle cx="200" cy="112" r="13" />
                        <path class="torso" d="M200 141V176" />
                        <path d="M185 137 177 160 179 181M215 137 223 160 221 181M193 184 191 208 190 231M207 184 209 208 210 231" />
                    </g>
                }
            </svg>
            <ul class="effects">{for effects.into_iter().map(|text| html! { <li>{text}</li> })}</ul>
        </>
    }
}
