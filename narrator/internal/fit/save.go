package main

import (
	"fmt"
	"go/format"
	"maps"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/narrator/internal/speaker"
)

var headings = map[narrator.Timbre]string{
	narrator.Amiga: `// Amiga is the voice that is like the original. It began from measurements of
// a recording of that, and from Clear for the sounds that the recording lacks.
var Amiga = `,
	narrator.Clear: `// Clear is an American man. It began from the figures of Klatt (1980) and of
// Allen, Hunnicutt and Klatt (1987).
var Clear = `,
}

func save(path string, timbre narrator.Timbre, sp *speaker.Speaker) error {
	text, err := source(timbre, sp)
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o644)
}

// source returns a speaker as a Go file.
func source(timbre narrator.Timbre, sp *speaker.Speaker) ([]byte, error) {
	text := "package speaker\n\n" + headings[timbre] + "Speaker{\n"
	for _, part := range fields(reflect.ValueOf(*sp)) {
		text += part + ",\n"
	}
	return format.Source([]byte(text + "}\n"))
}

// fields returns "Name: value" for each field of a struct that is not zero.
func fields(v reflect.Value) (list []string) {
	for i := range v.NumField() {
		if f := v.Field(i); !f.IsZero() {
			list = append(list, v.Type().Field(i).Name+": "+typeName(f)+literal(f))
		}
	}
	return list
}

func typeName(v reflect.Value) string {
	if v.CanFloat() || v.CanInt() {
		return ""
	}
	return strings.ReplaceAll(v.Type().String(), "speaker.", "")
}

func literal(v reflect.Value) string {
	var items []string
	switch value := v.Interface().(type) {
	case int:
		return strconv.Itoa(value)
	case float64:
		rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.3g", value), 64) // cannot fail on what Sprintf made
		return fmt.Sprint(rounded)
	case map[string]*speaker.Targets:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			items = append(items, fmt.Sprintf("%q: %s,\n", name, literal(reflect.ValueOf(*value[name]))))
		}
		return "{\n" + strings.Join(items, "") + "}"
	}
	if v.Kind() == reflect.Struct {
		return "{\n" + wrap(fields(v)) + "}"
	}
	for i := range v.Len() {
		items = append(items, literal(v.Index(i)))
	}
	return "{" + strings.Join(items, ", ") + "}"
}

// wrap puts as many items on each line as fit.
func wrap(items []string) (text string) {
	const width = 116
	line := ""
	for _, item := range items {
		if len(line)+len(item) > width {
			text, line = text+line+"\n", ""
		}
		line += item + ", "
	}
	return text + line + "\n"
}
