// Crystal hunt
// The world is larger than the screen. Find the crystals, and flee the spider!
const SIZE = 1600
let crystals = []
let spider = { x: 0, y: 0 }

function setup() {
  createCanvas(600, 400)
  imageMode(CENTER)
  textAlign(CENTER)
  textSize(18)
  noStroke()
  for (let count = 0; count < 20; count++) {
    crystals.push({ x: random(SIZE), y: random(SIZE) })
  }
}

function playerJoined(player) {
  player.x = random(700, 900)
  player.y = random(700, 900)
}

function draw() {
  for (const player of players) {
    if (player.keyIsDown(LEFT_ARROW) && player.x > 0) player.x -= 5
    if (player.keyIsDown(RIGHT_ARROW) && player.x < SIZE) player.x += 5
    if (player.keyIsDown(UP_ARROW) && player.y > 0) player.y -= 5
    if (player.keyIsDown(DOWN_ARROW) && player.y < SIZE) player.y += 5
    const found = crystals.find((crystal) => isNear(player, crystal))
    if (found) {
      crystals.splice(crystals.indexOf(found), 1)
      player.score += 1
      playSound("coin")
    }
    if (isNear(player, spider)) {
      spider = { x: 0, y: 0 }
      player.score -= 2
      playSound("lose")
    }
  }
  const prey = players[floor(frameCount / 600) % players.length]
  if (prey) spider.x += constrain(prey.x - spider.x, -2, 2)
  if (prey) spider.y += constrain(prey.y - spider.y, -2, 2)
  if (crystals.length === 0) showPodium()

  // Those who only watch see the whole world.
  background("black")
  translate(100, 0)
  scale(400 / SIZE)
  world()
}

// Each player has a camera of their own, and a small map.
function drawFor(player) {
  background("black")
  push()
  translate(300 - player.x, 200 - player.y)
  world()
  pop()
  fill(0, 150)
  square(0, 0, 100)
  fill("cyan")
  for (const crystal of crystals) circle(crystal.x / 16, crystal.y / 16, 4)
  fill(player.color)
  circle(player.x / 16, player.y / 16, 8)
}

function world() {
  image("space", SIZE / 2, SIZE / 2, SIZE, SIZE)
  image("jungle-planet", 500, 600, 300)
  image("ice-planet", 1200, 1100, 400)
  for (const crystal of crystals) image("crystal", crystal.x, crystal.y)
  image("spider", spider.x, spider.y, 90)
  for (const player of players) {
    image("purple-ship", player.x, player.y)
    fill(player.color)
    text(player.name + " " + player.score, player.x, player.y - 32)
  }
}

function isNear(one, other) {
  return dist(one.x, one.y, other.x, other.y) < 40
}
