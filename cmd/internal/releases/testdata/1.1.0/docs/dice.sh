lorraine dice --seed 1791
lorraine waltz --seed 7 --wav waltz.wav --midi waltz.mid --score waltz.png
lorraine waltz --dice 10,7,2,3,4,5,6,8,9,11,12,2,3,4,5,6 --json
clidice
sleep 1 # your work
dicecommand quit
export LORRAINE_PORT="$PWD/port"
clidice -q
echo play | socat - "UNIX-CONNECT:$LORRAINE_PORT"
echo quit reply | socat -t 5 - "UNIX-CONNECT:$LORRAINE_PORT"
