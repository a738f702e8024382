# Svenska. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Programs, and the code club

front-club-explained = Programmera ett skepp i åtta små uppdrag.

club-name = Kodklubb
club-welcome = Välkommen till kodklubben! Vad heter du?
club-join = Gå med
club-plan = Eleverna kan börja med uppdragen direkt. Starta visar hur det går för var och en.
club-situation = Välj ett spel under Kod och QR för en match.
club-progress = Vem har klarat vilka uppdrag
club-has-passed = Klarat: { $missions }

mission-ready = Skriv din kod och tryck på Kör
mission-time-left = Din kod körs: { $seconds } s kvar
mission-passed = Uppdraget är klart!
mission-out-of-time = Tiden är ute. Ändra din kod och kör igen
mission-was-hit = Aj, en gadd träffade dig. Försök igen
mission-lost-battle = Du flög in i ett starkare skepp. Försök igen
mission-lost-commander = En anfallare tog din Core Commander. Försök igen
mission-wrong-gate = Den portalen var fel väg. Försök igen

mission-shoot = Skjut!
mission-shoot-goal = Skjut två insekter: skriv me.shoot() på den tomma raden och tryck på Kör.
mission-shoot-note = Raderna här inne körs tio gånger i sekunden
mission-shoot-hint = me är ditt skepp. En punkt och ett namn säger vad det ska göra.
mission-shoot-more = Parenteserna ( ) på slutet betyder: gör det nu. Använd små bokstäver.
mission-move = Sätt fart
mission-move-goal = Skjut alla sju insekter genom att flyga till närmaste fiende medan du skjuter.
mission-move-note = Använd me.flyTo och world.nearestEnemy här
mission-move-hint = me.flyTo( ) behöver veta vart. Skriv det mellan parenteserna.
mission-move-more = world är allt du kan se. world.nearestEnemy är den närmaste insekten.
mission-dodge = Väj undan
mission-dodge-goal = Håll dig undan de fallande gaddarna i 12 sekunder.
mission-dodge-note = Det här körs bara om en gadd faller. Flyg bort från den!
mission-dodge-hint = if betyder: gör bara det här när något stämmer. Här: när det finns ett skott.
mission-dodge-more = me.flyAwayFrom( ) är motsatsen till me.flyTo( ). Gadden är world.nearestBullet.
mission-wave = Rensa en våg
mission-wave-goal = Skjut alla 14 insekter utan att bli träffad.
mission-wave-note = Ingen gadd är nära. Anfall!
mission-wave-hint = const ger något ett kort namn. else körs när if inte gör det.
mission-wave-more = Dina två rader från uppdrag 2 ska stå efter else.
mission-gate = Ut i rymden
mission-gate-goal = Flyg genom upp-portalen till nästa planet.
mission-gate-note = Skriv world och en punkt för att se vad du kan flyga till
mission-gate-hint = me.flyTo( ) fungerar i rymden också.
mission-gate-more = Portalen heter world.upGate.
mission-choose = Välj dina strider
mission-choose-goal = Flyg in i de två fiender du slår, och undvik de två som slår dig.
mission-choose-note = Det här körs en gång för varje fiende. Flyg bara om du slår den!
mission-choose-hint = for går igenom en lista. Ditt skepp lyder det sista me.flyTo( ) som körs.
mission-choose-more = me.beats(enemy) svarar ja eller nej. Sätt ett if runt raden som flyger.
mission-guard = På vakt
mission-guard-goal = Håll tre anfallare borta från din Core Commander, och låt dig inte lockas bort.
mission-guard-note = Byt bara target om den här fienden är nära world.commander
mission-guard-hint = let gör en variabel som kan ändras. target börjar som din Core Commander.
mission-guard-more = enemy.distanceTo(world.commander) är ett tal. Under 300 är nära.
mission-find = Jakten
mission-find-goal = Hitta fiendens Core Commander, som gömmer sig några planeter bort, och flyg in i den.
mission-find-note = Om det finns något på world.radar, svara med det med return
mission-find-hint = whereToLook är din egen funktion. return ger dess svar.
mission-find-more = world.radar är en lista. world.radar.length räknar den, och world.radar[0] är den första.

