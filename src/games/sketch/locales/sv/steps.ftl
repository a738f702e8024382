step-baby = Bebisen
step-baby-goal = Rita bebisen längst ner på planen, vid x 300 och y 360.
step-baby-idea =
    draw körs 60 gånger i sekunden och målar om hela planen varje gång. x räknas från vänster och y uppifrån.
    Ett objekt samlar värden som hör ihop, till exempel bebisens x och y. image ritar en bild efter dess namn.
step-baby-plan =
    överst: gör ett objekt baby med ett x och ett y
    i draw, efter background:
      rita bilden "baby" vid baby.x och baby.y
step-baby-challenge = Rita bilden "space" bakom bebisen.

step-bugs = Nyckelpigor och hus
step-bugs-goal = Använd loopar för att ställa sju nyckelpigor på rad och tre hus under dem.
step-bugs-idea =
    En lista rymmer många objekt. Den börjar tom, som [], och push lägger till ett. En for-loop upprepar sina rader medan i räknar 0, 1, 2 …
    Fyll listorna en gång, i setup. Rita dem om och om igen, i draw. Bilderna heter "ladybug" och "house".
step-bugs-plan =
    överst: gör tomma listor bugs och houses
    i setup:
      7 gånger: lägg till en insekt vid x = 120 + 60 * i, y = 100
      3 gånger: lägg till ett hus vid x = 100 + 200 * i, y = 280
    i draw:
      för varje insekt: rita "ladybug" där
      för varje hus: rita "house" där
step-bugs-challenge = Lägg till 30 stjärnor på slumpade platser, med en lista till.

step-walk = Rör dig
step-walk-goal = Flytta bebisen med vänster och höger pil, och håll den inom planen.
step-walk-idea =
    keyIsDown(LEFT_ARROW) är sant medan den tangenten hålls nere. Med en if ändrar du baby.x bara då.
    constrain(tal, lägst, högst) ger tillbaka talet, men aldrig utanför de två. En egen funktion håller draw kort.
step-walk-plan =
    en funktion playBaby, som draw anropar:
      om vänster pil är nere: dra 5 från baby.x
      om höger pil är nere: lägg 5 till baby.x
      sätt baby.x till sig självt, hållet mellan 20 och 580
      rita bebisen
step-walk-challenge = Låt bebisen springa dubbelt så fort medan SHIFT hålls nere.

step-shoot = Skjut
step-shoot-goal = Gör en klass Bullet som får sin fart, och låt mellanslag skjuta en uppåt från bebisen.
step-shoot-idea =
    En klass är ett recept på objekt. new Bullet(x, y, speed) gör ett och kör constructor, som sparar värdena i this.
    Farten -20 flyger uppåt, för y räknas nedåt från toppen. Senare använder insekterna samma klass med en annan fart. Mellanslag är keyIsDown(" ").
step-shoot-plan =
    klassen Bullet:
      constructor: spara x, y och speed
      fly: öka y med speed, och rita en liten rect
    om mellanslag är nere:
      lägg en ny Bullet i en lista, 40 ovanför bebisen
    i draw: låt varje skott i listan flyga
step-shoot-challenge = Ge varje skott en slumpad färg i dess constructor.

step-reload = Ladda om
step-reload-goal = Låt kanonen vänta 50 bilder efter varje skott.
step-reload-idea =
    En variabel kan vara en klocka som räknar ner ett i varje bild. Kanonen skjuter bara när den är 0 eller mindre, och drar då upp den igen.
    && betyder "och": båda sakerna måste vara sanna.
step-reload-plan =
    överst: gör en variabel reload med värdet 0
    i varje bild: dra 1 från reload
    om mellanslag är nere och reload är 0 eller mindre:
      skjut, och sätt reload till 50
step-reload-challenge = Lägg till ett andra vapen på en annan tangent: tre skott och längre väntan.

step-march = Marschera
step-march-goal = Låt insekterna marschera fram och tillbaka och gå ner 20 varje gång de når vänster sida.
step-march-idea =
    En variabel har riktningen för alla: 1 är höger och -1 är vänster. En annan räknar hur långt de är från där de började.
    Vänd dem en gång, utanför loopen. Inne i den skulle du vända dem en gång för varje insekt. abs tar bort ett minus.
step-march-plan =
    överst: direction är 1 och marched är 0
    i varje bild:
      öka marched med direction
      om marched är 100 eller -100: vänd direction
      för varje insekt:
        öka dess x med direction
        om marched är -100: lägg 20 till dess y
step-march-challenge = Låt dem marschera fortare varje gång de har gått ner.

step-hit = Träffa
step-hit-goal = När ett skott träffar en insekt, ta bort båda.
step-hit-idea =
    Två saker nuddar varandra när de är nära både i sidled och i höjdled. Det kan en funktion svara på med return.
    Nära är inom 23 i sidled för en insekt, och det får funktionen veta som reach. Märk det som träffas som borta. Efteråt gör filter en ny lista med dem som inte är det.
step-hit-plan =
    i Bullet, en funktion hits(thing, reach):
      om x är inom reach och y inom 25:
        märk skottet som borta, och svara true
    för varje skott som flyger uppåt, och varje insekt:
      om skottet träffar den: märk insekten som borta
    märk också ett skott som borta utanför spelplanen
    behåll de insekter och skott som inte är borta
    om ingen är kvar: gör nya
step-hit-challenge = Gör en insekt så tuff att den tål en träff.

step-fire = De skjuter tillbaka
step-fire-goal = Låt en slumpad insekt skjuta då och då, och stoppa spelet när bebisen träffas.
step-fire-idea =
    random() ger ett tal från 0 till 1, så random() < 0.06 är sant i 6 bilder av 100. random(bugs) väljer en ur listan.
    noLoop() stoppar draw och därmed spelet. Kör startar det igen.
