//! The message for a false claim. It words what others have found, and solves nothing.

use super::times::Times;
use super::{Claim, Message, Routes};
use crate::model::draw::Drawing;
use crate::{Cell, Maze, Reason};

/// A false claim, with as much evidence and advice as was found in time.
pub struct Refutation<'a> {
    pub(super) claim: Claim,
    pub(super) maze: &'a Maze,
    pub(super) steps: u32,
    /// Why there is no route. `None` if there are too many.
    pub(super) reason: Option<Reason>,
    /// The routes that should not be there.
    pub(super) routes: Routes,
    /// A cell that makes the claim true if it turns from floor to wall, or from wall to floor.
    pub(super) fix: Option<Cell>,
    pub(super) times: Option<Times>,
}

impl Refutation<'_> {
    /// Says why the claim is false, and the ways out.
    pub const fn message(&self) -> Message {
        let mut text = Message::EMPTY;
        let headline = match (self.reason, self.claim) {
            (Some(_), _) => "the walker cannot reach the door in exactly {} step{s}\n",
            (None, Claim::Unique) => "more than one route takes exactly {} step{s}",
            (None, _) => "the walker can reach the door in exactly {} step{s}",
        };
        text.write(headline, &[self.steps]);
        if let Some(reason) = self.reason {
            reason.describe(&mut text);
        }
        self.draw_routes(&mut text);
        self.describe_fix(&mut text);
        self.describe_times(&mut text);
        text
    }

    /// Side by side.
    const fn draw_routes(&self, text: &mut Message) {
        let [Some(first), second] = &self.routes else { return };
        let mut row = 0;
        while row < self.maze.rows() {
            text.write("\n    ", &[]);
            Drawing { grid: &self.maze.0, moves: first.moves() }.row(row, text);
            if let Some(second) = second {
                text.write("    ", &[]);
                Drawing { grid: &self.maze.0, moves: second.moves() }.row(row, text);
            }
            row += 1;
        }
    }

    const fn describe_fix(&self, text: &mut Message) {
        let Some(cell) = self.fix else {
            match (self.reason, self.claim) {
                (Some(Reason::WalledOff), _) => {
                    text.write("\nhelp: remove walls until floor joins `S` to `D`", &[]);
                }
                (None, Claim::Unique) => {
                    text.write("\nhelp: the command `maze fix` looks for walls to change", &[]);
                }
                _ => {}
            }
            return;
        };
        let template = match (self.reason, self.claim) {
            (Some(_), Claim::Unique) => {
                "\nhelp: removing the wall at row {}, column {} opens a route, and only one"
            }
            (Some(_), _) => "\nhelp: removing the wall at row {}, column {} opens a route",
            (None, Claim::Unique) => "\nhelp: a wall at row {}, column {} leaves one route",
            (None, _) => "\nhelp: a wall at row {}, column {} leaves no route",
        };
        text.write(template, &[cell.row as u32 + 1, cell.column as u32 + 1]);
    }

    const fn describe_times(&self, text: &mut Message) {
        let Some(times) = &self.times else { return };
        let (all, unique) = (times.all(), times.unique());
        let (lead, times) = match self.claim {
            _ if all.is_empty() => return,
            Claim::Escapes => ("\nhelp: `steps` can be ", all),
            Claim::Trapped => ("\nhelp: the walker is trapped unless `steps` is ", all),
            Claim::Unique if !unique.is_empty() => {
                ("\nhelp: there is exactly one route when `steps` is ", unique)
            }
            Claim::Unique if self.reason.is_some() => {
                ("\nnote: there are routes when `steps` is ", all)
            }
            Claim::Unique => return,
        };
        text.write(lead, &[]);
        times.describe(text);
    }
}
