//! The `pathfinding` crate's Dijkstra, with a bit set for the far bank.

/// The least total at capacity 2, when the first person cannot carry the torch.
pub fn optimum(times: &[u32]) -> Option<u32> {
    let everyone = (1u32 << times.len()) - 1;
    let crossings = |&(far, torch_is_far): &(u32, bool)| {
        let by_torch = if torch_is_far { far } else { everyone & !far };
        let present: Vec<usize> = (0..times.len()).filter(|person| by_torch >> person & 1 == 1).collect();
        let mut onward = Vec::with_capacity(present.len() * (present.len() + 1) / 2);
        for (place, &one) in present.iter().enumerate() {
            // Paired with themselves, someone goes alone.
            for &other in present[place..].iter().filter(|&&other| other != 0) {
                let group = 1 << one | 1 << other;
                onward.push(((far ^ group, !torch_is_far), times[one].max(times[other])));
            }
        }
        onward
    };
    pathfinding::prelude::dijkstra(&(0, false), crossings, |&(far, _)| far == everyone)
        .map(|(_, total)| total)
}
