//! The pages of the game. A new one is a file here, and an entry in the menu that opens it.

mod title;

pub use title::Title;
