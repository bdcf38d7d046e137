//! The trace: what each gate decided, written down by the gate itself as typed data.

mod ability;
mod input;
mod legacy;
mod pose;
mod scene;
mod setting;
mod ui;

pub use ability::*;
pub use input::*;
pub use legacy::*;
pub use pose::*;
pub use scene::*;
pub use setting::{Gate, Setting, Waiver};
pub use ui::*;

/// How much a [`Trace`] keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Nothing,
    /// What happened.
    Outcomes,
    /// Also every gate passed and every candidate rejected.
    Everything,
}

/// A device event: its frame, and its place among that frame's device events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EventId {
    pub frame: u32,
    pub place: u32,
}

/// A record: its frame, and its place among that frame's records at the same level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordId {
    pub frame: u32,
    pub place: u32,
}

/// What a record stems from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Origin {
    /// The event that began the key stroke.
    pub stroke: Option<EventId>,
    /// The stroke's latest event.
    pub event: Option<EventId>,
    pub cause: Option<RecordId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub id: RecordId,
    pub origin: Origin,
    pub what: What,
}

/// What a record says. Outcomes are kept from [`Level::Outcomes`], steps only at [`Level::Everything`].
#[derive(Clone, Debug, PartialEq)]
pub enum What {
    Key(KeyRecord),
    Ui(UiOutcome),
    UiStep(UiStep),
    Ability(AbilityOutcome),
    Input(InputOutcome),
    InputStep(InputStep),
    Scene(SceneOutcome),
    SceneStep(SceneStep),
    Pose(PoseOutcome),
    OverBudget,
}

macro_rules! into_what {
    ($($variant:ident($type:ty)),+) => {$(
        impl From<$type> for What {
            fn from(record: $type) -> Self {
                Self::$variant(record)
            }
        }
    )+};
}
into_what!(
    Ability(AbilityOutcome),
    Key(KeyRecord),
    Pose(PoseOutcome),
    Ui(UiOutcome),
    UiStep(UiStep),
    Input(InputOutcome),
    InputStep(InputStep),
    Scene(SceneOutcome),
    SceneStep(SceneStep)
);

impl What {
    /// Whether it says that something fired.
    pub(crate) fn is_effect(&self) -> bool {
        match self {
            Self::Input(InputOutcome::Callback { .. } | InputOutcome::Poll { .. })
            | Self::Ui(UiOutcome::Click(..) | UiOutcome::Binding(_)) => true,
            Self::Ability(outcome) => outcome.driver().is_some() || outcome.fired().is_some(),
            // An axis is called in every frame, even at zero.
            Self::Input(InputOutcome::Legacy { event, value, .. }) => {
                *event != crate::terms::KeyEvent::Axis || *value != 0.0
            }
            Self::Scene(outcome) => outcome.call().is_some(),
            Self::Pose(outcome) => matches!(outcome, PoseOutcome::Drive(_)),
            _ => false,
        }
    }

    /// The least detail that keeps it.
    pub fn level(&self) -> Level {
        match self {
            Self::UiStep(_) | Self::InputStep(_) | Self::SceneStep(_) => Level::Everything,
            _ => Level::Outcomes,
        }
    }
}

/// The sink that the systems write to. It holds one frame's records.
#[derive(Clone, Debug)]
pub struct Trace {
    level: Level,
    frame: u32,
    records: Vec<Record>,
    /// Stamped on each new record.
    pub(crate) origin: Origin,
}

impl Trace {
    pub fn new(level: Level) -> Self {
        Self { level, frame: 0, records: Vec::new(), origin: Origin::default() }
    }

    /// The records of the frame that ran last.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub(crate) fn begin_frame(&mut self, frame: u32) {
        self.frame = frame;
        self.records.clear();
        self.origin = Origin::default();
    }

    /// Whether steps are kept, for callers that would do extra work to list them.
    pub(crate) fn is_detailed(&self) -> bool {
        self.level == Level::Everything
    }

    /// Writes a record, and returns the origin of whatever it goes on to cause.
    #[inline(always)]
    pub(crate) fn note(&mut self, what: impl Into<What>) -> Origin {
        let what = what.into();
        if what.level() > self.level {
            return self.origin;
        }
        self.push(what)
    }

    fn push(&mut self, what: What) -> Origin {
        let id = RecordId { frame: self.frame, place: self.records.len() as u32 };
        // Only the stroke links frames, since a record's place depends on the level that its frame ran at.
        let cause = self.origin.cause.filter(|cause| cause.frame == self.frame);
        self.records.push(Record { id, origin: Origin { cause, ..self.origin }, what });
        Origin { cause: Some(id), ..self.origin }
    }

    /// A key's record is written on arrival, so that it precedes its effects; its end is known later.
    pub(crate) fn end_key(&mut self, key: Origin, end: KeyEnd) {
        let record = key.cause.and_then(|id| self.records.get_mut(id.place as usize));
        if let Some(Record { what: What::Key(key), .. }) = record {
            key.end = end;
        }
    }
}
