//! From the clauses of a sentence to its steps: who crosses, which way, and how sure that is.

use super::grammar::{Clause, Kind};
use super::lexer::Lexer;
use super::sentence::{self, text_of};
use super::tokens::Token;
use super::vocabulary::Word::*;
use crate::Direction;

/// One crossing as it is written.
#[derive(Clone, Debug)]
pub(super) struct Step<'a> {
    pub(super) text: &'a str,
    pub(super) people: Vec<Token<'a>>,
    pub(super) direction: Option<Direction>,
    /// Whether an arrow or a verb shows that it is a crossing.
    pub(super) is_marked: bool,
    /// Whether words give its direction, and no arrow.
    pub(super) is_worded: bool,
    pub(super) opens_sentence: bool,
    /// Whether it is like `(1) -> 1`, where the arrow may only lead to the duration.
    pub(super) has_timed_arrow: bool,
    /// Whether it says "everyone" in place of names.
    pub(super) is_everyone: bool,
    /// Words that may have been misread. A schedule that fails is then not judged.
    pub(super) doubt: Option<&'a str>,
}

impl<'a> Step<'a> {
    pub(super) fn goes_back(&self) -> bool {
        self.direction == Some(Direction::Back)
    }

    /// Whether it only names someone, with no arrow or verb.
    pub(super) fn is_one_person_alone(&self) -> bool {
        !self.is_marked && self.people.len() == 1
    }

    fn is_one_going_over(&self) -> bool {
        self.is_marked && self.people.len() == 1 && !self.goes_back()
    }

    /// Whether it says again what `earlier` said, as text does under its heading.
    pub(super) fn repeats(&self, earlier: &Self) -> bool {
        let is_same_way = !earlier.is_marked || self.goes_back() == earlier.goes_back();
        self.is_marked && is_same_way && self.identities() == earlier.identities()
    }

    pub(super) fn identities(&self) -> Vec<(Option<usize>, &str)> {
        let mut all: Vec<_> = self.people.iter().map(Token::identity).collect();
        all.sort_unstable();
        all
    }
}

/// What the `clauses` of one sentence in `line` come to, or the rest of it from the one that makes no sense.
pub(super) fn gather<'t, 'a>(
    lexer: &Lexer,
    line: &'a str,
    clauses: &[Clause<'t, 'a>],
) -> Result<sentence::Kind<'a>, &'t [Token<'a>]> {
    let mut found = Gathered { lexer, line, steps: Vec::new(), subject: &[], unsure: None };
    for clause in clauses {
        match clause.kind {
            Kind::Remark => {}
            Kind::Unsure => found.unsure = Some(text_of(line, clause.tokens)),
            Kind::Impossible if is_only_lead_in(clause.before) => return Ok(sentence::Kind::Impossible),
            _ => found.add(clause).ok_or(clause.from_here)?,
        }
    }
    let all = clauses.first().map_or(&[][..], |first| first.from_here);
    let may_be_people = matches!(all, [one, joint, other, ..]
        if one.is(Duration) && matches!(joint.word, And | Comma) && other.is(Duration));
    let may_be_label = matches!(all, [.., someone, colon] if someone.is_person() && colon.is(Colon));
    // `1 + 2 + 5 = 8` may be three people on a bridge for two, and `A:` may be who answers.
    if may_be_people || may_be_label {
        found.unsure = Some(text_of(line, all));
    }
    if is_roll(&found.steps) {
        return Ok(sentence::Kind::Remark { is_unsure: true });
    }
    let Some(last) = found.steps.last_mut() else {
        return Ok(sentence::Kind::Remark { is_unsure: found.unsure.is_some() });
    };
    last.doubt = last.doubt.or(found.unsure);
    Ok(sentence::Kind::Steps(found.steps))
}

/// `Ann = 1, Bob = 2, Cy = 5` only says who there is.
fn is_roll(steps: &[Step]) -> bool {
    steps.len() > 2
        && steps.iter().all(Step::is_one_person_alone)
        && steps.windows(2).all(|pair| pair[0].identities() != pair[1].identities())
}

