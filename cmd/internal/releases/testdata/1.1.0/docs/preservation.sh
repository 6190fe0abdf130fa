lorraine poptris --headless --frames 300 --screenshot raw.png
lorraine inspect raw.png
lorraine verify raw.png
lorraine replay raw.png
lorraine inspect --script raw.png >game.script
lorraine poptris --seed 1 --headless --script game.script --screenshot again.png
lorraine dice --headless --frames 100 --record run.rec
lorraine replay run.rec --headless --from 1s --wav run.wav --screenshot run.png
lorraine replay run.rec --headless --video run.mp4
lorraine replay run.rec --headless --to 10 --video run.gif --crt
