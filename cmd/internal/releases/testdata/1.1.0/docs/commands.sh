lorraine pbswitch --fullscreen --crt
lorraine dice --headless --frames 250 --screenshot dice.png --wav dice.wav
lorraine --help
sox -n -r 8000 -b 8 tone.8svx synth 0.25 square 250
lorraine play tone.8svx --loop --period 428 --seconds 2 --led --wav tone.wav
