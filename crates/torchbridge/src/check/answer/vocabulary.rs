//! Every word and symbol that a step may have, apart from names and numbers.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::Direction::{self, Back, Over};
use crate::{Bank, PersonId, Unit};

/// The part that a name, number, word or symbol plays. [`PHRASES`] and [`SYMBOLS`] list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// Someone by name, by initial, or by time and letter as in `1A`.
    Name(PersonId),
    /// Someone by a number, with its unit if it has one.
    Number(Option<Unit>),
    /// A number that is nobody. It changes no verdict, since times come from the puzzle.
    Duration,
    /// A number in words, or the 2 of "2 people".
    Count(usize),
    Everyone,
    Pronoun,
    Person,

    /// `->` or `←`, or `+` or `-` directly before a group.
    Arrow(Direction),
    Verb(Option<Direction>),
    Takes,
    Send,
    Trip,
    Way(Option<Direction>),
    Bank(Option<Bank>),
    To,
    From,
    Torch,
    Together,

    /// A word that a duration may follow.
    Time,
    /// How fast someone is.
    Pace,
    /// A word that only links the parts of a remark.
    Link,
    Is,
    /// What someone does that is plainly no crossing.
    Waits,
    /// A word after which a remark names someone.
    About,
    /// Whom a return is for.
    Fetch,
    Hands,

    And,
    With,
    Then,
    Comma,
    /// `:` or `=`.
    Colon,
    Dash,
    Open,
    Close,
    /// Ends a sentence, as a new line does.
    Stop,

    Impossible,
    /// Makes its sentence a supposition. No step has it.
    If,
    /// Means nothing anywhere, so the lexer drops it.
    Filler,
    /// Any other word. No step has it.
    Other,
}

impl Word {
    /// The direction that it gives a crossing by itself.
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
    (Word::Arrow(Over), "---> --> -> => → ⟶ ⇒ ➡ ➔ >> >"),
    (Word::Arrow(Back), "<--- <-- <- <= ← ⟵ ⇐ ⬅ << <"),
    (Word::And, "+ &"),
    (Word::Comma, ","),
    (Word::Stop, "; . ! …"),
    (Word::Colon, ": ="),
    (Word::Dash, "- – —"),
    (Word::Open, "( [ {"),
    (Word::Close, ") ] }"),
    (Word::Link, "≤"),
    // Marks of Markdown and LaTeX, and quotes round something other than a name.
    (Word::Filler, "* _ ` $ \u{fe0f} \" ' “ ” ‘ ’ ✓ ✔ ✅ ⏱"),
];

