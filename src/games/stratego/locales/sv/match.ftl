# Svenska. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Space Stratego: what a match is played to

match-first-to =
    { $count ->
        [one] Först till { $count } vinst
       *[other] Först till { $count } vinster
    }
match-time-left =
    { $minutes ->
        [0] Matchen tar slut
       *[other] { $minutes } min kvar
    }
match-plan-no-end = Runda efter runda
match-plan-plain = Bara skepp, skott och portaler
match-plan-tiebreak = En runda som varar { $time } går till laget med flest träffar på de andras Core Commander
match-plan-draw = Efter { $time } slutar rundan oavgjort
match-won-by-team =
    { $count ->
        [one] { $count } vunnen match
       *[other] { $count } vunna matcher
    }

## Space Stratego: the podium, and the table of results

match-purple-wins = LILA VINNER MATCHEN!
match-green-wins = GRÖN VINNER MATCHEN!
match-drawn = MATCHEN SLUTAR OAVGJORT!
match-all-won = Vunna matcher i det här rummet: Lila { $purple }, Grön { $green }
match-captures = Fångster
match-guarding = Vakt
match-scouting = Spaning
match-former-player = En tidigare spelare
match-planets =
    { $count ->
        [one] { $count } planet
       *[other] { $count } planeter
    }
match-own =
    { $captures ->
        [one] Du: { $captures } fångst, { $guarding } på vakt, spanat på { $planets }
       *[other] Du: { $captures } fångster, { $guarding } på vakt, spanat på { $planets }
    }
match-column-team = Lag
match-column-result = Resultat
match-column-rounds = Spelade rundor
match-column-guarding = Sekunder på vakt
match-column-scouting = Spanade planeter
match-won = vann
match-lost = förlorade
match-drew = oavgjort
match-plan-twists = En ny överraskning varje runda
