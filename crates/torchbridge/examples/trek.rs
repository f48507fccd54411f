//! Takes a party over three bridges, with people joining and leaving on the way.
//!
//! `cargo run -p torchbridge --features read --example trek`

use torchbridge::Budget;
use torchbridge::journey::{BridgeBuilder, Hiker, Journey, Speed};

fn main() -> torchbridge::Result<()> {
    let journey = Journey::builder()
        .hiker(Hiker::new(100).name("Ann"))
        .hiker(Hiker::new(50).name("Bob"))
        .hiker(Hiker::new(20).name("Cy"))
        .bridge(BridgeBuilder::new(100).name("Planks"))
        .bridge(BridgeBuilder::new(250).name("Rope").join(Hiker::new("12.5".parse::<Speed>()?).name("Di")))
        .bridge(BridgeBuilder::new(150).name("Stone").capacity(3).leave("Bob"))
        .build()?;

    let solution = journey.solve(Budget::default())?;
    for (bridge, solved) in journey.bridges().iter().zip(&solution.bridges) {
        let total = solved.total().map_or("impossible".into(), |total| format!("{total} {}", journey.unit()));
        println!("{}, {} people: {total}", bridge.name.as_deref().unwrap_or("A bridge"), bridge.puzzle.len());
    }
    if let Some(total) = solution.total {
        println!("In all: {total} {}", journey.unit());
    }
    Ok(())
}
