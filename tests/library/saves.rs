//! The stored forms of the `serde` feature. What these tests load is what users have on disk, so
//! it must go on loading.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Debug;

use const_maze::{Cell, Game, Level, Maze, MediumMaze, Move, Route, SmallMaze};
use fastrand::Rng;
use serde::de::{DeserializeOwned, Visitor, value};
use serde::{Deserialize, Deserializer, Serialize};

use crate::support::Board;

const MAZE: &str = r#"["S.X.","..X.","...D"]"#;
const GAME: &str = r#"{"maze":["S.X.","..X.","...D"],"steps":7,"moves":"RD"}"#;
const LEVEL: &str =
    r#"{"name":"First steps","maze":["S.X.","..X.","...D"],"steps":7,"route":null}"#;
const SOLVED: &str =
    r#"{"name":"First steps","maze":["S.X.","..X.","...D"],"steps":7,"route":"RDLDRRR"}"#;

fn maze() -> Maze {
    "S.X. ..X. ...D".parse().unwrap()
}

/// Postcard stands for the formats that store no field names, and go by their order.
fn assert_stored_as<T>(value: &T, json: &str, postcard: &[u8])
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    assert_eq!(serde_json::to_string(value).unwrap(), json);
    assert_eq!(&serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    assert_eq!(postcard::to_slice(value, &mut [0; 100]).unwrap(), postcard);
    assert_eq!(&postcard::from_bytes::<T>(postcard).unwrap(), value);
}

/// A maze that stands alone is the `list`, or the `string` from a crate that may want it as a key.
fn assert_maze_stored_as(maze: &Maze, string: &str, list: &str, postcard: &[u8]) {
    assert_stored_as(maze, list, postcard);
    assert_stored_as(&maze.to_medium().unwrap(), list, postcard);
    assert_stored_as(&maze.to_small().unwrap(), list, postcard);
    let erased: &dyn erased_serde::Serialize = maze;
    assert_eq!(serde_json::to_string(erased).unwrap(), string);
    assert_eq!(postcard::to_slice(erased, &mut [0; 100]).unwrap(), postcard);
    for json in [string, list] {
        assert_eq!(serde_json::from_str(json).ok(), Some(*maze));
        assert_eq!(serde_json_core::from_str(json).ok(), Some((*maze, json.len())));
        assert_eq!(from_erased_json::<Maze>(json), *maze);
        let toml: HashMap<String, Maze> = toml::from_str(&format!("maze = {json}")).unwrap();
        assert_eq!(toml["maze"], *maze);
    }
}

fn from_erased_json<T: DeserializeOwned>(json: &str) -> T {
    let json = &mut serde_json::Deserializer::from_str(json);
    erased_serde::deserialize(&mut <dyn erased_serde::Deserializer>::erase(json)).unwrap()
}

fn error<T: DeserializeOwned + Debug>(json: &str) -> String {
    serde_json::from_str::<T>(json).unwrap_err().to_string()
}

