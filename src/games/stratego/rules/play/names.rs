//! Renames a player everywhere that the world holds their name.

use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::world::World;
use space_stratego::name::Name;

impl World {
    /// A number is added if another player already has that name.
    pub fn rename(&mut self, id: PlayerId, name: &Name) {
        let Some(old) = self.player(id).map(|player| player.name.clone()) else { return };
        let others = self.players.values().filter(|player| player.id != id);
        let new = name.unlike(others.map(|player| &player.name));
        self.replace_names(|name| (*name == old).then_some(&new));
    }

    /// Replaces each name in the world for which `new` returns another.
    pub fn replace_names<'a>(&mut self, new: impl Fn(&Name) -> Option<&'a Name>) {
        let of_players = self.players.values_mut().flat_map(|player| {
            let in_news = player.news.as_mut().and_then(|(_, news)| of_news(news));
            [&mut player.name].into_iter().chain(in_news)
        });
        let fighters = self.clashes.iter_mut().flat_map(|clash| &mut clash.fighters);
        let downings = self.downings.iter_mut();
        let names = of_players
            .chain(fighters.map(|fighter| &mut fighter.name))
            .chain(
                downings.flat_map(|it| [&mut it.victim].into_iter().chain(of_culprit(&mut it.by))),
            )
            .chain(of_result(&mut self.phase));
        for name in names {
            if let Some(new) = new(name) {
                name.clone_from(new);
            }
        }
    }
}

fn of_news(news: &mut News) -> Option<&mut Name> {
    match news {
        News::Battle { opponent, .. } => Some(opponent),
        News::OutOfHits { by } => of_culprit(by),
        News::PickTaken(_)
        | News::TeamFull(_)
        | News::GoToCommand
        | News::Escaped(_)
        | News::EnemyEscaped => None,
    }
}

fn of_culprit(culprit: &mut Culprit) -> Option<&mut Name> {
    if let Culprit::Player(name) = culprit { Some(name) } else { None }
}

fn of_result(phase: &mut Phase) -> Vec<&mut Name> {
    let Phase::Finished { outcome, honours, .. } = phase else { return Vec::new() };
    let victor = match outcome {
        Outcome::Win { defeat: Defeat::Captured { by }, .. } => Some(by),
        Outcome::Win { defeat: Defeat::ShotDown { by }, .. } => of_culprit(by),
        _ => None,
    };
    let fighters = honours.most_battles.iter_mut().flat_map(|(names, _)| names);
    let survivors = honours.longest_survivor.iter_mut().flat_map(|(names, _)| names);
    victor.into_iter().chain(fighters).chain(survivors).collect()
}