step-fire-plan =
    i varje bild, om random() är under 0.06:
      välj en slumpad insekt
      lägg till en Bullet 50 under den, med farten 10
    för varje skott som flyger nedåt:
      om det träffar bebisen: skriv Game over och stoppa
step-fire-challenge = För svårt? Börja på 0.01 och låt chansen växa under spelet.

step-houses = Hus
step-houses-goal = Låt ett hus stoppa skott, visa sin skada och falla vid åttonde träffen, och låt alla falla när insekterna når dem.
step-houses-idea =
    Varje hus behöver ett eget tal för sin skada. En svart cirkel som växer med det ser ut som ett hål.
    Du har redan hits och filter. Insekterna når husen när deras y är över 235. Vill du se det snart, låt dem börja vid 220 och ändra tillbaka till 100 efteråt.
step-houses-plan =
    ge varje hus en damage på 0
    för varje skott och varje hus:
      om skottet träffar det: lägg 1 till dess damage
    behåll de hus vars damage är under 8
    över varje hus: en svart cirkel, 10 * damage bred
    om en insekts y är över 235: töm listan med hus
    om det är över 315: spelet är slut
step-houses-challenge = Minska skadan med 1 var femte sekund.

step-lizard = Poäng och ödlan
step-lizard-goal = Visa poäng: 10 för en insekt och 50 för en ödla som springer över toppen.
step-lizard-idea =
    Poängen är en variabel överst, så att den finns kvar från bild till bild. text skriver den på planen.
    Bilden "lizard" kan vänta utanför planen, där ingen ser den. Ju längre till vänster du sätter den, desto längre dröjer det tills den kommer igen.
step-lizard-plan =
    överst: score är 0, och en ödla vid x = -400, y = 50
    i varje bild:
      flytta ödlan 2 åt höger och rita den
      om den har lämnat planen: sätt tillbaka den till vänster
      skriv score med vitt
    när en insekt träffas: lägg till 10
    när ödlan träffas: lägg till 50 och sätt den långt till vänster
step-lizard-challenge = Låt ödlan ge ett slumpat antal poäng.

step-lives = Tre liv
step-lives-goal = Ge bebisen tre liv, och visa ett tecken medan kanonen är redo.
step-lives-idea =
    En träff kostar nu ett liv, och bara den sista avslutar spelet.
    Ett bra spel visar vad dess variabler vet. Rita liven, och rita något som bara syns när reload har gått ut.
step-lives-plan =
    överst: lives är 3
    när bebisen träffas:
      dra 1 från lives
      om inget är kvar: spelet är slut
    i varje bild:
      skriv liven
      om reload är 0 eller mindre: rita en cirkel i ett hörn
step-lives-challenge = Låt bebisen vara osårbar och blinka i två sekunder efter en träff.

step-explode = Explosioner och ljud
step-explode-goal = Visa en explosion en kort stund där en insekt träffas, och spela ett ljud.
step-explode-idea =
    Det som bara ritas en gång är borta på en sextiondels sekund. Därför är en explosion ett objekt i en lista, med en egen klocka.
    playSound("hit") spelar ett ljud. Bilder har alla, och bilden "explosion".
step-explode-plan =
    en funktion explode(thing):
      lägg en explosion på dess plats i en lista, med tiden 36
      spela ett ljud
    anropa den varje gång något träffas
    i varje bild, för varje explosion:
      rita den och dra 1 från dess tid
    behåll dem som har tid kvar
step-explode-challenge = Låt en explosion växa, och skaka planen med translate.

step-rows = Rader och en kanon för alla
step-rows-goal = Lägg till fler rader av insekter, låt bara den främsta i varje kolumn skjuta, och ge bebis och insekter en klass Gun.
step-rows-idea =
    En loop inne i en loop gör rader. Den främsta insekten har samma x som den som valdes, och störst y.
    Bebis och insekter skjuter nästan likadant. En klass Gun gör det en gång och får det som skiljer: hur långt under ägaren ett skott börjar (muzzle), dess fart och väntetiden.
step-rows-plan =
    för var och en av 7 kolumner, för var och en av 3 rader:
      lägg till en insekt vid y = 100 + 40 * row
    när en insekt har valts att skjuta:
      om en annan har samma x och större y: ta den
    klassen Gun(muzzle, speed, reloadTime):
      fire(owner): om frameCount har nått readyAt,
        lägg till en Bullet vid ägaren och sätt readyAt igen
    bebisens är Gun(-40, -20, 50) och insekternas Gun(50, 10, 0)
step-rows-challenge = Låt de bakre raderna ge fler poäng, och en ny våg marschera fortare.

step-friends = En kompis är med
step-friends-goal = Ge varje spelare en bebis och egna poäng, och sluta på prispallen när alla är ute.
step-friends-idea =
    players är en lista över alla som är med i ditt spel. Låt var och en vara en bebis: playerJoined ger dem ett x, ett y, liv och en kanon. De har redan name, color och score.
    Var och en har sin egen keyIsDown. Prova med en testspelare, och bjud sedan in en kompis under Dela.
step-friends-plan =
    ta bort den gamla baby, score och lives överst
    playerJoined(baby): ge den x, y, lives och en Gun
    i draw, för varje baby i players som har liv:
      playBaby(baby), med baby.keyIsDown
    en Bullet minns sin ägare, som får poängen
    en insekts skott kan träffa varje bebis
    om ingen har liv kvar: showPodium()
step-friends-challenge = Gör det till ditt eget: andra bilder, en boss eller en spelare som styr ödlan.
