class Thing {
  constructor(place, speed, size) {
    Object.assign(this, { place, speed, size, turn: 0 })
    this.dents = Array.from({ length: 9 }, () => random(0.7, 1.2))
  }

  move() {
    this.place.add(this.speed)
    this.place.set((this.place.x + width) % width, (this.place.y + height) % height)
  }

  show() {
    push()
    translate(this.place)
    rotate(this.turn)
    beginShape()
    this.dents.forEach((dent, corner) => vertex(dent * this.size * cos(corner * 40), dent * this.size * sin(corner * 40)))
    endShape(CLOSE)
    pop()
  }
}

function setup() {
  createCanvas(400, 300)
  angleMode(DEGREES)
  rocks = Array.from({ length: 8 }, () => new Thing(createVector(random(width), random(height)), p5.Vector.random2D(), 30))
  ship = new Thing(createVector(200, 150), createVector(), 8)
  shots = []
}

function keyPressed() {
  if (key === " ") shots.push(new Thing(ship.place.copy(), createVector(5, 0).rotate(ship.turn), 3))
}

function draw() {
  background(0)
  stroke(255)
  strokeWeight(2)
  noFill()
  if (keyIsDown(65)) ship.turn -= 4
  if (keyIsDown(UP_ARROW)) ship.speed.add(createVector(0.1, 0).rotate(ship.turn)).limit(3)
  rocks = rocks.filter((rock) => !shots.some((shot) => shot.place.dist(rock.place) < rock.size))
  for (const thing of [...rocks, ...shots, ship]) {
    thing.move()
    thing.show()
  }
  rocks.forEach((rock) => (rock.turn += 2 * noise(rock.place.x / 50)))
}
