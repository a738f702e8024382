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
room-spectators = { $count } ser med
room-at-the-door = { $count } venter
room-save-link = Du er vært. Gem dit private link
room-mute = Slå lyden fra
room-unmute = Slå lyden til
room-paused = Værten har sat spillet på pause
room-gathering = { $count ->
    [one] Venter { $seconds } s på 1 spiller
   *[other] Venter { $seconds } s på { $count } spillere
}
room-going-on = Spillet fortsætter om { $seconds }
room-start-held = Vi venter på, at værten starter
room-poor-connection = Dårlig forbindelse
room-not-saved = Score ikke gemt endnu
room-broken-link = Værtslinket er ikke helt, eller det er udløbet. Åbn hele dit private link
room-no-replays = Rummets spil har ingen genspilninger.
room-newer-replay = En ny runde er slut. Se den
and-more = { $names } og { $count } mere
nobody-yet = Ingen endnu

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

## The host's desk

desk-tools = Værtsmenu
desk-tools-and-waiting = Værtsmenu: { $count } venter
desk-settings = Indstil
desk-people = Spillere
desk-back-to-people = Tilbage til spillerne
desk-invitation = Kode og QR
desk-private-link = Privat link
desk-save-link = Gem dit private link
desk-close = Til spillet
desk-more = Mere
desk-more-and-waiting = Mere: { $count } venter
desk-play-along = Spil med
desk-back-to-playing = Tilbage til min skærm
desk-delete = Slet rummet
desk-delete-explained = Det fjerner rummet for alle, med alle navne, point og resultater. Det kan ikke fortrydes.
desk-keep = Behold rummet
desk-change-explained = Det afslutter den runde eller kamp, der er i gang, og den tæller ikke.
desk-play-on = Spil videre
desk-watch = Åbn tilskuersiden
desk-standing-in = Værten er væk, og du har været her længst. Indtil værten er tilbage, styrer du runder og botter.
desk-only-host-starts = Kun værten kan starte en kamp nu, da den ville erstatte de sidste resultater
desk-host-link = Dit private link
desk-host-link-explained = Den, der åbner linket, er vært for rummet, på enhver enhed. Gem det et sikkert sted, og vis det ikke på projektoren.
desk-host-link-not-kept = Den, der åbner linket, er vært, så vis det ikke på projektoren. Serveren mister sine rum, når den genstarter: hent resultaterne i dag.
desk-sign-out = Log ud på denne computer
desk-spectator-link = Tilskuerlinket
desk-spectator-link-explained = Tilskuerlinket: den, der åbner det, kan se med og intet andet.
desk-go-to = Gå til { $site }, og skriv koden
desk-locked = Rummet er låst. Åbn det under Mere
desk-or-scan = eller scan her
desk-joined =
    { $count ->
        [0] Ingen er med endnu
       *[other] { $count } er med
    }
page-previous = Forrige side
page-next = Næste side
desk-select-someone = Vælg et navn for at se, hvad du kan gøre med spilleren
desk-new-name = Nyt navn til { $name }
desk-new-name-empty = Skriv det nye navn først
desk-is-waiting = venter
desk-is-removed = fjernet
desk-is-away = væk
desk-is-idle = inaktiv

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
tool-bot-socket = Bot-socket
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