code-own-name = Jag
code-missions = Uppdrag
code-real-match = Riktig match
code-by-hand = Spela för hand i stället
code-to-missions = Tillbaka till uppdragen
code-editor = Din kod
code-run = Kör
code-stop = Stopp
code-hint = Tips
code-reference = Ordlista
code-next = Nästa uppdrag
code-file = Fil
code-save = Spara allt till en fil
code-open = Öppna en fil
code-reset = Börja om
code-log-empty = log(…) skriver här
code-invaders-goal = Få flest poäng. Här skjuter insekterna tillbaka, och fort.
code-invaders-hint = En insekt träffar bara rakt under sig. Du kan också flyga till ett tal: me.flyTo(20).
code-stratego-goal = Fånga det andra lagets Core Commander och skydda er egen.
code-stratego-hint = Om me.isCommander slår alla dig: flyg bort. Skjut annars på dem du inte slår.

reference-act = act(me, world) körs tio gånger i sekunden. Ditt skepp gör det som act sa senast, och inget annat.
reference-fly-to = Flyger till en sak eller till två tal: x och y
reference-fly-away = Flyger bort från den
reference-shoot = Skjuter rakt fram
reference-shoot-at = Siktar och skjuter, om ditt skepp har en kanon
reference-beats = Om du vinner när du rör den
reference-distance = Hur långt bort den är. Alla saker har den
reference-x = Hur långt åt höger. Alla saker har den
reference-y = Hur långt ner. Alla saker har den
reference-rank = Din rang. Fiender har också en
reference-is-commander = Om du är Core Commander
reference-nearest-enemy = Närmaste fiende du ser, eller null
reference-enemies = En lista med alla fiender du ser
reference-nearest-bullet = Närmaste fiendeskott, eller null
reference-radar = En lista med fienderna på din radar
reference-up-gate = Portalen till nästa planet
reference-down-gate = Portalen till förra planeten
reference-commander = Din Core Commander, eller null på en annan planet
reference-log = Skriver det under spelet

mistake-at-line = Rad { $line }: { $explanation }
mistake-unclosed = En parentes som öppnas här stängs aldrig. De ska komma i par.
mistake-unexpected = Jag väntade mig inte { $text } här. Leta efter en saknad punkt, komma eller parentes precis före.
mistake-extra-close = Den här { $text } stänger inget. Ta bort den, eller skriv parentesen som öppnar.
mistake-quotes = Text behöver raka citattecken i båda ändar, "så här".
mistake-small-letters = Skriv { $word } med små bokstäver.
mistake-needs-brackets = Det som kommer efter { $word } ska stå inom parentes: { $word } ( … ).
mistake-other-word = JavaScript har inte { $word }. Skriv { $right } i stället.
mistake-twice = Det finns redan något som heter { $name }. Ta bort let eller const här, eller välj ett annat namn.
mistake-no-act = Din kod behöver en function act(me, world) med dina rader inuti. Fil, Börja om tar tillbaka den.
mistake-not-called = { $name } gör ingenting av sig självt. Det behövs runda parenteser efter: { $name }( … ).
mistake-one-equals = Ett = ändrar en variabel. Skriv === för att jämföra.
mistake-semicolon = Det ; som står efter parentesen avslutar för tidigt. Ta bort det.
mistake-for-in = Skriv of och inte in för att gå igenom en lista.
mistake-outside-act = { $name } finns bara inne i act(me, world). Flytta raden dit, eller skicka { $name } vidare till din funktion.
mistake-unknown = Jag känner inte till { $name } här. Kolla stavningen, eller skapa den först: const { $name } = …
mistake-unknown-like = Jag känner inte till { $name }. Menade du { $right }?
mistake-no-member = { $owner } har inget { $name }. Ordlistan visar allt som finns.
mistake-nothing-given = { $name } fick ingenting: en sådan sak finns inte i det här spelet, eller syns inte just nu. Kolla med ett if först.
mistake-not-a-place = { $name } behöver en sak mellan parenteserna, till exempel world.nearestEnemy, utan citattecken.
mistake-list-given = { $name } fick en hel lista. Välj en ur den: [0] efter en lista är den första.
mistake-nothing-there = Något före en punkt finns inte just nu. Kolla med ett if först.
mistake-not-a-function = { $name } är ingen order, så det ska inte vara ( ) efter.
mistake-read-only = Du kan inte sätta { $name } med =. Ge en order i stället, till exempel me.flyTo(…).
mistake-constant = En const kan inte ändras. Skapa den med let i stället.
mistake-too-early = Ett namn används här före raden som skapar det. Flytta upp den raden.
mistake-endless = Den här loopen tar aldrig slut. Du behöver ingen för att fortsätta: act körs igen av sig själv.
mistake-too-deep = En funktion anropar sig själv och slutar aldrig.
mistake-too-slow = Din kod tog för lång tid och stoppades. Finns det en loop som aldrig tar slut?
mistake-other = Något gick fel: { $text }
mistake-no-sandbox = Din kod kunde inte startas. Kolla nätverket och tryck på Kör igen.
mistake-stray = Raden slutar med { $text }, och inget följer. Ta bort det.
mistake-lone-else = Det här else har inget if precis före sig.
mistake-not-a-number = { $name } är inget tal, så det kan inte vara större eller mindre. Använd me.distanceTo(…) för en sak och .length för en lista.

## Others

nobody-yet = Ingen än
invaders-name = Space Invaders
stratego-name = Space Stratego

club-guide =
    Eleverna öppnar editorn och skriver upp sina tre hemliga bilder. Åtta uppdrag med tips kräver inga förkunskaper i JavaScript, och koden sparas medan de skriver.
    Elevernas kod visar vem som har fastnat eller räcker upp handen. Tryck på ett namn för att läsa koden eller visa den på projektorn. Där skriver du också ut deras kort. Välj en annan aktivitet för att avsluta med en match mellan deras program.

code-teacher-sees = Din lärare kan se din kod
code-projected = Din kod visas på projektorn
code-someone-else = Jag är någon annan
code-raise-hand = Räck upp handen
code-save-now = Spara till en fil
code-earlier = Tidigare versioner
code-no-earlier = Det finns inga tidigare versioner än.
code-bring-back = Hämta den här
code-my-pictures = Mina hemliga bilder
code-delete = Radera mitt arbete
note-saved = Sparat
note-saving = Sparar…
note-unsaved = Inte sparat än
note-not-fetched = Ditt sparade arbete kan inte hämtas just nu. Det är inte borta, och det du skriver under tiden sparas också.
note-not-kept = Den här servern kan inte spara ditt arbete. Spara det till en fil innan du går.
note-too-long = En av dina texter är över 100 kB och är inte sparad. Korta den eller spara den till en fil.
note-close = Stäng
note-overtaken = Den här webbläsaren hade äldre text från dig som aldrig sparades. Den finns under Fil, Tidigare versioner.
note-ownerless = Den här webbläsaren har kod som någon har skrivit tidigare. Är den din?
note-ownerless-yes = Ja, den är min
note-ownerless-no = Nej
note-open-one = Ska %1 ersätta den här koden? Det som står här nu sparas under Tidigare versioner.
note-open-one-yes = Ersätt
note-open-one-no = Avbryt
note-open-all = Vill du hämta allt arbete i %1? Det som ersätts sparas under Tidigare versioner.
note-open-all-yes = Hämta det
note-open-all-no = Avbryt
note-leave = Det här loggar ut %1. Namnet och de tre bilderna ger tillträde igen.
note-leave-yes = Logga ut
note-leave-no = Avbryt
note-leave-alone = Det här lägger undan koden bakom ägarens tre bilder. Är den din, titta först under Fil, Mina hemliga bilder.
note-leave-alone-yes = Lägg undan den
note-leave-alone-no = Avbryt
note-delete = Vill du radera all din kod och dina framsteg från servern? Det går inte att ångra.
note-delete-yes = Radera för gott
note-delete-no = Avbryt
note-file-empty = %1 är tom. Din kod är som den var.
note-file-picture = %1 är en bild och inte kod. Din kod är som den var.
note-file-rtf = %1 är formaterad text (RTF). Spara den som vanlig text, eller kopiera koden och klistra in den här.
note-file-document = %1 är ett dokument som .docx eller PDF, eller en ZIP-fil. Kopiera koden ur den och klistra in den här.
note-file-not-text = %1 är inte text i UTF-8, så bokstäver som å, ä och ö skulle bli fel. Spara den som UTF-8, eller kopiera koden och klistra in den här.
note-file-too-long = %1 är över 100 kB och för stor för ett program. Din kod är som den var.
note-file-damaged = %1 är sparat arbete, men filen är avklippt eller skadad. Din kod är som den var.
note-file-newer = %1 har uppgifter som den här servern inte har. Din kod är som den var.
mistake-look-alike = { $word } liknar bara ett tecken som JavaScript känner till. Ta bort det och skriv { $right }.
mistake-invisible = Här finns ett osynligt tecken som visas som en röd prick. Ta bort det.
mistake-swapped = När du jämför ska du skriva { $right } och inte { $word }.
mistake-split-sign = Ett tecken som == eller >= skrivs utan mellanslag.
mistake-lacks-brace = Det { $word } som börjar här saknar sin {"}"}. Den verkar höra hemma efter rad { $last }.
mistake-bare-key = { $name } är bara namnet på en tangent. Fråga om den är nere: keyIsDown({ $name }).
mistake-half-comparison = Varje jämförelse behöver båda sina sidor. Skriv { $right }.
mistake-true-or-false = { $name } ger true eller false och aldrig en text. Skriv bara: if ({ $name }).
mistake-no-effect = { $name } gör ingenting av sig självt. Använd ett =, när du vill ändra något, som i x = x + 1.
mistake-no-return = { $name } gör ingenting av sig självt. Om det är funktionens svar, skriv return framför. Använd ett = när du vill ändra något.
mistake-no-answer = Din kod använder svaret från { $name }, men den har inget return som ger ett.
mistake-called-at-once = Med ( ) efter körs { $name } direkt. Ge timern bara namnet.
mistake-inside = { $name } står inne i ett annat block och körs därför aldrig. Det saknas en {"}"} före den.
mistake-two-functions = Det finns två funktioner som heter { $name }, och bara den sista skulle köras. Samla deras rader i en.
mistake-parameters = Mellan sina runda parenteser nämner en funktion det som den får. Skriv { $right }.
mistake-never-run = Ingenting kör { $name }. Menade du { $right }?
mistake-too-late = En order gäller bara medan act körs, och inte efter en timer eller await. Vill du vänta, räkna i en variabel utanför act.
mistake-no-signal = Den signalen finns inte. Det här är alla: { $name }.
note-not-inherited = Din kod från det sista uppdraget flyger inte än, så skeppet använder den här i stället. Koden finns kvar i sitt uppdrag.
reference-more = Fler namn
reference-burst = En kort rusning, om ditt skepp saknar kanon
reference-cloak = Gömmer ditt skepp, om det är en Stealth Squad
reference-signal = Säger "help", "follow me", "look here" eller "commander seen" till ditt lag
reference-can = Om du kan just nu
reference-power = Din artefakt, till exempel "shield", eller null
reference-velocity = Fart åt höger och nedåt per sekund. Alla saker har dem
reference-kind = Vad det är, till exempel "engineer", "lava" eller "help". Alla saker har det
reference-condition = Hur många träffar det tål, och om det är gömt. Alla skepp har dem
reference-teammates = En lista över lagkamrater som du ser. Den och de följande börjar med den närmaste
reference-bullets = Alla fiendens skott
reference-artifacts = Artefakter att plocka upp
reference-dangers = Kanoner, spindlar, lava och liknande
reference-shimmers = Ungefär var gömda fiender finns
reference-signals = Ditt lags signaler på den här planeten
reference-houses = Husen i Space Invaders
reference-lizard = Ödlan, eller null
reference-planet = Planetens nummer, från 0 till 4
reference-score = Dina i Space Invaders
mistake-for-commas = En for har ; mellan sina tre delar: for (let i = 0; i < 7; i++).
mistake-needs-quotes = Namnet på en bild, ett ljud eller en färg behöver citattecken: "{ $name }". Är det din egen variabel, gör den först: let { $name } = …
mistake-which-player = Vilken spelare? Lägg raden inne i for (const player of players) eller i en funktion som får (player).
