//! The right-hand side of a config line: text, or a struct or a list in parentheses.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::import::value::Value;

const MOST_DEPTH: usize = 16;
const LONGEST: usize = 1 << 16;

type Result<T> = std::result::Result<T, &'static str>;

pub fn parse(text: &str) -> Result<Value> {
    if text.len() > LONGEST {
        return Err("This line is too long.");
    }
    // The engine takes the quotation marks off a whole value before it looks inside.
    let unquoted = text.trim().strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let unquoted = unquoted.filter(|it| it.starts_with('(') && it.ends_with(')'));
    let unescaped = unquoted.map(|it| it.replace("\\\"", "\""));
    let mut rest = unescaped.as_deref().unwrap_or(text);
    let value = value(&mut rest, 0)?;
    let rest = rest.trim_start();
    let is_over = rest.is_empty() || rest.starts_with([';', '#']) || rest.starts_with("//");
    if is_over { Ok(value) } else { Err("This line goes on after the end of its value.") }
}

fn eat(rest: &mut &str, mark: char) -> bool {
    rest.trim_start().strip_prefix(mark).map(|after| *rest = after).is_some()
}

fn value(rest: &mut &str, depth: usize) -> Result<Value> {
    if depth > MOST_DEPTH {
        Err("This line's parentheses are nested too deep.")
    } else if eat(rest, '"') {
        quoted(rest).map(Value::Text)
    } else if eat(rest, '(') {
        group(rest, depth + 1)
    } else {
        bare(rest, depth)
    }
}

fn quoted(rest: &mut &str) -> Result<String> {
    let (mut text, mut characters) = (String::new(), rest.chars());
    loop {
        match characters.next().ok_or("This line has a quotation mark that is never closed.")? {
            '"' => break,
            '\\' => {
                text.extend(characters.next().map(|it| if "nrt".contains(it) { ' ' } else { it }))
            }
            other => text.push(other),
        }
    }
    *rest = characters.as_str();
    Ok(text)
}

fn group(rest: &mut &str, depth: usize) -> Result<Value> {
    let (mut fields, mut items) = (Vec::new(), Vec::new());
    while !eat(rest, ')') {
        let name_end = rest.find(['=', ',', '(', ')', '"']);
        match name_end.filter(|&end| rest[end..].starts_with('=')) {
            Some(end) => {
                let name = rest[..end].trim().to_owned();
                *rest = &rest[end + 1..];
                fields.push((name, value(rest, depth)?));
            }
            None => items.push(value(rest, depth)?),
        }
        if !eat(rest, ',') && !rest.trim_start().starts_with(')') {
            return Err("This line lacks a comma or a closing parenthesis.");
        }
    }
    match (fields.is_empty(), items.is_empty()) {
        (true, _) => Ok(Value::List(items)),
        (_, true) => Ok(Value::Struct(fields)),
        _ => Err("This line has a value with no name. A decimal comma would do that: write 0.5."),
    }
}

fn bare(rest: &mut &str, depth: usize) -> Result<Value> {
    let ends: &[char] = if depth == 0 { &['(', ';'] } else { &['(', ',', ')'] };
    let end = rest.find(ends).unwrap_or(rest.len());
    let end = [" //", " #"].iter().filter_map(|it| rest[..end].find(it)).min().unwrap_or(end);
    let text = rest[..end].trim();
    *rest = &rest[end..];
    if !eat(rest, '(') {
        return Ok(Value::Text(text.into()));
    }
    // A call such as `NSLOCTEXT("space", "key", "text")` stands for its last argument.
    Ok(group(rest, depth + 1)?.items().last().cloned().unwrap_or_default())
}

/// The same for values that differ only in letter case, order of fields or spelling of numbers.
pub fn digest(value: &Value) -> u64 {
    let mut hasher = DefaultHasher::new();
    match value.number() {
        Some(number) => number.to_bits().hash(&mut hasher),
        None => value.text().map(str::to_ascii_lowercase).hash(&mut hasher),
    }
    value.items().iter().for_each(|item| digest(item).hash(&mut hasher));
    // A flag that is left out is false.
    let fields =
        value.fields().iter().filter(|(_, it)| it.number().is_some() || it.flag() != Some(false));
    fields.fold(hasher.finish(), |sum, (name, value)| {
        let mut hasher = DefaultHasher::new();
        (name.to_ascii_lowercase(), digest(value)).hash(&mut hasher);
        sum.wrapping_add(hasher.finish())
    })
}
