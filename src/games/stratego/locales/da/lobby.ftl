# Dansk. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Space Stratego: the start screen

stratego-tagline = To hold. Fem planeter. Find det andet holds Core Commander, før de finder jeres.
stratego-what-to-do = Skriv dit navn, og vælg et hold
stratego-you-will-be = Vælg et hold. Du hedder
stratego-join = Vælg { $team }
stratego-wait-for = Vent på { $team }
stratego-full-until-next-round = { $team } er fuldt. Du er med næste runde
stratego-full = { $team } er fuldt
stratego-reserves-are-full = Ventelisten er også fuld
stratego-team-is-full = { $team } er fuldt: det har { $count } spillere
stratego-players =
    { $count ->
        [one] { $count } spiller
       *[other] { $count } spillere
    }
stratego-needs-you = { $players } · mangler dig
stratego-picture-play-1 = Luftkamp over junglen
stratego-picture-play-2 = Core Commanderen bliver fanget
stratego-picture-play-3 = Ind i portalen
stratego-picture-play-4 = Forbi kanonerne
stratego-picture-play-5 = Vulkanen vågner
stratego-picture-play-6 = Fanget i spindet
stratego-picture-play-7 = På flugt fra isstormen
stratego-picture-play-8 = Sværmens dronning
stratego-picture-play-9 = To flåder mødes
stratego-picture-play-10 = En stjerne, et sort hul og fem planeter
stratego-picture-rock-1 = Minebasen på Klippe
stratego-picture-rock-2 = Det sorte hul over Klippe
stratego-picture-jungle-1 = Vulkanen i skumringen
stratego-picture-jungle-2 = Ruiner i junglen
stratego-picture-desert-1 = Ørkenens templer
stratego-picture-desert-2 = Solnedgang over klitterne
stratego-picture-ice-1 = Krystaller under nordlyset
stratego-picture-ice-2 = Morgen på gletsjeren
stratego-picture-hive-1 = Nat i sværmen
stratego-picture-hive-2 = Sværmens tårne

## Space Stratego: how to play

stratego-help = Sådan spiller du
stratego-help-win = Vind
stratego-help-win-explained = Flyv ind i det andet holds Core Commander (C), eller skyd den ned. Pas på jeres egen.
stratego-help-battle = Dyst
stratego-help-battle-explained = Skibe, der rører hinanden, dyster, og højeste rang vinder. Ryger du ud, vælger du en ny figur.
stratego-help-learn = Lær
stratego-help-learn-explained = Vælg et hold, så lærer en kort opvarmning dig resten, mens du venter.
stratego-help-shoot = Skyd
stratego-help-shoot-explained = Nogle figurer kan skyde. { $hits } træffere ødelægger ethvert skib.
stratego-help-travel = Rejs
stratego-help-travel-explained = Flyv ind i en portal for at komme til en anden planet.
stratego-help-talk = Snak
stratego-help-talk-explained = Mellemrum åbner kortet. I ser hver jeres planeter, så fortæl holdet, hvad du finder.
stratego-help-signals = Signaler
stratego-help-signals-explained = Tryk 1, 2 eller 3, eller klik på kortet, for at give holdet besked.
stratego-help-fly-by-touch = Træk med venstre tommel for at flyve, og med højre for at sigte og skyde.
stratego-help-talk-by-touch = Tryk på Kort. Hver spiller kan se forskellige planeter, så fortæl dit hold, hvad du finder.
stratego-help-signals-by-touch = Tryk på et signal eller et sted på kortet for at give dit hold besked.
stratego-help-artifacts = Artefakter
stratego-help-artifacts-explained = Flyv hen over en, og få våben, skjold eller fart i 15 s.
stratego-help-enemies = Fjender
stratego-help-enemies-explained = Flyv ud af cirklen, før lava, storm eller spind rammer. I skal være to for at skade dronningen.
stratego-help-veil = Slør
stratego-help-veil-explained = Fjendens skibe ser ens ud, indtil de har dystet.
stratego-gates-explained = Portaler binder planeterne i ring
stratego-gate-up = Op: næste planet
stratego-gate-down = Ned: forrige planet
stratego-fly = Flyv
stratego-fly-other-keys = eller pilene
stratego-aim = Sigt, skyd
stratego-aim-other-keys = eller I J K L, F
stratego-aim-by-touch = Sigt og skyd
stratego-space-bar = Mellemrum
stratego-minimap = Kort
stratego-cloak = Usynlig
stratego-sound = Lyd
stratego-graphics = Grafik
stratego-who-beats-whom = Hvem slår hvem
stratego-beats-nobody = Holdets flag: taber alle dyster
stratego-beats-all-but-stealth = Slår 9 og lavere, taber til Stealth
stratego-beats-drone = Slår 2, Stealth og Drone
stratego-beats-stealth = Slår Stealth Squad
stratego-beats-star-commander = Slår Star Commander
stratego-draws-with-most = Uafgjort mod alle på nær Engineer
stratego-beats-lower = Slår { $rank } og lavere
stratego-ability-sniper = Snigskud, usynlig
stratego-ability-speed = Flyver hurtigere
stratego-ability-cloak = Usynlig
stratego-ability-gun = Skyder

