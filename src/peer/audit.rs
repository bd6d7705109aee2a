//! Checks a finished game: deals the other player's pack from their secret, and plays it all again.

use super::{
    replay::Progress,
    script::{Foul, Proof, hash},
    seat::{Seat, seal_pack},
};
use crate::engine::cards::CardSet;
use crate::engine::play::{Move, Record};
use crate::engine::rules::{BySide, Side};

pub fn audit(
    seat: &Seat,
    progress: &Progress,
    proof: &Proof,
    set: &CardSet,
) -> Result<Record, Foul> {
    let (sight, side) = (&progress.sight, progress.side);
    let pledge = seat.theirs.pledge.as_ref().ok_or(Foul::IllegalMove)?;
    if hash("pledge", &[&proof.secret]) != pledge.secret {
        return Err(Foul::ChangedCommitment(
            "the secret that their booster came from",
        ));
    }
    if proof
        .pack
        .as_ref()
        .map(|pack| seal_pack(&proof.secret, pack))
        != pledge.pack
    {
        return Err(Foul::ChangedCommitment("the pack that they typed in"));
    }
    let their_pack = proof
        .pack
        .clone()
        .or_else(|| seat.booster(&proof.secret, set));
    let mut record = Record {
        rules: sight.public.table.rules,
        set_code: set.code.clone(),
        packs: BySide::seated(
            side,
            seat.pack.clone().unwrap_or_default(),
            their_pack.unwrap_or_default(),
        ),
        disguises: sight.disguises,
        moves: Vec::new(),
    };
    let shown = &sight.cards[side.other()];
    let mut dealt = record.hand(side.other());
    for card in shown {
        let real = dealt.next();
        if let Some(card) = card.as_ref().filter(|card| Some(*card) != real) {
            return Err(Foul::NotInPack(card.name().into()));
        }
    }
    drop(dealt);
    if record.hand(side.other()).count() != shown.len() {
        return Err(Foul::HandSize);
    }

    let mut game = record.start().map_err(|_| Foul::HandSize)?;
    let mut choices = BySide::seated(side, seat.choices.iter(), proof.choices.iter());
    for _ in 0..progress.question {
        let table = *game.table();
        for by in Side::BOTH.into_iter().filter(|&by| table.ask(by).is_some()) {
            let played = Move::Choose(by, *choices[by].next().ok_or(Foul::IllegalMove)?);
            played.play(&mut game).map_err(|_| Foul::IllegalMove)?;
            record.moves.push(played);
        }
    }
    if let Some(by) = sight.public.table.conceded {
        game.concede(by).map_err(|_| Foul::IllegalMove)?;
        record.moves.push(Move::Concede(by));
    }
    if game.public() == sight.public {
        Ok(record)
    } else {
        Err(Foul::IllegalMove)
    }
}
