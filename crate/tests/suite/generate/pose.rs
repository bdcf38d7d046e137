//! A random character and animation graph.

use super::*;

pub(super) const INPUTS: &str = "Lean Pace Flag";
const CLIPS: &str = "Idle Walk Run JumpLoop Cast";
const NODES: &str = "N0 N1 N2 N3";

pub(super) fn add(document: Table) -> Table {
    let dice = document.0;
    let character = Table::new(dice)
        .choice(2, "pawn", PAWNS)
        .text("move", dice.of(ACTIONS))
        .choice(2, "jump", ACTIONS)
        .choice(2, "sprint", ACTIONS)
        .number("sprint_after", TIMES);
    let inputs = named(dice, INPUTS, |input, _| {
        let input = match dice.below(3) {
            0 => input,
            1 => input.text("action", dice.of(ACTIONS)).choice(2, "axis", "x y"),
            _ => input.text("from", dice.of("speed vertical_speed moving falling casting")),
        };
        input.number("value", "0.5 1").number("blend_in", TIMES).number("blend_out", TIMES)
    });
    let character = character.done();
    document
        .maybe(2, "character", || &character)
        .with("pose_inputs", inputs)
        .with("pose_nodes", named(dice, NODES, node))
}

/// Each node takes the one before it as its first pose. Those that take none leave the earlier ones unused.
fn node<'a>(node: Table<'a>, name: &str) -> Table<'a> {
    let dice = node.0;
    let earlier = NODES.split_whitespace().take_while(|&it| it != name).last();
    let (first, clip, input) = (earlier.unwrap_or("Walk"), || dice.of(CLIPS), || dice.of(INPUTS));
    let kinds = if earlier.is_some() { 0..5 } else { 5..8 };
    let samples =
        |places: &[&str]| list(places.iter().map(|at| format!("{{ clip = '{}', {at} }}", clip())));
    let switched = |node: Table<'a>| node.text("alpha", input()).choice(2, "behavior", "Simple");
    match kinds.start + dice.below(kinds.len()) {
        0 => switched(node.text("kind", "Blend").text("a", first).text("b", clip())).flags(3, "reset_on_activation always_update"),
        1 => switched(node.text("kind", "AddDifference").text("base", first).text("source", clip()).text("target", clip())),
        2 => (node.text("kind", "BlendByBool").text("value", input()).text("when_true", clip()).text("when_false", first))
            .number("true_time", TIMES)
            .flags(3, "reset_on_activation"),
        3 => node.text("kind", "LayeredBlend").text("base", first).choice(2, "rotation_space", "Mesh").with(
            "layers",
            format!("[{{ pose = '{}', weight = '{}', filters = [{{ bone = 'spine', depth = 2 }}] }}]", clip(), input()),
        ),
        4 => node.text("kind", "Custom").text("class", "Unknown").with("poses", format!("['{first}']")),
        5 => node.text("kind", "Clip").text("clip", clip()).maybe(2, "rate", || quoted(input())).flags(2, "!loop"),
        6 => (node.text("kind", "BlendSpace1D").text("x", input()).number("weight_speed", "2 10"))
            .with("samples", samples(&["x = 0", "x = 0.7", "x = 150"])),
        _ => (node.text("kind", "BlendSpace2D").text("x", input()).text("y", input()).number("weight_speed", "2 10"))
            .with("samples", samples(&["x = 0, y = 0", "x = 1, y = 0", "x = 0, y = 1", "x = 1, y = 1"])),
    }
}
