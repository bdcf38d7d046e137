//! The changes that lie between two setups, so that a teacher can record them by making them.

use toml_edit::{DocumentMut, Item, Key};

use super::change::{is_list, items};
use crate::scenario::Scenario;

/// Lines that turn the first scenario's setup into the second's.
pub fn changes_between(old: &Scenario, new: &Scenario) -> String {
    let [old, new] = [old, new].map(|it| it.without_lesson().parts.document.parse::<DocumentMut>());
    let mut lines = String::new();
    if let (Ok(old), Ok(new)) = (old, new) {
        differ("", old.as_item(), new.as_item(), &mut lines);
    }
    lines
}

/// An item as one line of TOML, whatever its layout.
fn inline(item: &Item) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match (item.as_table_like(), item.as_str()) {
        (Some(table), _) => {
            let fields =
                table.iter().map(|(key, item)| format!("{} = {}", Key::new(key), inline(item)));
            format!("{{ {} }}", joined(fields.collect()))
        }
        // JSON's strings are TOML's too, and never span lines.
        (_, Some(text)) => serde_json::to_string(text).unwrap_or_default(),
        _ if is_list(item) => format!("[{}]", joined(items(item).map(inline).collect())),
        _ => item.as_value().map(|it| it.clone().decorated("", "").to_string()).unwrap_or_default(),
    }
}

fn differ(path: &str, old: &Item, new: &Item, lines: &mut String) {
    let within =
        |part: &str| format!("{path}{}{}", if path.is_empty() { "" } else { "." }, Key::new(part));
    if let (Some(old), Some(new)) = (old.as_table_like(), new.as_table_like()) {
        for (key, item) in new.iter() {
            differ(&within(key), old.get(key).unwrap_or(&Item::None), item, lines);
        }
        for (key, _) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
            *lines += &format!("remove {}\n", within(key));
        }
    } else if is_list(old) && is_list(new) {
        let label = |at: usize| {
            let name = old.get(at).and_then(|item| item.get("name")?.as_str());
            let is_kept = name == new.get(at).and_then(|item| item.get("name")?.as_str());
            within(&name.filter(|_| is_kept).map_or_else(|| (at + 1).to_string(), str::to_owned))
        };
        let [olds, news] = [old, new].map(|list| items(list).map(inline).collect::<Vec<_>>());
        let first_change = olds.iter().zip(&news).take_while(|(old, new)| old == new).count();
        if olds.len() == news.len() + 1 && olds[first_change + 1..] == news[first_change..] {
            return *lines += &format!("remove {}\n", label(first_change));
        }
        for (at, item) in items(new).enumerate().skip(first_change) {
            match old.get(at) {
                Some(before) => differ(&label(at), before, item, lines),
                None => *lines += &format!("add {path} = {}\n", news[at]),
            }
        }
        (news.len()..olds.len()).rev().for_each(|at| *lines += &format!("remove {}\n", label(at)));
    } else if inline(old) != inline(new) {
        *lines += &format!("set {path} = {}\n", inline(new));
    }
}
