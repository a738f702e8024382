tug-invitation = Tug of war. Type your name.
tug-join = Take the rope
tug-pull = Pull!
tug-how = Press Space as fast as you can
tug-won =
    { $side ->
        [0] Left wins!
       *[1] Right wins!
    }
