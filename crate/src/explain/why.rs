//! Why something did not fire. Each cause is read from the trace, waived, and the stroke run again.

mod ability;
mod action;
mod blame;
mod click;
mod front;
mod scene;
mod widget;

pub(super) use ability::{Stall, Uncast};
pub(super) use front::settle;
pub(super) use scene::Unsignalled;

use super::Story;
use crate::id::{ActionId, BindId, BindingId, MappingId, WidgetId};
use crate::key::Key;
use crate::scenario::command::Listeners;
use crate::scenario::names::List;
use crate::scenario::script::Script;
use crate::scenario::setup::Setup;
use crate::sim::{LogEntry, Moment, Replay};
use crate::terms::{KeyEvent, TriggerState};
use crate::trace::*;

/// Strokes that differ in key, ending and length. More would only repeat their causes.
const MOST_STROKES: usize = 12;
const MOST_CAUSES: usize = 8;

/// What is being asked about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Action(ActionId),
    /// Its taking effect on the server.
    Ability(crate::id::AbilityId),
    /// Its click, or any of its bindings.
    Widget(WidgetId),
    /// Any of these.
    Listeners(Listeners),
}

impl Target {
    pub fn find(name: &str, setup: &Setup) -> Result<Self, String> {
        let names = &setup.names;
        let found = names.get(name).map(Self::Action).or_else(|| names.get(name).map(Self::Widget));
        let found = found.or_else(|| names.get(name).map(Self::Ability));
        let listeners =
            || Listeners::find(name, names).or(names.shown_as(name).map(Listeners::One));
        found.or_else(|| listeners().map(Self::Listeners)).ok_or_else(|| {
            let lists = [
                List::Actions,
                List::Widgets,
                List::Abilities,
                List::Signals,
                List::Scenes,
                List::Listeners,
            ];
            let is_in_use =
                |&(place, list): &(usize, List)| place < 2 || !names.list(list).is_empty();
            let in_use: Vec<_> =
                lists.into_iter().enumerate().filter(is_in_use).map(|it| it.1).collect();
            names.not_found(name, &in_use)
        })
    }

    /// Everything that can fire.
    pub fn all(setup: &Setup) -> impl Iterator<Item = Self> {
        let widgets = setup
            .widgets
            .entries()
            .filter(|(_, it)| it.button.is_some() || !it.bindings.is_empty());
        let signals = setup.scenes.signals.ids().map(Listeners::OnSignal);
        let listeners = signals.chain(setup.scenes.listeners.ids().map(Listeners::One));
        (setup.actions.ids().map(Self::Action))
            .chain(widgets.map(|(id, _)| Self::Widget(id)))
            .chain(setup.targeting.abilities.ids().map(Self::Ability))
            .chain(listeners.map(Self::Listeners))
    }

    pub fn name(self, setup: &Setup) -> &str {
        match self {
            Self::Action(action) => setup.name(action),
            Self::Ability(ability) => setup.name(ability),
            Self::Widget(widget) => setup.name(widget),
            Self::Listeners(listeners) => listeners.name(&setup.names),
        }
    }

    /// Whose firing this record is.
    pub(super) fn of(what: &What, setup: &Setup) -> Option<Self> {
        match *what {
            What::Input(InputOutcome::Callback { bind, .. }) => {
                Some(Self::Action(setup.binds[bind].action))
            }
            What::Input(InputOutcome::Poll { action, .. }) => Some(Self::Action(action)),
            What::Pose(outcome) => outcome.action(setup).map(Self::Action),
            What::Ui(UiOutcome::Click(widget, _)) => Some(Self::Widget(widget)),
            What::Ui(UiOutcome::Binding(binding)) => {
                Some(Self::Widget(setup.bindings[binding].owner))
            }
            What::Ability(ref it) => {
                it.driver().map(Self::Action).or(it.fired().map(Self::Ability))
            }
            What::Scene(outcome) => outcome.call().map(|it| Self::Listeners(Listeners::One(it))),
            _ => None,
        }
    }

    /// Whether this record says that it fired.
    pub(super) fn fired_in(self, what: &What, setup: &Setup) -> bool {
        match (self, what) {
            (Self::Listeners(listeners), What::Scene(outcome)) => {
                outcome.call().is_some_and(|it| listeners.include(it, setup))
            }
            _ => Self::of(what, setup) == Some(self),
        }
    }

    pub fn fired_by(self, story: &Story, setup: &Setup) -> bool {
        match self {
            Self::Action(action) => story.action(action).is_some_and(|it| it.fired()),
            _ => story.records().any(|what| self.fired_in(what, setup)),
        }
    }

