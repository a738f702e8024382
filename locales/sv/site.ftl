# Svenska. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## The front page

language-name = Svenska
front-language = Språk
front-code-heading = Har du en kod?
front-code-explained = Skriv de sex bokstäver som värden visar, eller klistra in länken.
front-code = Kod
front-join = Gå med

## Why a page cannot be shown

problem-no-page = Det finns ingen sida på den adressen.
problem-no-room = Det finns inget rum med koden { $code }. Kolla bokstäverna, eller skapa ett nytt rum.
problem-no-room-not-kept = Det finns inget rum med koden { $code }. Kolla bokstäverna, eller skapa ett nytt rum: servern förlorar sina rum när den startar om.
problem-room-unavailable = Servern kan inte öppna rummet just nu. Det är inte borta: försök igen om en stund.
problem-too-many-rooms = För många rum har skapats från ditt nätverk. Vänta en minut och försök igen.
problem-server-full = Servern är full, och ett rum till skulle göra spelen långsamma. Försök igen om några minuter.
problem-no-results = Det finns inga resultat. De kommer när en match är slut, och försvinner med spelarnas namn.
problem-unreadable-address = Adressen går inte att läsa: { $cause }
form-unknown-game = Det spelet finns inte. Välj ett av dessa: { $games }.
form-switch = Inställningen { $setting } måste vara on eller off.
form-field-twice = Formuläret har fältet { $field } två gånger.
code-empty = Skriv rummets kod: den har { $letters } bokstäver.
code-digit = En kod har bara bokstäver och inga siffror.
code-not-consonant = En kod har bara konsonanter och inget { $letter }.
code-length = En kod har { $letters } bokstäver, och den där har { $typed }.
code-other-link = Den länken leder inte till något rum.

## The page that a game is painted on

page-connecting = Dålig anslutning. Försöker nå servern…
page-full-screen = Helskärm
page-still-nothing = Om inget händer, kolla nätet och ladda om sidan.
page-try-again = Försök igen
page-front = Startsidan
page-needs-javascript = Spelet kräver JavaScript.

## Why a connection has ended

refusal-other-site = Det här kom från en annan webbplats, eller så har en proxy ändrat Host-huvudet. Öppna spelet på dess egen adress, eller låt proxyn skicka Host vidare (i nginx: proxy_set_header Host $http_host).
refusal-unknown-room = Det finns inget rum med den här koden. Det kan ha stängts.
refusal-room-full = Rummet är fullt.
refusal-seat-moved = Du spelar nu i en annan flik eller ett annat fönster.
refusal-signed-out = Du är utloggad från det här rummet på den här datorn.
refusal-malformed = Servern fick ett meddelande som den inte kan läsa. Ladda om sidan för att fortsätta.
refusal-oversized = Servern fick ett meddelande på över { $bytes } byte. Ladda om sidan för att fortsätta.
refusal-flooding = Servern fick långt fler meddelanden än spelet kräver. Ladda om sidan, eller sänk programmets takt.
refusal-too-many-guesses = Det har kommit för många fel koder från ditt nätverk. Rummet öppnas av sig självt när värden är inne, eller när gissandet slutar.
refusal-fault = Något gick fel i rummet. Försök igen, eller skapa ett nytt rum.
refusal-no-spectators = Värden har stängt för åskådare.
refusal-not-invited = Du behöver åskådarlänken för att titta. Be värden om den.
refusal-host-away = Värden är borta, så det krävs åskådarnas länk för att titta på det här rummet.
refusal-not-host = Bara värden kan hämta det, med länken på värdens skärm.
refusal-programs-cleared = Värden har tagit bort programmen från det här rummet.
refusal-deleted = Värden har raderat rummet.
refusal-out-of-date = Sidan är inaktuell.
refusal-restarting = Servern startar om. Du är strax tillbaka.
refusal-moved = Rummet har flyttat till en annan server. Du är strax tillbaka.
refusal-store-down = Servern kan inte läsa sina sparade rum just nu. Ditt är inte borta: vänta lite.
refusal-server-full = Servern är full. Ditt rum öppnas av sig självt så snart det finns plats.

front-play-heading = Spela nu
front-play-explained = Hoppa rakt in. Kompisar kan gå med via rummets kod.
front-write-code = Skriv kod
front-studio-explained = Eller gör ett eget onlinespel.
front-host-heading = En klass eller ett kontor?
front-host-explained = Visa en kod, välj vad ni ska spela och tryck på Starta.
front-host = Var värd
front-own-rooms = Dina rum:
