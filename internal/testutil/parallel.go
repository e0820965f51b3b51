package testutil

import (
	"flag"
	"runtime"
	"strconv"
)

// RaiseParallelism lets perCore parallel tests run at once for each core. Go's default is one, which
// leaves the cores idle in a package whose tests mostly wait for ticks and timers. Call it from
// TestMain. A -parallel flag on the command line is parsed later, and so overrides it.
func RaiseParallelism(perCore int) {
	if err := flag.Set("test.parallel", strconv.Itoa(perCore*runtime.GOMAXPROCS(0))); err != nil {
		panic(err)
	}
}
