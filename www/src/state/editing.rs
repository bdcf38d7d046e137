//! Edits, the text that is not yet valid, and undo.

use std::rc::Rc;

use keytrace::internal::{Edit, EventId, Proven, Script};
use keytrace::{Problem, Scenario};

use super::{Clock, Notice, State};

const MOST_UNDO_STEPS: usize = 100;

/// What the user has typed, while that differs from what the scenario would print.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub text: String,
    pub problems: Vec<Problem>,
}

enum Snapshot {
    /// Undoing a change to the setup keeps the presses made since.
    Setup(Rc<str>),
    All {
        scenario: Scenario,
        cursor: u32,
        selection: Option<EventId>,
    },
}

#[derive(Default)]
pub(super) struct History {
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// The kind of the last edit and the change count after it, so that a run of typing is one step.
    typing: Option<(std::mem::Discriminant<Edit>, u64)>,
}

impl State {
    pub fn can_undo(&self) -> bool {
        !self.history.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.future.is_empty()
    }

    /// The setup as the editor shows it.
    pub fn setup_text(&self) -> String {
        self.setup_draft.as_ref().map_or_else(
            || self.replay.get().scenario().parts().document.to_string(),
            |draft| draft.text.clone(),
        )
    }

    /// The setup before the last edit to it.
    pub fn earlier_setup(&self) -> Option<Rc<str>> {
        self.history.past.iter().rev().find_map(|snapshot| match snapshot {
            Snapshot::Setup(text) => Some(text.clone()),
            Snapshot::All { .. } => None,
        })
    }

    fn snapshot(&self, all: bool) -> Snapshot {
        if all {
            Snapshot::All {
                scenario: self.scenario(),
                cursor: self.cursor(),
                selection: self.selection(),
            }
        } else {
            Snapshot::Setup(self.setup_text().into())
        }
    }

    fn remember(&mut self, snapshot: Snapshot) {
        let past = &mut self.history.past;
        past.push(snapshot);
        past.drain(..past.len().saturating_sub(MOST_UNDO_STEPS));
        self.history.future.clear();
        self.notice.take_if(|notice| matches!(notice, Notice::Undoable(_) | Notice::Fixed(_)));
    }

    pub(super) fn remember_all(&mut self) {
        self.remember(self.snapshot(true));
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let is_typing = matches!(edit, Edit::Document(_) | Edit::Script(_));
        if !is_typing && self.setup_draft.is_some() {
            self.notice = Some(Notice::Error(
                "The setup's text has errors. Mend them, or undo, before changing a setting."
                    .into(),
            ));
            return;
        }
        let (kind, is_script) = (std::mem::discriminant(&edit), matches!(edit, Edit::Script(_)));
        let (before, before_all) = (self.snapshot(is_script), self.snapshot(true));
        let goes_on = is_typing && self.history.typing == Some((kind, self.changes));
        if self.apply(edit) && !is_script {
            self.remember(before_all);
            self.notice = Some(Notice::Undoable(
                "The text's script now stands in place of the recorded presses.".into(),
            ));
        } else if !goes_on {
            self.remember(before);
        }
        self.history.typing = Some((kind, self.changes));
    }

    pub(super) fn fix(&mut self, fix: Proven) {
        self.edit(fix.edit);
        if self.setup_draft.is_none() {
            self.notice = Some(Notice::Fixed(format!(
                "Applied. To do the same in your project: {}",
                fix.text
            )));
        }
    }

    /// Returns whether the edit brought other presses.
    fn apply(&mut self, edit: Edit) -> bool {
        let old = self.scenario();
        let result = edit.apply(&old);
        let problems =
            result.as_ref().err().map(|error| error.problems().to_vec()).unwrap_or_default();
        let has_own_script = match edit {
            Edit::Document(text) => {
                let has_own_script =
                    Scenario::parse(&text).is_ok_and(|it| !it.parts().script.lines.is_empty());
                self.setup_draft = (!problems.is_empty()).then_some(Draft { text, problems });
                has_own_script
            }
            Edit::Script(text) => {
                self.script_draft = Some(Draft { text, problems });
                true
            }
            Edit::Engine(_) | Edit::Setting(..) | Edit::Changes(_) => false,
        };
        match result {
            Ok(scenario) if has_own_script => {
                self.stop_recording();
                self.replace(scenario, u32::MAX, None);
            }
            Ok(scenario) => self.replace(scenario, self.cursor(), self.selection()),
            Err(_) => self.changes += 1,
        }
        if self.setup_draft.is_none() {
            self.script_draft.take_if(|draft| {
                draft.problems.is_empty()
                    && old.parts().document != self.replay.get().scenario().parts().document
            });
        }
        has_own_script
    }

    /// Forgets what is held, since the recording that it was held in is going.
    fn stop_recording(&mut self) {
        self.recorder = Default::default();
        if self.clock == Clock::Live {
            self.clock = Clock::Parked;
        }
    }

    pub(super) fn clear_recording(&mut self) {
        self.remember_all();
        let mut scenario = self.scenario();
        *scenario.script_mut() = Script::default();
        (self.recorder, self.clock, self.script_draft) = (Default::default(), Clock::Live, None);
        self.replace(scenario, 0, None);
    }

    pub(super) fn undo(&mut self) {
        if let Some(snapshot) = self.history.past.pop() {
            let undone = self.restore(snapshot);
            self.history.future.push(undone);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(snapshot) = self.history.future.pop() {
            let redone = self.restore(snapshot);
            self.history.past.push(redone);
        }
    }

    /// Returns the snapshot that would reverse it.
    fn restore(&mut self, snapshot: Snapshot) -> Snapshot {
        let reverse = self.snapshot(matches!(snapshot, Snapshot::All { .. }));
        (self.notice, self.history.typing) = (None, None);
        match snapshot {
            Snapshot::Setup(text) => _ = self.apply(Edit::Document(text.to_string())),
            Snapshot::All { scenario, cursor, selection } => {
                self.stop_recording();
                self.script_draft = None;
                self.replace(scenario, cursor, selection);
            }
        }
        reverse
    }
}
