package translator

import "strings"

var (
	smallNumbers = [...]string{
		"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
		"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
	}
	tens   = [...]string{2: "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"}
	scales = [...]string{"", "thousand", "million", "billion", "trillion", "quadrillion"}

	irregularOrdinals = map[string]string{
		"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth", "twelve": "twelfth",
	}
)

// value returns the number that up to four digits make, or -1.
func value(digits string) int {
	if digits == "" || len(digits) > 4 {
		return -1
	}
	n := 0
	for _, d := range digits {
		n = 10*n + int(d-'0')
	}
	return n
}

// numberName names a number from 0 to 9999.
func numberName(n int) string {
	var head string
	switch {
	case n < 20:
		return smallNumbers[n]
	case n < 100:
		head, n = tens[n/10], n%10
	case n < 1000:
		head, n = smallNumbers[n/100]+" hundred", n%100
	default:
		head, n = smallNumbers[n/1000]+" thousand", n%1000
	}
	if n == 0 {
		return head
	}
	return head + " " + numberName(n)
}

// cardinal names a whole number, or its digits if it starts with 0 or is too large to have a name.
func cardinal(digits string) string {
	if digits[0] == '0' || len(digits) > 3*len(scales) {
		return oneByOne(digits)
	}
	var words []string
	for digits != "" {
		scale := (len(digits) - 1) / 3
		cut := len(digits) - 3*scale
		if n := value(digits[:cut]); n > 0 {
			words = append(words, numberName(n), scales[scale])
		}
		digits = digits[cut:]
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

func oneByOne(digits string) string {
	words := make([]string, len(digits))
	for i, d := range digits {
		words[i] = smallNumbers[d-'0']
	}
	return strings.Join(words, " ")
}

// inPairs names three or four digits as a year or a model is named: nineteen oh seven, twelve hundred.
func inPairs(n int) string {
	switch {
	case n%1000 < 10 && n >= 1000:
		return numberName(n)
	case n%100 == 0:
		return numberName(n/100) + " hundred"
	}
	return numberName(n/100) + " " + pair(n%100)
}

// pair names the last two digits of a year or a time.
func pair(n int) string {
	if n < 10 {
		return "oh " + smallNumbers[n]
	}
	return numberName(n)
}

// ordinal turns the name of a number into its ordinal: "twenty one" becomes "twenty first".
func ordinal(name string) string {
	i := strings.LastIndexByte(name, ' ') + 1
	if irregular, ok := irregularOrdinals[name[i:]]; ok {
		return name[:i] + irregular
	}
	if stem, ok := strings.CutSuffix(name, "y"); ok {
		return stem + "ieth"
	}
	return name + "th"
}

// ordinalSuffix returns the letters that make digits an ordinal.
func ordinalSuffix(digits string) string {
	n := value(digits[max(0, len(digits)-2):])
	if n/10 == 1 || n%10 > 3 {
		return "th"
	}
	return [...]string{"th", "st", "nd", "rd"}[n%10]
}
