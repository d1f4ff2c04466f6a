//! `knuckle list`.

use knuckle::rng::Kind;
use serde_json::Value;
use std::process::{Command, Output};

fn list(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_knuckle")).arg("list").args(arguments).output().unwrap()
}

fn text(arguments: &[&str]) -> String {
    let output = list(arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_generator_is_described_without_colour_in_a_pipe() {
    let text = text(&[]);
    let entries: Vec<&str> = text.split("\n\n").collect();
    assert_eq!(entries.len(), Kind::ALL.len() + 1);
    for (kind, entry) in Kind::ALL.iter().zip(entries) {
        assert!(entry.starts_with(&format!("{kind} ")), "{entry}");
        for fact in [kind.period(), kind.best_for(), kind.pitfalls(), kind.bad_seeds()] {
            assert!(entry.contains(fact), "{entry}");
        }
    }
    assert!(text.ends_with("None is for secrets.\n") && !text.contains('\x1b'));
}

#[test]
fn names_narrow_the_list() {
    let text = text(&["randu"]);
    assert!(text.contains("15 planes") && !text.contains("mt19937"), "{text}");
}

#[test]
fn json_has_the_same_facts() {
    let json: Value = serde_json::from_str(&text(&["--json", "minstd", "wyrand"])).unwrap();
    assert_eq!(json["format"], 1);
    let [minstd, wyrand] = &json["generators"].as_array().unwrap()[..] else { panic!("{json}") };
    assert_eq!(minstd["type"], "MinStd");
    assert_eq!(minstd["state_bytes"], 4);
    assert_eq!(minstd["native_min"], "1");
    assert_eq!(wyrand["native_max"], "18446744073709551615");
}

#[test]
fn an_unknown_name_gets_the_choices() {
    let output = list(&["mersenne"]);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("mt19937, python"));
}
