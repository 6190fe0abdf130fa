package translator

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestListsKeysAndHeadings(t *testing.T) {
	for written, spoken := range map[string]string{
		"1. Switch on\n2. Wait for the hand":           "one, switch on. two, wait for the hand",
		"Do this\r\n1) boot\r\n(2) wait a\r\nwhile":    "do this. one, boot. two, wait a while",
		"(a) red\n(b) green\n(c) Blue":                 "A, red. bee, green. see, blue",
		"i. red\nii. green":                            "one, red. two, green",
		"Buy\n1.Milk\n2: Eggs\n3 - Ham":                "buy. one, milk. two, eggs. three, ham",
		"*salt\n*oil\n-rice\n— ham":                    "salt. oil. rice. ham",
		"it is\n*very* cold at\n-5":                    "it is very cold at minus five",
		"Disks: 1\nKickstart 2.0: yes":                 "disks, one. Kickstart two point zero, yes",
		"4. Errors\n4.1 Small ones":                    "four, errors. four point one small ones",
		"- 5 eggs\n+ ham\n  Off the bone\nThat is all": "five eggs. ham off the bone. that is all",
		"•salt\no pepper\n-> oil\n* [x] rice":          "salt. pepper. oil. rice",
		"| Key | Use |\n|---|---|\n| Tab | next |":     "key, use. tab, next",
		"Type: game\nSound: on\nDisks needed: 2\nBye":  "type, game. sound, on. disks needed, two. bye",
		"name: Ann\nage: 9":                            "name, Ann. age, nine",
		"**Author:** Ann\n**Price:** free":             "author, Ann. price, free",
		"Note: it was written by\nJohn":                "note, it was written by John",
		"## Setup\nfirst boot\n-----\nthen wait":       "setup. first boot. then wait",
		"NAME\n\tsort\n\tTwo disks":                    "name. sort. two disks",
		"It is in chapter\n12. Then stop":              "it is in chapter twelve. then stop",
		"We went to see\nJohn":                         "we went to see John",
		strings.Repeat("far ", 16) + "\n- or not":      strings.Repeat("far ", 16) + "- or not",
	} {
		assert.Equal(t, sounds(spoken), sounds(written), "%q", written)
	}
}

func TestMarkupIsNotRead(t *testing.T) {
	for written, plain := range map[string]string{
		"Try [this page](http://a.org/b_(c).html) now": "Try this page now",
		`A ![red ball](ball.png "Boing") bounces`:      "A red ball bounces",
		"[![Passing](a.svg)](b) or [failing][2]":       "Passing or failing",
		"a [long\nlink](x.html), too":                  "a - long link, too",
		"m[3][4] and [sic](as he wrote)":               "m (3) (4) and (sic) (as he wrote)",
		"Take **2** *3* times, ~~not~~ __$4__":         "Take 2 3 times, not $4",
		"**Dr.** Lee has 2*3":                          "doctor Lee has 2 times 3",
		"salt &amp; 1 &lt; 2":                          "salt and 1 < 2",
		"@node Main\n@{b}See@{ub} @{\"Help\" link h}.": "See Help.",
		"\x9b1;33mBig\x9b0m \u009b4mo\x1b[mld\x9b0 p":  "Big old",
	} {
		assert.Equal(t, Translate(plain), Translate(written), "%q", written)
	}
}

func TestEuropeanAndAmigaDates(t *testing.T) {
	readsAs(t, `
		24.12.1991 | December twenty fourth, nineteen ninety one
		1.3.93 | March first, ninety three
		15.11.23 | November fifteenth, twenty three
		due 14. March | due the fourteenth of March
		on 12.10.15 | on October twelfth, fifteen
		1992.10.21 | October twenty first, nineteen ninety two
		29-04-1994 | April twenty ninth, nineteen ninety four
		Sun 01-JAN-78 | Sunday January first, seventy eight
		Feb-03-1987 | February third, nineteen eighty seven
		3 Sept. 1994 | the third of September nineteen ninety four
		8. June 1990 | the eighth of June nineteen ninety
		2nd. Mar 1987 | second March nineteen eighty seven
		June 4th. 1990 | June fourth nineteen ninety
		the 4th. edition | the fourth edition
		He came 1st. Ann lost | he came first. Ann lost
		I have 5. May I go | I have five. May I go
		version 2.1.95 | version two point one point ninety five
		10.10.93.1 | ten point ten point ninety three point one`)
}

