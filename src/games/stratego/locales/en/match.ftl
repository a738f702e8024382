## Space Stratego: what a match is played to

match-first-to =
    First to { $count } { $count ->
        [one] win
       *[other] wins
    }
match-time-left =
    { $minutes ->
        [0] The match is ending
       *[other] { $minutes } min left
    }
match-plan-no-end = Round after round
match-plan-plain = Just ships, guns and gates
match-plan-tiebreak = A round that lasts { $time } goes to the team with more hits on the other's Core Commander
match-plan-draw = A round that lasts { $time } is a draw
match-won-by-team =
    { $count ->
        [one] { $count } match won
       *[other] { $count } matches won
    }

## Space Stratego: the podium, and the table of results

match-purple-wins = PURPLE WINS THE MATCH!
match-green-wins = GREEN WINS THE MATCH!
match-drawn = THE MATCH IS A DRAW!
match-all-won = Matches won in this room: Purple { $purple }, Green { $green }
match-captures = Captures
match-guarding = Guarding
match-scouting = Scouting
# In place of a name that has been forgotten.
match-former-player = A former player
match-planets =
    { $count ->
        [one] { $count } planet
       *[other] { $count } planets
    }
# $guarding is a time, and $planets is the message above.
match-own =
    You: { $captures } { $captures ->
        [one] capture
       *[other] captures
    }, { $guarding } on guard, { $planets } scouted
match-column-team = Team
match-column-result = Result
match-column-rounds = Rounds played
match-column-guarding = Seconds on guard
match-column-scouting = Planets scouted
match-won = won
match-lost = lost
match-drew = draw
match-plan-twists = A new twist each round
