//! Every item keeps the path at which it was released, with no warning, wherever it is documented.

#![deny(deprecated)]
#![expect(unused_imports, reason = "that they resolve is the test")]

use const_maze::plumbing::{
    DoorTimesIter as _, Meter as _, PackReader as _, ParseMoveError as _, decode as _,
    read_grid as _,
};
use const_maze::{
    Advice, Cell, CellState, CountError, DoorTimes, DoorTimesIter, Game, GameLevel, Legend, Level,
    Maze, MazeType, MediumHint, MediumMaze, MediumRoute, Meter, Move, OutOfBudget, Outlook, Pack,
    PackReader, ParseError, ParseErrorKind, ParseMoveError, ReadError, Reason, Route, RouteError,
    RouteErrorKind, SmallHint, SmallMaze, SmallRoute, Solver, StoredRoute, Tiles, Verdict, decode,
    design, read_grid,
};
