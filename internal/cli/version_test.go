package cli

import (
	"runtime/debug"
	"testing"
)

func TestTheVersionCoversAllOfAProgramsCode(t *testing.T) {
	check := func(name, want, release string, info debug.BuildInfo) {
		t.Helper()
		if got := versionOf(&info, release, func() string { return "d1" }); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	revision := debug.BuildSetting{Key: "vcs.revision", Value: "0123456789abcdef"}
	committed := []debug.BuildSetting{revision, {Key: "vcs.modified", Value: "false"}}
	edited := []debug.BuildSetting{revision, {Key: "vcs.modified", Value: "true"}}
	fogline := func(version string) debug.Module { return debug.Module{Path: modulePath, Version: version} }

	check("a release", "v1.0.0", "", debug.BuildInfo{Main: fogline("v1.0.0"), Settings: committed})
	check("a named build", "v7", "v7", debug.BuildInfo{Main: fogline(devel)})
	check("an edited checkout", "v1.0.0+dirty.build.d1", "",
		debug.BuildInfo{Main: fogline("v1.0.0+dirty"), Settings: edited})
	check("no git", "(devel)+build.d1", "", debug.BuildInfo{Main: fogline(devel)})

	studio := debug.Module{Path: "example.com/game", Version: devel}
	installed := debug.Module{Path: "example.com/game", Version: "v2.1.0", Sum: "h1:x"}
	released := []*debug.Module{{Path: modulePath, Version: "v1.0.0"}}
	localFolder := &debug.Module{Path: "..", Version: devel}
	replaced := []*debug.Module{{Path: modulePath, Version: "v1.0.0", Replace: localFolder}}

	check("a studio's commit", "v1.0.0+game.0123456789ab", "",
		debug.BuildInfo{Main: studio, Deps: released, Settings: committed})
	check("a studio's release", "v1.0.0+game.v2.1.0", "", debug.BuildInfo{Main: installed, Deps: released})
	check("a studio's edit", "v1.0.0+build.d1", "", debug.BuildInfo{Main: studio, Deps: released, Settings: edited})
	check("a studio's named build", "v7+build.d1", "v7", debug.BuildInfo{Main: studio, Deps: released})
	check("code from a folder", "v1.0.0+build.d1", "",
		debug.BuildInfo{Main: studio, Deps: replaced, Settings: committed})
}
