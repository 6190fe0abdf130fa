package cli

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCtrlCEndsTheWaitForANamedPipe(t *testing.T) {
	inEmptyFolder(t)
	outputOfShell(t, "mkfifo pipe")
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	_, err := openFile(ctx, "pipe")
	assert.ErrorIs(t, err, context.Canceled)
}
