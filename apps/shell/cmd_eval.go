package shell

import (
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
)

// eval works from left to right, in whole numbers of 32 bits.
func (s *shell) eval(args dos.Args) error {
	text := strings.Join([]string{args.String("VALUE1"), args.String("OP"), args.String("VALUE2")}, "")
	text = strings.NewReplacer(" ", "", "mod", "%").Replace(strings.ToLower(text))
	var result int32
	for text = "+" + text; text != ""; {
		operand := text[min(2, len(text)):] // its first character may be a sign
		end := len(text) - len(operand) + strings.IndexAny(operand+"+", "+-*/%")
		n, err := strconv.ParseInt(text[1:end], 10, 32)
		switch operator := text[0]; {
		case err != nil || n == 0 && (operator == '/' || operator == '%'):
			return dos.ErrBadNumber
		case operator == '+':
			result += int32(n)
		case operator == '-':
			result -= int32(n)
		case operator == '*':
			result *= int32(n)
		case operator == '/':
			result /= int32(n)
		default:
			result %= int32(n)
		}
		text = text[end:]
	}
	return s.printingTo(args, func() error {
		s.printf("%d\n", result)
		return nil
	})
}
