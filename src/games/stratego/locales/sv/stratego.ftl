# Svenska. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Space Stratego: names

stratego-name = Space Stratego
stratego-title = SPACE STRATEGO
stratego-purple = Lila
stratego-green = Grön
stratego-team = Lag { $team }
stratego-rock = Klippa
stratego-jungle = Djungel
stratego-desert = Öken
stratego-ice = Is
stratego-hive = Svärm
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
stratego-a-character = en { $name } ({ $mark })
stratego-a-leaver = en spelare som har gått
stratego-a-cannon = en kanon
stratego-lava = lava
stratego-a-spider = en spindel
stratego-the-storm = stormen
stratego-the-queen = drottningen
stratego-idle-player = { $name } (inaktiv)
stratego-waiting-player = { $name } (väntar)

## Space Stratego: the host's tools

stratego-tool-is-held = Starten väntar
stratego-tool-release = Låt rundor starta
stratego-tool-is-released = Rundor startar själva
stratego-preset-first-time = Första gången
stratego-preset-classic = Klassiskt
stratego-preset-everything-on = Allt på
stratego-tool-first-to = Först till
stratego-tool-no-end = Oändligt
stratego-tool-finish = Avslutning
stratego-tool-finish-later = Slut om { $minutes } minuter
stratego-tool-finish-now = Slut nu
stratego-tool-score = Ställning
stratego-tool-clear-matches = Nollställ vunna matcher
stratego-tool-dropout = Commander borta
stratego-tool-team-loses = Laget förlorar
stratego-tool-bot-flies-on = En bot flyger vidare
stratego-tool-end-round = Avbryt rundan
stratego-tool-reset-score = Nollställ ställningen
stratego-tool-time-limit = Tidsgräns
stratego-tool-no-limit = Ingen
stratego-tool-minutes = { $minutes } min
stratego-tool-bots = Bottar upp till
stratego-tool-no-bots = Inga bottar
stratego-tool-skill = Bottarna är
stratego-tool-easy = Lätta
stratego-tool-normal = Normala
stratego-tool-hard = Svåra
stratego-tool-extras = Extra
stratego-tool-artifacts = Artefakter
stratego-tool-enemies = Fiender
stratego-tool-signals = Signaler
stratego-tool-veiled-ranks = Dold rang
stratego-tool-delay = Fördröjd visning
stratego-tool-no-delay = Ingen
stratego-tool-seconds = { $seconds } s
stratego-tool-teams = Lag
stratego-tool-shuffle = Blanda
stratego-tool-even = Jämna ut
stratego-tool-allow-switching = Tillåt lagbyte
stratego-reserve = reserv
stratego-has-waiting-place = { $team } är fullt. Spelaren står i kö
stratego-tool-move = Flytta till { $team }
stratego-tool-make-commander = Gör till Core Commander
stratego-tool-hand-to-bot = Ge skeppet till en bot
stratego-situation = { $state }  ·  Lila { $purple }, Grön { $green }
stratego-situation-match-over = Matchen är slut
stratego-situation-ready = Båda lagen är redo
stratego-situation-one-lacks = Någon i { $team } måste välja Core Commander
stratego-situation-both-lack = Någon i varje lag måste välja Core Commander
stratego-situation-round = En runda pågår: { $time }

## Space Stratego: the spectator's page and the replay

watch-live = Direkt
watch-behind = { $seconds } s efter
watch-after-restart = Servern startade om. Den fördröjda visningen fortsätter om { $seconds } s
watch-automatic = Automatisk kamera
watch-or-escape = { $label } (Esc)
watch-hint = Klicka på en planet eller spelare för att följa
watch-follow = Följ { $name }
watch-following = Följer { $name }
watch-out-of-sight = { $name } syns inte
watch-join-with = Anslut med koden
watch-characters-left = { $count } kvar
watch-draws =
    { $count ->
        [one] { $count } oavgjord
       *[other] { $count } oavgjorda
    }
watch-fighter = { $name } ({ $mark })
watch-beat = { $first } slog { $second }
watch-captured = { $first } fångade { $second }
watch-drew = { $first } och { $second } åkte båda ut
replay = Repris
replay-last-round = Se förra rundan igen
replay-is-to-come = Det finns ingen repris än. Den börjar när en runda är slut och fördröjningen har gått.
replay-is-gone = Förra rundans repris är borta. Den sparas inte när servern startar om, spelet byts eller rummet står tomt. Nästa rundas börjar här.
replay-play = Spela
replay-pause = Paus
replay-back = Bakåt { $seconds } s
replay-forward = Framåt { $seconds } s
replay-half-speed = 0,5×
replay-speed = { $times }×

## The front page and its form

form-bots = Antalet bottar måste vara från 0 till { $most }.
form-first-to = Antalet vinster som avgör en match måste vara från 0 till { $most }.
form-skill = Bottarnas nivå måste vara easy, normal eller hard.
front-tagline = Två lag. Fem planeter. Hitta deras Core Commander innan de hittar er.
front-credit = Speldesign av Jens Valdez
front-play-bots = Spela mot bottar
front-easy-bots = Lätta bottar

## Others

tool-hold = Vänta med start
stratego-preset-code-against-hands = Kod mot händer
and-more = { $names } och { $count } till
nobody-yet = Ingen än
room-start-held = Vi väntar på att värden startar

stratego-tool-round = Runda
stratego-tool-with-bots = Bottar
stratego-tool-fill = Fyll lagen med bottar
stratego-guide = Två lag jagar varandras Core Commander, och det som först vinner tre rundor vinner. Välj Första gången för en ny klass; de som väntar kan värma upp. Är det ont om tid kan du i Värdmenyn avsluta om 10 minuter.
stratego-preset-surprise = Överraskning
stratego-tool-escape = Flykt
stratego-tool-burst = Spurt
