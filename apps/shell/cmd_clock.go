package shell

import (
	"errors"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps/dos"
)

const day = 24 * time.Hour

var errBadDate = errors.New("bad date: use DD-MMM-YY, a day's name, Today, Yesterday or Tomorrow, and HH:MM or HH:MM:SS")

// dayName returns a date as List shows it.
func dayName(date, now time.Time) string {
	switch ago := now.Truncate(day).Sub(date.Truncate(day)) / day; {
	case ago < -1:
		return "Future"
	case ago <= 1:
		return [...]string{"Tomorrow", "Today", "Yesterday"}[ago+1]
	case ago < 7:
		return date.Weekday().String()
	}
	return dos.FormatDate(date)
}

// parseDay returns the start of a day. For a weekday it goes from today in a direction, 1 or -1.
func parseDay(text string, now time.Time, direction int) (time.Time, error) {
	today := now.Truncate(day)
	for days := -1; days <= 1; days++ {
		if date := today.AddDate(0, 0, days); strings.EqualFold(text, dayName(date, now)) {
			return date, nil
		}
	}
	for days := range 7 {
		if date := today.AddDate(0, 0, days*direction); strings.EqualFold(text, date.Weekday().String()) {
			return date, nil
		}
	}
	date, err := time.Parse("2-Jan-2006", text)
	if err != nil {
		date, err = time.Parse("2-Jan-06", text)
		if date.Year() < 1978 { // two-digit years run from 1978 to 2077
			date = date.AddDate(100, 0, 0)
		}
	}
	if err != nil || date.Year() < 1978 {
		return date, errBadDate
	}
	return date, nil
}

// parseClock returns the time since midnight.
func parseClock(text string) (time.Duration, error) {
	if strings.Count(text, ":") == 1 {
		text += ":00"
	}
	t, err := time.Parse(time.TimeOnly, text)
	if err != nil {
		return 0, errBadDate
	}
	return t.Sub(t.Truncate(day)), nil
}

func (s *shell) date(args dos.Args) (err error) {
	now := s.DOS.Now()
	date, clock := now.Truncate(day), now.Sub(now.Truncate(day))
	words := strings.Fields(args.String("DAY") + " " + args.String("DATE") + " " + args.String("TIME"))
	for _, word := range words {
		if strings.Contains(word, ":") {
			clock, err = parseClock(word)
		} else {
			date, err = parseDay(word, now, 1)
		}
		if err != nil {
			return err
		}
	}
	if len(words) > 0 {
		s.DOS.SetNow(date.Add(clock))
		return nil
	}
	return s.printingTo(args, func() error {
		s.printf("%s %s %s\n", now.Weekday(), dos.FormatDate(now), now.Format(time.TimeOnly))
		return nil
	})
}

func (s *shell) wait(args dos.Args) error {
	const longest = 100 * day
	count, unit := time.Duration(args.Int("TIME", 1)), time.Second
	if args.Has("MIN") {
		unit = time.Minute
	}
	if count < 0 || count > longest/unit {
		return dos.ErrBadNumber
	}
	span := count * unit
	if now := s.DOS.Now(); args.Has("UNTIL") {
		clock, err := parseClock(args.String("UNTIL"))
		if err != nil {
			return s.failf(codeFail, "Time should be HH:MM")
		}
		span = (clock - now.Sub(now.Truncate(day)) + day) % day
	}
	// Wait an hour at a time, so that Fields does not overflow.
	for ; span > 0 && !s.interrupted().Ready(); span -= time.Hour {
		s.Wait(s.After(s.Timing().Fields(min(span, time.Hour))+1), s.interrupted())
	}
	return s.step(0)
}
