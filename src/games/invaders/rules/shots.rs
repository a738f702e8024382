//! Bullets in flight, and what they hit.

use super::{Board, Bullet, FIELD, Victim};
use space_stratego::time::Steps;

const SAFE_TIME: Steps = Steps::seconds(2.0);

pub fn fly_bullets(board: &mut Board) {
    let lives = board.lives;
    let mut bullets = std::mem::take(&mut board.bullets);
    bullets.retain_mut(|bullet| fly(board, bullet));
    if board.lives < lives {
        bullets.retain(|bullet| bullet.is_babys());
    }
    board.bullets = bullets;
}

/// Returns whether the bullet flies on. It moves one unit at a time, so it hits the nearest thing in its path.
fn fly(board: &mut Board, bullet: &mut Bullet) -> bool {
    for _ in 0..bullet.speed.abs() {
        bullet.body.position.y += bullet.speed.signum();
        if hit_house(board, *bullet) || hit_enemy(board, *bullet) || hit_baby(board, *bullet) {
            return false;
        }
    }
    (0..=FIELD.y).contains(&bullet.body.position.y)
}

fn hit_house(board: &mut Board, bullet: Bullet) -> bool {
    let Some(house) = board.houses.iter_mut().find(|house| house.body.touches(bullet.body)) else {
        return false;
    };
    house.take_hit(bullet.body);
    let (victim, body) =
        if house.stands() { (Victim::Wall, bullet.body) } else { (Victim::House, house.body) };
    board.explode(victim, body.position);
    board.houses.retain(|house| house.stands());
    true
}

fn hit_enemy(board: &mut Board, bullet: Bullet) -> bool {
    if !bullet.is_babys() {
        return false;
    }
    if let Some(index) = board.swarm.bugs.iter().position(|bug| bug.body.touches(bullet.body)) {
        let bug = board.swarm.bugs.remove(index);
        board.explode(Victim::Bug, bug.body.position);
    } else if let Some(lizard) = board.lizard.take_if(|lizard| lizard.touches(bullet.body)) {
        (board.lizard_is_shot, board.lizards_shot) = (true, board.lizards_shot + 1);
        board.explode(Victim::Lizard, lizard.position);
    } else {
        return false;
    }
    true
}

fn hit_baby(board: &mut Board, bullet: Bullet) -> bool {
    let hits = !bullet.is_babys() && !board.baby_is_safe() && board.baby.body.touches(bullet.body);
    if hits {
        board.lives -= 1;
        board.baby.safe_until = board.now + SAFE_TIME;
        board.explode(Victim::Baby, board.baby.body.position);
    }
    hits
}
