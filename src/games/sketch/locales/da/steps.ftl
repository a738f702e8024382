step-baby = Babyen
step-baby-goal = Tegn babyen nederst på banen, ved x 300 og y 360.
step-baby-idea =
    draw kører 60 gange i sekundet og maler hele banen forfra hver gang. x tæller fra venstre og y fra toppen.
    Et objekt samler værdier, der hører sammen, for eksempel babyens x og y. image tegner et billede ud fra dets navn.
step-baby-plan =
    øverst: lav et objekt baby med et x og et y
    i draw, efter background:
      tegn billedet "baby" ved baby.x og baby.y
step-baby-challenge = Tegn billedet "space" bag babyen.

step-bugs = Mariehøns og huse
step-bugs-goal = Brug løkker til at sætte syv mariehøns på række og tre huse under dem.
step-bugs-idea =
    En liste rummer mange objekter. Den begynder tom, som [], og push tilføjer et. En for-løkke gentager sine linjer, mens i tæller 0, 1, 2 …
    Fyld listerne én gang, i setup. Tegn dem igen og igen, i draw. Billederne hedder "ladybug" og "house".
step-bugs-plan =
    øverst: lav tomme lister bugs og houses
    i setup:
      7 gange: tilføj et insekt ved x = 120 + 60 * i, y = 100
      3 gange: tilføj et hus ved x = 100 + 200 * i, y = 280
    i draw:
      for hvert insekt: tegn "ladybug" der
      for hvert hus: tegn "house" der
step-bugs-challenge = Tilføj 30 stjerner på tilfældige steder med en liste mere.

step-walk = Bevæg dig
step-walk-goal = Flyt babyen med venstre og højre pil, og hold den inden for banen.
step-walk-idea =
    keyIsDown(LEFT_ARROW) er sand, mens den tast holdes nede. Med en if ændrer du kun baby.x da.
    constrain(tal, mindst, størst) giver tallet tilbage, men aldrig uden for de to. Din egen funktion holder draw kort.
step-walk-plan =
    en funktion playBaby, som draw kalder:
      hvis venstre pil er nede: træk 5 fra baby.x
      hvis højre pil er nede: læg 5 til baby.x
      sæt baby.x til sig selv, holdt mellem 20 og 580
      tegn babyen
step-walk-challenge = Lad babyen løbe dobbelt så hurtigt, mens SHIFT holdes nede.

step-shoot = Skyd
step-shoot-goal = Lav en klasse Bullet, der får sin fart, og lad mellemrum skyde et skud op fra babyen.
step-shoot-idea =
    En klasse er en opskrift på objekter. new Bullet(x, y, speed) laver et og kører constructor, som gemmer værdierne i this.
    Farten -20 flyver opad, for y tæller nedad fra toppen. Senere bruger insekterne samme klasse med en anden fart. Mellemrum er keyIsDown(" ").
step-shoot-plan =
    klassen Bullet:
      constructor: gem x, y og speed
      fly: læg speed til y, og tegn en lille rect
    hvis mellemrum er nede:
      føj en ny Bullet til en liste, 40 over babyen
    i draw: lad hvert skud i listen flyve
step-shoot-challenge = Giv hvert skud en tilfældig farve i dets constructor.

step-reload = Lad om
step-reload-goal = Lad kanonen vente 50 billeder efter hvert skud.
step-reload-idea =
    En variabel kan være et ur, der tæller én ned i hvert billede. Kanonen skyder kun, når det er 0 eller mindre, og trækker det så op igen.
    && betyder "og": begge ting skal være sande.
step-reload-plan =
    øverst: lav en variabel reload med værdien 0
    i hvert billede: træk 1 fra reload
    hvis mellemrum er nede, og reload er 0 eller mindre:
      skyd, og sæt reload til 50
step-reload-challenge = Tilføj et ekstra våben på en anden tast: tre skud og en længere ventetid.

