## In the room

sketch-name = Make a game
sketch-welcome = We make our own games here. What is your name?
sketch-join = Join
sketch-open-editor = Open the editor
sketch-add-test-player = Add a test player
sketch-remove-test-player = Remove test player
sketch-all-games = All games
sketch-pick-game = Pick a game to join
sketch-own-game = My game
sketch-game-by = { $name } · { $count } playing
sketch-no-games = No game is running here just now.
sketch-starting = Starting…
sketch-waiting-for-start = Waiting for the host to start.
sketch-waiting-for-players = Waiting for someone to play.
sketch-being-mended = The game is being mended. Stay here, and you are in as soon as it runs.
sketch-mend-it = Your game has stopped. Read why under your code, mend it, and press Run.
sketch-press-run = Press Run to start your game.
sketch-stopped-by-host = The host has stopped this game.
sketch-one-for-all = Everyone is playing one game now. Yours can run again afterwards.
sketch-play-again = Play again
sketch-space = Space
sketch-has-keys = { $name } has the keys
sketch-has-letters = { $name }: W A S D, and Q for Space
sketch-press-to-steer = Press here to play as { $name }

## For the host

sketch-plan = Pupils can begin their games at once. Start shows how each is getting on.
sketch-situation = To play one together, open Pupils' code and then Pupils' games.
sketch-stop-theirs = Stop game
sketch-on-for-all = This game
sketch-start-over = Start over
sketch-back-to-making = Back to their own
sketch-guide = Under My games, pupils build Space Invaders in 14 checked steps, change an example, or write their own p5.js. They join each other under All games. In Pupils' games you stop or delete one, or put it on for everyone.
sketch-privacy = If you make a game: it is kept with your other code. If you make a link to it, anyone who has the link can play it, and read its code if you allow remixes. The link shows neither your name nor your room, and ends when you take it back or your work is deleted.

## The podium

podium-winner = { $count ->
    [1] { $names } wins!
   *[other] { $names } win!
}
podium-points = Score: { $points }
podium-own = Place { $rank } of { $count }. Score: { $points }
podium-column-place = Place
podium-column-score = Score

## What stops a sketch. Names such as draw and createCanvas are code, and stay as they are

fault-at-line = Line { $line }: { $explanation }
fault-syntax = JavaScript cannot read this: { $text }
fault-unknown = I do not know { $name } here. Check its spelling, or make it first: let { $name } = …
fault-lacking = { $name } is a name of p5.js that we do not have here. The Reference lists all that we have.
fault-no-page = { $name } belongs to a web page. Your game runs on the server, and has only its canvas.
fault-not-a-function = Something here has ( ) after it, but is no function. Check its spelling, and that no variable of yours has the same name.
fault-nothing-there = What stands before { $name } is not there right now. Give it a value first, or check with an if.
fault-nothing-in-list = What stands before [ ] is not there right now. Make the list first, as in let list = [].
fault-not-a-list = A list is needed here, and this is none. Make it first, as in let list = [].
fault-not-a-picture = image needs a picture first, such as "ladybug" with its quotes.
fault-constant = { $name } is a const, and cannot change. Make it with let instead.
fault-too-early = { $name } is used here before the line that makes it. Move that line up.
fault-other = Something went wrong: { $text }
fault-too-deep = A function calls itself, and never stops.
fault-too-slow = This took too long, and was stopped. Is there a loop that never ends? You need none to keep going: draw runs again by itself.
fault-memory = Your game has used all its { $megabytes } MB of memory. Does a list keep growing?
fault-shapes = Your game draws more than { $most } things in one frame. Remove those that are gone from your lists.
fault-text = There is too much text. One can have { $most } letters, and one frame { $kilobytes } KB.
fault-canvas = A canvas needs a width and a height from 1 to { $most }, as in createCanvas(600, 400).
fault-picture = A picture of your own can have at most { $most } rows of { $most } letters.
fault-network-full = { $most } games are running from your network already. Try again when one has stopped.
fault-server-full = This server has no room for the game just now. Try again in a while.
warning-not-a-number = Nothing is drawn here, as a number is missing or is NaN. Has each variable been given a value?
warning-no-color = { $name } is no colour, so white is used. Try "red", or three numbers up to 255.
warning-no-picture = There is no picture { $name }, so a square stands in. Files cannot be loaded: pick one under Pictures.
warning-no-sound = There is no sound { $name }. Files cannot be loaded: pick one under Pictures.
warning-no-font = The font { $name } cannot be loaded, so the usual one stands in.
warning-many-sounds = Only { $most } sounds are played in one frame.
warning-many-lines = Only { $most } lines are printed in one frame.
sketch-make-the-first = No game is running yet. Open the editor, and make the first!
sketch-has-mistake = This game has stopped, as there is a mistake in its code.
