//! Places, and the engine's three kinds of target data.

use std::sync::Arc;

use super::{ActorRef, Forgery, Malformed, Reader, TargetData, World, Writer};
use crate::value::Value;

/// A place and a way to face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Where it is.
    pub location: [f64; 3],
    /// A quaternion, as x, y, z and w.
    pub rotation: [f64; 4],
}

impl Transform {
    /// Unrotated, at a place.
    pub const fn at(location: [f64; 3]) -> Self {
        Self { location, rotation: [0.0, 0.0, 0.0, 1.0] }
    }

    /// At `target`, facing away from `source` with no roll.
    pub fn facing(source: [f64; 3], target: [f64; 3]) -> Self {
        let along = Value::from(target) - Value::from(source);
        let pitch = libm::atan2(along.z, along.with_z(0.0).length());
        Self::turned(target, libm::atan2(along.y, along.x), pitch)
    }

    /// The angles are in radians.
    pub(super) fn turned(location: [f64; 3], yaw: f64, pitch: f64) -> Self {
        let ((sy, cy), (sp, cp)) = (libm::sincos(yaw / 2.0), libm::sincos(pitch / 2.0));
        Self { location, rotation: [sp * sy + 0.0, 0.0 - sp * cy, cp * sy, cp * cy] }
    }

    /// Its turn about Z, in degrees.
    pub fn yaw(&self) -> f64 {
        let [x, y, z, w] = self.rotation;
        libm::atan2(2.0 * (w * z + x * y), 1.0 - 2.0 * (y * y + z * z)).to_degrees()
    }
}

/// A place that is either stated, or looked up by the machine that reads it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Location {
    /// Sent exactly.
    Literal(Transform),
    /// Wherever the actor is.
    Actor(ActorRef),
    /// Wherever this socket of the actor is.
    Socket(ActorRef, String),
}

impl Location {
    /// Looks it up. A missing actor gives the world's origin.
    pub fn transform(&self, world: &World) -> Transform {
        let found = match self {
            Self::Literal(transform) => Some(*transform),
            Self::Actor(actor) => world.transform(*actor, None),
            Self::Socket(actor, socket) => world.transform(*actor, Some(socket)),
        };
        found.unwrap_or(Transform::at([0.0; 3]))
    }

    /// Writes its tag, and then what it holds.
    pub fn write(&self, out: &mut Writer) {
        match self {
            Self::Literal(Transform { location, rotation }) => {
                out.u8(0);
                rotation.iter().chain(location).for_each(|&number| out.f64(number));
            }
            Self::Actor(actor) => {
                out.u8(1);
                out.actor(*actor);
            }
            Self::Socket(actor, socket) => {
                out.u8(2);
                out.actor(*actor);
                out.text(socket);
            }
        }
    }

    /// Reads what [`Self::write`] wrote.
    pub fn read(bytes: &mut Reader) -> Result<Self, Malformed> {
        Ok(match bytes.u8()? {
            0 => {
                let mut transform = Transform::at([0.0; 3]);
                for number in transform.rotation.iter_mut().chain(&mut transform.location) {
                    *number = bytes.f64()?;
                }
                Self::Literal(transform)
            }
            1 => Self::Actor(bytes.actor()?),
            2 => Self::Socket(bytes.actor()?, bytes.text()?.into()),
            _ => return Err(Malformed::UnknownTag),
        })
    }
}

/// Two places, and no actors.
#[derive(Clone, Debug, PartialEq)]
pub struct LocationInfo {
    /// Its origin.
    pub source: Location,
    /// Its end point.
    pub target: Location,
}

impl LocationInfo {
    /// Its [kind](TargetData::kind).
    pub const KIND: &'static str = "LocationInfo";

    /// Two literal transforms, of which the target faces away from the source.
    pub fn between(source: [f64; 3], target: [f64; 3]) -> Self {
        Self {
            source: Location::Literal(Transform::at(source)),
            target: Location::Literal(Transform::facing(source, target)),
        }
    }

    /// Reads what [`TargetData::write`] wrote.
    pub fn read(bytes: &mut Reader) -> Result<Self, Malformed> {
        Ok(Self { source: Location::read(bytes)?, target: Location::read(bytes)? })
    }

    /// The same, with its target at the forged distance.
    pub fn moved(&self, forgery: &Forgery) -> Self {
        let [source, target] =
            [&self.source, &self.target].map(|it| it.transform(forgery.world).location);
        Self::between(source, forgery.moved(source, target))
    }
}

