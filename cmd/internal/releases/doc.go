// Package releases has only tests, of what each release promised: that what it stored
// opens whole, and that what was written for it still works.
//
// testdata has a folder for each release, which never changes afterwards:
//
//	commit    from which it was built
//	corpus/   screenshots and recordings that its binary made
//	scripts/  that made them, each with its command in its first line
//	home/     its saved files
//	docs/     the commands of its manual, which cmd/lorraine runs
//	lights/   its example port
//
// Between releases, testdata/next gathers the scripts that the next one will add.
package releases
