//! What a control does. A view attaches it, and gets it back when the control is pressed.

use std::any::{Any, type_name};
use std::fmt::Debug;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use foldhash::quality::FixedState;

/// What a control does when it is pressed. An action should name its outcome, as `MoveTo(Green)` does and `Move`
/// does not. Then a press that is late or doubled does what its label said, or nothing.
pub trait Action: Any + Debug + Hash + Send + Sync {
    /// The id of a control that has this action.
    fn id(&self) -> ControlId {
        ControlId::of(fingerprint(self))
    }
}

/// An action of any type, as one picture holds both the room's and the game's.
#[derive(Clone, Debug)]
pub struct AnyAction {
    fingerprint: u64,
    action: Arc<dyn Erased>,
}

/// The painter's id for a control. It is a hash of the action, so a control that changes its meaning changes its
/// id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
pub struct ControlId(pub u32);

trait Erased: Any + Debug + Send + Sync {}
impl<A: Action> Erased for A {}

impl AnyAction {
    /// The action, if it is of type `A`.
    pub fn get<A: Action>(&self) -> Option<&A> {
        (&*self.action as &dyn Any).downcast_ref()
    }

    /// The id of a control that has this action.
    pub fn id(&self) -> ControlId {
        ControlId::of(self.fingerprint)
    }
}

impl<A: Action> From<A> for AnyAction {
    fn from(action: A) -> Self {
        Self { fingerprint: fingerprint(&action), action: Arc::new(action) }
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl Eq for AnyAction {}

impl Hash for AnyAction {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl ControlId {
    /// 31 bits, as a shape's fields are signed. Among 100 controls, two clash once in 400,000 screens.
    fn of(fingerprint: u64) -> Self {
        Self((fingerprint >> 33) as u32)
    }
}

fn fingerprint<A: Action + ?Sized>(action: &A) -> u64 {
    FixedState::default().hash_one((type_name::<A>(), action))
}