impl TargetData for LocationInfo {
    fn kind(&self) -> &'static str {
        Self::KIND
    }

    fn write(&self, out: &mut Writer) {
        self.source.write(out);
        self.target.write(out);
    }

    fn origin(&self, world: &World) -> Option<Transform> {
        Some(self.source.transform(world))
    }

    fn end_point(&self, world: &World) -> Option<Transform> {
        Some(self.target.transform(world))
    }

    fn forged(&self, forgery: &Forgery) -> Option<Arc<dyn TargetData>> {
        Some(Arc::new(self.moved(forgery)))
    }
}

/// A list of actors. Only the first 31 are sent.
#[derive(Clone, Debug, PartialEq)]
pub struct ActorArray {
    /// Its origin.
    pub source: Location,
    /// The first that exists is its end point.
    pub actors: Vec<ActorRef>,
}

impl ActorArray {
    /// Its [kind](TargetData::kind).
    pub const KIND: &'static str = "ActorArray";
    const MOST_SENT: u8 = 31;

    pub(crate) fn read(bytes: &mut Reader) -> Result<Self, Malformed> {
        let (source, count) = (Location::read(bytes)?, bytes.u8()?);
        if count > Self::MOST_SENT {
            return Err(Malformed::BadValue);
        }
        Ok(Self { source, actors: (0..count).map(|_| bytes.actor()).collect::<Result<_, _>>()? })
    }
}

impl TargetData for ActorArray {
    fn kind(&self) -> &'static str {
        Self::KIND
    }

    fn write(&self, out: &mut Writer) {
        let sent = &self.actors[..self.actors.len().min(Self::MOST_SENT.into())];
        self.source.write(out);
        out.u8(sent.len() as u8);
        sent.iter().for_each(|&actor| out.actor(actor));
    }

    fn actors(&self) -> &[ActorRef] {
        &self.actors
    }

    fn origin(&self, world: &World) -> Option<Transform> {
        Some(self.source.transform(world))
    }

    fn end_point(&self, world: &World) -> Option<Transform> {
        self.actors.iter().find_map(|&actor| world.transform(actor, None))
    }

    fn forged(&self, forgery: &Forgery) -> Option<Arc<dyn TargetData>> {
        let centre = self.source.transform(forgery.world).location;
        let mut actors = forgery.world.pawns_within(centre, forgery.distance);
        actors.retain(|actor| *actor != ActorRef::CASTER || self.actors.contains(actor));
        Some(Arc::new(Self { source: self.source.clone(), actors }))
    }
}

/// Where a trace ended. As target data, its places are sent in whole centimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// Where the trace began.
    pub start: [f64; 3],
    /// Where it hit, or else its far end.
    pub location: [f64; 3],
    /// Whether it hit anything.
    pub is_blocking: bool,
    /// What it hit, unless that is the ground.
    pub actor: Option<ActorRef>,
}

impl Hit {
    /// Its [kind](TargetData::kind).
    pub const KIND: &'static str = "SingleHit";

    pub(crate) fn read(bytes: &mut Reader) -> Result<Self, Malformed> {
        let (is_blocking, actor) = (bytes.flag()?, bytes.optional_actor()?);
        let mut hit = Self { start: [0.0; 3], location: [0.0; 3], is_blocking, actor };
        for number in hit.start.iter_mut().chain(&mut hit.location) {
            *number = bytes.u32()?.cast_signed().into();
        }
        Ok(hit)
    }
}

impl TargetData for Hit {
    fn kind(&self) -> &'static str {
        Self::KIND
    }

    fn write(&self, out: &mut Writer) {
        out.u8(self.is_blocking.into());
        out.optional_actor(self.actor);
        for number in self.start.iter().chain(&self.location) {
            out.u32((number.round() as i32).cast_unsigned());
        }
    }

    fn actors(&self) -> &[ActorRef] {
        self.actor.as_slice()
    }

    fn origin(&self, _: &World) -> Option<Transform> {
        Some(Transform::at(self.start))
    }

    fn end_point(&self, _: &World) -> Option<Transform> {
        Some(Transform::facing(self.start, self.location))
    }

    fn forged(&self, forgery: &Forgery) -> Option<Arc<dyn TargetData>> {
        Some(Arc::new(Self { location: forgery.moved(self.start, self.location), ..*self }))
    }
}
