//! What each sentence of a line is: steps, a remark, talk, or something that may be a step.

use super::lexer::Lexer;
use super::line::{Layout, Line};
use super::step::{self, Step};
use super::tokens::{Fault, Token};
use super::vocabulary::Word;
use super::{grammar, roles};
use crate::limits;
use crate::text::{span_of, too_deep};

#[derive(Debug)]
pub(super) struct Sentence<'a> {
    pub(super) text: &'a str,
    pub(super) kind: Kind<'a>,
    /// Whether it leads into what follows, as a heading or the text before a colon does.
    pub(super) is_label: bool,
}

#[derive(Debug)]
pub(super) enum Kind<'a> {
    Steps(Vec<Step<'a>>),
    /// Known words and no crossing: "Total: 17". If it is unsure, it may stand for one: "A is back".
    Remark {
        is_unsure: bool,
    },
    Impossible,
    Unread(Unread<'a>),
}

/// A sentence that does not fit the grammar.
#[derive(Debug)]
pub(super) struct Unread<'a> {
    pub(super) likeness: Likeness,
    pub(super) tokens: Vec<Token<'a>>,
    /// The place among them where it stopped fitting.
    stop: usize,
}

/// How much an unread sentence is like a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Likeness {
    /// It has no word of crossing: "Here is the trick."
    Talk,
    /// It only supposes: "If Ann returned, …"
    Supposition,
    /// It speaks of crossing, but starts with nobody: "The two slowest cross."
    Vague,
    /// It starts as a step does: "Ann rolls the torch back."
    Doubtful,
}

/// The sentences in some `parts` of a `line`.
pub(super) fn read<'a>(
    lexer: &Lexer,
    line: &Line<'a>,
    parts: &[&'a str],
) -> Result<Vec<Sentence<'a>>, Fault<'a>> {
    let mut tokens = Vec::new();
    for part in parts {
        lexer.tokens(part, &mut tokens)?;
    }
    let mut depth = 0;
    if let Some(deep) = tokens.iter().find(|token| token.nest(&mut depth) > limits::NESTING) {
        return Err(Fault { error: too_deep(), text: deep.text });
    }
    let is_listed = line.number.is_some() || line.layout != Layout::Plain;
    let mut depth = 0;
    let mut sentences = Vec::new();
    for words in tokens
        .split(|token| token.nest(&mut depth) == 0 && token.is(Word::Stop))
        .filter(|words| !words.is_empty())
    {
        // Unless it follows the step of an item, "Ann waits" stands where a step should.
        let may_be_step = !is_listed || sentences.is_empty();
        add_with_label(lexer, line.text, words, &mut sentences);
        if let Some(Sentence { kind: Kind::Remark { is_unsure }, .. }) = sentences.last_mut() {
            *is_unsure |=
                may_be_step && words.windows(2).any(|pair| pair[0].is_person() && pair[1].is(Word::Waits));
        }
    }
    Ok(sentences)
}

/// Text before a colon is a label, and a sentence of its own, unless the two make sense together.
fn add_with_label<'a>(lexer: &Lexer, line: &'a str, tokens: &[Token<'a>], sentences: &mut Vec<Sentence<'a>>) {
    let whole = Sentence::new(lexer, line, tokens);
    if let Kind::Unread(unread) = &whole.kind
        && let Some(length) = label_length(tokens, unread.stop)
    {
        let [label, rest] =
            [&tokens[..length], &tokens[length..]].map(|part| Sentence::new(lexer, line, part));
        if !label.may_have_step() && rest.may_have_step() {
            return sentences.extend([Sentence { is_label: true, ..label }, rest]);
        }
    }
    sentences.push(whole);
}

/// A label ends at the first colon from where the grammar stopped, or at the "is" of "the order is AB, A, CD".
fn label_length(tokens: &[Token], stop: usize) -> Option<usize> {
    let ends_label = |&at: &usize| match tokens[at..] {
        [colon, _, ..] if colon.text == ":" || colon.text == "=" && tokens[at + 1].is(Word::Open) => true,
        [is, ref rest @ ..] => is.is(Word::Is) && starts_with_groups(rest),
        [] => false,
    };
    (stop.saturating_sub(1)..tokens.len()).find(ends_label).map(|at| at + 1)
}

fn starts_with_groups(tokens: &[Token]) -> bool {
    matches!(tokens, [first, second, ..] if first.is(Word::Open) && second.is(Word::Open) || second.text.is_empty())
}

impl<'a> Sentence<'a> {
    fn new(lexer: &Lexer, line: &'a str, tokens: &[Token<'a>]) -> Self {
        let text = text_of(line, tokens);
        let mut tokens = tokens.to_vec();
        roles::settle(lexer, &mut tokens);
        let is_label = tokens.last().is_some_and(|last| last.is(Word::Colon));
        let read = unmatched_bracket(&tokens).map_or_else(|| grammar::sentence(&tokens), Err);
        let kind = match read.and_then(|clauses| step::gather(lexer, line, &clauses)) {
            Ok(kind) => kind,
            Err(rest) => {
                let stop = tokens.len() - rest.len();
                Kind::Unread(Unread { likeness: likeness(lexer, &tokens), stop, tokens })
            }
        };
        Self { text, kind, is_label }
    }

    fn may_have_step(&self) -> bool {
        match &self.kind {
            Kind::Unread(unread) => unread.is_doubtful(),
            kind => matches!(kind, Kind::Steps(_)),
        }
    }
}

