//! The page inside another: its address, and the HTML that puts it there.

use keytrace::internal::Word;
use keytrace::internal::lesson::Panel;

const PARAMETER: &str = "embed";
/// What is shown if neither the address nor a lesson chooses.
pub const USUAL: [Panel; 4] = [Panel::Verdict, Panel::Keyboard, Panel::Gamepad, Panel::Route];

/// The panels in an address with `?embed` or `?embed=a,b`. Unknown names are passed over.
pub fn asked_for(address: &str) -> Option<Vec<Panel>> {
    let mut parameters = address.split_once('?')?.1.split('&');
    let (_, names) = parameters.find_map(|it| {
        Some(it.split_once('=').unwrap_or((it, ""))).filter(|it| it.0 == PARAMETER)
    })?;
    let names = names.replace("%2C", ",").replace("%2c", ",");
    Some(names.split(',').filter_map(Panel::from_word).collect())
}

/// An address without its query, and so of the full page.
pub fn full_page(address: &str) -> &str {
    address.split('?').next().unwrap_or_default()
}

/// An iframe that shows what `url` opens.
pub fn snippet(url: &str, title: &str, panels: &[Panel]) -> String {
    let (address, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
    let names: Vec<_> = panels.iter().map(|panel| panel.word()).collect();
    let equals = if names.is_empty() { "" } else { "=" };
    let source = format!("{}?{PARAMETER}{equals}{}{fragment}", full_page(address), names.join(","));
    let title = if title.is_empty() { "Keytrace".into() } else { format!("Keytrace: {title}") };
    let [source, title] = [source, title]
        .map(|it| it.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;"));
    format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="640" style="border: 0" allow="gamepad" loading="lazy"></iframe>"#
    )
}
