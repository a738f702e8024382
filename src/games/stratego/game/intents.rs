//! Turns a person's intents and a program's orders into commands.

use super::seat_state::{SeatState, player_id};
use crate::games::stratego::arena::Command;
use crate::games::stratego::controls::Intent;
use crate::games::stratego::program::ProgramOrders;
use crate::games::stratego::recording::Recorder;
use crate::games::stratego::rules::{Order, Phrase, Player, Signal, World};
use crate::games::stratego::sight::{Looking, Sight};
use crate::games::stratego::warm_up::WarmUp;
use space_stratego::game::SeatId;
use space_stratego::time::Step;

pub fn obey(
    intent: Intent,
    seat: SeatId,
    seat_state: &mut SeatState,
    live: &mut Recorder,
    now: Step,
) {
    let id = player_id(seat);
    let Some(player) = live.world.player(id) else {
        if let Intent::Supernova(star) = intent {
            seat_state.supernovas.set_off(star, now);
        }
        return;
    };
    match (intent, &mut seat_state.warm_up) {
        (Intent::WarmUp(true), None) => seat_state.warm_up = Some(WarmUp::new(player)),
        (Intent::WarmUp(false), _) => seat_state.warm_up = None,
        (Intent::Order(Order::Steer(helm)), Some(warm_up)) => warm_up.steer(helm),
        _ => {}
    }
    if let Some(order) =
        order_for(intent, player, &live.world).filter(|&it| seat_state.order_limit.allows(it))
    {
        live.perform(Command::Order(id, order));
    }
}

/// A program's orders become the same commands as a person's input, and so have the same limits.
pub fn obey_program(
    orders: ProgramOrders,
    seat: SeatId,
    seat_state: &mut SeatState,
    live: &mut Recorder,
    now: Step,
) {
    let Some(player) = live.world.player(player_id(seat)) else { return };
    let held = seat_state.order_limit.put_off().unwrap_or(player.helm);
    let steering = Some(orders.steer(held)).filter(|&helm| helm != held).map(Order::Steer);
    let cloak = player.ship().zip(orders.cloak).filter(|(ship, wanted)| ship.cloaked != *wanted);
    let pick = orders.pick.filter(|_| live.world.may_pick(player));
    let speech = orders.signal.and_then(|phrase| match phrase {
        Phrase::LookHere => player.ship().map(|ship| Intent::Ping(ship.planet, ship.position)),
        _ => Phrase::spoken(player.is_core_commander())
            .iter()
            .position(|&it| it == phrase)
            .map(Intent::Say),
    });
    if let Some(is_up) = orders.minimap {
        seat_state.controls.looking = if is_up { Looking::AtMinimap } else { Looking::AtGameArea };
    }
    let flight =
        [pick, steering, cloak.map(|_| Order::ToggleCloak)].map(|it| it.map(Intent::Order));
    for intent in [orders.team.map(Intent::SwitchTo), speech].into_iter().chain(flight).flatten() {
        obey(intent, seat, seat_state, live, now);
    }
}

fn order_for(intent: Intent, player: &Player, world: &World) -> Option<Order> {
    let signal =
        |phrase, planet, position| Some(Order::Signal(Signal { phrase, planet, position }));
    match intent {
        Intent::Order(order) => Some(order),
        Intent::SwitchTo(team) => (player.team != team).then_some(Order::SwitchTeam),
        Intent::Say(_) | Intent::Ping(..) if !world.may_signal(player) => None,
        Intent::Say(index) => {
            let phrase = *Phrase::spoken(player.is_core_commander()).get(index)?;
            let eye = Sight::of(world, player, Looking::AtGameArea).surroundings?.eye;
            signal(phrase, eye.planet, eye.position)
        }
        Intent::Ping(planet, position) => signal(Phrase::LookHere, planet, position),
        Intent::Enter if world.is_scout(player) => Some(Order::WatchNext),
        Intent::Enter => world.is_in_game().then_some(Order::PickForMe),
        Intent::WarmUp(_) | Intent::Supernova(_) => None,
    }
}
