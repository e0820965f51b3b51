package cli

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/persistence/battles"
)

const (
	modulePath = "github.com/fogline/fogline"
	// devel is the version that Go gives a module that it builds from a local folder.
	devel = "(devel)"
)

type versionCmd struct{}

func (versionCmd) Run(env *environment) error {
	_, err := fmt.Fprintf(env.stdout, "fogline %s %s %s/%s\n",
		Version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

// release overrides Fogline's version. Release builds set it with -ldflags -X, because Go records
// no version when it builds outside a git checkout.
var release string

// Version identifies all the code that runs battles. It starts with Fogline's version. If that does
// not cover the whole program, a suffix follows: "+game." and the commit or version of a studio's
// module, or "+build." and a hash of the executable if some of the code is in no commit.
func Version() string { return cachedVersion() }

var cachedVersion = sync.OnceValue(func() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	return versionOf(info, release, hashExecutable)
})

func versionOf(info *debug.BuildInfo, release string, executableHash func() string) string {
	engine := release
	for _, m := range append(slices.Clone(info.Deps), &info.Main) {
		if engine == "" && m.Path == modulePath {
			engine = m.Version
		}
	}
	if engine == "" {
		engine = devel
	}
	source, known := sourceOf(info)
	switch {
	case info.Main.Path == modulePath && (release != "" || known && engine != devel):
		return engine
	case known:
		return withSuffix(engine, "game."+source)
	}
	return withSuffix(engine, "build."+executableHash())
}

func withSuffix(version, suffix string) string {
	if strings.Contains(version, "+") {
		return version + "." + suffix
	}
	return version + "+" + suffix
}

// sourceOf returns the commit or version of the main module, and whether that determines all of the
// program's code. It is better than a hash: it is the same on every platform, and can be checked out.
func sourceOf(info *debug.BuildInfo) (source string, known bool) {
	settings := map[string]string{}
	for _, s := range info.Settings {
		settings[s.Key] = s.Value
	}
	switch {
	case slices.ContainsFunc(info.Deps, isFromLocalFolder) || settings["-tags"] != "":
		return "", false
	case settings["vcs.modified"] == "false" && settings["vcs.revision"] != "":
		return fmt.Sprintf("%.12s", settings["vcs.revision"]), true
	}
	return info.Main.Version, info.Main.Sum != ""
}

// isFromLocalFolder reports whether a dependency has no version, so that its code could be anything.
func isFromLocalFolder(m *debug.Module) bool {
	if m.Replace != nil {
		m = m.Replace
	}
	return m.Version == "" || m.Version == devel
}

// hashExecutable returns a short hash of the running program's file.
func hashExecutable() string {
	path, err := os.Executable()
	if err != nil {
		return "unknown"
	}
	program, err := os.Open(path)
	if err != nil {
		return "unknown"
	}
	defer func() { _ = program.Close() }() // It is only read.
	hash := xxhash.New()
	if _, err := io.Copy(hash, program); err != nil {
		return "unknown"
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

// describeVersionMismatch says that other versions than this one ran a battle. The text is escaped,
// because the versions may come from an untrusted replay file.
func describeVersionMismatch(ranBy []string) string {
	return display.EscapeLine(battles.CodeDiffers(ranBy, Version()))
}
