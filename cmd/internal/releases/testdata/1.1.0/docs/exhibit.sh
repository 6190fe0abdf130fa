lorraine poptris --headless --frames 300 --screenshot "First blocks.png"
lorraine exhibit "First blocks.png" --title "Our games" --out games.html
lorraine exhibit --out public/tour