step-march = Marchér
step-march-goal = Lad insekterne marchere frem og tilbage og rykke 20 ned, hver gang de når venstre side.
step-march-idea =
    Én variabel har retningen for dem alle: 1 er højre, og -1 er venstre. En anden tæller, hvor langt de er fra, hvor de begyndte.
    Vend dem én gang, uden for løkken. Inde i den ville du vende dem én gang for hvert insekt. abs fjerner et minus.
step-march-plan =
    øverst: direction er 1, og marched er 0
    i hvert billede:
      læg direction til marched
      hvis marched er 100 eller -100: vend direction
      for hvert insekt:
        læg direction til dets x
        hvis marched er -100: læg 20 til dets y
step-march-challenge = Lad dem marchere hurtigere, hver gang de er rykket ned.

step-hit = Ram
step-hit-goal = Når et skud rammer et insekt, så fjern dem begge.
step-hit-idea =
    To ting rører hinanden, når de er tæt på hinanden både på tværs og op og ned. Det kan en funktion svare på med return.
    Tæt på er inden for 23 på tværs for et insekt, og det får funktionen at vide som reach. Markér det, der er ramt, som væk. Bagefter laver filter en ny liste med dem, der ikke er.
step-hit-plan =
    i Bullet, en funktion hits(thing, reach):
      hvis x er inden for reach og y inden for 25:
        markér skuddet som væk, og svar true
    for hvert skud, der flyver op, og hvert insekt:
      hvis skuddet rammer det: markér insektet som væk
    markér også et skud som væk, når det er uden for banen
    behold de insekter og skud, der ikke er væk
    hvis der ingen er tilbage: lav nye
step-hit-challenge = Gør ét insekt så sejt, at det skal rammes to gange.

step-fire = De skyder igen
step-fire-goal = Lad et tilfældigt insekt skyde en gang imellem, og stop spillet, når babyen bliver ramt.
step-fire-idea =
    random() giver et tal fra 0 til 1, så random() < 0.06 er sand i 6 ud af 100 billeder. random(bugs) vælger et fra listen.
    noLoop() stopper draw og dermed spillet. Kør starter det igen.
step-fire-plan =
    i hvert billede, hvis random() er under 0.06:
      vælg et tilfældigt insekt
      tilføj en Bullet 50 under det, med farten 10
    for hvert skud, der flyver ned:
      hvis det rammer babyen: skriv Game over, og stop
step-fire-challenge = For svært? Begynd ved 0.01, og lad chancen vokse, mens spillet går.

step-houses = Huse
step-houses-goal = Lad et hus stoppe skud, vise sin skade og falde ved ottende træffer, og lad alle falde, når insekterne når dem.
step-houses-idea =
    Hvert hus skal have sit eget tal for sin skade. En sort cirkel, der vokser med det, ligner et hul.
    Du har allerede hits og filter. Insekterne når husene, når deres y er over 235. Vil du se det hurtigt, så lad dem begynde ved 220, og sæt det tilbage til 100 bagefter.
step-houses-plan =
    giv hvert hus en damage på 0
    for hvert skud og hvert hus:
      hvis skuddet rammer det: læg 1 til dets damage
    behold de huse, hvis damage er under 8
    over hvert hus: en sort cirkel, 10 * damage bred
    hvis et insekts y er over 235: tøm listen med huse
    hvis det er over 315: spillet er slut
step-houses-challenge = Lad et hus' skade falde med 1 hvert femte sekund.

step-lizard = Point og firbenet
step-lizard-goal = Vis point: 10 for et insekt og 50 for et firben, der løber hen over toppen.
step-lizard-idea =
    Pointene er en variabel øverst, så de holder fra billede til billede. text skriver dem på banen.
    Billedet "lizard" kan vente uden for banen, hvor ingen ser det. Jo længere til venstre du sætter det, jo længere varer det, før det kommer igen.
