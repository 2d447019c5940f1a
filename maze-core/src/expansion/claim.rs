//! What an assertion claims, and the message when it is false.

use crate::base::budget::Budget;
use crate::base::text::Text;
use crate::engine::search::{Goal, search};
use crate::model::draw::Drawing;
use crate::rules::survey::reason;
use crate::{DoorTimes, Maze, Move};

/// Room for two drawings of the largest board, or for one and its door times.
pub(crate) type Message = Text<4096>;

/// The word after `assert`.
#[derive(Clone, Copy, Debug)]
pub enum Claim {
    /// There is a route.
    Escapes,
    /// There is none.
    Trapped,
    /// There is exactly one.
    Unique,
}

impl Claim {
    /// How many routes to count to settle the claim.
    pub const fn limit(self) -> u32 {
        if matches!(self, Self::Unique) { 2 } else { 1 }
    }

    /// Whether the claim is true, given the routes counted up to its [limit](Self::limit).
    pub const fn holds(self, routes: u32) -> bool {
        routes == !matches!(self, Self::Trapped) as u32
    }

    /// Says why the claim is false, and the way out. The drawings are left out if finding them
    /// takes more than `budget`.
    pub const fn refute(
        self,
        maze: &Maze,
        steps: u32,
        routes: u32,
        times: Option<&DoorTimes>,
        budget: u64,
    ) -> Message {
        let mut text = Message::EMPTY;
        if routes == 0 {
            text.write("the walker cannot reach the door in exactly {} step{s}\n", &[steps]);
            at_narrowest!(maze.0, |grid| reason(&grid, steps)).describe(&mut text);
        } else if routes == 1 {
            text.write("the walker can reach the door in exactly {} step{s}", &[steps]);
        } else {
            text.write("more than one route takes exactly {} step{s}", &[steps]);
        }
        draw_routes(maze, steps, routes, budget, &mut text);

        let help = match (self, times) {
            (Self::Unique, _) if routes > 1 => {
                text.write("\nhelp: wall up a cell to block one route, or change `steps`", &[]);
                return text;
            }
            (_, Some(times)) if times.shortest().is_none() => {
                text.write("\nhelp: remove walls until floor joins `S` to `D`", &[]);
                return text;
            }
            (Self::Escapes, _) => "\nhelp: `steps` can be ",
            (Self::Unique, _) => "\nhelp: there is a route when `steps` is ",
            (Self::Trapped, _) => "\nhelp: the walker is trapped unless `steps` is ",
        };
        if let Some(times) = times {
            text.write(help, &[]);
            times.describe(&mut text);
        }
        text
    }
}

/// Draws up to two routes side by side.
const fn draw_routes(maze: &Maze, steps: u32, routes: u32, budget: u64, text: &mut Message) {
    let mut moves = [Move::Up; 2 * 1023];
    let goal = &mut Goal { steps, limit: routes, moves: &mut moves };
    let Ok(1..) = at_narrowest!(maze.0, |grid| search(&grid, goal, &mut Budget(budget))) else {
        return;
    };
    let (first, rest) = moves.split_at(steps as usize);
    let mut row = 0;
    while row < maze.rows() {
        text.write("\n    ", &[]);
        Drawing { grid: &maze.0, moves: first }.row(row, text);
        if routes > 1 {
            text.write("    ", &[]);
            Drawing { grid: &maze.0, moves: rest.split_at(steps as usize).0 }.row(row, text);
        }
        row += 1;
    }
}

/// The message for a search that ran out of `budget`.
pub const fn out_of_budget(budget: u64) -> Message {
    let mut text = Message::EMPTY;
    text.write("the search ran out of its budget of ", &[]);
    text.number(budget);
    text.write(" before the answer was known\nhelp: raise it, for example with `budget: ", &[]);
    text.number(if budget < 100 { 1000 } else { budget.saturating_mul(10) });
    text.push('`');
    text
}
