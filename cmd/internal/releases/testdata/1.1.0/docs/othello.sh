printf 'play black f5\ngenmove white\nshowboard\n' | lorraine othello gtp --level 3 --seed 7
echo '--XOOX----OOOX--OOOXOOXXOXXOOXO-OXOOXOOOOOXXOXO-OOOOXX-XXOOXXXX- X;' > problems.obf
lorraine othello solve problems.obf
