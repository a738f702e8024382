## Space Stratego: in a round. $character, $mine and $theirs are like "a Fleet Admiral (9)".

stratego-round-is-on = Each team hunts the other's Core Commander (C)
stratego-time-is-short = Time is nearly up! The team with more characters left wins the round
stratego-pick-to-launch = Pick a character from the list to launch
stratego-pick-on-the-left = Pick a character on the left to fly
stratego-through-commanders-eyes = You are watching your Core Commander
stratego-ship-is-lost = Your ship is lost
stratego-pick-any = Any
stratego-none-free = No character is free. You are your team's scout
stratego-scouting = You are a scout, with { $name }
stratego-scouts-signal = Search on the minimap, and click it or press 1, 2 or 3 to tell your team
stratego-scouts-signal-by-touch = Search on the minimap, and tap it to tell your team
stratego-or-enter = { $label } (Enter)
stratego-scouts-talk = Search on the minimap, and tell your team what you find
stratego-watch-next = Next
stratego-deploy = The gates open in { $seconds }
stratego-deploy-crew = Nobody can see you yet. Wait by a gate, or guard your Core Commander
stratego-deploy-commander = Nobody can see you yet. Get away from the gates
stratego-deploy-captain = You lead the team. Get away from the gates, and give orders with 1, 2 and 3
stratego-downing = { $name } was downed by { $culprit }
stratego-left = { $team }: { $count } left
stratego-you-are-threatened = An enemy is closing in on you!
stratego-commander-threatened = An enemy is closing in on your Core Commander, on { $planet }!
stratego-dropped-bot = Your Core Commander's connection has dropped. A bot takes over in { $seconds } s
stratego-dropped-loss = Your Core Commander's connection has dropped. You lose in { $seconds } s unless it is back
stratego-flying-under-orders = You are { $character }. Your Core Commander says: { $order }
stratego-slow-motion = The last seconds, in slow motion
stratego-launching =
    Launching as { $character } in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }
stratego-flying = You are { $character }. Find the other team's Core Commander!
stratego-flying-commander = You are { $character }. Stay away from every enemy!
stratego-flying-cloaked = You are { $character }. Cloaked: off the minimaps, but slow and unarmed
stratego-battle-won = You are { $mine } and just won a battle vs { $theirs } - { $opponent }
stratego-battle-lost = You were { $mine } and lost a battle vs { $theirs } - { $opponent }
stratego-battle-drawn = You were { $mine } and had a draw in a battle vs { $theirs } - { $opponent }
stratego-out-of-hits = You lost by being hit too many times - { $culprit }
stratego-key-fly = W A S D fly
stratego-key-shoot = Click or F shoots
stratego-key-cloak = C cloak
stratego-key-minimap = Space minimap
stratego-key-mute = M mute
stratego-key-unmute = M sound on
stratego-gate-to = To { $planet }
stratego-gate-to-later = To { $planet } in { $seconds } s
stratego-gate-to-again = To { $planet }: go out first
stratego-solar-system = Below are the planets that you can see now. Your teammates see others. Ask them!
stratego-boss = Hive queen: attack two at a time
stratego-power = { $power }  { $seconds } s
stratego-power-spread = Spread shot
stratego-power-rapid = Rapid fire
stratego-power-homing = Homing missiles
stratego-power-shield = Shield
stratego-power-speed = Speed boost
stratego-signal = { $name }: { $phrase }  ·  { $planet }
stratego-order = { $name }: { $order }
stratego-signal-button = { $key } · { $phrase }
stratego-signal-commander-seen = Commander seen here
stratego-signal-help = Help
stratego-signal-follow-me = Follow me
stratego-signal-look-here = Look here
stratego-order-attack = Everyone attack!
stratego-order-defend = Defend me!
stratego-order-split = Half and half
