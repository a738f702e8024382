# Svenska. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Space Stratego: the start screen

stratego-tagline = Två lag. Fem planeter. Hitta det andra lagets Core Commander innan de hittar er.
stratego-what-to-do = Skriv ditt namn och välj ett lag
stratego-you-will-be = Välj ett lag. Du heter
stratego-join = Välj { $team }
stratego-wait-for = Vänta på { $team }
stratego-full-until-next-round = { $team } är fullt. Du är med nästa runda
stratego-full = { $team } är fullt
stratego-reserves-are-full = Kön är också full
stratego-team-is-full = { $team } är fullt: det har { $count } spelare
stratego-players = { $count } spelare
stratego-needs-you = { $players } · behöver dig
stratego-picture-play-1 = Luftstrid över djungeln
stratego-picture-play-2 = Core Commander blir fångad
stratego-picture-play-3 = In i portalen
stratego-picture-play-4 = Förbi kanonerna
stratego-picture-play-5 = Vulkanen vaknar
stratego-picture-play-6 = Fast i nätet
stratego-picture-play-7 = På flykt från isstormen
stratego-picture-play-8 = Svärmens drottning
stratego-picture-play-9 = Två flottor möts
stratego-picture-play-10 = En stjärna, ett svart hål och fem planeter
stratego-picture-rock-1 = Gruvbasen på Klippa
stratego-picture-rock-2 = Det svarta hålet över Klippa
stratego-picture-jungle-1 = Vulkanen i skymningen
stratego-picture-jungle-2 = Ruiner i djungeln
stratego-picture-desert-1 = Öknens tempel
stratego-picture-desert-2 = Solnedgång över dynerna
stratego-picture-ice-1 = Kristaller under norrskenet
stratego-picture-ice-2 = Morgon på glaciären
stratego-picture-hive-1 = Natt i svärmen
stratego-picture-hive-2 = Svärmens torn

## Space Stratego: how to play

stratego-help = Så spelar du
stratego-help-win = Vinn
stratego-help-win-explained = Flyg in i det andra lagets Core Commander (C), eller skjut ner den. Skydda er egen.
stratego-help-battle = Strid
stratego-help-battle-explained = Skepp som nuddar varandra strider, och högst rang vinner. Åker du ut väljer du en ny figur.
stratego-help-learn = Lär dig
stratego-help-learn-explained = Välj ett lag, så lär en kort uppvärmning dig resten medan du väntar.
stratego-help-shoot = Skjut
stratego-help-shoot-explained = Vissa figurer kan skjuta. { $hits } träffar förstör vilket skepp som helst.
stratego-help-travel = Res
stratego-help-travel-explained = Flyg in i en portal för att komma till en annan planet.
stratego-help-talk = Prata
stratego-help-talk-explained = Mellanslag öppnar kartan. Ni ser olika planeter, så berätta för laget vad du hittar.
stratego-help-signals = Signaler
stratego-help-signals-explained = Tryck 1, 2 eller 3, eller klicka på kartan, för att säga till laget.
stratego-help-fly-by-touch = Dra med vänster tumme för att flyga, och med höger för att sikta och skjuta.
stratego-help-talk-by-touch = Tryck på Karta. Varje spelare ser olika planeter, så berätta för ditt lag vad du hittar.
stratego-help-signals-by-touch = Tryck på en signal eller en plats på kartan för att meddela ditt lag.
stratego-help-artifacts = Artefakter
stratego-help-artifacts-explained = Flyg över en och få vapen, sköld eller fart i 15 s.
stratego-help-enemies = Fiender
stratego-help-enemies-explained = Lämna cirkeln innan lava, storm eller nät slår till. Ni måste vara två för att skada drottningen.
stratego-help-veil = Slöja
stratego-help-veil-explained = Fiendens skepp ser likadana ut tills de har stridit.
stratego-gates-explained = Portaler binder ihop planeterna
stratego-gate-up = Upp: nästa planet
stratego-gate-down = Ner: förra planeten
stratego-fly = Flyg
stratego-fly-other-keys = eller pilarna
stratego-aim = Sikta, skjut
stratego-aim-other-keys = eller I J K L, F
stratego-aim-by-touch = Sikta och skjut
stratego-space-bar = Mellanslag
stratego-minimap = Karta
stratego-cloak = Osynlig
stratego-sound = Ljud
stratego-graphics = Grafik
stratego-who-beats-whom = Vem slår vem
stratego-beats-nobody = Lagets flagga: förlorar varje strid
stratego-beats-all-but-stealth = Slår 9 och lägre, men inte Stealth
stratego-beats-drone = Slår 2, Stealth och Drone
stratego-beats-stealth = Slår Stealth Squad
stratego-beats-star-commander = Slår Star Commander
stratego-draws-with-most = Oavgjort mot alla utom Engineer
stratego-beats-lower = Slår { $rank } och lägre
stratego-ability-sniper = Snabbskott, osynlig
stratego-ability-speed = Flyger fortare
stratego-ability-cloak = Osynlig
stratego-ability-gun = Skjuter

