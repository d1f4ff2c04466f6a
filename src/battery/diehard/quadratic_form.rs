//! Chi-square statistics for counts that overlap, and so are correlated.

use alloc::vec::Vec;

/// The quadratic form in a weak inverse of a covariance matrix.
pub struct QuadraticForm {
    /// The columns of a pivoted Cholesky factor, each with its pivot's index.
    columns: Vec<(usize, Vec<f64>)>,
}

impl QuadraticForm {
    pub fn new(size: usize, covariance: impl Fn(usize, usize) -> f64) -> QuadraticForm {
        let mut rest: Vec<Vec<f64>> =
            (0..size).map(|a| (0..size).map(|b| covariance(a, b)).collect()).collect();
        let rounding_noise = rest[0][0] * 1e-10;
        let mut columns = Vec::new();
        while let Some(pivot) = (0..size)
            .filter(|&index| rest[index][index] > rounding_noise)
            .max_by(|&a, &b| rest[a][a].total_cmp(&rest[b][b]))
        {
            let deviation = rest[pivot][pivot].sqrt();
            let column: Vec<f64> = rest[pivot].iter().map(|entry| entry / deviation).collect();
            for (row, &factor) in rest.iter_mut().zip(&column) {
                subtract(row, factor, &column);
            }
            columns.push((pivot, column));
        }
        QuadraticForm { columns }
    }

    /// The statistic's degrees of freedom.
    pub fn rank(&self) -> usize {
        self.columns.len()
    }

    /// The statistic, from each count's distance to its mean.
    pub fn of(&self, mut distances: Vec<f64>) -> f64 {
        let squared_score = |(pivot, column): &(usize, Vec<f64>)| {
            let score = distances[*pivot] / column[*pivot];
            subtract(&mut distances, score, column);
            score * score
        };
        self.columns.iter().map(squared_score).sum()
    }
}

fn subtract(from: &mut [f64], factor: f64, vector: &[f64]) {
    for (entry, part) in from.iter_mut().zip(vector) {
        *entry -= factor * part;
    }
}

pub fn factorial(n: usize) -> f64 {
    (1..=n).map(|factor| factor as f64).product()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_pearsons_sum_for_a_die() {
        let form = QuadraticForm::new(6, |a, b| f64::from(a == b) / 6.0 - 1.0 / 36.0);
        let statistic = form.of([3.0, -1.0, 0.0, -4.0, 1.0, 1.0].to_vec());
        assert_eq!(form.rank(), 5);
        assert!((statistic - 28.0 * 6.0).abs() < 1e-9);
    }
}
