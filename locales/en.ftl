### Everything that people read, in English. The syntax is Fluent: https://projectfluent.org

## The front page

front-tagline = Two teams. Five planets. Find their Core Commander before they find yours.
front-code-heading = Got a code?
front-code-explained = Type the six letters that your host shows, or paste the link.
front-code = Room code
front-join = Join
front-together-heading = Play together
front-together-explained = You get a code to share with up to 30. With a class, rounds wait for your go.
front-start-room = Start a room
front-host-class = Host a class
front-alone-heading = On your own?
front-alone-explained = Jump into a 5-a-side round. Friends can take the bots' places later.
front-play-bots = Play against bots
front-easy-bots = Easy bots
front-hard-bots = Hard bots
front-invaders-explained = A baby against the bugs. Up to 40 play a board each, for the best score.
front-play-invaders = Play Space Invaders
front-host-contest = Host a contest
front-credit = Game design by Jens Valdez

## Why a page cannot be shown

problem-no-page = There is no page at that address.
problem-no-room = There is no room with the code { $code }. Check the letters, or start a new room.
problem-room-unavailable = The server cannot open that room just now. It is not lost: try again in a moment.
problem-too-many-rooms = Too many rooms have been started from your network. Wait a minute, and try again.
problem-server-full = This server is full, and another room would slow down the games on it. Try again in a few minutes.
problem-other-site = This request came from another site's page. Open the game at its own address.
form-unreadable = The form cannot be read: { $cause }
form-unknown-game = There is no such game. Choose stratego or invaders.
form-bots = The number of bots must be from 0 to { $most }.
form-skill = The bots' skill must be easy, normal or hard.
form-switch = The setting { $setting } must be on or off.
code-empty = Type the room's code: it has { $letters } letters.
code-digit = A code has letters only, and no digits.
code-not-consonant = A code has consonants only, and no { $letter }.
code-length = A code has { $letters } letters, and that has { $typed }.
code-other-link = That link does not lead to a room.

## The page that a game is painted on

page-forbidden = The server, or a filter on the way, refuses this page's requests.
page-connecting = Poor connection. Trying to reach the server…
page-try-again = Try again
page-front = Front page
page-needs-javascript = This game needs JavaScript.

## Why a connection has ended

refusal-unknown-room = There is no room with this code. It may have closed.
refusal-room-full = This room is full.
refusal-seat-moved = You are now playing in another tab or window.
refusal-malformed = The server got a message that it cannot read. Reload the page to go on.
refusal-oversized = The server got a message of over { $bytes } bytes. Reload the page to go on.
refusal-flooding = This page sent far more messages than playing takes. Reload it to go on.
refusal-too-many-guesses = Too many wrong codes have come from your network. Wait a minute, and try again.
refusal-fault = Something went wrong in this room. Try again, or start a new room.
refusal-no-spectators = The host has turned spectating off.
refusal-not-invited = Watching this room takes the spectators' link. Ask the host for it.
refusal-out-of-date = This page is out of date.
refusal-restarting = The server is restarting. You will be back in a moment.
refusal-moved = This room has moved to another server. You will be back in a moment.
refusal-store-down = The server cannot read its saved rooms just now. Yours is not lost: wait a moment.
refusal-server-full = This server is full. Your room will open by itself as soon as there is space.

## Joining

name-field = Your name
name-empty = Type your name first
name-too-long = A name can have at most { $most } characters
name-too-many-bytes = That name has too many emoji or accents
name-obscene = Choose a more polite name
just-watch = Just watch
door-locked = The host has locked this room. You get in as soon as it opens.
door-removed = The host has removed you from this room.
door-knock = The host lets each player in. Type your name.
door-waiting = Waiting for the host to let you in
door-ask = Ask to join

## What the room says over any game

room-code = Room { $code }
room-spectators = { $count } watching
room-at-the-door = { $count } waiting
room-save-link = You are the host. Save your private link
room-paused = The host has paused the game
room-start-held = The host is holding the start
room-poor-connection = Poor connection
room-not-saved = Score not saved yet
room-no-replay = There is no replay yet. It starts when a round has ended and the watching delay has passed.
nobody-yet = Nobody yet

## The host's desk

