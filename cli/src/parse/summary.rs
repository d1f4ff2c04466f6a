//! Where the values go: into a count, a sum and their extremes, and with `--print` to the output.

use super::decimal::{Decimal, Sum};
use std::io::{self, BufWriter, StdoutLock, Write};

/// The version of the JSON report.
const REPORT_FORMAT: u32 = 1;

type Output = BufWriter<StdoutLock<'static>>;

pub struct Summary<'a> {
    pub count: u64,
    pub missing: u64,
    pub sum: Sum,
    /// The least and the greatest value.
    extremes: Option<[Decimal; 2]>,
    echo: Option<&'a mut Output>,
}

impl<'a> Summary<'a> {
    pub fn new(echo: Option<&'a mut Output>) -> Summary<'a> {
        Summary { count: 0, missing: 0, sum: Sum::ZERO, extremes: None, echo }
    }

    #[inline]
    pub fn add(&mut self, value: &Decimal) -> io::Result<()> {
        self.count += 1;
        self.sum.add(value);
        self.stretch_to(value);
        self.echo.as_mut().map_or(Ok(()), |output| writeln!(output, "{value}"))
    }

    pub fn add_integers(&mut self, values: &[i64]) -> io::Result<()> {
        let Some(&first) = values.first() else { return Ok(()) };
        let (mut sum, mut min, mut max) = (0i128, first, first);
        for &value in values {
            (sum, min, max) = (sum + i128::from(value), min.min(value), max.max(value));
        }
        self.count += values.len() as u64;
        self.sum.add(&Decimal::new(sum, 0));
        self.stretch_to(&Decimal::new(min.into(), 0));
        self.stretch_to(&Decimal::new(max.into(), 0));
        let Some(output) = &mut self.echo else { return Ok(()) };
        values.iter().try_for_each(|value| writeln!(output, "{value}"))
    }

    #[inline]
    fn stretch_to(&mut self, value: &Decimal) {
        let [min, max] = self.extremes.get_or_insert_with(|| [value.clone(), value.clone()]);
        if value < min {
            *min = value.clone();
        } else if value > max {
            *max = value.clone();
        }
    }

    pub fn to_text(&self, can_have_missing: bool) -> String {
        let mut text = format!("count    {}\n", self.count);
        if can_have_missing {
            text += &format!("missing  {}\n", self.missing);
        }
        text += &format!("sum      {}\n", self.sum.total());
        if let Some([min, max]) = &self.extremes {
            text += &format!("min      {min}\nmax      {max}\n");
        }
        text
    }

    /// The numbers that may not fit a float are strings, so that no JSON reader rounds them.
    pub fn to_json(&self) -> String {
        let extreme = |index: usize| self.extremes.as_ref().map(|both| both[index].to_string());
        let report = serde_json::json!({
            "format": REPORT_FORMAT,
            "count": self.count,
            "missing": self.missing,
            "sum": self.sum.total().to_string(),
            "min": extreme(0),
            "max": extreme(1),
        });
        format!("{report}\n")
    }
}
