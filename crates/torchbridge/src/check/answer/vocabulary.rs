//! Every word and symbol that a written schedule may use, apart from names and numbers.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::Direction::{self, Back, Over};
use crate::{PersonId, Unit};

/// The part that a name, number, word or symbol plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// Someone by name, by initial, or by time and letter as in `1A`.
    Name(PersonId),
    /// Someone by time, or a duration, with its unit if it has one.
    Number(Option<Unit>),
    /// `->` or `←`, or `+` or `-` directly before a group: a crossing, and its direction.
    Arrow(Direction),
    /// "crosses", "returns": a crossing, and perhaps its direction.
    Verb(Option<Direction>),
    /// "takes", "escorts": a verb that more people may follow.
    Takes,
    /// "back", "across": goes with a verb, or stands for one.
    Way(Option<Direction>),
    And,
    With,
    Comma,
    /// `:` or `=`.
    Colon,
    Dash,
    /// Ends a crossing, as a new line does.
    Stop,
    /// "in", "total": the number beside it is a duration.
    Note,
    /// "is", "answer": may lead into a schedule or a total. After people, it tells where they are.
    Is,
    /// Means nothing here.
    Filler,
    Open,
    Close,
    Impossible,
    /// "he", "they". This and the next two fit nowhere in the grammar, and only prose has them.
    Pronoun,
    /// "waits", "remains".
    Stays,
    /// Any other word.
    Other,
}

impl Word {
    pub(super) fn is_verb(self) -> bool {
        matches!(self, Self::Verb(_) | Self::Takes)
    }

    pub(super) fn direction(self) -> Option<Direction> {
        match self {
            Self::Arrow(way) => Some(way),
            Self::Verb(way) | Self::Way(way) => way,
            _ => None,
        }
    }
}

/// Symbols, apart by spaces, with each before any that it starts with.
const SYMBOLS: &[(Word, &str)] = &[
    (Word::Arrow(Over), "---> --> -> => → ⟶ ⇒ ➡ >> >"),
    (Word::Arrow(Back), "<--- <-- <- <= ← ⟵ ⇐ ⬅ << <"),
    (Word::And, "+ &"),
    (Word::Comma, ","),
    (Word::Stop, "; . ! …"),
    (Word::Colon, ": ="),
    (Word::Dash, "- – —"),
    (Word::Open, "( [ {"),
    (Word::Close, ") ] }"),
    // Marks of Markdown and LaTeX, and quotes round something other than a name.
    (Word::Filler, "* _ ` $ \u{fe0f} \" ' “ ” ‘ ’ ✓ ✔ ✅"),
];

/// Words and phrases, apart by commas. "a" is only ever part of a phrase, so alone it is a name.
///
/// A notation has no other words, since one such as "not" or "unless" could change the meaning.
const PHRASES: &[(Word, &str)] = &[
    (
        Word::Verb(None),
        "cross,crosses,crossed,go,goes,went,walk,walks,walked,come,comes,came,move,moves,run,runs,\
         travel,travels,head,heads,send,sends,sent,ran,row,rows,paddle,paddles",
    ),
    (Word::Verb(Some(Back)), "return,returns,returned,return trip"),
    (
        Word::Takes,
        "take,takes,took,bring,brings,brought,escort,escorts,carry,carries,lead,leads,ferry,ferries,accompanies,guides",
    ),
    (Word::Way(None), "across,over the bridge,to the other side,to the other bank"),
    (
        Word::Way(Some(Over)),
        "over,fwd,forward,forwards,forward trip,to the far bank,to the far side,from the near bank,from the near side,\
         near → far,near -> far,near to far",
    ),
    (
        Word::Way(Some(Back)),
        "back,home,backward,backwards,back over,to the near bank,to the near side,to the start,to the starting side,\
         from the far bank,from the far side,far → near,far -> near,far to near",
    ),
    (Word::Is, "is,are,answer,final answer"),
    (Word::And, "and"),
    (Word::With, "with,along with,together with,accompanied by,carrying"),
    (Word::Stop, "then,and then,next,finally,and finally,lastly,after that"),
    (
        Word::Note,
        "in,at,for,total,time,elapsed,so far,taking,running,cumulative,clock,cost,costs,costing,duration,\
         which takes,this takes,it takes,that takes,a total of,time taken,a minute,t,minimum,optimum,\
         everyone is across,everyone is now across,everyone has crossed,all are across,all across,\
         needed,required,taken,spent,used,overall,altogether,sum,that makes,that's,that’s,that is",
    ),
    (
        Word::Filler,
        "the,again,alone,together,both,now,first,bridge,person,a person,people,of,as a pair,as a group,\
         it,it's,with it,this,there,here,here's,here’s,so,therefore,done,exactly,\
         solution,a solution,schedule,a schedule,plan,strategy,sequence,steps,optimal,best,who,will,just,boat,river,light,candle",
    ),
    (
        Word::Filler,
        "torch,a torch,with torch,with a torch,with the torch,carrying the torch,\
         flashlight,a flashlight,with flashlight,with a flashlight,with the flashlight,\
         lantern,with a lantern,with the lantern,lamp,with a lamp,with the lamp,with the light,with the boat",
    ),
    (Word::Pronoun, "he,she,they,him,them,i,we,me,someone"),
    (
        Word::Stays,
        "wait,waits,waiting,stay,stays,remain,remains,remaining,stands,rests,was,were,has,holds,throws,hands,gives",
    ),
    (Word::Impossible, "impossible,not possible,no solution,cannot be done,can't be done"),
];

