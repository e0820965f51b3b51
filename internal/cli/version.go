package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

const module = "github.com/fogline/fogline"

type versionCmd struct{}

func (versionCmd) Run(env *environment) error {
	_, err := fmt.Fprintf(env.Stdout, "fogline %s %s %s/%s\n", Version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

// release, if set with -ldflags -X, names a build that Go cannot date by itself.
var release string

// Version returns Fogline's version, also in a studio's binary that imports it.
func Version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append(info.Deps, &info.Main) {
			if m.Path == module && m.Version != "" {
				return m.Version
			}
		}
	}
	return "(devel)"
}
