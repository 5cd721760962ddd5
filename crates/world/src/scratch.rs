//! Lists that are made and dropped in every step, without the allocator.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use rustc_hash::FxHashMap;

/// More spare lists of one type than this are let go of.
const MAX_SPARES: usize = 16;

thread_local! {
    /// For each type of item, a list of empty lists.
    static SPARES: RefCell<FxHashMap<TypeId, Box<dyn Any>>> = RefCell::default();
}

/// A `Vec` that leaves its memory to the next one of its type.
#[doc(hidden)]
pub struct Scratch<T: Copy + 'static>(Vec<T>);

/// `None` while the thread is ending.
fn with_spares<T: 'static, R>(work: impl FnOnce(&mut Vec<Vec<T>>) -> Option<R>) -> Option<R> {
    let work = |spares: &RefCell<FxHashMap<_, Box<dyn Any>>>| {
        let mut spares = spares.borrow_mut();
        work(
            spares
                .entry(TypeId::of::<T>())
                .or_insert_with(|| Box::<Vec<Vec<T>>>::default())
                .downcast_mut()?,
        )
    };
    SPARES.try_with(work).ok()?
}

impl<T: Copy + 'static> Default for Scratch<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy + 'static> Deref for Scratch<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T: Copy + 'static> DerefMut for Scratch<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        if self.0.capacity() == 0 {
            self.0 = with_spares(Vec::pop).unwrap_or_default();
        }
        &mut self.0
    }
}

impl<T: Copy + 'static> Drop for Scratch<T> {
    #[inline]
    fn drop(&mut self) {
        if self.0.capacity() > 0 {
            self.0.clear();
            with_spares(|spares| {
                (spares.len() < MAX_SPARES).then(|| spares.push(std::mem::take(&mut self.0)))
            });
        }
    }
}

impl<T: Copy + 'static> FromIterator<T> for Scratch<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::default();
        items.into_iter().for_each(|item| list.push(item));
        list
    }
}
