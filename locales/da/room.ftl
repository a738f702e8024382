# Dansk. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Joining

name-field = Dit navn
name-empty = Skriv dit navn først
name-too-long = Et navn kan højst have { $most } tegn
name-too-many-bytes = Navnet har for mange emojis eller accenter
name-obscene = Vælg et pænere navn
name-own = Nu må du bruge dit eget navn
name-use = Brug navnet
just-watch = Bare se med
room-has-no-place = Rummet er fuldt: det har { $count } spillere
door-locked = Værten har låst rummet. Du kommer ind, så snart det åbner.
door-host-away = Rummet er lukket, mens værten er væk. Du kommer ind, så snart værten er tilbage.
door-removed = Værten har fjernet dig fra rummet.
door-knock = Værten lukker hver spiller ind. Skriv dit navn.
door-waiting = Venter på, at værten lukker dig ind
door-ask = Bed om at være med
door-for-host = Er du værten? Åbn det private link, du har gemt. Har du det ikke, så start et nyt rum, og del dets kode.
door-new-room = Start et nyt rum
welcome-back = Velkommen tilbage. Hvem er du?
welcome-continue = Fortsæt som { $name }
welcome-continue-and-host = Fortsæt som { $name }, vært
welcome-continue-as-host = Fortsæt som vært
welcome-someone-else = Jeg er en anden

## What the room says over any game

room-code = Rum { $code }
room-type-name = { $game }. Skriv dit navn.
room-join = Vær med
room-spectators = { $count } ser med
room-at-the-door = { $count } venter
room-save-link = Du er vært. Gem dit private link
room-mute = Slå lyden fra
room-unmute = Slå lyden til
room-paused = Værten har sat spillet på pause
room-waiting-for-start = Venter på, at værten starter
room-gathering = { $count ->
    [one] Venter { $seconds } s på 1 spiller
   *[other] Venter { $seconds } s på { $count } spillere
}
room-going-on = Spillet fortsætter om { $seconds }
room-poor-connection = Dårlig forbindelse
room-not-saved = Score ikke gemt endnu
room-broken-link = Værtslinket er ikke helt, eller det er udløbet. Åbn hele dit private link
room-no-replays = Rummets spil har ingen genspilninger.
room-newer-replay = En ny runde er slut. Se den
and-more = { $names } og { $count } mere

## The podium, and the table of results

podium-rank = Nr. { $rank }
podium-nobody = Ingen denne gang
podium-others = og { $count } mere
podium-honour = Hæder: { $title }
podium-wait = Værten starter næste kamp
podium-download-briefly = Resultater (CSV)
podium-download = Hent resultater (CSV)
results-name = Navn
results-honours = Hæder

## The host's dashboard

dashboard-tools = Værtsmenu
dashboard-tools-and-waiting = Værtsmenu: { $count } venter
dashboard-settings = Indstil
dashboard-people = Spillere
dashboard-back-to-people = Tilbage til spillerne
dashboard-invitation = Kode og QR
dashboard-private-link = Privat link
dashboard-save-link = Gem dit private link
dashboard-close = Til spillet
dashboard-more = Mere
dashboard-more-and-waiting = Mere: { $count } venter
dashboard-play-along = Spil med
dashboard-back-to-playing = Tilbage til min skærm
dashboard-delete = Slet rummet
dashboard-delete-explained = Det fjerner rummet for alle, med alle navne, al kode og alle resultater. Det kan ikke fortrydes.
dashboard-keep = Behold rummet
dashboard-change-explained = Det afslutter den runde eller kamp, der er i gang, og den tæller ikke.
dashboard-play-on = Spil videre
dashboard-game-unreadable = Denne udgave kan ikke læse det, spillet har gemt
dashboard-watch = Åbn tilskuersiden
dashboard-standing-in = Værten er væk, og du har været her længst. Indtil værten er tilbage, styrer du runder og botter.
dashboard-only-host-starts = Kun værten kan starte en kamp nu, da den ville tælle med i resultaterne
dashboard-host-link = Dit private link
dashboard-host-link-explained = Den, der åbner dit private link, er vært for rummet, på enhver enhed. Kopiér det til et sikkert sted. Det vises ikke på projektoren, når du kopierer.
dashboard-host-link-not-kept = Den, der åbner linket, er vært, så vis det ikke på projektoren. Serveren mister sine rum, når den genstarter: hent resultaterne i dag.
dashboard-sign-out = Log ud på denne computer
dashboard-spectator-link = Tilskuerlinket
dashboard-spectator-link-explained = Tilskuerlinket: den, der åbner det, kan se med og intet andet.
dashboard-go-to = Gå til { $site }, og skriv koden
dashboard-locked = Rummet er låst. Åbn det under Mere
dashboard-or-scan = eller scan her
dashboard-joined =
    { $count ->
        [0] Ingen er med endnu
       *[other] { $count } er med
    }
page-previous = Forrige side
page-next = Næste side
dashboard-select-someone = Vælg et navn for at se, hvad du kan gøre med spilleren
dashboard-new-name = Nyt navn til { $name }
dashboard-new-name-empty = Skriv det nye navn først
dashboard-is-waiting = venter
dashboard-is-removed = fjernet
dashboard-is-away = væk
dashboard-is-idle = inaktiv

## The host's tools in any game: a row's label, and then its buttons

tool-start = Start
tool-play-again = Spil igen
tool-go-to-lobby = Tilbage til lobbyen
tool-change-game = Skift til { $game }
tool-delete = Slet for altid
tool-hold = Vent med start
tool-release = Lad spil starte
tool-game = Spillet
tool-running = Kører
tool-paused = Pause
tool-newcomers = Nye spillere
tool-door-open = Åbent
tool-door-ask = Spørg mig
tool-door-locked = Låst
tool-let-all-in = Luk alle ind
tool-bot-socket = Scripts
tool-clear-programs = { $count ->
    [one] Ryd 1 program
   *[other] Ryd { $count } programmer
}
tool-spectators = Tilskuere
tool-spectators-everyone = Alle
tool-spectators-invited = Med mit link
tool-spectators-nobody = Ingen
tool-names = Navne
tool-names-own = Deres egne
tool-names-generated = Tildelte
tool-sound = Lyd
tool-sound-allowed = Tilladt
tool-sound-muted = Slået fra hos alle
tool-let-in = Luk ind
tool-turn-away = Afvis
tool-readmit = Luk ind igen
tool-remove = Fjern
tool-rename = Omdøb

## Programs

tool-programs-off = Fra
tool-programs-allowed = Kode eller hænder
tool-programs-only = Kun kode
tool-programs = Programmer
refusal-no-programs = Dette rum tillader ikke programmer. Værten kan tillade dem i værtsmenuen.
refusal-misspelt = Skriv rummets kode med store bogstaver og uden noget imellem dem.
room-only-code = Her bliver dit skib styret af kode, som du selv skriver.
room-open-editor = Åbn editoren
name-of-program = { $name } (kode)

dashboard-topic-teams = Hold og botter
dashboard-topic-rules = Regler
dashboard-topic-room = Rum
dashboard-guide = Guide
dashboard-copy-link = Kopiér link
dashboard-copied = Kopieret
dashboard-copy-host-link = Kopiér mit private link
dashboard-copy-spectator-link = Kopiér tilskuerlinket
dashboard-show-links = Vis linkene
dashboard-remember = Husk mig på denne computer
podium-replay = Se genspilningen
welcome-continue-alone = Fortsæt med min kode
dashboard-scores-explained = Det smider point væk. Det kan ikke fortrydes.
dashboard-keep-scores = Behold pointene
