/// Where a fight reports its events: a `Vec` keeps them, and `()` lets the compiler drop them.
pub trait Sink<E> {
    /// Takes one event.
    fn report(&mut self, event: E);

    /// Whether it does anything with them. If not, a fight may skip those that change nothing.
    #[inline]
    fn is_listening(&self) -> bool {
        true
    }
}

impl<E> Sink<E> for Vec<E> {
    fn report(&mut self, event: E) {
        self.push(event);
    }
}

impl<E> Sink<E> for () {
    #[inline]
    fn report(&mut self, _: E) {}

    #[inline]
    fn is_listening(&self) -> bool {
        false
    }
}

/// An event that cannot follow from the state it was offered to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it tells of something that cannot happen there")]
pub struct Impossible;
