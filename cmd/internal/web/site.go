// Package web is Lorraine as a static site: the page, its host and the editions.
package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/edition"
	"github.com/lorraine/lorraine/cmd/internal/web/pagehost"
)

//go:embed page
var page embed.FS

// A Site is the files of the site, by name. They are all in one folder.
type Site map[string][]byte

// New returns the site. Its screenshots name the given release and build.
func New(release, build string, ports []machine.Port) (Site, error) {
	editions, err := edition.All()
	if err != nil {
		return nil, err
	}
	site, err := assemble(release, build, ports, editions)
	if err != nil {
		return nil, err
	}
	older := editions[:len(editions)-1]
	offline := slices.DeleteFunc(site.names(), func(name string) bool {
		return slices.ContainsFunc(older, func(e edition.Edition) bool { return name == moduleName(e.Number) })
	})
	return site, site.fillOffline(append(offline, "./"))
}

// Element returns only what <lorraine-machine> needs to run some editions, oldest first.
func Element(release, build string, ports []machine.Port, editions []edition.Edition) (Site, error) {
	site, err := assemble(release, build, ports, editions)
	for _, name := range []string{"index.html", "page.css", "page.js", "offline.js"} {
		delete(site, name)
	}
	return site, err
}

func assemble(release, build string, ports []machine.Port, editions []edition.Edition) (Site, error) {
	site := Site{}
	entries, err := page.ReadDir("page")
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		site[entry.Name()], err = fs.ReadFile(page, "page/"+entry.Name())
		if err != nil {
			return nil, err
		}
	}
	if err := site.addIcons(); err != nil {
		return nil, err
	}
	facts := pagehost.Site{Release: release, Build: build, Files: []string{apps.PrefsFile().Name}, Credits: map[string]capture.Credit{}}
	for _, e := range editions {
		facts.Edition = e.Number
		site[moduleName(e.Number)], err = e.Packed()
		if err != nil {
			return nil, err
		}
	}
	for _, port := range ports {
		facts.Programs, facts.Files = append(facts.Programs, port.Program.Name), append(facts.Files, port.Files...)
		facts.Credits[port.Program.Name] = capture.Credit{Title: port.Program.Title, Author: port.Author}
	}
	site["site.json"], err = json.Marshal(facts)
	return site, err
}

func moduleName(edition int) string { return fmt.Sprintf("edition-%d.wasm.gz", edition) }

func (s Site) names() []string { return slices.Sorted(maps.Keys(s)) }

// fillOffline tells the service worker which files to keep from the first visit.
// The version makes its text differ whenever the site does, so that it is replaced.
func (s Site) fillOffline(names []string) error {
	version := sha256.New()
	for _, name := range s.names() {
		version.Write(s[name])
	}
	list, err := json.Marshal(names)
	text := bytes.Replace(s["offline.js"], []byte(`["FILES"]`), list, 1)
	s["offline.js"] = bytes.Replace(text, []byte("VERSION"), fmt.Appendf(nil, "%.8x", version.Sum(nil)), 1)
	return err
}
