//! Runs the command that is named, and reports its failure.

use super::{
    Args, Failure, Outcome, arena, battlefield, bench, bot, calibrate, draft, lines, list, packs,
    referee, reply, run, series, train,
};
use std::process::ExitCode;

const HELP: &str = "\
dvn: Day vs. Night on the command line

  dvn referee       judge games, a JSON line each on standard input
  dvn battlefield   play double-faced cards, a JSON line of steps each
  dvn packs [--set FILE]... [--count N] [--seed S]
                    open boosters
  dvn bot [--level easy|normal|expert] [--set FILE]... [--seed S]
                    answer requests, a JSON line each
  dvn list FILE [--set FILE]...
                    read a card list
  dvn draft [--seats bot,random,...] [--rules classic|full-moon]
            [--set FILE]... [--count N] [--seed S]
                    run one-booster drafts
  dvn arena PLAYER PLAYER [--rules classic|full-moon] [--any-colour]
            [--set FILE]... [--deals N] [--seed S]
                    play computer players against each other
  dvn series PLAYER:GAMES[,PLAYER:GAMES]... [--rules classic|full-moon]
            [--any-colour] [--set FILE]... [--deals N] [--seed S]
                    play N series against an Expert that remembers
  dvn calibrate PLAYER [--rules classic|full-moon] [--any-colour]
            [--set FILE]... [--deals N] [--seed S]
                    set the coach's winning chances beside the results
  dvn train FILE [--games N] [--seed S]
                    train Expert by self-play, and write its weights
  dvn reply PLAYER [--rules classic|full-moon] [--any-colour]
            [--set FILE]... [--known-as PLAYER] [--games N] [--deals N] [--seed S]
                    train a best reply to a player, and play the two
  dvn run [--player careless|plain|sharp] [--moon 1-5] [--runs N] [--seed S]
          [--prizes sensible|random|boosters|bites|charms] [--worth]
                    play whole runs of The Long Night
  dvn bench [--set FILE]...
                    time the search

A --set FILE is an MTGJSON set, plain, gzipped or zipped. The first is played; any
others lend the cards that its boosters name. Without one, the built-in set is played.
--without-missing deals its boosters without the cards that no --set lends.";

pub fn main() -> ExitCode {
    match dispatch() {
        Ok(()) | Err(Failure::OutputClosed) => ExitCode::SUCCESS,
        Err(failure) => {
            lines::remark(format!("dvn: {failure}\n"));
            ExitCode::FAILURE
        }
    }
}

fn dispatch() -> Outcome {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    if words.iter().any(|word| word == "--help" || word == "-h") {
        return lines::print(HELP);
    }
    let Some((command, rest)) = words.split_first() else {
        return Err(Failure::NoCommand { help: HELP });
    };
    let args = |flags, operands| Args::read(rest, flags, operands);
    match &*command.to_string_lossy() {
        "help" => lines::print(HELP),
        "--version" | "-V" => lines::print(concat!("dvn ", env!("CARGO_PKG_VERSION"))),
        "referee" => args(&[], &[]).and_then(|_| referee::run()),
        "battlefield" => battlefield::run(&args(&["set"], &[])?),
        "packs" => packs::run(&args(&["set", "count", "seed"], &[])?),
        "bot" => bot::run(&args(&["level", "set", "seed"], &[])?),
        "list" => list::run(&args(&["set"], &["FILE"])?),
        "draft" => draft::run(&args(&["set", "seats", "rules", "count", "seed"], &[])?),
        "run" => run::run(&args(
            &["player", "moon", "runs", "seed", "prizes", "worth"],
            &[],
        )?),
        "bench" => bench::run(&args(&["set"], &[])?),
        "arena" => arena::run(&args(
            &["rules", "any-colour", "set", "deals", "seed"],
            &["PLAYER", "PLAYER"],
        )?),
        "series" => series::run(&args(
            &["rules", "any-colour", "set", "deals", "seed"],
            &["PLAYER:GAMES"],
        )?),
        "calibrate" => calibrate::run(&args(
            &["rules", "any-colour", "set", "deals", "seed"],
            &["PLAYER"],
        )?),
        "train" => train::run(&args(&["games", "seed"], &["FILE"])?),
        "reply" => reply::run(&args(
            &[
                "rules",
                "any-colour",
                "set",
                "known-as",
                "games",
                "deals",
                "seed",
            ],
            &["PLAYER"],
        )?),
        other => Err(Failure::UnknownCommand(other.into())),
    }
}
