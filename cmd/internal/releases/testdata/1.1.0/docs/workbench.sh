lorraine
lorraine --look 1.3
lorraine say --window -f -p200
