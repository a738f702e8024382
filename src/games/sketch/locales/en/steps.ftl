## The steps of the course. Names from the code stay as they are. A plan is pseudocode, and keeps its indentation

step-baby = The baby
step-baby-goal = Draw the baby at the bottom of the field, at x 300 and y 360.
step-baby-idea =
    draw runs 60 times a second, and paints the whole field anew each time. x counts from the left, and y from the top.
    An object keeps values that belong together, such as the baby's x and y. image draws a picture by its name.
step-baby-plan =
    at the top: make an object baby, with an x and a y
    in draw, after background:
      draw the image "baby" at baby.x and baby.y
step-baby-challenge = Draw the picture "space" behind the baby.

step-bugs = Ladybugs and houses
step-bugs-goal = Use loops to place seven ladybugs in a row, and three houses under them.
step-bugs-idea =
    A list holds many objects. It starts empty, as [], and push adds one. A for loop repeats its lines while i counts 0, 1, 2 …
    Fill the lists once, in setup. Draw them again and again, in draw. The pictures are called "ladybug" and "house".
step-bugs-plan =
    at the top: make empty lists bugs and houses
    in setup:
      7 times: add a bug at x = 120 + 60 * i, y = 100
      3 times: add a house at x = 100 + 200 * i, y = 280
    in draw:
      for each bug: draw "ladybug" there
      for each house: draw "house" there
step-bugs-challenge = Add 30 stars at random places, with one more list.

step-walk = Move
step-walk-goal = Move the baby with the left and right arrows, and keep it inside the field.
step-walk-idea =
    keyIsDown(LEFT_ARROW) is true while that key is held. With an if, you change baby.x only then.
    constrain(number, lowest, highest) gives the number back, but never outside those two. A function of your own keeps draw short.
step-walk-plan =
    a function playBaby, which draw calls:
      if the left arrow is down: take 5 from baby.x
      if the right arrow is down: add 5 to baby.x
      set baby.x to itself, kept between 20 and 580
      draw the baby
step-walk-challenge = Let the baby run twice as fast while SHIFT is held.

step-shoot = Shoot
step-shoot-goal = Make a class Bullet that is given its speed, and let Space fire one up from the baby.
step-shoot-idea =
    A class is a recipe for objects. new Bullet(x, y, speed) makes one, and runs the constructor, which keeps those values in this.
    A speed of -20 flies up, as y counts down from the top. Later the bugs use the same class with another speed. Space is keyIsDown(" ").
step-shoot-plan =
    class Bullet:
      constructor: keep x, y and speed
      fly: add speed to y, and draw a small rect
    if Space is down:
      add a new Bullet to a list, 40 above the baby
    in draw: let each bullet in the list fly
step-shoot-challenge = Give each bullet a random colour in its constructor.

step-reload = Reload
step-reload-goal = Make the gun wait 50 frames after each shot.
step-reload-idea =
    A variable can be a clock that counts down by one in each frame. The gun fires only when it is at 0 or less, and then winds it up again.
    && means "and": both things must be true.
step-reload-plan =
    at the top: make a variable reload, at 0
    in each frame: take 1 from reload
    if Space is down and reload is 0 or less:
      fire, and set reload to 50
step-reload-challenge = Add a second weapon on another key: three bullets, and a longer wait.

step-march = March
step-march-goal = Let the bugs march to and fro, and drop by 20 each time they reach the left.
step-march-idea =
    One variable holds the direction for all of them: 1 is right and -1 is left. Another counts how far they are from where they began.
    Turn them once, outside the loop. Inside it, you would turn them once for each bug. abs takes a minus away.
step-march-plan =
    at the top: direction is 1, and marched is 0
    in each frame:
      add direction to marched
      if marched is 100 or -100: turn direction round
      for each bug:
        add direction to its x
        if marched is -100: add 20 to its y
step-march-challenge = Let them march faster after each drop.

step-hit = Hit
step-hit-goal = When a bullet hits a bug, remove both.
step-hit-idea =
    Two things touch when they are near each other both across and up and down. A function can answer that with return.
    Near is within 23 across for a bug, and the function is told that as its reach. Mark what is hit as gone. Afterwards filter makes a new list of those that are not.
step-hit-plan =
    in Bullet, a function hits(thing, reach):
      if x is within reach and y within 25:
        mark the bullet gone, and answer true
    for each bullet that flies up, and each bug:
      if the bullet hits it: mark the bug gone
    mark a bullet gone too when it is off the field
    keep the bugs and the bullets that are not gone
    if none is left: make new ones
step-hit-challenge = Make one bug a tough one that takes two hits.

step-fire = They shoot back
step-fire-goal = Let a random bug fire now and then, and stop the game when the baby is hit.
step-fire-idea =
    random() gives a number from 0 to 1, so random() < 0.06 is true in 6 frames of 100. random(bugs) picks one from the list.
    noLoop() stops draw, and so the game. Run starts it again.
