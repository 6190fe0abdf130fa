// Package gallery has only a test, that the pictures in docs/gallery are those
// that "make gallery" would make today.
package gallery
