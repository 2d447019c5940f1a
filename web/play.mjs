// Runs the game. It is given no imports, so this also fails if the library comes to need any.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

const file = new URL("target/wasm32-unknown-unknown/release/const-maze-web.wasm", import.meta.url);
const { instance } = await WebAssembly.instantiate(await readFile(file));
assert.equal(instance.exports.main(0, 0), 0);
console.log("every level was won");
