//! Drawing levels as SVG.

mod text;

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::{self, Formatter};

use const_maze_core::{Cell, Maze, Route};

use self::text::{Escaped, width_of, wrap};

/// Sizes in pixels. Cards wrap at the width of a README or of a printed page.
const WIDTH: u32 = 900;
const GAP: u32 = 12;
const MARGIN: u32 = 14;
/// The height of each line of a name, and of the door time with the space under it.
const NAME_LINE: u32 = 19;
const TIME_LINE: u32 = 25;

/// The longest side of a picture that librsvg can render.
const MAX_SIDE: u32 = 32_767;

/// resvg takes `sans-serif` to mean Arial, and draws no text if that is missing. So this names the
/// usual fonts of macOS, Windows and Linux first.
const FONTS: &str = "Helvetica, Arial, Liberation Sans, DejaVu Sans, Noto Sans, sans-serif";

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
/// The picture is up to 900 pixels wide. For hundreds of levels it is wider, so that neither side
/// passes the 32,767 pixels that librsvg can render.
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

    /// Doubles the width until the sheet is short enough to render, or wider than it is tall.
    fn layout(&self) -> Layout {
        let mut width = WIDTH;
        loop {
            let layout = self.layout_within(width);
            if layout.size[1] <= MAX_SIDE.max(width) {
                return layout;
            }
            width = width.saturating_mul(2);
        }
    }

    fn layout_within(&self, sheet_width: u32) -> Layout {
        let (mut x, mut y, mut right, mut bottom) = (1, 1, 1, 1u32);
        let corners = self.cards.iter().map(|card| {
            let [width, height] = card.size();
            if x > 1 && x + width > sheet_width {
                (x, y) = (1, bottom.saturating_add(GAP));
            }
            let corner = [x, y];
            (right, bottom) = (right.max(x + width), bottom.max(y.saturating_add(height)));
            x += width + GAP;
            corner
        });
        Layout { corners: corners.collect(), size: [right + 1, bottom.saturating_add(1)] }
    }
}

struct Layout {
    /// The top left corner of each card.
    corners: Vec<[u32; 2]>,
    size: [u32; 2],
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Layout { corners, size: [right, bottom] } = self.layout();
        // Thousands of levels are too many for any shape of sheet, so they are scaled down.
        let scale = right.max(bottom).div_ceil(MAX_SIDE);
        let (width, height) = (right.div_ceil(scale), bottom.div_ceil(scale));
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#)?;
        writeln!(f, r#" viewBox="0 0 {right} {bottom}" font-family="{FONTS}">"#)?;
        let mut clips = Clips::new();
        for (card, [x, y]) in self.cards.iter().zip(corners) {
            writeln!(f, r#"<g transform="translate({x} {y})" fill="{INK}">"#)?;
            card.draw(f, &mut clips)?;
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

/// The sizes of the clips that a sheet has defined so far.
type Clips = BTreeSet<[u32; 2]>;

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
        let caption =
            self.name_lines().into_iter().map(width_of).fold(width_of(&self.time()), u32::max);
        [width.max(caption) + 2 * MARGIN, self.board_top() + height + MARGIN]
    }

    /// A card grows to hold its name on one line, but not past the width of the sheet.
    fn name_lines(&self) -> Vec<&str> {
        wrap(&self.name, WIDTH - 3 * MARGIN)
    }

    fn board_top(&self) -> u32 {
        MARGIN + self.name_lines().len() as u32 * NAME_LINE + TIME_LINE
    }

    fn time(&self) -> String {
        format!("{} step{}", self.steps, if self.steps == 1 { "" } else { "s" })
    }

    fn draw(&self, f: &mut Formatter<'_>, clips: &mut Clips) -> fmt::Result {
        let [width, height] = self.size();
        write!(f, r#"<rect width="{width}" height="{height}" rx="8""#)?;
        writeln!(f, r#" fill="{PAPER}" stroke="{RULE}"/>"#)?;
        self.draw_caption(f, clips)?;
        writeln!(f, r#"<g transform="translate({MARGIN} {})">"#, self.board_top())?;
        self.draw_board(f)?;
        self.draw_route(f)?;
        writeln!(f, "</g>")
    }

    /// The name and the door time. They are clipped to the card, in case some characters are even
    /// broader than was guessed. The clip's id is its size, so if a page has two sheets, clips with
    /// the same id are the same.
    fn draw_caption(&self, f: &mut Formatter<'_>, clips: &mut Clips) -> fmt::Result {
        let (width, height) = (self.size()[0], self.board_top());
        let id = format!("caption-{width}x{height}");
        if clips.insert([width, height]) {
            write!(f, r#"<clipPath id="{id}"><rect width="{width}" height="{height}"/>"#)?;
            writeln!(f, "</clipPath>")?;
        }
        writeln!(f, r#"<g clip-path="url(#{id})">"#)?;
        let mut baseline = MARGIN + 13;
        for line in self.name_lines() {
            write!(f, r#"<text x="{MARGIN}" y="{baseline}" font-size="15" font-weight="bold">"#)?;
            writeln!(f, "{}</text>", Escaped(line))?;
            baseline += NAME_LINE;
        }
        writeln!(f, r#"<text x="{MARGIN}" y="{baseline}" font-size="13">{}</text>"#, self.time())?;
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

    /// The route if there is one, and the start and any door in any case.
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
        let start = (self.maze.start(), 'S', START, half);
        let door = self.maze.door().map(|door| (door, 'D', DOOR, 2));
        for (cell, letter, colour, round) in [start].into_iter().chain(door) {
            let [x, y] = self.middle(cell);
            let (left, top, full) = (x - half, y - half, 2 * half);
            write!(f, r#"<rect x="{left}" y="{top}" width="{full}" height="{full}""#)?;
            write!(f, r#" rx="{round}" fill="{colour}"/><text x="{x}" y="{}""#, y + side / 4)?;
            write!(f, r#" font-size="{font}" font-weight="bold" text-anchor="middle""#)?;
            writeln!(f, r#" fill="{PAPER}">{letter}</text>"#)?;
        }
        Ok(())
    }

    fn middle(&self, Cell { row, column }: Cell) -> [u32; 2] {
        [column, row].map(|cells| u32::from(cells) * self.cell() + self.cell() / 2)
    }
}
