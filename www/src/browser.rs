//! Small things that the page asks of the browser.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlAnchorElement, HtmlElement};

/// The page's address, without its fragment.
pub fn address() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().to_owned()
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Changes the address without adding to the history.
pub fn set_fragment(new: &str) {
    if fragment() != new
        && let Ok(history) = window().history()
    {
        // Safari throws when this is called too often. The old address then stays, which loses nothing.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&(address() + new)));
    }
}

/// Whether the page's address means nothing on another computer.
pub fn is_local() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    let is_loopback = host
        .trim_matches(['[', ']'])
        .parse::<std::net::IpAddr>()
        .is_ok_and(|it| it.is_loopback() || it.is_unspecified());
    host.is_empty() || host == "localhost" || host.ends_with(".localhost") || is_loopback
}

/// Returns whether it worked. There is no clipboard on plain HTTP, and the user may refuse.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    Reflect::has(&navigator, &"clipboard".into()).unwrap_or(false)
        && wasm_bindgen_futures::JsFuture::from(navigator.clipboard().write_text(text))
            .await
            .is_ok()
}

pub fn download(title: &str, text: &str) {
    let words: Vec<_> = title
        .split(|it: char| !it.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(8)
        .collect();
    let stem = if words.is_empty() { "scenario".into() } else { words.join("-").to_lowercase() };
    let url = ObjectUrl::from(Blob::new_with_options(text, Some("application/toml")));
    if let Ok(anchor) =
        document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>)
    {
        anchor.set_href(&url);
        anchor.set_download(&format!("{stem}.toml"));
        anchor.click();
    }
    // The address must outlive the start of the download.
    Timeout::new(60_000, move || drop(url)).forget();
}

/// Moves focus without scrolling, which on a phone would pull a control from under the finger.
pub fn focus(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// Scrolls as little as will show the element.
pub fn reveal(element: &Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// The nearest element at or above an event's target that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Replaces silence with an explanation, should a bug stop the page.
pub fn show_crash(cause: &str) {
    if let Ok(message) = document().create_element("p") {
        message.set_class_name("crash");
        let _ = message.set_attribute("role", "alert");
        message.set_text_content(Some(&format!(
            "Keytrace has stopped because of a bug. Reload to get your saved work back. ({cause})"
        )));
        let _ = gloo::utils::body().prepend_with_node_1(&message);
    }
}

/// Scrolls the panel around `within`, and never the page, so that the first match of `selector` shows.
pub fn scroll_panel_to(within: &Element, selector: &str) {
    const MARGIN: f64 = 48.0;
    let target = within.query_selector(selector).ok().flatten();
    let Some((target, panel)) = target.zip(within.closest(".scroller, .panel-body").ok().flatten())
    else {
        return;
    };
    let (item, frame) = (target.get_bounding_client_rect(), panel.get_bounding_client_rect());
    if item.top() < frame.top() || item.bottom() > frame.bottom() {
        panel.set_scroll_top(
            panel.scroll_top()
                + (item.top() - frame.top() - MARGIN.min(frame.height() / 4.0)) as i32,
        );
    }
}
