lorraine pbswitch --headless --script - <<'END'
menu Opponent Human
menu Preferences "First Move" "Always Color4"
menu Preferences "Play Colour" "Always Color4"
key n
click d3
wait idle
expect "You 04"
screenshot first-move.png aspect
END
lorraine --headless --video hello.gif --script - <<'END'
pace human
caption "Say speaks whatever you type"
doubleclick Say
type "Shall we play a game?"
key return
caption ""
glide 500 200 2s
wait idle
END
cat hello.vtt
mkfifo commands dumps
lorraine pbswitch --headless --script - <commands >dumps &
exec 3>commands 4<dumps
echo 'key n' >&3
while printf 'wait idle\ndump\n' >&3 && read -r dump <&4; do
  case $dump in *'"turn":"none"'*) break ;; esac
  printf 'key p\n' >&3
  for column in a b c d e f g h; do printf "click $column%s\n" 1 2 3 4 5 6 7 8; done >&3
done
echo 'expect "Games Played 1"' >&3
exec 3>&- 4<&-
wait $!
