# Dansk. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Space Stratego: what a match is played to

match-first-to =
    { $count ->
        [one] Først til { $count } sejr
       *[other] Først til { $count } sejre
    }
match-time-left =
    { $minutes ->
        [0] Kampen slutter
       *[other] { $minutes } min tilbage
    }
match-plan-no-end = Runde efter runde
match-plan-plain = Kun skibe, skud og portaler
match-plan-tiebreak = En runde, der varer { $time }, går til holdet med flest træffere på de andres Core Commander
match-plan-draw = Efter { $time } ender runden uafgjort
match-won-by-team =
    { $count ->
        [one] { $count } vundet kamp
       *[other] { $count } vundne kampe
    }

## Space Stratego: the podium, and the table of results

match-purple-wins = LILLA VINDER KAMPEN!
match-green-wins = GRØN VINDER KAMPEN!
match-drawn = KAMPEN ENDER UAFGJORT!
match-all-won = Vundne kampe i dette rum: Lilla { $purple }, Grøn { $green }
match-captures = Fangster
match-guarding = Vagt
match-scouting = Spejder
match-former-player = En tidligere spiller
match-planets =
    { $count ->
        [one] { $count } planet
       *[other] { $count } planeter
    }
match-own =
    { $captures ->
        [one] Dig: { $captures } fangst, { $guarding } på vagt, spejdet på { $planets }
       *[other] Dig: { $captures } fangster, { $guarding } på vagt, spejdet på { $planets }
    }
match-column-team = Hold
match-column-result = Resultat
match-column-rounds = Spillede runder
match-column-guarding = Sekunder på vagt
match-column-scouting = Spejdede planeter
match-won = vandt
match-lost = tabte
match-drew = uafgjort
match-plan-twists = En ny overraskelse hver runde
