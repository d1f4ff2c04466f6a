//! What all commands share, and the two that take no input.

use knuckle::rng::Kind;
use std::process::Command;

fn knuckle(arguments: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knuckle"));
    let output = command.args(arguments.split_whitespace()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn wrong_usage_gets_one_line_that_names_the_cause() {
    for (arguments, cause) in [
        ("prase", "'parse'"),
        ("compare --fast", "'--fast'"),
        ("completions dos", "bash, elvish, fish, powershell, zsh"),
        ("gen", "<NAME>"),
    ] {
        let (status, out, complaint) = knuckle(arguments);
        assert_eq!(
            (status, out.as_str(), complaint.lines().count()),
            (Some(2), "", 1),
            "{complaint}"
        );
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn no_arguments_get_the_help() {
    let (status, _, help) = knuckle("");
    assert_eq!(status, Some(2));
    assert!(help.contains("compare") && help.contains("Exit status"), "{help}");
}

#[test]
fn completions_offer_the_commands_and_the_generators() {
    let (status, script, _) = knuckle("completions bash");
    assert_eq!(status, Some(0));
    assert!(script.contains("--column") && script.contains("xoshiro256pp"));
}

#[test]
fn compare_times_the_parsers_and_judges_every_generator() {
    let (status, table, _) = knuckle("compare");
    assert_eq!(status, Some(0));
    let row =
        |name: &str| table.lines().find(|line| line.starts_with(&format!("{name} "))).unwrap();
    assert!(row("i32").ends_with('x'));
    let sound =
        ["xoshiro256pp", "xoshiro256x8", "splitmix64", "wyrand", "pcg32", "pcg64", "philox"];
    for name in Kind::ALL.iter().map(|kind| kind.name()) {
        assert!(
            row(name).contains(if sound.contains(&name) { "pass at" } else { "fail at" }),
            "{table}"
        );
    }
    assert!(!table.contains('\x1b'), "colour is for terminals");
}
