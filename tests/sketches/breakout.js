const bricks = []
let ball, speed, bat = 150, score = 0

function setup() {
  createCanvas(400, 300)
  colorMode(HSB)
  ball = createVector(200, 200)
  speed = p5.Vector.fromAngle(random(-2, -1), 7)
  for (let row = 0; row < 4; row++) {
    for (let x = 0; x < width; x += 40) bricks.push({ x, y: 30 + row * 18, color: color(random(360), 70, 100) })
  }
}

function draw() {
  background(230, 60, 15, 0.4)
  if (keyIsDown(LEFT_ARROW)) bat -= 5
  if (keyIsDown(RIGHT_ARROW)) bat += 5
  bat = constrain(bat, 0, width - 90)
  ball.add(speed)
  if (ball.x < 0 || ball.x > width) speed.x *= -1
  if (ball.y < 0 || ball.y > 280) speed.y *= -1
  for (const brick of [...bricks]) {
    if (dist(ball.x, ball.y, brick.x + 20, brick.y + 8) < 20) {
      bricks.splice(bricks.indexOf(brick), 1)
      speed.rotate(random(2, 4))
      score += 10
    }
    fill(brick.color)
    rect(brick.x, brick.y, 38, 16, 4)
  }
  fill("white")
  rect(bat, 285, 90, 10)
  circle(ball.x, ball.y, 12)
  textSize(16)
  text("Score " + nf(score, 4), 8, 20)
}
