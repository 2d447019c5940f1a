//! Hints for a game in progress, from a stored route or from a solver.

use core::convert::Infallible;

use super::game::game_example;
use crate::{Game, MazeType, Move, OutOfBudget, Outlook};

/// What a hint tells the player to do.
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
    /// The next move along a route of this level, or how many to undo to be back on it. `None` if
    /// the game is won. It needs no solver.
    ///
    /// If the level has other routes, a player who is on one of those is also told to undo.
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
        let (moves, mut route) = (self.moves(), route.into_iter());
        match moves.iter().position(|&made| route.next() != Some(made)) {
            Some(first_wrong) => Some(Advice::Undo(moves.len() - first_wrong)),
            None => route.next().map(Advice::Step),
        }
    }

    /// A move after which the game can still be won, or the fewest to undo until there is one.
    /// `None` if the game is won, or the level has no route. It links the solver of `M`.
    ///
    #[doc = game_example!("assert_eq!(game.hint(), Some(Advice::Step(Move::Down)));")]
    pub fn hint(&self) -> Option<Advice> {
        let Ok(advice) =
            self.advise::<Infallible>(|moves| Ok(self.maze().outlook(moves, self.steps())));
        advice
    }

    /// [`hint`](Self::hint) within a [budget](OutOfBudget). A lost game takes a few searches, so
    /// each gets an equal share of it.
    ///
    #[doc = game_example!(
        "assert_eq!(game.hint_within(1000), Ok(Some(Advice::Step(Move::Down))));",
        "assert_eq!(game.hint_within(0), Err(OutOfBudget));"
    )]
    pub fn hint_within(&self, budget: u64) -> Result<Option<Advice>, OutOfBudget> {
        // One for the present position, and one for each halving of the moves.
        let searches = 1 + usize::BITS - self.moves().len().leading_zeros();
        let share = budget / u64::from(searches);
        self.advise(|moves| self.maze().outlook_within(moves, self.steps(), share))
    }

    /// Finds the advice by asking for the outlook after all the moves, and then after fewer.
    fn advise<E>(
        &self,
        mut outlook: impl FnMut(&[Move]) -> Result<Outlook, E>,
    ) -> Result<Option<Advice>, E> {
        let moves = self.moves();
        match outlook(moves)? {
            Outlook::Winnable(step) => return Ok(Some(Advice::Step(step))),
            Outlook::Won => return Ok(None),
            Outlook::Lost | Outlook::Illegal(_) => {}
        }
        // A lost game stays lost, so a binary search finds how many moves it took to lose it.
        let (mut at_least, mut at_most) = (0, moves.len());
        while at_least < at_most {
            let middle = at_least.midpoint(at_most);
            match outlook(&moves[..middle])? {
                Outlook::Winnable(_) => at_least = middle + 1,
                _ => at_most = middle,
            }
        }
        let last_winnable = at_most.checked_sub(1);
        Ok(last_winnable.map(|made| Advice::Undo(moves.len() - made)))
    }
}

#[cfg(feature = "alloc")]
impl crate::Solver {
    /// See [`Game::hint`]. All its searches share one budget.
    ///
    #[doc = game_example!("assert_eq!(Solver::new().hint(&game)?, Some(Advice::Step(Move::Down)));")]
    pub fn hint<M: MazeType>(&self, game: &Game<M>) -> Result<Option<Advice>, OutOfBudget> {
        let (maze, mut meter) = ((*game.maze()).into(), self.meter());
        game.advise(|moves| meter.outlook(&maze, moves, game.steps()))
    }
}
