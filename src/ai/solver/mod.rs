//! The classic duel, solved.

use std::sync::Arc;

/// Keeps the solved tables of classic duels, so that each pair of creatures is worked out once.
///
/// It costs nothing until `master` or an assessment meets a classic duel. Clones share their
/// tables, across threads too, and what it holds never changes an answer.
#[derive(Clone, Debug, Default)]
pub struct Solver(Arc<()>);

/// All solvers are equal, as all give the same answers.
impl PartialEq for Solver {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