desk-tools = Host tools
desk-tools-and-waiting = Host tools: { $count } waiting
desk-invitation = Code and QR
desk-private-link = Private link
desk-save-link = Save your private link
desk-close = To the game
desk-watch = Open the spectator's page
desk-standing-in = The host is away, and you have been here longest. Until they are back, rounds and bots are up to you.
desk-host-link = Your private link
desk-host-link-explained = Whoever opens this link is host of the room, on any device. Copy it to somewhere safe, and keep it off the projector.
desk-spectator-link = The spectators' link
desk-spectator-link-explained = The spectators' link: whoever opens it can watch, and nothing more.
desk-go-to = Go to { $site }
desk-and-type = and type the code
desk-or-scan = or scan this
desk-joined =
    { $count ->
        [0] Nobody has joined yet
        [one] { $count } has joined
       *[other] { $count } have joined
    }
desk-more = More
desk-select-someone = Select a name to see what you can do with that player
desk-new-name = New name for { $name }
desk-is-waiting = waiting
desk-is-removed = removed
desk-is-away = away
desk-is-idle = idle

## The host's tools in any game: a row's label, and then its buttons

tool-start = Start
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

## Space Stratego: names

stratego-name = Space Stratego
stratego-title = SPACE STRATEGO
stratego-purple = Purple
stratego-green = Green
stratego-team = { $team } team
stratego-rock = Rock
stratego-jungle = Jungle
stratego-desert = Desert
stratego-ice = Ice
stratego-hive = Hive
stratego-planet = { $number } { $name }
stratego-core-commander = Core Commander
stratego-star-commander = Star Commander
stratego-fleet-admiral = Fleet Admiral
stratego-ship-captain = Ship Captain
stratego-squadron-leader = Squadron Leader
stratego-lt-commander = Lt. Commander
stratego-chief-officer = Chief P. Officer
stratego-night-sniper = Night Sniper
stratego-engineer = Engineer
stratego-power-glider = Power Glider
stratego-stealth-squad = Stealth Squad
stratego-recon-drone = Recon Drone
stratego-name-and-rank = { $name } ({ $rank })
# $mark is what the ship's badge shows. Rank 3 is the Engineer.
stratego-a-character =
    { $rank ->
        [3] an { $name } ({ $mark })
       *[other] a { $name } ({ $mark })
    }
stratego-idle-player = { $name } (idle)

## Space Stratego: the start screen

stratego-tagline = Two teams. Five planets. Find the other team's Core Commander before they find yours.
stratego-what-to-do = Type your name and join a team
# A name follows.
stratego-you-will-be = Join a team. You will be
stratego-join = Join { $team }
stratego-team-is-full = { $team } is full: it has { $count } players
stratego-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
stratego-needs-you = { $players } · needs you
stratego-host = Host
stratego-picture-play-1 = A dogfight over the jungle
stratego-picture-play-2 = The Core Commander is caught
stratego-picture-play-3 = Into the gate
stratego-picture-play-4 = Past the cannons
stratego-picture-play-5 = The volcano wakes
stratego-picture-play-6 = Stuck in the web
stratego-picture-play-7 = Ahead of the ice storm
stratego-picture-play-8 = The queen of the hive
stratego-picture-play-9 = Two fleets meet
stratego-picture-play-10 = A star, a black hole and five planets
stratego-picture-rock-1 = The mining outpost on Rock
stratego-picture-rock-2 = The black hole over Rock
stratego-picture-jungle-1 = The volcano at dusk
stratego-picture-jungle-2 = Ruins in the jungle
stratego-picture-desert-1 = The desert's temples
stratego-picture-desert-2 = Sunset over the dunes
stratego-picture-ice-1 = Crystals under the aurora
stratego-picture-ice-2 = Morning on the glacier
stratego-picture-hive-1 = Night in the hive
stratego-picture-hive-2 = The hive's towers

## Space Stratego: how to play

