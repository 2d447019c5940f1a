//! The library while a program compiles. Much of this is checked by compiling it.

mod const_eval;
mod macro_forms;
