//! A script is everything that one player has said in one game. It only ever grows.

use crate::formats::v1::Script;

/// Adds what is new in `heard`. False if it goes back on something already said.
pub fn merge(held: &mut Script, heard: Script) -> bool {
    let steps_agree = held
        .steps
        .iter()
        .zip(&heard.steps)
        .all(|(held, heard)| held == heard);
    if steps_agree && heard.steps.len() > held.steps.len() {
        held.steps = heard.steps;
    }
    held.rematch |= heard.rematch;
    let others_agree = [
        fill(&mut held.pledge, heard.pledge),
        fill(&mut held.coin, heard.coin),
        fill(&mut held.hand_size, heard.hand_size),
        fill(&mut held.conceded, heard.conceded),
        fill(&mut held.proof, heard.proof),
    ];
    steps_agree && !others_agree.contains(&false)
}

fn fill<T: PartialEq>(held: &mut Option<T>, heard: Option<T>) -> bool {
    if held.is_some() {
        return heard.is_none() || heard == *held;
    }
    *held = heard;
    true
}
