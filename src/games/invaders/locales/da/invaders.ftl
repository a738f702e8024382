# Dansk. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Space Invaders

invaders-name = Space Invaders
invaders-title = SPACE INVADERS
invaders-tagline = Billerne er på vej mod husene. Kun babyen er vågen.
invaders-play = Spil
invaders-play-again = Spil igen
invaders-ranking = Spiller nu
invaders-best-scores = Rekorder
invaders-no-boards = Her kommer hver spillers bane
invaders-keys = Pile eller A D flytter  ·  Mellemrum skyder  ·  M lyd fra
invaders-keys-muted = Pile eller A D flytter  ·  Mellemrum skyder  ·  M lyd til
invaders-touch = Hold på en pil for at flytte og på lynet for at skyde
invaders-gun = SKUD
invaders-score = Point { $score }
invaders-wave = Bølge { $wave }
invaders-points = { $points } point
invaders-lives = { $count } liv tilbage
invaders-get-ready = Gør dig klar
invaders-paused = Pause
invaders-game-over = Game over
invaders-final-score = Game over med { $points } point. Enter eller et klik spiller igen
invaders-final-score-by-touch = Game over med { $points } point
invaders-after-fault = En fejl i serveren stoppede dit spil. Det her er et nyt
invaders-after-restart = Serveren genstartede og stoppede dit spil. Det her er et nyt
invaders-tool-boards = Baner
invaders-tool-restart = Genstart alle
invaders-tool-clear-scores = Slet rekorder
invaders-boards-ready = Baner klar: { $count }
invaders-boards-in-play = Baner i spil: { $count }

## Space Invaders: a contest

contest-tool = Konkurrence
contest-finish = Slut nu
contest-minutes = { $minutes } minutter
contest-plan = Alle starter samtidig, og dit bedste spil tæller. Det slutter, når alle har spillet et spil færdigt, eller efter { $minutes } minutter
contest-countdown = Konkurrencen starter om { $seconds }
contest-time-left = { $time } tilbage
contest-winner = { $names } vinder!
contest-no-winner = Ingen fik point
contest-former-players =
    { $count ->
        [one] En tidligere spiller
       *[other] Tidligere spillere
    }
contest-longest = Længste spil
contest-waves = Klarede bølger
contest-lizards = Skudte firben
contest-own = Dig: nummer { $rank } af { $count } med { $points } point
contest-column-place = Plads
contest-column-score = Bedste score
contest-column-games = Spil
contest-column-wave = Højeste bølge
contest-column-longest = Længste spil i sekunder

## The front page and its form


## Others

room-start-held = Vi venter på, at værten starter
invaders-code-plays = Din kode spiller
nobody-yet = Ingen endnu

invaders-guide = Alle spiller på hver sin bane. Vælg, hvor mange minutter konkurrencen varer; hver spillers bedste spil tæller.
invaders-privacy = Rummets { $count } bedste resultater i Space Invaders beholder deres navne, så længe rummet findes, eller til værten rydder dem.