    /// Whether it fired for this stroke, or with none given, at all.
    pub(super) fn fired(self, replay: &Replay, stroke: Option<EventId>) -> bool {
        if let (Self::Ability(ability), Some(stroke)) = (self, stroke) {
            return ability::fired_for(ability, stroke, replay);
        }
        match stroke {
            Some(stroke) => Story::new(replay, stroke, None)
                .is_some_and(|story| self.fired_by(&story, replay.setup())),
            None => replay
                .overview()
                .effects
                .iter()
                .any(|(_, what)| self.fired_in(what, replay.setup())),
        }
    }

    /// The keys that are meant to fire it.
    pub(super) fn keys(self, replay: &Replay) -> Vec<Key> {
        let setup = replay.setup();
        match self {
            Self::Action(action) => {
                let keys = |&mapping: &MappingId| {
                    replay
                        .head()
                        .input()
                        .keys_of(mapping, setup)
                        .into_iter()
                        .chain([setup.mappings[mapping].key])
                };
                setup.actions[action].mappings.iter().flat_map(keys).flatten().collect()
            }
            Self::Ability(ability) => ability::keys(ability, replay),
            Self::Widget(widget) => setup.widgets[widget]
                .bindings
                .iter()
                .flat_map(|&it| setup.written_keys(&setup.bindings[it].source))
                .collect(),
            Self::Listeners(listeners) => listeners
                .signals(setup)
                .into_iter()
                .flat_map(|it| setup.scenes.signals[it].keys.clone())
                .collect(),
        }
    }

    /// The stroke that is under way in a frame. Of several, the one that has most to do with the target.
    pub fn stroke_at(self, frame: u32, replay: &Replay) -> Option<EventId> {
        let keys = self.keys(replay);
        let lanes = replay.overview().keys.iter();
        let spans = lanes.flat_map(|(key, spans)| spans.iter().map(move |span| (*key, span)));
        let open = spans
            .filter(|(_, span)| span.first <= frame && span.last.is_none_or(|last| frame <= last));
        let rank = |key: Key, first| {
            (
                keys.iter().any(|&own| key.feeds(own)) && first == frame,
                first == frame,
                keys.iter().any(|&own| key.feeds(own)),
                first,
            )
        };
        open.max_by_key(|&(key, span)| rank(key, span.first))?.1.stroke
    }
}

/// Why a button that was aimed at did not click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Miss {
    /// Neither the pointer nor focus was on it.
    NotAimedAt,
    MouseCaptured(ConfigSource),
    Hidden(WidgetId),
    Disabled(WidgetId),
    Unfocusable,
    /// This screen above it is deactivated.
    Closed(WidgetId),
    /// Its root is not the active one.
    Behind {
        root: WidgetId,
        active: WidgetId,
    },
    NoActivationFocus(WidgetId),
    /// This screen sends focus to something else.
    FocusElsewhere(WidgetId),
    EnterPasses,
    ClickActionIsOnlyAnIcon,
    NotHeldLongEnough(f32),
    NotReleased,
}

/// One reason, as the trace gave it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Reason {
    /// Nothing could fire it: an action with no mapping, or a widget with no binding.
    NoKeys(Target),
    /// None of its keys was pressed. `instead` is a key that was, perhaps in its place.
    NotPressed {
        target: Target,
        instead: Option<Key>,
    },
    Stopped(Key, KeyEnd),
    WrongViewportClient,
    AxisBound(BindingId, Key),
    Skipped(BindingId, Skip),
    NotRun(BindingId, BindingUse),
    /// With the share of the hold that was reached.
    HoldTooShort(BindingId, f32),
    Missed(WidgetId, Miss),
    NotLive(MappingId, Fate),
    Ignored(MappingId),
    TapLost(Key),
    CutByType(ActionId),
    /// The value came to zero, or fell below a trigger's threshold.
    Shrunk(ActionId, Site, ModifierStep),
    Unmet(ActionId, Site, TriggerStep),
    /// The chord action's key was down and it did trigger, but not where the chord could see it.
    ChordUnseen {
        action: ActionId,
        site: Site,
        step: TriggerStep,
        chord: ActionId,
    },
    /// Its chord waits, perhaps through others, for the action itself.
    ChordLoop {
        action: ActionId,
        site: Site,
        chord: ActionId,
    },
    /// A Pressed trigger's one frame was over before the chord's key came.
    ChordLate {
        action: ActionId,
        site: Site,
        step: TriggerStep,
        chord: ActionId,
    },
    Paused(ActionId),
    Unheard(BindId, Unheard),
    Uncast(Uncast),
    NoListener(ActionId),
    Unsignalled(Unsignalled),
    /// The stroke ended, or the run did, with nothing to point at.
    Silent(Target),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Cause {
    pub reason: Reason,
    pub frame: u32,
    /// The settings that decided it.
    pub settings: Vec<Setting>,
    /// It rests on an order that the engine leaves open.
    pub is_tie: bool,
}

