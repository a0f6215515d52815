//! The rules of every fight, under scripted dice and over generated fights.

mod arena_rules;
mod classic;
mod effects;
mod mechanics;
mod roles;
mod script;
mod skirmish;
mod table;
