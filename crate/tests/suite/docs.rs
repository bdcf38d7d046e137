//! The docs cannot drift from the code.

use std::collections::BTreeSet;
use std::fs;

use keytrace::internal::Word;
use keytrace::{Basis, Rule, Scenario};

use crate::support::{check_each, files, repository};

const UPDATE: &str = "KEYTRACE_UPDATE=1 cargo test -p keytrace --test suite docs";

fn meaning(basis: Basis) -> &'static str {
    match basis {
        Basis::Documented => "Epic's documentation states it.",
        Basis::Source => "It was read in publicly posted engine source.",
        Basis::Inferred => "It follows from other rules, or is recalled and unchecked.",
        Basis::Choice => "The engine leaves it open, or Keytrace simplifies it.",
        Basis::Measured => "A small program built against the library behaved so.",
        _ => panic!("the rule book's introduction must explain `{basis}`"),
    }
}

fn rule_book() -> String {
    let mut book = format!(
        "# Rule book\n\n\
         Every verdict cites one of these rules by its id. None of them was checked in a running \
         Unreal, so each one names its basis.\n\n\
         This page is generated from `crate/src/rule/book.rs`. To change it, edit that file and \
         run `{UPDATE}`.\n\n\
         | Basis | Meaning | Rules |\n|---|---|--:|\n"
    );
    for &basis in Basis::ALL {
        let count = Rule::all().filter(|rule| rule.basis() == basis).count();
        book += &format!("| {basis} | {} | {count} |\n", meaning(basis));
    }
    let rules: Vec<Rule> = Rule::all().collect();
    for chapter in rules.chunk_by(|a, b| a.chapter() == b.chapter()) {
        book += &format!("\n## {}\n", chapter[0].chapter());
        for rule in chapter {
            let (id, title, basis, text) = (rule.id(), rule.title(), rule.basis(), rule.text());
            book += &format!("\n<a id=\"{id}\"></a>\n\n### {title}\n\n");
            book += &format!("[`{id}`](#{id}) · {basis}\n\n{text}\n");
        }
    }
    book
}

#[test]
fn the_rule_book_matches_the_code() {
    let (path, book) = (repository().join("docs/rules.md"), rule_book());
    if std::env::var_os("KEYTRACE_UPDATE").is_some_and(|value| value == "1") {
        fs::write(&path, &book).unwrap();
    }
    let is_current = fs::read_to_string(&path).is_ok_and(|text| text == book);
    assert!(is_current, "docs/rules.md is out of date. Run `{UPDATE}`.");
}

#[test]
fn every_rule_has_an_id_of_its_own() {
    let ids: BTreeSet<&str> = Rule::all().map(Rule::id).collect();
    assert_eq!(ids.len(), Rule::all().count());
    assert!(Rule::all().all(|rule| Rule::from_id(rule.id()) == Some(rule)));
}

/// The TOML blocks of a page that are whole scenarios, and not fragments.
fn examples(page: &str) -> impl Iterator<Item = &str> {
    let blocks = page.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next());
    blocks.filter(|block| block.trim_start().starts_with("version = 1"))
}

#[test]
fn every_example_parses_and_meets_its_expect() {
    let mut pages = files("docs", "md");
    let readme = repository().join("README.md");
    pages.extend(fs::read_to_string(&readme).map(|text| (readme, text)));
    check_each(&pages, |page| {
        examples(page).try_for_each(|example| {
            let scenario =
                Scenario::parse(example).map_err(|error| format!("{error}\n{example}"))?;
            let unmet = scenario.check().unwrap_or_default();
            if unmet.is_empty() { Ok(()) } else { Err(format!("{}\n{example}", unmet.join("\n"))) }
        })
    });
}
