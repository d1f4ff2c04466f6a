//! Three numbers: a point, a direction, or red, green and blue.

use std::array;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector(pub [f64; 3]);

impl Vector {
    pub const ZERO: Vector = Vector([0.0; 3]);
    pub const ONE: Vector = Vector([1.0; 3]);

    pub fn dot(self, other: Vector) -> f64 {
        (self * other).0.iter().sum()
    }

    pub fn unit(self) -> Vector {
        self * self.dot(self).sqrt().recip()
    }
}

impl Add for Vector {
    type Output = Vector;
    fn add(self, other: Vector) -> Vector {
        Vector(array::from_fn(|axis| self.0[axis] + other.0[axis]))
    }
}

impl Sub for Vector {
    type Output = Vector;
    fn sub(self, other: Vector) -> Vector {
        Vector(array::from_fn(|axis| self.0[axis] - other.0[axis]))
    }
}

/// Part by part, as a surface filters light.
impl Mul for Vector {
    type Output = Vector;
    fn mul(self, other: Vector) -> Vector {
        Vector(array::from_fn(|axis| self.0[axis] * other.0[axis]))
    }
}

impl Mul<f64> for Vector {
    type Output = Vector;
    fn mul(self, factor: f64) -> Vector {
        Vector(self.0.map(|part| part * factor))
    }
}

impl Sum for Vector {
    fn sum<I: Iterator<Item = Vector>>(vectors: I) -> Vector {
        vectors.fold(Vector::ZERO, Add::add)
    }
}
