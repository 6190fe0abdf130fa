// Package exhibit makes a page of screenshots that come alive, as a folder or as
// one HTML file.
package exhibit

import (
	"bytes"
	"embed"
	"html/template"
	"maps"
	"path"
	"slices"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/edition"
	"github.com/lorraine/lorraine/cmd/internal/web"
)

//go:embed page/index.html
var indexTemplate string

//go:embed page/*.css page/*.js
var page embed.FS

// An Exhibit is some items under a title.
type Exhibit struct {
	Title, Preface string
	Items          []*Item

	Release, Build string // of the Lorraine that makes it
	Ports          []machine.Port

	files map[string][]byte // of the items, by their paths in a folder
}

// addFile adds one of an item's files, and returns its path.
func (e *Exhibit) addFile(name string, data []byte) string {
	if e.files == nil {
		e.files = map[string][]byte{}
	}
	e.files[name] = data
	return name
}

// element returns the files that run the items.
func (e *Exhibit) element() (web.Site, error) {
	editions, err := edition.All()
	if err != nil {
		return nil, err
	}
	site, err := web.Element(e.Release, e.Build, e.Ports, slices.DeleteFunc(editions, func(ed edition.Edition) bool {
		return !slices.ContainsFunc(e.Items, func(i *Item) bool { return i.Edition == ed.Number })
	}))
	if err != nil {
		return nil, err
	}
	for _, name := range []string{"exhibit.css", "exhibit.js"} {
		site[name], err = page.ReadFile("page/" + name)
		if err != nil {
			return nil, err
		}
	}
	return site, nil
}

// A view is what the template is given.
type view struct {
	*Exhibit
	Files web.Site
	// Packed is the element's files, if the exhibit is a single HTML file.
	Packed []packedFile
	Loader template.JS
}

func (e *Exhibit) view() (*view, error) {
	site, err := e.element()
	if err != nil {
		return nil, err
	}
	maps.Copy(site, e.files)
	return &view{Exhibit: e, Files: site}, nil
}

// Icon returns the path of a program's icon, or the Workbench's if it has none.
func (v *view) Icon(program string) string {
	if _, ok := v.Files[program+".png"]; ok {
		return program + ".png"
	}
	return "workbench.png"
}

// render executes the template. address returns the URL by which the page reaches a file.
func (v *view) render(address func(name string) template.URL) ([]byte, error) {
	t, err := template.New("").Funcs(template.FuncMap{"address": address, "base": path.Base}).Parse(indexTemplate)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = t.Execute(&html, v)
	return bytes.ToValidUTF8(html.Bytes(), []byte("\uFFFD")), err // a name may be any bytes
}
