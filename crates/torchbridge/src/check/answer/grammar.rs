//! The grammar of a sentence of steps. Every word must fit it, or the sentence has no step.
//!
//! ```text
//! sentence = (crossing | remark)*
//!
//! crossing = arrow group [verb ways]                      → A, B
//!          | heading ":" group [action]                   Forward: A, B       Who returns: A
//!          | (send | command) object ways                 Send A back         Return 1
//!          | group [interjection] action                  A and B cross       A, being quick, returns
//!          | everyone action together                     All four cross together
//!          | action                                       … and comes back    Take C and D across
//!          | group                                        AB                  (1,2)
//! action   = [takes torch and] motion [arrow]
//! motion   = takes torch way ways [with object ways]      takes it back
//!          | takes object ways | "walks" object way ways  takes B across
//!          | (verb | way | arrow) ways [with object ways] goes back with B
//! ways     = (way | (to | from) bank | torch | together | aside)*
//! group    = "(" people ")" (and "(" people ")")* | people
//! people   = person ("," person)+ [and person]            A, B and C
//!          | person ([and | with] person)*                AB                  A + B       1 2
//! person   = (name | number) [aside]                      Ann (1 min)         the 2-minute person
//!
//! remark   = people (waits | [is] on bank | is pace)      C and D wait        D is slower
//!          | (bank | waits) ":" groups                    near: C, D
//!          | about object | hands torch [to object]       leaving B           hands it to C
//!          | torch (is | on bank) | everyone (is | way)   the torch is back   everyone is over
//!          | (takes | arrow) duration                     takes 2 minutes     → 2 min
//!          | a duration, a word of time, pace or place, a link, a bracket or a comma
//!          | unsure
//! unsure   = people (is | takes duration)                 A is back           C and D take 10 minutes
//!          | pace is object | "across" ":" groups         the slower is D     Across: A, B
//!          | (fetch | "for" | to) object                  to fetch A
//!          | pronoun verb "at"                            they go at B's pace
//! ```
//!
//! An unsure remark may stand for a crossing, so a schedule that fails beside one is not judged.
//! The words of each kind are in [`vocabulary`](super::vocabulary).

use winnow::Parser;
use winnow::combinator::{alt, delimited, eof, not, opt, peek, repeat, separated, terminated};
use winnow::error::EmptyError;
use winnow::token::any;

use super::tokens::Token;
use super::vocabulary::Word::{self, *};

type Tokens<'t, 'a> = &'t [Token<'a>];
type Parsed<T = ()> = Result<T, EmptyError>;

/// A stretch of a sentence that fits one rule.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clause<'t, 'a> {
    pub(super) kind: Kind<'t, 'a>,
    pub(super) tokens: Tokens<'t, 'a>,
    /// All of the sentence before it.
    pub(super) before: Tokens<'t, 'a>,
    /// Its own tokens and all after them.
    pub(super) from_here: Tokens<'t, 'a>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind<'t, 'a> {
    /// A crossing whose arrow, heading or command comes first.
    Led,
    /// A crossing that says who does what.
    Stated {
        subject: Tokens<'t, 'a>,
    },
    /// A crossing that leaves its subject to the one before.
    Continued,
    /// A group with no arrow or verb.
    Bare,
    Remark,
    /// A remark that may stand for a crossing, as "A is back" may.
    Unsure,
    Impossible,
}

/// The clauses of a sentence, or the rest of it from where no rule fits.
pub(super) fn sentence<'t, 'a>(tokens: Tokens<'t, 'a>) -> Result<Vec<Clause<'t, 'a>>, Tokens<'t, 'a>> {
    let mut rest = tokens;
    let mut clauses = Vec::new();
    // Once a comma has parted two groups, as in `AB, A, B`, no comma joins people.
    let mut commas = Commas::MayJoin;
    while !rest.is_empty() {
        let start = rest;
        let kind = clause(commas).parse_next(&mut rest).map_err(|_| start)?;
        commas = match kind {
            Kind::Bare => Commas::Part,
            Kind::Remark | Kind::Unsure if !start[0].is(Then) => commas,
            _ => Commas::MayJoin,
        };
        let before = &tokens[..tokens.len() - start.len()];
        let own = &start[..start.len() - rest.len()];
        clauses.push(Clause { kind, tokens: own, before, from_here: start });
    }
    Ok(clauses)
}

#[derive(Clone, Copy, PartialEq)]
enum Commas {
    MayJoin,
    Part,
}

fn clause<'t, 'a: 't>(commas: Commas) -> impl Parser<Tokens<'t, 'a>, Kind<'t, 'a>, EmptyError> {
    alt((
        led.value(Kind::Led),
        terminated(group(commas).take(), (opt(interjection), action)).map(|subject| Kind::Stated { subject }),
        (everyone, action.verify(|words: &Tokens| words.iter().any(|word| word.is(Together))))
            .take()
            .map(|tokens| Kind::Stated { subject: &tokens[..1] }),
        remark_on_people(commas).value(Kind::Remark),
        unsure_remark(commas).value(Kind::Unsure),
        bare(commas).value(Kind::Bare),
        (peek(alt((verb, Takes.void()))), action).value(Kind::Continued),
        remark.value(Kind::Remark),
        (Impossible, many(Close), eof).value(Kind::Impossible),
    ))
}

