//! The values that the ability system's records can have, so that a misspelt one is an error.

use crate::event::Kind;
use crate::id::{AbilityId, ActionId};
use crate::scenario::command::find_actor;
use crate::scenario::names::Names;
use crate::scenario::setup::CASTER;
use crate::trace::*;
use crate::word::Word;

fn word<W: Word>(value: &str) -> Result<String, String> {
    W::parse(value).map(|word| word.word().to_owned())
}

/// The value as records spell it. None for another system's record, or a field of flags or numbers.
pub(super) fn canonical(
    kind: Kind,
    field: &str,
    value: &str,
    names: &Names,
) -> Option<Result<String, String>> {
    let ability = |name: &str| names.find::<AbilityId>(name).map(|id| names.of(id).to_owned());
    let actor = |name: &str| {
        find_actor(name, names).map(|it| it.listed().map_or(CASTER, |id| names.of(id)).to_owned())
    };
    let each = |item: &dyn Fn(&str) -> Result<String, String>| {
        let items = value.split(',').map(str::trim).filter(|it| !it.is_empty()).map(item);
        // A lone name may have a comma in it.
        items
            .collect::<Result<Vec<_>, _>>()
            .map(|items| items.join(", "))
            .or_else(|error| item(value).map_err(|_| error))
    };
    Some(match (kind, field) {
        _ if !(Kind::TargetPress..=Kind::Effect).contains(&kind) => return None,
        (_, "action") => names.find::<ActionId>(value).map(|id| names.of(id).to_owned()),
        (_, "ability") => ability(value),
        (_, "abilities") => each(&ability),
        (_, "actors") => each(&actor),
        (_, "messages") => each(&word::<MessageKind>),
        (_, "kinds") => each(&|kind| Ok(kind.to_owned())),
        (_, "bytes") => Ok(value.to_uppercase()),
        (_, "machine") => word::<Machine>(value),
        (_, "signal") => word::<TaskSignal>(value),
        (_, "result") => word::<InputUse>(value),
        (_, "reason") => word::<HindranceTag>(value),
        (_, "output") => word::<TaskOutput>(value),
        (_, "phase") => word::<PacketPhase>(value),
        (_, "finding") => word::<Finding>(value),
        (Kind::Ability, "change") => word::<AbilityChange>(value),
        (Kind::Task, "change") => word::<TaskChange>(value),
        (Kind::TargetActor, "change") => word::<ActorChange>(value),
        (Kind::Effect, "change") => word::<EffectChange>(value),
        _ => return None,
    })
}
