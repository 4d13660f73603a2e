package orbs

import (
	"testing"

	"sshindig/internal/gametest"
)

func TestIsASoundGame(t *testing.T) { gametest.Run(t, Mode) }
