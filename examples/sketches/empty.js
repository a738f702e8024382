// My game
function setup() {
  createCanvas(600, 400)
}

function draw() {
  background("black")
  circle(mouseX, mouseY, 40)
}
