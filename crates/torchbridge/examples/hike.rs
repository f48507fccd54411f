//! Builds a puzzle with names and house rules, and prints its fastest schedule.
//!
//! `cargo run -p torchbridge --example hike`

use torchbridge::{Person, Puzzle};

fn main() -> torchbridge::Result<()> {
    let puzzle = Puzzle::builder()
        .title("A family outing")
        .person(Person::new(1).name("Ann"))
        .person(Person::new(2).name("Bob"))
        .person(Person::new(5).name("Cy").carries_torch(false))
        .person(Person::new(10).name("Di"))
        .apart([("Bob", "Di")])
        .limit(20)
        .build()?;
    println!("{} people, and these rules:", puzzle.len());
    for rule in puzzle.rules() {
        println!("  {}", rule.sentence(&puzzle));
    }

    let Some(schedule) = puzzle.solve()?.schedule else {
        println!("It cannot be done.");
        return Ok(());
    };
    for crossing in schedule.crossings() {
        let names: Vec<_> = crossing.people.iter().map(|&person| puzzle.name(person)).collect();
        println!("{:>3}  {} {}", crossing.elapsed, names.join(" and "), crossing.direction.arrow());
    }
    Ok(())
}
