## Joining

name-field = Your name
name-empty = Type your name first
name-too-long = A name can have at most { $most } characters
name-too-many-bytes = That name has too many emoji or accents
name-obscene = Choose a more polite name
name-own = You can use your own name now
name-use = Use this name
just-watch = Just watch
room-has-no-place = This room is full: it has { $count } players
door-locked = The host has locked this room. You get in as soon as it opens.
door-host-away = This room is closed while its host is away. You get in as soon as they are back.
door-removed = The host has removed you from this room.
door-knock = The host lets each player in. Type your name.
door-waiting = Waiting for the host to let you in
door-ask = Ask to join
door-for-host = Are you the host? Open the private link that you saved. Without it, start another room and share its code.
door-new-room = Start another room
welcome-back = Welcome back. Who is this?
welcome-continue = Continue as { $name }
welcome-continue-and-host = Continue as { $name }, the host
welcome-continue-as-host = Continue as the host
welcome-someone-else = I am someone else

## What the room says over any game

room-code = Room { $code }
room-type-name = { $game }. Type your name.
room-join = Join
room-spectators = { $count } watching
room-at-the-door = { $count } waiting
room-save-link = You are the host. Save your private link
room-mute = Mute
room-unmute = Sound on
room-paused = The host has paused the game
room-waiting-for-start = Waiting for the host to start
room-gathering = { $count ->
    [one] Waiting { $seconds } s for 1 player to be back
   *[other] Waiting { $seconds } s for { $count } players to be back
}
room-going-on = The game goes on in { $seconds }
room-poor-connection = Poor connection
room-not-saved = Score not saved yet
room-broken-link = This host link is not complete, or has run out. Open all of your private link
room-no-replays = The game that this room is playing has no replays.
room-newer-replay = Another round has ended. Watch it
and-more = { $names } and { $count } more

## The podium, and the table of results

podium-rank =
    { $rank ->
        [1] 1st
        [2] 2nd
       *[3] 3rd
    }
podium-nobody = Nobody this time
podium-others = and { $count } more
podium-honour = Honour: { $title }
podium-wait = The host starts the next match
podium-download-briefly = Results (CSV)
podium-download = Download the results (CSV)
results-name = Name
results-honours = Honours

## The host's dashboard

dashboard-tools = Host tools
dashboard-tools-and-waiting = Host tools: { $count } waiting
dashboard-settings = Settings
dashboard-people = Players
dashboard-back-to-people = Back to the players
dashboard-invitation = Code and QR
dashboard-private-link = Private link
dashboard-save-link = Save your private link
dashboard-close = To the game
dashboard-more = More
dashboard-more-and-waiting = More: { $count } waiting
dashboard-play-along = Play along
dashboard-back-to-playing = Back to my screen
dashboard-delete = Delete the room
dashboard-delete-explained = This removes the room for everyone, with all its names, code and results. It cannot be undone.
dashboard-keep = Keep the room
dashboard-change-explained = This ends the round or match that is on, and it will not count.
dashboard-play-on = Play on
dashboard-game-unreadable = This release cannot read what that game has saved
dashboard-watch = Open the spectator's page
dashboard-standing-in = The host is away, and you have been here longest. Until they are back, rounds and bots are up to you.
dashboard-only-host-starts = Only the host can start a match now, as it would add to the results
dashboard-host-link = Your private link
dashboard-host-link-explained = Whoever opens your private link is host of the room, on any device. Copy it to somewhere safe. Copying does not show it on the projector.
dashboard-host-link-not-kept = Whoever opens this link is host, so keep it off the projector. This server loses its rooms when it restarts: download your results today.
dashboard-sign-out = Sign out on this computer
dashboard-spectator-link = The spectators' link
dashboard-spectator-link-explained = The spectators' link: whoever opens it can watch, and nothing more.
dashboard-go-to = Go to { $site } and type the code
dashboard-locked = This room is locked. Open it under More
dashboard-or-scan = or scan this
dashboard-joined =
    { $count ->
        [0] Nobody has joined yet
        [one] { $count } has joined
       *[other] { $count } have joined
    }
page-previous = Previous page
page-next = Next page
dashboard-select-someone = Select a name to see what you can do with that player
dashboard-new-name = New name for { $name }
dashboard-new-name-empty = Type the new name first
dashboard-is-waiting = waiting
dashboard-is-removed = removed
dashboard-is-away = away
dashboard-is-idle = idle

## The host's tools in any game: a row's label, and then its buttons

tool-start = Start
tool-play-again = Play again
tool-go-to-lobby = Back to the lobby
tool-change-game = Change to { $game }
tool-delete = Delete for good
tool-hold = Hold the start
tool-release = Let games start
tool-game = Game
tool-running = Running
tool-paused = Paused
tool-newcomers = Newcomers
tool-door-open = Open
tool-door-ask = Ask me
tool-door-locked = Locked
tool-let-all-in = Let all in
tool-bot-socket = Scripts
tool-clear-programs = { $count ->
    [one] Clear 1 program
   *[other] Clear { $count } programs
}
tool-spectators = Spectators
tool-spectators-everyone = Anyone
tool-spectators-invited = With my link
tool-spectators-nobody = Nobody
tool-names = Names
tool-names-own = Their own
tool-names-generated = Generated
tool-sound = Sound
tool-sound-allowed = Allowed
tool-sound-muted = Everyone muted
tool-let-in = Let in
tool-turn-away = Turn away
tool-readmit = Readmit
tool-remove = Remove
tool-rename = Rename

## Programs

tool-programs-off = Off
tool-programs-allowed = Code or hands
tool-programs-only = Only code
tool-programs = Programs
refusal-no-programs = This room does not allow programs. Its host can allow them in the host tools.
refusal-misspelt = Write the room's code in capital letters, with nothing between them.
room-only-code = Here your ship is flown by code that you write.
room-open-editor = Open the editor
name-of-program = { $name } (code)

## More of the host's screens

dashboard-topic-teams = Teams and bots
dashboard-topic-rules = Rules
dashboard-topic-room = Room
dashboard-guide = Guide
dashboard-copy-link = Copy link
dashboard-copied = Copied
dashboard-copy-host-link = Copy my private link
dashboard-copy-spectator-link = Copy the spectators' link
dashboard-show-links = Show the links
dashboard-remember = Remember me on this computer
podium-replay = Watch the replay
welcome-continue-alone = Continue with my code
dashboard-scores-explained = This throws scores away. It cannot be undone.
dashboard-keep-scores = Keep the scores
