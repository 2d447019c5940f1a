//! A small game for the terminal: `cargo run --example game`.
//!
//! The levels come from `maze design`. The build proves that each has exactly one route, and stores
//! it, so the game gives hints with no solver. Take a wall out of `campaign.txt` to see it fail.

use std::io::{self, IsTerminal, Read};

use console::{Key, Term, style};
use const_maze::{Advice, CellState, Game, Level, Maze, Move, StoredRoute, maze};

const CAMPAIGN: &[Level<Maze, StoredRoute>] =
    maze! { assert unique, route, fill, levels: "campaign.txt" };

const RULES: &str = "The floor falls away behind you. Walk on all of it, and then out of the door.";
const KEYS: &str = "arrows or wasd: move   u: undo   h: hint   r: restart   n: next   q: quit";

fn main() -> io::Result<()> {
    for (number, level) in (1..).zip(CAMPAIGN) {
        let title = format!("Level {number}: {}", style(level.name()).bold());
        let (mut game, mut news) = (Game::new(level.maze(), level.steps()), RULES.to_owned());
        loop {
            show(&title, &game, &std::mem::take(&mut news))?;
            match read_key()? {
                'q' => return Ok(()),
                key if key == 'n' || game.is_won() => break,
                'u' => _ = game.undo(),
                'r' => game = Game::new(level.maze(), level.steps()),
                'h' => match game.hint_along(&level.route()) {
                    Some(Advice::Step(step)) => news = format!("Go {step:?}."),
                    Some(Advice::Undo(moves)) => news = format!("This is lost. Undo {moves}."),
                    None => {}
                },
                'w' => news = walk(&mut game, Move::Up),
                's' => news = walk(&mut game, Move::Down),
                'a' => news = walk(&mut game, Move::Left),
                'd' => news = walk(&mut game, Move::Right),
                _ => {}
            }
        }
    }
    println!("That was the last level.");
    Ok(())
}

/// Makes a move, and returns what to tell the player: nothing, unless it is illegal.
fn walk(game: &mut Game, step: Move) -> String {
    match game.step(step) {
        Ok(()) => String::new(),
        Err(error) => format!("No: {error}."),
    }
}

fn show(title: &str, game: &Game, news: &str) -> io::Result<()> {
    let screen = Term::stdout();
    if screen.is_term() {
        screen.clear_screen()?;
    }
    println!("{title}   step {} of {}", game.moves().len(), game.steps());
    for cell in game.maze().cells() {
        let sprite = match game.cell_state(cell) {
            CellState::Wall => style("██"),
            CellState::Floor => style(". "),
            CellState::Walked => style("░░").yellow(),
            CellState::Walker => style("@ ").green().bold(),
            CellState::Door => style("D ").green().bold(),
        };
        print!("{}{sprite}", if cell.column == 0 { "\n" } else { "" });
    }
    let news = if game.is_won() { "You are out! Press a key to go on." } else { news };
    println!("\n\n{news}\n{}", style(KEYS).dim());
    Ok(())
}

/// A key from the terminal or from a pipe. Arrows read as `wasd`, and the end of the input as `q`.
fn read_key() -> io::Result<char> {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return Ok(io::stdin().lock().bytes().next().transpose()?.map_or('q', char::from));
    }
    Ok(match Term::stdout().read_key()? {
        Key::ArrowUp => 'w',
        Key::ArrowDown => 's',
        Key::ArrowLeft => 'a',
        Key::ArrowRight => 'd',
        Key::Backspace => 'u',
        Key::Escape => 'q',
        Key::Char(key) => key.to_ascii_lowercase(),
        _ => ' ',
    })
}
