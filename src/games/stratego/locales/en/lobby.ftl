## Space Stratego: the start screen

stratego-tagline = Two teams. Five planets. Find the other team's Core Commander before they find yours.
stratego-what-to-do = Type your name and join a team
# A name follows.
stratego-you-will-be = Join a team. You will be
stratego-join = Join { $team }
stratego-wait-for = Wait for { $team }
stratego-full-until-next-round = { $team } is full. You get in next round
stratego-full = { $team } is full
stratego-reserves-are-full = No more can wait for it
stratego-team-is-full = { $team } is full: it has { $count } players
stratego-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
stratego-needs-you = { $players } · needs you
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
stratego-help-learn = Learn
stratego-help-learn-explained = Join a team, and a short warm-up teaches you the rest while you wait.
stratego-help-shoot = Shoot
stratego-help-shoot-explained = Some characters have a gun. { $hits } hits destroy any ship.
stratego-help-travel = Travel
stratego-help-travel-explained = Fly into a gate to warp to another planet.
stratego-help-talk = Talk
stratego-help-talk-explained = Space opens the minimap. Each player sees into different planets, so tell your team what you find.
stratego-help-signals = Signals
stratego-help-signals-explained = Press 1, 2 or 3, or click the minimap, to tell your team.
stratego-help-fly-by-touch = Slide your left thumb to fly, and your right thumb to aim and shoot.
stratego-help-talk-by-touch = Tap Minimap. Each player sees into different planets, so tell your team what you find.
stratego-help-signals-by-touch = Tap a signal, or a place on the minimap, to tell your team.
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
stratego-sheet-characters = Characters
stratego-sheet-teams = Teams
stratego-sheet-ranks = Ranks
stratego-close-sheet = Back to the map
stratego-draws = Draws
stratego-switch-to = Switch to { $team }
stratego-undecided = No team yet: { $players }
stratego-next-round = The next round is about to start. Pick a character
stratego-free-until-start = The host is holding the start. Warm up, or pick a character
stratego-about-to-start = The round is about to start
stratego-turn-to-command = It is your turn to be the Core Commander!
stratego-is-reserve = Your team is full. You scout for it for one round, and then get a place
stratego-pick-anything = Pick any character. A bot is the Core Commander unless a player picks it
stratego-free = { $count } free
stratego-bot-will-command = In { $seconds } s a bot takes the Core Commander
stratego-no-commander-here = A player from your team must select a Core Commander
stratego-no-commander-there = Waiting for the other team to choose a Core Commander
stratego-teams-are-choosing = The teams are choosing their characters
stratego-countdown =
    A new game is starting in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }
stratego-pick-taken = Someone else just took that { $character }

## Space Stratego: a round's result is a headline, and then its cause

stratego-purple-wins = PURPLE TEAM WINS!
stratego-green-wins = GREEN TEAM WINS!
stratego-draw = DRAW
stratego-round-ended = ROUND ENDED
stratego-cause-captured = (Core Commander captured by { $name })
stratego-cause-shot-down = (Core Commander was hit too many times)
stratego-cause-disconnected = (Core Commander disconnected)
stratego-cause-more-characters = (time is up, and they have more characters left)
stratego-cause-commanders-met = as the two Core Commanders were in battle!
stratego-cause-both-lost = as both Core Commanders were lost at once!
stratego-cause-time-up = as the time ran out!
stratego-cause-stopped = by the host. It does not count.
stratego-cause-restart = as the server restarted. It does not count.
stratego-cause-fault = by a fault in the server. It does not count.
stratego-last-hit = The last hit: { $culprit }
stratego-most-battles = Most battles won: { $name }, with { $count }
stratego-longest-survivor = Longest survivor: { $name }, for { $time }

## Space Stratego: the warm-up

warm-up-offer = Warm up: learn to fly
warm-up-skip = Skip
warm-up-step = Warm-up, step { $number } of { $count }
warm-up-fly = Fly to the marker with W A S D or the arrows
warm-up-fly-by-touch = Slide your left thumb to fly to the marker
warm-up-shoot = Aim with the mouse, and hold the button or F to shoot the 8. It takes { $hits } hits
warm-up-shoot-by-touch = Slide your right thumb to shoot the 8. It takes { $hits } hits
warm-up-battle = When ships touch, the higher rank wins. You are a 6: fly into the one with a tick
warm-up-gate = Follow the arrow into a gate, to warp to another planet
warm-up-minimap = Press Space to see the whole planet on the minimap
warm-up-minimap-by-touch = Tap Minimap to see the whole planet
warm-up-found = There is their Core Commander: the C
warm-up-back = Press Space again to switch back
warm-up-back-by-touch = Tap Minimap again to switch back
warm-up-capture = Fly into the C to win!
warm-up-passed = Well done!
warm-up-lost = Ouch! A cross marks a ship that beats you. Try again
warm-up-shot = This time, touch it and do not shoot. Try again
warm-up-strayed = That gate led to another planet. Try again
warm-up-status = You are warming up. Skip it when you are ready to play
warm-up-done = You win! Now pick a character
stratego-cause-more-hits = (time is up, and they hit the other Core Commander more)
stratego-hosted-by = Host: { $name }
stratego-you = { $name } (you)
stratego-more = and { $count } more
stratego-help-escape = While it has its gold ring, a Core Commander warps away in place of being lost.
stratego-help-burst = With no gun, shooting as you fly gives a short burst of speed.
stratego-shot-down-by = Shot down by { $name }!
