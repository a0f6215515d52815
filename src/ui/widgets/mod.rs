//! The pieces that screens are made of.

mod badge;
mod bar;
mod browser;
mod card;
mod confirm;
mod field;
mod footer;
mod frame;
mod grid;
mod list;
mod menu;
mod pager;
mod pick;
mod scenery;
mod table;

pub use badge::{short_types, type_badge, type_badges};
pub use bar::{Bar, RISING};
pub use browser::Browser;
pub use card::{AttackTable, Card, Sheet, described};
pub use confirm::Confirm;
pub use field::TextField;
pub(super) use footer::footer;
pub use frame::{page, panel, popup, scrollbar, tabs};
pub use grid::{Grid, column_heading, factor_cell};
pub use list::{first_shown, wrap_around};
pub use menu::Menu;
pub use pager::Pager;
pub use pick::Pick;
pub use scenery::Scenery;
pub use table::{Column, Table};