stratego-help = How to play
stratego-help-win = Win
stratego-help-win-explained = Fly into the other team's Core Commander (C), or shoot it down. Keep your own alive.
stratego-help-battle = Battle
stratego-help-battle-explained = Ships that touch fight, and the higher rank wins. If you lose or draw, pick another character.
stratego-help-shoot = Shoot
stratego-help-shoot-explained = Some characters have a gun. { $hits } hits destroy any ship.
stratego-help-travel = Travel
stratego-help-travel-explained = Fly into a gate to warp to another planet.
stratego-help-talk = Talk
stratego-help-talk-explained = Space opens the minimap. Each player sees into different planets, so tell your team what you find.
stratego-help-signals = Signals
stratego-help-signals-explained = Press 1, 2 or 3, or click the minimap, to tell your team.
stratego-help-artifacts = Artifacts
stratego-help-artifacts-explained = Fly over one for 15 s of a weapon, a shield or speed.
stratego-help-enemies = Enemies
stratego-help-enemies-explained = Leave a marked circle before lava, storm or web strikes. It takes two teammates to hurt the hive's queen.
stratego-help-veil = Veil
stratego-help-veil-explained = Enemy ships look alike until they have fought a battle.
stratego-gates-explained = Gates join the planets in a ring
stratego-gate-up = Up gate: next planet
stratego-gate-down = Down gate: the one before
stratego-fly = Fly
stratego-fly-other-keys = or the arrows
stratego-aim = Aim, shoot
stratego-aim-other-keys = or I J K L, F
stratego-aim-by-touch = Aim and shoot
# The name of the key.
stratego-space-bar = Space
stratego-minimap = Minimap
stratego-cloak = Cloak
stratego-sound = Sound
stratego-graphics = Graphics
stratego-who-beats-whom = Who beats whom
stratego-beats-nobody = The team's flag: loses every battle
stratego-beats-all-but-stealth = Beats 9 and lower, loses to Stealth
stratego-beats-drone = Beats 2, Stealth and the Drone
stratego-beats-stealth = Beats the Stealth Squad
stratego-beats-star-commander = Beats the Star Commander
stratego-draws-with-most = Draws with all but the Engineer
stratego-beats-lower = Beats { $rank } and lower
stratego-ability-sniper = Fast shots, cloak
stratego-ability-speed = Flies faster
stratego-ability-cloak = Cloak
stratego-ability-gun = Shoots

## Space Stratego: between rounds

stratego-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
stratego-draws = Draws
stratego-switch-to = Switch to { $team }
stratego-undecided = No team yet: { $players }
stratego-free = { $count } free
stratego-bot-will-command = In 10 s a bot takes the Core Commander
stratego-no-commander-here = A player from your team must select a Core Commander
stratego-no-commander-there = Waiting for the other team to choose a Core Commander
stratego-teams-are-choosing = The teams are choosing their characters
stratego-countdown =
    A new game is starting in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }
stratego-pick-taken = Someone else just took that { $character }

## Space Stratego: in a round. $character, $mine and $theirs are like "a Fleet Admiral (9)".

stratego-round-is-on = Each team hunts the other's Core Commander (C)
stratego-pick-to-launch = Pick a character from the list to launch
stratego-pick-on-the-left = Pick a character on the left to fly
stratego-through-commanders-eyes = You are watching your Core Commander
stratego-none-free = No character is free. You see what your Core Commander sees
stratego-launching =
    Launching as { $character } in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }
stratego-flying = You are { $character }. Find the other team's Core Commander!
stratego-flying-commander = You are { $character }. Stay away from every enemy!
stratego-flying-cloaked = You are { $character }. Cloaked: off the minimaps, but slow and unarmed
stratego-battle-won = You are { $mine } and just won a battle vs { $theirs } - { $opponent }
stratego-battle-lost = You were { $mine } and lost a battle vs { $theirs } - { $opponent }
stratego-battle-drawn = You were { $mine } and had a draw in a battle vs { $theirs } - { $opponent }
stratego-out-of-hits = You lost by being hit too many times
stratego-key-fly = W A S D fly
stratego-key-shoot = Click or F shoots
stratego-key-cloak = C cloak
stratego-key-minimap = Space minimap
stratego-key-mute = M mute
stratego-key-unmute = M sound on
stratego-gate-to = To { $planet }
stratego-gate-to-later = To { $planet } ({ $seconds })
stratego-solar-system = Below are the planets that you can see now. Your teammates see others. Ask them!
stratego-boss = Hive queen: attack two at a time
stratego-power = { $power }  { $seconds } s
stratego-power-spread = Spread shot
stratego-power-rapid = Rapid fire
stratego-power-homing = Homing missiles
stratego-power-shield = Shield
stratego-power-speed = Speed boost
stratego-signal = { $name }: { $phrase }  ·  { $planet }
stratego-signal-button = { $key } · { $phrase }
stratego-signal-commander-seen = Commander seen here
stratego-signal-help = Help
stratego-signal-follow-me = Follow me
stratego-signal-look-here = Look here

## Space Stratego: a round's result is a headline, and then its cause