/// Whether a target fired and, if it did not, every cause.
pub struct Diagnosis {
    pub target: Target,
    /// The one stroke that was asked about.
    pub stroke: Option<EventId>,
    pub fired: bool,
    pub(super) causes: Vec<Cause>,
}

impl Diagnosis {
    pub fn new(replay: &Replay, target: Target, stroke: Option<EventId>) -> Self {
        let fired = target.fired(replay, stroke);
        let mut inquiry = Inquiry {
            replay,
            setup: replay.setup(),
            causes: Vec::new(),
            findings: 0,
            chain: Vec::new(),
        };
        match target {
            _ if fired => {}
            Target::Action(action) => inquiry.action(action, stroke, true),
            Target::Ability(ability) => inquiry.ability(ability, stroke),
            Target::Widget(widget) => inquiry.widget(widget, stroke),
            Target::Listeners(listeners) => inquiry.listeners(listeners, stroke),
        }
        if !fired && inquiry.causes.is_empty() {
            inquiry.add(Reason::Silent(target), &replay.moment(replay.end(), None));
        }
        Self { target, stroke, fired, causes: inquiry.causes }
    }
}

struct Inquiry<'a> {
    replay: &'a Replay,
    setup: &'a Setup,
    causes: Vec<Cause>,
    /// How often a cause has been met, repeats included.
    findings: usize,
    /// The actions being looked into, outermost first, since chords and combos can wait for each other.
    chain: Vec<ActionId>,
}

