// Shortens names to fit, without making two alike.

/** @typedef {(text: string) => boolean} Fits */

const SEGMENTER = new Intl.Segmenter();

/** @type {(text: string) => string[]} */
const lettersOf = (text) => Array.from(SEGMENTER.segment(text), ({ segment }) => segment);

/** @type {(one: string[], other: string[]) => number} How many letters two names start with in common. */
function shared(one, other) {
  const differs = one.findIndex((letter, place) => letter !== other[place]);
  return differs < 0 ? one.length : differs;
}

/**
 * As much of the start as fits before an ellipsis and `ending`, and at least a letter.
 * @param {string[]} letters
 * @param {string} ending
 * @param {Fits} fits
 */
function startOf(letters, ending, fits) {
  /** @param {number} count */
  const text = (count) => `${letters.slice(0, count).join("").trimEnd()}…${ending}`;
  let count = 1;
  while (count < letters.length && fits(text(count + 1))) count += 1;
  return { count, text: text(count) };
}

/**
 * "Christo…" if that could be nobody else. Otherwise the part that differs is kept too, as in "Stu…12".
 * @param {string[]} letters
 * @param {number} alike How many letters it starts with that another name does.
 * @param {Fits} fits
 */
function shorten(letters, alike, fits) {
  const plain = startOf(letters, "", fits);
  if (plain.count > alike) return plain.text;
  // The rest of the name from the word that differs or, failing that, its last letters.
  const word = letters.lastIndexOf(" ", Math.min(alike, letters.length - 1)) + 1;
  const endings = [word, letters.length - 2].filter((from) => from > 0);
  const forms = endings.map((from) => startOf(letters.slice(0, from), letters.slice(from).join("").trim(), fits));
  return forms.find(({ text }) => fits(text))?.text ?? plain.text;
}

/**
 * Each name whole if it fits, and otherwise in a short form that no other has.
 * @param {string[]} names All different.
 * @param {Fits} fits
 */
export function shortNames(names, fits) {
  const spelt = names.map(lettersOf);
  const short = spelt.map((letters, index) => {
    if (fits(names[index])) return names[index];
    const others = spelt.filter((other) => other !== letters);
    return shorten(letters, Math.max(0, ...others.map((other) => shared(letters, other))), fits);
  });
  // Names that differ in several places can still meet. Those are numbered by their place in the puzzle.
  return short.map((name, index) => {
    const isShared = name !== names[index] && short.indexOf(name) !== short.lastIndexOf(name);
    return isShared ? startOf(spelt[index], `#${index + 1}`, fits).text : name;
  });
}

/** @type {(puzzle: Puzzle, most: number) => string[]} Everyone's label for a drawing, with names cut to `most` letters. */
export function shortLabels({ people }, most) {
  const labels = people.map((person) => person.label);
  const short = shortNames(labels, (text) => lettersOf(text).length <= most);
  // Someone with no name is called by their time, and a cut number would be a wrong one.
  return people.map((person, index) => (person.named ? short[index] : person.label));
}
