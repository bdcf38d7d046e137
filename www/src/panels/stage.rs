//! The world behind the widgets: the character, and what the game has just heard.

mod camera;
mod paint;
mod picture;
mod prop;
mod solid;

use keytrace::animation::Pose;
use keytrace::internal::*;
use yew::prelude::*;

use crate::shared::{Growing, Shared};
pub use camera::{Framing, Orbit};
pub use paint::{Figure, World};
pub use picture::{Picture, orbit_button};
pub use prop::{Prop, Shape};

/// How long a callback or a click stays on show, in seconds of the recording.
const LINGER: f64 = 0.15;
const MOST_EFFECTS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub moment: Shared<Moment>,
    pub replay: Growing<Replay>,
    pub is_mouse_taken: bool,
    /// The view is being dragged, so the press that began that was no click for the game.
    pub on_drag: Callback<()>,
}

/// The callbacks, clicks and bindings of the last moments before the cursor.
fn recent_effects(moment: &Moment, replay: &Replay) -> Vec<String> {
    let (setup, cursor, effects) = (moment.sim.setup(), moment.frame(), &replay.overview().effects);
    let is_effect = |what: &&What| {
        matches!(
            what,
            What::Input(InputOutcome::Callback { .. })
                | What::Ui(UiOutcome::Click(..) | UiOutcome::Binding(_))
        )
    };
    let now = moment.records().iter().map(|record| &record.what).filter(is_effect);
    let before = effects[..effects.partition_point(|(frame, _)| *frame < cursor)].iter().rev();
    let before = before
        .take_while(|(frame, _)| setup.seconds(cursor - frame) <= LINGER)
        .map(|(_, what)| what)
        .filter(|what| !matches!(what, What::Pose(_) | What::Ability(_)));
    let mut texts = Vec::new();
    for text in now.chain(before).filter_map(|what| english::outcome(what, setup)) {
        if !texts.contains(&text) && texts.len() < MOST_EFFECTS {
            texts.push(text);
        }
    }
    texts
}

/// The first 2D value that a callback got in this frame.
fn heading(moment: &Moment) -> Option<Value> {
    let setup = moment.sim.setup();
    let is_heard = |action| {
        moment.records().iter().any(|it| matches!(it.what, What::Input(InputOutcome::Callback { bind, .. }) if setup.binds[bind].action == action))
    };
    moment.records().iter().find_map(|record| match record.what {
        What::Input(InputOutcome::Action(it))
            if setup.actions[it.action].value_type.dimensions() > 1
                && it.value != Value::ZERO
                && is_heard(it.action) =>
        {
            Some(it.value)
        }
        _ => None,
    })
}

/// A view from the front that holds a skeleton at rest, with this many times its size to spare.
pub fn framing(rest: &Pose, room: f64) -> Framing {
    let (mut low, mut high) = (Value::ZERO, Value::ZERO);
    for limb in rest.skeleton().limbs() {
        for (end, radius) in limb.ends.into_iter().zip(limb.radii) {
            let point = rest.locate(limb.bone, end).as_dvec3();
            (low, high) = (low.min(point - f64::from(radius)), high.max(point + f64::from(radius)));
        }
    }
    let span = (high - low).max_element().max(50.0) * room;
    Framing { target: low.midpoint(high), span, yaw: 235.0, pitch: 13.0 }
}

/// An arrow on the ground for a 2D value, where no character moves by it.
fn arrow(value: Value) -> Vec<Prop> {
    let way = Value::new(value.y, value.x, 0.0).normalize_or_zero();
    let (tip, side) = (way * (60.0 + 60.0 * value.length().min(1.0)), Value::Z.cross(way) * 18.0);
    let tails = [way * 30.0, tip - way * 25.0 + side, tip - way * 25.0 - side];
    tails.into_iter().map(|from| Shape::Line { from, to: tip }.solid(Tone::Good)).collect()
}

fn world(moment: &Moment) -> World {
    let (setup, state) = (moment.sim.setup(), moment.sim.pose());
    let (rest, pose) = state.graph().map_or_else(
        || (standing(), standing()),
        |graph| {
            let mut poses = graph.poses();
            (poses.rest().clone(), graph.evaluate(0, &mut poses).clone())
        },
    );
    let Character { location, heading: facing, .. } = *state.character();
    let (mut props, reach) =
        (super::ability_props::props(moment), super::ability_props::reach(setup));
    props.extend(heading(moment).filter(|_| state.graph().is_none()).into_iter().flat_map(arrow));

    let mut framing = framing(&rest, 1.75);
    // From behind, unless there is nothing to see but the pose.
    if setup.animation.character.is_some() || state.graph().is_none() {
        framing.yaw = moment.sim.aim() - 36.0;
    }
    framing.target += (camera::bearing(moment.sim.aim()) * reach * 0.36)
        .with_z(framing.span * 0.04)
        + location * Value::new(1.0, 1.0, 0.6);
    framing.span += reach * 0.55;
    framing.pitch += f64::min(reach / 80.0, 12.0);

    let is_callback =
        |record: &Record| matches!(record.what, What::Input(InputOutcome::Callback { .. }));
    let is_lit = state.graph().is_none() && moment.records().iter().any(is_callback);
    let figure = Figure {
        pose,
        location,
        heading: facing,
        tone: if is_lit { Tone::Good } else { Tone::Quiet },
    };
    let is_shown =
        state.graph().is_some() || moment.sim.input().possessed().is_some() || reach > 0.0;
    World { framing, figure: is_shown.then_some(figure), props }
}

#[component]
pub fn Stage(Props { moment, replay, is_mouse_taken, on_drag }: &Props) -> Html {
    let (effects, orbit) = (recent_effects(moment, &replay.get()), use_state(Orbit::default));
    let (setup, turn) = (moment.sim.setup(), orbit.setter().to_callback());
    let label = match setup.animation.character {
        Some(_) => english::pose::doing(moment.sim.pose().character(), setup),
        None => "The game's world".into(),
    };
    let on_orbit = turn.reform({
        let on_drag = on_drag.clone();
        move |orbit| {
            on_drag.emit(());
            orbit
        }
    });
    html! {
        <>
            <Picture world={Shared::new(world(moment))} {label} orbit={*orbit} {is_mouse_taken} {on_orbit} />
            {orbit_button(*orbit, &turn)}
            <ul class="effects">{for effects.into_iter().map(|text| html! { <li>{text}</li> })}</ul>
        </>
    }
}
