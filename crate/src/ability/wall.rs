//! A wall that grows for as long as its input is held. It uses nothing but the public API.

use std::sync::Arc;

use crate::targeting::{
    Aiming, Forgery, Handle, LocationInfo, Malformed, Reader, Reticle, TargetActor, TargetData,
    Transform, World, Writer,
};

const DEPTH: f64 = 30.0;
const WIDTH: f64 = 300.0;
const LOWEST: f64 = 100.0;
const GROWTH_PER_SECOND: f64 = 150.0;
const FULL_CHARGE: f32 = 2.0;

fn size(charge: f32) -> [f64; 3] {
    [DEPTH, WIDTH, LOWEST + GROWTH_PER_SECOND * f64::from(charge.clamp(0.0, FULL_CHARGE))]
}

pub(super) struct WallData {
    places: LocationInfo,
    charge: f32,
    ability_id: u32,
}

impl WallData {
    pub const KIND: &'static str = "Wall";

    pub fn read(bytes: &mut Reader) -> Result<Self, Malformed> {
        Ok(Self {
            places: LocationInfo::read(bytes)?,
            charge: bytes.f32()?,
            ability_id: bytes.u32()?,
        })
    }
}

impl TargetData for WallData {
    fn kind(&self) -> &'static str {
        Self::KIND
    }

    fn write(&self, out: &mut Writer) {
        self.places.write(out);
        out.f32(self.charge);
        out.u32(self.ability_id);
    }

    fn origin(&self, world: &World) -> Option<Transform> {
        self.places.origin(world)
    }

    fn end_point(&self, world: &World) -> Option<Transform> {
        self.places.end_point(world)
    }

    fn charge(&self) -> Option<f32> {
        Some(self.charge)
    }

    fn ability_id(&self) -> Option<u32> {
        Some(self.ability_id)
    }

    fn size(&self) -> Option<[f64; 3]> {
        Some(size(self.charge))
    }

    fn forged(&self, forgery: &Forgery) -> Option<Arc<dyn TargetData>> {
        Some(Arc::new(Self { places: self.places.moved(forgery), charge: forgery.charge, ..*self }))
    }
}

#[derive(Clone, Default)]
pub(super) struct WallActor(Option<Reticle>);

/// Where the wall would stand: on the ground under the aim, if there is any.
fn foot(aiming: &Aiming) -> [f64; 3] {
    let aim = aiming.aim();
    let [x, y, z] = aim.location;
    let below = match aim.actor {
        Some(_) => aiming.ground_below(&aim, 0.0),
        None => aiming.trace(aim.location, [x, y, z.min(0.0) - 1.0]),
    };
    if below.is_blocking { below.location } else { aim.location }
}

impl TargetActor for WallActor {
    fn data_kind(&self) -> &'static str {
        WallData::KIND
    }

    fn data(&mut self, aiming: &Aiming) -> Handle {
        let places = LocationInfo::between(aiming.start_point(), foot(aiming));
        vec![Arc::new(WallData { places, charge: aiming.held, ability_id: aiming.ability_id() })]
    }

    fn tick(&mut self, aiming: &Aiming) -> bool {
        let at = Transform::facing(aiming.start_point(), foot(aiming));
        self.0 = Some(Reticle::new(at, Some(size(aiming.held))));
        aiming.was_released
    }

    fn reticle(&self) -> Option<Reticle> {
        self.0
    }
}
