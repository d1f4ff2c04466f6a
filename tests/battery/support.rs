use knuckle::battery::{Battery, Report, Suite, TestResult, Verdict};
use knuckle::rand_core::Rng;

pub fn standard() -> Battery {
    Battery::new(Suite::Standard)
}

pub fn good_bytes(seed: u64, len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    knuckle::seeded(seed).fill_bytes(&mut bytes);
    bytes
}

/// Endless uniform values in `0..=max`.
pub fn good_values(seed: u64, max: u64) -> impl Iterator<Item = u64> {
    let mut rng = knuckle::seeded(seed);
    std::iter::repeat_with(move || knuckle::Draw::between(&mut rng, 0, max))
}

pub fn judge(bytes: &[u8]) -> Report {
    standard().run_reader(bytes).unwrap()
}

pub fn find<'a>(report: &'a Report, name: &str, view: &str) -> &'a TestResult {
    let found = report.results().iter().find(|r| r.name() == name && r.view().starts_with(view));
    found.unwrap_or_else(|| panic!("no {name} ({view}) in\n{report}"))
}

#[track_caller]
pub fn assert_caught(report: &Report, name: &str, view: &str) {
    assert_eq!(find(report, name, view).verdict(), Verdict::Fail, "{name} ({view}) in\n{report}");
    assert_eq!(report.verdict(), Verdict::Fail);
}

#[track_caller]
pub fn assert_passes(report: &Report) {
    assert_eq!(report.verdict(), Verdict::Pass, "\n{report}");
}

/// Most significant first.
pub fn pack(bits: impl IntoIterator<Item = bool>) -> Vec<u8> {
    let bits: Vec<bool> = bits.into_iter().collect();
    bits.chunks_exact(8).map(|bits| bits.iter().fold(0, |b, &bit| b << 1 | u8::from(bit))).collect()
}

pub fn unpack(bytes: &[u8]) -> Vec<bool> {
    bytes.iter().flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1 == 1)).collect()
}
