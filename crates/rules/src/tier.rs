use serde::{Deserialize, Serialize};

/// How hard a question is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Tier(u8);

impl Tier {
    pub const ALL: [Tier; 5] = [Tier(1), Tier(2), Tier(3), Tier(4), Tier(5)];
    pub const MIDDLE: Tier = Tier(3);

    pub fn new(number: u8) -> Option<Tier> {
        (1..=5).contains(&number).then_some(Tier(number))
    }

    /// The tier of step `index` out of `steps`: evenly spread, and rising.
    pub fn of_step(index: usize, steps: usize) -> Tier {
        Tier::ALL[(index * 5 / steps.max(1)).min(4)]
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// The tier's place in [`Tier::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl TryFrom<u8> for Tier {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Tier, Self::Error> {
        Tier::new(number).ok_or("a tier is 1 to 5")
    }
}

impl From<Tier> for u8 {
    fn from(tier: Tier) -> u8 {
        tier.0
    }
}
