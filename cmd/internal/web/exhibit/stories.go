package exhibit

const preface = `Three small programs of the early 1990s, each written by one person and given away.
They were made anew from their manuals, and run here on a small Amiga that needs no ROM.`

// tourStops are the tour's items. The facts of their stories are from the programs' manuals.
var tourStops = []struct {
	name string // of its script
	Label
}{
	{"film", Label{
		Heading: "A short visit", Plays: true, Film: "tour/film.gif", Downloads: []string{"tour/film.gif", "tour/film.vtt"},
		Story: []string{`Half a minute with all three, and the narrator. Press Play, and the machine itself acts the film out, with sound. You can take over at any moment.`},
	}},
	{"pbswitch", Label{
		Heading: "P.B.Switch",
		Story: []string{
			`In March 1991 Les E. Lamb wanted to learn C and the Amiga's Intuition, so he set himself Othello as an exercise, with 64 push-buttons
for a board. Two years later he tidied it up and gave it away.`,
			`It keeps a table of champions, can talk about the game aloud, and has a key for everything, for those who cannot use a mouse.
Lamb admitted that even its best opponent has a flaw.`,
			`It is your move. Press a button that traps some of the computer's between it and one of yours.`,
		},
	}},
	{"dice", Label{
		Heading: "Musical Dice Game",
		Story: []string{
			`A parlour game that bears Mozart's name lets anyone compose a waltz. Throw two dice sixteen times, and a table picks each bar from 176.`,
			`In 1994 Marzio De Biasi had the Amiga throw the dice and play the result. He added a version with no window, so that a waltz
could play while the computer started up.`,
			`NEW composes another waltz, and a click on a die throws it again.`,
		},
	}},
	{"poptris", Label{
		Heading: "PopTris",
		Story: []string{
			`PopTris was never an Amiga program. Gerald F. Garcia, Jr. wrote it in FoxPro, a database for DOS, to look busy at work while he waited
for FoxPro 2.0. It popped up over the records, and one key made it vanish when somebody came by.`,
			`He released it unfinished, as version 0.91862437½, and asked for no money, only to be noticed. This port adds the scores
and levels that he had planned.`,
			`P goes on with the game. The cursor keys move and turn a shape, and Space drops it. Esc hides it all, and F9 brings it back.`,
		},
	}},
	{"waltz", Label{
		Heading: "A waltz", Plays: true, Sound: "tour/waltz.wav",
		Downloads: []string{"tour/waltz.wav", "tour/waltz.mid", "tour/score.png"},
		Story: []string{
			`This is one of some 760 million million that the dice can throw. It is played as an Amiga would play it: eight-bit samples of a fortepiano,
through the four voices of the sound chip, Paula.`,
		},
	}},
}
