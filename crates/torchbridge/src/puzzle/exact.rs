//! Exact non-negative numbers: what times and weights are made of.

use std::fmt;

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::Ratio;

use super::Column;
use crate::error::quoted;
use crate::{Error, Limit, PersonId, Result};

/// A fraction in lowest terms whose denominator fits 64 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Exact(Ratio<u128>);

pub(crate) fn too_fine(what: &str) -> Error {
    Error::too_large(Limit::Precision, format!("{what} too large or too finely divided to hold exactly"))
        .with_help("round the numbers, or use a larger unit")
}

pub(super) fn not_a(noun: &str, text: &str, help: &str) -> Error {
    let text = text.trim();
    let message = match text.strip_prefix(['-', '−']) {
        _ if text.is_empty() => format!("the {noun} is missing"),
        Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
            format!("{} is negative, and a {noun} cannot be", quoted(text))
        }
        _ => format!("{} is not a {noun}", quoted(text)),
    };
    Error::invalid(message).with_help(help)
}

impl Exact {
    /// `scale` must not be zero.
    #[inline]
    pub(crate) fn new(ticks: u128, scale: u64) -> Self {
        if scale == 1 {
            return Self(Ratio::new_raw(ticks, 1));
        }
        // Reducing in 64 bits is several times as fast, and readers do it for every person.
        let common = u128::from(scale.gcd(&((ticks % u128::from(scale)) as u64)));
        Self(Ratio::new_raw(ticks / common, u128::from(scale) / common))
    }

    pub(crate) fn numer(self) -> u128 {
        *self.0.numer()
    }

    pub(crate) fn denom(self) -> u64 {
        *self.0.denom() as u64
    }

    fn fit(ratio: Ratio<u128>) -> Option<Self> {
        u64::try_from(*ratio.denom()).is_ok().then_some(Self(ratio))
    }

    /// This number multiplied by `up / down`, if that can be held.
    pub(crate) fn scaled(self, up: u64, down: u64) -> Option<Self> {
        if up == down {
            return Some(self);
        }
        Self::fit(num_traits::CheckedMul::checked_mul(&self.0, &Self::new(up.into(), down).0)?)
    }

    pub(crate) fn checked_add(self, other: Self) -> Option<Self> {
        Self::fit(num_traits::CheckedAdd::checked_add(&self.0, &other.0)?)
    }

    pub(crate) fn checked_sub(self, other: Self) -> Option<Self> {
        Self::fit(num_traits::CheckedSub::checked_sub(&self.0, &other.0)?)
    }

    pub(crate) fn checked_div(self, other: Self) -> Option<Self> {
        Self::fit(num_traits::CheckedDiv::checked_div(&self.0, &other.0)?)
    }

    /// The whole ticks of `1 / scale` in this number, or `u128::MAX` if there are more.
    pub(crate) fn floor_ticks(self, scale: u64) -> u128 {
        let denom = u128::from(self.denom());
        let scale = u128::from(scale);
        let (whole, rest) = self.numer().div_rem(&denom);
        whole.saturating_mul(scale).saturating_add(rest * scale / denom)
    }

    pub(crate) fn is_decimal(self) -> bool {
        // No higher power of 5 fits a denominator.
        5u64.pow(27).is_multiple_of(self.denom() >> self.denom().trailing_zeros())
    }

    /// Reads a number, or says that the text is not a `noun` and gives this `help`.
    pub(crate) fn read(noun: &str, text: &str, help: &str) -> Result<Self> {
        Self::parse(text.trim()).unwrap_or_else(|| Err(not_a(noun, text, help)))
    }

    /// Reads `12`, `1.5`, `2e3` or `100/3`. `None` means that the text is no number at all.
    pub(crate) fn parse(text: &str) -> Option<Result<Self>> {
        let (top, bottom) = text.split_once('/').map_or((text, None), |(top, bottom)| (top, Some(bottom)));
        let mut value = decimal(top.trim_end())?;
        if let Some(bottom) = bottom {
            let bottom = decimal(bottom.trim_start())?;
            if bottom == Some(Self::default()) {
                return Some(Err(Error::invalid(format!("{} divides by zero", quoted(text)))
                    .with_help("check the number after the `/`")));
            }
            value = value.zip(bottom).and_then(|(top, bottom)| top.checked_div(bottom));
        }
        Some(value.ok_or_else(|| too_fine(&format!("{} is", quoted(text)))))
    }
}

