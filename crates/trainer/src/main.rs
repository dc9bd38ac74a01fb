//! Makes all that comes from self-play: weights, the levels' ratings, and puzzles. `scripts/train` runs it.

mod adam;
mod big;
mod checks;
mod course;
mod five;
mod levels;
mod likeness;
mod offers;
mod openings;
mod puzzles;
mod threat_puzzles;
mod ultimate;
mod vectors;

use std::{env, fs, path::Path, process::ExitCode};

use rules::Variant;

use self::{big::BigModel, course::Model, five::FiveModel, ultimate::UltimateModel};

const USAGE: &str = "Usage: scripts/train ultimate|big|gomoku|five [chances | match WEIGHTS | openings] | levels [BOARD]… | puzzles [GAME]…";
const SEED: u64 = 1;

fn main() -> ExitCode {
    let words: Vec<_> = env::args().skip(1).collect();
    let outcome = match words.split_first() {
        Some((game, task)) if game == "ultimate" => run::<UltimateModel>(game, task),
        Some((game, task)) if game == "big" => run::<BigModel<false>>(game, task),
        Some((game, task)) if game == "gomoku" => run::<BigModel<true>>(game, task),
        Some((game, task)) if game == "five" => run::<FiveModel>(game, task),
        Some((task, boards)) if task == "levels" => rate_levels(boards),
        Some((task, games)) if task == "puzzles" => {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/puzzles");
            puzzles::write(&folder, games, SEED).map_err(|error| format!("cannot write the puzzles: {error}"))
        }
        _ => Err(USAGE.into()),
    };
    outcome.inspect_err(|message| eprintln!("{message}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn rate_levels(boards: &[String]) -> Result<(), String> {
    let usual = levels::BOARDS.map(String::from);
    for board in if boards.is_empty() { &usual[..] } else { boards } {
        let game =
            Variant::from_setup(board).ok_or(format!("there is no board {board}: try one of {usual:?}"))?;
        println!("{}", levels::rate(game));
    }
    Ok(())
}

fn run<M: Model>(game: &str, task: &[String]) -> Result<(), String> {
    let path = format!("{}/../engine/weights/{game}.weights", env!("CARGO_MANIFEST_DIR"));
    let read = |path: &str| fs::read(path).map_err(|error| format!("cannot read {path}: {error}"));
    match &task.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => {
            let report = |generation, loss| println!("Generation {generation}: loss {loss:.4}");
            let weights = course::train::<M>(&M::PLAN, SEED, report);
            fs::write(&path, weights).map_err(|error| format!("cannot write {path}: {error}"))?
        }
        ["chances"] => println!("{}", checks::chances::<M>(&read(&path)?)),
        ["match", other] => println!("{}", checks::duel::<M>([&read(&path)?, &read(other)?])),
        ["openings"] if game == "big" => {
            openings::level(&read(&path)?).iter().for_each(|opening| println!("{opening}"))
        }
        ["openings"] if game == "gomoku" => println!("{}", offers::level(SEED).join("\n")),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