step-fire-plan =
    in each frame, if random() is under 0.06:
      pick a random bug
      add a Bullet 50 below it, with the speed 10
    for each bullet that flies down:
      if it hits the baby: write Game over, and stop
step-fire-challenge = Too hard? Begin at 0.01, and let the chance grow as the game goes on.

step-houses = Houses
step-houses-goal = Let a house stop bullets, show its damage and fall at the eighth hit, and let all fall when the bugs reach them.
step-houses-idea =
    Each house needs a number of its own for its damage. A black circle that grows with it looks like a hole.
    You have hits and filter already. The bugs reach the houses when their y is over 235. To see that soon, let them start at 220, and put it back to 100 afterwards.
step-houses-plan =
    give each house a damage of 0
    for each bullet and each house:
      if the bullet hits it: add 1 to its damage
    keep the houses whose damage is under 8
    over each house: a black circle, 10 * damage wide
    if a bug's y is over 235: empty the list of houses
    if it is over 315: game over
step-houses-challenge = Let a house mend by one every five seconds.

step-lizard = Points and the lizard
step-lizard-goal = Show a score, with 10 for a bug and 50 for a lizard that crosses the top.
step-lizard-idea =
    The score is a variable at the top, so that it lasts from frame to frame. text writes it on the field.
    The picture "lizard" can wait outside the field, where nobody sees it. The farther to the left you put it, the longer until it comes back.
step-lizard-plan =
    at the top: score is 0, and a lizard at x = -400, y = 50
    in each frame:
      move the lizard 2 to the right, and draw it
      if it has left the field: put it back at the left
      write the score, in white
    when a bug is hit: add 10
    when the lizard is hit: add 50, and put it far to the left
step-lizard-challenge = Let the lizard be worth a random number of points.

step-lives = Three lives
step-lives-goal = Give the baby three lives, and show a sign while the gun is ready.
step-lives-idea =
    A hit now takes a life, and only the last one ends the game.
    A good game shows what its variables know. Draw the lives, and draw something only while reload has run out.
step-lives-plan =
    at the top: lives is 3
    when the baby is hit:
      take 1 from lives
      if none is left: game over
    in each frame:
      write the lives
      if reload is 0 or less: draw a circle in a corner
step-lives-challenge = After a hit, keep the baby safe for two seconds, and let it blink.

step-explode = Explosions and sound
step-explode-goal = Show an explosion for a moment where a bug is hit, and play a sound.
step-explode-idea =
    What is drawn only once is gone in a sixtieth of a second. So an explosion is an object in a list, with a clock of its own.
    playSound("hit") plays a sound. Pictures has them all, and the picture "explosion".
step-explode-plan =
    a function explode(thing):
      add an explosion at its place to a list, with the time 36
      play a sound
    call it whenever something is hit
    in each frame, for each explosion:
      draw it, and take 1 from its time
    keep those that have time left
step-explode-challenge = Let an explosion grow, and shake the field with translate.

step-rows = Rows, and one gun for all
step-rows-goal = Add more rows of bugs, let only the front one of each column fire, and give baby and bugs one class Gun.
step-rows-idea =
    A loop inside a loop makes rows. The front bug has the same x as the one that was picked, and the largest y.
    Baby and bugs shoot in nearly the same way. A class Gun does it once, and is given what differs: how far below its owner a bullet starts (the muzzle), its speed, and the wait.
step-rows-plan =
    for each of 7 columns, for each of 3 rows:
      add a bug at y = 100 + 40 * row
    when a bug is picked to fire:
      if another has the same x and a larger y: take that one
    class Gun(muzzle, speed, reloadTime):
      fire(owner): if frameCount has come to readyAt,
        add a Bullet at the owner, and set readyAt anew
    the baby's is Gun(-40, -20, 50), and the bugs' Gun(50, 10, 0)
step-rows-challenge = Let the back rows be worth more points, and a new wave march faster.

step-friends = A friend joins
step-friends-goal = Give each of the players a baby and a score, and end on the podium when all are out.
step-friends-idea =
    players is a list of all who are in your game. Let each of them be a baby: playerJoined gives them an x, a y, lives and a gun. They have a name, a color and a score already.
    Each has their own keyIsDown. Try it with Add a test player, and then invite a friend under Share.
step-friends-plan =
    remove the old baby, score and lives at the top
    playerJoined(baby): give it x, y, lives and a Gun
    in draw, for each baby of players that has lives:
      playBaby(baby), with baby.keyIsDown
    a Bullet keeps its owner, who gets the points
    a bug's bullet can hit each baby
    if nobody has lives left: showPodium()
step-friends-challenge = Make it your own: other pictures, a boss, or a player who steers the lizard.
