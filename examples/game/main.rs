//! A small game for the terminal: `cargo run --example game`.
//!
//! The levels come from `maze design`. The build proves that each has exactly one route, and stores
//! it, so a hint takes no search. Take a wall out of `campaign.txt` to see it fail.

use std::io::{self, IsTerminal, Read};

use console::{Key, Term, style};
use const_maze::{Advice, CellState, Game, Move, maze};

const KEYS: &str = "arrows or wasd: move   u: undo   h: hint   r: restart   n: next   q: quit";

fn main() -> io::Result<()> {
    let with_door = maze! { assert unique, route, fill, levels: "campaign.txt" };
    let with_none = maze! { assert unique, route, fill, door: anywhere, levels: "no-door.txt" };
    for (number, level) in (1..).zip(with_door.iter().chain(with_none)) {
        let title = format!("Level {number}: {}", style(level.name()).bold());
        let (mut game, mut hint) = (level.game(), None);
        loop {
            show(&title, &game, hint.take())?;
            match read_key()? {
                'q' => return Ok(()),
                key if key == 'n' || game.is_won() => break,
                'u' => _ = game.undo(),
                'r' => game.restart(),
                'h' => hint = level.hint(&game),
                // An illegal move does nothing.
                'w' => _ = game.step(Move::Up),
                's' => _ = game.step(Move::Down),
                'a' => _ = game.step(Move::Left),
                'd' => _ = game.step(Move::Right),
                _ => {}
            }
        }
    }
    println!("That was the last level.");
    Ok(())
}

fn show(title: &str, game: &Game, hint: Option<Advice>) -> io::Result<()> {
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
    let news = match hint {
        Some(Advice::Step(step)) => &format!("Go {step:?}."),
        Some(Advice::Undo(moves)) => &format!("This is lost. Undo {moves}."),
        None if game.is_won() => "You have won! Press a key to go on.",
        None if game.maze().has_door() => "Walk on all the floor, and then out of the door.",
        None => "Walk on all the floor, and end where you like.",
    };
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