/// The longest phrase that `text` starts with, in any letter case, and its length.
pub(super) fn leading_phrase(text: &str) -> Option<(Word, usize)> {
    fn first_word(text: &str) -> &str {
        &text[..text.bytes().take(20).take_while(u8::is_ascii_alphabetic).count()]
    }
    static BY_FIRST_WORD: LazyLock<FxHashMap<&str, Vec<(Word, &str)>>> = LazyLock::new(|| {
        let mut index = FxHashMap::<_, Vec<_>>::default();
        for &(word, phrases) in PHRASES {
            for phrase in phrases.split(',') {
                index.entry(first_word(phrase)).or_default().push((word, phrase));
            }
        }
        index
    });
    let fits = |phrase: &str| {
        text.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase))
            && !text[phrase.len()..].starts_with(char::is_alphanumeric)
    };
    let phrases = BY_FIRST_WORD.get(&*first_word(text).to_ascii_lowercase())?.iter();
    phrases
        .filter(|(_, phrase)| fits(phrase))
        .map(|&(word, phrase)| (word, phrase.len()))
        .max_by_key(|found| found.1)
}

pub(super) fn word_length(text: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len())
}

/// The symbol, unit or unknown word that `text` starts with, and its length.
pub(super) fn leading_symbol(before: &str, text: &str, after_space: bool) -> (Word, usize) {
    let word = &text[..word_length(text)];
    if !word.is_empty() {
        return (Unit::from_word(word).map_or(Word::Other, |_| Word::Note), word.len());
    }
    let first = text.chars().next().unwrap_or_default();
    let rest = &text[first.len_utf8()..];
    let is_sign = after_space && rest.starts_with(|c: char| c.is_alphanumeric() || "{([\"“".contains(c));
    let mut symbols =
        SYMBOLS.iter().flat_map(|&(word, all)| all.split(' ').map(move |symbol| (word, symbol)));
    let alone = match first {
        '+' if is_sign => Word::Arrow(Over),
        '-' | '−' if is_sign => Word::Arrow(Back),
        '/' if before.ends_with(char::is_alphabetic) => Word::And,
        '\u{1f300}'..='\u{1faff}' => Word::Filler,
        _ if let Some((word, symbol)) = symbols.find(|(_, symbol)| text.starts_with(symbol)) => {
            return (word, symbol.len());
        }
        _ => Word::Other,
    };
    (alone, first.len_utf8())
}

/// A piece of LaTeX at the start of `text`. `braces` says of each open brace whether a command opened it.
pub(super) fn latex(text: &str, braces: &mut Vec<bool>) -> Option<(Word, usize)> {
    let Some(command) = text.strip_prefix('\\') else {
        braces.extend(text.starts_with('{').then_some(false));
        let aligns = text.starts_with("&\\") || text.starts_with("&&");
        return (aligns || text.starts_with('}') && braces.pop()?)
            .then_some((Word::Filler, 1 + usize::from(text.starts_with("&&"))));
    };
    let letters = command.bytes().take_while(u8::is_ascii_alphabetic).count();
    let name = &command[..command.ceil_char_boundary(letters.max(1))];
    let word = match name {
        "{" => Word::Open,
        "}" => Word::Close,
        "&" => Word::And,
        "\\" => Word::Stop,
        "boxed" => Word::Is,
        _ if name == "to" || name.ends_with("ightarrow") => Word::Arrow(Over),
        _ if name == "gets" || name.ends_with("eftarrow") => Word::Arrow(Back),
        _ if letters == 0
            || ["text", "math", "quad", "left", "right"].iter().any(|start| name.starts_with(start)) =>
        {
            Word::Filler
        }
        _ => Word::Other,
    };
    let wraps =
        letters > 0 && command[name.len()..].starts_with('{') && matches!(word, Word::Filler | Word::Is);
    braces.extend(wraps.then_some(true));
    Some((word, 1 + name.len() + usize::from(wraps)))
}

/// Words that may come before the number of a crossing.
pub(super) const COUNTERS: [&str; 6] = ["step", "crossing", "trip", "move", "turn", "round"];
