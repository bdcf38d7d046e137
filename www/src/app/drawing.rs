//! Makes Yew finish what it has begun before the browser does anything else.
//!
//! After 16 ms of work, Yew puts the rest off until a timer. Focus would then come after the next key,
//! and a key's message after the next animation frame.

use std::pin::pin;
use std::task::{Context, Waker};

use yew::html::Scope;

use super::{App, Message};

/// Runs every waiting update, draw and effect once the present event has been handled.
pub fn finish() {
    wasm_bindgen_futures::spawn_local(async {
        // The first poll does the work. Later ones would only wait for Yew's timer.
        let _ = pin!(yew::scheduler::flush()).poll(&mut Context::from_waker(Waker::noop()));
    });
}

pub fn send(link: &Scope<App>, message: Message) {
    link.send_message(message);
    finish();
}