/// Words and phrases, apart by commas. "a" is only ever part of a phrase, so alone it is a name.
///
/// A word belongs here only if it cannot change who crosses, or whether the torch goes with them.
const PHRASES: &[(Word, &str)] = &[
    (Word::Everyone, "all,everyone,everybody,all of them,they all,whole group,entire group"),
    (Word::Pronoun, "he,she,they,both,him,her,them,someone"),
    (Word::Person, "person,a person,people,ones,persons,individuals,walker,walkers,hiker,hikers,guy,guys"),
    (
        Word::Verb(None),
        "cross,crosses,crossed,cross over,crosses over,go,goes,went,walk,walks,walked,come,comes,came,move,moves,run,runs,ran,\
         travel,travels,head,heads,hurry,hurries,jog,jogs,dash,dashes,set off,sets off,make their way,row,rows,paddle,paddles",
    ),
    (Word::Verb(Some(Back)), "return,returns,returned,returning"),
    (
        Word::Takes,
        "take,takes,took,bring,brings,brought,escort,escorts,lead,leads,ferry,ferries,accompanies,guides,helps",
    ),
    (Word::Send, "send,sent"),
    (Word::Trip, "trip,crossing,leg,journey"),
    (Word::Way(None), "across,over the bridge,back over,back across,home"),
    (Word::Way(Some(Over)), "over,fwd,forward,forwards,near → far,near -> far,near to far"),
    (Word::Way(Some(Back)), "back,backward,backwards,far → near,far -> near,far to near"),
    (Word::Bank(Some(Bank::Far)), "far,far side,far bank,destination,destination side"),
    (
        Word::Bank(Some(Bank::Near)),
        "near,near side,near bank,start,start side,starting side,starting bank,original side,beginning",
    ),
    (
        Word::Bank(None),
        "other side,other bank,opposite side,left,left side,left bank,right,right side,right bank,end,safety",
    ),
    (Word::To, "to"),
    (Word::From, "from"),
    (Word::Torch, "torch,flashlight,lantern,lamp,light,candle,boat,it"),
    (
        Word::Together,
        "together,all together,at once,at the same time,simultaneously,as a pair,as a group,in one trip,in one go",
    ),
    (
        Word::Time,
        "in,on,at,time,total,a total of,total of,for a total of,elapsed,taking,making,makes,cumulative,clock,t,max,\
         cost,costs,costing,duration,adds,adding,uses,using,after,sum,subtotal,within,in all,for,\
         which takes,this takes,it takes,that takes,which took,this took,it took,that took,i got,i get",
    ),
    (Word::Pace, "slower,slowest,slow,faster,fastest,fast,quicker,quickest,quick"),
    (
        Word::Link,
        "since,because,cos,ok,kg,gone,later,to finish,as,so,therefore,thus,which,who,where,while,this,that,here,being,only,still,exactly,more,\
         so far,running,taken,spent,used,needed,required,passed,have passed,overall,altogether,to cross,a minute,\
         pace,speed,their,his,pair,done,finished,safe,safely,i,we,you,i think,have,let,nobody,none,\
         second,third,fourth,fifth,last,final,minimum,optimum,optimal,best,\
         solution,a solution,schedule,a schedule,plan,strategy,sequence,steps,answer,my,state,remaining",
    ),
    (
        Word::Is,
        "is,are,was,were,it is,it's,its,that's,thats,here's,there is,there's,needs,need,\
         arrives,arrive,finish,finishes,has crossed,have crossed,has made it,have made it",
    ),
    (
        Word::Waits,
        "wait,waits,waiting,stays put,stay put,stays behind,stay behind,is waiting,are waiting,has been waiting,stay,stays,remain,remains,is left,are left,\
         sets the pace",
    ),
    (Word::About, "of,than,leaving,leaves,pace set by,set by,limited by,determined by"),
    (Word::Fetch, "to fetch,to get,to collect,to pick up"),
    (Word::Hands, "hands,hand,gives,give,passes,pass"),
    (Word::And, "and,n,plus"),
    (Word::With, "with,along with,together with,accompanied by"),
    (Word::Then, "then,next,finally,lastly,after that,after which,afterwards"),
    (Word::Impossible, "impossible,not possible,no solution,cannot be done,can't be done"),
    (Word::If, "if,when,whenever,unless,whether,suppose,can,could,would,might"),
    (
        Word::Filler,
        "the,again,alone,now,first,just,simply,quickly,slowly,there,once more,one last time,one more time,\
         for the last time,on his own,on her own,by himself,by herself,ravine,gorge,\
         will,must,should,has to,have to,needs to,bridge,river,\
         with torch,with a torch,with the torch,carrying the torch,taking the torch,holding the torch,\
         with flashlight,with a flashlight,with the flashlight,carrying the flashlight,\
         with a lantern,with the lantern,with a lamp,with the lamp,with the light,with the boat,with it",
    ),
    // Nobody may be carried, so the verb is known only with the torch.
    (Word::Verb(None), "carries the torch,carry the torch,carries the flashlight,carries the lantern"),
];

const COUNTS: [&str; 12] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/// Words that may come before the number of a crossing.
pub(super) const COUNTERS: [&str; 6] = ["step", "crossing", "trip", "move", "turn", "round"];

/// The longest phrase that `text` starts with, in any letter case, and its length.
pub(super) fn leading_phrase(text: &str) -> Option<(Word, usize)> {
    static BY_FIRST_WORD: LazyLock<FxHashMap<&str, Vec<(Word, &str)>>> = LazyLock::new(|| {
        let listed = PHRASES.iter().flat_map(|&(word, all)| all.split(',').map(move |phrase| (word, phrase)));
        let mut index = FxHashMap::<_, Vec<_>>::default();
        for (word, phrase) in listed.chain((1..).map(Word::Count).zip(COUNTS)) {
            index.entry(first_word(phrase)).or_default().push((word, phrase));
        }
        index
    });
    let phrases = BY_FIRST_WORD.get(&*first_word(text).to_ascii_lowercase())?;
    let found = phrases.iter().filter_map(|&(word, phrase)| Some((word, length_as(phrase, text)?)));
    found.max_by_key(|&(_, length)| length)
}

fn first_word(text: &str) -> &str {
    const LONGEST_WORD: usize = 20;
    &text[..text.bytes().take(LONGEST_WORD).take_while(u8::is_ascii_alphabetic).count()]
}

/// How many bytes `phrase` takes at the start of `text`, if it stands there as whole words.
fn length_as(phrase: &str, text: &str) -> Option<usize> {
    let mut rest = text.chars();
    let is_same =
        |listed: char, found: char| listed == found.to_ascii_lowercase() || (listed, found) == ('\'', '’');
    let fits = phrase.chars().all(|listed| rest.next().is_some_and(|found| is_same(listed, found)));
    (fits && !rest.as_str().starts_with(char::is_alphanumeric)).then(|| text.len() - rest.as_str().len())
}

pub(super) fn word_length(text: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len())
}

/// The symbol, unit or unknown word that `text` starts with, and its length.
pub(super) fn leading_symbol(before: &str, text: &str, after_space: bool) -> (Word, usize) {
    let word = &text[..word_length(text)];
    if !word.is_empty() {
        return (Unit::from_word(word).map_or(Word::Other, |_| Word::Link), word.len());
    }
    // Whose pace or whose minutes.
    if let Some(length) = length_as("'s", text).filter(|_| before.ends_with(char::is_alphanumeric)) {
        return (Word::Waits, length);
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
        "max" => Word::Time,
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
