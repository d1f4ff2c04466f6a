//! Times single-value parsers side by side.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput};
use std::hint::black_box;

/// One workload, on which each contestant must get the same results.
pub struct Race<'a, T> {
    group: BenchmarkGroup<'a, WallTime>,
    texts: &'a [&'a str],
    agreed: Option<Vec<Option<T>>>,
}

impl<'a, T: PartialEq> Race<'a, T> {
    pub fn new(criterion: &'a mut Criterion, name: &str, texts: &'a [&'a str]) -> Self {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(texts.len() as u64));
        Race { group, texts, agreed: None }
    }

    pub fn add(mut self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Self {
        let results = || self.texts.iter().map(|text| parse(text)).collect();
        assert!(*self.agreed.get_or_insert_with(results) == results(), "{name} disagrees");
        self.group.bench_function(name, |bencher| {
            bencher.iter(|| {
                // A branch on each result, as `?` would make.
                for text in black_box(self.texts) {
                    if let Some(value) = parse(text) {
                        black_box(value);
                    }
                }
            });
        });
        self
    }
}
