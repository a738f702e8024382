privacy-title = Privatliv
privacy-short-heading = Kort fortalt
privacy-short = Der er ingen konti, mailadresser, cookies, reklamer eller sporing. Siderne taler kun med denne server. Et fornavn eller kælenavn er nok til at være med.
privacy-kept-heading = Hvad der gemmes, og hvor længe
privacy-players = Hvis du kun spiller: det navn, du skrev, dine resultater og dine indstillinger, i { $hours } timer efter du går. En afbrudt runde gemmes i { $minutes } minutter, så den kan fortsætte.
privacy-pupils = Hvis du bruger editoren: også din kode, dens tidligere versioner, hvad du har klaret, og dine tre hemmelige billeder, indtil du ikke har været der i { $days } dage.
privacy-season = Hvis værten gemmer gruppen: dit navn, dine billeder, dine samlede tal og dine rækker i de seneste { $matches } kampe, indtil du ikke har været der i { $days } dage.
privacy-rooms = Et rum forsvinder af sig selv, når ingen har åbnet det i { $days } dage. Det, der er udløbet, slettes inden for en time, eller næste gang serveren starter.
privacy-not-kept = Denne server kan også miste det hele før, når den genstarter.
privacy-where-heading = Hvor
privacy-where =
    På denne servers disk eller i dens database. Din netværksadresse ligger kun i hukommelsen, for at begrænse gætteri. Spillets log har ingen navne, kode eller adresser, men den, der driver serveren, kan have egne logfiler og sikkerhedskopier.
    Din browser gemmer et tilfældigt tal, som giver dig din plads igen, koderne til dine egne rum og kode, som serveren endnu ikke havde kvitteret for, da fanen blev lukket. Ingen side viser den kode til andre, og den forsvinder, når du er tilbage.
privacy-who-heading = Hvem der ser det
privacy-who =
    De andre i rummet ser dit navn og dine resultater, og det gør alle med rummets kode også, mens det er åbent.
    Værten ser din kode, dine fejl og dine billeder. Andre ser kun din kode, hvis værten viser den på projektoren, altså tilskuersiden. Den, der driver serveren, kan læse alt, der er gemt.
privacy-delete-heading = Sådan slettes det
privacy-delete =
    Værten kan straks slette én person med alt, der hører til: Værtsmenu, navnet, Slet. Hele rummet slettes med Værtsmenu, Rum, Slet rummet.
    Koder du alene, så vælg Fil og Slet mit arbejde. Browserens del forsvinder, når du rydder dette websteds data.
privacy-contact-heading = Hvem du kan spørge
privacy-contact = Denne server drives af: { $contact }
privacy-no-contact = Den, der driver serveren, har ikke oplyst en kontakt. Spørg den, der gav dig adressen.

guide-title = Guide til lærere og værter
guide-begin-heading = Det første minut
guide-begin =
    Tryk på Vær vært på forsiden, og vis skærmen på projektoren. Vælg aktiviteten øverst.
    Alle går til adressen på skærmen og skriver koden og et navn. Tryk på Start, når alle er inde.
guide-trouble-heading = I timen
guide-trouble =
    Værtsmenuen har Pause, når du skal have ørenlyd, og Låst, når alle er inde. Vælg et navn dér for at omdøbe eller fjerne personen.
    Hvis en fane genindlæses, eller nettet ryger, kommer man selv ind igen. Har nogen glemt sine billeder, beder de om hjælp på skærmen, og du trykker på Luk ind.
guide-next-week-heading = Næste uge
guide-next-week =
    Tryk på Gem dit private link, og gem linket: det gør dig til vært på enhver enhed. Vælg Husk mig på din egen computer, så står dit rum på forsiden.
    De, der skriver kode, bliver gemt og kommer tilbage med navn og tre billeder. Andre navne glemmes efter { $hours } timer, medmindre du trykker på Gem gruppen ved podiet. Det starter en sæson med en tabel over personerne.
guide-not-kept = Denne server mister sine rum, når den genstarter. Hent resultaterne i dag, lad eleverne gemme deres kode i en fil, og opret et nyt rum næste gang.
guide-shared-heading = Fælles computere
guide-shared =
    Lad eleverne lukke fanen, når de går. En ny fane beder om deres billeder, før den viser deres kode, og efter { $minutes } minutter gør en genåbnet fane det også.
    Åbn dit private link i et gæstevindue, eller tryk bagefter på Log ud på denne computer, og ryd historikken.
