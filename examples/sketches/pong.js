// Pong
// Up and down move your bat. First side to 5 wins.
let ball = { x: 300, y: 200, dx: 3, dy: 2 }
let points = [0, 0]
let robot = { side: 1, y: 200, color: "gray", name: "" }

function setup() {
  createCanvas(600, 400)
  rectMode(CENTER)
  textAlign(CENTER)
  noStroke()
}

function playerJoined(player) {
  player.y = 200
}

function draw() {
  background(10, 30, 30)
  for (const player of players) {
    player.side = players.indexOf(player) % 2
    player.score = points[player.side]
    if (player.keyIsDown(UP_ARROW)) player.y -= 6
    if (player.keyIsDown(DOWN_ARROW)) player.y += 6
    bat(player)
  }
  // Alone, you play against a robot.
  if (players.length < 2) {
    robot.y += constrain(ball.y - robot.y, -3, 3)
    bat(robot)
  }
  if (max(points) >= 5) showPodium()

  ball.x += ball.dx
  ball.y += ball.dy
  if (ball.y < 8) ball.dy = abs(ball.dy)
  if (ball.y > 392) ball.dy = -abs(ball.dy)
  if (ball.x < 0) goal(1)
  if (ball.x > 600) goal(0)
  fill("white")
  circle(ball.x, ball.y, 16)
  textSize(40)
  text(points[0] + " : " + points[1], 300, 50)
}

function bat(player) {
  const x = player.side === 0 ? 30 : 570
  const away = player.side === 0 ? 1 : -1
  player.y = constrain(player.y, 40, 360)
  fill(player.color)
  rect(x, player.y, 14, 80, 7)
  textSize(14)
  text(player.name, x + 20 * away, player.y - 48)
  const isNear = abs(ball.x - x) < 15 && abs(ball.y - player.y) < 48
  if (isNear && ball.dx * away < 0) {
    ball.dx = away * min(abs(ball.dx) + 0.5, 14)
    ball.dy = (ball.y - player.y) / 7
    playSound("bounce")
  }
}

function goal(side) {
  points[side] += 1
  ball = { x: 300, y: 200, dx: side === 0 ? -3 : 3, dy: random(-2, 2) }
  playSound("coin")
}
