// Exact sums of the library's times, so that 0.1 and 0.2 make 0.3 on the clock too.

/**
 * @param {Time} time
 * @returns {[bigint, bigint]} Its numerator and denominator.
 */
export function fraction(time) {
  const [top, bottom = "1"] = time.split("/");
  const [whole, decimals = ""] = top.split(".");
  return [BigInt(whole + decimals), BigInt(bottom) * 10n ** BigInt(decimals.length)];
}

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

/**
 * A decimal where there is a finite one, and otherwise a fraction in lowest terms.
 * @param {bigint} numerator
 * @param {bigint} denominator
 * @returns {Time}
 */
function print(numerator, denominator) {
  const common = gcd(numerator, denominator);
  const [top, bottom] = [numerator / common, denominator / common];
  // A denominator has no more twos or fives in it than it has bits.
  for (let places = 0; places <= bottom.toString(2).length; places++) {
    const shifted = top * 10n ** BigInt(places);
    if (shifted % bottom !== 0n) continue;
    const digits = String(shifted / bottom).padStart(places + 1, "0");
    return places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
  }
  return `${top}/${bottom}`;
}

/**
 * @param {Time} one
 * @param {Time} other
 * @returns {[bigint, bigint, bigint]} Both numerators, and their common denominator.
 */
function together(one, other) {
  const [[a, b], [c, d]] = [fraction(one), fraction(other)];
  return [a * d, c * b, b * d];
}

/** @type {(one: Time, other: Time) => Time} */
export function plus(one, other) {
  const [a, b, denominator] = together(one, other);
  return print(a + b, denominator);
}

/** @type {(larger: Time, smaller: Time) => Time} */
export function minus(larger, smaller) {
  const [a, b, denominator] = together(larger, smaller);
  return print(a - b, denominator);
}

/** @type {(one: Time, other: Time) => number} Negative, zero or positive, as for sorting. */
export function compare(one, other) {
  const [a, b] = together(one, other);
  return Number(a - b);
}

/** @type {(time: Time) => number} A rounded value, for drawing. */
export function roughly(time) {
  const [numerator, denominator] = fraction(time);
  return Number(numerator) / Number(denominator);
}
