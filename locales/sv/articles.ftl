privacy-title = Integritet
privacy-short-heading = Kort sagt
privacy-short = Här finns inga konton, e-postadresser, kakor, annonser eller spårning. Sidorna pratar bara med den här servern. Ett förnamn eller smeknamn räcker för att vara med.
privacy-kept-heading = Vad som sparas, och hur länge
privacy-players = Om du bara spelar: namnet du skrev, dina resultat och dina inställningar, i { $hours } timmar efter att du gått. En avbruten runda sparas i { $minutes } minuter, så att den kan fortsätta.
privacy-pupils = Om du använder editorn: även din kod, dess tidigare versioner, vad du har klarat och dina tre hemliga bilder, tills du inte har varit där på { $days } dagar.
privacy-season = Om värden sparar gruppen: ditt namn, dina bilder, dina summor och dina rader i de senaste { $matches } matcherna, tills du inte har varit där på { $days } dagar.
privacy-rooms = Ett rum försvinner av sig självt när ingen har öppnat det på { $days } dagar. Det som har gått ut raderas inom en timme, eller nästa gång servern startar.
privacy-not-kept = Den här servern kan också förlora allt tidigare, när den startar om.
privacy-where-heading = Var
privacy-where =
    På den här serverns disk eller i dess databas. Din nätverksadress finns bara i minnet, för att begränsa gissningar. Spelets logg har inga namn, ingen kod och inga adresser, men den som driver servern kan ha egna loggar och säkerhetskopior.
    Din webbläsare sparar ett slumptal som ger dig din plats tillbaka, koderna till dina egna rum och kod som servern ännu inte hade bekräftat när fliken stängdes. Ingen sida visar den koden för någon annan, och den försvinner när du är tillbaka.
privacy-who-heading = Vem som ser det
privacy-who =
    De som är i rummet ser ditt namn och dina resultat, och det gör också alla med rummets kod medan det är öppet.
    Värden ser din kod, dina fel och dina bilder. Andra ser din kod bara om värden visar den på projektorn, alltså åskådarsidan. Den som driver servern kan läsa allt som är sparat.
privacy-delete-heading = Så raderas det
privacy-delete =
    Värden kan genast radera en person med allt som hör till: Värdmeny, namnet, Radera. Hela rummet raderas under Värdmeny, Rum.
    Kodar du ensam, välj Fil och Radera mitt arbete. Webbläsarens del försvinner när du rensar webbplatsens data.
privacy-contact-heading = Vem du kan fråga
privacy-contact = Den här servern drivs av: { $contact }
privacy-no-contact = Den som driver servern har inte angett någon kontakt. Fråga den som gav dig adressen.

guide-title = Guide för lärare och värdar
guide-begin-heading = Den första minuten
guide-begin =
    Tryck på Var värd på startsidan och visa skärmen på projektorn. Välj aktivitet högst upp.
    Alla går till adressen på skärmen och skriver koden och ett namn. Tryck på Starta när alla är inne.
guide-trouble-heading = Under lektionen
guide-trouble =
    Värdmenyn har Paus när du vill ha uppmärksamhet, och Låst när alla är inne. Välj ett namn där för att byta namn på eller ta bort personen.
    Den vars flik laddas om eller vars nät bryts kommer in igen av sig själv. Den som har glömt sina bilder ber om hjälp på sin skärm, och du trycker på Släpp in.
guide-next-week-heading = Nästa vecka
guide-next-week =
    Tryck på Spara din privata länk och behåll länken: den gör dig till värd på vilken enhet som helst. Välj Kom ihåg mig på din egen dator, så står ditt rum på startsidan.
    De som skriver kod sparas och kommer tillbaka med namn och tre bilder. Andra namn glöms efter { $hours } timmar, om du inte trycker på Spara gruppen vid prispallen. Det startar en säsong med en tabell per person.
guide-not-kept = Den här servern förlorar sina rum när den startar om. Ladda ner resultaten i dag, låt eleverna spara sin kod till en fil och skapa ett nytt rum nästa gång.
guide-shared-heading = Delade datorer
guide-shared =
    Låt eleverna stänga fliken när de går. En ny flik frågar efter deras bilder innan den visar koden, och efter { $minutes } minuter gör en återöppnad flik det också.
    Öppna din privata länk i ett gästfönster, eller logga ut på datorn efteråt och rensa historiken.
