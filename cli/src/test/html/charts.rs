//! The charts. Each is `None` where there is nothing to draw.

use super::{Figure, planes};
use crate::test::sample::Sample;
use knuckle::battery::{Report, TestResult, Verdict};
use plotters::coord::Shift;
use plotters::prelude::*;
use std::error::Error;

type Drawn<T> = Result<T, Box<dyn Error>>;
type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const SIZE: (u32, u32) = (480, 300);
const FONT: (&str, u32) = ("sans-serif", 14);
const INK: RGBColor = RGBColor(0x1f, 0x4e, 0x79);
const FAINT: RGBColor = RGBColor(0x9a, 0xa5, 0xb1);
const ALARM: RGBColor = RGBColor(0xc6, 0x28, 0x28);

pub fn p_values(report: &Report) -> Drawn<Option<Figure>> {
    const FLOOR: f64 = -20.0;
    let point = |&(bytes, p): &(u64, f64)| ((bytes.max(1) as f64).log2(), p.log10().max(FLOOR));
    let all = report.results().iter().flat_map(TestResult::history);
    let Some(shortest) = all.map(|at| point(at).0).reduce(f64::min) else { return Ok(None) };
    let longest = point(&(report.bytes(), 1.0)).0;
    let lengths = shortest.floor() - 0.5..longest.ceil().max(shortest.floor() + 4.0) + 0.5;
    let svg = draw(|canvas| {
        let mut chart = framed(canvas).build_cartesian_2d(lengths.clone(), FLOOR - 0.5..0.5)?;
        (chart.configure_mesh().disable_mesh().label_style(FONT).x_labels(8).y_labels(5))
            .x_label_formatter(&|&power| power_of_two(power))
            .y_label_formatter(&|&power| {
                if power < -0.5 { format!("1e{power:.0}") } else { "1".into() }
            })
            .draw()?;
        let threshold = [lengths.start, lengths.end].map(|x| (x, TestResult::FAIL_BELOW.log10()));
        chart.draw_series(DashedLineSeries::new(threshold, 6, 4, ALARM.into()))?;
        for (verdict, colour) in [(Verdict::Pass, FAINT), (Verdict::Fail, ALARM)] {
            for result in report.results().iter().filter(|result| result.verdict() == verdict) {
                let line = LineSeries::new(result.history().iter().map(point), colour.filled());
                chart.draw_series(line.point_size(2))?;
            }
        }
        Ok(())
    })?;
    let caption = "A line for each test, red if it failed. Below the dashed line, chance is no \
                   explanation. Values under 1e-20 are drawn there.";
    Ok(Some(Figure { title: "P-values by length", svg, caption: caption.into() }))
}

pub fn run_lengths(sample: &Sample) -> Drawn<Option<Figure>> {
    const LONGEST: usize = 16;
    let bits: Vec<bool> = sample.bits().collect();
    if bits.is_empty() {
        return Ok(None);
    }
    let mut counts = [0.0; LONGEST + 1];
    bits.chunk_by(bool::eq).for_each(|run| counts[run.len().min(LONGEST)] += 1.0);
    // Half the bits begin a run, and half of the runs end at each step. The last bar takes the rest.
    let expected = |length: usize| bits.len() as f64 / f64::from(2 << length.min(LONGEST - 1));
    let height = |count: f64| count.max(0.5).log10();
    let heights = height(0.0)..height(bits.len() as f64).max(3.0);
    let svg = draw(|canvas| {
        let mut chart =
            framed(canvas).build_cartesian_2d(0.4..LONGEST as f64 + 0.6, heights.clone())?;
        (chart.configure_mesh().disable_mesh().label_style(FONT).x_labels(LONGEST).y_labels(7))
            .x_label_formatter(&|length| format!("{length:.0}"))
            .y_label_formatter(&|&power| whole(power, |power| 10u64.pow(power).to_string()))
            .draw()?;
        chart.draw_series((1..=LONGEST).map(|length| {
            let (x, top) = (length as f64, height(counts[length]));
            Rectangle::new([(x - 0.4, heights.start), (x + 0.4, top)], FAINT.filled())
        }))?;
        let line = (1..=LONGEST).map(|length| (length as f64, height(expected(length))));
        chart.draw_series(LineSeries::new(line, INK.filled()).point_size(3))?;
        Ok(())
    })?;
    let caption = format!(
        "Runs of equal bits among the first {}, by length, up to {LONGEST} and more. The bars are \
         the counts; the line is what chance expects.",
        bits.len()
    );
    Ok(Some(Figure { title: "Run lengths", svg, caption }))
}

pub fn triples(sample: &Sample) -> Drawn<Option<Figure>> {
    const POINTS: usize = 3000;
    let points: Vec<[f64; 3]> = sample.triples().take(POINTS).collect();
    if points.is_empty() {
        return Ok(None);
    }
    let normal = planes::find(&points, sample.span.saturating_add(1));
    let project = planes::edge_on(normal.unwrap_or([9, -5, 1]));
    let pixel = |point| {
        let ((x, y), scale) = (project(point), f64::from(SIZE.1) / 1.75);
        ((x * scale) as i32 + SIZE.0 as i32 / 2, SIZE.1 as i32 / 2 - (y * scale) as i32)
    };
    let svg = draw(|canvas| {
        let corner = |index: usize| pixel([1, 2, 4].map(|axis| f64::from(index & axis != 0)));
        for (index, axis) in (0..8).flat_map(|index| [1, 2, 4].map(|axis| (index, axis))) {
            if index & axis == 0 {
                canvas.draw(&PathElement::new([corner(index), corner(index | axis)], FAINT))?;
            }
        }
        for &point in &points {
            canvas.draw(&Circle::new(pixel(point), 1, INK.filled()))?;
        }
        Ok(())
    })?;
    let finding = match normal {
        Some([a, b, c]) => format!("They lie on planes with normal ({a}, {b}, {c}), seen edge on."),
        None => "A search found no coarse planes among them.".into(),
    };
    let caption = format!("Each three successive values are a point in a cube. {finding}");
    Ok(Some(Figure { title: "Triples", svg, caption }))
}

fn draw(paint: impl FnOnce(&Canvas<'_>) -> Drawn<()>) -> Drawn<String> {
    let mut svg = String::new();
    {
        let canvas = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        paint(&canvas)?;
        canvas.present()?;
    }
    Ok(svg)
}

fn framed<'a, 'b>(canvas: &'a Canvas<'b>) -> ChartBuilder<'a, 'static, SVGBackend<'b>> {
    let mut builder = ChartBuilder::on(canvas);
    builder.margin(8).margin_right(24).x_label_area_size(24).y_label_area_size(56);
    builder
}

fn power_of_two(power: f64) -> String {
    const UNITS: [&str; 7] = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
    whole(power, |power| format!("{} {}", 1 << (power % 10), UNITS[power as usize / 10]))
}

/// Labels only the ticks at whole powers.
fn whole(power: f64, label: impl Fn(u32) -> String) -> String {
    let is_whole = power > -0.01 && (power - power.round()).abs() < 0.01;
    if is_whole { label(power.round() as u32) } else { String::new() }
}
