## Programs, and the code club. Names such as me.flyTo and world are code, and stay as they are.

front-club-explained = Program a ship in eight small missions.

club-name = Code club
club-welcome = Welcome to the code club! What is your name?
club-join = Join
club-plan = Pupils can begin their missions at once. Start shows how each is getting on.
club-situation = For a match, choose a game under Code and QR.
club-progress = Who has passed which mission
club-has-passed = Passed: { $missions }

mission-ready = Write your code, and press Run
mission-time-left = Your code is running: { $seconds } s left
mission-passed = Mission passed!
mission-out-of-time = Time is up. Change your code, and run it again
mission-was-hit = Ouch, a sting hit you. Try again
mission-lost-battle = You flew into a stronger ship. Try again
mission-lost-commander = A raider got your Core Commander. Try again
mission-wrong-gate = That gate was the wrong way. Try again

mission-shoot = Fire!
mission-shoot-goal = Shoot two bugs: write me.shoot() on the empty line and press Run.
mission-shoot-note = The lines in here run ten times a second
mission-shoot-hint = me is your ship. A dot and a name tell it what to do.
mission-shoot-more = The brackets ( ) at the end mean: do it now. Small letters matter.
mission-move = Get moving
mission-move-goal = Shoot all seven bugs, by flying to the nearest enemy while you shoot.
mission-move-note = Use me.flyTo and world.nearestEnemy here
mission-move-hint = me.flyTo( ) needs to know where to. Put that between its brackets.
mission-move-more = world is all that you can see. world.nearestEnemy is the nearest bug.
mission-dodge = Dodge
mission-dodge-goal = Keep away from the falling stings for 12 seconds.
mission-dodge-note = This only runs if a sting is falling. Fly away from it!
mission-dodge-hint = if means: only do this when that is so. Here: when there is a bullet.
mission-dodge-more = me.flyAwayFrom( ) is the opposite of me.flyTo( ). The sting is world.nearestBullet.
mission-wave = Clear a wave
mission-wave-goal = Shoot all 14 bugs without being hit.
mission-wave-note = No sting is near. Time to attack!
mission-wave-hint = const gives something a short name. else runs when the if does not.
mission-wave-more = Your two lines from mission 2 belong after else.
mission-gate = Into space
mission-gate-goal = Fly through the up gate to the next planet.
mission-gate-note = Type world and a dot to see what you can fly to
mission-gate-hint = me.flyTo( ) works in space too.
mission-gate-more = The gate is called world.upGate.
mission-choose = Pick your fights
mission-choose-goal = Fly into the two enemies that you beat, and keep off the two that beat you.
mission-choose-note = This runs once for each enemy. Fly only if you beat it!
mission-choose-hint = for goes through a list. Your ship obeys the last me.flyTo( ) that runs.
mission-choose-more = me.beats(enemy) says yes or no. Put an if around the line that flies.
mission-guard = On guard
mission-guard-goal = Keep three raiders off your Core Commander, and do not be lured away.
mission-guard-note = Only change target if this enemy is near world.commander
mission-guard-hint = let makes a variable that can change. target starts as your Core Commander.
mission-guard-more = enemy.distanceTo(world.commander) is a number. Less than 300 is near.
mission-find = The hunt
mission-find-goal = Find the enemy's Core Commander, which hides a few planets away, and fly into it.
mission-find-note = If there is something on world.radar, return that instead
mission-find-hint = whereToLook is a function of your own. return gives its answer.
mission-find-more = world.radar is a list. world.radar.length counts it, and world.radar[0] is the first.

code-own-name = Me
code-missions = Missions
code-real-match = Real match
code-by-hand = Play by hand instead
code-to-missions = Back to the missions
code-editor = Your code
code-run = Run
code-stop = Stop
code-hint = Hint
code-reference = Reference
code-next = Next mission
code-file = File
code-save = Save all to a file
code-open = Open a file
code-reset = Start over
code-log-empty = log(…) prints here
code-invaders-goal = Get the highest score. Here the bugs shoot back, and fast.
code-invaders-hint = A bug only hits what is right below it. You can fly to a number too: me.flyTo(20).
code-stratego-goal = Capture the other team's Core Commander, and keep your own safe.
code-stratego-hint = If me.isCommander, everyone beats you: fly away. Else shoot at those that you do not beat.

