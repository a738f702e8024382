# Svenska. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Joining

name-field = Ditt namn
name-empty = Skriv ditt namn först
name-too-long = Ett namn kan ha högst { $most } tecken
name-too-many-bytes = Namnet har för många emojier eller accenter
name-obscene = Välj ett snällare namn
name-own = Nu får du använda ditt eget namn
name-use = Använd namnet
just-watch = Bara titta
room-has-no-place = Rummet är fullt: det har { $count } spelare
door-locked = Värden har låst rummet. Du kommer in så fort det öppnas.
door-host-away = Rummet är stängt medan värden är borta. Du kommer in så snart värden är tillbaka.
door-removed = Värden har tagit bort dig från rummet.
door-knock = Värden släpper in varje spelare. Skriv ditt namn.
door-waiting = Väntar på att värden släpper in dig
door-ask = Be att få vara med
door-for-host = Är du värden? Öppna den privata länk som du har sparat. Har du den inte, starta ett nytt rum och dela dess kod.
door-new-room = Starta ett nytt rum
welcome-back = Välkommen tillbaka. Vem är du?
welcome-continue = Fortsätt som { $name }
welcome-continue-and-host = Fortsätt som { $name }, värd
welcome-continue-as-host = Fortsätt som värd
welcome-someone-else = Jag är någon annan

## What the room says over any game

room-code = Rum { $code }
room-type-name = { $game }. Skriv ditt namn.
room-join = Var med
room-spectators = { $count } tittar
room-at-the-door = { $count } väntar
room-save-link = Du är värd. Spara din privata länk
room-mute = Stäng av ljudet
room-unmute = Sätt på ljudet
room-paused = Värden har pausat spelet
room-waiting-for-start = Väntar på att värden ska starta
room-gathering = Väntar { $seconds } s på { $count } spelare
room-going-on = Spelet fortsätter om { $seconds }
room-poor-connection = Dålig anslutning
room-not-saved = Poäng inte sparad än
room-broken-link = Värdlänken är inte hel, eller har gått ut. Öppna hela din privata länk
room-no-replays = Rummets spel har inga repriser.
room-newer-replay = En ny runda är slut. Se den
and-more = { $names } och { $count } till

## The podium, and the table of results

podium-rank =
    { $rank ->
        [1] 1:a
        [2] 2:a
       *[3] 3:e
    }
podium-nobody = Ingen den här gången
podium-others = och { $count } till
podium-honour = Pris: { $title }
podium-wait = Värden startar nästa match
podium-download-briefly = Resultat (CSV)
podium-download = Ladda ner resultat (CSV)
results-name = Namn
results-honours = Priser

## The host's dashboard

dashboard-tools = Värdmeny
dashboard-tools-and-waiting = Värdmeny: { $count } väntar
dashboard-settings = Ställ in
dashboard-people = Spelare
dashboard-back-to-people = Tillbaka till spelarna
dashboard-invitation = Kod och QR
dashboard-private-link = Privat länk
dashboard-save-link = Spara din privata länk
dashboard-close = Till spelet
dashboard-more = Mer
dashboard-more-and-waiting = Mer: { $count } väntar
dashboard-play-along = Spela med
dashboard-back-to-playing = Tillbaka till min skärm
dashboard-delete = Radera rummet
dashboard-delete-explained = Det här tar bort rummet för alla, med alla namn, all kod och alla resultat. Det går inte att ångra.
dashboard-keep = Behåll rummet
dashboard-change-explained = Det avslutar rundan eller matchen som pågår, och den räknas inte.
dashboard-play-on = Spela vidare
dashboard-game-unreadable = Den här versionen kan inte läsa det som spelet har sparat
dashboard-watch = Öppna åskådarsidan
dashboard-standing-in = Värden är borta, och du har varit här längst. Tills värden är tillbaka styr du rundor och bottar.
dashboard-only-host-starts = Bara värden kan starta en match nu, eftersom den skulle räknas i resultaten
dashboard-host-link = Din privata länk
dashboard-host-link-explained = Den som öppnar din privata länk är värd för rummet, på vilken enhet som helst. Kopiera den till ett säkert ställe. Den syns inte på projektorn när du kopierar.
dashboard-host-link-not-kept = Den som öppnar länken är värd, så visa den inte på projektorn. Servern förlorar sina rum när den startar om: hämta resultaten i dag.
dashboard-sign-out = Logga ut på den här datorn
dashboard-spectator-link = Åskådarlänken
dashboard-spectator-link-explained = Åskådarlänken: den som öppnar den kan titta, inget mer.
dashboard-go-to = Gå till { $site } och skriv koden
dashboard-locked = Rummet är låst. Öppna det under Mer
dashboard-or-scan = eller skanna här
dashboard-joined =
    { $count ->
        [0] Ingen är med än
       *[other] { $count } är med
    }
page-previous = Föregående sida
page-next = Nästa sida
dashboard-select-someone = Välj ett namn för att se vad du kan göra med spelaren
dashboard-new-name = Nytt namn för { $name }
dashboard-new-name-empty = Skriv det nya namnet först
dashboard-is-waiting = väntar
dashboard-is-removed = borttagen
dashboard-is-away = borta
dashboard-is-idle = inaktiv

## The host's tools in any game: a row's label, and then its buttons

tool-start = Starta
tool-play-again = Spela igen
tool-go-to-lobby = Tillbaka till lobbyn
tool-change-game = Byt till { $game }
tool-delete = Radera för alltid
tool-hold = Vänta med start
tool-release = Låt spel starta
tool-game = Spelet
tool-running = Igång
tool-paused = Paus
tool-newcomers = Nya spelare
tool-door-open = Öppet
tool-door-ask = Fråga mig
tool-door-locked = Låst
tool-let-all-in = Släpp in alla
tool-bot-socket = Skript
tool-clear-programs = { $count ->
    [one] Rensa 1 program
   *[other] Rensa { $count } program
}
tool-spectators = Åskådare
tool-spectators-everyone = Alla
tool-spectators-invited = Med min länk
tool-spectators-nobody = Ingen
tool-names = Namn
tool-names-own = Deras egna
tool-names-generated = Tilldelade
tool-sound = Ljud
tool-sound-allowed = Tillåtet
tool-sound-muted = Av för alla
tool-let-in = Släpp in
tool-turn-away = Neka
tool-readmit = Släpp in igen
tool-remove = Ta bort
tool-rename = Byt namn

## Programs

tool-programs-off = Av
tool-programs-allowed = Kod eller händer
tool-programs-only = Bara kod
tool-programs = Program
refusal-no-programs = Det här rummet tillåter inte program. Värden kan tillåta dem i värdmenyn.
refusal-misspelt = Skriv rummets kod med stora bokstäver och utan något mellan dem.
room-only-code = Här styrs ditt skepp av kod som du skriver själv.
room-open-editor = Öppna editorn
name-of-program = { $name } (kod)

dashboard-topic-teams = Lag och bottar
dashboard-topic-rules = Regler
dashboard-topic-room = Rum
dashboard-guide = Guide
dashboard-copy-link = Kopiera länk
dashboard-copied = Kopierad
dashboard-copy-host-link = Kopiera min privata länk
dashboard-copy-spectator-link = Kopiera åskådarlänken
dashboard-show-links = Visa länkarna
dashboard-remember = Kom ihåg mig på den här datorn
podium-replay = Se reprisen
welcome-continue-alone = Fortsätt med min kod
dashboard-scores-explained = Det här slänger poäng. Det går inte att ångra.
dashboard-keep-scores = Behåll poängen
