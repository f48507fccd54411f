//! Every word and symbol that a written schedule may use, apart from names and numbers.

use std::sync::LazyLock;

use super::phrases::Phrases;
use crate::Direction::{self, Back, Over};

/// The part that a word or symbol plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// `->` or `←`: a crossing, and its direction.
    Arrow(Direction),
    /// `>>` or `<<`: the same for one person, who goes with any neighbours marked alike.
    Chevron(Direction),
    /// `+` or `-` directly before a group.
    Sign(Direction),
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
    /// Any other word. It fits nowhere in the grammar, and only prose has it.
    Other,
}

impl Word {
    pub(super) fn is_symbol(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::Chevron(_) | Self::Sign(_))
    }

    pub(super) fn is_verb(self) -> bool {
        matches!(self, Self::Verb(_) | Self::Takes)
    }

    pub(super) fn direction(self) -> Option<Direction> {
        match self {
            Self::Arrow(way) | Self::Chevron(way) | Self::Sign(way) => Some(way),
            Self::Verb(way) | Self::Way(way) => way,
            _ => None,
        }
    }
}

/// Symbols, with each before any that it starts with.
pub(super) const SYMBOLS: &[(&str, Word)] = &[
    ("--->", Word::Arrow(Over)),
    ("-->", Word::Arrow(Over)),
    ("->", Word::Arrow(Over)),
    ("=>", Word::Arrow(Over)),
    ("→", Word::Arrow(Over)),
    ("⟶", Word::Arrow(Over)),
    ("⇒", Word::Arrow(Over)),
    ("➡", Word::Arrow(Over)),
    ("\\rightarrow", Word::Arrow(Over)),
    ("\\to", Word::Arrow(Over)),
    ("\\leftarrow", Word::Arrow(Back)),
    ("<---", Word::Arrow(Back)),
    ("<--", Word::Arrow(Back)),
    ("<-", Word::Arrow(Back)),
    ("<=", Word::Arrow(Back)),
    ("←", Word::Arrow(Back)),
    ("⟵", Word::Arrow(Back)),
    ("⇐", Word::Arrow(Back)),
    ("⬅", Word::Arrow(Back)),
    (">>", Word::Chevron(Over)),
    ("<<", Word::Chevron(Back)),
    (">", Word::Arrow(Over)),
    ("<", Word::Arrow(Back)),
    ("+", Word::And),
    ("&", Word::And),
    (",", Word::Comma),
    (";", Word::Stop),
    (".", Word::Stop),
    ("!", Word::Stop),
    ("…", Word::Stop),
    (":", Word::Colon),
    ("=", Word::Colon),
    ("-", Word::Dash),
    ("–", Word::Dash),
    ("—", Word::Dash),
    ("(", Word::Open),
    ("[", Word::Open),
    ("{", Word::Open),
    (")", Word::Close),
    ("]", Word::Close),
    ("}", Word::Close),
];

/// Marks of Markdown, LaTeX and emphasis, and quotes round something other than a name.
pub(super) const DECORATION: &str = "*_`$\u{fe0f}\"'“”‘’✓✔✅🔦";

/// Words and phrases, apart by commas. "a" is only ever part of a phrase, so alone it is a name.
///
/// The list is closed on purpose: any other word, such as "not" or "unless", could change the meaning.
const PHRASES: &[(Word, &str)] = &[
    (
        Word::Verb(None),
        "cross,crosses,crossed,go,goes,went,walk,walks,walked,come,comes,came,move,moves,run,runs,\
         travel,travels,head,heads,send,sends",
    ),
    (Word::Verb(Some(Back)), "return,returns,returned,return trip"),
    (Word::Takes, "take,takes,took,bring,brings,brought,escort,escorts,carry,carries,lead,leads"),
    (Word::Way(None), "across,over the bridge,to the other side,to the other bank"),
    (
        Word::Way(Some(Over)),
        "over,forward,forwards,forward trip,to the far bank,to the far side,from the near bank,from the near side",
    ),
    (
        Word::Way(Some(Back)),
        "back,backward,backwards,back over,to the near bank,to the near side,to the start,to the starting side,\
         from the far bank,from the far side",
    ),
    (Word::Is, "is,are,answer,final answer"),
    (Word::And, "and"),
    (Word::With, "with,along with"),
    (Word::Stop, "then,and then,next,finally,and finally,lastly,after that"),
    (
        Word::Note,
        "in,at,for,total,time,elapsed,so far,taking,running,cumulative,clock,cost,costs,costing,duration,\
         which takes,this takes,it takes,that takes,a total of,time taken,a minute,t,minimum,optimum,\
         everyone is across,everyone is now across,everyone has crossed,all are across,all across",
    ),
    (
        Word::Filler,
        "the,again,alone,together,both,now,first,bridge,person,a person,people,of,as a pair,as a group,\
         it,it's,with it,this,there,here,here's,here’s,so,therefore,done,exactly,\
         solution,a solution,schedule,a schedule,plan,strategy,sequence,steps,optimal,best",
    ),
    (
        Word::Filler,
        "torch,a torch,with torch,with a torch,with the torch,carrying the torch,\
         flashlight,a flashlight,with flashlight,with a flashlight,with the flashlight,\
         lantern,with a lantern,with the lantern,lamp,with a lamp,with the lamp,with the light,with the boat",
    ),
    (Word::Impossible, "impossible,not possible,no solution,cannot be done,can't be done"),
];

const SPARE_PHRASES: &[(Word, &str)] = &[
    (
        Word::Verb(None),
        "row,rows,rowed,paddle,paddles,paddled,sail,sails,sailed,ride,rides,rode,hike,hikes,hiked,\
         hurry,hurries,hurried,proceed,proceeds,ran,moved,headed,travelled,traveled,sent",
    ),
    (
        Word::Takes,
        "ferry,ferries,ferried,accompany,accompanies,accompanied,guide,guides,escorted,carried,led",
    ),
    (Word::Note, "needed,required,taken,spent,used,overall,altogether,sum,that makes,that's,that’s,that is"),
    (Word::Way(Some(Over)), "near → far,near -> far,near to far"),
    (Word::Way(Some(Back)), "far → near,far -> near,far to near"),
    (Word::Filler, "boat,river,light,candle"),
];

/// The longest phrase that `text` starts with, and its length.
pub(super) fn leading_phrase(text: &str) -> Option<(Word, usize)> {
    static INDEX: LazyLock<Phrases<Word>> = LazyLock::new(|| Phrases::new(PHRASES));
    INDEX.leading(text)
}

/// The same for the words that give way to a name, so that someone called Row needs no quotes.
pub(super) fn leading_spare_phrase(text: &str) -> Option<(Word, usize)> {
    static INDEX: LazyLock<Phrases<Word>> = LazyLock::new(|| Phrases::new(SPARE_PHRASES));
    INDEX.leading(text)
}

/// Words that may come before the number of a crossing.
pub(super) const COUNTERS: [&str; 6] = ["step", "crossing", "trip", "move", "turn", "round"];
