//! Drawing levels as SVG.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::{self, Formatter, Write};

use const_maze_core::{Cell, Maze, Route};

/// Sizes in pixels. Cards wrap at the width of a README or of a printed page.
const WIDTH: u32 = 900;
const GAP: u32 = 12;
const MARGIN: u32 = 14;
const CAPTION: u32 = 44;

/// A board is scaled toward this size, within the limits for one cell.
const BOARD: u32 = 256;
const CELL: [u32; 2] = [14, 32];

/// Each card has its own white ground, so that it reads on any page. The colours differ in
/// lightness too, for print.
const PAPER: &str = "#fff";
const FLOOR: &str = "#f4f1e8";
const RULE: &str = "#d5d1c4";
const INK: &str = "#2f3847";
const ROUTE: &str = "#e8820c";
const START: &str = "#17794a";
const DOOR: &str = "#1f5fc4";

/// Levels with their names and door times, side by side. It is displayed as one SVG picture.
///
/// ```
/// # use const_maze_core::*;
/// # use const_maze_design::*;
/// let maze = Maze::parse("S.X.\n..X.\n...D")?;
/// let mut sheet = Sheet::new();
/// sheet.add("Puzzle", &maze, 7);
/// sheet.add_solved("Q & A", &maze, &maze.route(7)?);
/// assert!(sheet.to_string().contains(">Q &amp; A</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    cards: Vec<Card>,
}

impl Sheet {
    /// A sheet with no levels yet.
    pub const fn new() -> Self {
        Self { cards: Vec::new() }
    }

    /// Adds a level.
    pub fn add(&mut self, name: &str, maze: &Maze, steps: u32) {
        self.cards.push(Card { name: name.into(), maze: *maze, steps, route: vec![] });
    }

    /// Adds a level with a route drawn on it.
    pub fn add_solved(&mut self, name: &str, maze: &Maze, route: &Route) {
        let (steps, route) = (route.steps(), route.cells().collect());
        self.cards.push(Card { name: name.into(), maze: *maze, steps, route });
    }

