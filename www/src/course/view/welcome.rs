//! What a newcomer sees first. It blocks nothing: the scene behind it already takes keys.

use yew::prelude::*;

use crate::app::Dialog;
use crate::course::{Course, Move, Page};

pub fn welcome(course: &Course, has_played: bool) -> Html {
    if !course.is_welcoming {
        return Html::default();
    }
    let ways = [
        ("Play", "Press keys in a small game with a HUD and menus.", Move::EndWelcome),
        (
            "Learn",
            "Short lessons and puzzles. No Unreal needed.",
            Move::Show(Some(Dialog::Course(Page::Contents))),
        ),
        (
            "Open my project",
            "Find the dead key in your own input assets.",
            Move::Show(Some(Dialog::Import)),
        ),
    ];
    html! {
        <section class={classes!("panel", "welcome", has_played.then_some("played"))} aria-label="Welcome">
            <h2>{"See where every key goes, and why"}</h2>
            <p>{"In an Unreal game, a key can be eaten in silence by a widget, a mapping context or a trigger. Keytrace simulates that route in your browser, and names what stopped it."}</p>
            <div class="ways">
                for (name, about, step) in ways {
                    <button onclick={course.on.reform(move |_| step.clone())}><strong>{name}</strong>{" "}<span class="muted">{about}</span></button>
                }
            </div>
        </section>
    }
}
