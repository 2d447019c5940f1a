//! A small game for the terminal: `cargo run --example game`.
//!
//! The levels come from `maze design`. The build proves that each has exactly one route, and stores
//! it, so the game gives hints with no solver. Take a wall out of `campaign.txt` to see it fail.

use std::io::{self, IsTerminal, Read};

use console::{Key, Term, style};
use const_maze::{Level, Maze, Move, Outlook, StoredRoute, maze};

type SolvedLevel = Level<Maze, StoredRoute>;

maze! { assert unique, levels: "campaign.txt" }
const CAMPAIGN: &[SolvedLevel] = maze! { route, levels: "campaign.txt" };

const RULES: &str = "The floor falls away behind you. Be at the door just as it opens.";
const KEYS: &str = "arrows or wasd: move   u: undo   h: hint   r: restart   n: next   q: quit";

fn main() -> io::Result<()> {
    for (number, level) in (1..).zip(CAMPAIGN) {
        let (maze, route) = (level.maze(), level.route());
        let outlook = |moves: &[Move]| maze.outlook_along(moves, &route);
        let (mut moves, mut news) = (Vec::new(), RULES.to_owned());
        loop {
            show(number, level, &moves, &news)?;
            news.clear();
            match read_key()? {
                'q' => return Ok(()),
                'n' => break,
                _ if outlook(&moves) == Outlook::Won => break,
                'u' => _ = moves.pop(),
                'r' => moves.clear(),
                'h' => news = hint(&moves, outlook),
                key => moves.extend("wsad".find(key).map(|index| Move::ALL[index])),
            }
            match outlook(&moves) {
                Outlook::Won => news = "You are out! Press a key to go on.".into(),
                Outlook::Lost if maze.check_moves(&moves) == Ok(maze.door()) => {
                    news = "The door is still shut. Undo, or restart.".into();
                }
                Outlook::Illegal(error) => {
                    news = format!("No: {error}.");
                    moves.pop();
                }
                Outlook::Winnable(_) | Outlook::Lost => {}
            }
        }
    }
    println!("That was the last level.");
    Ok(())
}

/// The next move from the last position that could still be won.
fn hint(moves: &[Move], outlook: impl Fn(&[Move]) -> Outlook) -> String {
    let advice = (0..=moves.len()).find_map(|back| match outlook(&moves[..moves.len() - back]) {
        Outlook::Winnable(next) if back == 0 => Some(format!("Go {next:?}.")),
        Outlook::Winnable(next) => Some(format!("This is lost. Undo {back}, then go {next:?}.")),
        _ => None,
    });
    advice.unwrap_or_default()
}

fn show(number: u32, level: &SolvedLevel, moves: &[Move], news: &str) -> io::Result<()> {
    let tiles = level.maze().draw_game(moves).to_string();
    let tiles = tiles.chars().map(|tile| match tile {
        '\n' => "\n".into(),
        'X' => "██".into(),
        '@' | 'D' => format!("{} ", style(tile).green().bold()),
        '.' => ". ".into(),
        _ => format!("{} ", style(tile).yellow()),
    });
    let board: String = tiles.collect();
    let (name, made, steps) = (style(level.name()).bold(), moves.len(), level.steps());
    let screen = Term::stdout();
    if screen.is_term() {
        screen.clear_screen()?;
    }
    screen.write_line(&format!("Level {number}: {name}   step {made} of {steps}\n\n{board}\n"))?;
    screen.write_line(&format!("{news}\n{}", style(KEYS).dim()))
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
