//! `window.keytrace`, for scripts and tests.

use js_sys::{Object, Reflect};
use keytrace::{Link, Scenario};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// More would not fit in the page's memory.
const MOST_EVENTS: usize = 2_000_000;

pub fn install() {
    let api = Object::new();
    let run = Closure::<dyn Fn(JsValue) -> Result<JsValue, JsError>>::new(run).into_js_value();
    // Setting a property of a plain object, or of the window, cannot fail.
    let _ = Reflect::set(&api, &"run".into(), &run);
    let _ = Reflect::set(&gloo::utils::window(), &"keytrace".into(), &api);
}

fn run(text: JsValue) -> Result<JsValue, JsError> {
    let text = text
        .as_string()
        .ok_or_else(|| JsError::new("keytrace.run takes a scenario or a link, as a string."))?;
    let scenario = if Link::is_link(&text) {
        Link::parse(&text)?.scenario().clone()
    } else {
        Scenario::parse(&text)?
    };
    let (events, serializer) =
        (js_sys::Array::new(), serde_wasm_bindgen::Serializer::json_compatible());
    for (count, event) in scenario.run().enumerate() {
        if count == MOST_EVENTS {
            return Err(JsError::new(&format!(
                "This run has more than {MOST_EVENTS} records. Use the command line for it."
            )));
        }
        events.push(&event.serialize(&serializer)?);
    }
    Ok(events.into())
}