/// Release 97158d2 wrote exactly these.
#[test]
fn the_stored_forms_stay_as_they_are() {
    assert_stored_as(&Move::ALL, r#"["U","D","L","R"]"#, b"\x01U\x01D\x01L\x01R");
    assert_stored_as(&Cell { row: 0, column: 2 }, r#"{"row":0,"column":2}"#, &[0, 2]);

    let rows = b"\x03\x04S.X.\x04..X.\x04...D".as_slice();
    assert_maze_stored_as(&maze(), r#""S.X./..X./...D""#, MAZE, rows);

    let mut game = Game::new(&maze(), 7);
    game.step(Move::Right).and_then(|()| game.step(Move::Down)).unwrap();
    assert_stored_as(&game, GAME, &[rows, b"\x07\x02RD"].concat());

    let (name, head) = (String::from("First steps"), [b"\x0bFirst steps", rows, b"\x07"].concat());
    let (level, bytes) = (Level::new(name, maze(), 7), [&head[..], b"\0"].concat());
    assert_stored_as(&level, LEVEL, &bytes);
}

/// A level from `maze!` is saved so, as was the `GameLevel` of earlier releases.
#[test]
fn a_level_that_was_saved_with_its_route_loads_with_or_without_it() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Solved {
        name: String,
        maze: Maze,
        steps: u32,
        route: Option<String>,
    }

    let bytes = b"\x0bFirst steps\x03\x04S.X.\x04..X.\x04...D\x07\x01\x07RDLDRRR";
    let level = Level::new("First steps", maze(), 7);
    assert_eq!(serde_json::from_str(SOLVED).ok(), Some(level));
    assert_eq!(postcard::from_bytes(bytes), Ok(level));

    let solved: Solved = serde_json::from_str(SOLVED).unwrap();
    assert_eq!(postcard::from_bytes(bytes).as_ref(), Ok(&solved));
    assert_eq!(Level::new(solved.name.as_str(), solved.maze, solved.steps), level);
    assert_eq!(
        Route::from_letters(&solved.maze, &solved.route.unwrap()).ok(),
        maze().route(7).ok()
    );
}

#[test]
fn a_save_with_no_door_says_so() {
    let (maze, json) = (maze().without_door(), r#"["S.X.","..X.","....","door: anywhere"]"#);
    let rows = b"\x04\x04S.X.\x04..X.\x04....\x0edoor: anywhere".as_slice();
    assert_maze_stored_as(&maze, r#""S.X./..X./..../door: anywhere""#, json, rows);

    let level = Level::new(String::new(), maze, 2);
    let mut game = level.game();
    game.step(Move::Right).and_then(|()| game.step(Move::Down)).unwrap();
    assert!(game.is_won());
    assert_stored_as(
        &game,
        &GAME.replace(MAZE, json).replace('7', "2"),
        &[rows, b"\x02\x02RD"].concat(),
    );
    let solved = format!(r#"{{"name":"","maze":{json},"steps":2,"route":"RD"}}"#);
    assert_eq!(serde_json::from_str(&solved).ok().as_ref(), Some(&level));
    assert_eq!(postcard::from_bytes(&[b"\0", rows, b"\x02\x01\x02RD"].concat()), Ok(level));
    assert_eq!(
        error::<Level<Maze, (), String>>(&solved.replace("RD", "RDD")),
        "move 3 goes on past the last step"
    );
}

#[test]
fn damage_never_changes_the_rule_of_a_save() {
    for cell in ["", ".", "X", "S", " ", "?"] {
        assert!(serde_json::from_str::<Game>(&GAME.replacen('D', cell, 1)).is_err(), "{cell:?}");
    }
    assert!(error::<Maze>(r#"["S.X.","..X."]"#).contains("no door"));
    assert!(error::<Maze>(r#"["S.D","door: anywhere"]"#).contains("door"));
    assert!(serde_json::from_str::<Maze>(r#"["S..","door: anywher"]"#).is_err());
    assert!(serde_json::from_str::<Maze>(r#"["door: anywhere"]"#).is_err());
}

#[test]
fn a_maze_keys_a_map_in_json() {
    let progress = BTreeMap::from([(maze(), 3), (maze().without_door(), 1)]);
    let json = r#"{"S.X./..X./..../door: anywhere":1,"S.X./..X./...D":3}"#;
    assert_eq!(serde_json::to_string(&progress).unwrap(), json);
    assert_eq!(serde_json::from_str(json).ok().as_ref(), Some(&progress));
    let value = serde_json::to_value(&progress).unwrap();
    assert_eq!(serde_json::from_value(value).ok(), Some(progress));
    let small: HashMap<SmallMaze, u32> = serde_json::from_reader(json.as_bytes()).unwrap();
    assert_eq!(small[&maze().to_small().unwrap()], 3);
    assert!(error::<HashMap<Maze, u32>>(&json.replace('D', ".")).contains("no door"));

    // Where a key can be a list it is one, as release 97158d2 wrote it.
    let (map, bytes) = (HashMap::from([(maze(), 3_u8)]), b"\x01\x03\x04S.X.\x04..X.\x04...D\x03");
    assert_eq!(postcard::to_slice(&map, &mut [0; 100]).unwrap(), bytes);
}

#[test]
fn mazes_of_every_shape_load_as_keys_and_as_values() {
    let mut rng = Rng::with_seed(2);
    let mut progress = HashMap::new();
    for (rows, columns) in [(1, 2), (2, 1), (1, 32), (32, 1), (3, 3), (32, 32)].repeat(10) {
        let walls = rng.usize(..=rows * columns - 2);
        let maze = Board::random(&mut rng, rows, columns, walls).maze();
        let alone = maze.without_door().with_wall(maze.door().unwrap()).unwrap();
        progress.extend([maze, maze.without_door(), alone].map(|maze| (maze, Game::new(&maze, 1))));
    }
    let json = serde_json::to_string(&progress).unwrap();
    assert_eq!(serde_json::from_str(&json).ok().as_ref(), Some(&progress));

    let buffer = &mut vec![0; json.len()];
    assert_eq!(serde_json_core::to_slice(&progress, buffer), Ok(json.len()));
    assert_eq!(buffer, json.as_bytes());
    assert_eq!(serde_json_core::from_slice(buffer).unwrap(), (progress.clone(), json.len()));

    let erased: &dyn erased_serde::Serialize = &progress;
    assert_eq!(serde_json::to_string(erased).unwrap(), json);
    assert_eq!(from_erased_json::<HashMap<Maze, Game>>(&json), progress);

    let value = toml::Value::try_from(&progress).unwrap();
    assert_eq!(toml::from_str(&toml::to_string(&value).unwrap()).as_ref(), Ok(&progress));
    assert_eq!(value.try_into().as_ref(), Ok(&progress));

    let bytes = postcard::to_slice(&progress, buffer).unwrap();
    assert_eq!(postcard::from_bytes(bytes), Ok(progress));
}

/// CSV and XML are such formats. Asked for any value, they would give just the first row.
#[test]
fn a_text_format_that_must_be_told_to_expect_a_list_is_told() {
    struct Fields([&'static str; 2]);

    impl<'de> Deserializer<'de> for Fields {
        type Error = value::Error;

        fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, value::Error> {
            visitor.visit_str(self.0[0])
        }

        fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, value::Error> {
            visitor.visit_seq(value::SeqDeserializer::new(self.0.into_iter()))
        }

        serde::forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
            unit_struct newtype_struct tuple tuple_struct map struct enum identifier ignored_any
        }
    }

    assert_eq!(Maze::deserialize(Fields(["S.D", "..."])), Ok(crate::maze("S.D ...")));
}

#[test]
fn a_map_of_mazes_loads_within_a_tagged_enum() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "version")]
    enum Save {
        First { progress: HashMap<Maze, Game> },
    }

    let save = Save::First { progress: HashMap::from([(maze(), Game::new(&maze(), 7))]) };
    assert_eq!(serde_json::from_str(&serde_json::to_string(&save).unwrap()).ok(), Some(save));
}

#[test]
fn a_level_saved_as_one_kind_loads_as_another() {
    let plain: Level<SmallMaze> = serde_json::from_str(SOLVED).unwrap();
    assert_eq!(serde_json::to_string(&plain).unwrap(), LEVEL);
    #[cfg(feature = "macros")]
    {
        let stored = const_maze::maze! { small, route, levels: "../levels/campaign.txt" }[0];
        assert_eq!(serde_json::to_string(&stored).unwrap(), SOLVED);
    }
}

#[test]
fn a_route_may_be_left_out_and_unknown_fields_are_ignored() {
    let json = r#"{"steps":7,"stars":[3],"maze":["S.X.","..X.","...D"],"name":"First steps"}"#;
    assert_eq!(serde_json::from_str(json).ok(), Some(Level::new("First steps", maze(), 7)));
}

#[test]
fn the_longest_game_is_saved_whole() {
    let hall = Maze::open(32, 32, Cell { row: 0, column: 0 }, Cell { row: 31, column: 0 }).unwrap();
    let mut game = Game::new(&hall, 1023);
    while [Move::Right, Move::Left, Move::Down].into_iter().any(|step| game.step(step).is_ok()) {}
    let json = serde_json::to_string(&game).unwrap();
    assert!(serde_json::from_str::<Game>(&json).is_ok_and(|loaded| loaded.is_won()));
    assert!(error::<Game<MediumMaze>>(&json).contains("256 cells"));
}

#[test]
fn a_bad_save_is_an_error_that_says_why() {
    let game = |from, to| error::<Game>(&GAME.replace(from, to));
    let level = |from, to| error::<Level<Maze, (), String>>(&SOLVED.replace(from, to));
    let (long_row, many_rows) = (".".repeat(33), r#"....",""#.repeat(30) + "..X.");
    let long_walk = "R".repeat(1024);
    for (error, cause) in [
        (game("RD", "RR"), "move 2 runs into a wall"),
        (game("RD", "RL"), "move 2 enters a cell for the second time"),
        (game("RD", "DDRRR"), "move 5 reaches the door too early"),
        (game("RD", "RDLDRRRU"), "move 8 goes on past the door"),
        (game("RD", "Ré"), "move 2 is not `U`, `D`, `L` or `R`"),
        (game("RD", &long_walk), "invalid length 1024"),
        (game("7", "1"), "move 1 is too late"),
        (game("7", "-7"), "expected u32"),
        (game("S", "."), "no start"),
        (game("..X.", "..X"), "expected 4 cells in this row"),
        (game("..X.", &long_row), "invalid length 33"),
        (game("..X.", &many_rows), "up to 32 rows"),
        (game(MAZE, "[]"), "no cells"),
        (game("moves", "walk"), "missing field `moves`"),
        (level("RDLDRRR", "RDL"), "move 4 is missing"),
        (level("RDLDRRR", "DDRRR"), "move 5 reaches the door too early"),
        (error::<Level<Maze, (), String>>(&SOLVED.replace('7', "5")), "move 5 is too late"),
        (error::<Move>(r#""u""#), "expected `U`"),
    ] {
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_damaged_save_is_an_error_or_a_legal_game() {
    let (mut rng, mut loaded) = (Rng::with_seed(1), 0);
    for _ in 0..20_000 {
        let mut bytes = b"\x03\x04S.X.\x04..X.\x04...D\x07\x06RDLDRR".to_vec();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len());
            bytes[at] =
                if rng.bool() { rng.u8(..) } else { b"SDX.ULR \0\x01\x05"[rng.usize(..11)] };
        }
        if let Ok(game) = postcard::from_bytes::<Game>(&bytes) {
            assert_eq!(game.maze().check_moves(game.moves()), Ok(game.walker()));
            assert_eq!(game.is_won(), game.maze().check_route(game.moves(), game.steps()).is_ok());
            assert!(game.maze().has_door());
            loaded += 1;
        }
    }
    assert!((100..10_000).contains(&loaded), "{loaded}");
}