reference-act = act(me, world) runs ten times a second. Your ship does what act said last time, and nothing else.
reference-fly-to = Flies to a thing, or to two numbers: x and y
reference-fly-away = Flies away from it
reference-shoot = Shoots straight ahead
reference-shoot-at = Aims and shoots, if your ship has a gun
reference-beats = Whether you win if you touch it
reference-distance = How far away it is. Every thing has this
reference-x = How far to the right. Every thing has this
reference-y = How far down. Every thing has this
reference-rank = Your rank. Enemies have one too
reference-is-commander = Whether you are the Core Commander
reference-nearest-enemy = The nearest enemy in view, or null
reference-enemies = A list of all enemies in view
reference-nearest-bullet = The nearest enemy shot, or null
reference-radar = A list of the enemies on your radar
reference-up-gate = The gate to the next planet
reference-down-gate = The gate to the planet before
reference-commander = Your Core Commander, or null on another planet
reference-log = Prints it under the game

mistake-at-line = Line { $line }: { $explanation }
mistake-unclosed = A bracket that opens here is never closed. Each needs its partner.
mistake-unexpected = I did not expect { $text } here. Look for a missing dot, comma or bracket just before it.
mistake-extra-close = This { $text } closes nothing. Remove it, or add the bracket that opens it.
mistake-quotes = Text needs a straight quote at both ends, like "this".
mistake-small-letters = Write { $word } in small letters.
mistake-needs-brackets = What comes after { $word } needs round brackets: { $word } ( … ).
mistake-other-word = JavaScript has no { $word }. Write { $right } instead.
mistake-twice = There is already something called { $name }. Leave out let or const here, or use another name.
mistake-no-act = Your code needs one function act(me, world), with your lines inside it. File, Start over brings it back.
mistake-not-called = { $name } does nothing by itself. It needs round brackets after it: { $name }( … ).
mistake-one-equals = One = changes a variable. To compare, write ===.
mistake-semicolon = The ; after the round brackets ends it too early. Remove it.
mistake-for-in = To go through a list, write of and not in.
mistake-outside-act = { $name } is only known inside act(me, world). Move this line in there, or pass { $name } on to your function.
mistake-unknown = I do not know { $name } here. Check its spelling, or make it first: const { $name } = …
mistake-unknown-like = I do not know { $name }. Did you mean { $right }?
mistake-no-member = { $owner } has no { $name }. The Reference lists all that there is.
mistake-nothing-given = { $name } was given nothing: there is no such thing in this game, or none in view right now. Check with an if first.
mistake-not-a-place = { $name } needs a thing between its brackets, such as world.nearestEnemy, with no quotes.
mistake-list-given = { $name } was given a whole list. Pick one from it: [0] after a list is its first.
mistake-nothing-there = Something before a dot is not there right now. Check with an if first.
mistake-not-a-function = { $name } is no order, so it takes no ( ) after it.
mistake-read-only = You cannot set { $name } with =. Give an order instead, such as me.flyTo(…).
mistake-constant = A const cannot change. Make it with let instead.
mistake-too-early = A name is used here before the line that makes it. Move that line up.
mistake-endless = This loop never ends. You need none to keep going: act runs again by itself.
mistake-too-deep = A function calls itself, and never stops.
mistake-too-slow = Your code took too long, and was stopped. Is there a loop that never ends?
mistake-other = Something went wrong: { $text }
mistake-no-sandbox = Your code could not be started. Check the network, and press Run again.
mistake-stray = This line ends in { $text }, and nothing follows. Remove it.
mistake-lone-else = This else has no if right before it.
mistake-not-a-number = { $name } is no number, so it cannot be more or less. Use me.distanceTo(…) for a thing, and .length for a list.

## Others

nobody-yet = Nobody yet
invaders-name = Space Invaders
stratego-name = Space Stratego

## The teacher's guide

club-guide =
    Pupils press Open the editor, and note their three secret pictures. Eight missions with hints need no JavaScript beforehand, and their code is saved as they type.
    Pupils' code shows who is stuck or has a hand up. Press a name to read that code, or to put it on the projector. There you also print their cards. To end with a match between their programs, choose another activity.

## Keeping a pupil's work. The page puts a name in place of %1

