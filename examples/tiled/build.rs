//! Turns a map from the Tiled editor into a grid that `maze!` can read. Two point objects, named
//! `start` and `door`, mark those cells.

use std::{env, error::Error, fs};

use const_maze::{Cell, Maze};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=pond.tmx");
    let map = tiled::Loader::new().load_tmx_map("pond.tmx")?;
    let ice = map.layers().find_map(|layer| layer.as_tile_layer()).ok_or("no tile layer")?;
    let marks = map.layers().find_map(|layer| layer.as_object_layer()).ok_or("no object layer")?;
    let place = |name: &str| {
        let mark = marks.objects().find(|mark| mark.name == name).ok_or(format!("no `{name}`"))?;
        let (row, column) = (mark.y / map.tile_height as f32, mark.x / map.tile_width as f32);
        let is_inside =
            (0.0..map.height as f32).contains(&row) && (0.0..map.width as f32).contains(&column);
        (is_inside && matches!(mark.shape, tiled::ObjectShape::Point(..)))
            .then_some(Cell { row: row as u8, column: column as u8 })
            .ok_or(format!("`{name}` must be a point object inside the map"))
    };
    let is_ice = |cell: Cell| ice.get_tile(cell.column.into(), cell.row.into()).is_some();
    let (rows, columns) = (map.height.try_into()?, map.width.try_into()?);
    let maze = Maze::from_fn(rows, columns, place("start")?, place("door")?, is_ice)
        .ok_or("the map is too large, or its start or door is misplaced")?;
    Ok(fs::write(env::var("OUT_DIR")? + "/pond.txt", maze.to_string())?)
}
