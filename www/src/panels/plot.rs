//! A stick against its dead zone, and the response curve of its modifiers.

use keytrace::ValueType;
use keytrace::internal::*;
use yew::prelude::*;

const CURVE_POINTS: i32 = 80;

/// Plots for the action's analog mapping that is in use, or else its first. Nothing if it has none.
pub fn plots(action: ActionId, steps: &[InputStep], sim: &Sim) -> Html {
    let (setup, keys) = (sim.setup(), sim.setup().keys());
    let is_plottable = |key: Key| keys.is_analog(key) && !keys.is_relative(key);
    let in_use =
        steps.iter().find_map(|step| match *step {
            InputStep::Read {
                site: Site::Mapping(mapping, Some(key)), raw, settings_from, ..
            } if is_plottable(key) => Some((settings_from.unwrap_or(mapping), key, raw)),
            _ => None,
        });
    let first = || {
        setup.actions[action].mappings.iter().find_map(|&id| {
            Some((id, setup.mappings[id].key.filter(|&key| is_plottable(key))?, Value::ZERO))
        })
    };
    let Some((mapping, key, raw)) = in_use.or_else(first) else { return Html::default() };

    let (chains, value_type) = (
        [&setup.mappings[mapping].chain, &setup.actions[action].chain],
        setup.actions[action].value_type,
    );
    let respond = |raw| response(chains, raw, value_type, setup);
    let zone =
        chains.iter().flat_map(|chain| &chain.modifiers).flat_map(Modifier::flattened).find_map(
            |modifier| match modifier {
                Modifier::DeadZone(zone) if value_type != ValueType::Bool => Some(*zone),
                _ => None,
            },
        );
    // The curve is taken along the way that the stick is pushed.
    let direction =
        if key.axes().is_some() { raw.try_normalize().unwrap_or(Value::X) } else { Value::X };
    let size = |value: Value| {
        if key.axes().is_some() {
            value.length()
        } else {
            value.length().copysign(value.element_sum())
        }
    };
    let from = if key.axes().is_some() { 0 } else { -CURVE_POINTS };
    let curve: Vec<_> = (from..=CURVE_POINTS)
        .map(|step| f64::from(step) / f64::from(CURVE_POINTS))
        .map(|input| (input, size(respond(direction * input))))
        .collect();
    html! {
        <div class="plots">
            {stick(keys.label(key), zone, raw, respond(raw))}
            {response_curve(&curve, (size(raw), size(respond(raw))))}
        </div>
    }
}

fn stick(label: &str, zone: Option<DeadZone>, raw: Value, shaped: Value) -> Html {
    let dot = |class: &'static str, value: Value| {
        let value = value.clamp_length_max(1.1);
        html! { <circle {class} cx={value.x.to_string()} cy={(-value.y).to_string()} r="0.07" /> }
    };
    let dead = zone.map(|zone| match zone.shape {
        DeadZoneShape::Axial => html! { <path class="dead" d={format!("M-1 -{0}H1V{0}H-1ZM-{0} -1H{0}V1H-{0}Z", zone.lower)} /> },
        _ => html! { <circle class="dead" r={zone.lower.to_string()} /> },
    });
    html! {
        <figure>
            <svg viewBox="-1.2 -1.2 2.4 2.4" role="img" aria-label={format!("{label} against its dead zone")}>
                {dead}
                <circle class="axis" r="1" />
                <path class="axis" d="M-1 0H1M0 -1V1" />
                {dot("raw", raw)}{dot("shaped", shaped)}
            </svg>
            <figcaption>{format!("{label}: ○\u{a0}raw, ●\u{a0}modified{}", if zone.is_some() { ", dead zone shaded" } else { "" })}</figcaption>
        </figure>
    }
}

fn response_curve(points: &[(f64, f64)], now: (f64, f64)) -> Html {
    let top = points.iter().fold(1.0f64, |top, &(_, output)| top.max(output.abs()));
    let is_signed = points[0].0 < 0.0;
    let spread = |part: f64| if is_signed { part } else { 2.0 * part - 1.0 }.clamp(-1.1, 1.1);
    let place = |(input, output): (f64, f64)| (spread(input), -spread(output / top));
    let line: Vec<_> =
        points.iter().map(|&point| place(point)).map(|(x, y)| format!("{x:.3},{y:.3}")).collect();
    html! {
        <figure>
            <svg viewBox="-1.2 -1.2 2.4 2.4" role="img" aria-label="Response curve">
                <path class="axis" d={if is_signed { "M-1 0H1M0 -1V1" } else { "M-1 -1V1H1" }} />
                <polyline class="curve" points={line.join(" ")} />
                <circle class="shaped" cx={place(now).0.to_string()} cy={place(now).1.to_string()} r="0.07" />
            </svg>
            <figcaption>{format!("Response: {} in, {} out", english::number(now.0), english::number(now.1))}</figcaption>
        </figure>
    }
}
