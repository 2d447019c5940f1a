//! How good and how quick `design` and `fix` are, on one thread: `cargo bench --bench design`.

use std::time::Instant;

use const_maze_core::{Cell, Maze, Solver};
use const_maze_design::{Designer, Grade, fix};
use fastrand::Rng;

/// The side of a board, and how many levels to design at the default grade.
const DESIGNS: [(u8, u64); 5] = [(8, 200), (10, 100), (14, 40), (20, 20), (32, 5)];

/// The boards to fix at each size: half at their longest walk, half at a door time below it.
const FIXES: u32 = 20;

fn main() {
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
            if is_longest { times.longest() } else { rng.choice(Vec::from_iter(times.iter())) }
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
