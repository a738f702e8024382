## The course's part of the studio. The page puts a name in place of %1

course-name = Build Space Invaders
course-summary = A course in 14 small steps, from an empty field to a game with friends
course-step-title = Step { $number }: { $title }
course-steps = Steps
course-how = Show me how
course-clip = How it looks when this step is done
course-plan = Hint: the plan
course-code = Hint: the code
course-code-explained = Add the green lines, and remove those that are crossed out.
course-challenge = For the quick: { $challenge }
course-catch-up = Take a working start for this step
course-kept = This code is ready for the step. Your own is kept under My games, as %1. File, Earlier versions brings it back here.
course-checking = I am playing your game…
course-passed = Step passed!
course-finished = You have built Space Invaders! Press Share, and play it with a friend.
course-next = Next step

## What a check has seen. A picture's name is code, and stays as it is

check-fault = Your game stopped while I played it. { $fault }
check-too-slow = Your game works so hard that I could not finish playing it. Does a list keep growing?
check-ended = Each time, the game was over or the bugs stood still before I could try this step.
check-no-baby = I saw no picture "baby" at the bottom. Is it drawn in draw, after background?
check-baby-misplaced = I saw the baby at x = { $x }, y = { $y }. It belongs at the bottom, at x = 300, y = 360.
check-no-bugs = I saw no picture "ladybug". Are the bugs in their list, and drawn in draw?
check-too-few = I counted { $count } of "{ $picture }" on the field, and there should be { $wanted }.
check-piled = Several of "{ $picture }" lie on top of each other at x = { $x }. Let x grow with i.
check-more-each-frame = More come in each frame: I soon counted { $count }. Fill the lists once, in setup.
check-right-arrow = the right arrow
check-left-arrow = the left arrow
check-walks-alone = I pressed no key, and the baby went from { $from } to { $to }.
check-stayed = I pressed { $arrow }, and the baby stayed at { $x }.
check-wrong-way = I pressed { $arrow }, and the baby went the other way, from { $from } to { $to }.
check-one-step = I held { $arrow } down, and the baby only went from { $from } to { $to }. It should keep going.
check-trail = The baby leaves a trail. Begin draw with background.
check-left-field = I held { $arrow } down, and the baby walked out of the field, to { $x }.
check-no-shot = I pressed Space, and saw no bullet fly from the baby. Is one made, does it have a speed, and is it drawn?
check-shot-falls = I pressed Space, and the bullet flew down. Up is a speed below 0.
check-shot-elsewhere = I pressed Space with the baby at x = { $baby }, and the bullet began at x = { $x }, y = { $y }.
check-shot-stands = I pressed Space. A bullet showed at x = { $x }, y = { $y }, but did not fly.
check-no-reload = I pressed Space { $presses } times in three seconds, and got { $count } bullets. The gun waits too little.
check-never-reloads = I pressed Space { $presses } times in three seconds, and got only one bullet. Does the wait ever run out?
check-bugs-stand = I watched the bugs, and the first one stayed near x = { $x }.
check-bugs-leave = The bugs did not turn, and one marched out of the field, to x = { $x }.
check-bugs-scatter = The bugs did not keep together. Turn them all at once, outside the loop.
check-bugs-plunge = The bugs plunged from y = { $from } to { $to }. They should drop once at each turn on the left.
check-no-drop = I watched the bugs march for a long time, and they were still at y = { $y }.
check-drop-right = The bugs dropped on the right. They should only do so on the left.
check-flew-through = I shot at the "{ $picture }" at x = { $x }, and the bullet flew through it.
check-never-hit = I kept shooting at "{ $picture }", and none went away.
check-many-gone = I fired one bullet, and { $count } bugs went away.
check-other-gone = My bullet was at x = { $shot }, and the bug at x = { $x } went away without being hit.
check-shot-flies-on = I hit a bug, and the bullet flew on. It should go too.
check-bug-returns = I hit a bug, and a moment later it was back.
check-no-sting = I waited for a long time, and saw no bullet fall from a bug.
check-one-shooter = All { $count } bullets came from the same bug. Pick a new one each time.
check-all-fire = { $count } bugs fired at once. Pick just one.
check-never-over = I ran into bullets, { $count } in all, and the game went on.
check-over-unhit = The game stopped, though no bullet had hit the baby.
check-other-lives = The game was over at hit number { $count }, and should be at number 3.
check-house-too-weak = I shot a house once, and it fell. It should take eight hits.
check-all-fall = I shot at one house, and all of them fell. Each needs its own damage.
check-no-damage = I shot a house { $count } times, and it looked just as before.
check-house-stands = I shot a house { $count } times, and it still stood.
check-not-trampled = The bugs came down to y = { $y }, and houses still stood: { $count }.
check-no-score = I shot two bugs, and saw no number written on the field.
check-score-stays = I shot one more bug, and the score stayed at { $number }.
check-no-lizard = I waited for 25 seconds, and saw no picture "lizard" on the field.
check-lizard-stands = I saw the lizard, and it stayed at x = { $x }.
check-no-sign = I fired, and nothing on the field showed that the gun was reloading.
check-no-explosion = I shot the bug at x = { $x }, y = { $y }, and saw no explosion there.
check-explosion-brief = The explosion was gone in a blink. Keep it in a list, and draw it for many frames.
check-explosion-stays = The explosion was still there after three seconds.
check-no-sound = I shot a bug, and heard no sound.
check-many-sounds = I shot one bug, and heard { $count } sounds. Play it once, at the hit.
check-one-row = I saw { $count } bugs, all in one row at y = { $y }.
check-back-fires = Of { $all } bullets, { $count } came from a bug that had another in front of it.
check-babies = Two players joined, and the number of babies was { $count }.
check-babies-moved = One player pressed an arrow, and { $count } babies moved. Ask each player's own keyIsDown.
check-same-baby = Both players' arrows moved the same baby.
check-scores = The second player shot a bug. Their score was then { $own }, and the first player's { $other }.
check-no-podium = Two players kept running into bullets, and no podium came. Can both be hit, and is showPodium() used?
check-gone-early = A bug at y = { $y } went away before any bullet had come up to it. Compare y too.
check-lizard-no-points = I shot the lizard, and got no points for it.
check-black-text = The score is written black on black. Put fill("white") before text.
check-over-for-all = One of two players ran into bullets, and the game was over for both.
course-sample = An example of how it is written:
