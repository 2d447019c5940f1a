use const_maze_core::{Cell, Maze};
use const_maze_design::Sheet;
use roxmltree::{Document, Node};

use crate::maze;

fn all<'a>(node: Node<'a, 'a>, tag: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |node| node.has_tag_name(tag))
}

fn numbers(node: Node, attribute: &str) -> Vec<u32> {
    let parts = node.attribute(attribute).unwrap().split(|c: char| !c.is_ascii_digit());
    parts.filter_map(|part| part.parse().ok()).collect()
}

#[test]
fn a_name_stays_text_whatever_it_holds() {
    let mut sheet = Sheet::new();
    sheet.add("</text><script>&amp; \"迷路\" ]]>\0\u{FFFF}", &maze("SD"), 1);
    let svg = sheet.to_string();
    let svg = Document::parse(&svg).unwrap();
    let texts: Vec<_> = all(svg.root(), "text").filter_map(|text| text.text()).collect();
    assert_eq!(texts, ["</text><script>&amp; \"迷路\" ]]>��", "1 step", "S", "D"]);
}

#[test]
fn two_sheets_on_one_page_share_an_id_only_for_the_same_clip() {
    let mut clips = std::collections::HashMap::new();
    for boards in [["SD", "SD"], ["S..............D", "SD"]] {
        let mut sheet = Sheet::new();
        for board in boards {
            sheet.add("Name", &maze(board), 1);
        }
        let svg = sheet.to_string();
        let document = Document::parse(&svg).unwrap();
        for node in document.descendants() {
            if let Some(id) = node.attribute("id") {
                let clip = svg[node.range()].to_owned();
                assert_eq!(*clips.entry(id.to_owned()).or_insert(clip.clone()), clip);
            }
        }
    }
    assert_eq!(clips.len(), 2);
}

#[test]
fn walls_and_the_route_lie_on_their_cells() {
    let (mut sheet, maze) = (Sheet::new(), maze("S.X X.D"));
    sheet.add_solved("", &maze, &maze.route(3).unwrap());
    let svg = sheet.to_string();
    let svg = Document::parse(&svg).unwrap();
    let route = all(svg.root(), "polyline").next().unwrap();
    assert_eq!(numbers(route, "points"), [16, 16, 48, 16, 48, 48, 80, 48]);
    let walls = all(svg.root(), "path").last().unwrap();
    assert_eq!(walls.attribute("d"), Some("M64 0h32v32h-32zM0 32h32v32h-32z"));
}

#[test]
fn cards_of_all_sizes_fit_on_the_sheet_and_do_not_overlap() {
    let mut sheet = Sheet::new();
    assert!(Document::parse(&sheet.to_string()).is_ok());
    for (side, name) in [(2, 0), (32, 5), (8, 40), (3, 5000), (32, 1), (32, 1), (9, 9), (2, 2)] {
        let maze = Maze::open(side, side, Cell { row: 0, column: 0 }, Cell { row: 1, column: 1 });
        sheet.add(&"W".repeat(name), &maze.unwrap(), u32::MAX);
    }
    let svg = sheet.to_string();
    let svg = Document::parse(&svg).unwrap();
    let size = numbers(svg.root_element(), "viewBox").split_off(2);
    let mut cards: Vec<[_; 2]> = Vec::new();
    for card in svg.root_element().children().filter(Node::is_element) {
        let (corner, ground) = (numbers(card, "transform"), all(card, "rect").next().unwrap());
        let spans = [(0, "width"), (1, "height")]
            .map(|(axis, length)| corner[axis]..corner[axis] + numbers(ground, length)[0]);
        assert!(spans[0].end < size[0] && spans[1].end < size[1] && size[0] <= 900);
        for other in &cards {
            let is_apart = |(a, b): (&std::ops::Range<u32>, &std::ops::Range<u32>)| {
                a.end < b.start || b.end < a.start
            };
            assert!(spans.iter().zip(other).any(is_apart));
        }
        cards.push(spans);
    }
    assert_eq!(cards.len(), 8);
}

#[test]
fn a_name_too_long_for_the_sheet_is_wrapped_and_kept_whole() {
    for name in ["The long way round ".repeat(12), "Щ".repeat(120)] {
        let mut sheet = Sheet::new();
        sheet.add(&name, &maze("SD"), 1);
        let svg = sheet.to_string();
        let svg = Document::parse(&svg).unwrap();
        let lines = all(svg.root(), "text").filter(|text| numbers(*text, "font-size") == [15]);
        let lines: Vec<_> = lines.map(|line| line.text().unwrap()).collect();
        assert_eq!((lines.len(), lines.concat()), (3, name.clone()));
        assert_eq!(lines[0].ends_with(' '), name.contains(' '));
    }
}

#[test]
fn no_side_of_a_sheet_is_too_long_to_render() {
    let hall = Maze::open(32, 32, Cell { row: 0, column: 0 }, Cell { row: 1, column: 1 }).unwrap();
    for (levels, is_full_size) in [(365, true), (8000, false)] {
        let mut sheet = Sheet::new();
        (0..levels).for_each(|_| sheet.add("", &hall, 2));
        let svg = sheet.to_string();
        let svg = Document::parse(&svg).unwrap();
        let size = ["width", "height"].map(|side| numbers(svg.root_element(), side)[0]);
        assert!(size.iter().all(|&side| side <= 32_767), "{size:?}");
        assert_eq!(numbers(svg.root_element(), "viewBox")[2..] == size, is_full_size);
    }
}

/// The widths are those of the broadest font that a sheet names, in bold at size 15.
#[test]
fn a_card_has_room_for_its_name_on_a_linux_with_no_arial() {
    for (letter, width_of_20) in [("n", 214), ("0", 209), ("O", 255), ("W", 331), ("Щ", 398)] {
        let mut sheet = Sheet::new();
        sheet.add(&letter.repeat(20), &maze("SD"), 1);
        let svg = sheet.to_string();
        let svg = Document::parse(&svg).unwrap();
        assert!(svg.root_element().attribute("font-family").unwrap().contains("DejaVu Sans"));
        let [card, name] = ["rect", "text"].map(|tag| all(svg.root(), tag).next().unwrap());
        assert!(2 * numbers(name, "x")[0] + width_of_20 <= numbers(card, "width")[0], "{letter}");
    }
}