code-teacher-sees = Your teacher can see your code
code-projected = Your code is on the projector
code-someone-else = I am someone else
code-raise-hand = Raise my hand
code-save-now = Save to a file
code-earlier = Earlier versions
code-no-earlier = There are no earlier versions yet.
code-bring-back = Bring this back
code-my-pictures = My secret pictures
code-delete = Delete my work
note-saved = Saved
note-saving = Saving…
note-unsaved = Not saved yet
note-not-fetched = Your saved work cannot be fetched just now. It is not lost, and what you write meanwhile is kept too.
note-not-kept = This server cannot keep your work. Save it to a file before you leave.
note-too-long = One of your texts is over 100 KB, and is not saved. Shorten it, or save it to a file.
note-close = Close
note-overtaken = This browser had some older text of yours that was never saved. It is under File, Earlier versions.
note-ownerless = This browser has code that someone wrote earlier. Is it yours?
note-ownerless-yes = Yes, it is mine
note-ownerless-no = No
note-open-one = Put %1 in place of this code? What is here now is kept under Earlier versions.
note-open-one-yes = Replace
note-open-one-no = Cancel
note-open-all = Bring back all the work in %1? What it replaces is kept under Earlier versions.
note-open-all-yes = Bring it back
note-open-all-no = Cancel
note-leave = This signs %1 out. Their name and three pictures get them back in.
note-leave-yes = Sign out
note-leave-no = Cancel
note-leave-alone = This puts the code away behind its owner's three pictures. If it is yours, first look at File, My secret pictures.
note-leave-alone-yes = Put it away
note-leave-alone-no = Cancel
note-delete = Delete all your code and progress from the server? It cannot be undone.
note-delete-yes = Delete for good
note-delete-no = Cancel
note-file-empty = %1 is empty. Your code is as it was.
note-file-picture = %1 is a picture, and not code. Your code is as it was.
note-file-rtf = %1 is formatted text (RTF). Save it as plain text, or copy the code and paste it here.
note-file-document = %1 is a document such as .docx or PDF, or a ZIP file. Copy the code out of it, and paste it here.
note-file-not-text = %1 is not text in UTF-8, so letters such as æ, ø and å would come out wrong. Save it as UTF-8, or copy the code and paste it here.
note-file-too-long = %1 is over 100 KB, which is too large for a program. Your code is as it was.
note-file-damaged = %1 is saved work, but it is cut short or damaged. Your code is as it was.
note-file-newer = %1 has tasks that this server does not have. Your code is as it was.
mistake-look-alike = { $word } only looks like a sign that JavaScript knows. Delete it, and type { $right }.
mistake-invisible = There is an invisible character here, shown as a red dot. Delete it.
mistake-swapped = To compare, write { $right } and not { $word }.
mistake-split-sign = A sign such as == or >= has no space in it.
mistake-lacks-brace = The { $word } that opens here lacks its {"}"}. It seems to belong after line { $last }.
mistake-bare-key = { $name } is only a key's name. Ask whether it is held: keyIsDown({ $name }).
mistake-half-comparison = Each comparison needs both of its sides. Write { $right }.
mistake-true-or-false = { $name } gives true or false, and never a text. Write just: if ({ $name }).
mistake-no-effect = { $name } does nothing by itself. To change something, use one =, as in x = x + 1.
mistake-no-return = { $name } does nothing by itself. If it is the function's answer, write return before it. To change something, use one =.
mistake-no-answer = Your code uses the answer of { $name }, but it has no return that gives one.
mistake-called-at-once = With ( ) after it, { $name } runs at once. Give the timer only its name.
mistake-inside = { $name } is inside another block, so it never runs. A {"}"} is missing before it.
mistake-two-functions = There are two functions called { $name }, and only the last would run. Put their lines in one.
mistake-parameters = Between its round brackets a function names what it is given. Write { $right }.
mistake-never-run = Nothing runs { $name }. Did you mean { $right }?
mistake-too-late = An order only counts while act runs, and not after a timer or await. To wait, count in a variable outside act.
mistake-no-signal = There is no such signal. These are all: { $name }.
note-not-inherited = Your code from the last mission does not fly yet, so the ship uses this instead. That code is still in its mission.
reference-more = More names
reference-burst = A short dash, if your ship has no gun
reference-cloak = Hides your ship, if it is a Stealth Squad
reference-signal = Tells your team "help", "follow me", "look here" or "commander seen"
reference-can = Whether you can just now
reference-power = Your artifact, such as "shield", or null
reference-velocity = Speed to the right and down, a second. Every thing has these
reference-kind = What it is, such as "engineer", "lava" or "help". Every thing has this
reference-condition = The hits it can still take, and whether it is hidden. Every ship has these
reference-teammates = A list of your teammates in view. This and the next begin with the nearest
reference-bullets = All enemy shots
reference-artifacts = Artifacts to pick up
reference-dangers = Cannons, spiders, lava and their like
reference-shimmers = About where cloaked enemies are
reference-signals = Your team's signals on this planet
reference-houses = The houses in Space Invaders
reference-lizard = The lizard, or null
reference-planet = The planet's number, from 0 to 4
reference-score = Yours in Space Invaders
mistake-for-commas = A for has ; between its three parts: for (let i = 0; i < 7; i++).
mistake-needs-quotes = The name of a picture, sound or colour needs quotes: "{ $name }". For a variable of your own, make it first: let { $name } = …
mistake-which-player = Which player? Put this line inside for (const player of players), or in a function that is given (player).
