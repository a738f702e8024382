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
/** A gate opens only for a ship that has been out of it. It waits this far behind, where no cannon reaches. */
const GATE_CLEARANCE = 160;
const SHOT_SPEED = 600;
const SIGNALS = ["commander_seen", "help", "follow_me", "look_here", "attack", "defend", "split"];

/** @typedef {{x: number, y: number, vx?: number, vy?: number} & Record<string, any>} Seen */

/** @type {WeakMap<object, Seen>} What the sight says of each thing that the pupil has been given. */
const sighted = new WeakMap();

/**
 * @param {any} sight
 * @returns {{me: object, world: object, takeOrders: () => object}} `me` fills in the orders, until they are taken.
 */
function vocabularyFor(sight) {
  const isArcade = sight.game === "invaders";
  const orders = { move: [0, 0], fire: false, aim: null, burst: false, cloak: false };
  let isTaken = false;
  const give = (/** @type {object} */ order) => {
    Object.assign(orders, isTaken ? fail("too-late") : order);
  };
  const takeOrders = () => {
    isTaken = true;
    return isArcade ? { move: orders.move, fire: orders.fire } : orders;
  };
  const me = thing("me", sight.ship, stateOf(sight), abilities(sight, isArcade, give));
  return { me, world: worldOf(sight, isArcade), takeOrders };
}

/** @param {any} sight */
function stateOf(sight) {
  return {
    isCommander: sight.character === "core_commander",
    canShoot: sight.armed ?? sight.loaded,
    canBurst: sight.burst_in === 0,
    power: sight.power?.kind ?? null,
  };
}

/**
 * @param {any} sight
 * @param {boolean} isArcade
 * @param {(order: object) => void} give
 * @returns {Record<string, (...given: any[]) => unknown>}
 */
function abilities(sight, isArcade, give) {
  const steering = isArcade ? crawling(sight.ship) : flying(sight.ship);
  return {
    flyTo: (...to) => give({ move: steering.toward(placeOf("me.flyTo", ...to)) }),
    flyAwayFrom: (...it) => give({ move: steering.away(placeOf("me.flyAwayFrom", ...it)) }),
    beats: (...it) => placeOf("me.beats", ...it).battle === "win" || isArcade,
    shoot: (...at) => give({ fire: true, ...(at.length > 0 && { aim: steering.aim(placeOf("me.shoot", ...at)) }) }),
    burst: () => give({ burst: true }),
    cloak: (isWanted = true) => give({ cloak: Boolean(isWanted) }),
    signal(word) {
      const signal = `${word}`.trim().toLowerCase().replace(/[\s-]+/g, "_");
      give(SIGNALS.includes(signal) ? { signal } : fail("no-signal", SIGNALS.join(", ")));
    },
  };
}

/**
 * @param {any} sight
 * @param {boolean} isArcade
 */
function worldOf(sight, isArcade) {
  const isOurs = (/** @type {Seen} */ { team }) => !isArcade && team === sight.team;
  const hostile = (/** @type {Seen[]} */ all = []) => all.filter((it) => !isOurs(it));
  const nearestFirst = (/** @type {Seen[]} */ all = []) => [...all].sort(byDistanceFrom(sight.ship));
  const enemies = isArcade ? sight.bugs : hostile(sight.ships);
  // One that has fallen past the baby is no danger.
  const bullets = nearestFirst(hostile(sight.bullets).filter(({ y }) => !isArcade || y < sight.ship.y + NEAR_ENOUGH));
  const signals = sight.signals?.filter((/** @type {Seen} */ { planet }) => planet === sight.planet?.number);
  return strict("world", {
    enemies: things("world.enemies", "enemy", enemies),
    nearestEnemy: maybe("enemy", nearestFirst(enemies)[0]),
    bullets: things("world.bullets", "bullet", bullets),
    nearestBullet: maybe("bullet", bullets[0]),
    radar: things("world.radar", "enemy", nearestFirst(hostile(sight.radar))),
    teammates: things("world.teammates", "teammate", nearestFirst(sight.ships).filter(isOurs)),
    artifacts: things("world.artifacts", "artifact", nearestFirst(sight.artifacts)),
    dangers: things("world.dangers", "danger", nearestFirst(sight.dangers)),
    shimmers: things("world.shimmers", "shimmer", nearestFirst(sight.shimmers)),
    signals: things("world.signals", "signal", nearestFirst(signals)),
    houses: things("world.houses", "house", nearestFirst(sight.houses)),
    ...singlesOf(sight),
  });
}

/** @param {any} sight */
function singlesOf({ planet, commander, lizard, score, lives }) {
  return {
    upGate: maybe("world.upGate", planet?.up_gate),
    downGate: maybe("world.downGate", planet?.down_gate),
    commander: maybe("world.commander", commander?.place),
    lizard: maybe("world.lizard", lizard),
    planet: planet?.number ?? null,
    score: score ?? null,
    lives: lives ?? null,
  };
}

/** @type {(name: string, seen?: Seen) => object | null} */
function maybe(name, seen) {
  return seen ? thing(name, seen) : null;
}

/** @type {(name: string, each: string, all: Seen[]) => object} */
function things(name, each, all) {
  return strict(name, all.map((seen) => thing(each, seen)));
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
      const share = open ? 1 : 1 + GATE_CLEARANCE / Math.hypot(x, y);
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
 * @param {object} [facts]
 * @param {object} [methods] It only inherits them, so that they are not printed.
 */
function thing(name, seen, facts, methods) {
  const { x, y, vx = 0, vy = 0, rank = null, hits_left: hitsLeft = null, cloaked: isCloaked = false } = seen;
  const kind = seen.character ?? seen.kind ?? seen.signal ?? null;
  const distanceTo = (/** @type {any[]} */ ...it) => Math.round(between(seen, placeOf(`${name}.distanceTo`, ...it)));
  const members = { x, y, vx, vy, kind, rank, hitsLeft, isCloaked, ...facts };
  const given = strict(name, Object.assign(Object.create({ distanceTo, ...methods }), members));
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
      return isUnknown(target, name) ? fail("no-member", owner, String(name)) : Reflect.get(target, name);
    },
    set(target, name, value) {
      if (isUnknown(target, name)) fail("no-member", owner, String(name));
      return Array.isArray(target) ? Reflect.set(target, name, value) : fail("read-only", `${owner}.${String(name)}`);
    },
  });
}

/** @type {(members: object, name: string | symbol) => boolean} JavaScript itself asks for `toJSON` and `then`. */
function isUnknown(members, name) {
  return typeof name === "string" && !(name in members) && !/^(toJSON|then|-?\d+)$/.test(name);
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
 * @param {string} kind One of templates/mistakes.html.
 * @param {string[]} names
 * @returns {never}
 */
function fail(kind, ...names) {
  throw Object.assign(new Error(kind), { fault: { kind, names } });
}
