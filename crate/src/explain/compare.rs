//! How two runs of the same presses differ.

use std::collections::BTreeMap;

use super::{Target, english, event};
use crate::event::{Event, Kind};
use crate::sim::{Moment, Replay};

/// How often each action and widget fired. By name, since two setups need not share ids.
pub(super) struct Firings(BTreeMap<String, usize>);

/// A name, and how often it fired before and after.
pub type Shift = (String, usize, usize);

impl Firings {
    pub fn of(replay: &Replay) -> Self {
        let mut counts = BTreeMap::new();
        for target in replay
            .overview()
            .effects
            .iter()
            .filter_map(|(_, what)| Target::of(what, replay.setup()))
        {
            let name = target.name(replay.setup());
            match counts.get_mut(name) {
                Some(count) => *count += 1,
                None => _ = counts.insert(name.to_owned(), 1),
            }
        }
        Self(counts)
    }

    pub fn changes(&self, after: &Self) -> Vec<Shift> {
        let names = self.0.keys().chain(after.0.keys().filter(|name| !self.0.contains_key(*name)));
        let count = |firings: &Self, name| firings.0.get(name).copied().unwrap_or(0);
        names
            .map(|name| (name.clone(), count(self, name), count(after, name)))
            .filter(|(_, before, after)| before != after)
            .collect()
    }
}

/// The first frame in which two runs differ.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub frame: u32,
    /// What happened in that frame in just the one run, and in just the other.
    pub only: [Vec<String>; 2],
    /// What the second run fires that the first does not, and the reverse, over the whole recording.
    pub shifts: Vec<String>,
}

/// Gives nothing if keys, actions, callbacks, bindings, clicks and modes are all the same.
pub fn compare(first: &Replay, second: &Replay) -> Option<Comparison> {
    let told = |moment: &Moment| -> Vec<(Event, String)> {
        let setup = moment.sim.setup();
        let events =
            moment.records().iter().filter_map(|record| Some((event(record, setup)?, record)));
        let compared = events.filter(|(event, _)| {
            matches!(
                event.kind,
                Kind::Key
                    | Kind::Action
                    | Kind::Callback
                    | Kind::Binding
                    | Kind::Click
                    | Kind::Mode
                    | Kind::Legacy
                    | Kind::TargetPress
                    | Kind::TargetData
                    | Kind::Validation
                    | Kind::Poll
                    | Kind::Listener
                    | Kind::Scene
            )
        });
        compared
            .map(|(event, record)| {
                (event, english::outcome(&record.what, setup).unwrap_or_default())
            })
            .collect()
    };
    let replays = [first, second];
    let mut moments = replays.map(Replay::outline);
    loop {
        let frame = moments[0].frame().min(moments[1].frame());
        // A run that has skipped past this frame did nothing in it.
        let [a, b] = [0, 1].map(|side| {
            if moments[side].frame() == frame { told(&moments[side]) } else { Vec::new() }
        });
        if a != b {
            let only = |own: &[(Event, String)], other: &[(Event, String)]| -> Vec<String> {
                own.iter().filter(|it| !other.contains(it)).map(|it| it.1.clone()).collect()
            };
            let mut only = [only(&a, &b), only(&b, &a)];
            if only.iter().all(Vec::is_empty) {
                // Only the order differs.
                only = [a, b].map(|events| events.into_iter().map(|it| it.1).collect());
            }
            return Some(Comparison {
                frame,
                only,
                shifts: english::side_effects(
                    &Firings::of(first).changes(&Firings::of(second)),
                    None,
                ),
            });
        }
        let end = first.end().min(second.end());
        if frame >= end {
            return None;
        }
        for (moment, replay) in
            moments.iter_mut().zip(replays).filter(|(moment, _)| moment.frame() == frame)
        {
            moment.advance(replay.script(), end);
        }
    }
}
