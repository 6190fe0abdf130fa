package translator

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

var stressOrSpace = regexp.MustCompile(`[0-9 ]`)

// sounds keeps the phones and pauses of a translation.
func sounds(text string) string { return stressOrSpace.ReplaceAllString(Translate(text), "") }

// readsAs checks rows of the form "written | spoken".
func readsAs(t *testing.T, table string) {
	t.Helper()
	for row := range strings.Lines(strings.TrimSpace(table)) {
		written, spoken, ok := strings.Cut(strings.TrimSpace(row), " | ")
		assert.True(t, ok, row)
		assert.NotEmpty(t, sounds(spoken), row)
		assert.Equal(t, sounds(spoken), sounds(written), row)
	}
}

func TestNumbers(t *testing.T) {
	readsAs(t, `
		0 7 13 40 99 | zero seven thirteen forty ninety nine
		101 | one hundred one
		1,295 | one thousand two hundred ninety five
		68000 | sixty eight thousand
		2,000,000,017 | two billion seventeen
		1,2,3 | one, two, three
		007 | zero zero seven
		add 0.25 now | add zero point two five now
		add .5 now | add point five now
		it is -7 outside | it is minus seven outside
		it is −0.5 (+3) | it is minus zero point five - plus three
		1st 2nd 23rd 11th 112th 40th | first second twenty third eleventh one hundred twelfth fortieth
		5st | five ess tee
		3/4 and 2½ and 5/8 | three quarters and two and one half and five eighths
		won 40-24 | won forty to twenty four
		7 - 3 * 2 = 1 | seven minus three times two equals one
		50% of #4 | fifty percent of number four
		version 1.3.12 | version one point three point twelve
		555-0123 | five five five - zero one two three
		12345678901 | one two three four - five six seven eight - nine zero one
		32x20 | thirty two by twenty`)
}

func TestYearsDatesAndTimes(t *testing.T) {
	readsAs(t, `
		in 1907 and 1848 | in nineteen oh seven and eighteen forty eight
		1900, 2000, 2005, 2024 | nineteen hundred, two thousand, two thousand five, twenty twenty four
		1848 soldiers | one thousand eight hundred forty eight soldiers
		1914–1918 | nineteen fourteen to nineteen eighteen
		the 1990s and '80s | the nineteen nineties and eighties
		Jan. 5, 1985 | January fifth, nineteen eighty five
		1985-07-23 | July twenty third, nineteen eighty five
		7/23/85 | July twenty third, eighty five
		23/7/1985 | July twenty third, nineteen eighty five
		on 5 May | on the fifth of May
		at 9:05 | at nine oh five
		at 3:30 or 4:00 or 14:00 | at three thirty or four o'clock or fourteen hundred
		at 7 p.m. or 8:00pm today | at seven pea em or eight pea em today
		1:02:03 | one oh two and three seconds`)
}

func TestMoneyAndMeasures(t *testing.T) {
	readsAs(t, `
		$4.50 | four dollars fifty cents
		$1,200 | one thousand two hundred dollars
		$1 or $1.01 or $2.00 | one dollar or one dollar one cent or two dollars
		$0.05 or $.99 | five cents or ninety nine cents
		£3.5 million | three point five million pounds
		£1.20 | one pound twenty pence
		€5m or 1 € | five million euros or one euro
		$5-$10 or 7$ | five dollars to ten dollars or seven dollars
		-$3 | minus three dollars
		6 ft. tall and 1 lb | six feet tall and one pound
		7 MHz, 2MB | seven megahertz, two megabytes
		20°C | twenty degrees Celsius`)
}

func TestAbbreviationsAndNumerals(t *testing.T) {
	readsAs(t, `
		Mrs Lee met Mr Day Jr. here | missus Lee met mister Day junior here
		Dr. Lee of St. Paul | doctor Lee of saint Paul
		on Elm St. He left | on Elm street. He left
		a Ph.D. in art | a PH D in art
		J. R. Smith | jay are Smith
		the U.S. Navy | the you ess Navy
		Plan B. Nobody came | plan bee. Nobody came
		cats, dogs, etc. Birds too | cats, dogs, et cetera. Birds too
		fruit, e.g. Spanish figs | fruit, for example Spanish figs
		No. 5 is a fig. Yes | number five is a fig! Yes
		Henry VIII owns an x86 | Henry the eighth owns an ex eighty six
		World War II, chapter IV | world war two, chapter four
		the part I like | the part eye like
		Elizabeth I, queen | Elizabeth the first, queen`)
}

func TestCapitalsAndTypography(t *testing.T) {
	readsAs(t, `
		BAD DISK | bad disk
		the CPU's fan | the see pea use fan
		two CPUs | two see pea use
		the US | the you ess
		TELL US NOW | tell us now
		DiceCommand | dice command
		P.B.Switch | pea bee switch
		d3 c4 | dee three see four
		we’re late, who’re you | we're late, who're you
		She said 'wait.' and sat | she said wait. and sat
		“Yes,” he said—twice… and left | yes, he said - twice - and left
		a naïve façade in Zürich | a naive facade in Zurich
		Straße ﬁsh Ｗｉｄｅ | strasse fish wide
		an exam- ple | an example
		the colour of the theatre | the color of the theater
		sooo goooood | so good
		me@example.com | me at example dot com
		==== stars *** ☃ 日本語 ~~ shine ==== | stars shine`)
	assert.Equal(t, Translate("café"), Translate("cafe\u0301"))
	assert.Equal(t, Translate("program"), Translate("\ufeffpro\u00adgram"))
}