    /// The top left corner of each card, and the size of the whole.
    fn layout(&self) -> (Vec<[u32; 2]>, [u32; 2]) {
        let (mut x, mut y, mut right, mut bottom) = (1, 1, 1, 1u32);
        let corners = self.cards.iter().map(|card| {
            let [width, height] = card.size();
            if x > 1 && x + width > WIDTH {
                (x, y) = (1, bottom.saturating_add(GAP));
            }
            let corner = [x, y];
            (right, bottom) = (right.max(x + width), bottom.max(y.saturating_add(height)));
            x += width + GAP;
            corner
        });
        (corners.collect(), [right + 1, bottom.saturating_add(1)])
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (corners, [width, height]) = self.layout();
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#)?;
        writeln!(f, r#" viewBox="0 0 {width} {height}" font-family="sans-serif">"#)?;
        for (card, [x, y]) in self.cards.iter().zip(corners) {
            writeln!(f, r#"<g transform="translate({x} {y})" fill="{INK}">"#)?;
            card.draw(f)?;
            writeln!(f, "</g>")?;
        }
        f.write_str("</svg>")
    }
}

#[derive(Clone, Debug)]
struct Card {
    name: String,
    maze: Maze,
    steps: u32,
    route: Vec<Cell>,
}

impl Card {
    /// The side of a cell. It is even, so that its middle is a whole pixel.
    fn cell(&self) -> u32 {
        (BOARD / u32::from(self.maze.rows().max(self.maze.columns()))).clamp(CELL[0], CELL[1]) & !1
    }

    fn board(&self) -> [u32; 2] {
        [self.maze.columns(), self.maze.rows()].map(|cells| u32::from(cells) * self.cell())
    }

    fn size(&self) -> [u32; 2] {
        let [width, height] = self.board();
        let caption = width_of(&self.name).min(WIDTH - 3 * MARGIN).max(width_of(&self.time()));
        [width.max(caption) + 2 * MARGIN, height + CAPTION + 2 * MARGIN]
    }

    fn time(&self) -> String {
        format!("{} step{}", self.steps, if self.steps == 1 { "" } else { "s" })
    }

    fn draw(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [width, height] = self.size();
        write!(f, r#"<rect width="{width}" height="{height}" rx="8""#)?;
        writeln!(f, r#" fill="{PAPER}" stroke="{RULE}"/>"#)?;
        // Only a name that is wider than the whole sheet is set smaller.
        let size = (15 * (width - 2 * MARGIN) / width_of(&self.name).max(1)).clamp(1, 15);
        write!(f, r#"<text x="{MARGIN}" y="{}" font-size="{size}""#, MARGIN + 13)?;
        writeln!(f, r#" font-weight="bold">{}</text>"#, Escaped(&self.name))?;
        let (y, time) = (MARGIN + 32, self.time());
        writeln!(f, r#"<text x="{MARGIN}" y="{y}" font-size="13">{time}</text>"#)?;
        writeln!(f, r#"<g transform="translate({MARGIN} {})">"#, MARGIN + CAPTION)?;
        self.draw_board(f)?;
        self.draw_route(f)?;
        writeln!(f, "</g>")
    }

    fn draw_board(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (side, [width, height]) = (self.cell(), self.board());
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="{FLOOR}"/>"#)?;
        write!(f, r#"<path stroke="{RULE}" d=""#)?;
        (1..width / side).try_for_each(|line| write!(f, "M{} 0v{height}", line * side))?;
        (1..height / side).try_for_each(|line| write!(f, "M0 {}h{width}", line * side))?;
        write!(f, "\"/>\n<path stroke=\"{INK}\" d=\"")?;
        for wall in self.maze.cells().filter(|&cell| !self.maze.is_open(cell)) {
            let [x, y] = self.middle(wall).map(|middle| middle - side / 2);
            write!(f, "M{x} {y}h{side}v{side}h-{side}z")?;
        }
        write!(f, "\"/>\n<rect width=\"{width}\" height=\"{height}\"")?;
        writeln!(f, r#" fill="none" stroke="{INK}" stroke-width="2"/>"#)
    }

    /// The route if there is one, and its two ends in any case.
    fn draw_route(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let side = self.cell();
        if !self.route.is_empty() {
            write!(f, r#"<polyline fill="none" stroke="{ROUTE}" stroke-width="{}""#, side / 4)?;
            f.write_str(r#" stroke-linejoin="round" points=""#)?;
            for [x, y] in self.route.iter().map(|&cell| self.middle(cell)) {
                write!(f, " {x},{y}")?;
            }
            f.write_str("\"/>\n")?;
        }
        let (half, font) = (side / 2 - 1, side * 2 / 3);
        let ends = [(self.maze.start(), 'S', START, half), (self.maze.door(), 'D', DOOR, 2)];
        ends.into_iter().try_for_each(|(cell, letter, colour, round)| {
            let ([x, y], full) = (self.middle(cell), 2 * half);
            write!(f, r#"<rect x="{}" y="{}" width="{full}" height="{full}""#, x - half, y - half)?;
            write!(f, r#" rx="{round}" fill="{colour}"/><text x="{x}" y="{}""#, y + side / 4)?;
            write!(f, r#" font-size="{font}" font-weight="bold" text-anchor="middle""#)?;
            writeln!(f, r#" fill="{PAPER}">{letter}</text>"#)
        })
    }

    fn middle(&self, Cell { row, column }: Cell) -> [u32; 2] {
        [column, row].map(|cells| u32::from(cells) * self.cell() + self.cell() / 2)
    }
}

/// About the width of a caption in a broad font. Only the viewer knows the true one.
fn width_of(text: &str) -> u32 {
    let width = |character| match character {
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '\u{1100}'.. => 17,
        'A'..='Z' | '&' | '<' | '>' | '\u{80}'.. => 12,
        _ => 10,
    };
    text.chars().map(width).fold(0, u32::saturating_add)
}

/// Text as XML, in which no name can become markup or spoil the file.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '\t' | '\n' | '\r' => f.write_char(' '),
            ..' ' | '\u{FFFE}' | '\u{FFFF}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    }
}