impl Inquiry<'_> {
    /// Keeps a cause unless the same gate is already to blame. `moment` is the state that it met.
    fn add(&mut self, reason: Reason, moment: &Moment) {
        self.findings += 1;
        let (settings, is_tie) = blame::settings(&reason, moment, self.replay);
        let is_same = |other: &Cause| {
            other.settings == settings
                && (other.reason == reason
                    || (!settings.is_empty()
                        && std::mem::discriminant(&other.reason)
                            == std::mem::discriminant(&reason))
                    || matches!((&other.reason, &reason), (Reason::Stopped(_, a), Reason::Stopped(_, b)) if a == b))
        };
        if self.causes.len() < MOST_CAUSES && !self.causes.iter().any(is_same) {
            self.causes.push(Cause { reason, frame: moment.frame(), settings, is_tie });
        }
    }

    /// The first event of each stroke in the recording, or of the one asked about.
    fn strokes(&self, only: Option<EventId>) -> impl DoubleEndedIterator<Item = &LogEntry> + Clone {
        let log = self.replay.overview().log.iter();
        log.filter(move |entry| {
            entry.id == entry.stroke
                && entry.record.event != KeyEvent::Released
                && only.is_none_or(|only| only == entry.id)
        })
    }

    /// The strokes of these keys that are worth telling apart.
    fn strokes_of(&self, keys: &[Key], only: Option<EventId>) -> Vec<LogEntry> {
        let feeds = |key: Key| {
            keys.iter().any(|&own| {
                key.feeds(own) || (own == Key::ANY && !self.setup.keys().is_analog(key))
            })
        };
        let mut chosen: Vec<(LogEntry, u32)> = Vec::new();
        for entry in self.strokes(only).filter(|entry| feeds(entry.record.key)) {
            let length = self.last_frame(entry) - entry.id.frame;
            match chosen.iter_mut().find(|(other, _)| {
                (other.record.key, other.record.end) == (entry.record.key, entry.record.end)
            }) {
                // The longest says best how near a hold came.
                Some(twin) if length > twin.1 => *twin = (*entry, length),
                Some(_) => {}
                None => chosen.push((*entry, length)),
            }
        }
        chosen.into_iter().take(MOST_STROKES).map(|(entry, _)| entry).collect()
    }

    fn last_frame(&self, stroke: &LogEntry) -> u32 {
        let lane = self
            .replay
            .overview()
            .keys
            .iter()
            .find(|(key, _)| *key == stroke.record.key)
            .map_or(&[][..], |(_, spans)| spans);
        let from = lane.partition_point(|span| span.first < stroke.id.frame);
        let last = lane[from..]
            .iter()
            .filter(|span| span.stroke >= Some(stroke.id))
            .take_while(|span| span.stroke == Some(stroke.id))
            .last();
        last.and_then(|span| span.last).unwrap_or(self.replay.end())
    }

    /// The strokes of keys that nothing maps or binds.
    fn unused_strokes(&self, only: Option<EventId>) -> impl DoubleEndedIterator<Item = &LogEntry> {
        let used = self.setup.used_keys();
        self.strokes(only).filter(move |entry| {
            entry.record.key.made_from().is_none()
                && !matches!(entry.record.end, KeyEnd::Widget(..))
                && !used.iter().any(|&key| entry.record.key.feeds(key))
        })
    }

    /// A stroke that may have been meant for something whose own keys were never pressed:
    /// one of an unused key, or of the only key, or else one that came to nothing.
    fn stray_stroke(&self, only: Option<EventId>) -> Option<LogEntry> {
        let (setup, strokes) = (self.setup, self.strokes(only));
        let lone = strokes
            .clone()
            .next()
            .filter(|first| strokes.clone().all(|it| it.record.key == first.record.key));

        let watched: Vec<_> =
            setup.chains().flat_map(|it| &it.triggers).flat_map(|it| it.watches()).collect();
        let is_idle = |entry: &&LogEntry| {
            matches!(entry.record.end, KeyEnd::PlayerInput | KeyEnd::MenuBlock(_))
                && entry.record.key.made_from().is_none()
                && Story::new(self.replay, entry.id, None).is_some_and(|story| {
                    story.actions.iter().all(|it| !it.fired() && !watched.contains(&it.action))
                        && story.records().all(|what| Target::of(what, setup).is_none())
                })
        };
        let unused = self.unused_strokes(only).next_back();
        unused.or(lone).or_else(|| strokes.rev().take(MOST_STROKES).find(is_idle)).copied()
    }

    /// Runs a stroke again and again, waiving what `next` finds each time, until it finds nothing more.
    fn peel(
        &mut self,
        stroke: EventId,
        gates: Vec<Gate>,
        next: impl FnMut(&mut Self, &Story, &Moment) -> Option<Gate>,
    ) {
        let before = self.replay.moment(stroke.frame - 1, None);
        self.peel_from(&before, self.replay.script(), stroke, gates, next);
    }

    /// The same for a stroke of any script, which begins in the frame after `before`.
    fn peel_from(
        &mut self,
        before: &Moment,
        script: &Script,
        stroke: EventId,
        mut gates: Vec<Gate>,
        mut next: impl FnMut(&mut Self, &Story, &Moment) -> Option<Gate>,
    ) {
        let mut at = before.clone();
        at.advance(script, stroke.frame);
        for _ in 0..2 * MOST_CAUSES {
            let waivers: Vec<_> = gates.iter().map(|&gate| Waiver { stroke, gate }).collect();
            let Some(story) = Story::waiving(before, stroke, script, &waivers) else {
                return;
            };
            match next(self, &story, &at) {
                Some(gate) if !gates.contains(&gate) => gates.push(gate),
                _ => return,
            }
        }
    }

    /// Notes where a key stopped, and gives the gate to open.
    fn stopped(&mut self, key: KeyRecord, at: &Moment) -> Option<Gate> {
        let gate = match key.end {
            KeyEnd::Preprocessor(_) => Gate::Preprocessors,
            KeyEnd::Widget(widget, WidgetUse::Preview | WidgetUse::Handler) => {
                Gate::Handlers(widget)
            }
            KeyEnd::Widget(..) | KeyEnd::NoFocus => Gate::Widgets,
            KeyEnd::Viewport(_) => Gate::Viewport,
            KeyEnd::Binding(binding, _) => Gate::Binding(binding),
            KeyEnd::MenuBlock(_) => Gate::MenuBlock,
            KeyEnd::PlayerInput => return None,
        };
        self.add(Reason::Stopped(key.key, key.end), at);
        Some(gate)
    }

    fn not_live(&mut self, mapping: MappingId, fate: Fate, at: &Moment) -> Option<Gate> {
        self.add(Reason::NotLive(mapping, fate), at);
        match fate {
            Fate::NotApplied(_) | Fate::AwaitingRebuild => Some(Gate::Applied(mapping)),
            Fate::ClaimedBy(_) => Some(Gate::Claim(mapping)),
            Fate::NoEnhancedClasses => Some(Gate::InputClasses),
            _ => None,
        }
    }
}

impl TriggerStep {
    /// Whether it stands in its action's way.
    pub(super) fn is_unmet(self) -> bool {
        (self.state == TriggerState::Triggered)
            == (self.tag == crate::terms::TriggerTag::ChordBlocker)
    }
}
