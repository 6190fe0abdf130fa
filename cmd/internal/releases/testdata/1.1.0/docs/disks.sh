mkdir Game
echo 'Have fun.' > Game/ReadMe
lorraine show Game
lorraine shell --disk Game -c 'Type DF0:ReadMe'
lorraine poptris --headless --frames 100 --screenshot Title.iff
lorraine show Title.iff --headless --frames 1 --screenshot title.png
