course-name = Byg Space Invaders
course-summary = Et kursus i 14 små trin, fra en tom bane til et spil med venner
course-step-title = Trin { $number }: { $title }
course-steps = Trin
course-how = Vis mig hvordan
course-clip = Sådan ser det ud, når trinnet er færdigt
course-plan = Tip: planen
course-code = Tip: koden
course-code-explained = Tilføj de grønne linjer, og fjern dem, der er streget over.
course-challenge = Til de hurtige: { $challenge }
course-catch-up = Tag en start, der virker, til dette trin
course-kept = Denne kode er klar til trinnet. Din egen er gemt under Mine spil som %1. Fil, Tidligere versioner henter den tilbage hertil.
course-checking = Jeg spiller dit spil …
course-passed = Trinnet er klaret!
course-finished = Du har bygget Space Invaders! Tryk på Del, og spil det med en ven.
course-next = Næste trin

check-fault = Dit spil stoppede, mens jeg spillede det. { $fault }
check-too-slow = Dit spil arbejder så hårdt, at jeg ikke kunne spille det færdigt. Bliver en liste ved med at vokse?
check-ended = Hver gang var spillet slut, eller insekterne stod stille, før jeg kunne prøve dette trin.
check-no-baby = Jeg så intet billede "baby" nederst. Bliver det tegnet i draw, efter background?
check-baby-misplaced = Jeg så babyen ved x = { $x }, y = { $y }. Den hører til nederst, ved x = 300, y = 360.
check-no-bugs = Jeg så intet billede "ladybug". Er insekterne i deres liste, og bliver de tegnet i draw?
check-too-few = Jeg talte { $count } af "{ $picture }" på banen, og der skal være { $wanted }.
check-piled = Flere af "{ $picture }" ligger oven på hinanden ved x = { $x }. Lad x vokse med i.
check-more-each-frame = Der kommer flere i hvert billede: jeg talte hurtigt { $count }. Fyld listerne én gang, i setup.
check-right-arrow = højre pil
check-left-arrow = venstre pil
check-walks-alone = Jeg trykkede ikke på nogen tast, og babyen gik fra { $from } til { $to }.
check-stayed = Jeg trykkede på { $arrow }, og babyen blev ved { $x }.
check-wrong-way = Jeg trykkede på { $arrow }, og babyen gik den anden vej, fra { $from } til { $to }.
check-one-step = Jeg holdt { $arrow } nede, og babyen gik kun fra { $from } til { $to }. Den skal blive ved.
check-trail = Babyen trækker et spor efter sig. Begynd draw med background.
check-left-field = Jeg holdt { $arrow } nede, og babyen gik ud af banen, til { $x }.
check-no-shot = Jeg trykkede på mellemrum og så intet skud flyve fra babyen. Bliver der lavet et, har det en fart, og bliver det tegnet?
check-shot-falls = Jeg trykkede på mellemrum, og skuddet fløj nedad. Opad er en fart under 0.
check-shot-elsewhere = Jeg trykkede på mellemrum med babyen ved x = { $baby }, og skuddet begyndte ved x = { $x }, y = { $y }.
check-shot-stands = Jeg trykkede på mellemrum. Et skud viste sig ved x = { $x }, y = { $y }, men fløj ikke.
check-no-reload = Jeg trykkede på mellemrum { $presses } gange på tre sekunder og fik { $count } skud. Kanonen venter for lidt.
check-never-reloads = Jeg trykkede på mellemrum { $presses } gange på tre sekunder og fik kun ét skud. Løber ventetiden nogensinde ud?
check-bugs-stand = Jeg holdt øje med insekterne, og det første blev omkring x = { $x }.
check-bugs-leave = Insekterne vendte ikke, og et af dem marcherede ud af banen, til x = { $x }.
check-bugs-scatter = Insekterne holdt ikke sammen. Vend dem alle på én gang, uden for løkken.
check-bugs-plunge = Insekterne styrtede fra y = { $from } til { $to }. De skal rykke ned én gang, hver gang de vender til venstre.
check-no-drop = Jeg så insekterne marchere længe, og de var stadig ved y = { $y }.
check-drop-right = Insekterne rykkede ned i højre side. Det skal de kun gøre i venstre.
check-flew-through = Jeg skød på "{ $picture }" ved x = { $x }, og skuddet fløj igennem.
check-never-hit = Jeg blev ved med at skyde på "{ $picture }", og ingen forsvandt.
check-many-gone = Jeg affyrede ét skud, og { $count } insekter forsvandt.
check-other-gone = Mit skud var ved x = { $shot }, og insektet ved x = { $x } forsvandt uden at blive ramt.
check-shot-flies-on = Jeg ramte et insekt, og skuddet fløj videre. Det skal også forsvinde.
check-bug-returns = Jeg ramte et insekt, og et øjeblik efter var det tilbage.
check-no-sting = Jeg ventede længe og så intet skud falde fra et insekt.
check-one-shooter = Alle { $count } skud kom fra det samme insekt. Vælg et nyt hver gang.
check-all-fire = { $count } insekter skød på én gang. Vælg kun ét.
check-never-over = Jeg løb ind i skud, { $count } i alt, og spillet fortsatte.
check-over-unhit = Spillet stoppede, selv om intet skud havde ramt babyen.
check-other-lives = Spillet var slut ved træffer nummer { $count } og skal være det ved nummer 3.
check-house-too-weak = Jeg skød på et hus én gang, og det faldt. Det skal rammes otte gange.
check-all-fall = Jeg skød på ét hus, og de faldt alle sammen. Hvert hus skal have sin egen skade.
check-no-damage = Jeg skød på et hus { $count } gange, og det så ud præcis som før.
check-house-stands = Jeg skød på et hus { $count } gange, og det stod der stadig.
check-not-trampled = Insekterne kom ned til y = { $y }, og der stod stadig huse: { $count }.
check-no-score = Jeg skød to insekter og så intet tal skrevet på banen.
check-score-stays = Jeg skød et insekt mere, og pointene blev på { $number }.
check-no-lizard = Jeg ventede i 25 sekunder og så intet billede "lizard" på banen.
check-lizard-stands = Jeg så firbenet, og det blev ved x = { $x }.
check-no-sign = Jeg skød, og intet på banen viste, at kanonen var ved at lade om.
check-no-explosion = Jeg skød insektet ved x = { $x }, y = { $y } og så ingen eksplosion der.
check-explosion-brief = Eksplosionen var væk på et øjeblik. Gem den i en liste, og tegn den i mange billeder.
check-explosion-stays = Eksplosionen var der stadig efter tre sekunder.
check-no-sound = Jeg skød et insekt og hørte ingen lyd.
check-many-sounds = Jeg skød ét insekt og hørte { $count } lyde. Spil lyden én gang, når det rammes.
check-one-row = Jeg så { $count } insekter, alle i én række ved y = { $y }.
check-back-fires = Af { $all } skud kom { $count } fra et insekt, der havde et andet foran sig.
check-babies = To spillere kom med, og antallet af babyer var { $count }.
check-babies-moved = Én spiller trykkede på en pil, og { $count } babyer flyttede sig. Spørg hver spillers egen keyIsDown.
check-same-baby = Begge spilleres pile flyttede den samme baby.
check-scores = Den anden spiller skød et insekt. Så var dens score { $own } og den første spillers { $other }.
check-no-podium = To spillere blev ved med at løbe ind i skud, og der kom intet podie. Kan begge blive ramt, og bliver showPodium() brugt?
check-gone-early = Et insekt ved y = { $y } forsvandt, før noget skud var nået op til det. Sammenlign også y.
check-lizard-no-points = Jeg skød firbenet og fik ingen point for det.
check-black-text = Pointene er skrevet med sort på sort. Sæt fill("white") før text.
check-over-for-all = Den ene af to spillere løb ind i skud, og spillet var slut for dem begge.
course-sample = Et eksempel på, hvordan det skrives:
