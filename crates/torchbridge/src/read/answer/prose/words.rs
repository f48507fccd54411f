//! Cuts a line of prose into the grammar's tokens, with [`Word::Other`] for every word that it does not know.

use std::sync::LazyLock;

use crate::Direction::{Back, Over};
use crate::read::answer::phrases::Phrases;
use crate::read::answer::tokens::{Kind, Lexer, Token, word_length};
use crate::read::answer::vocabulary::{Word, leading_phrase};

/// What prose adds to a crossing without changing it.
static WORDS: LazyLock<Phrases<Word>> = LazyLock::new(|| {
    Phrases::new(&[
        (
            Word::Filler,
            "all,who,persons,will,should,must,has to,have to,immediately,quickly,simply,just,safely,\
             his,her,their,one last time,once more",
        ),
        // "Have A return" starts a crossing as a comma does.
        (Word::Comma, "have,let,maybe,perhaps"),
        (
            Word::Filler,
            "first trip,second trip,third trip,fourth trip,fifth trip,next trip,last trip,final trip,\
             first crossing,second crossing,third crossing,next crossing,last crossing,final crossing",
        ),
        (Word::With, "accompanied by,together with,carrying"),
        (
            Word::Verb(None),
            "start crossing,make the final crossing,make the last crossing,make the trip,crossing:",
        ),
        (Word::Verb(Some(Back)), "makes the return trip,returning:"),
        (Word::Way(Some(Back)), "to the original side,to the starting bank,to the start side"),
    ])
});

pub(in crate::read::answer) fn loose_tokens<'a>(lexer: &Lexer, line: &'a str) -> Vec<Token<'a>> {
    let mut tokens: Vec<Token> = Vec::new();
    // For each open brace, whether it belongs to a command such as `\text{`.
    let mut braces = Vec::new();
    // "Person", while we are in "Persons 1 and 2".
    let mut title = None;
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let after_space = !line[..line.len() - rest.len()].ends_with(|c: char| !c.is_whitespace());
        if after_space && rest.starts_with("# ") {
            break;
        }
        let (kind, length) = match latex(rest, &mut braces) {
            Some((word, length)) => (Kind::Word(word), length),
            None => token(lexer, rest, first, after_space, tokens.last()),
        };
        let text = &rest[..length];
        let titled = title.filter(|_| kind == Kind::Number(None));
        let named = titled.and_then(|title| lexer.puzzle.find(&format!("{title} {text}")));
        let kind = named.map_or(kind, Kind::Name);
        if named.is_none() && !matches!(kind, Kind::Word(Word::And | Word::Comma)) {
            title = text.strip_suffix('s').filter(|_| matches!(kind, Kind::Word(Word::Filler)));
        }
        let is_capitals = kind == Kind::Word(Word::Other) && !text.contains(char::is_lowercase);
        match lexer.letters(text).filter(|_| is_capitals) {
            Some(people) => tokens.extend(people.map(|person| Token { kind: Kind::Name(person), text })),
            None => lexer.push(&mut tokens, Token { kind, text }, &line[..line.len() - rest.len()]),
        }
        rest = rest[length..].trim_start();
    }
    tokens
}

fn token(lexer: &Lexer, text: &str, first: char, after_space: bool, last: Option<&Token>) -> (Kind, usize) {
    let other = (Kind::Word(Word::Other), word_length(text).max(first.len_utf8()));
    let in_prose = WORDS.leading(text).map(|(word, length)| (Kind::Word(word), length));
    let found = match lexer.token(text, after_space) {
        // "a" and "will" are words, even if A and Will are people. In "a and b" or "will returns", they are not.
        Ok(Some((Kind::Name(person), length)))
            if first.is_lowercase()
                && !last.is_some_and(|last| last.is(Word::And) && !text.starts_with("a "))
                && !lexer.puzzle.name(person).starts_with(first)
                && !goes_on_as_a_name(&text[length..]) =>
        {
            None
        }
        // "2 people" is a count.
        Ok(Some((Kind::Number(None), length))) if text[length..].starts_with(" pe") => None,
        // In "the 1- and 5-minute people", the two share a unit.
        Ok(Some((Kind::Number(None), length))) if text[length..].starts_with("- and ") => {
            let next = lexer.token(&text[length + "- and ".len()..], true).ok().flatten();
            next.filter(|(kind, _)| matches!(kind, Kind::Number(_))).map(|(kind, _)| (kind, length + 1))
        }
        Ok(found) => found,
        Err(_) if first == '/' && last.is_some_and(|last| matches!(last.kind, Kind::Name(_))) => {
            Some((Kind::Word(Word::And), 1))
        }
        Err(_) if first == '?' => Some((Kind::Word(Word::Stop), 1)),
        // Emoji are decoration, but some signs deny or compare.
        Err(_) if !first.is_ascii() && !first.is_alphanumeric() && !"≠≤≥✗✘❌".contains(first) => {
            Some((Kind::Word(Word::Filler), first.len_utf8()))
        }
        Err(_) => None,
    };
    [in_prose, found].into_iter().flatten().max_by_key(|&(_, length)| length).unwrap_or(other)
}

/// Whether the text after a word is what follows a name in a crossing.
fn goes_on_as_a_name(rest: &str) -> bool {
    let rest = rest.trim_start();
    let next = leading_phrase(rest).filter(|&(word, length)| {
        let is_bare_verb =
            word.is_verb() && (!rest[..length].ends_with(['s', 'd']) || rest[..length].ends_with("ss"));
        matches!(word, Word::And | Word::Way(_)) || word.is_verb() && !is_bare_verb
    });
    next.is_some() || rest.starts_with(['+', '&', '-', '<', '→', '←'])
}

/// A piece of LaTeX at the start of `text`.
fn latex(text: &str, braces: &mut Vec<bool>) -> Option<(Word, usize)> {
    let Some(command) = text.strip_prefix('\\') else {
        if text.starts_with('{') {
            braces.push(false);
        }
        return (text.starts_with('}') && braces.pop()?).then_some((Word::Filler, 1));
    };
    let name = match command.bytes().take_while(u8::is_ascii_alphabetic).count() {
        0 => &command[..command.ceil_char_boundary(1)],
        letters => &command[..letters],
    };
    let word = match name {
        "{" => Word::Open,
        "}" => Word::Close,
        "&" => Word::And,
        "\\" => Word::Stop,
        "to" | "rightarrow" | "Rightarrow" | "longrightarrow" | "xrightarrow" => Word::Arrow(Over),
        "gets" | "leftarrow" | "Leftarrow" | "longleftarrow" | "xleftarrow" => Word::Arrow(Back),
        "boxed" | "fbox" => Word::Is,
        "left" | "right" | "quad" | "qquad" | "item" | "displaystyle" => Word::Filler,
        _ if name.starts_with("text") || name.starts_with("math") || word_length(name) == 0 => Word::Filler,
        _ => Word::Other,
    };
    let wraps = matches!(word, Word::Filler | Word::Is)
        && command[name.len()..].starts_with('{')
        && word_length(name) > 0;
    braces.extend(wraps.then_some(true));
    Some((word, 1 + name.len() + usize::from(wraps)))
}
