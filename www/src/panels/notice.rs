//! A message above the panels.

use yew::prelude::*;

use crate::state::{Action, Notice};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub notice: Option<Notice>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn NoticeBar(Props { notice, on_action }: &Props) -> Html {
    let Some(
        notice @ (Notice::Error(text)
        | Notice::Info(text)
        | Notice::Undoable(text)
        | Notice::Fixed(text)),
    ) = notice
    else {
        return Html::default();
    };
    let is_error = matches!(notice, Notice::Error(_));
    html! {
        <div class={classes!("notice", if is_error { "stopped" } else { "passed" })} role={if is_error { "alert" } else { "status" }}>
            <p>{super::editor::with_code(text)}</p>
            if matches!(notice, Notice::Undoable(_)) {
                <button onclick={on_action.reform(|_| Action::Undo)}>{"Bring them back"}</button>
            }
            if matches!(notice, Notice::Fixed(_)) {
                <button onclick={on_action.reform(|_| Action::Undo)}>{"Take it back"}</button>
            }
            <button onclick={on_action.reform(|_| Action::Notify(None))}>{"Dismiss"}</button>
        </div>
    }
}
