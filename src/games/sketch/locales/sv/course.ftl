course-name = Bygg Space Invaders
course-summary = En kurs i 14 små steg, från en tom plan till ett spel med kompisar
course-step-title = Steg { $number }: { $title }
course-steps = Steg
course-how = Visa hur
course-clip = Så ser det ut när steget är klart
course-plan = Tips: en plan
course-code = Tips: koden
course-code-explained = Lägg till de gröna raderna och ta bort de överstrukna.
course-challenge = För de snabba: { $challenge }
course-catch-up = Ta en fungerande start för det här steget
course-kept = Den här koden är redo för steget. Din egen är sparad under Mina spel som %1. Fil, Tidigare versioner hämtar tillbaka den hit.
course-checking = Jag spelar ditt spel …
course-passed = Steget är klart!
course-finished = Du har byggt Space Invaders! Tryck på Dela och spela det med en kompis.
course-next = Nästa steg

check-fault = Ditt spel stannade medan jag spelade det. { $fault }
check-too-slow = Ditt spel arbetar så hårt att jag inte kunde spela klart. Fortsätter en lista att växa?
check-ended = Varje gång var spelet slut, eller så stod insekterna stilla, innan jag hann prova det här steget.
check-no-baby = Jag såg ingen bild "baby" längst ner. Ritas den i draw, efter background?
check-baby-misplaced = Jag såg bebisen vid x = { $x }, y = { $y }. Den hör hemma längst ner, vid x = 300, y = 360.
check-no-bugs = Jag såg ingen bild "ladybug". Finns insekterna i sin lista, och ritas de i draw?
check-too-few = Jag räknade till { $count } av "{ $picture }" på planen, och det ska vara { $wanted }.
check-piled = Flera av "{ $picture }" ligger ovanpå varandra vid x = { $x }. Låt x växa med i.
check-more-each-frame = Det kommer fler i varje bild: jag räknade snart till { $count }. Fyll listorna en gång, i setup.
check-right-arrow = höger pil
check-left-arrow = vänster pil
check-walks-alone = Jag tryckte inte på någon tangent, och bebisen gick från { $from } till { $to }.
check-stayed = Jag tryckte på { $arrow }, och bebisen stod kvar vid { $x }.
check-wrong-way = Jag tryckte på { $arrow }, och bebisen gick åt andra hållet, från { $from } till { $to }.
check-one-step = Jag höll { $arrow } nere, och bebisen gick bara från { $from } till { $to }. Den ska fortsätta.
check-trail = Bebisen lämnar ett spår. Börja draw med background.
check-left-field = Jag höll { $arrow } nere, och bebisen gick ut ur planen, till { $x }.
check-no-shot = Jag tryckte på mellanslag och såg inget skott flyga från bebisen. Görs det ett, har det en fart, och ritas det?
check-shot-falls = Jag tryckte på mellanslag, och skottet flög nedåt. Uppåt är en fart under 0.
check-shot-elsewhere = Jag tryckte på mellanslag med bebisen vid x = { $baby }, och skottet började vid x = { $x }, y = { $y }.
check-shot-stands = Jag tryckte på mellanslag. Ett skott syntes vid x = { $x }, y = { $y }, men flög inte.
check-no-reload = Jag tryckte på mellanslag { $presses } gånger på tre sekunder och fick { $count } skott. Kanonen väntar för lite.
check-never-reloads = Jag tryckte på mellanslag { $presses } gånger på tre sekunder och fick bara ett skott. Tar väntetiden någonsin slut?
check-bugs-stand = Jag tittade på insekterna, och den första höll sig nära x = { $x }.
check-bugs-leave = Insekterna vände inte, och en marscherade ut ur planen, till x = { $x }.
check-bugs-scatter = Insekterna höll inte ihop. Vänd alla på en gång, utanför loopen.
check-bugs-plunge = Insekterna störtade från y = { $from } till { $to }. De ska gå ner en gång vid varje vändning till vänster.
check-no-drop = Jag såg insekterna marschera länge, och de var fortfarande vid y = { $y }.
check-drop-right = Insekterna gick ner på höger sida. Det ska de bara göra till vänster.
check-flew-through = Jag sköt på "{ $picture }" vid x = { $x }, och skottet flög igenom.
check-never-hit = Jag fortsatte skjuta på "{ $picture }", och ingen försvann.
check-many-gone = Jag sköt ett skott, och { $count } insekter försvann.
check-other-gone = Mitt skott var vid x = { $shot }, och insekten vid x = { $x } försvann utan att träffas.
check-shot-flies-on = Jag träffade en insekt, och skottet flög vidare. Det ska också försvinna.
check-bug-returns = Jag träffade en insekt, och strax efteråt var den tillbaka.
check-no-sting = Jag väntade länge och såg inget skott falla från en insekt.
check-one-shooter = Alla { $count } skott kom från samma insekt. Välj en ny varje gång.
check-all-fire = { $count } insekter sköt på en gång. Välj bara en.
check-never-over = Jag sprang in i skott, { $count } totalt, och spelet fortsatte.
check-over-unhit = Spelet stannade, fast inget skott hade träffat bebisen.
check-other-lives = Spelet var slut vid träff nummer { $count } och ska vara det vid nummer 3.
check-house-too-weak = Jag sköt på ett hus en gång, och det föll. Det ska krävas åtta träffar.
check-all-fall = Jag sköt på ett hus, och alla föll. Varje hus behöver sin egen skada.
check-no-damage = Jag sköt på ett hus { $count } gånger, och det såg ut precis som förut.
check-house-stands = Jag sköt på ett hus { $count } gånger, och det stod kvar.
check-not-trampled = Insekterna kom ner till y = { $y }, och det stod fortfarande hus kvar: { $count }.
check-no-score = Jag sköt två insekter och såg inget tal skrivet på planen.
check-score-stays = Jag sköt en insekt till, och poängen stod kvar på { $number }.
check-no-lizard = Jag väntade i 25 sekunder och såg ingen bild "lizard" på planen.
check-lizard-stands = Jag såg ödlan, och den stod kvar vid x = { $x }.
check-no-sign = Jag sköt, och inget på planen visade att kanonen laddade om.
check-no-explosion = Jag sköt insekten vid x = { $x }, y = { $y } och såg ingen explosion där.
check-explosion-brief = Explosionen var borta på ett ögonblick. Spara den i en lista och rita den i många bilder.
check-explosion-stays = Explosionen var kvar efter tre sekunder.
check-no-sound = Jag sköt en insekt och hörde inget ljud.
check-many-sounds = Jag sköt en insekt och hörde { $count } ljud. Spela det en gång, vid träffen.
check-one-row = Jag såg { $count } insekter, alla på en rad vid y = { $y }.
check-back-fires = Av { $all } skott kom { $count } från en insekt som hade en annan framför sig.
check-babies = Två spelare gick med, och antalet bebisar var { $count }.
check-babies-moved = En spelare tryckte på en pil, och { $count } bebisar flyttade sig. Fråga varje spelares egen keyIsDown.
check-same-baby = Båda spelarnas pilar flyttade samma bebis.
check-scores = Den andra spelaren sköt en insekt. Då var dennes score { $own } och den första spelarens { $other }.
check-no-podium = Två spelare fortsatte att springa in i skott, och ingen prispall kom. Kan båda träffas, och används showPodium()?
check-gone-early = En insekt vid y = { $y } försvann innan något skott hade nått upp till den. Jämför även y.
check-lizard-no-points = Jag sköt ödlan och fick inga poäng för den.
check-black-text = Poängen är skriven svart på svart. Sätt fill("white") före text.
check-over-for-all = Den ena av två spelare sprang in i skott, och spelet var slut för båda.
course-sample = Ett exempel på hur det skrivs:
