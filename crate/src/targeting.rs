//! What a program needs to write target actors and target data of its own.
//!
//! Lengths are in centimetres, with X forward and Z up. The built-in actors and data, the charged
//! wall among them, are written with these same traits.
//!
//! ```
//! use std::sync::Arc;
//!
//! use keytrace::targeting::{Aiming, Handle, Malformed, Reader, TargetActor, TargetData, Writer};
//! use keytrace::{Extensions, Field, Scenario};
//!
//! /// Says only how hard to push.
//! struct Shove(f32);
//!
//! impl TargetData for Shove {
//!     fn kind(&self) -> &'static str {
//!         "Shove"
//!     }
//!
//!     fn write(&self, out: &mut Writer) {
//!         out.f32(self.0);
//!     }
//!
//!     fn charge(&self) -> Option<f32> {
//!         Some(self.0)
//!     }
//! }
//!
//! #[derive(Clone)]
//! struct Shover;
//!
//! impl TargetActor for Shover {
//!     fn data_kind(&self) -> &'static str {
//!         "Shove"
//!     }
//!
//!     fn data(&mut self, _: &Aiming) -> Handle {
//!         vec![Arc::new(Shove(0.5))]
//!     }
//! }
//!
//! let extensions = Extensions::new()
//!     .target_actor("Shover", |_| Shover)
//!     .target_data("Shove", |bytes: &mut Reader| Ok::<_, Malformed>(Shove(bytes.f32()?)));
//! let scenario = Scenario::parse(
//!     r#"
//!     version = 1
//!     frames = 10
//!     script = "1 try-ability Push"
//!     abilities = [{ name = "Push", kind = "Custom", class = "Shover", confirmation = "Instant" }]
//!     "#,
//! )?;
//! let arrived = scenario
//!     .run_with(&extensions)
//!     .find(|event| event.kind() == "target-data" && event.text("machine") == Some("server"));
//! assert_eq!(arrived.unwrap().get("charge"), Some(&Field::Number(0.5)));
//! # Ok::<(), keytrace::ScenarioError>(())
//! ```

mod aiming;
mod bytes;
mod classes;
mod data;
mod world;

use std::sync::Arc;

pub use aiming::Aiming;
pub use bytes::{Malformed, Reader, Writer};
pub(crate) use classes::{BoxedActor, Classes, ReadData};
pub use data::{ActorArray, Hit, Location, LocationInfo, Transform};
pub(crate) use world::View;
pub use world::World;

pub use crate::trace::ActorRef;

/// What a target actor produces: any number of entries, of any kinds.
pub type Handle = Vec<Arc<dyn TargetData>>;

/// One entry of target data.
///
/// Its kind must be registered with [`Extensions::target_data`](crate::Extensions::target_data),
/// or the server cannot read it.
pub trait TargetData: Send + Sync + 'static {
    /// The name that it is registered under.
    fn kind(&self) -> &'static str;

    /// Writes what its registered reader reads.
    fn write(&self, out: &mut Writer);

    /// The actors that an effect is applied to.
    fn actors(&self) -> &[ActorRef] {
        &[]
    }

    /// Where it was aimed from.
    fn origin(&self, _world: &World) -> Option<Transform> {
        None
    }

    /// What it was aimed at.
    fn end_point(&self, _world: &World) -> Option<Transform> {
        None
    }

    /// The seconds that it claims to have been charged for, which validation checks.
    fn charge(&self) -> Option<f32> {
        None
    }

    /// The `id` of the ability that it claims to be for, which validation checks.
    fn ability_id(&self) -> Option<u32> {
        None
    }

    /// The depth, width and height of what it builds at its end point.
    fn size(&self) -> Option<[f64; 3]> {
        None
    }

    /// What a tampering client sends in its place, if anything.
    fn forged(&self, _forgery: &Forgery) -> Option<Arc<dyn TargetData>> {
        None
    }
}

/// Aims while an ability waits for target data, and produces it. Each machine has its own copy.
pub trait TargetActor: Send + Sync + 'static {
    /// The [kind](TargetData::kind) of its entries, which validation checks.
    fn data_kind(&self) -> &'static str;

    /// Builds its data, each time that it is confirmed.
    fn data(&mut self, aiming: &Aiming) -> Handle;

    /// Targeting begins. An actor that is reused starts again for each activation.
    fn start(&mut self, _aiming: &Aiming) {}

    /// Runs once a frame while targeting. Returns whether it confirms itself, which counts only
    /// under the confirmation types `Custom` and `CustomMulti`.
    fn tick(&mut self, _aiming: &Aiming) -> bool {
        false
    }

    /// Whether a tick would change nothing unless the aim, the world or the input had changed.
    /// While this holds, idle frames are skipped.
    fn is_at_rest(&self) -> bool {
        true
    }

    /// Whether a confirm is accepted now.
    fn allows_confirm(&self) -> bool {
        true
    }

    /// What to draw while aiming.
    fn reticle(&self) -> Option<Reticle> {
        None
    }

    /// The most entries that validation lets one handle have.
    fn most_entries(&self) -> usize {
        1
    }

    /// On the server, edits the client's data, or rejects it by returning false. The server has
    /// an actor to ask only if the ability `replicates`.
    fn check(&mut self, _data: &mut Handle, _aiming: &Aiming) -> bool {
        true
    }
}

/// Where an actor is aiming.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reticle {
    /// The spot.
    pub at: Transform,
    /// The depth, width and height of a ghost that stands on it.
    pub ghost: Option<[f64; 3]>,
}

impl Reticle {
    /// A reticle on a spot, perhaps with a ghost of this size.
    pub fn new(at: Transform, ghost: Option<[f64; 3]>) -> Self {
        Self { at, ghost }
    }
}

/// What a tampering client wants the server to believe.
#[non_exhaustive]
pub struct Forgery<'a> {
    /// The client's world.
    pub world: &'a World<'a>,
    /// How far from its origin the target is.
    pub distance: f64,
    /// How long it was charged for.
    pub charge: f32,
}

impl Forgery<'_> {
    /// `target`, moved to the forged distance from `origin`. It keeps its bearing, and its height
    /// if it can.
    pub fn moved(&self, origin: [f64; 3], target: [f64; 3]) -> [f64; 3] {
        use crate::value::Value;
        let (origin, target) = (Value::from(origin), Value::from(target));
        let rise = (target.z - origin.z).clamp(-self.distance, self.distance);
        let bearing = (target - origin).with_z(0.0).normalize_or(Value::X);
        let level = (self.distance * self.distance - rise * rise).sqrt();
        (origin + bearing * level + Value::Z * rise).into()
    }
}
