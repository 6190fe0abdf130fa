make run     # installs SDL if it is missing, builds, and shows the Workbench
make test    # installs the tests' tools, and runs them
lorraine --fullscreen --crt --look 1.3
printf 'key h n\nclick d3\nwait idle\n' | lorraine pbswitch --headless --script - --screenshot game.png
lorraine verify game.png
lorraine replay game.png
lorraine exhibit game.png --out game.html
