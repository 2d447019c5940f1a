//! Turns a map from the Tiled editor into a grid that `maze!` can read. The tiles of the layer `ice`
//! are the floor. In the layer `marks`, two point objects named `start` and `door` mark those cells.
//!
//! It refuses any map in which that grid may differ from what the editor shows.

use std::{env, error::Error, fs, path::Path};

use const_maze::{Cell, Maze};
use tiled::{Layer, LayerTile, Map, ObjectLayer, ObjectShape, Orientation, TileRenderSize};

fn main() -> Result<(), Box<dyn Error>> {
    // The loader opens the map's tilesets and templates through this too.
    let open = |path: &Path| {
        println!("cargo::rerun-if-changed={}", path.display());
        fs::File::open(path)
    };
    let map = tiled::Loader::with_reader(open).load_tmx_map("pond.tmx")?;
    if map.orientation != Orientation::Orthogonal {
        return Err("the map must be orthogonal".into());
    }
    if map.infinite() {
        return Err("the map must have a fixed size, and not be infinite".into());
    }
    let ice = layer(&map, "ice")?.as_tile_layer().ok_or("`ice` must be a tile layer")?;
    let marks = layer(&map, "marks")?.as_object_layer().ok_or("`marks` must be an object layer")?;

    let tile_at = |cell: Cell| ice.get_tile(cell.column.into(), cell.row.into());
    let is_ice = |cell: Cell| tile_at(cell).is_some();
    let (start, door) = (mark(&map, marks, "start")?, mark(&map, marks, "door")?);
    // `Maze::from_fn` would make floor of them.
    if !is_ice(start) || !is_ice(door) {
        return Err("`start` and `door` must be on the ice".into());
    }
    let maze = Maze::from_fn(map.height.try_into()?, map.width.try_into()?, start, door, is_ice)
        .ok_or("the map is too large, or its start and door are on one cell")?;
    maze.cells().filter_map(tile_at).try_for_each(|tile| check_tile(&map, tile))?;
    Ok(fs::write(env::var("OUT_DIR")? + "/pond.txt", maze.to_string())?)
}

/// The layer of this name, which must be shown where its cells are. Layers in groups are not seen.
fn layer<'map>(map: &'map Map, name: &str) -> Result<Layer<'map>, String> {
    let layer = only(map.layers().filter(|layer| layer.name == name))
        .ok_or(format!("the map must have one layer named `{name}`, outside any group"))?;
    if !layer.visible || layer.opacity == 0. || layer.tint_color.is_some_and(|tint| tint.alpha == 0)
    {
        return Err(format!("the layer `{name}` is hidden"));
    }
    if (layer.offset_x, layer.offset_y, layer.parallax_x, layer.parallax_y) != (0., 0., 1., 1.) {
        return Err(format!("the layer `{name}` must have no offset and no parallax"));
    }
    Ok(layer)
}

/// A tile must be drawn on its own cell, and on no other.
fn check_tile(map: &Map, tile: LayerTile) -> Result<(), String> {
    let set = tile.get_tileset();
    if tile.get_tile().is_none() {
        return Err(format!("the tileset `{}` has no tile {}", set.name, tile.id()));
    }
    if (set.offset_x, set.offset_y) != (0, 0) {
        return Err(format!("the tileset `{}` must have no drawing offset", set.name));
    }
    let is_larger = set.tile_width > map.tile_width || set.tile_height > map.tile_height;
    if is_larger && set.tile_render_size != TileRenderSize::Grid {
        return Err(format!("the tiles of `{}` must fit in the map's cells", set.name));
    }
    Ok(())
}

/// The cell of the point object of this name.
fn mark(map: &Map, marks: ObjectLayer, name: &str) -> Result<Cell, String> {
    let mark = only(marks.objects().filter(|mark| mark.name == name))
        .filter(|mark| mark.visible && mark.opacity > 0.)
        .filter(|mark| matches!(mark.shape, ObjectShape::Point(..)))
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
