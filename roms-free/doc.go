// Package romsfree holds what an Amiga would take from its ROM or its
// Workbench disk, made afresh and kept as plain data: fonts, pointers, icons,
// menu marks and a keyboard instrument.
//
// The pictures are text art in the fonts and art folders, embedded in the
// package and parsed on first use. The package knows nothing of screens or
// palettes: it hands out bits and small numbers, and the caller picks the pens.
package romsfree
