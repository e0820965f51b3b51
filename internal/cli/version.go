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

	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/persistence/battles"
)

const (
	module = "github.com/fogline/fogline"
	// devel is what Go calls a module that it builds from a folder.
	devel = "(devel)"
)

type versionCmd struct{}

func (versionCmd) Run(env *environment) error {
	_, err := fmt.Fprintf(env.Stdout, "fogline %s %s %s/%s\n", Version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

// release, if set with -ldflags -X, names a build of Fogline that Go cannot date by itself.
var release string

// Version names all the code that runs battles. It is Fogline's version, and then after a plus sign
// whatever that does not cover: a studio's game, or changes that are in no commit.
func Version() string { return version() }

var version = sync.OnceValue(func() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	return versionOf(info, release, programDigest)
})

func versionOf(info *debug.BuildInfo, release string, digest func() string) string {
	engine := release
	for _, m := range append(slices.Clone(info.Deps), &info.Main) {
		if engine == "" && m.Path == module {
			engine = m.Version
		}
	}
	if engine == "" {
		engine = devel
	}
	source, known := sourceOf(info)
	switch {
	case info.Main.Path == module && (release != "" || known && engine != devel):
		return engine
	case known:
		return withSuffix(engine, "game."+source)
	}
	return withSuffix(engine, "build."+digest())
}

func withSuffix(version, suffix string) string {
	if strings.Contains(version, "+") {
		return version + "." + suffix
	}
	return version + "+" + suffix
}

// sourceOf returns the commit or version of the main module, if that settles all of the program's code.
// Unlike a digest of the program, it is the same on every platform, and says what to check out.
func sourceOf(info *debug.BuildInfo) (source string, known bool) {
	settings := map[string]string{}
	for _, s := range info.Settings {
		settings[s.Key] = s.Value
	}
	// A dependency without a version comes from a folder, which may hold anything.
	fromFolder := slices.ContainsFunc(info.Deps, func(m *debug.Module) bool {
		if m.Replace != nil {
			m = m.Replace
		}
		return m.Version == "" || m.Version == devel
	})
	switch {
	case fromFolder || settings["-tags"] != "":
		return "", false
	case settings["vcs.modified"] == "false" && settings["vcs.revision"] != "":
		return fmt.Sprintf("%.12s", settings["vcs.revision"]), true
	}
	return info.Main.Version, info.Main.Sum != ""
}

// programDigest returns a short hash of the running program's file.
func programDigest() string {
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

// otherCode says that those versions ran a battle, and not this one. A file may hold any text for them.
func otherCode(ranBy []string) string { return admin.Line(battles.CodeDiffers(ranBy, Version())) }
