# Dansk. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Space Stratego: names

stratego-name = Space Stratego
stratego-title = SPACE STRATEGO
stratego-purple = Lilla
stratego-green = Grøn
stratego-team = Hold { $team }
stratego-rock = Klippe
stratego-jungle = Jungle
stratego-desert = Ørken
stratego-ice = Is
stratego-hive = Sværm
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
stratego-a-leaver = en spiller, der er gået
stratego-a-cannon = en kanon
stratego-lava = lava
stratego-a-spider = en edderkop
stratego-the-storm = stormen
stratego-the-queen = dronningen
stratego-idle-player = { $name } (inaktiv)
stratego-waiting-player = { $name } (venter)

## Space Stratego: the host's tools

stratego-tool-is-held = Starten venter
stratego-tool-release = Lad runder starte
stratego-tool-is-released = Runder starter selv
stratego-preset-first-time = Første gang
stratego-preset-classic = Klassisk
stratego-preset-everything-on = Det hele
stratego-tool-first-to = Først til
stratego-tool-no-end = Uendeligt
stratego-tool-finish = Afslutning
stratego-tool-finish-later = Slut om { $minutes } minutter
stratego-tool-finish-now = Slut nu
stratego-tool-score = Stilling
stratego-tool-clear-matches = Nulstil vundne kampe
stratego-tool-dropout = Commander ryger
stratego-tool-team-loses = Holdet taber
stratego-tool-bot-flies-on = En bot flyver videre
stratego-tool-end-round = Afbryd runden
stratego-tool-reset-score = Nulstil stillingen
stratego-tool-time-limit = Tidsgrænse
stratego-tool-no-limit = Ingen
stratego-tool-minutes = { $minutes } min
stratego-tool-bots = Botter op til
stratego-tool-no-bots = Ingen botter
stratego-tool-skill = Botterne er
stratego-tool-easy = Lette
stratego-tool-normal = Normale
stratego-tool-hard = Svære
stratego-tool-extras = Ekstra
stratego-tool-artifacts = Artefakter
stratego-tool-enemies = Fjender
stratego-tool-signals = Signaler
stratego-tool-veiled-ranks = Skjult rang
stratego-tool-delay = Forsinket visning
stratego-tool-no-delay = Ingen
stratego-tool-seconds = { $seconds } s
stratego-tool-teams = Hold
stratego-tool-shuffle = Bland
stratego-tool-even = Gør lige store
stratego-tool-allow-switching = Tillad holdskift
stratego-reserve = reserve
stratego-has-waiting-place = { $team } er fuldt. Spilleren står på venteliste
stratego-tool-move = Flyt til { $team }
stratego-tool-make-commander = Gør til Core Commander
stratego-tool-hand-to-bot = Giv skibet til en bot
stratego-situation = { $state }  ·  Lilla { $purple }, Grøn { $green }
stratego-situation-match-over = Kampen er slut
stratego-situation-ready = Begge hold er klar
stratego-situation-one-lacks = En på { $team } skal vælge Core Commander
stratego-situation-both-lack = En på hvert hold skal vælge Core Commander
stratego-situation-round = En runde er i gang: { $time }

## Space Stratego: the spectator's page and the replay

watch-live = Direkte
watch-behind = { $seconds } s bagud
watch-after-restart = Serveren genstartede. Den forsinkede visning fortsætter om { $seconds } s
watch-automatic = Automatisk kamera
watch-or-escape = { $label } (Esc)
watch-hint = Klik på en planet eller spiller for at følge
watch-follow = Følg { $name }
watch-following = Følger { $name }
watch-out-of-sight = { $name } er ikke at se
watch-join-with = Deltag med koden
watch-characters-left = { $count } igen
watch-draws =
    { $count ->
        [one] { $count } uafgjort
       *[other] { $count } uafgjorte
    }
watch-fighter = { $name } ({ $mark })
watch-beat = { $first } slog { $second }
watch-captured = { $first } fangede { $second }
watch-drew = { $first } og { $second } røg begge ud
replay = Se igen
replay-last-round = Se sidste runde igen
replay-is-to-come = Der er ingen genspilning endnu. Den starter, når en runde er slut, og forsinkelsen er gået.
replay-is-gone = Sidste rundes genspilning er væk. Den gemmes ikke, når serveren genstarter, spillet skiftes, eller rummet står tomt. Næste rundes starter her.
replay-play = Afspil
replay-pause = Pause
replay-back = { $seconds } s tilbage
replay-forward = { $seconds } s frem
replay-half-speed = 0,5×
replay-speed = { $times }×

## The front page and its form

form-bots = Antallet af botter skal være fra 0 til { $most }.
form-first-to = Antallet af sejre, der afgør en kamp, skal være fra 0 til { $most }.
form-skill = Botternes niveau skal være easy, normal eller hard.
front-tagline = To hold. Fem planeter. Find deres Core Commander, før de finder jeres.
front-credit = Spildesign af Jens Valdez
front-play-bots = Spil mod botter
front-easy-bots = Lette botter

## Others

tool-hold = Vent med start
stratego-preset-code-against-hands = Kode mod hænder
and-more = { $names } og { $count } mere
nobody-yet = Ingen endnu
room-start-held = Vi venter på, at værten starter

stratego-tool-round = Runde
stratego-tool-with-bots = Botter
stratego-tool-fill = Fyld holdene op med botter
stratego-guide = To hold jager hinandens Core Commander, og det første, der vinder tre runder, vinder. Vælg Første gang til en ny klasse; de, der venter, kan varme op. Er tiden knap, kan du i Værtsmenuen slutte om 10 minutter.
stratego-preset-surprise = Overraskelse
stratego-tool-escape = Flugt
stratego-tool-burst = Spurt
