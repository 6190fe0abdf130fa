package dos

import (
	"io/fs"
	"strconv"
)

// An Error is one of AmigaDOS's error numbers.
type Error int

// The errors, by their real numbers.
const (
	ErrNoMemory        Error = 103
	ErrTooManyTasks    Error = 105
	ErrBadTemplate     Error = 114
	ErrBadNumber       Error = 115
	ErrArgMissing      Error = 116
	ErrKeyNeedsArg     Error = 117
	ErrTooManyArgs     Error = 118
	ErrUnmatchedQuotes Error = 119
	ErrLineTooLong     Error = 120
	ErrNotExecutable   Error = 121
	ErrInUse           Error = 202
	ErrExists          Error = 203
	ErrDirNotFound     Error = 204
	ErrNotFound        Error = 205
	ErrBadWindow       Error = 206
	ErrInvalidName     Error = 210
	ErrWrongType       Error = 212
	ErrWriteProtected  Error = 214 // of the disk; ErrNoWrite is of a file
	ErrAcrossDevices   Error = 215
	ErrNotEmpty        Error = 216
	ErrTooManyLevels   Error = 217
	ErrNotMounted      Error = 218
	ErrCommentTooBig   Error = 220
	ErrDiskFull        Error = 221
	ErrNoDelete        Error = 222
	ErrNoWrite         Error = 223
	ErrNoRead          Error = 224
	ErrNotDOS          Error = 225
	ErrNoDisk          Error = 226
	ErrBreak           Error = 304
)

var messages = map[Error]string{
	ErrNoMemory:        "not enough memory available",
	ErrTooManyTasks:    "process table full",
	ErrBadTemplate:     "bad template",
	ErrBadNumber:       "bad number",
	ErrArgMissing:      "required argument missing",
	ErrKeyNeedsArg:     "value after keyword missing",
	ErrTooManyArgs:     "wrong number of arguments",
	ErrUnmatchedQuotes: "unmatched quotes",
	ErrLineTooLong:     "argument line invalid or too long",
	ErrNotExecutable:   "file is not executable",
	ErrInUse:           "object is in use",
	ErrExists:          "object already exists",
	ErrDirNotFound:     "directory not found",
	ErrNotFound:        "object not found",
	ErrBadWindow:       "invalid window description",
	ErrInvalidName:     "object name invalid",
	ErrWrongType:       "object is not of required type",
	ErrWriteProtected:  "disk is write-protected",
	ErrAcrossDevices:   "rename across devices attempted",
	ErrNotEmpty:        "directory not empty",
	ErrTooManyLevels:   "too many levels",
	ErrNotMounted:      "device (or volume) is not mounted",
	ErrCommentTooBig:   "comment is too long",
	ErrDiskFull:        "disk is full",
	ErrNoDelete:        "object is protected from deletion",
	ErrNoWrite:         "file is write protected",
	ErrNoRead:          "file is read protected",
	ErrNotDOS:          "not a valid DOS disk",
	ErrNoDisk:          "no disk in drive",
	ErrBreak:           "***Break",
}

func (e Error) Error() string {
	if text, ok := messages[e]; ok {
		return text
	}
	return "error " + strconv.Itoa(int(e))
}

// Is lets errors.Is find fs.ErrNotExist and fs.ErrExist.
func (e Error) Is(target error) bool {
	return target == fs.ErrNotExist && (e == ErrNotFound || e == ErrDirNotFound) || target == fs.ErrExist && e == ErrExists
}
