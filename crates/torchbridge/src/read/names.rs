//! Words that show a name not to be a person's.

use crate::pattern::pattern;

/// Whether `name` has a word that spreadsheets write beside a sum or a mean, in the main languages.
pub(super) fn is_summary(name: &str) -> bool {
    has_word(
        name,
        pattern!(
            "(?i)^(totals?|tot|subtotal|overall|σ|sum|mean|average|avg|summe|(ins)?gesamt(summe|ergebnis|zeit)?|mittelwert|durchschnitt|somme|\
         moyenne|suma|promedio|m[eé]dia|totale|somma|totaal|gemiddelde|totalt|summa|razem|celkem|yhteensä|toplam|\
         итого|всего|сумма|среднее|合[计計](時間)?|[总總総][计計]|平均[值値]?|합계|평균)$"
        ),
    )
}

/// Whether `name` has a word of the rules, or of their result.
pub(super) fn is_rule(name: &str) -> bool {
    has_word(
        name,
        pattern!(
            "(?i)^(capacity|cap|seats|limit|deadline|budget|duration|time|weight|speed|length|maximum|minimum|bridge|\
         crossing|trip|torch|flashlight|lantern|lamp|candle|battery|people|persons|count|median|puzzle|goal|answer|\
         solution|result|expected|output|target|best|optim(um|al)|size|timelimit|maxtime|within|only|boat|group|trusts|\
         exercise|question|problem|task|example|worksheet|chapter|\
         seconds|minutes|hours?|(?-i:secs?|mins?))$"
        ),
    )
}

/// Whether `word` is a unit of time that no puzzle can have.
pub(super) fn is_other_unit(word: &str) -> bool {
    pattern!("(?i)^([mµμun]s|msecs?|millis|(milli|micro|nano)sec(ond)?s?|days|weeks|months|years)$")
        .is_match(word)
}

/// Tries each word of `Total-Time:`, `max_time` or `maxTime`.
fn has_word(name: &str, known: &regex::Regex) -> bool {
    // A crowd's names, such as P17, are passed over quickly.
    name.bytes().filter(|byte| !byte.is_ascii_digit()).nth(1).is_some()
        && pattern!(r"\p{Lu}*[\p{Ll}\p{Lo}\p{M}\d]+|\p{Lu}+")
            .find_iter(name)
            .any(|word| known.is_match(word.as_str()))
}

/// Whether `text` is worded as a sentence is, and as no name or title would be.
pub(super) fn is_sentence(text: &str) -> bool {
    let signs = pattern!(
        r"(?x) \S\s+ (is|are|was|were|be|has|have|had|must|will|would|can|cannot|could|should|does|take|need|cross) (\s|$)
        | \S\s+ (in|at|for|after|before|within|until|under|than|about|most|only) :?$ | \S\ (\p{Ll}{2,}|\p{L}{3,})[.!?]\ \S | (\p{Lu}\p{Ll}+\ ){2}\p{Ll}+$
        | ^\W* (?i: they|we|you|it|there|everyone|everybody|all|both|each|two|three|four|five|six) \s+ \p{Ll}
        | \S (\s+ \p{Ll}+ ,?){6}"
    );
    text.contains(' ') && signs.is_match(text)
}
