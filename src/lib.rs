//! The rules of Terminal Arena.
