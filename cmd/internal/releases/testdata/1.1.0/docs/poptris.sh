lorraine poptris
lorraine poptris 2 10 --display cga
lorraine poptris --headless --script - <<'END'
click Options
click "Level 5"
click OK
expect "Level 5"
key left left kp5 space
key esc
expect "STOCK.DBF"
key f9
expect "PAUSED"
END
