lorraine say -f -p200 I am the Amiga.
echo 'It costs $4.50. Is that all?' | lorraine say --voice clear --wav text.wav
lorraine translate Is the Amiga from 1985?
lorraine say --phonemes '/HEHLOW5 WER4LD.'
