//! The commands for abilities: what they are, and how they are read and written.

use super::Verb;
use super::words::{Fault, Words};
use crate::id::{AbilityId, ActorId};
use crate::scenario::names::Names;
use crate::scenario::setup::{CASTER, NOBODY};
use crate::trace::{ActorRef, Machine, TaskSignal};
use crate::value::Value;
use crate::word::{Word, quoted};

/// What a gameplay event tells the ability that it activates.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EventData {
    pub hit: Option<ActorRef>,
    pub target: Option<ActorRef>,
}

/// Where there is a machine, none stands for both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AbilityCommand {
    Try(AbilityId, EventData),
    End(AbilityId),
    Block(AbilityId, bool, Option<Machine>),
    /// The component's direct call, to every live target actor.
    Signal(TaskSignal),
    ConfirmTask {
        ability: AbilityId,
        keep: bool,
        on_server: bool,
    },
    CancelTask(AbilityId),
    Aim {
        yaw: f64,
        pitch: f64,
    },
    AimAt(Value),
    Move(ActorRef, Value, Option<Machine>),
}

pub(crate) fn find_actor(name: &str, names: &Names) -> Result<ActorRef, String> {
    if name.eq_ignore_ascii_case(CASTER) {
        return Ok(ActorRef::CASTER);
    }
    names.find::<ActorId>(name).map(ActorRef::of)
}

impl AbilityCommand {
    pub(super) fn read(verb: Verb, words: &mut Words, names: &Names) -> Result<Self, Fault> {
        let ability = |words: &mut Words| words.name("an ability", |name| names.find(name));
        let actor = |words: &mut Words| words.name("an actor", |name| find_actor(name, names));

        let point =
            |words: &mut Words| Ok(Value::new(words.number()?, words.number()?, words.number()?));
        Ok(match verb {
            Verb::TryAbility => Self::Try(ability(words)?, EventData::default()),
            Verb::SendEvent => {
                let ability = ability(words)?;
                let target = (!words.take_word(NOBODY)).then(|| actor(words)).transpose()?;
                let hit = (!words.is_done()).then(|| actor(words)).transpose()?;
                Self::Try(ability, EventData { hit, target })
            }
            Verb::EndAbility => Self::End(ability(words)?),
            Verb::BlockAbility | Verb::UnblockAbility => Self::Block(
                ability(words)?,
                verb == Verb::BlockAbility,
                words.take(Machine::from_word),
            ),
            Verb::TargetConfirm => Self::Signal(TaskSignal::Confirm),
            Verb::TargetCancel => Self::Signal(TaskSignal::Cancel),
            Verb::ConfirmTask => Self::ConfirmTask {
                ability: ability(words)?,
                keep: words.take_word("keep"),
                on_server: words.take_word("server"),
            },
            Verb::CancelTask => Self::CancelTask(ability(words)?),
            Verb::Aim => match (words.number()?, words.number()?) {
                (yaw, pitch) if pitch.abs() <= 90.0 => Self::Aim { yaw, pitch },
                _ => return Err(words.fault("The pitch must be from -90 to 90.")),
            },
            Verb::AimAt => Self::AimAt(point(words)?),
            _ => match (actor(words)?, point(words)?, words.take(Machine::from_word)) {
                (ActorRef::CASTER, _, Some(_)) => {
                    return Err(words.fault("The server's caster follows the player's."));
                }
                (actor, to, machine) => Self::Move(actor, to, machine),
            },
        })
    }

    pub(super) fn text(self, names: &Names) -> String {
        let ability = |id: AbilityId| quoted(names.of(id));
        let actor = |it: ActorRef| quoted(it.listed().map_or(CASTER, |id| names.of(id)));
        let on = |machine: Option<Machine>| machine.map_or(String::new(), |it| format!(" {it}"));
        let flag = |is_set, word| if is_set { word } else { "" };
        match self {
            Self::Try(id, EventData { hit: None, target: None }) => {
                format!("{} {}", Verb::TryAbility, ability(id))
            }
            Self::Try(id, EventData { hit, target }) => {
                let hit = hit.map_or(String::new(), |it| format!(" {}", actor(it)));
                format!(
                    "{} {} {}{hit}",
                    Verb::SendEvent,
                    ability(id),
                    target.map_or(NOBODY.into(), actor)
                )
            }
            Self::End(id) => format!("{} {}", Verb::EndAbility, ability(id)),
            Self::Block(id, blocks, machine) => {
                let verb = if blocks { Verb::BlockAbility } else { Verb::UnblockAbility };
                format!("{verb} {}{}", ability(id), on(machine))
            }
            Self::Signal(TaskSignal::Confirm) => Verb::TargetConfirm.to_string(),
            Self::Signal(TaskSignal::Cancel) => Verb::TargetCancel.to_string(),
            Self::ConfirmTask { ability: id, keep, on_server } => {
                let (keep, server) = (flag(keep, " keep"), flag(on_server, " server"));
                format!("{} {}{keep}{server}", Verb::ConfirmTask, ability(id))
            }
            Self::CancelTask(id) => format!("{} {}", Verb::CancelTask, ability(id)),
            Self::Aim { yaw, pitch } => format!("{} {yaw} {pitch}", Verb::Aim),
            Self::AimAt(Value { x, y, z }) => format!("{} {x} {y} {z}", Verb::AimAt),
            Self::Move(it, Value { x, y, z }, machine) => {
                format!("{} {} {x} {y} {z}{}", Verb::MoveActor, actor(it), on(machine))
            }
        }
    }
}