## Space Stratego: between rounds

stratego-wins =
    { $count ->
        [one] { $count } vinst
       *[other] { $count } vinster
    }
stratego-sheet-characters = Figurer
stratego-sheet-teams = Lag
stratego-sheet-ranks = Rang
stratego-close-sheet = Tillbaka till kartan
stratego-draws = Oavgjort
stratego-switch-to = Byt till { $team }
stratego-undecided = Utan lag än: { $players }
stratego-next-round = Nästa runda börjar strax. Välj en figur
stratego-free-until-start = Vi väntar på att värden startar. Värm upp, eller välj en figur
stratego-about-to-start = Rundan börjar strax
stratego-turn-to-command = Det är din tur att vara Core Commander!
stratego-is-reserve = Ditt lag är fullt. Du spanar i en runda och får sedan en plats
stratego-pick-anything = Välj en figur. En bot är Core Commander om ingen väljer den
stratego-free = { $count } kvar
stratego-bot-will-command = Om { $seconds } s blir en bot Core Commander
stratego-no-commander-here = En spelare i ditt lag måste välja Core Commander
stratego-no-commander-there = Väntar på att det andra laget väljer en Core Commander
stratego-teams-are-choosing = Lagen väljer figurer
stratego-countdown =
    { $seconds ->
        [one] Ett nytt spel börjar om { $seconds } sekund
       *[other] Ett nytt spel börjar om { $seconds } sekunder
    }
stratego-pick-taken = Någon annan hann ta { $character }

## Space Stratego: a round's result is a headline, and then its cause

stratego-purple-wins = LAG LILA VINNER!
stratego-green-wins = LAG GRÖN VINNER!
stratego-draw = OAVGJORT
stratego-round-ended = RUNDAN AVBRÖTS
stratego-cause-captured = (Core Commander fångad av { $name })
stratego-cause-shot-down = (Core Commander träffades för många gånger)
stratego-cause-disconnected = (Core Commander tappade anslutningen)
stratego-cause-more-characters = (tiden är ute, och de har flest figurer kvar)
stratego-cause-commanders-met = för de två Core Commanders möttes i strid!
stratego-cause-both-lost = för båda Core Commanders åkte ut samtidigt!
stratego-cause-time-up = för tiden tog slut!
stratego-cause-stopped = av värden. Den räknas inte.
stratego-cause-restart = när servern startade om. Den räknas inte.
stratego-cause-fault = av ett fel i servern. Den räknas inte.
stratego-last-hit = Sista träffen: { $culprit }
stratego-most-battles = Flest vunna strider: { $name }, med { $count }
stratego-longest-survivor = Överlevde längst: { $name }, i { $time }

## Space Stratego: the warm-up

warm-up-offer = Värm upp: lär dig flyga
warm-up-skip = Hoppa över
warm-up-step = Uppvärmning, steg { $number } av { $count }
warm-up-fly = Flyg till märket med W A S D eller pilarna
warm-up-fly-by-touch = Dra med vänster tumme för att flyga till märket
warm-up-shoot = Sikta med musen och håll in knappen eller F för att skjuta 8:an. Det krävs { $hits } träffar
warm-up-shoot-by-touch = Dra med höger tumme för att skjuta 8:an. Det krävs { $hits } träffar
warm-up-battle = När skepp nuddar varandra vinner högst rang. Du är en 6:a: flyg in i det med en bock
warm-up-gate = Följ pilen in i en portal och kom till en annan planet
warm-up-minimap = Tryck på mellanslag för att se hela planeten på kartan
warm-up-minimap-by-touch = Tryck på Karta för att se hela planeten
warm-up-found = Där är deras Core Commander: C:et
warm-up-back = Tryck på mellanslag igen för att gå tillbaka
warm-up-back-by-touch = Tryck på Karta igen för att gå tillbaka
warm-up-capture = Flyg in i C:et för att vinna!
warm-up-passed = Snyggt!
warm-up-lost = Aj! Ett kryss visar ett skepp som slår dig. Försök igen
warm-up-shot = Den här gången ska du nudda det och inte skjuta. Försök igen
warm-up-strayed = Den portalen ledde till en annan planet. Försök igen
warm-up-status = Du värmer upp. Hoppa över när du är redo att spela
warm-up-done = Du vann! Välj nu en figur
stratego-cause-more-hits = (tiden är ute, och de träffade den andra Core Commander mest)
stratego-hosted-by = Värd: { $name }
stratego-you = { $name } (du)
stratego-more = och { $count } till
stratego-help-escape = Medan en Core Commander har sin guldring flyr den i stället för att gå förlorad.
stratego-help-burst = Utan vapen ger ett skott i fart en kort spurt.
stratego-shot-down-by = Nedskjuten av { $name }!
