# Dansk. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## The front page

language-name = Dansk
front-language = Sprog
front-code-heading = Har du en kode?
front-code-explained = Skriv de seks bogstaver, som værten viser, eller indsæt linket.
front-code = Kode
front-join = Deltag

## Why a page cannot be shown

problem-no-page = Der er ingen side på den adresse.
problem-no-room = Der er intet rum med koden { $code }. Tjek bogstaverne, eller opret et nyt rum.
problem-no-room-not-kept = Der er intet rum med koden { $code }. Tjek bogstaverne, eller opret et nyt rum: serveren mister sine rum, når den genstarter.
problem-room-unavailable = Serveren kan ikke åbne rummet lige nu. Det er ikke væk: prøv igen om lidt.
problem-too-many-rooms = Der er oprettet for mange rum fra dit netværk. Vent et minut, og prøv igen.
problem-server-full = Serveren er fuld, og et rum mere ville gøre spillene langsomme. Prøv igen om et par minutter.
problem-no-results = Der er ingen resultater. De kommer, når en kamp er slut, og forsvinder sammen med spillernes navne.
problem-unreadable-address = Adressen kan ikke læses: { $cause }
form-unknown-game = Det spil findes ikke. Vælg et af disse: { $games }.
form-switch = Indstillingen { $setting } skal være on eller off.
form-field-twice = Formularen har feltet { $field } to gange.
code-empty = Skriv rummets kode: den har { $letters } bogstaver.
code-digit = En kode har kun bogstaver og ingen tal.
code-not-consonant = En kode har kun konsonanter og intet { $letter }.
code-length = En kode har { $letters } bogstaver, og den der har { $typed }.
code-other-link = Det link fører ikke til et rum.

## The page that a game is painted on

page-connecting = Dårlig forbindelse. Prøver at nå serveren…
page-full-screen = Fuld skærm
page-still-nothing = Hvis der ikke sker noget, så tjek nettet og genindlæs siden.
page-try-again = Prøv igen
page-front = Forsiden
page-needs-javascript = Spillet kræver JavaScript.

## Why a connection has ended

refusal-other-site = Det her kom fra en anden hjemmeside, eller en proxy har ændret Host-headeren. Åbn spillet på dets egen adresse, eller lad proxyen sende Host videre (i nginx: proxy_set_header Host $http_host).
refusal-unknown-room = Der er intet rum med denne kode. Det er måske lukket.
refusal-room-full = Rummet er fuldt.
refusal-seat-moved = Du spiller nu i en anden fane eller et andet vindue.
refusal-signed-out = Du er logget ud af dette rum på denne computer.
refusal-malformed = Serveren fik en besked, den ikke kan læse. Genindlæs siden for at fortsætte.
refusal-oversized = Serveren fik en besked på over { $bytes } byte. Genindlæs siden for at fortsætte.
refusal-flooding = Serveren fik langt flere beskeder, end spillet kræver. Genindlæs siden, eller sæt programmets tempo ned.
refusal-too-many-guesses = Der er kommet for mange forkerte koder fra dit netværk. Rummet åbner af sig selv, når værten er inde, eller når gætteriet stopper.
refusal-fault = Noget gik galt i rummet. Prøv igen, eller opret et nyt rum.
refusal-no-spectators = Værten har lukket for tilskuere.
refusal-not-invited = Du skal bruge tilskuerlinket for at se med. Spørg værten om det.
refusal-host-away = Værten er væk, så det kræver tilskuernes link at se med i dette rum.
refusal-not-host = Kun værten kan hente det, med linket på værtens skærm.
refusal-programs-cleared = Værten har fjernet programmerne fra dette rum.
refusal-deleted = Værten har slettet rummet.
refusal-out-of-date = Siden er forældet.
refusal-restarting = Serveren genstarter. Du er tilbage om et øjeblik.
refusal-moved = Rummet er flyttet til en anden server. Du er tilbage om et øjeblik.
refusal-store-down = Serveren kan ikke læse sine gemte rum lige nu. Dit er ikke væk: vent et øjeblik.
refusal-server-full = Serveren er fuld. Dit rum åbner af sig selv, så snart der er plads.

front-play-heading = Spil nu
front-play-explained = Hop lige ind. Venner kan være med via dit rums kode.
front-write-code = Skriv kode
front-studio-explained = Eller lav dit eget onlinespil.
front-host-heading = En klasse eller et kontor?
front-host-explained = Vis en kode, vælg, hvad I vil spille, og tryk på Start.
front-host = Vær vært
front-own-rooms = Dine rum:
