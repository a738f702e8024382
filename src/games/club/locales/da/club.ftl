# Dansk. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Programs, and the code club

front-club-explained = Programmér et skib i otte små missioner.

club-name = Kodeklub
club-welcome = Velkommen til kodeklubben! Hvad hedder du?
club-join = Vær med
club-plan = Eleverne kan gå i gang med missionerne med det samme. Start viser, hvordan det går for hver enkelt.
club-situation = Vælg et spil under Kode og QR for en kamp.
club-progress = Hvem har klaret hvilke missioner
club-has-passed = Klaret: { $missions }

mission-ready = Skriv din kode, og tryk på Kør
mission-time-left = Din kode kører: { $seconds } s tilbage
mission-passed = Missionen er klaret!
mission-out-of-time = Tiden er gået. Ret din kode, og kør den igen
mission-was-hit = Av, en brod ramte dig. Prøv igen
mission-lost-battle = Du fløj ind i et stærkere skib. Prøv igen
mission-lost-commander = En angriber tog din Core Commander. Prøv igen
mission-wrong-gate = Den portal var den forkerte vej. Prøv igen

mission-shoot = Skyd!
mission-shoot-goal = Skyd to insekter: skriv me.shoot() på den tomme linje, og tryk på Kør.
mission-shoot-note = Linjerne herinde kører ti gange i sekundet
mission-shoot-hint = me er dit skib. Et punktum og et navn fortæller, hvad det skal gøre.
mission-shoot-more = Parenteserne ( ) til sidst betyder: gør det nu. Brug små bogstaver.
mission-move = Kom af sted
mission-move-goal = Skyd alle syv insekter ved at flyve hen til den nærmeste fjende, mens du skyder.
mission-move-note = Brug me.flyTo og world.nearestEnemy her
mission-move-hint = me.flyTo( ) skal vide hvorhen. Skriv det mellem parenteserne.
mission-move-more = world er alt det, du kan se. world.nearestEnemy er det nærmeste insekt.
mission-dodge = Undvig
mission-dodge-goal = Hold dig fra de faldende brodde i 12 sekunder.
mission-dodge-note = Det her kører kun, hvis en brod falder. Flyv væk fra den!
mission-dodge-hint = if betyder: gør kun det her, når noget passer. Her: når der er et skud.
mission-dodge-more = me.flyAwayFrom( ) er det modsatte af me.flyTo( ). Brodden er world.nearestBullet.
mission-wave = Ryd en bølge
mission-wave-goal = Skyd alle 14 insekter uden at blive ramt.
mission-wave-note = Ingen brod er tæt på. Angrib!
mission-wave-hint = const giver noget et kort navn. else kører, når if ikke gør.
mission-wave-more = Dine to linjer fra mission 2 skal stå efter else.
mission-gate = Ud i rummet
mission-gate-goal = Flyv gennem op-portalen til den næste planet.
mission-gate-note = Skriv world og et punktum for at se, hvad du kan flyve til
mission-gate-hint = me.flyTo( ) virker også i rummet.
mission-gate-more = Portalen hedder world.upGate.
mission-choose = Vælg dine kampe
mission-choose-goal = Flyv ind i de to fjender, du slår, og hold dig fra de to, der slår dig.
mission-choose-note = Det her kører én gang for hver fjende. Flyv kun, hvis du slår den!
mission-choose-hint = for går en liste igennem. Dit skib adlyder det sidste me.flyTo( ), der kører.
mission-choose-more = me.beats(enemy) svarer ja eller nej. Sæt et if rundt om linjen, der flyver.
mission-guard = På vagt
mission-guard-goal = Hold tre angribere væk fra din Core Commander, og lad dig ikke lokke væk.
mission-guard-note = Skift kun target, hvis denne fjende er tæt på world.commander
mission-guard-hint = let laver en variabel, der kan ændres. target starter som din Core Commander.
mission-guard-more = enemy.distanceTo(world.commander) er et tal. Under 300 er tæt på.
mission-find = Jagten
mission-find-goal = Find fjendens Core Commander, som gemmer sig et par planeter væk, og flyv ind i den.
mission-find-note = Hvis der er noget på world.radar, så brug return til at svare med det
mission-find-hint = whereToLook er din egen funktion. return giver dens svar.
mission-find-more = world.radar er en liste. world.radar.length tæller den, og world.radar[0] er den første.

code-own-name = Mig
code-missions = Missioner
code-real-match = Rigtig kamp
code-by-hand = Spil med hænderne i stedet
code-to-missions = Tilbage til missionerne
code-editor = Din kode
code-run = Kør
code-stop = Stop
code-hint = Tip
code-reference = Ordliste
code-next = Næste mission
code-file = Fil
code-save = Gem alt i en fil
code-open = Åbn en fil
code-reset = Start forfra
code-log-empty = log(…) skriver her
code-invaders-goal = Få flest point. Her skyder insekterne igen, og det går stærkt.
code-invaders-hint = Et insekt rammer kun lige under sig. Du kan også flyve til et tal: me.flyTo(20).
code-stratego-goal = Fang det andet holds Core Commander, og pas på jeres egen.
code-stratego-hint = Hvis me.isCommander, slår alle dig: flyv væk. Ellers så skyd på dem, du ikke slår.

reference-act = act(me, world) kører ti gange i sekundet. Dit skib gør det, act sagde sidst, og ikke andet.
reference-fly-to = Flyver til en ting eller til to tal: x og y
reference-fly-away = Flyver væk fra den
reference-shoot = Skyder ligeud
reference-shoot-at = Sigter og skyder, hvis dit skib har en kanon
reference-beats = Om du vinder, hvis du rører den
reference-distance = Hvor langt væk den er. Alle ting har den
reference-x = Hvor langt til højre. Alle ting har den
reference-y = Hvor langt nede. Alle ting har den
reference-rank = Din rang. Fjender har også en
reference-is-commander = Om du er Core Commander
reference-nearest-enemy = Den nærmeste fjende, du kan se, eller null
reference-enemies = En liste med alle fjender, du kan se
reference-nearest-bullet = Det nærmeste fjendtlige skud eller null
reference-radar = En liste med fjenderne på din radar
reference-up-gate = Portalen til den næste planet
reference-down-gate = Portalen til den forrige planet
reference-commander = Din Core Commander, eller null på en anden planet
reference-log = Skriver det under spillet

mistake-at-line = Linje { $line }: { $explanation }
mistake-unclosed = En parentes, der åbner her, bliver aldrig lukket. De skal komme i par.
mistake-unexpected = Jeg ventede ikke { $text } her. Se efter et manglende punktum, komma eller en parentes lige før.
mistake-extra-close = Denne { $text } lukker ikke noget. Fjern den, eller skriv den parentes, der åbner.
mistake-quotes = Tekst skal have et lige anførselstegn i begge ender, "sådan her".
mistake-small-letters = Skriv { $word } med små bogstaver.
mistake-needs-brackets = Det, der kommer efter { $word }, skal stå i parentes: { $word } ( … ).
mistake-other-word = JavaScript har ikke { $word }. Skriv { $right } i stedet.
mistake-twice = Der er allerede noget, der hedder { $name }. Fjern let eller const her, eller brug et andet navn.
mistake-no-act = Din kode skal have én function act(me, world) med dine linjer indeni. Fil, Start forfra henter den tilbage.
mistake-not-called = { $name } gør ikke noget i sig selv. Der skal runde parenteser efter: { $name }( … ).
mistake-one-equals = Ét = ændrer en variabel. Skriv === for at sammenligne.
mistake-semicolon = Det ; efter parentesen slutter det for tidligt. Fjern det.
mistake-for-in = Skriv of og ikke in for at gå en liste igennem.
mistake-outside-act = { $name } kendes kun inde i act(me, world). Flyt linjen derind, eller giv { $name } videre til din funktion.
mistake-unknown = Jeg kender ikke { $name } her. Tjek stavningen, eller lav den først: const { $name } = …
mistake-unknown-like = Jeg kender ikke { $name }. Mente du { $right }?
mistake-no-member = { $owner } har ikke { $name }. Ordlisten viser alt, hvad der er.
mistake-nothing-given = { $name } fik ingenting: sådan en ting findes ikke i dette spil, eller du kan ikke se den lige nu. Tjek med et if først.
mistake-not-a-place = { $name } skal have en ting mellem parenteserne, fx world.nearestEnemy, uden anførselstegn.
mistake-list-given = { $name } fik en hel liste. Vælg én fra den: [0] efter en liste er den første.
mistake-nothing-there = Noget foran et punktum findes ikke lige nu. Tjek med et if først.
mistake-not-a-function = { $name } er ikke en ordre, så der skal ikke ( ) efter.
mistake-read-only = Du kan ikke sætte { $name } med =. Giv en ordre i stedet, fx me.flyTo(…).
mistake-constant = En const kan ikke ændres. Lav den med let i stedet.
mistake-too-early = Et navn bruges her før den linje, der laver det. Flyt den linje op.
mistake-endless = Denne løkke slutter aldrig. Du behøver ingen for at blive ved: act kører igen af sig selv.
mistake-too-deep = En funktion kalder sig selv og stopper aldrig.
mistake-too-slow = Din kode tog for lang tid og blev stoppet. Er der en løkke, som aldrig slutter?
mistake-other = Noget gik galt: { $text }
mistake-no-sandbox = Din kode kunne ikke startes. Tjek netværket, og tryk på Kør igen.
mistake-stray = Linjen slutter med { $text }, og der kommer ikke mere. Fjern det.
mistake-lone-else = Dette else har ikke et if lige før sig.
mistake-not-a-number = { $name } er ikke et tal, så det kan ikke være større eller mindre. Brug me.distanceTo(…) til en ting og .length til en liste.

## Others

nobody-yet = Ingen endnu
invaders-name = Space Invaders
stratego-name = Space Stratego

club-guide =
    Eleverne åbner editoren og noterer deres tre hemmelige billeder. Otte missioner med tip kræver ikke JavaScript på forhånd, og koden gemmes, mens de skriver.
    Elevernes kode viser, hvem der sidder fast eller markerer. Tryk på et navn for at læse koden eller vise den på projektoren. Dér udskriver du også deres kort. Vælg en anden aktivitet for at slutte med en kamp mellem deres programmer.

code-teacher-sees = Din lærer kan se din kode
code-projected = Din kode vises på projektoren
code-someone-else = Jeg er en anden
code-raise-hand = Ræk hånden op
code-save-now = Gem i en fil
code-earlier = Tidligere versioner
code-no-earlier = Der er ingen tidligere versioner endnu.
code-bring-back = Hent denne
code-my-pictures = Mine hemmelige billeder
code-delete = Slet mit arbejde
note-saved = Gemt
note-saving = Gemmer…
note-unsaved = Ikke gemt endnu
note-not-fetched = Dit gemte arbejde kan ikke hentes lige nu. Det er ikke væk, og det, du skriver imens, bliver også gemt.
note-not-kept = Denne server kan ikke gemme dit arbejde. Gem det i en fil, før du går.
note-too-long = En af dine tekster er over 100 KB og er ikke gemt. Forkort den, eller gem den i en fil.
note-close = Luk
note-overtaken = Denne browser havde ældre tekst fra dig, som aldrig blev gemt. Den ligger under Fil, Tidligere versioner.
note-ownerless = Denne browser har kode, som nogen har skrevet tidligere. Er det din?
note-ownerless-yes = Ja, det er min
note-ownerless-no = Nej
note-open-one = Skal %1 erstatte denne kode? Det, der står her nu, gemmes under Tidligere versioner.
note-open-one-yes = Erstat
note-open-one-no = Annuller
note-open-all = Vil du hente alt arbejdet i %1? Det, der bliver erstattet, gemmes under Tidligere versioner.
note-open-all-yes = Hent det
note-open-all-no = Annuller
note-leave = Det logger %1 ud. Navnet og de tre billeder giver adgang igen.
note-leave-yes = Log ud
note-leave-no = Annuller
note-leave-alone = Det gemmer koden væk bag ejerens tre billeder. Er den din, så se først under Fil, Mine hemmelige billeder.
note-leave-alone-yes = Gem den væk
note-leave-alone-no = Annuller
note-delete = Vil du slette al din kode og dine fremskridt fra serveren? Det kan ikke fortrydes.
note-delete-yes = Slet for altid
note-delete-no = Annuller
note-file-empty = %1 er tom. Din kode er, som den var.
note-file-picture = %1 er et billede og ikke kode. Din kode er, som den var.
note-file-rtf = %1 er formateret tekst (RTF). Gem den som almindelig tekst, eller kopiér koden, og sæt den ind her.
note-file-document = %1 er et dokument som .docx eller PDF, eller en ZIP-fil. Kopiér koden ud af den, og sæt den ind her.
note-file-not-text = %1 er ikke tekst i UTF-8, så bogstaver som æ, ø og å ville blive forkerte. Gem den som UTF-8, eller kopiér koden, og sæt den ind her.
note-file-too-long = %1 er over 100 KB og for stor til et program. Din kode er, som den var.
note-file-damaged = %1 er gemt arbejde, men filen er afkortet eller beskadiget. Din kode er, som den var.
note-file-newer = %1 har opgaver, som denne server ikke har. Din kode er, som den var.
mistake-look-alike = { $word } ligner kun et tegn, som JavaScript kender. Slet det, og skriv { $right }.
mistake-invisible = Her er et usynligt tegn, der vises som en rød prik. Slet det.
mistake-swapped = Når du sammenligner, skal du skrive { $right } og ikke { $word }.
mistake-split-sign = Et tegn som == eller >= skrives uden mellemrum.
mistake-lacks-brace = Det { $word }, der begynder her, mangler sin {"}"}. Den ser ud til at høre til efter linje { $last }.
mistake-bare-key = { $name } er kun navnet på en tast. Spørg, om den er nede: keyIsDown({ $name }).
mistake-half-comparison = Hver sammenligning skal have begge sine sider. Skriv { $right }.
mistake-true-or-false = { $name } giver true eller false og aldrig en tekst. Skriv bare: if ({ $name }).
mistake-no-effect = { $name } gør ikke noget i sig selv. Brug ét =, når du vil ændre noget, som i x = x + 1.
mistake-no-return = { $name } gør ikke noget i sig selv. Hvis det er funktionens svar, så skriv return foran. Brug ét =, når du vil ændre noget.
mistake-no-answer = Din kode bruger svaret fra { $name }, men den har intet return, der giver et.
mistake-called-at-once = Med ( ) efter kører { $name } med det samme. Giv kun timeren navnet.
mistake-inside = { $name } står inde i en anden blok og bliver derfor aldrig kørt. Der mangler en {"}"} før den.
mistake-two-functions = Der er to funktioner, der hedder { $name }, og kun den sidste ville køre. Saml deres linjer i én.
mistake-parameters = Mellem sine runde parenteser nævner en funktion det, den får. Skriv { $right }.
mistake-never-run = Intet kører { $name }. Mente du { $right }?
mistake-too-late = En ordre gælder kun, mens act kører, og ikke efter en timer eller await. Vil du vente, så tæl i en variabel uden for act.
mistake-no-signal = Det signal findes ikke. Der er disse: { $name }.
note-not-inherited = Din kode fra den sidste mission flyver ikke endnu, så skibet bruger denne i stedet. Koden ligger stadig i sin mission.
reference-more = Flere navne
reference-burst = En kort spurt, hvis dit skib ikke har en kanon
reference-cloak = Skjuler dit skib, hvis det er en Stealth Squad
reference-signal = Siger "help", "follow me", "look here" eller "commander seen" til dit hold
reference-can = Om du kan lige nu
reference-power = Din artefakt, for eksempel "shield", eller null
reference-velocity = Fart mod højre og nedad i sekundet. Alle ting har dem
reference-kind = Hvad det er, for eksempel "engineer", "lava" eller "help". Alle ting har det
reference-condition = Hvor mange træffere det kan tåle, og om det er skjult. Alle skibe har dem
reference-teammates = En liste over holdkammerater, du kan se. Den og de næste begynder med den nærmeste
reference-bullets = Alle fjendens skud
reference-artifacts = Artefakter, du kan samle op
reference-dangers = Kanoner, edderkopper, lava og den slags
reference-shimmers = Cirka hvor skjulte fjender er
reference-signals = Dit holds signaler på denne planet
reference-houses = Husene i Space Invaders
reference-lizard = Firbenet eller null
reference-planet = Planetens nummer fra 0 til 4
reference-score = Dine i Space Invaders
mistake-for-commas = En for har ; mellem sine tre dele: for (let i = 0; i < 7; i++).
mistake-needs-quotes = Navnet på et billede, en lyd eller en farve skal have anførselstegn: "{ $name }". Er det din egen variabel, så lav den først: let { $name } = …
mistake-which-player = Hvilken spiller? Sæt linjen ind i for (const player of players) eller i en funktion, der får (player).
