//! Decimal numbers of any size, with exact addition.

use num_bigint::{BigInt, Sign};
use std::cmp::Ordering;
use std::fmt;
use std::ops::Add;

/// `mantissa` × 10^`exponent`. Equal values are equal, however they are split.
#[derive(Clone, Debug)]
pub struct Decimal {
    mantissa: Mantissa,
    exponent: i32,
}

#[derive(Clone, Debug)]
enum Mantissa {
    Small(i128),
    Big(BigInt),
}

impl Decimal {
    pub const ZERO: Decimal = Decimal::new(0, 0);

    pub const fn new(mantissa: i128, exponent: i32) -> Decimal {
        Decimal { mantissa: Mantissa::Small(mantissa), exponent }
    }

    pub fn from_big(mantissa: BigInt, exponent: i32) -> Decimal {
        let mantissa = i128::try_from(&mantissa).map_or(Mantissa::Big(mantissa), Mantissa::Small);
        Decimal { mantissa, exponent }
    }

    /// The mantissa that goes with a lower or equal exponent, if that is quick to find.
    #[inline]
    fn small_at(&self, exponent: i32) -> Option<i128> {
        match (&self.mantissa, self.exponent.abs_diff(exponent)) {
            (Mantissa::Small(mantissa), 0) => Some(*mantissa),
            (Mantissa::Small(mantissa), shift) => mantissa.checked_mul(10i128.checked_pow(shift)?),
            (Mantissa::Big(_), _) => None,
        }
    }

    fn big_at(&self, exponent: i32) -> BigInt {
        let power = BigInt::from(10).pow(self.exponent.abs_diff(exponent));
        match &self.mantissa {
            Mantissa::Small(mantissa) => power * *mantissa,
            Mantissa::Big(mantissa) => power * mantissa,
        }
    }

    /// The sum, if it needs no big integer.
    #[inline]
    fn small_sum(&self, other: &Decimal) -> Option<Decimal> {
        let exponent = self.exponent.min(other.exponent);
        Some(Decimal::new(
            self.small_at(exponent)?.checked_add(other.small_at(exponent)?)?,
            exponent,
        ))
    }
}

impl Add for &Decimal {
    type Output = Decimal;

    fn add(self, other: &Decimal) -> Decimal {
        self.small_sum(other).unwrap_or_else(|| {
            let exponent = self.exponent.min(other.exponent);
            Decimal::from_big(self.big_at(exponent) + other.big_at(exponent), exponent)
        })
    }
}

impl Ord for Decimal {
    #[inline]
    fn cmp(&self, other: &Decimal) -> Ordering {
        let exponent = self.exponent.min(other.exponent);
        match (self.small_at(exponent), other.small_at(exponent)) {
            (Some(ours), Some(theirs)) => ours.cmp(&theirs),
            _ => self.big_at(exponent).cmp(&other.big_at(exponent)),
        }
    }
}

impl PartialOrd for Decimal {
    #[inline]
    fn partial_cmp(&self, other: &Decimal) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Decimal {
    fn eq(&self, other: &Decimal) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Decimal {}

/// Plain notation with no needless zeros, so that a value has one spelling.
impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (is_negative, digits) = match &self.mantissa {
            Mantissa::Small(mantissa) if *mantissa == 0 || self.exponent == 0 => {
                return mantissa.fmt(f);
            }
            Mantissa::Small(mantissa) => (*mantissa < 0, mantissa.unsigned_abs().to_string()),
            Mantissa::Big(mantissa) => {
                (mantissa.sign() == Sign::Minus, mantissa.magnitude().to_string())
            }
        };
        let (sign, shift) =
            (if is_negative { "-" } else { "" }, self.exponent.unsigned_abs() as usize);
        if self.exponent >= 0 {
            return write!(f, "{sign}{digits}{:0<shift$}", "");
        }
        let (whole, fraction) = digits.split_at(digits.len().saturating_sub(shift));
        let zeros = shift - fraction.len();
        match (whole, fraction.trim_end_matches('0')) {
            (whole, "") => write!(f, "{sign}{whole}"),
            (whole, fraction) => write!(f, "{sign}{whole:0>1}.{:0<zeros$}{fraction}", ""),
        }
    }
}

/// A running total that turns to big integers only when its small part is full.
pub struct Sum {
    recent: Decimal,
    earlier: Decimal,
}

impl Sum {
    pub const ZERO: Sum = Sum { recent: Decimal::ZERO, earlier: Decimal::ZERO };

    #[inline]
    pub fn add(&mut self, value: &Decimal) {
        match self.recent.small_sum(value) {
            Some(sum) => self.recent = sum,
            None => (self.earlier, self.recent) = (self.total(), value.clone()),
        }
    }

    pub fn total(&self) -> Decimal {
        &self.earlier + &self.recent
    }
}
