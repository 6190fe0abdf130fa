//go:build cgo

package sdl

import (
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/cmd/host/tube"
)

// A sheet is a texture that is a copy of some pixels. Its zero value is empty.
type sheet struct {
	texture *sdl.Texture
	size    image.Point
}

// load copies the parts that have changed, or all if the size has.
func (s *sheet) load(r *sdl.Renderer, pix []tube.Pixel, size image.Point, changed ...image.Rectangle) error {
	if size != s.size {
		s.drop()
		texture, err := r.CreateTexture(sdl.PIXELFORMAT_RGB888, sdl.TEXTUREACCESS_STATIC, int32(size.X), int32(size.Y))
		if err != nil {
			return err
		}
		*s, changed = sheet{texture, size}, []image.Rectangle{{Max: size}}
	}
	for _, part := range changed {
		first := &pix[part.Min.Y*size.X+part.Min.X]
		if err := s.texture.Update(rect(part), unsafe.Pointer(first), size.X*int(unsafe.Sizeof(*first))); err != nil {
			return err
		}
	}
	return nil
}

func (s *sheet) drop() {
	if s.texture != nil {
		_ = s.texture.Destroy() // cannot fail, but the binding takes any note that SDL makes for an error
	}
	*s = sheet{}
}

func rect(r image.Rectangle) *sdl.Rect {
	return &sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}
