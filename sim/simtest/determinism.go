package simtest

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/visibility"
)

func (s *script) hashes() (hashes []uint64, err error) {
	err = s.play(func(w *sim.World, _ *visibility.Frame) error {
		hashes = append(hashes, w.Hash())
		return nil
	})
	return hashes, err
}

// compareHashes plays the script, and compares each tick's hash with that of another run.
func (s *script) compareHashes(other []uint64) error {
	return s.play(func(w *sim.World, _ *visibility.Frame) error {
		if int(w.Tick()) > len(other) || w.Hash() != other[w.Tick()-1] {
			return fmt.Errorf("two runs of one battle differ at tick %d", w.Tick())
		}
		return nil
	})
}

func (s *script) checkDeterminism() error {
	first, err := s.hashes()
	if err != nil {
		return err
	}
	return s.compareHashes(first)
}

// hashFileVariable is the environment variable that tells the 32-bit run where to write its hashes.
const hashFileVariable = "FOGLINE_SIMTEST_HASHES"

// check32Bit runs the calling test again under GOARCH=386, and compares the hashes of the two runs.
func (s *script) check32Bit(t *testing.T) {
	if path := os.Getenv(hashFileVariable); path != "" {
		hashes, err := s.hashes()
		failOnError(t, err)
		text, err := json.Marshal(hashes)
		failOnError(t, err)
		failOnError(t, os.WriteFile(path, text, 0o600))
		return
	}
	if runtime.GOARCH != "amd64" || runtime.GOOS == "darwin" {
		t.Skipf("%s/%s cannot run a GOARCH=386 build", runtime.GOOS, runtime.GOARCH)
	}

	path := filepath.Join(t.TempDir(), "hashes")
	onlyThis := "^" + strings.ReplaceAll(regexp.QuoteMeta(t.Name()), "/", "$/^") + "$"
	again := exec.CommandContext(t.Context(), "go", "test", "-count=1", "-vet=off", "-run", onlyThis, ".")
	again.Env = append(os.Environ(), "GOARCH=386", "CGO_ENABLED=0", hashFileVariable+"="+path)
	if output, err := again.CombinedOutput(); err != nil {
		t.Fatalf("the GOARCH=386 run failed: %v\n%s", err, output)
	}
	text, err := os.ReadFile(path)
	failOnError(t, err)
	var hashes []uint64
	failOnError(t, json.Unmarshal(text, &hashes))
	failOnError(t, s.compareHashes(hashes))
}

// Most restored copies and new clients are checked for shortRunTicks. One in every longRunPeriod is
// checked until the battle ends.
const (
	shortRunTicks = 2
	longRunPeriod = 100
)

// stillChecked reports whether a copy or a client that started at the tick since is still checked
// after the tick now.
func stillChecked(since, now uint32) bool {
	return now-since < shortRunTicks || since%longRunPeriod == 1
}

// checkRestore restores copies of the battle as it runs, and checks that they continue identically.
func (s *script) checkRestore() error {
	type restored struct {
		*sim.World
		at uint32
	}
	var copies []restored
	var frame visibility.Frame
	var got, want protocol.View
	return s.play(func(w *sim.World, original *visibility.Frame) error {
		now := uint32(w.Tick())
		hash := w.Hash()
		for _, c := range copies {
			c.Step(s.commands[now-1], &frame)
			if c.Hash() != hash {
				return fmt.Errorf("restored at tick %d, the battle differs at tick %d, %s",
					c.at, now, firstDifference(c.World, w))
			}
			for team := range s.scene.Teams {
				frame.View(team, &got)
				original.View(team, &want)
				if !sameView(&got, &want) {
					return fmt.Errorf("restored at tick %d, team %d has another view at tick %d", c.at, team, now)
				}
			}
		}
		copies = slices.DeleteFunc(copies, func(c restored) bool { return !stillChecked(c.at, now) })
		if (now-1)%s.stride != 0 {
			return nil
		}
		world, err := sim.Restore(s.rules, w.Snapshot())
		if err != nil {
			return fmt.Errorf("restoring tick %d: %w", now, err)
		}
		copies = append(copies, restored{world, now})
		return nil
	})
}

func firstDifference(a, b *sim.World) string {
	others := b.Inspect()
	for i, object := range a.Inspect() {
		if i >= len(others) || others[i].ID != object.ID {
			return "in which objects exist"
		}
		for _, name := range slices.Sorted(maps.Keys(object.Fields)) {
			if object.Fields[name] != others[i].Fields[name] {
				return fmt.Sprintf("in %s of a %s", name, object.Kind)
			}
		}
	}
	return "outside the fields of its objects"
}
