//! What was read, what was not, and what is left to confirm.

use keytrace::internal::Tone;
use keytrace::{Note, NoteKind, Review};
use yew::prelude::*;

use super::assumed::assumptions;
use super::{ImportDialog, Message, pickers};
use crate::panels::bits::{alert, chip, more};

/// As many subjects as this are shown without being asked for.
const FEW: usize = 3;
const MOST_SUBJECTS: usize = 200;
const MOST_NOTES: usize = 60;

impl ImportDialog {
    pub(super) fn reviewing(&self, review: &Review, send: &Callback<Message>) -> Html {
        let section = |title: &str, kinds: &[NoteKind]| {
            let notes: Vec<_> = review.notes.iter().filter(|it| kinds.contains(&it.kind)).collect();
            html! {
                if !notes.is_empty() {
                    <h3>{title}</h3>
                    <ul class="notes">{for notes.iter().take(MOST_NOTES).copied().map(note)}{more(notes.len().saturating_sub(MOST_NOTES))}</ul>
                }
            }
        };
        let place = |is_merging: bool, label: &str| {
            html! {
                <label>
                    <input type="radio" name="import-into" checked={self.is_merging == is_merging} disabled={is_merging && self.open.is_none()} onchange={send.reform(move |_| Message::Merge(is_merging))} />
                    {label}
                </label>
            }
        };
        let merge = match &self.open {
            Some(open) if !open.title().is_empty() => format!("Merge into “{}”", open.title()),
            Some(_) => "Merge into the open scenario".into(),
            None => "Merge, once the open setup's errors are mended".into(),
        };
        let setup = review.scenario.as_ref().map(|it| &*it.parts().setup);
        html! {
            <div class="review" role="group" aria-label="Review" ref={&self.first} tabindex="-1">
                for failure in review.notes.iter().filter(|it| it.kind == NoteKind::Failed) {
                    {alert(Some(&failure.text))}
                }
                if setup.is_some() || self.is_merging {
                    <div class="actions" role="radiogroup" aria-label="Import into">{place(false, "Make a new scenario")}{place(true, &merge)}</div>
                }
                {section("Read", &[NoteKind::Read])}
                {section("Changes to the open scenario", &[NoteKind::Merged])}
                {section("Needs a look", &[NoteKind::Skipped, NoteKind::Missing, NoteKind::Unknown, NoteKind::Caution])}
                if let Some(setup) = setup.filter(|it| !it.assumed.is_empty()) {
                    <h3>{"What files cannot tell"}</h3>
                    {assumptions(setup, &send.reform(Message::Edit))}
                }
                {section("Passed over", &[NoteKind::Ignored])}
                <div class="review-foot">
                    {pickers(["Add a folder", "Add files"], send)}
                    if setup.is_some() {
                        <button class="primary" onclick={send.reform(|_| Message::Done)}>{if self.is_merging { "Merge and play" } else { "Open and play" }}</button>
                    }
                </div>
            </div>
        }
    }
}

fn note(note: &Note) -> Html {
    let Note { kind, text, subjects, .. } = note;
    let (word, tone) = match kind {
        NoteKind::Skipped => ("✕ skipped", Tone::Stopped),
        NoteKind::Missing => ("missing", Tone::Pending),
        NoteKind::Unknown => ("unknown", Tone::Pending),
        NoteKind::Caution => ("note", Tone::Passed),
        _ => ("", Tone::Quiet),
    };
    let list = html! {
        <ul class="subjects">
            for subject in subjects.iter().take(MOST_SUBJECTS) { <li>{subject}</li> }
            {more(subjects.len().saturating_sub(MOST_SUBJECTS))}
        </ul>
    };
    let is_read = *kind == NoteKind::Read;
    let count = if is_read { String::new() } else { format!(" ({})", subjects.len()) };
    html! {
        <li class={is_read.then_some("read")}>
            if is_read || subjects.len() > FEW {
                <details open={*kind == NoteKind::Skipped && subjects.len() <= 4 * FEW}><summary>{chip(word, tone)}{text}{count}</summary>{list}</details>
            } else {
                <p>{chip(word, tone)}{text}</p>{list}
            }
        </li>
    }
}
