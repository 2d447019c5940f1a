//! How good and how quick designing, fixing and grading are, on one thread: `cargo bench --bench design`.

#[path = "../tests/design/boards.rs"]
mod boards;

use std::time::Instant;

use boards::Kind;
use const_maze_core::{Cell, Maze, Solver};
use const_maze_design::{Designer, Difficulty, Grade, fix, routes};
use fastrand::Rng;

/// The side of a board, and how many levels to design at the default grade.
const DESIGNS: [(u8, u64); 5] = [(8, 200), (10, 100), (14, 40), (20, 20), (32, 5)];

/// The boards to fix at each size: half at their longest walk, half at a door time below it.
const FIXES: u32 = 20;

/// The 10×10 boards to grade, of each kind.
const GRADINGS: usize = 10;

/// Runs the tables that are named, or all of them.
fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let tables =
        [("design", designs as fn()), ("series", series), ("fix", fixes), ("grade", grades)];
    for (name, table) in tables {
        if named.is_empty() || named.iter().any(|word| word == name) {
            table();
        }
    }
}

fn designs() {
    println!(
        "| Board | Levels | Least T / cells | Least choices / T | Mean | Worst | Easy | Hard | No door |"
    );
    for (side, levels) in DESIGNS {
        let designer = Designer::new(side, side);
        let [mut long, mut choices, mut times] = [const { Figures(Vec::new()) }; 3];
        for number in 0..levels {
            let level = times.time(|| designer.design(number).unwrap());
            assert_eq!(Solver::new().count_up_to(level.maze(), level.steps(), 2), Ok(1));
            long.share(level.steps(), u32::from(side).pow(2));
            choices.share(level.difficulty().choices(), level.steps());
        }
        let others =
            [designer.grade(Grade::Easy), designer.grade(Grade::Hard), designer.door_anywhere()];
        let [easy, hard, no_door] = others.map(|designer| {
            let mut times = Figures(Vec::new());
            for number in 0..levels / 5 {
                times.time(|| designer.design(number).unwrap());
            }
            times.mean()
        });
        print!("| {side}×{side} | {levels} | {:.2} | {:.2} ", long.least(), choices.least());
        print!("| {:.3} s | {:.3} s ", times.mean(), times.most());
        println!("| {easy:.3} s | {hard:.3} s | {no_door:.3} s |");
    }
}

fn series() {
    println!("\n| 365 levels of 5×5 | Medium | Time |");
    let designer = Designer::new(5, 5);
    for (name, designer) in [("A door", designer), ("No door", designer.door_anywhere())] {
        let mut times = Figures(Vec::new());
        let year: Vec<_> = times.time(|| designer.series().take(365).map(Result::unwrap).collect());
        let medium = year.iter().filter(|level| level.difficulty().grade() == Grade::Medium);
        println!("| {name} | {} | {:.1} s |", medium.count(), times.most());
    }
}

/// All that `maze explain` asks about a level with many routes.
fn grades() {
    println!("\n| Door | T | Levels | Mean | Worst |");
    let (rng, solver) = (&mut Rng::with_seed(0), Solver::new());
    let kinds =
        Kind::BUILT.into_iter().chain(Kind::PATTERNED).chain([0, 5, 15].map(Kind::Scattered));
    let kinds = kinds.flat_map(|kind| [kind; GRADINGS]);
    let boards: Vec<_> = kinds.map(|kind| kind.board(rng, 10, 10).maze()).collect();
    for door in ["yes", "no"] {
        for time in ["fill", "longest", "any"] {
            let mut times = Figures(Vec::new());
            for board in &boards {
                let board = if door == "yes" { *board } else { board.without_door() };
                let (maze, steps) = level_at(rng, &board, time);
                if solver.count_up_to(&maze, steps, 2) == Ok(2) {
                    times.time(|| {
                        let two: Vec<_> = routes(&solver, &maze, steps).take(2).flatten().collect();
                        Difficulty::of(&solver, &maze, &two[0]).unwrap()
                    });
                }
            }
            let (levels, mean, worst) = (times.0.len(), times.mean(), times.most());
            println!("| {door} | {time} | {levels} | {mean:.3} s | {worst:.3} s |");
        }
    }
}

/// A level on `board`. To be filled, it gets a wall on each cell that its longest route leaves out.
fn level_at(rng: &mut Rng, board: &Maze, time: &str) -> (Maze, u32) {
    let longest = Solver::new().longest(board).unwrap().unwrap();
    match time {
        "fill" => {
            let is_walked = |cell| longest.cells().any(|walked| walked == cell);
            (
                Maze::from_fn(10, 10, board.start(), board.door(), is_walked).unwrap(),
                longest.steps(),
            )
        }
        "longest" => (*board, longest.steps()),
        _ => {
            let times = Solver::new().door_times(board).unwrap();
            (*board, rng.choice(times.iter().collect::<Vec<_>>()).unwrap())
        }
    }
}

fn fixes() {
    println!("\n| Board | T kept | Least new T / T | Changed cells, mean | Most | Mean | Worst |");
    let rng = &mut Rng::with_seed(0);
    for side in [8, 10, 12] {
        let [mut steps_kept, mut changes, mut times] = [const { Figures(Vec::new()) }; 3];
        let mut kept = 0;
        for number in 0..FIXES {
            let (maze, steps) = random_level(rng, side, number % 2 == 0);
            let fixed = times.time(|| fix(&Solver::new(), &maze, steps).unwrap());
            assert_eq!(Solver::new().count_up_to(fixed.maze(), fixed.steps(), 2), Ok(1));
            kept += u32::from(fixed.steps() == steps);
            steps_kept.share(fixed.steps(), steps);
            let changed = fixed.added_walls().chain(fixed.removed_walls()).count() as u32;
            changes.share(100 * changed, u32::from(side).pow(2));
        }
        print!("| {side}×{side} | {kept} of {FIXES} | {:.2} ", steps_kept.least());
        print!("| {:.1}% | {:.1}% ", changes.mean(), changes.most());
        println!("| {:.1} s | {:.1} s |", times.mean(), times.most());
    }
}

/// A board with 10% to 25% walls, at its longest walk or at any of its door times.
fn random_level(rng: &mut Rng, side: u8, is_longest: bool) -> (Maze, u32) {
    let cells = (0..side).flat_map(|row| (0..side).map(move |column| Cell { row, column }));
    let mut cells: Vec<Cell> = cells.collect();
    loop {
        rng.shuffle(&mut cells);
        let walls = &cells[2..][..cells.len() * rng.usize(10..=25) / 100];
        let open = Maze::open(side, side, cells[0], cells[1]).unwrap();
        let maze = walls.iter().fold(open, |maze, &cell| maze.with_wall(cell).unwrap());
        let times = Solver::new().door_times(&maze).unwrap();
        if let Some(steps) =
            if is_longest { times.longest() } else { rng.choice(times.iter().collect::<Vec<_>>()) }
        {
            return (maze, steps);
        }
    }
}

struct Figures(Vec<f64>);

impl Figures {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed().as_secs_f64());
        result
    }

    fn share(&mut self, part: u32, whole: u32) {
        self.0.push(f64::from(part) / f64::from(whole));
    }

    fn least(&self) -> f64 {
        self.0.iter().copied().fold(f64::INFINITY, f64::min)
    }

    fn most(&self) -> f64 {
        self.0.iter().copied().fold(0.0, f64::max)
    }

    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / f64::from(self.0.len() as u32)
    }
}
