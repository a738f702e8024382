# Svenska. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Space Invaders

invaders-name = Space Invaders
invaders-title = SPACE INVADERS
invaders-tagline = Krypen är på väg mot husen. Bara bebisen är vaken.
invaders-play = Spela
invaders-play-again = Spela igen
invaders-ranking = Spelar nu
invaders-best-scores = Rekord
invaders-no-boards = Här visas varje spelares bana
invaders-keys = Pilar eller A D flyttar  ·  Mellanslag skjuter  ·  M ljud av
invaders-keys-muted = Pilar eller A D flyttar  ·  Mellanslag skjuter  ·  M ljud på
invaders-touch = Håll på en pil för att flytta och på blixten för att skjuta
invaders-gun = SKOTT
invaders-score = Poäng { $score }
invaders-wave = Våg { $wave }
invaders-points = { $points } poäng
invaders-lives = { $count } liv kvar
invaders-get-ready = Gör dig redo
invaders-paused = Paus
invaders-game-over = Game over
invaders-final-score = Game over med { $points } poäng. Enter eller ett klick spelar igen
invaders-final-score-by-touch = Game over med { $points } poäng
invaders-after-fault = Ett fel i servern stoppade ditt spel. Det här är ett nytt
invaders-after-restart = Servern startade om och stoppade ditt spel. Det här är ett nytt
invaders-tool-boards = Banor
invaders-tool-restart = Starta om alla
invaders-tool-clear-scores = Rensa rekord
invaders-boards-ready = Banor redo: { $count }
invaders-boards-in-play = Banor i spel: { $count }

## Space Invaders: a contest

contest-tool = Tävling
contest-finish = Slut nu
contest-minutes = { $minutes } minuter
contest-plan = Alla börjar samtidigt, och ditt bästa spel räknas. Det tar slut när alla har spelat klart ett spel, eller efter { $minutes } minuter
contest-countdown = Tävlingen börjar om { $seconds }
contest-time-left = { $time } kvar
contest-winner = { $names } vinner!
contest-no-winner = Ingen fick poäng
contest-former-players =
    { $count ->
        [one] En tidigare spelare
       *[other] Tidigare spelare
    }
contest-longest = Längsta spel
contest-waves = Klarade vågor
contest-lizards = Skjutna ödlor
contest-own = Du: plats { $rank } av { $count } med { $points } poäng
contest-column-place = Plats
contest-column-score = Bästa poäng
contest-column-games = Spel
contest-column-wave = Högsta våg
contest-column-longest = Längsta spel i sekunder

## The front page and its form


## Others

room-start-held = Vi väntar på att värden startar
invaders-code-plays = Din kod spelar
nobody-yet = Ingen än

invaders-guide = Alla spelar på var sin bana. Välj hur många minuter tävlingen varar; varje spelares bästa spel räknas.
invaders-privacy = Rummets { $count } bästa resultat i Space Invaders behåller sina namn så länge rummet finns, eller tills värden rensar dem.
