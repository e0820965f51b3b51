package server

import (
	"errors"
	"io/fs"
	"runtime/metrics"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/server/datadir"
)

// maxCrashStack bounds the stack that the lobby stores. The innermost calls come first.
const maxCrashStack = 4 << 10

func (c Config) recordsCrashes() bool {
	return c.OwnsProcess && slices.Contains(c.Roles, wire.RoleBattle)
}

// pastCrashes returns the battles in which earlier processes with this data folder have lately died. It removes
// the other crash files.
func (c Config) pastCrashes() (crashes []node.PastCrash) {
	if !c.recordsCrashes() {
		return nil
	}
	for _, crash := range datadir.ReadCrashes(c.Data) {
		battle, stack := actors.FindTraced(crash.Output)
		if battle == "" || time.Since(crash.At) >= wire.RunawayExpiry {
			crash.Remove()
			continue
		}
		cause := "it caused a fatal error, such as a lack of memory"
		if strings.Contains(crash.Output, "runtime.newstack(") {
			cause = "its stack overflowed"
		}
		stack = stack[:min(len(stack), maxCrashStack)]
		runaway := wire.Runaway{Battle: battle, Node: crash.Node, Cause: cause, Stack: stack}
		crashes = append(crashes, node.PastCrash{Runaway: runaway, Forget: crash.Remove})
	}
	return crashes
}

// recordCrash leaves the next process an account of this one's death. A worker without a folder leaves none.
func (s *Server) recordCrash(config Config, id string) {
	if !config.recordsCrashes() {
		return
	}
	remove, err := datadir.RecordCrash(config.Data, id)
	if err == nil {
		s.onClose(remove)
	} else if !errors.Is(err, fs.ErrNotExist) {
		s.log.Info().Err(err).Msg("cannot keep a crash file in the data folder")
	}
}

// memoryInUse returns the bytes of the process's heap and stacks.
func memoryInUse() uint64 {
	samples := []metrics.Sample{
		{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"},
	}
	metrics.Read(samples)
	return samples[0].Value.Uint64() + samples[1].Value.Uint64()
}
