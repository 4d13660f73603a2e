package server

import (
	"os"
	"runtime/debug"
)

// CollectEarly suits this process's garbage collector to a server, unless GOGC
// has been set. Nearly all of its heap is players who are here to stay, and Go
// would otherwise let garbage double that. Any earlier, and more than one key in
// a hundred would meet a collection on a busy core.
func CollectEarly() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(75)
	}
}