stratego-purple-wins = PURPLE TEAM WINS!
stratego-green-wins = GREEN TEAM WINS!
stratego-draw = DRAW
stratego-round-ended = ROUND ENDED
stratego-cause-captured = (Core Commander captured by { $name })
stratego-cause-shot-down = (Core Commander was hit too many times)
stratego-cause-disconnected = (Core Commander disconnected)
stratego-cause-commanders-met = as the two Core Commanders were in battle!
stratego-cause-both-lost = as both Core Commanders were lost at once!
stratego-cause-time-up = as the time ran out!
stratego-cause-stopped = by the host. It does not count.
stratego-cause-restart = as the server restarted. It does not count.
stratego-cause-fault = by a fault in the server. It does not count.
stratego-most-battles = Most battles won: { $name }, { $count }
stratego-longest-survivor = Longest survivor: { $name }, { $time }

## Space Stratego: the host's tools

stratego-tool-is-held = The start is held
stratego-tool-release = Let rounds start
stratego-tool-is-released = Rounds start by themselves
stratego-tool-round = Round
stratego-tool-end-round = End the round
stratego-tool-reset-score = Reset the score
stratego-tool-time-limit = Time limit
stratego-tool-no-limit = No limit
stratego-tool-minutes = { $minutes } min
stratego-tool-bots = Bots fill to
stratego-tool-no-bots = No bots
stratego-tool-skill = Bots play
stratego-tool-easy = Easy
stratego-tool-normal = Normal
stratego-tool-hard = Hard
stratego-tool-extras = Extras, between rounds
stratego-tool-artifacts = Artifacts
stratego-tool-enemies = Enemies
stratego-tool-signals = Signals
stratego-tool-veiled-ranks = Veiled ranks
stratego-tool-delay = Watching delay
stratego-tool-no-delay = None
stratego-tool-seconds = { $seconds } s
stratego-tool-teams = Teams
stratego-tool-shuffle = Shuffle
stratego-tool-even = Make even
stratego-tool-move = Move to { $team }
stratego-tool-make-commander = Make Core Commander
stratego-tool-hand-to-bot = Hand ship to a bot
stratego-situation = { $state }  ·  Purple { $purple }, Green { $green }
stratego-situation-ready = Both teams are ready
stratego-situation-one-lacks = Someone on { $team } must pick the Core Commander
stratego-situation-both-lack = Someone on each team must pick the Core Commander
stratego-situation-round = A round is on: { $time }

## Space Stratego: the spectator's page and the replay

watch-live = Live
watch-behind = { $seconds } s behind
watch-automatic = Automatic camera (Esc)
watch-hint = Click a planet or a player to follow
watch-follow = Follow { $name }
watch-following = Following { $name }
watch-out-of-sight = { $name } is not to be seen
watch-join-with = Join with the code
watch-characters-left = { $count } left
watch-draws =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
watch-fighter = { $name } ({ $mark })
watch-beat = { $first } beat { $second }
watch-captured = { $first } captured { $second }
watch-drew = { $first } drew with { $second }
replay = Replay
replay-last-round = Replay the last round
replay-play = Play
replay-pause = Pause
replay-back = Back { $seconds } s
replay-forward = On { $seconds } s
replay-half-speed = 0.5×
replay-speed = { $times }×

## Space Invaders

invaders-name = Space Invaders
invaders-title = SPACE INVADERS
invaders-tagline = The bugs are coming for the houses. Only the baby is awake.
invaders-play = Play
invaders-play-again = Play again
invaders-full = This room is full: it has { $count } players
invaders-ranking = Playing now
invaders-best-scores = Best scores
invaders-no-boards = Each player's board will show here
invaders-keys = Arrows or A D move  ·  Space shoots  ·  M mutes
invaders-keys-muted = Arrows or A D move  ·  Space shoots  ·  M turns the sound on
invaders-touch = Hold an arrow to move, and the bolt to shoot
invaders-gun = GUN
invaders-score = Score { $score }
invaders-wave = Wave { $wave }
invaders-points = { $points } points
invaders-lives =
    { $count ->
        [one] { $count } life left
       *[other] { $count } lives left
    }
invaders-get-ready = Get ready
invaders-paused = Paused
invaders-game-over = Game over
invaders-final-score = Game over, with { $points } points. Enter or a click plays again
invaders-after-fault = A fault in the server ended your game. This is a new one
invaders-after-restart = The server restarted, which ended your game. This is a new one
invaders-tool-boards = Boards
invaders-tool-restart = Restart all
invaders-tool-clear-scores = Clear best scores
invaders-boards-ready = Boards ready: { $count }
invaders-boards-in-play = Boards in play: { $count }
