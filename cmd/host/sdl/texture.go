//go:build cgo

package sdl

import (
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/lorraine/lorraine/cmd/host/tube"
)

// A texture is the renderer's copy of some pixels. Its zero value is empty.
type texture struct {
	handle *sdl.Texture
	size   image.Point
}

// load copies the parts that have changed, or all if the size has.
func (t *texture) load(r *sdl.Renderer, pix []tube.Pixel, size image.Point, changed ...image.Rectangle) error {
	if size != t.size {
		t.destroy()
		handle, err := r.CreateTexture(sdl.PIXELFORMAT_RGB888, sdl.TEXTUREACCESS_STATIC, int32(size.X), int32(size.Y))
		if err != nil {
			return err
		}
		*t, changed = texture{handle, size}, []image.Rectangle{{Max: size}}
	}
	for _, part := range changed {
		first := &pix[part.Min.Y*size.X+part.Min.X]
		if err := t.handle.Update(rect(part), unsafe.Pointer(first), size.X*int(unsafe.Sizeof(*first))); err != nil {
			return err
		}
	}
	return nil
}

func (t *texture) destroy() {
	if t.handle != nil {
		_ = t.handle.Destroy() // cannot fail, but the binding reports any message from SDL as an error
	}
	*t = texture{}
}

func rect(r image.Rectangle) *sdl.Rect {
	return &sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}