/// The outer `None` is for text that is no decimal, and the inner for one that cannot be held.
fn decimal(text: &str) -> Option<Option<Exact>> {
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let text = text.strip_prefix('+').unwrap_or(text);
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let magnitude = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    if whole.len() + fraction.len() == 0
        || magnitude.is_empty()
        || ![whole, fraction, magnitude].into_iter().all(digits)
    {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let value = short_decimal(whole, fraction, exponent);
    Some(value.or_else(|| (exponent == "0").then(|| long_decimal(whole, fraction))?))
}

/// The number with these digits before and after its point, if they fit 128 bits.
fn short_decimal(whole: &str, fraction: &str, exponent: &str) -> Option<Exact> {
    let mut digits = whole.bytes().chain(fraction.bytes());
    let number =
        digits.try_fold(0u128, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))?;
    if number == 0 {
        return Some(Exact::default());
    }
    let shift = exponent.parse::<i32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
    let power = 10u128.checked_pow(shift.unsigned_abs())?;
    match u64::try_from(power) {
        _ if shift >= 0 => Some(Exact::new(number.checked_mul(power)?, 1)),
        Ok(power) => Some(Exact::new(number, power)),
        Err(_) => Exact::fit(Ratio::new(number, power)),
    }
}

/// A decimal with more digits than 128 bits hold may still reduce to fit, as the one that we print for 1/2^40 does.
fn long_decimal(whole: &str, fraction: &str) -> Option<Exact> {
    // A numerator has at most 39 digits, and a denominator gives at most 63 places.
    let digits = (whole.len() <= 39 && fraction.len() <= 63).then(|| [whole, fraction].concat())?;
    let ratio = Ratio::new(digits.parse().ok()?, BigUint::from(10u8).pow(fraction.len() as u32));
    Exact::fit(Ratio::new_raw(ratio.numer().try_into().ok()?, ratio.denom().try_into().ok()?))
}

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let denom = u128::from(self.denom());
        if denom == 1 {
            return self.numer().fmt(f);
        }
        let text = if self.is_decimal() {
            let (whole, mut rest) = self.numer().div_rem(&denom);
            let mut text = format!("{whole}.");
            while rest != 0 {
                text.push(char::from(b'0' + (rest * 10 / denom) as u8));
                rest = rest * 10 % denom;
            }
            text
        } else {
            format!("{}/{denom}", self.numer())
        };
        f.pad_integral(true, "", &text)
    }
}

/// Many exact numbers as whole ticks of one common fraction, so that solvers work in integers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scaled {
    pub(crate) ticks: Column,
    /// Ticks in 1.
    pub(crate) scale: u64,
}

impl Default for Scaled {
    fn default() -> Self {
        Self { ticks: Column::default(), scale: 1 }
    }
}

impl Scaled {
    pub(crate) fn exact(&self, ticks: u128) -> Exact {
        Exact::new(ticks, self.scale)
    }

    /// Each number and whose it is, from least to greatest, in input order where they are equal.
    pub(crate) fn ranked(&self) -> Vec<(u64, PersonId)> {
        let mut ranked: Vec<_> = self.ticks.iter().zip((0..).map(PersonId::new)).collect();
        ranked.sort_unstable();
        ranked
    }

    /// Makes ticks fine enough for `number`, and gives it in them.
    ///
    /// The scale at least doubles whenever it changes, so there are at most 64 passes in all.
    pub(crate) fn admit(&mut self, number: Exact) -> Option<u128> {
        if !self.scale.is_multiple_of(number.denom()) {
            let factor = number.denom() / number.denom().gcd(&self.scale);
            let scale = self.scale.checked_mul(factor)?;
            self.multiply(factor)?;
            self.scale = scale;
        }
        number.numer().checked_mul((self.scale / number.denom()).into())
    }

    pub(crate) fn push(&mut self, number: Exact) -> Option<()> {
        let ticks = self.admit(number)?.try_into().ok()?;
        self.ticks.extend(&[ticks]);
        Some(())
    }

    /// Adds `numbers` that each lack a decimal point `places` from the end, or none if one would overflow.
    #[cfg(feature = "read")]
    pub(crate) fn extend_decimals(&mut self, numbers: &mut [u64], places: u32) -> Option<()> {
        // Ticks stay as coarse as they would be if the numbers came one by one.
        let power = 10u64.pow(places);
        let mut common = 10u64.pow(places);
        for number in &*numbers {
            if common == 1 {
                break;
            }
            if !number.is_multiple_of(&common) {
                common = common.gcd(number);
            }
        }
        let factor: u64 = self.admit(Exact::new(common.into(), power))?.try_into().ok()?;
        if (common, factor) != (1, 1) {
            for number in &mut *numbers {
                *number = (*number / common).checked_mul(factor)?;
            }
        }
        self.ticks.extend(numbers);
        Some(())
    }

    /// Multiplies every number, or none if one would overflow.
    pub(crate) fn multiply(&mut self, factor: u64) -> Option<()> {
        self.ticks = self.ticks.iter().map(|ticks| ticks.checked_mul(factor)).collect::<Option<_>>()?;
        Some(())
    }
}
