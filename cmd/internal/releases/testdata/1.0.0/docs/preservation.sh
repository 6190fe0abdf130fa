lorraine poptris --headless --frames 300 --screenshot raw.png
lorraine --look 1.3 --ntsc --headless --frames 1 --screenshot desk.iff
pngcheck -t raw.png
lorraine verify raw.png
lorraine replay raw.png
lorraine dice --headless --frames 100 --record run.rec
lorraine replay run.rec --headless --wav run.wav --screenshot run.png
lorraine replay run.rec --headless --video run.gif
lorraine replay run.rec --headless --video run.mp4
