//! Exact odds of dice.
//!
//! A *table* holds the probability of each total from the least to the greatest. Building one
//! only multiplies and adds positive numbers, so even the rarest totals keep their precision.

use super::pool::Pool;
use alloc::{vec, vec::Vec};

/// A step is one multiplication and addition in a vectorised loop.
const MAX_STEPS: f64 = 2e8;
const MAX_TOTALS: f64 = 2e6;
/// The cost of one term of `binomial`, which divides.
const BINOMIAL_STEPS: f64 = 10.0;

/// The table of the sum of `pools`, unless it is too costly.
pub(super) fn table(pools: &[Pool]) -> Option<Vec<f64>> {
    if !is_table_affordable(pools) {
        return None;
    }
    let mut sum = vec![1.0];
    for pool in pools {
        let (mut part, times) =
            if pool.keeps_all() { (pool.die.table(), pool.count) } else { (kept_table(pool), 1) };
        if pool.is_subtracted {
            part.reverse();
        }
        for _ in 0..times {
            sum = convolve(&sum, &part);
        }
    }
    Some(sum)
}

fn is_table_affordable(pools: &[Pool]) -> bool {
    let (mut steps, mut totals) = (0.0, 1.0);
    for pool in pools {
        let (count, kept, span) =
            (f64::from(pool.count), f64::from(pool.kept), pool.die.span() as f64);
        if pool.keeps_all() {
            steps += count * (totals + span * (count - 1.0) / 2.0) * (span + 1.0);
        } else {
            let sums = span * (kept * kept - 1.0) * kept / 6.0 + kept * kept;
            steps += (span + 1.0) * (sums + kept * count * BINOMIAL_STEPS);
            steps += totals * (kept * span + 1.0);
        }
        totals += kept * span;
    }
    steps <= MAX_STEPS && totals <= MAX_TOTALS
}

fn convolve(a: &[f64], b: &[f64]) -> Vec<f64> {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let mut sum = vec![0.0; a.len() + b.len() - 1];
    for (shift, &odds) in short.iter().enumerate() {
        add_scaled(&mut sum[shift..], long, odds);
    }
    sum
}

fn add_scaled(sum: &mut [f64], table: &[f64], factor: f64) {
    for (sum, odds) in sum.iter_mut().zip(table) {
        *sum += odds * factor;
    }
}

/// One value of a die, ranked from the worst for keeping (0) to the best.
struct Rank {
    odds: f64,
    /// The probability of a lower rank.
    below: f64,
}

fn ranks(pool: &Pool) -> Vec<Rank> {
    let mut table = pool.die.table();
    if pool.keeps_lowest {
        table.reverse();
    }
    let rank = |passed: &mut f64, odds| {
        let below = core::mem::replace(passed, *passed + odds);
        Some(Rank { odds, below })
    };
    table.into_iter().scan(0.0, rank).collect()
}

/// The table of the kept dice. It goes down the ranks, and at each asks how many of the dice
/// that are still unplaced show it, until enough are placed.
fn kept_table(pool: &Pool) -> Vec<f64> {
    let (count, kept, span) = (pool.count as usize, pool.kept as usize, pool.die.span());
    // `tables[placed][sum]`: that many dice lie above the current rank, with that sum of ranks.
    let mut tables: Vec<Vec<f64>> = (0..=kept).map(|placed| vec![0.0; placed * span + 1]).collect();
    tables[0][0] = 1.0;
    let mut room = vec![0.0; count + 1];
    for (rank, Rank { odds, below }) in ranks(pool).into_iter().enumerate().rev() {
        if odds == 0.0 {
            continue;
        }
        for placed in (0..kept).rev() {
            let showing = binomial(&mut room[..=count - placed], odds, below);
            let (earlier, later) = tables.split_at_mut(placed + 1);
            let (table, wanted) = (&mut earlier[placed], kept - placed);
            for (more, target) in (1..).zip(later) {
                let odds = if more < wanted { showing[more] } else { showing[more..].iter().sum() };
                add_scaled(&mut target[more * rank..], table, odds);
            }
            table.iter_mut().for_each(|odds| *odds *= showing[0]);
        }
    }
    let mut table = tables.swap_remove(kept);
    if pool.keeps_lowest {
        table.reverse();
    }
    table
}

/// The mean sum of `pools`, unless it is too costly.
pub(super) fn mean(pools: &[Pool]) -> Option<f64> {
    let (mut steps, mut totals) = (0.0, 0.0);
    for pool in pools.iter().filter(|pool| !pool.keeps_all()) {
        let values = pool.die.span() as f64 + 1.0;
        steps += values * f64::from(pool.count + 1) * BINOMIAL_STEPS;
        totals = values.max(totals);
    }
    let signed_mean = |pool: &Pool| {
        let all = || f64::from(pool.count) * pool.die.mean();
        let mean = if pool.keeps_all() { all() } else { kept_mean(pool) };
        if pool.is_subtracted { -mean } else { mean }
    };
    (steps <= MAX_STEPS && totals <= MAX_TOTALS).then(|| pools.iter().map(signed_mean).sum())
}

/// Each kept die scores one for every rank above 0 that it reaches, and the kept dice that reach
/// a rank are all those that do, up to the number kept.
fn kept_mean(pool: &Pool) -> f64 {
    let mut room = vec![0.0; pool.count as usize + 1];
    let (mut score, mut reaches) = (0.0, 0.0);
    for rank in ranks(pool).iter().skip(1).rev() {
        reaches += rank.odds;
        let reaching = binomial(&mut room, reaches, rank.below).iter().zip(0..);
        score += reaching.map(|(odds, dice)| odds * f64::from(pool.kept.min(dice))).sum::<f64>();
    }
    let (least, greatest) = pool.die.ends();
    let kept = f64::from(pool.kept);
    if pool.keeps_lowest { kept * greatest as f64 - score } else { kept * least as f64 + score }
}

/// Fills `table` with the probabilities of 0, 1, 2… successes in `table.len() - 1` tries, where
/// success and failure stand as `yes` to `no`. It works outwards from the likeliest count, because
/// the ends can be too small for a double.
fn binomial(table: &mut [f64], yes: f64, no: f64) -> &[f64] {
    let tries = table.len() - 1;
    let likeliest = tries.min((table.len() as f64 * yes / (yes + no)) as usize);
    table[likeliest] = 1.0;
    for count in likeliest..tries {
        table[count + 1] =
            table[count] * ((tries - count) as f64 * yes / ((count + 1) as f64 * no));
    }
    for count in (0..likeliest).rev() {
        table[count] =
            table[count + 1] * ((count + 1) as f64 * no / ((tries - count) as f64 * yes));
    }
    let scale = 1.0 / table.iter().sum::<f64>();
    table.iter_mut().for_each(|odds| *odds *= scale);
    table
}
