// Secret quiz
// Click an answer. Nobody else sees which.
const QUESTIONS = [
  { ask: "Which planet is largest?", answers: ["Mars", "Jupiter", "Venus"], right: 1 },
  { ask: "How many legs has a spider?", answers: ["6", "10", "8"], right: 2 },
  { ask: "7 x 8 = ?", answers: ["56", "54", "64"], right: 0 },
  { ask: "How many moons has Mars?", answers: ["0", "2", "12"], right: 1 },
]
let number = 0
let time = 0
let isRevealed = false

function setup() {
  createCanvas(600, 400)
  textAlign(CENTER, CENTER)
  textSize(28)
  noStroke()
}

function mousePressed(player) {
  const box = floor(player.mouseX / 200)
  if (!isRevealed && player.mouseY > 150) player.answer = min(box, 2)
}

function draw() {
  const question = QUESTIONS[number]
  const ready = players.filter((player) => player.answer >= 0)
  background("indigo")
  fill("white")
  text(question.ask, 300, 70)
  text(ready.length + " / " + players.length, 300, 345)
  for (let box = 0; box < 3; box++) {
    fill(isRevealed && box === question.right ? "green" : "slateblue")
    rect(10 + box * 200, 150, 180, 150, 16)
    fill("white")
    text(question.answers[box], 100 + box * 200, 225)
  }
  time += 1
  if (!isRevealed) rect(0, 390, 600 - time, 10)
  if (!isRevealed && (time > 600 || ready.length === players.length)) reveal()
  if (isRevealed && time > 150) nextQuestion()
}

// Only this player sees what is drawn here.
function drawFor(player) {
  fill("gold")
  text("★ " + player.score, 540, 345)
  if (player.answer >= 0) circle(100 + player.answer * 200, 275, 24)
}

function reveal() {
  isRevealed = true
  time = 0
  playSound("coin")
  for (const player of players) {
    if (player.answer === QUESTIONS[number].right) player.score += 1
  }
}

function nextQuestion() {
  if (number === QUESTIONS.length - 1) return showPodium()
  number += 1
  time = 0
  isRevealed = false
  for (const player of players) player.answer = -1
}
