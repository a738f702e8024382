## Coming back, by a name and three pictures

passcode-explained = { $name }, these are your three secret pictures. With them, that name and the code { $code }, you get back in on any computer.
passcode-explained-not-kept = { $name }, these are your three secret pictures. With them you get back in today, if you close this tab.
passcode-noted = I have written them down
sign-in-begin = I have been here before
sign-in-name = Welcome back! What is your name here?
sign-in-next = Next
sign-in-back = Back
sign-in-pictures = Are you { $name }? Press your three pictures in order
sign-in-more = { $count } more
sign-in-clear = Begin again
sign-in-forgotten = I have forgotten them
sign-in-namesake = I am new, with that name
sign-in-wrong = That name and those pictures do not match. Try again
sign-in-too-many = Too many wrong tries. Wait { $minutes } min, or press I have forgotten them
sign-in-waiting = Ask your host to let you in. Your number is { $number }.
sign-in-turned-down = The host did not let you in
dashboard-has-forgotten = Forgot the pictures. Check that their screen shows { $number }
dashboard-passcode-explained = The secret pictures of { $name }. New ones also sign them out everywhere.
dashboard-delete-person-explained = This deletes { $name } with their code, progress and results. It cannot be undone.
dashboard-keep-person = Keep them
tool-passcode = Secret pictures
tool-new-passcode = New pictures
tool-delete-person = Delete
cards-title = Cards
cards-explained = Cut them apart, and give each person their own. Keep this page off the projector.
cards-none = Nobody has pictures yet. Pupils get them when they open the editor.
cards-print = Print
cards-way-in = Go to { $site } and type { $code }

## The host's board of pupils

board-title = Pupils' code
board-title-and-hands = Pupils' code ✋ { $count }
board-empty = Pupils show up here when they open the editor
board-stuck = stuck { $minutes } min
board-hand-up = hand up
board-not-in-editor = Not in the editor now. Their saved code is in the download of everybody's code.
board-print-cards = Print the cards
board-download-code = Everybody's code (ZIP)
board-download-progress = Progress (CSV)
tool-project = Put on the projector
tool-stop-projecting = Take off the projector
tool-lower-hand = Lower the hand
progress-passed = Passed
progress-task = Last task
progress-date = Last worked

## Why work is not saved

work-text-too-long = This text is over { $kilobytes } KB, and is not saved. Shorten it, or save it to a file.
work-too-large = Your work with its earlier versions is over { $kilobytes } KB, so no more is saved. Your text is still here: save it to a file.
work-server-full = The server has no space for more work just now. Your text is still here: save it to a file, and tell your teacher.
work-too-many-pupils = This room keeps the work of { $most } people, and can take no more. Save yours to a file, and tell your teacher.
work-unknown-task = The server does not know that task. Save your work to a file, and reload the page.
work-signed-out = You are signed out. What was not saved yet is saved when you are back in this browser.

## The season

season-title = Season table
season-not-kept = The results are lost when this server restarts
season-hours = Names and results last { $hours } hours after you leave
season-days = This group is kept until it is unused for { $days } days
season-download-matches = Each match (CSV)
season-download-table = This table (CSV)
season-match = Match
season-date = Date
season-game = Game
season-matches = Matches
season-wins = Wins
tool-keep-group = Keep this group
tool-let-in-as = Let in as { $name }
work-room-gone = The server no longer has this room. Save your work to a file, and open that in the next room.
dashboard-nobody-has-name = Nobody here has that name. Tell them theirs
door-members-only = Been here before? Type your name. Anyone new gets in when the host opens the room.
board-projected = projected
board-save-link = Save your private link, or you cannot host this class next week

## Pupils' own games

games-untitled = Game with no name
games-title = Pupils' games
games-none = Nobody has made a game yet. Choose Make a game on your first screen, and they can begin.
games-explained = Put a game on, and everyone in the room plays it together, under the names that they have.
games-refresh = Refresh
games-put-on = Put on for everyone
games-stop = Stop
games-take-back = Take its link back
games-delete = Delete
games-delete-for-good = Delete for good
games-show-code = Show the code
games-is-on = Everyone is playing { $game } now. You see it in the room's own tab.
games-is-stopped = { $game } is stopped.
games-link-is-gone = The link to { $game } no longer works.
games-is-deleted = { $game } is deleted.
games-not-done = That could not be done just now. Check that the room is open in another tab, and try again.
games-other-activity = The room is doing something else now. Your game can run when the host chooses Make a game.
games-too-many-runs = Your network has pressed Run very often. Wait a moment, and press it again.
games-no-link = This link leads to no game. Its author may have taken it back, or it may be cut short.
games-no-remix = The author of this game has not let others remix it.
work-too-many-games = You can have at most { $most } games. Delete one under My games.
play-explained = Someone has made this game here. You get a room of your own, and friends can join it by its code.
play-button = Play
play-remix = Remix it
