// Space Invaders: 50 bugs, 4 houses, and shots both ways.
let bugs, houses, shots, stings, direction, baby, score = 0

class Bullet {
  constructor(x, y, speed) {
    Object.assign(this, { x, y, speed })
  }

  move() {
    this.y += this.speed
    rect(this.x, this.y, 4, 12)
  }

  hits(thing, reach) {
    return dist(this.x, this.y, thing.x, thing.y) < reach
  }
}

function setup() {
  createCanvas(600, 400)
  imageMode(CENTER)
  noStroke()
  newWave()
}

function newWave() {
  bugs = []
  for (let row = 0; row < 5; row++) {
    for (let column = 0; column < 10; column++) bugs.push({ x: 60 + 45 * column, y: 40 + 36 * row })
  }
  houses = [90, 230, 370, 510].map((x) => ({ x, y: 310, health: 20 }))
  shots = []
  stings = []
  direction = 1
  baby = { x: 300, y: 370, reload: 0 }
}

function draw() {
  background(0)
  if (keyIsDown(LEFT_ARROW)) baby.x -= 4
  if (keyIsDown(RIGHT_ARROW)) baby.x += 4
  baby.x = constrain(baby.x, 20, 580)
  if (--baby.reload < 0) {
    shots.push(new Bullet(baby.x, baby.y, -7))
    baby.reload = 30
    playSound("shoot")
  }
  image("baby", baby.x, baby.y)

  const turns = bugs.some((bug) => bug.x + direction < 20 || bug.x + direction > 580)
  if (turns) direction *= -1
  for (const bug of bugs) {
    bug.x += direction
    if (turns) bug.y += 4
    image("ladybug", bug.x, bug.y, 36, 32)
  }
  if (frameCount % 40 === 0) {
    const bug = random(bugs)
    stings.push(new Bullet(bug.x, bug.y, 4))
  }
  for (const house of houses) image("house", house.x, house.y)

  fill("yellow")
  for (const bullet of [...shots, ...stings]) {
    bullet.move()
    const house = houses.find((it) => bullet.hits(it, 30))
    if (house) house.health -= 1
    const bug = bullet.speed < 0 && bugs.find((it) => bullet.hits(it, 18))
    if (bug) bugs.splice(bugs.indexOf(bug), 1)
    if (bug) score += 10
    bullet.isSpent = house || bug || bullet.y < 0 || bullet.y > height
  }
  shots = shots.filter((bullet) => !bullet.isSpent)
  stings = stings.filter((bullet) => !bullet.isSpent)
  houses = houses.filter((house) => house.health > 0)
  fill("white")
  text("Score " + score, 10, 20)
  if (bugs.length < 35) newWave()
}