func TestWords(t *testing.T) {
	for text, want := range map[string]string{
		"Workbench":   "WER5KBEH2NCH",
		"Othello":     "AXTHEH5LOW",
		"Lorraine's":  "LAXREY5NZ",
		"Paula":       "PAO5LAX",
		"PopTris":     "PAA5PTRIXS",
		"Amigas":      "AXMIY5GAXZ",
		"a1":          "EY5 WAH5N",
		"vitamin A":   "VAY5TAXMAXN EY5",
		"A's":         "EY5Z",
		"NASA":        "NAE5SAX",
		"HTML":        "EY2CHTIY2EH2MEH5L",
		"colonel":     "KER5NAXL",
		"understand":  "AH2NDERSTAE5ND",
		"information": "IH2NFERMEY5SHAXN",
		"operated":    "AA5PEREY2TAXD",
		"form":        "FOH5RM",
		"roses":       "ROW5ZIXZ",
		"cat's":       "KAE5TS",
		"judge's":     "JAH5JIXZ",
		"Ann'll":      "AE5NAXL",
		"didn’t":      "DIH4DAXNT",
		"we’re late":  "WIYR LEY5T",
		"who're you":  "/HUW4ER YUW",
		"résumé":      "REH5ZAXMEY2",
		"walkin'":     "WAO5KIXN",
		"moonfish":    "MUW5NFIH2SH",
		"unpainted":   "AXNPEY5NTIXD",
	} {
		assert.Equal(t, want+".", Translate(text), text)
	}
}

func TestHomographs(t *testing.T) {
	for text, want := range map[string]string{
		"they live by a live wire":           "LIHV.*LAYV",
		"she lives nine lives":               "LIHVZ.*LAYVZ",
		"I will read what you have read":     "RIYD.*REHD",
		"did he read what he read":           "RIYD.*REHD",
		"close the door close to you":        "KLOWZ.*KLOWS",
		"we record the records":              "RAXKOHRD.*REHKERDZ",
		"the wind will wind down":            "WIHND.*WAYND",
		"use it if it is of use":             "YUWZ.*YUWS",
		"you lead with a lead pipe":          "LIYD.*LEHD",
		"I used to like used cars":           "YUWST.*YUWZD",
		"a tear fell as they tear it":        "TIHR.*TEHR",
		"he wound up with a wound":           "WAWND.*WUWND",
		"one minute for each minute detail":  "MIHNAXT.*MAYNUWT",
		"I object to the object":             "AXBJEHKT.*AABJEHKT",
		"to present the present, bow deeply": "PRIYZEHNT.*PREHZAXNT.*BAW",
	} {
		assert.Regexp(t, want, sounds(text), text)
	}
}

func TestStressAndTune(t *testing.T) {
	for text, want := range map[string]string{
		"The cat of the old man": "DHAX KAE5T AXV DHIY OW5LD MAE5N.",
		"the hour, the unit":     "DHIY AW5ER, DHAX YUW5NAXT.",
		"I can go. I can.":       "AY KAXN GOW5. AY KAE4N.",
		"We play very well!":     "WIY PLEY4 VEH6RIY WEH8L.",
		"it":                     "IH4T.",
		"Do it.":                 "DUW4 IHT.",
		"That was close.":        "DHAE3T WAXZ KLOW5S.",
		"in May":                 "IHN MEY5.",
		"it stopped. then go":    "IHT STAA5PT. DHEH3N GOW5.",
	} {
		assert.Equal(t, want, Translate(text), text)
	}
	for _, text := range []string{"Is it mine?", "Really?", "You won, didn't you?", "When you go, will you call?", `"Again?!"`, "Do you know why?"} {
		assert.Regexp(t, `\?$`, Translate(text), text)
	}
	for _, text := range []string{"Where is it?", "What's that?", "To whom?", "Well, why not?", "And how are you, Ann?"} {
		assert.Regexp(t, `\.$`, Translate(text), text)
	}
}

func TestTablesAreWellFormed(t *testing.T) {
	const word = `^[a-z'é]+$`
	for text, e := range vocabulary() {
		assert.Regexp(t, word, text)
		assert.NotPanics(t, func() { phonesOf(e.phones) }, text)
	}
	for row := range rows(homographText) {
		assert.Regexp(t, word, row[0])
		assert.Equal(t, 1, strings.Count(row[1]+row[2], "*"), row[0])
		h := homographs()[row[0]]
		assert.NotEqual(t, phonesOf(h.noun), phonesOf(h.verb), row[0])
	}
}
