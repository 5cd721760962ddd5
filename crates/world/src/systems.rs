use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

/// What features keep beside their nodes, one value of each type.
///
/// A value is shared so that it can be worked on together with the world; no script may run meanwhile.
#[derive(Default)]
pub struct Systems(Vec<Rc<dyn Any>>);

impl Systems {
    /// The value of this type, if it has been made.
    pub fn get<T: 'static>(&self) -> Option<Rc<RefCell<T>>> {
        self.0.iter().find_map(|system| system.clone().downcast().ok())
    }

    /// The value of this type, made if there is none yet.
    pub fn get_or_insert_with<T: 'static>(&mut self, make: impl FnOnce() -> T) -> Rc<RefCell<T>> {
        self.get().unwrap_or_else(|| {
            let system = Rc::new(RefCell::new(make()));
            self.0.push(system.clone());
            system
        })
    }
}