step-lizard-plan =
    øverst: score er 0, og et firben ved x = -400, y = 50
    i hvert billede:
      flyt firbenet 2 mod højre, og tegn det
      hvis det har forladt banen: sæt det tilbage til venstre
      skriv score med hvidt
    når et insekt rammes: læg 10 til
    når firbenet rammes: læg 50 til, og sæt det langt til venstre
step-lizard-challenge = Lad firbenet give et tilfældigt antal point.

step-lives = Tre liv
step-lives-goal = Giv babyen tre liv, og vis et tegn, mens kanonen er klar.
step-lives-idea =
    En træffer koster nu et liv, og kun den sidste slutter spillet.
    Et godt spil viser, hvad dets variabler ved. Tegn livene, og tegn noget, der kun ses, når reload er løbet ud.
step-lives-plan =
    øverst: lives er 3
    når babyen bliver ramt:
      træk 1 fra lives
      hvis der ingen er tilbage: spillet er slut
    i hvert billede:
      skriv livene
      hvis reload er 0 eller mindre: tegn en cirkel i et hjørne
step-lives-challenge = Lad babyen være usårlig og blinke i to sekunder efter en træffer.

step-explode = Eksplosioner og lyd
step-explode-goal = Vis en eksplosion et øjeblik, hvor et insekt bliver ramt, og spil en lyd.
step-explode-idea =
    Det, der kun tegnes én gang, er væk på en tresindstyvendedel af et sekund. Derfor er en eksplosion et objekt i en liste med sit eget ur.
    playSound("hit") spiller en lyd. Billeder har dem alle, og billedet "explosion".
step-explode-plan =
    en funktion explode(thing):
      føj en eksplosion på dens plads til en liste, med tiden 36
      spil en lyd
    kald den, hver gang noget bliver ramt
    i hvert billede, for hver eksplosion:
      tegn den, og træk 1 fra dens tid
    behold dem, der har tid tilbage
step-explode-challenge = Lad en eksplosion vokse, og ryst banen med translate.

step-rows = Rækker og én kanon til alle
step-rows-goal = Tilføj flere rækker af insekter, lad kun det forreste i hver kolonne skyde, og giv baby og insekter én klasse Gun.
step-rows-idea =
    En løkke inde i en løkke laver rækker. Det forreste insekt har samme x som det, der blev valgt, og det største y.
    Baby og insekter skyder næsten ens. En klasse Gun gør det én gang og får det, der er forskelligt: hvor langt under ejeren et skud begynder (muzzle), dets fart og ventetiden.
step-rows-plan =
    for hver af 7 kolonner, for hver af 3 rækker:
      tilføj et insekt ved y = 100 + 40 * row
    når et insekt er valgt til at skyde:
      hvis et andet har samme x og større y: tag det
    klassen Gun(muzzle, speed, reloadTime):
      fire(owner): hvis frameCount er nået til readyAt,
        så tilføj en Bullet ved ejeren, og sæt readyAt igen
    babyens er Gun(-40, -20, 50) og insekternes Gun(50, 10, 0)
step-rows-challenge = Lad de bageste rækker give flere point og en ny bølge marchere hurtigere.

step-friends = En ven kommer med
step-friends-goal = Giv hver af spillerne en baby og egne point, og slut på podiet, når alle er ude.
step-friends-idea =
    players er en liste over alle, der er med i dit spil. Lad hver af dem være en baby: playerJoined giver dem et x, et y, liv og en kanon. De har allerede name, color og score.
    Hver har sin egen keyIsDown. Prøv det med en testspiller, og invitér så en ven under Del.
step-friends-plan =
    fjern den gamle baby, score og lives øverst
    playerJoined(baby): giv den x, y, lives og en Gun
    i draw, for hver baby i players, der har liv:
      playBaby(baby), med baby.keyIsDown
    en Bullet husker sin ejer, som får pointene
    et insekts skud kan ramme hver baby
    hvis ingen har liv tilbage: showPodium()
step-friends-challenge = Gør det til dit eget: andre billeder, en boss eller en spiller, der styrer firbenet.
