var size = 20

function setup() {
  createCanvas(400, 300)
  background("ivory")
}

function mousePressed() {
  fill(random(255), random(255), random(255), 160)
  square(mouseX, mouseY, (size += 15))
}

function mouseClicked() {
  text(mouseButton + " " + mouseIsPressed, mouseX, mouseY - 4)
}

function keyTyped() {
  textSize(30)
  text(key, random(width), random(30, height))
}

function draw() {
  stroke(keyIsDown(88) ? "red" : "blue")
  line(frameCount * 4, height, mouseX, mouseY)
}
