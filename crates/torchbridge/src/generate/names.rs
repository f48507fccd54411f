//! The names of generated people. A seed's puzzles depend on these lists.

use crate::dice::Dice;

/// Each list has one name for each letter, so that no two in a small puzzle are confused.
#[rustfmt::skip]
pub(super) const NAMES: [[&str; 26]; 3] = [
    [
        "Ada", "Ben", "Cleo", "Dev", "Elif", "Femi", "Gus", "Hana", "Ivo", "Juno", "Kofi", "Lena", "Mateo",
        "Nia", "Omar", "Pia", "Quinn", "Ravi", "Sofia", "Tariq", "Uma", "Vera", "Wen", "Ximena", "Yuki", "Zane",
    ],
    [
        "Amir", "Bruna", "Chen", "Dara", "Emeka", "Freya", "Gita", "Hugo", "Ines", "Jamal", "Kira", "Luca", "Mei",
        "Noor", "Olga", "Pablo", "Qasim", "Rosa", "Sven", "Thea", "Ugo", "Vikram", "Wanda", "Xavier", "Yara", "Zofia",
    ],
    [
        "Anouk", "Boris", "Carmen", "Diego", "Esme", "Farid", "Greta", "Hiro", "Idris", "Jia", "Kwame", "Lotte", "Musa",
        "Nils", "Oona", "Priya", "Qiu", "Rhys", "Sana", "Tomas", "Ulla", "Vito", "Wiremu", "Xola", "Yusuf", "Zuri",
    ],
];

/// Every name, a whole list at a time, so that the first 26 start with different letters.
pub(super) fn shuffled(dice: &mut Dice) -> Vec<&'static str> {
    let mut lists = NAMES;
    dice.shuffle(&mut lists);
    for list in &mut lists {
        dice.shuffle(list);
    }
    lists.concat()
}
