// A bot for both games, which has its seat back after a break. docs/programming.md says what it is told.
//
//     npm install ws
//     node bot.mjs ws://localhost:8080/r/CODE/bot?name=Ida

import WebSocket from "ws";

const address = new URL(process.argv[2]);

/** @param {any} sight */
function stratego({ ship, ships, planet, free }) {
  // A team with no Core Commander can pick nothing else.
  if (!ship) return { character: free.length === 1 ? free[0] : "any" };
  const prey = ships.find((other) => other.battle === "win");
  const gate = planet.up_gate;
  // A gate opens only for a ship that has been out of it. No cannon reaches behind it.
  const goal = prey ?? (gate.open ? gate : { x: gate.x * 1.2, y: gate.y * 1.2 });
  return { move: [goal.x - ship.x, goal.y - ship.y], fire: Boolean(prey) };
}

/** @param {any} sight */
function invaders({ ship, bugs }) {
  const [nearest] = bugs.map((bug) => bug.x - ship.x).sort((a, b) => Math.abs(a) - Math.abs(b));
  return { move: [nearest / 50, 0], fire: true, start: true };
}

function play() {
  const socket = new WebSocket(address);
  let comesBack = true;
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    if (message.type === "sight") socket.send(JSON.stringify({ stratego, invaders }[message.game](message)));
    else console.log(message);
    if (message.type === "welcome") address.searchParams.set("token", message.token);
    if (message.type === "goodbye") comesBack = message.reconnect;
  });
  socket.on("error", (error) => console.log(error.message));
  socket.on("close", () => comesBack && setTimeout(play, 1000));
}

play();
