## Space Invaders

invaders-name = Space Invaders
invaders-title = SPACE INVADERS
invaders-tagline = The bugs are coming for the houses. Only the baby is awake.
invaders-play = Play
invaders-play-again = Play again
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
invaders-final-score-by-touch = Game over, with { $points } points
invaders-after-fault = A fault in the server ended your game. This is a new one
invaders-after-restart = The server restarted, which ended your game. This is a new one
invaders-tool-boards = Boards
invaders-tool-restart = Restart all
invaders-tool-clear-scores = Clear best scores
invaders-boards-ready = Boards ready: { $count }
invaders-boards-in-play = Boards in play: { $count }

## Space Invaders: a contest

contest-tool = Contest
contest-finish = Finish now
contest-minutes = { $minutes } minutes
contest-plan = All boards start together, and each player's best game counts. It ends when everyone has finished a game, or after { $minutes } minutes
contest-countdown = The contest starts in { $seconds }
contest-time-left = { $time } left
contest-winner =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
contest-no-winner = Nobody scored
# In place of names that have been forgotten.
contest-former-players =
    { $count ->
        [one] A former player
       *[other] Former players
    }
contest-longest = Longest game
contest-waves = Waves cleared
contest-lizards = Lizards shot
contest-own = You: number { $rank } of { $count }, with { $points } points
contest-column-place = Place
contest-column-score = Best score
contest-column-games = Games
contest-column-wave = Highest wave
contest-column-longest = Longest game in seconds

## The front page and its form


## Others

room-start-held = The host is holding the start
invaders-code-plays = Your code is playing
nobody-yet = Nobody yet

## The teacher's guide, and the privacy page

invaders-guide = Everyone plays a board of their own. Choose how many minutes the contest lasts; each player's best game counts.
invaders-privacy = A room's { $count } best scores in Space Invaders keep their names as long as the room lasts, or until the host clears them.
