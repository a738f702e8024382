// Star tag
let star = { x: 300, y: 200 }

function setup() {
  createCanvas(600, 400)
}
function playerJoined(player) {
  player.x = random(width)
  player.y = random(height)
}

function draw() {
  background("midnightblue")
  image("star", star.x - 40, star.y - 40, 80, 80)
  for (const player of players) {
    if (player.keyIsDown(LEFT_ARROW)) player.x -= 4
    if (player.keyIsDown(RIGHT_ARROW)) player.x += 4
    if (player.keyIsDown(UP_ARROW)) player.y -= 4
    if (player.keyIsDown(DOWN_ARROW)) player.y += 4
    fill(player.color)
    circle(player.x, player.y, 30)
    text(player.name + " " + player.score, player.x + 18, player.y)
    if (dist(player.x, player.y, star.x, star.y) < 30) {
      star = { x: random(20, 580), y: random(20, 380) }
      playSound("coin")
      if (++player.score === 10) showPodium()
    }
  }
}
