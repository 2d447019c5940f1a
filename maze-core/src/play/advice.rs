//! Hints for a game in progress, from a stored route or from a solver.

use super::game::game_example;
use crate::base::budget::Budget;
use crate::{Game, MazeType, Move, OutOfBudget, Outlook, RouteError};

/// What a hint tells the player to do. [`Level::hint`](crate::Level::hint) gives it, and
/// [`Game::follow`] does it.
///
#[doc = game_example!(
    "let text = match game.hint() {",
    r#"    Some(Advice::Step(step)) => format!("Go {step:?}."),"#,
    r#"    Some(Advice::Undo(moves)) => format!("Undo {moves}."),"#,
    "    None => String::new(),",
    "};",
    r#"assert_eq!(text, "Go Down.");"#
)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Advice {
    /// Make this move.
    Step(Move),
    /// Undo this many moves first: at least one.
    Undo(usize),
}

impl<M: MazeType> Game<M> {
    /// Does as a hint says. It is an error only if the hint was for another position, and its move
    /// is illegal in this one.
    ///
    #[doc = game_example!(
        "while let Some(advice) = game.hint() {",
        "    game.follow(advice)?;",
        "}",
        "assert!(game.is_won());"
    )]
    pub fn follow(&mut self, advice: Advice) -> Result<(), RouteError> {
        match advice {
            Advice::Step(step) => self.step(step)?,
            Advice::Undo(moves) => (0..moves.min(self.moves().len())).for_each(|_| _ = self.undo()),
        }
        Ok(())
    }

    /// Holds the player to one `route`: the next move along it, or how many to undo to be back on
    /// it. It is for firmware that has no room for a solver.
    ///
    /// It is `None` if the game is won, or if `route` breaks the rules of this game.
    ///
    #[doc = game_example!(
        "assert_eq!(game.hint_along(&maze.route(7)?), Some(Advice::Step(Move::Down)));",
        "game.undo();",
        "game.step(Move::Down)?;",
        "assert_eq!(game.hint_along(&maze.route(7)?), Some(Advice::Undo(1)));"
    )]
    pub fn hint_along(&self, route: impl IntoIterator<Item = Move>) -> Option<Advice> {
        if self.is_won() {
            return None;
        }
        let mut guide = Self::new(self.maze(), self.steps());
        // What follows the winning move is ignored, as a route may be kept in a longer buffer.
        route.into_iter().take(self.steps() as usize).try_for_each(|step| guide.step(step)).ok()?;
        let (moves, route) = (self.moves(), guide.moves());
        let shared = moves.iter().zip(route).take_while(|(made, right)| made == right).count();
        match moves.len() - shared {
            0 => route.get(shared).copied().map(Advice::Step),
            astray => Some(Advice::Undo(astray)),
        }
    }

    /// Asks the solver for a hint. If the game can still be won, it is a move that keeps it so. If
    /// not, it is the fewest moves to undo. It is `None` if the game is won, or if the level has no
    /// route at all.
    ///
    /// A program that calls this links the solver of `M`.
    ///
    #[doc = game_example!("assert_eq!(game.hint(), Some(Advice::Step(Move::Down)));")]
    pub fn hint(&self) -> Option<Advice> {
        unbounded!(self.hint_within())
    }

    /// [`hint`](Self::hint) within one [budget](OutOfBudget) for all its searches. A game that can
    /// be won takes one search, and a lost game a few.
    ///
    #[doc = game_example!(
        "assert_eq!(game.hint_within(1000), Ok(Some(Advice::Step(Move::Down))));",
        "assert_eq!(game.hint_within(0), Err(OutOfBudget));"
    )]
    pub fn hint_within(&self, budget: u64) -> Result<Option<Advice>, OutOfBudget> {
        let left = &mut Budget(budget);
        self.advise(|moves| self.maze().outlook_from_budget(moves, self.steps(), left))
    }

    /// Finds the advice by asking for the outlook after all the moves, and then after fewer.
    fn advise(
        &self,
        mut outlook: impl FnMut(&[Move]) -> Result<Outlook, OutOfBudget>,
    ) -> Result<Option<Advice>, OutOfBudget> {
        let moves = self.moves();
        match outlook(moves)? {
            Outlook::Winnable(step) => return Ok(Some(Advice::Step(step))),
            Outlook::Won => return Ok(None),
            Outlook::Lost | Outlook::Illegal(_) => {}
        }
        // Find the shortest prefix of the moves that is lost. A lost game stays lost, so a binary
        // search does it: every prefix shorter than `first_untried` can be won.
        let (mut first_untried, mut shortest_lost) = (0, moves.len());
        while first_untried < shortest_lost {
            let middle = first_untried.midpoint(shortest_lost);
            match outlook(&moves[..middle])? {
                Outlook::Winnable(_) => first_untried = middle + 1,
                _ => shortest_lost = middle,
            }
        }
        if shortest_lost == 0 {
            // Lost before the first move: the level has no route.
            return Ok(None);
        }
        // Undo the move that lost the game, and all after it.
        Ok(Some(Advice::Undo(moves.len() - shortest_lost + 1)))
    }
}

#[cfg(feature = "alloc")]
impl crate::Solver {
    /// See [`Game::hint`]. All the searches of one hint share the budget.
    ///
    #[doc = example!(Maze,
        "let hint = Solver::new().hint(&Game::new(&maze, 7))?;",
        "assert_eq!(hint, Some(Advice::Step(Move::Right)));"
    )]
    pub fn hint<M: MazeType>(&self, game: &Game<M>) -> Result<Option<Advice>, OutOfBudget> {
        let (maze, mut meter) = (game.maze().to_maze(), self.meter());
        game.advise(|moves| meter.strategy.outlook(&maze, moves, game.steps()))
    }
}
