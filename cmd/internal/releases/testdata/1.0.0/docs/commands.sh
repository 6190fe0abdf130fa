lorraine say -f -p200 I am the Amiga.
echo 'It costs $4.50. Is that all?' > text.txt
lorraine say -x text.txt --wav text.wav
lorraine translate Hello world. | lorraine say --phonemes --wav hello.wav
sox -n -r 8000 -b 8 tone.8svx synth 0.25 square 250
lorraine play tone.8svx --loop --period 428 --seconds 2 --led --wav tone.wav
