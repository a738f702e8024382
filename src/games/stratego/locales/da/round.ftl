# Dansk. Machine-made: corrections are welcome. The comments in `en/` explain the messages.

## Space Stratego: in a round. $character, $mine and $theirs are like "a Fleet Admiral (9)".

stratego-round-is-on = Hvert hold jagter det andets Core Commander (C)
stratego-time-is-short = Tiden er snart gået! Holdet med flest figurer tilbage vinder runden
stratego-pick-to-launch = Vælg en figur på listen for at lette
stratego-pick-on-the-left = Vælg en figur til venstre for at flyve
stratego-through-commanders-eyes = Du følger jeres Core Commander
stratego-ship-is-lost = Dit skib er tabt
stratego-pick-any = Lige meget
stratego-none-free = Ingen figur er fri. Du er holdets spejder
stratego-scouting = Du er spejder, sammen med { $name }
stratego-scouts-signal = Led på kortet, og klik på det eller tryk 1, 2 eller 3 for at give holdet besked
stratego-scouts-signal-by-touch = Led på kortet, og tryk på det for at give dit hold besked
stratego-or-enter = { $label } (Enter)
stratego-scouts-talk = Led på kortet, og fortæl holdet, hvad du finder
stratego-watch-next = Næste
stratego-deploy = Portalerne åbner om { $seconds }
stratego-deploy-crew = Ingen kan se dig endnu. Vent ved en portal, eller vogt jeres Core Commander
stratego-deploy-commander = Ingen kan se dig endnu. Kom væk fra portalerne
stratego-deploy-captain = Du leder holdet. Kom væk fra portalerne, og giv ordrer med 1, 2 og 3
stratego-downing = { $name } blev nedlagt af { $culprit }
stratego-left = { $team }: { $count } tilbage
stratego-you-are-threatened = En fjende nærmer sig dig!
stratego-commander-threatened = En fjende nærmer sig jeres Core Commander på { $planet }!
stratego-dropped-bot = Jeres Core Commander har mistet forbindelsen. En bot tager over om { $seconds } s
stratego-dropped-loss = Jeres Core Commander har mistet forbindelsen. I taber om { $seconds } s, hvis den ikke kommer igen
stratego-flying-under-orders = Du er { $character }. Jeres Core Commander siger: { $order }
stratego-slow-motion = De sidste sekunder i slowmotion
stratego-launching =
    { $seconds ->
        [one] Du letter som { $character } om { $seconds } sekund
       *[other] Du letter som { $character } om { $seconds } sekunder
    }
stratego-flying = Du er { $character }. Find det andet holds Core Commander!
stratego-flying-commander = Du er { $character }. Hold dig fra alle fjender!
stratego-flying-cloaked = Du er { $character }. Usynlig: ikke på kortene, men langsom og ubevæbnet
stratego-battle-won = Du er { $mine } og vandt lige en dyst mod { $theirs } - { $opponent }
stratego-battle-lost = Du var { $mine } og tabte en dyst mod { $theirs } - { $opponent }
stratego-battle-drawn = Du var { $mine } og fik uafgjort mod { $theirs } - { $opponent }
stratego-out-of-hits = Du blev ramt for mange gange - { $culprit }
stratego-key-fly = W A S D flyv
stratego-key-shoot = Klik eller F skyder
stratego-key-cloak = C usynlig
stratego-key-minimap = Mellemrum kort
stratego-key-mute = M lyd fra
stratego-key-unmute = M lyd til
stratego-gate-to = Til { $planet }
stratego-gate-to-later = Til { $planet } om { $seconds } s
stratego-gate-to-again = Til { $planet }: flyv ud først
stratego-solar-system = Nedenfor er de planeter, du kan se nu. Dine holdkammerater ser andre. Spørg dem!
stratego-boss = Dronningen: angrib to ad gangen
stratego-power = { $power }  { $seconds } s
stratego-power-spread = Spredeskud
stratego-power-rapid = Hurtigskud
stratego-power-homing = Målsøgende missiler
stratego-power-shield = Skjold
stratego-power-speed = Turbo
stratego-signal = { $name }: { $phrase }  ·  { $planet }
stratego-order = { $name }: { $order }
stratego-signal-button = { $key } · { $phrase }
stratego-signal-commander-seen = Commander set her
stratego-signal-help = Hjælp
stratego-signal-follow-me = Følg mig
stratego-signal-look-here = Se her
stratego-order-attack = Alle til angreb!
stratego-order-defend = Forsvar mig!
stratego-order-split = Halvt af hvert