/// The part of `line` that `tokens` came from.
pub(super) fn text_of<'a>(line: &'a str, tokens: &[Token<'a>]) -> &'a str {
    let [Some(first), Some(last)] = [tokens.first(), tokens.last()] else { return &line[..0] };
    &line[span_of(line, first.text).start..span_of(line, last.text).end]
}

/// All the tokens, if their brackets do not pair up.
fn unmatched_bracket<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let count = |bracket| tokens.iter().filter(|token| token.is(bracket)).count();
    (count(Word::Open) != count(Word::Close)).then_some(tokens)
}

fn likeness(lexer: &Lexer, tokens: &[Token]) -> Likeness {
    use Word::*;
    let is_opener = |word: &Word| matches!(word, Then | And | Comma | Open | Link | Person);
    let mut words = tokens.iter().map(|token| token.word).skip_while(is_opener);
    let first = words.next().unwrap_or(Stop);
    let after_subject = words.find(|word| !matches!(word, Name(_) | Number(_) | And | Comma)).unwrap_or(Stop);
    let mut opening = tokens.iter().take_while(|token| !token.is_person() && !token.is_mark());
    if after_subject == If || opening.any(|token| token.is(If)) {
        return Likeness::Supposition;
    }
    let takes_someone = |pair: &[Token]| pair[0].is(Takes) && (pair[1].is_person() || pair[1].is(Pronoun));
    let speaks_of_crossing = tokens.iter().any(|token| token.is_mark() && !token.is(Takes))
        || tokens.windows(2).any(takes_someone);
    let starts_as_step = match first {
        Name(_) | Pronoun => speaks_of_crossing || !matches!(after_subject, Is | Waits),
        // Where people have names, "5 trips are needed" starts with nobody.
        Number(_) => speaks_of_crossing || after_subject == Other && !lexer.has_names(),
        Send => tokens.iter().any(Token::is_person),
        _ => false,
    };
    match (starts_as_step, speaks_of_crossing) {
        (true, _) => Likeness::Doubtful,
        (false, true) => Likeness::Vague,
        (false, false) => Likeness::Talk,
    }
}

impl<'a> Unread<'a> {
    /// Blames a slip for a name, or else the word that keeps `text` from being a step.
    pub(super) fn fault(&self, lexer: &Lexer, text: &'a str) -> Fault<'a> {
        let first = |word| self.tokens.iter().find(|token| token.is(word));
        let is_vague = self.likeness == Likeness::Vague && !self.tokens.iter().any(Token::is_person);
        if let Some((slip, name)) = self.slip(lexer) {
            Fault::new(slip, &format!("is not a name: did you mean {name}?"))
        } else if let Some(word) = first(Word::Other).or(first(Word::If)).filter(|_| !is_vague) {
            Fault::new(word.text, "is not a name, a time or a word of a plan")
        } else if let [with, other, ..] = &self.tokens[self.stop..]
            && with.is(Word::With)
            && other.is_person()
        {
            Fault::new(other.text, "may have come along: name the whole group before its verb")
        } else if let Some(pronoun) = first(Word::Pronoun) {
            Fault::new(pronoun.text, "leaves it unclear who crosses: use their names")
        } else if self.likeness == Likeness::Talk {
            Fault::new(text, "is not a step of a plan")
        } else {
            Fault::unclear(text)
        }
    }

    /// An unknown word that stands where someone would, and the name that it is like.
    fn slip<'l>(&self, lexer: &Lexer<'l>) -> Option<(&'a str, &'l str)> {
        const WORDS_TRIED: usize = 20;
        let goes_with_names = |token: &Token| token.is_mark() || matches!(token.word, Word::And | Word::With);
        let may_be_name = |&at: &usize| {
            self.tokens[at].is(Word::Other)
                && self.tokens[at.saturating_sub(1)..].iter().take(3).any(goes_with_names)
        };
        let mut words =
            (0..self.tokens.len()).filter(may_be_name).take(WORDS_TRIED).map(|at| self.tokens[at].text);
        words.find_map(|word| Some((word, lexer.nearest_name(word)?)))
    }

    pub(super) fn is_doubtful(&self) -> bool {
        self.likeness == Likeness::Doubtful
    }

    pub(super) fn has(&self, word: Word) -> bool {
        self.tokens.iter().any(|token| token.is(word))
    }

    /// About how many crossings it tries to give: the groups that come before a verb or a bracket, or are like `AB`.
    pub(super) fn crossings(&self) -> usize {
        let ends_group = |pair: &&[Token]| {
            pair[0].is_person() && pair[1].is_mark()
                || pair[0].is_name() && (pair[1].text == "]" || pair[1].text.is_empty())
        };
        if self.likeness == Likeness::Supposition {
            0
        } else {
            self.tokens.windows(2).filter(ends_group).count()
        }
    }
}
