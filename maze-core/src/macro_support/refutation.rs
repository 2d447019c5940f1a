//! The message for a false claim. It words what others have found, and solves nothing.

use super::times::Times;
use super::{Claim, Message, Routes};
use crate::model::draw::Drawing;
use crate::{Cell, DoorTimes, Maze, Reason};

/// The routes that should not be there, as far as they are known, or why there is none.
pub(super) type Evidence<'a> = Result<&'a Routes, Reason>;

/// A false claim, with as much evidence and advice as was found in time.
pub(super) struct Refutation<'a> {
    pub claim: Claim,
    pub maze: &'a Maze,
    /// `None` if the claim is about filling the maze.
    pub steps: Option<u32>,
    pub evidence: Evidence<'a>,
    /// A cell that makes the claim true if it turns from floor to wall, or from wall to floor.
    pub fix: Option<Cell>,
    pub times: Option<Times>,
}

impl Refutation<'_> {
    /// Says why the claim is false, and the ways out.
    pub const fn message(&self) -> Message {
        let mut text = Message::EMPTY;
        self.headline(&mut text);
        if let Err(reason) = self.evidence {
            reason.describe(&mut text);
        }
        self.draw_routes(&mut text);
        self.describe_fix(&mut text);
        self.describe_times(&mut text);
        text
    }

    const fn headline(&self, text: &mut Message) {
        let template = match (self.evidence, self.claim, self.steps) {
            (Ok(_), Claim::Unique, Some(_)) => "more than one route takes exactly {} step{s}",
            (Err(_), _, Some(_)) if !self.maze.has_door() => "no route takes exactly {} step{s}\n",
            (Ok(_), _, Some(_)) if !self.maze.has_door() => "a route takes exactly {} step{s}",
            (Err(_), _, Some(_)) => "the walker cannot reach the door in exactly {} step{s}\n",
            (Ok(_), _, Some(_)) => "the walker can reach the door in exactly {} step{s}",
            (Err(_), _, None) => "no route fills the maze, which has {} open cell{s}\n",
            (Ok(_), Claim::Unique, None) => "more than one route fills the maze",
            (Ok(_), _, None) => "a route fills the maze",
        };
        let number = if let Some(steps) = self.steps { steps } else { self.maze.fill() + 1 };
        text.write(template, &[number]);
    }

    /// Side by side.
    const fn draw_routes(&self, text: &mut Message) {
        let Ok(routes @ [Some(_), _]) = self.evidence else { return };
        each!(0..self.maze.rows(), |row| {
            text.push('\n');
            each!(0..routes.len(), |index| if let Some(route) = &routes[index] {
                text.write("    ", &[]);
                Drawing::new(&self.maze.0, route.moves()).row(row, text);
            });
        });
    }

    const fn describe_fix(&self, text: &mut Message) {
        let Some(cell) = self.fix else {
            match (self.evidence, self.claim) {
                (Err(Reason::WalledOff), _) => {
                    text.write("\nhelp: remove walls until floor joins `S` to `D`", &[]);
                }
                (Ok(_), Claim::Trapped) => {}
                _ if self.steps.is_none() => {
                    let help = "\nhelp: the command `maze fix --fill` looks for walls to change";
                    text.write(help, &[]);
                }
                (Ok(_), Claim::Unique) => {
                    text.write("\nhelp: the command `maze fix` looks for walls to change", &[]);
                }
                _ => {}
            }
            return;
        };
        let change = match (self.steps, self.claim, self.maze.is_open(cell)) {
            (None, Claim::Escapes, true) => {
                "with a wall at row {}, column {}, a route fills the rest"
            }
            (None, Claim::Unique, true) => {
                "with a wall at row {}, column {}, exactly one route fills the rest"
            }
            (None, Claim::Escapes, false) => {
                "without the wall at row {}, column {}, a route fills the maze"
            }
            (None, Claim::Unique, false) => {
                "without the wall at row {}, column {}, exactly one route fills the maze"
            }
            (_, Claim::Unique, true) => "a wall at row {}, column {} leaves one route",
            (_, Claim::Unique, false) => {
                "removing the wall at row {}, column {} opens a route, and only one"
            }
            (_, Claim::Escapes, _) => "removing the wall at row {}, column {} opens a route",
            (_, Claim::Trapped, _) => "a wall at row {}, column {} leaves no route",
        };
        text.write("\nhelp: ", &[]);
        text.write(change, &[cell.row as u32 + 1, cell.column as u32 + 1]);
    }

    const fn describe_times(&self, text: &mut Message) {
        let Some(times) = &self.times else { return };
        let (all, unique) = (DoorTimes::from_set(&times.all), DoorTimes::from_set(&times.unique));
        let (lead, times) = match self.claim {
            _ if all.is_empty() => return,
            Claim::Escapes => ("\nhelp: `steps` can be ", all),
            Claim::Trapped => ("\nhelp: the walker is trapped unless `steps` is ", all),
            Claim::Unique if !unique.is_empty() => {
                ("\nhelp: there is exactly one route when `steps` is ", unique)
            }
            Claim::Unique if self.evidence.is_err() => {
                ("\nnote: there are routes when `steps` is ", all)
            }
            Claim::Unique => return,
        };
        text.write(lead, &[]);
        times.describe(text);
    }
}