// Crossings

fn led(input: &mut Tokens) -> Parsed {
    let anyone = || group(Commas::MayJoin);
    alt((
        (arrow, opt(Colon), anyone(), opt((verb, ways))).void(),
        (heading, anyone(), opt(action)).void(),
        (Send, opt(way), object, ways).void(),
        (command, opt(way), object, ways).void(),
    ))
    .parse_next(input)
}

fn heading(input: &mut Tokens) -> Parsed {
    let name = alt(((alt((verb, direction, Send.void())), opt(way), opt(Trip)).void(), Trip.void()));
    (name, alt((Colon, Dash))).void().parse_next(input)
}

/// "Return", but not "returns", which has a subject.
fn command(input: &mut Tokens) -> Parsed {
    let is_command = |token: &Token| matches!(token.word, Verb(_)) && !token.text.ends_with('s');
    alt((any.verify(is_command).void(), direction)).parse_next(input)
}

fn interjection(input: &mut Tokens) -> Parsed {
    let words =
        some(word(|word| matches!(word, Link | Pace | Count(_) | About | Is | Waits | Time | Bank(_))));
    alt((
        (Comma, words, Comma, peek(alt((verb, Takes.void())))).void(),
        (alt((Comma, Colon, Dash)), peek(alt((way, arrow, verb))), peek((action, end_of_clause))).void(),
        alt((Then, Together, exactly("both"), exactly("all"))).void(),
    ))
    .parse_next(input)
}

fn action<'t, 'a>(input: &mut Tokens<'t, 'a>) -> Parsed<Tokens<'t, 'a>> {
    (opt((Takes, Torch, And)), motion, opt(last_arrow)).take().parse_next(input)
}

fn motion(input: &mut Tokens) -> Parsed {
    let company = || opt((With, object, ways));
    alt((
        (Takes, Torch, way, ways, company()).void(),
        (Takes, way, Torch, ways).void(),
        (Takes, object, ways).void(),
        (exactly("walks"), object, way, ways).void(),
        (alt((verb, way, arrow)), ways, company()).void(),
    ))
    .parse_next(input)
}

/// An arrow that only repeats the verb before it.
fn last_arrow(input: &mut Tokens) -> Parsed {
    (arrow, ways).void().parse_next(input)
}

fn ways(input: &mut Tokens) -> Parsed {
    // In "A returns, forward: B", the second way heads a crossing of its own.
    let own_way = (way, not((Colon, person))).void();
    many(alt((own_way, (Torch, not(alt((Is.void(), verb)))).void(), Together.void(), aside)))
        .parse_next(input)
}

fn way(input: &mut Tokens) -> Parsed {
    alt((word(|word| matches!(word, Way(_))), (alt((To, From)), bank).void())).parse_next(input)
}

fn bare<'t, 'a: 't>(commas: Commas) -> impl Parser<Tokens<'t, 'a>, (), EmptyError> {
    (group(commas), opt(Together), not(Waits)).void()
}

// People

fn group<'t, 'a: 't>(commas: Commas) -> impl Parser<Tokens<'t, 'a>, (), EmptyError> {
    let in_brackets = || delimited(Open, people(Commas::MayJoin), (opt(Comma), Close));
    let joined = separated::<_, _, (), _, _, _, _>(1.., in_brackets(), And);
    alt(((joined, opt(aside_of_durations)).void(), people(commas)))
}

fn people<'t, 'a: 't>(commas: Commas) -> impl Parser<Tokens<'t, 'a>, (), EmptyError> {
    let and = any.verify(|token: &Token| token.is(And) && !["", "+"].contains(&token.text));
    let list = (person, some((Comma, person)), opt((opt(Comma), and, person)), not((opt(And), person)));
    alt((
        list.verify(move |_| commas == Commas::MayJoin).void(),
        (person, many((opt(alt((And, With))), person))).void(),
    ))
}

/// Those who are sent, taken or spoken of. In "A goes with B, C returns", it stops before the next subject.
fn object(input: &mut Tokens) -> Parsed {
    alt(((group(Commas::MayJoin), not(alt((verb, Takes.void())))).void(), (person, not(verb)).void()))
        .parse_next(input)
}

fn person(input: &mut Tokens) -> Parsed {
    let someone = word(|word| matches!(word, Name(_) | Number(_)));
    (opt(Person), someone, opt(Person), opt(aside)).void().parse_next(input)
}

fn everyone(input: &mut Tokens) -> Parsed {
    let names = (Open, people(Commas::MayJoin), Close);
    (Everyone, opt(count), opt(Person), opt(names)).void().parse_next(input)
}

/// A bracket that names nobody: "(2 min)", "(the two fastest)".
fn aside(input: &mut Tokens) -> Parsed {
    let plain = word(|word| matches!(word, Duration | Time | Pace | Link | Count(_) | Comma | Colon | Stop));
    (Open, many(plain), Close).void().parse_next(input)
}

