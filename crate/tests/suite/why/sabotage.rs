//! Breaks working scenarios at random, and checks that the explainer finds what was done to them.

use keytrace::Scenario;
use keytrace::internal::{Diagnosis, Replay, Setting, Target, english};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use toml_edit::DocumentMut;

use super::mutations::{self, Mutation};
use crate::generate;
use crate::properties::{holds, runner};
use crate::support::parse;

/// Each with targets that fire in it. Items called `Idle…` have no part in that, unless changed.
const BASES: [(&str, &str); 6] = [
    (include_str!("bases/on-foot.toml"), "Use"),
    (include_str!("bases/gamepad.toml"), "Jump Move"),
    (include_str!("bases/fighter.toml"), "Throw Kick Finisher"),
    (include_str!("bases/menu.toml"), "ApplyButton ResetRow Options"),
    (include_str!("bases/clicks.toml"), "Play Quit"),
    (include_str!("bases/pad-menu.toml"), "Resume"),
];

/// Read from the public records, so that it owes nothing to the explainer.
fn fires(scenario: &Scenario, name: &str) -> bool {
    scenario.run().any(|event| match event.kind() {
        "callback" | "poll" | "drive" | "target-press" => event.text("action") == Some(name),
        "ability-input" => {
            event.text("action") == Some(name) && event.text("result") != Some("refused")
        }
        "click" | "binding" => event.text("widget") == Some(name),
        _ => false,
    })
}

fn mutated(base: &DocumentMut, changes: &[&Mutation]) -> Option<Scenario> {
    let mut document = base.clone();
    changes.iter().for_each(|change| change.apply(&mut document));
    Scenario::parse(&document.to_string()).ok()
}

#[derive(Default)]
struct Score {
    cases: usize,
    pairs: usize,
    unnamed: Vec<String>,
    unfixed: Vec<String>,
    unnamed_singles: usize,
}

impl Score {
    /// `guilty` are the changes that stop the target alone, or without which it would fire.
    fn add(&mut self, broken: &Scenario, name: &str, changes: &[&Mutation], guilty: &[&Mutation]) {
        let answer = broken.why(name, None).unwrap();
        let case = format!("{name} after {changes:?}\n{answer}");
        assert!(!answer.fired, "{case}");
        for fix in &answer.fixes {
            assert!(fires(&parse(&fix.scenario), name), "{case}");
        }
        // A key that was moved onto another's makes that other a party.
        let has_moved_key = changes.iter().any(|it| it.is_collision());
        let is_bystander = |culprit: &String| {
            culprit.starts_with("Idle")
                && !has_moved_key
                && !changes.iter().any(|it| it.mentions(culprit))
        };
        let is_named = |change: &&Mutation| match &change.owner {
            Some(owner) => answer.culprits.contains(owner),
            None => points_at(broken, name, change.field),
        };
        self.cases += 1;
        self.pairs += usize::from(changes.len() == 2);
        assert!(!answer.culprits.iter().any(is_bystander), "a bystander is blamed for {case}");
        if !guilty.iter().all(is_named) {
            self.unnamed.push(case.clone());
            self.unnamed_singles += usize::from(changes.len() == 1);
        }
        self.unfixed.extend(answer.fixes.is_empty().then_some(case));
    }
}

/// A project setting has no owner to be a culprit, but a cause can point at it.
fn points_at(scenario: &Scenario, name: &str, field: &str) -> bool {
    let replay = Replay::new(scenario.clone());
    let diagnosis = Diagnosis::new(&replay, Target::find(name, replay.setup()).unwrap(), None);
    english::explanation(&diagnosis, None, &replay).causes.iter().any(
        |cause| matches!(cause.setting, Some(Setting::Project(it) | Setting::Start(it)) if it == field),
    )
}

#[test]
fn what_was_changed_is_a_culprit_and_every_fix_fires() {
    let (mut runner, mut score) = (runner(18), Score::default());
    let draws = runner.config().cases;
    let mut below = |limit: usize| (0..limit).new_tree(&mut runner).unwrap().current();
    for (text, targets) in BASES {
        let base: DocumentMut = text.parse().unwrap();
        let all = mutations::all(&base);
        let singles: Vec<_> =
            all.iter().filter_map(|it| Some((it, mutated(&base, &[it])?))).collect();
        for name in targets.split(' ') {
            assert!(fires(&parse(text), name), "{name} does not fire to begin with");
            let stops: Vec<_> = singles.iter().map(|(_, it)| !fires(it, name)).collect();
            let fatal: Vec<_> = (0..singles.len()).filter(|&it| stops[it]).collect();
            for (change, broken) in fatal.iter().map(|&it| &singles[it]) {
                score.add(broken, name, &[change], &[change]);
            }
            for draw in 0..draws {
                // Left to chance, few pairs would be two separate faults.
                let mut pick = |is_fatal| {
                    if is_fatal { fatal[below(fatal.len())] } else { below(singles.len()) }
                };
                let (a, b) = (pick(draw % 3 > 0), pick(draw % 3 > 1));
                let changes = [singles[a].0, singles[b].0];
                let broken = mutated(&base, &changes).filter(|it| !fires(it, name));
                if let Some(broken) = broken.filter(|_| !changes[0].overwrites(changes[1])) {
                    let guilty = [(a, b), (b, a)]
                        .into_iter()
                        .filter(|&(own, other)| stops[own] || !stops[other]);
                    let guilty: Vec<_> = guilty.map(|(own, _)| singles[own].0).collect();
                    score.add(&broken, name, &changes, &guilty);
                }
            }
        }
    }
    let Score { cases, pairs, unnamed, unfixed, unnamed_singles } = score;
    unnamed.iter().for_each(|case| println!("Not named: {case}"));
    unfixed.iter().for_each(|case| println!("No fix: {case}"));
    let share = |misses: &[String]| 100.0 * (cases - misses.len()) as f64 / cases as f64;
    let (named, fixed) = (share(&unnamed), share(&unfixed));
    println!("{cases} cases, {pairs} with two changes: named {named:.1}%, fixed {fixed:.1}%");
    println!(
        "Of the cases, {} have one change, and {unnamed_singles} of those were not named",
        cases - pairs
    );
    assert!(cases > 500 && named >= 92.0 && fixed >= 98.0);
}

#[test]
fn any_scenario_can_be_asked_about() {
    holds(4, (generate::scenario(), 0..40u32), |(text, frame)| {
        let scenario = parse(&text.0);
        for (name, frame) in [("A", None), ("B", Some(frame)), ("Ok", None), ("Menu", None)] {
            let Ok(answer) = scenario.why(name, frame) else { continue };
            prop_assert_eq!(answer.fired, answer.causes.is_empty());
            prop_assert!(frame.is_some() || answer.fired == fires(&scenario, name));
            for fix in &answer.fixes {
                prop_assert!(fires(&parse(&fix.scenario), name), "{}", fix.text);
            }
        }
        scenario.lint();
        Ok(())
    });
}
