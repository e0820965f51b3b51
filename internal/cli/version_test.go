package cli

import (
	"runtime/debug"
	"testing"
)

func TestTheVersionCoversAllOfAProgramsCode(t *testing.T) {
	commit := func(modified string) []debug.BuildSetting {
		return []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.modified", Value: modified}}
	}
	own := func(version string) debug.Module { return debug.Module{Path: module, Version: version} }
	studio := debug.Module{Path: "example.com/game", Version: devel}
	installed := debug.Module{Path: "example.com/game", Version: "v2.1.0", Sum: "h1:x"}
	released := []*debug.Module{{Path: module, Version: "v1.0.0"}}
	replaced := []*debug.Module{{Path: module, Version: "v1.0.0", Replace: &debug.Module{Path: "..", Version: devel}}}
	for _, c := range []struct {
		name          string
		info          debug.BuildInfo
		release, want string
	}{
		{"a release", debug.BuildInfo{Main: own("v1.0.0"), Settings: commit("false")}, "", "v1.0.0"},
		{"a named build", debug.BuildInfo{Main: own(devel)}, "v7", "v7"},
		{"an edited checkout", debug.BuildInfo{Main: own("v1.0.0+dirty"), Settings: commit("true")}, "", "v1.0.0+dirty.build.d1"},
		{"no git", debug.BuildInfo{Main: own(devel)}, "", "(devel)+build.d1"},
		{"a studio's commit", debug.BuildInfo{Main: studio, Deps: released, Settings: commit("false")}, "", "v1.0.0+game.0123456789ab"},
		{"a studio's release", debug.BuildInfo{Main: installed, Deps: released}, "", "v1.0.0+game.v2.1.0"},
		{"a studio's edit", debug.BuildInfo{Main: studio, Deps: released, Settings: commit("true")}, "", "v1.0.0+build.d1"},
		{"a studio's named build", debug.BuildInfo{Main: studio, Deps: released}, "v7", "v7+build.d1"},
		{"code from a folder", debug.BuildInfo{Main: studio, Deps: replaced, Settings: commit("false")}, "", "v1.0.0+build.d1"},
	} {
		if got := versionOf(&c.info, c.release, func() string { return "d1" }); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}
