lorraine pbswitch --fullscreen --crt --look 1.3
lorraine say --wav hello.wav Hello, I am the Amiga.
lorraine waltz --seed 1791 --midi waltz.mid
printf 'key h n\nclick d3\nwait idle\n' | lorraine pbswitch --headless --script - --screenshot game.png
lorraine verify game.png
lorraine replay game.png
