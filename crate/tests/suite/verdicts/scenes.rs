//! Keys that reach the scenes.

use super::tells;

const STACK: &str = r#"version = 1
signals = [{ name = "attack", keys = ["J"] }]
scenes = [
  { name = "Game", listeners = [{ signal = "attack" }] },
  { name = "Menu", listeners = [{ signal = "attack", do = ["pop-scene"] }] },
]
"#;

#[test]
fn the_top_scene_handles_it() {
    let headline = "Menu.attack handled attack, so Game.attack never heard it.";
    let verdict = tells(STACK, "5 press J", "collect", headline);
    assert!(verdict.detail.ends_with("Menu left the stack."), "{}", verdict.detail);
}

#[test]
fn publish_leaks() {
    let setup = format!("{STACK}input_manager.dispatch = \"Publish\"");
    let headline = "J leaked through to a covered scene: Menu.attack and Game.attack ran.";
    tells(&setup, "5 press J", "publish", headline);
}

#[test]
fn a_covered_scene_can_get_in_first() {
    let setup = format!("{STACK}input_manager.order = \"OldestFirst\"");
    let headline =
        "Game.attack took attack from under the top scene, so Menu.attack never heard it.";
    tells(&setup, "5 press J", "scene-order", headline);
}

#[test]
fn a_lone_listener_runs() {
    tells(
        STACK,
        "1 pop-scene; 5 press J",
        "signal-states",
        "J signalled attack, and Game.attack ran.",
    );
}

#[test]
fn a_tap_within_a_frame_is_lost() {
    let headline = "J is mapped to attack, but a later event of the same frame replaced attack's state before it was signalled.";
    tells(STACK, "5 press J; 5 release J", "last-event-wins", headline);
}

#[test]
fn the_game_has_quit() {
    tells(STACK, "1 quit; 5 press J", "quit", "J is mapped to attack, but the game had quit.");
}

#[test]
fn menu_mode_names_the_signal_that_lost_out() {
    let setup =
        format!("{STACK}widgets = [{{ name = \"Pause\", config = {{ mode = \"Menu\" }} }}]");
    tells(&setup, "5 press J", "menu-block", "Menu mode blocked J, so attack never saw it.");
}

#[test]
fn a_leak_that_comes_only_with_held_still_leads() {
    let setup = STACK.replacen(r#""attack" }]"#, r#""attack", on = "Held" }]"#, 1);
    let setup = setup.replace(r#", do = ["pop-scene"]"#, "");
    let headline = "J leaked through to a covered scene as Held: Game.attack.Held ran.";
    tells(&setup, "5 press J; 9 release J", "covered-scenes", headline);
}
