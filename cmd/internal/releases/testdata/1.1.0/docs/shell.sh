lorraine shell --home amiga -c 'Echo Hello >Home:Greeting' -c 'List Home:'
cat amiga/Home/Greeting
mkdir -p amiga/Home/S
printf 'CLIDice\nEcho "Good morning"\nWait 5\nDiceCommand quit\n' >amiga/Home/S/User-Startup
lorraine --home amiga
