// Tag
let it
let safeUntil = 0

function setup() {
  createCanvas(600, 400)
  textAlign(CENTER)
}

function playerJoined(player) {
  player.x = random(width)
  player.y = random(height)
  it ??= player
}

function draw() {
  background("midnightblue")
  for (const player of players) {
    if (player.keyIsDown(LEFT_ARROW)) player.x -= 3
    if (player.keyIsDown(RIGHT_ARROW)) player.x += 3
    if (player.keyIsDown(UP_ARROW)) player.y -= 3
    if (player.keyIsDown(DOWN_ARROW)) player.y += 3
    player.x = (player.x + width) % width
    player.y = (player.y + height) % height
    if (player !== it && frameCount > safeUntil && dist(player.x, player.y, it.x, it.y) < 30) {
      it.score += 1
      it = player
      safeUntil = frameCount + 60
    }
    fill(player === it ? "white" : player.color)
    circle(player.x, player.y, 30)
    text(player.name, player.x, player.y - 20)
  }
}