func TestSumsAndRates(t *testing.T) {
	readsAs(t, `
		£2tn or $4 bn or €7K | two trillion pounds or four billion dollars or seven thousand euros
		$5B-$6B | five billion dollars to six billion dollars
		10 Mb/s | ten megabits per second
		$5-10m | five to ten million dollars
		a $5 T-shirt | a five dollars tea shirt
		DM 20 or 4,50 DM | twenty marks or four marks fifty pfennigs
		2m EUR or 50p | two million euros or fifty pence
		8bn people | eight billion people
		$9/month | nine dollars per month
		1 KB/s or 3 m/s | one kilobyte per second or three meters per second
		60 words/min | sixty words per minute
		5 mg/kg/day | five milligrams per kilogram per day
		in km/h | in kilometers per hour
		50 fps | fifty frames per second`)
}

func TestSlashes(t *testing.T) {
	readsAs(t, `
		3.0/3.1 | three point zero slash three point one
		Workbench 2/3 | Workbench two three
		a 50/50 chance in 1993/94 | a fifty fifty chance in nineteen ninety three ninety four
		16/32 bit | sixteen thirty two bit
		12/4 = 3 | twelve over four equals three
		w/ ham and/or w/o egg | with ham and or without egg
		2.x or 2.0+ | two point ex or two point zero plus`)
}

func TestCopyright(t *testing.T) {
	readsAs(t, `
		(C)1987 Ann | copyright nineteen eighty seven Ann
		Copyright (c) by Ann | copyright by Ann
		© Copyright 1990 | copyright nineteen ninety
		Boing(TM) and Ball(R) win | Boing and Ball win
		option (c) is best | option - see - is best
		a 501(c) rule | a five hundred one - see - rule`)
}

func TestPluralsOfInitials(t *testing.T) {
	for written, spoken := range map[string]string{
		"TVs": "tea vees", "C.D.s": "see dees", "OSes": "oh esses", "LEDs": "el ee dees", "MP3s": "em pea threes", "ROMs": "roms",
	} {
		assert.Equal(t, sounds(spoken), sounds(written), written)
	}
}

func TestTheAmigasNamesAndNumbers(t *testing.T) {
	readsAs(t, `
		AGA, MUI, IDE, LhA | A.G.A., M.U.I., I.D.E., L.H.A.
		68000, 68040s, 68882 | sixty eight thousand, sixty eight oh forties, sixty eight eight eighty two
		the 68000's bus | the sixty eight thousands bus
		the '030 | the oh thirty
		68020 Hz | sixty eight thousand twenty hertz
		A570 | A5 seventy
		Amiga 1200 owners | Amiga twelve hundred owners
		DF0:Fonts has no .info | dee ef zero fonts has no dot info
		ann@Mail.Net | Ann at mail dot net`)
}

func TestNamesThatAreAlsoWords(t *testing.T) {
	assert.Regexp(t, "POWL.*PAAL.*PAAL.*POWL", sounds("Polish fans polish it. Polish the car in Polish."))
	assert.Regexp(t, "NIYS.*NAYS.*REHD.*RIYD", sounds("In town, in Nice, a Nice Day from Reading. Further Reading"))
}

func TestNewCompounds(t *testing.T) {
	for text, want := range map[string]string{
		"uploads": "AH5PLOW2DZ", "podcaster": "PAA5DKAE2STER", "gamepad": "GEY5MPAE2D", "logfiles": "LAO5GFAY2LZ",
		"megapixel": "MEH5GAXPIH2KSAXL", "xterm": "EH5KSTER2M", "ebooks": "IY5BUH2KS", "unzip": "AXNZIH5P",
	} {
		assert.Equal(t, want+".", Translate(text), text)
	}
}
