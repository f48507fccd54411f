//! Plays the classic puzzle in a terminal: `cargo run -p torchbridge --example play`.

use torchbridge::{Budget, PersonId, Puzzle, Referee, Remaining};

/// Neither borrows from the puzzle, so a game can be stored or sent to another thread.
struct Game {
    referee: Referee,
    remaining: Remaining,
}

impl Game {
    fn new(puzzle: &Puzzle) -> torchbridge::Result<Self> {
        Ok(Self { referee: Referee::new(puzzle), remaining: Remaining::new(puzzle, Budget::default())? })
    }

    fn hint(&self) -> Option<String> {
        Some(self.labels(self.remaining.best_move(self.referee.position()?)?.iter()))
    }

    fn labels(&self, group: impl Iterator<Item = PersonId>) -> String {
        group.map(|person| self.referee.puzzle().label(person)).collect::<Vec<_>>().join(" + ")
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(&Puzzle::new([1, 2, 5, 10], 2)?)?;
    let mut typed = std::io::stdin().lines();
    while !game.referee.is_finished() {
        println!("At {} min, the torch is on the {} bank.", game.referee.elapsed(), game.referee.torch());
        let groups: Vec<_> = game.referee.legal_groups().collect();
        for (letter, group) in ('a'..).zip(&groups) {
            println!("  {letter}) {}", game.labels(group.iter().copied()));
        }
        let Some(line) = typed.next().transpose()? else { return Ok(()) };
        match ('a'..).zip(groups).find(|(letter, _)| line.trim() == letter.to_string()) {
            Some((_, group)) => game.referee.cross(group)?,
            None if line.trim() == "undo" && game.referee.undo() => {}
            None => println!("Type a letter, or undo. The best is {}.", game.hint().unwrap_or_default()),
        }
    }
    println!("Everyone is across in {} min.", game.referee.elapsed());
    Ok(())
}
