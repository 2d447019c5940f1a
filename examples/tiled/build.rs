//! Turns a map from the Tiled editor into a grid that `maze!` can read. The tiles of the layer `ice`
//! are the floor. In the layer `marks`, two point objects named `start` and `door` mark those cells.
//!
//! It refuses any map in which that grid may differ from what the editor shows.

use std::{env, error::Error, fs};

use const_maze::{Cell, Maze};
use tiled::{Layer, Map, ObjectLayer, ObjectShape, Orientation};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=pond.tmx");
    let map = tiled::Loader::new().load_tmx_map("pond.tmx")?;
    if map.orientation != Orientation::Orthogonal {
        return Err("the map must be orthogonal".into());
    }
    if map.infinite() {
        return Err("the map must have a fixed size, and not be infinite".into());
    }
    let ice = layer(&map, "ice")?.as_tile_layer().ok_or("`ice` must be a tile layer")?;
    let marks = layer(&map, "marks")?.as_object_layer().ok_or("`marks` must be an object layer")?;

    let is_ice = |cell: Cell| ice.get_tile(cell.column.into(), cell.row.into()).is_some();
    let (start, door) = (mark(&map, marks, "start")?, mark(&map, marks, "door")?);
    // `Maze::from_fn` would make floor of them.
    if !is_ice(start) || !is_ice(door) {
        return Err("`start` and `door` must be on the ice".into());
    }
    let maze = Maze::from_fn(map.height.try_into()?, map.width.try_into()?, start, door, is_ice)
        .ok_or("the map is too large, or its start and door are on one cell")?;
    Ok(fs::write(env::var("OUT_DIR")? + "/pond.txt", maze.to_string())?)
}

/// The layer of this name, which must be shown where its cells are. Layers in groups are not seen.
fn layer<'map>(map: &'map Map, name: &str) -> Result<Layer<'map>, String> {
    let layer = only(map.layers().filter(|layer| layer.name == name))
        .ok_or(format!("the map must have one layer named `{name}`, outside any group"))?;
    if !layer.visible {
        return Err(format!("the layer `{name}` is hidden"));
    }
    if (layer.offset_x, layer.offset_y, layer.parallax_x, layer.parallax_y) != (0., 0., 1., 1.) {
        return Err(format!("the layer `{name}` must have no offset and no parallax"));
    }
    Ok(layer)
}

/// The cell of the point object of this name.
fn mark(map: &Map, marks: ObjectLayer, name: &str) -> Result<Cell, String> {
    let mark = only(marks.objects().filter(|mark| mark.name == name))
        .filter(|mark| mark.visible && matches!(mark.shape, ObjectShape::Point(..)))
        .ok_or(format!("`marks` must show one point object named `{name}`"))?;
    let (row, column) = (mark.y / map.tile_height as f32, mark.x / map.tile_width as f32);
    if !(0.0..map.height as f32).contains(&row) || !(0.0..map.width as f32).contains(&column) {
        return Err(format!("`{name}` must be inside the map"));
    }
    Ok(Cell { row: row as u8, column: column as u8 })
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
