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
stratego-a-leaver = a player who has left
stratego-a-cannon = a cannon
stratego-lava = lava
stratego-a-spider = a spider
stratego-the-storm = the storm
stratego-the-queen = the hive queen
stratego-idle-player = { $name } (idle)
stratego-waiting-player = { $name } (waits)

## Space Stratego: the host's tools

stratego-tool-is-held = The start is held
stratego-tool-release = Let rounds start
stratego-tool-is-released = Rounds start by themselves
stratego-preset-first-time = First time
stratego-preset-classic = Classic
stratego-preset-everything-on = Everything on
stratego-tool-first-to = First to
stratego-tool-no-end = No end
stratego-tool-finish = Ending
stratego-tool-finish-later = Finish in { $minutes } minutes
stratego-tool-finish-now = Finish now
stratego-tool-score = Score
stratego-tool-clear-matches = Clear matches won
stratego-tool-dropout = Commander drops
stratego-tool-team-loses = The team loses
stratego-tool-bot-flies-on = A bot flies on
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
stratego-tool-extras = Extras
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
stratego-tool-allow-switching = Allow switching
stratego-reserve = reserve
stratego-has-waiting-place = { $team } is full. They have a waiting place
stratego-tool-move = Move to { $team }
stratego-tool-make-commander = Make Core Commander
stratego-tool-hand-to-bot = Hand ship to a bot
stratego-situation = { $state }  ·  Purple { $purple }, Green { $green }
stratego-situation-match-over = The match is over
stratego-situation-ready = Both teams are ready
stratego-situation-one-lacks = Someone on { $team } must pick the Core Commander
stratego-situation-both-lack = Someone on each team must pick the Core Commander
stratego-situation-round = A round is on: { $time }

## Space Stratego: the spectator's page and the replay

watch-live = Live
watch-behind = { $seconds } s behind
watch-after-restart = The server restarted. This delayed view goes on in { $seconds } s
watch-automatic = Automatic camera
watch-or-escape = { $label } (Esc)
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
replay-is-to-come = There is no replay yet. It starts when a round has ended and the watching delay has passed.
replay-is-gone = The last round's replay is gone. None is kept when the server restarts, the game is changed or the room stands empty. The next round's will start here.
replay-play = Play
replay-pause = Pause
replay-back = Back { $seconds } s
replay-forward = On { $seconds } s
replay-half-speed = 0.5×
replay-speed = { $times }×

## The front page and its form

form-bots = The number of bots must be from 0 to { $most }.
form-first-to = The number of wins that ends a match must be from 0 to { $most }.
form-skill = The bots' skill must be easy, normal or hard.
front-tagline = Two teams. Five planets. Find their Core Commander before they find yours.
front-credit = Game design by Jens Valdez
front-play-bots = Play against bots
front-easy-bots = Easy bots

## Others

tool-hold = Hold the start
stratego-preset-code-against-hands = Code against hands
and-more = { $names } and { $count } more
nobody-yet = Nobody yet
room-start-held = The host is holding the start

## The host's first page of tools, and the teacher's guide

stratego-tool-round = Round
stratego-tool-with-bots = Bots
stratego-tool-fill = Fill the teams with bots
stratego-guide = Two teams hunt each other's Core Commander, and the first to win three rounds wins. Choose First time for a new class; those who wait can warm up. If time is short, press Finish in 10 minutes under Host tools.
stratego-preset-surprise = Surprise
stratego-tool-escape = Escape
stratego-tool-burst = Burst