## Space Stratego: between rounds

stratego-wins =
    { $count ->
        [one] { $count } sejr
       *[other] { $count } sejre
    }
stratego-sheet-characters = Figurer
stratego-sheet-teams = Hold
stratego-sheet-ranks = Rang
stratego-close-sheet = Tilbage til kortet
stratego-draws = Uafgjort
stratego-switch-to = Skift til { $team }
stratego-undecided = Uden hold endnu: { $players }
stratego-next-round = Næste runde starter lige straks. Vælg en figur
stratego-free-until-start = Vi venter på, at værten starter. Varm op, eller vælg en figur
stratego-about-to-start = Runden starter lige straks
stratego-turn-to-command = Det er din tur til at være Core Commander!
stratego-is-reserve = Dit hold er fuldt. Du er spejder i én runde og får så en plads
stratego-pick-anything = Vælg en figur. En bot er Core Commander, hvis ingen vælger den
stratego-free =
    { $count ->
        [one] { $count } fri
       *[other] { $count } frie
    }
stratego-bot-will-command = Om { $seconds } s bliver en bot Core Commander
stratego-no-commander-here = En spiller fra dit hold skal vælge Core Commander
stratego-no-commander-there = Venter på, at det andet hold vælger en Core Commander
stratego-teams-are-choosing = Holdene vælger figurer
stratego-countdown =
    { $seconds ->
        [one] Et nyt spil starter om { $seconds } sekund
       *[other] Et nyt spil starter om { $seconds } sekunder
    }
stratego-pick-taken = En anden tog lige den { $character }

## Space Stratego: a round's result is a headline, and then its cause

stratego-purple-wins = HOLD LILLA VINDER!
stratego-green-wins = HOLD GRØN VINDER!
stratego-draw = UAFGJORT
stratego-round-ended = RUNDEN BLEV AFBRUDT
stratego-cause-captured = (Core Commander fanget af { $name })
stratego-cause-shot-down = (Core Commander blev ramt for mange gange)
stratego-cause-disconnected = (Core Commander mistede forbindelsen)
stratego-cause-more-characters = (tiden er gået, og de har flest figurer tilbage)
stratego-cause-commanders-met = fordi de to Core Commandere dystede!
stratego-cause-both-lost = fordi begge Core Commandere røg ud på én gang!
stratego-cause-time-up = fordi tiden løb ud!
stratego-cause-stopped = af værten. Den tæller ikke.
stratego-cause-restart = fordi serveren genstartede. Den tæller ikke.
stratego-cause-fault = af en fejl i serveren. Den tæller ikke.
stratego-last-hit = Sidste træffer: { $culprit }
stratego-most-battles = Flest vundne dyster: { $name }, med { $count }
stratego-longest-survivor = Overlevede længst: { $name }, i { $time }

## Space Stratego: the warm-up

warm-up-offer = Varm op: lær at flyve
warm-up-skip = Spring over
warm-up-step = Opvarmning, trin { $number } af { $count }
warm-up-fly = Flyv hen til mærket med W A S D eller pilene
warm-up-fly-by-touch = Træk med venstre tommel for at flyve hen til mærket
warm-up-shoot = Sigt med musen, og hold knappen eller F nede for at skyde 8'eren. Den skal have { $hits } træffere
warm-up-shoot-by-touch = Træk med højre tommel for at skyde 8'eren. Den skal have { $hits } træffere
warm-up-battle = Når skibe rører hinanden, vinder højeste rang. Du er en 6'er: flyv ind i det med et flueben
warm-up-gate = Følg pilen ind i en portal, og kom til en anden planet
warm-up-minimap = Tryk på mellemrum for at se hele planeten på kortet
warm-up-minimap-by-touch = Tryk på Kort for at se hele planeten
warm-up-found = Der er deres Core Commander: C'et
warm-up-back = Tryk på mellemrum igen for at komme tilbage
warm-up-back-by-touch = Tryk på Kort igen for at komme tilbage
warm-up-capture = Flyv ind i C'et for at vinde!
warm-up-passed = Sådan!
warm-up-lost = Av! Et kryds viser et skib, der slår dig. Prøv igen
warm-up-shot = Denne gang skal du røre det og ikke skyde. Prøv igen
warm-up-strayed = Den portal førte til en anden planet. Prøv igen
warm-up-status = Du varmer op. Spring over, når du er klar til at spille
warm-up-done = Du vandt! Vælg nu en figur
stratego-cause-more-hits = (tiden er gået, og de ramte den anden Core Commander mest)
stratego-hosted-by = Vært: { $name }
stratego-you = { $name } (dig)
stratego-more = og { $count } til
stratego-help-escape = Mens en Core Commander har sin guldring, slipper den væk i stedet for at gå tabt.
stratego-help-burst = Uden våben giver et skud i fart en kort spurt.
stratego-shot-down-by = Skudt ned af { $name }!