fn aside_of_durations(input: &mut Tokens) -> Parsed {
    (peek((Open, Duration)), aside).void().parse_next(input)
}

// Remarks

/// Someone is named, and plainly does not cross.
fn remark_on_people<'t, 'a: 't>(commas: Commas) -> impl Parser<Tokens<'t, 'a>, (), EmptyError> {
    let stands = (opt(Is), many(Link), opt(way), Time, bank);
    let state = alt(((opt(Link), Waits).void(), stands.void(), (Is, many(Link), Pace).void()));
    alt((
        (opt(With), subject(commas), state).void(),
        (alt((bank, Waits.void())), roll).void(),
        (About, object).void(),
        (Pace, opt(alt((count, Person.void()))), alt((Comma, Open)), person, Close, not(action)).void(),
        (Hands, Torch, opt((To, object))).void(),
    ))
}

fn unsure_remark<'t, 'a: 't>(commas: Commas) -> impl Parser<Tokens<'t, 'a>, (), EmptyError> {
    let says = alt(((Is, many(Link), opt(way)).void(), (Takes, peek(duration)).void()));
    alt((
        (alt((people(commas), Pronoun.void())), says).void(),
        (Pace, opt(alt((count, Person.void()))), Is, object).void(),
        (alt((Fetch, exactly("for"), To)), object).void(),
        (Way(None), roll).void(),
        (Pronoun, verb, opt(Together), exactly("at")).void(),
    ))
}

/// Who stands somewhere, after the name of the place.
fn roll(input: &mut Tokens) -> Parsed {
    let one = || alt((group(Commas::MayJoin), everyone, Torch.void()));
    (Colon, one(), many((Comma, one())), not(action)).void().parse_next(input)
}

fn subject<'t, 'a: 't>(commas: Commas) -> impl Parser<Tokens<'t, 'a>, (), EmptyError> {
    alt((people(commas), Pronoun.void()))
}

fn remark(input: &mut Tokens) -> Parsed {
    let plain = word(|word| {
        matches!(word, Duration | Time | Link | Pace | Bank(_) | Trip | Is | Count(_) | Then)
            || matches!(word, Comma | Colon | Dash | Open | Close | Stop)
    });
    // In "A returns and the fastest", someone comes along.
    let and = (And, not(alt((Pace.void(), count, Person.void(), eof.void()))), opt(Waits));
    alt((
        (everyone, alt(((Is, many(Link), opt(way)).void(), way, Link.void(), (Time, bank).void()))).void(),
        (Torch, alt(((Is, opt(way)).void(), (Time, bank).void()))).void(),
        (alt((Takes.void(), arrow)), peek(alt((duration, Time.void())))).void(),
        (alt((Pace.void(), count)), Person).void(),
        (About, peek(alt((Pace.void(), count, duration)))).void(),
        and.void(),
        plain,
    ))
    .parse_next(input)
}

fn end_of_clause(input: &mut Tokens) -> Parsed {
    not((opt(Colon), alt((Open.void(), Person.void(), word(|word| matches!(word, Name(_) | Number(_)))))))
        .parse_next(input)
}

// Single words

fn verb(input: &mut Tokens) -> Parsed {
    word(|word| matches!(word, Verb(_))).parse_next(input)
}

fn direction(input: &mut Tokens) -> Parsed {
    word(|word| matches!(word, Way(Some(_)))).parse_next(input)
}

fn arrow(input: &mut Tokens) -> Parsed {
    word(|word| matches!(word, Arrow(_))).parse_next(input)
}

fn bank(input: &mut Tokens) -> Parsed {
    word(|word| matches!(word, Bank(_))).parse_next(input)
}

fn count(input: &mut Tokens) -> Parsed {
    word(|word| matches!(word, Count(_))).parse_next(input)
}

fn duration(input: &mut Tokens) -> Parsed {
    alt((Duration.void(), count)).parse_next(input)
}

fn word<'t, 'a: 't>(is_wanted: impl Fn(Word) -> bool) -> impl Parser<Tokens<'t, 'a>, (), EmptyError> {
    any.verify(move |token: &Token| is_wanted(token.word)).void()
}

fn exactly<'t, 'a: 't>(text: &str) -> impl Parser<Tokens<'t, 'a>, Token<'a>, EmptyError> {
    any.verify(move |token: &Token| token.text.eq_ignore_ascii_case(text))
}

fn many<'t, 'a: 't, T>(
    one: impl Parser<Tokens<'t, 'a>, T, EmptyError>,
) -> impl Parser<Tokens<'t, 'a>, (), EmptyError> {
    repeat(0.., one)
}

fn some<'t, 'a: 't, T>(
    one: impl Parser<Tokens<'t, 'a>, T, EmptyError>,
) -> impl Parser<Tokens<'t, 'a>, (), EmptyError> {
    repeat(1.., one)
}

/// A word in a rule stands for one token of that kind.
impl<'t, 'a> Parser<Tokens<'t, 'a>, Token<'a>, EmptyError> for Word {
    fn parse_next(&mut self, input: &mut Tokens<'t, 'a>) -> Parsed<Token<'a>> {
        any.verify(|token: &Token| token.word == *self).parse_next(input)
    }
}
