// The `me` and `world` that a pupil's code gets, made from a sight of docs/programming.md. Both games have the same.

/* exported vocabularyFor */

// In Space Invaders.
const FIELD_WIDTH = 600;
/** Nearer to its goal than this the baby slows down, as else it would swing past between two orders. */
const BRAKING_DISTANCE = 75;
/** In seconds: how far ahead of a bug it makes for, so that its shot meets it. */
const LEAD = 0.5;
/** A shot falls straight down, and misses a baby that is this far to one side. */
const CLEAR_OF_SHOT = 55;

// In Space Stratego.
const NEAR_ENOUGH = 30;
/** A gate opens only for a ship that has been out of it. */
const GATE_CLEARANCE = 160;
const SHOT_SPEED = 600;

/** @typedef {{x: number, y: number, vx?: number, vy?: number, open?: boolean, battle?: string, rank?: number}} Seen */

/** @type {WeakMap<object, Seen>} What the sight says of each thing that the pupil has been given. */
const sighted = new WeakMap();

/**
 * @param {any} sight
 * @returns {{me: object, world: object, orders: object}} `me` fills in the orders.
 */
function vocabularyFor(sight) {
  const isArcade = sight.game === "invaders";
  const { ship } = sight;
  const orders = { move: [0, 0], fire: false, aim: isArcade ? undefined : null };
  const steering = isArcade ? crawling(ship) : flying(ship);
  const me = thing("me", ship, {
    isCommander: sight.character === "core_commander",
    flyTo(/** @type {any[]} */ ...to) {
      orders.move = steering.toward(placeOf("me.flyTo", ...to));
    },
    flyAwayFrom(/** @type {any[]} */ ...it) {
      orders.move = steering.away(placeOf("me.flyAwayFrom", ...it));
    },
    beats: (/** @type {any[]} */ ...it) => placeOf("me.beats", ...it).battle === "win" || isArcade,
    shoot(/** @type {any[]} */ ...at) {
      const aim = at.length > 0 ? steering.aim(placeOf("me.shoot", ...at)) : orders.aim;
      Object.assign(orders, { fire: true, aim });
    },
  });
  return { me, world: worldOf(sight, isArcade), orders };
}

/**
 * @param {any} sight
 * @param {boolean} isArcade
 */
function worldOf(sight, isArcade) {
  const hostile = (/** @type {any[]} */ all = []) => all.filter(({ team }) => isArcade || team !== sight.team);
  const nearestFirst = (/** @type {Seen[]} */ all) => [...all].sort(byDistanceFrom(sight.ship));
  const maybe = (/** @type {string} */ name, /** @type {Seen} */ seen) => (seen ? thing(name, seen) : null);
  const list = (/** @type {string} */ name, /** @type {Seen[]} */ all) => {
    return strict(name, all.map((seen) => thing("enemy", seen)));
  };
  const enemies = isArcade ? sight.bugs : hostile(sight.ships);
  // One that has fallen past the baby is no danger.
  const bullets = hostile(sight.bullets).filter(({ y }) => !isArcade || y < sight.ship.y + NEAR_ENOUGH);
  return strict("world", {
    enemies: list("world.enemies", enemies),
    nearestEnemy: maybe("enemy", nearestFirst(enemies)[0]),
    nearestBullet: maybe("bullet", nearestFirst(bullets)[0]),
    radar: list("world.radar", nearestFirst(hostile(sight.radar))),
    upGate: maybe("world.upGate", sight.planet?.up_gate),
    downGate: maybe("world.downGate", sight.planet?.down_gate),
    commander: maybe("world.commander", sight.commander?.place),
  });
}

/** @param {Seen} baby */
function crawling(baby) {
  return {
    toward: (/** @type {Seen} */ { x, vx = 0 }) => [(x + vx * LEAD - baby.x) / BRAKING_DISTANCE, 0],
    // Always toward the middle. To take the nearer side would swing it to and fro, as its orders come late.
    away(/** @type {Seen} */ { x }) {
      const way = x < FIELD_WIDTH / 2 ? 1 : -1;
      return [Math.abs(baby.x - x) < CLEAR_OF_SHOT ? way : 0, 0];
    },
    aim: () => undefined,
  };
}

/** @param {Seen} ship */
function flying(ship) {
  return {
    toward(/** @type {Seen} */ { x, y, open = true }) {
      const share = open ? 1 : 1 - GATE_CLEARANCE / Math.hypot(x, y);
      const way = [x * share - ship.x, y * share - ship.y];
      return Math.hypot(...way) < NEAR_ENOUGH ? [0, 0] : way;
    },
    away: (/** @type {Seen} */ { x, y }) => [ship.x - x || 1, ship.y - y],
    aim(/** @type {Seen} */ target) {
      const { x, y, vx = 0, vy = 0 } = target;
      const seconds = between(ship, target) / SHOT_SPEED;
      return [x + vx * seconds - ship.x, y + vy * seconds - ship.y];
    },
  };
}

/**
 * @param {string} name For explanations.
 * @param {Seen} seen
 * @param {object} [more]
 */
function thing(name, seen, more) {
  const distanceTo = (/** @type {any[]} */ ...it) => Math.round(between(seen, placeOf(`${name}.distanceTo`, ...it)));
  const given = strict(name, { x: seen.x, y: seen.y, rank: seen.rank ?? null, distanceTo, ...more });
  sighted.set(given, seen);
  return given;
}

/**
 * A name that is misspelt, or set, is a mistake on its line, and not a ship that silently does nothing.
 * @param {string} owner
 * @param {object} members
 */
function strict(owner, members) {
  return new Proxy(members, {
    get(target, name) {
      if (name === Symbol.toPrimitive) return (/** @type {string} */ hint) => primitiveOf(owner, target, hint);
      const isUnknown = typeof name === "string" && !(name in target) && !/^(toJSON|-?\d+)$/.test(name);
      return isUnknown ? fail("no-member", owner, name) : Reflect.get(target, name);
    },
    set(target, name, value) {
      return Array.isArray(target) ? Reflect.set(target, name, value) : fail("read-only", `${owner}.${String(name)}`);
    },
  });
}

/**
 * @param {string} owner
 * @param {object} members
 * @param {string} hint
 */
function primitiveOf(owner, members, hint) {
  return hint === "number" ? fail("not-a-number", owner) : JSON.stringify(members);
}

/**
 * @param {string} order
 * @param {any[]} given A thing, or numbers.
 * @returns {Seen}
 */
function placeOf(order, ...given) {
  const [first, y = 0] = given;
  if (given.length > 0 && (first ?? null) === null) fail("nothing-given", order);
  if (Array.isArray(first)) fail("list-given", order);
  const place = sighted.get(first) ?? (typeof first === "number" ? { x: first, y } : { ...first });
  return Number.isFinite(place.x + place.y) ? place : fail("not-a-place", order);
}

/** @param {Seen} origin */
function byDistanceFrom(origin) {
  return (/** @type {Seen} */ first, /** @type {Seen} */ second) => between(origin, first) - between(origin, second);
}

/**
 * @param {Seen} first
 * @param {Seen} second
 */
function between(first, second) {
  return Math.hypot(first.x - second.x, first.y - second.y);
}

/**
 * @param {string} kind One of templates/editor/mistakes.html.
 * @param {string[]} names
 * @returns {never}
 */
function fail(kind, ...names) {
  throw Object.assign(new Error(kind), { fault: { kind, names } });
}