/// "Take C and D across", but not "takes C across", which has lost its subject.
fn is_command(tokens: &[Token]) -> bool {
    matches!(tokens, [take, someone, ..] if take.text.eq_ignore_ascii_case("take") && someone.is_person())
        && tokens.iter().any(|token| matches!(token.word, Way(_) | To))
}

fn is_only_lead_in(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| matches!(token.word, Link | Is | Colon | Comma | Open))
}

struct Gathered<'l, 't, 'a> {
    lexer: &'l Lexer<'l>,
    line: &'a str,
    steps: Vec<Step<'a>>,
    /// That of the last crossing, for a next one that has none.
    subject: &'t [Token<'a>],
    unsure: Option<&'a str>,
}

impl<'t, 'a> Gathered<'_, 't, 'a> {
    /// Adds a crossing, unless it makes no sense where it stands.
    fn add(&mut self, clause: &Clause<'t, 'a>) -> Option<()> {
        if !self.may_stand(clause) {
            return None;
        }
        let mut step = self.step(clause)?;
        let opens_remark = clause.before.last().is_some_and(|last| matches!(last.word, Colon | Open | Dash));
        match self.steps.last_mut() {
            Some(last) if opens_remark && step.repeats(last) => {
                *last = Step { text: last.text, opens_sentence: last.opens_sentence, ..step }
            }
            _ => {
                let is_doubtful = self.may_be_misread(clause, &step) || self.may_be_miscut(clause, &step);
                step.doubt = is_doubtful.then_some(step.text);
                self.steps.push(step);
            }
        }
        self.subject = match clause.kind {
            Kind::Stated { subject } => subject,
            Kind::Continued => self.subject,
            _ => &[],
        };
        Some(())
    }

    fn may_stand(&self, clause: &Clause) -> bool {
        let previous = clause.before.last().map_or(Stop, |last| last.word);
        // "The fastest and Ann cross" names half of a group.
        if let [.., other, and] = clause.before
            && and.is(And)
            && matches!(other.word, Pace | Count(_) | Person | Pronoun | Everyone)
            && clause.tokens[0].is_person()
        {
            return false;
        }
        let is_first = self.steps.is_empty();
        match clause.kind {
            Kind::Impossible => false,
            Kind::Continued if self.subject.is_empty() => is_command(clause.tokens),
            Kind::Continued => {
                matches!(previous, Comma | And | Then | Way(_) | Duration | Close | Name(_))
            }
            // `AB (CD)` and `1-2` are not two crossings.
            Kind::Bare => match previous {
                Stop | Comma | Then | And => true,
                Colon | Is | Open | Link => is_first && !clause.before.iter().any(|token| token.is(Duration)),
                Close => clause.tokens[0].is(Open) && self.steps.last().is_some_and(|last| !last.is_marked),
                _ => false,
            },
            _ => true,
        }
    }

    fn step(&self, clause: &Clause<'t, 'a>) -> Option<Step<'a>> {
        let carried = if matches!(clause.kind, Kind::Continued) { self.subject } else { &[] };
        let words = || carried.iter().chain(clause.tokens);
        let is_everyone = words().next()?.is(Everyone);
        let text = text_of(self.line, clause.tokens);
        let people = if is_everyone {
            self.everyone(clause.tokens)?
        } else {
            words().copied().filter(Token::is_person).collect()
        };
        let arrow_ends = clause.tokens.iter().rfind(|token| !matches!(token.word, Open | Duration | Close));
        let after = &clause.from_here[clause.tokens.len()..];
        let is_timed = clause.tokens.last()?.is(Close)
            || after.first().is_some_and(|next| matches!(next.word, Duration | Time));
        Some(Step {
            text,
            people,
            direction: direction(clause.tokens)?,
            is_marked: !matches!(clause.kind, Kind::Bare),
            is_worded: !clause.tokens.iter().any(Token::is_arrow),
            opens_sentence: self.steps.is_empty(),
            has_timed_arrow: is_timed
                && arrow_ends.is_some_and(|last| last.is(Arrow(Direction::Over)))
                && !clause.tokens.iter().any(Token::is_motion),
            is_everyone,
            doubt: None,
        })
    }

    /// Everyone in the puzzle, unless the words count or name fewer.
    fn everyone(&self, tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
        let puzzle = self.lexer.puzzle;
        let named = tokens.iter().filter(|token| token.is_person()).count();
        let is_all = [0, puzzle.len()].contains(&named)
            && tokens.get(1).is_none_or(|next| !matches!(next.word, Count(count) if count != puzzle.len()));
        let everyone = puzzle.people().map(|person| Token { word: Name(person), text: tokens[0].text });
        (is_all && self.lexer.has_few_people()).then(|| everyone.collect())
    }

    /// Whether the words of a crossing could mean another group.
    fn may_be_misread(&self, clause: &Clause, step: &Step) -> bool {
        // In "Ann returns. Take Cy across", she may go too.
        let may_have_subject = match clause.kind {
            Kind::Continued => self.subject.is_empty(),
            Kind::Led => !self.subject.is_empty() && matches!(clause.tokens[0].word, Verb(_)),
            _ => false,
        };
        // "A takes B, C back" and "A takes B A back" may be two crossings.
        let mut object = clause.tokens.iter().skip_while(|token| !token.is(Takes) && !token.is(With));
        let has_repeat = step.is_marked && step.identities().windows(2).any(|pair| pair[0] == pair[1]);
        // "…in 2 and 1 returns".
        let follows_number = matches!(clause.before, [.., number, and] if number.is(Duration) && and.is(And) && number.digits() == number.text)
            && clause.tokens[0].is_number();
        may_have_subject || has_repeat || follows_number || object.any(|token| token.is(Comma))
    }

    /// Whether it is unclear where the crossing before it ends, or whether this is a crossing at all.
    fn may_be_miscut(&self, clause: &Clause, step: &Step) -> bool {
        let Some(previous) = clause.before.iter().rfind(|token| !token.is(And)) else { return false };
        // "A waits B across".
        let Some(last) = self.steps.last() else { return previous.is(Waits) };
        match clause.tokens {
            _ if step.people.len() > self.lexer.puzzle.seats() => true,
            // "A crosses and B crosses" may be one crossing.
            _ if clause.before.last().is_some_and(|and| and.is(And))
                && last.is_one_going_over()
                && step.is_one_going_over() =>
            {
                true
            }
            // "A goes with B and C returns".
            [first, ..] if previous.is_person() => first.is_person(),
            // "A and B cross (A returns)" may only say what comes next.
            _ if !previous.is_mark() && !matches!(previous.word, Comma | Then | Dash | Close | Duration) => {
                true
            }
            // "1 and 2 cross, 2, 1 returns".
            [first, comma, ..] if first.is_number() && comma.is(Comma) => {
                last.is_marked && clause.tokens.iter().any(Token::is_motion)
            }
            // `(1,2) (2)`.
            [_, one, _] if previous.is(Close) && !step.is_marked => {
                one.is_number() && last.people.last().is_some_and(|other| other.text == one.text)
            }
            _ => false,
        }
    }
}

/// The direction that the words of a crossing give, if any. `None` if they give both.
fn direction(tokens: &[Token]) -> Option<Option<Direction>> {
    // After a verb, `→` as often leads to a duration or the next step.
    let has_words = tokens.iter().any(Token::is_motion);
    let mut ways = (0..tokens.len()).filter_map(|at| {
        match (tokens[at].word, tokens.get(at + 1).map(|next| next.word)) {
            (To, Some(Bank(bank))) => bank.map(|bank| Direction::leaving(bank.opposite())),
            (From, Some(Bank(bank))) => bank.map(Direction::leaving),
            (Arrow(Direction::Over), _) if has_words => None,
            (word, _) => word.direction(),
        }
    });
    let first = ways.next();
    ways.all(|way| Some(way) == first).then_some(first)
}
