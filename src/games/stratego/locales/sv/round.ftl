# Svenska. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Space Stratego: in a round. $character, $mine and $theirs are like "a Fleet Admiral (9)".

stratego-round-is-on = Varje lag jagar det andras Core Commander (C)
stratego-time-is-short = Tiden är snart ute! Laget med flest figurer kvar vinner rundan
stratego-pick-to-launch = Välj en figur i listan för att starta
stratego-pick-on-the-left = Välj en figur till vänster för att flyga
stratego-through-commanders-eyes = Du följer er Core Commander
stratego-ship-is-lost = Ditt skepp är förlorat
stratego-pick-any = Valfri
stratego-none-free = Ingen figur är ledig. Du är lagets spanare
stratego-scouting = Du är spanare, tillsammans med { $name }
stratego-scouts-signal = Leta på kartan, och klicka på den eller tryck 1, 2 eller 3 för att säga till laget
stratego-scouts-signal-by-touch = Leta på kartan, och tryck på den för att meddela ditt lag
stratego-or-enter = { $label } (Enter)
stratego-scouts-talk = Leta på kartan och berätta för laget vad du hittar
stratego-watch-next = Nästa
stratego-deploy = Portalerna öppnas om { $seconds }
stratego-deploy-crew = Ingen ser dig än. Vänta vid en portal, eller vakta er Core Commander
stratego-deploy-commander = Ingen ser dig än. Ta dig bort från portalerna
stratego-deploy-captain = Du leder laget. Ta dig bort från portalerna och ge order med 1, 2 och 3
stratego-downing = { $name } slogs ut av { $culprit }
stratego-left = { $team }: { $count } kvar
stratego-you-are-threatened = En fiende närmar sig dig!
stratego-commander-threatened = En fiende närmar sig er Core Commander på { $planet }!
stratego-dropped-bot = Er Core Commander har tappat anslutningen. En bot tar över om { $seconds } s
stratego-dropped-loss = Er Core Commander har tappat anslutningen. Ni förlorar om { $seconds } s om den inte är tillbaka
stratego-flying-under-orders = Du är { $character }. Er Core Commander säger: { $order }
stratego-slow-motion = De sista sekunderna i slow motion
stratego-launching =
    { $seconds ->
        [one] Du startar som { $character } om { $seconds } sekund
       *[other] Du startar som { $character } om { $seconds } sekunder
    }
stratego-flying = Du är { $character }. Hitta det andra lagets Core Commander!
stratego-flying-commander = Du är { $character }. Håll dig undan alla fiender!
stratego-flying-cloaked = Du är { $character }. Osynlig: syns inte på kartor, men långsam och obeväpnad
stratego-battle-won = Du är { $mine } och vann just en strid mot { $theirs } - { $opponent }
stratego-battle-lost = Du var { $mine } och förlorade en strid mot { $theirs } - { $opponent }
stratego-battle-drawn = Du var { $mine } och fick oavgjort mot { $theirs } - { $opponent }
stratego-out-of-hits = Du blev träffad för många gånger - { $culprit }
stratego-key-fly = W A S D flyg
stratego-key-shoot = Klick eller F skjuter
stratego-key-cloak = C osynlig
stratego-key-minimap = Mellanslag karta
stratego-key-mute = M ljud av
stratego-key-unmute = M ljud på
stratego-gate-to = Till { $planet }
stratego-gate-to-later = Till { $planet } om { $seconds } s
stratego-gate-to-again = Till { $planet }: flyg ut först
stratego-solar-system = Nedanför är planeterna du ser nu. Dina lagkamrater ser andra. Fråga dem!
stratego-boss = Drottningen: anfall två åt gången
stratego-power = { $power }  { $seconds } s
stratego-power-spread = Spridskott
stratego-power-rapid = Snabbeld
stratego-power-homing = Målsökande robotar
stratego-power-shield = Sköld
stratego-power-speed = Turbo
stratego-signal = { $name }: { $phrase }  ·  { $planet }
stratego-order = { $name }: { $order }
stratego-signal-button = { $key } · { $phrase }
stratego-signal-commander-seen = Commander syns här
stratego-signal-help = Hjälp
stratego-signal-follow-me = Följ mig
stratego-signal-look-here = Titta här
stratego-order-attack = Alla anfaller!
stratego-order-defend = Försvara mig!
stratego-order-split = Hälften var
