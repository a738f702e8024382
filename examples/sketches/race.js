// Space race
// Steer with up and down. Space is faster, but so are the rocks!
const FINISH = 6000
let rocks = []

function setup() {
  createCanvas(600, 400)
  imageMode(CENTER)
  textAlign(CENTER)
  noStroke()
  for (let x = 600; x < FINISH; x += 70) {
    rocks.push({ x: x, y: random(40, 400) })
  }
}

function playerJoined(player) {
  player.x = 0
  player.y = random(60, 380)
  player.speed = 0
}

function draw() {
  for (const player of players) {
    if (player.keyIsDown(UP_ARROW)) player.y -= 4
    if (player.keyIsDown(DOWN_ARROW)) player.y += 4
    player.y = constrain(player.y, 50, 390)
    const topSpeed = player.keyIsDown(32) ? 8 : 4
    player.speed = min(player.speed + 0.125, topSpeed)
    player.x += player.speed
    for (const rock of rocks) {
      if (abs(rock.x - player.x) < 30 && abs(rock.y - player.y) < 30) {
        player.speed = -4
        player.x = rock.x - 35
        playSound("hit")
      }
    }
    player.score = floor(player.x)
    if (player.x > FINISH) showPodium()
  }
  // Those who only watch follow the leader.
  track(max(players.map((player) => player.x)))
}

// Each player follows their own ship.
function drawFor(player) {
  track(player.x)
}

function track(camera) {
  background("black")
  for (const player of players) {
    fill(player.color)
    circle(10 + (580 * player.x) / FINISH, 14, 16)
  }
  translate(120 - camera, 0)
  fill("white")
  rect(FINISH, 30, 12, 370)
  for (const rock of rocks) {
    if (abs(rock.x - camera) < 520) image("rock-planet", rock.x, rock.y, 44)
  }
  for (const player of players) {
    image("green-ship", player.x, player.y)
    fill(player.color)
    text(player.name, player.x, player.y - 26)
  }
}
