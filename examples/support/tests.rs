//! Tests of the argument reader. Only `life` includes them, so that they run once.

use std::io::Write;

use crate::support::{Args, Outcome, output};

fn echo(mut args: Args, out: &mut dyn Write) -> Outcome {
    let seed = args.seed()?;
    let share = args.number("share", 0.5, -1.0..=1.0, "a share")?;
    let side = args.choice("side", &[("left", 'L'), ("right", 'R')], "a side")?;
    args.finish()?;
    Ok(write!(out, "{seed} {share} {side}")?)
}

#[test]
fn options_have_defaults_and_come_in_any_order() {
    assert_eq!(output(echo, "").unwrap(), "1 0.5 L");
    assert_eq!(output(echo, "--side right --share -0.25 --seed 7").unwrap(), "7 -0.25 R");
}

#[test]
fn a_bad_argument_is_named_with_its_fault() {
    for (line, start) in [
        ("--seed 12x", "--seed \"12x\": invalid digit at byte 2; it must be from 0 to"),
        ("--seed 18446744073709551616", "--seed \"18446744073709551616\": number too large"),
        ("--share 2", "--share \"2\": must be from -1 to 1"),
        ("--share NaN", "--share \"NaN\": must be from -1 to 1"),
        ("--side up", "--side \"up\": must be one of left, right"),
        ("--seed", "--seed needs a value"),
        ("--seed --share 1", "--seed needs a value"),
        ("--seed 1 --seed 2", "--seed is given twice"),
        ("--sead 1", "unknown argument \"--sead\""),
    ] {
        let error = output(echo, line).unwrap_err();
        assert!(error.starts_with(start), "{line}: {error}");
    }
}

#[test]
fn help_lists_each_option_with_its_limits_and_default() {
    let help = output(echo, "--help").unwrap_err();
    assert!(help.contains("--share        a share, -1 to 1 [default: 0.5]"), "{help}");
    assert!(help.contains("--side         a side: left, right [default: left]"), "{help}");
}
