package sim_test

import (
	"encoding/binary"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/internal/snapfile"
)

// restoreAndExercise checks that a snapshot is either rejected, or gives a battle that runs and can
// be saved again.
func restoreAndExercise(t *testing.T, rules *sim.Rules, snapshot []byte) {
	w, err := sim.Restore(rules, snapshot)
	if err != nil {
		return
	}
	w.Inspect()
	exercise(w, 6)
	if _, err := sim.Restore(rules, w.Snapshot()); err != nil {
		t.Fatalf("the battle went on to a state that is rejected: %v", err)
	}
}

// FuzzSnapshot mutates a small snapshot's bytes. It recomputes the checksum, so that the mutations
// reach the parser.
func FuzzSnapshot(f *testing.F) {
	rules := testutil.Must(load(validRules))
	snapshot := playBriefly(rules).Snapshot()
	f.Add(snapshot[:len(snapshot)-8])
	f.Add([]byte("FOGS\x01\x01a\xff\xff\xff\xff\x07"))
	f.Fuzz(func(t *testing.T, body []byte) {
		snapshot := binary.LittleEndian.AppendUint64(slices.Clone(body), xxhash.Sum64(body))
		var err error
		fuzztest.Allocates(t, 200, len(body), func() { _, err = snapfile.Read(snapshot) })
		if _, digestErr := sim.Digests(snapshot); err == nil && digestErr != nil {
			t.Fatalf("it can be read, but has no digests: %v", digestErr)
		}
		restoreAndExercise(t, rules, snapshot)
	})
}

// The ways in which FuzzRestore changes a section.
const (
	setColumn = iota
	setCell
	addToCell
	dropRow
	repeatRow
	renameColumn
	changeTypes
)

func change(s snapfile.Section, script *fuzztest.Script) snapfile.Section {
	if s.Len() == 0 {
		s.Bytes = slices.Clone(s.Bytes)
		if len(s.Bytes) > 0 {
			s.Bytes[script.Below(len(s.Bytes))] = byte(script.Number())
		}
		return s
	}
	width := len(s.Columns)
	how := script.Below(changeTypes)
	column := script.Below(width)
	value := script.Number()
	row := script.Below(s.Len()) * width
	switch how {
	case setColumn:
		for cells := range s.Rows() {
			cells[column] = value
		}
	case setCell:
		s.Cells[row+column] = value
	case addToCell:
		s.Cells[row+column] += value
	case dropRow:
		s.Cells = slices.Delete(s.Cells, row, row+width)
	case repeatRow:
		s.Cells = append(s.Cells, s.Cells[row:row+width]...)
	case renameColumn:
		s.Columns[column] += "'"
	}
	return s
}

// FuzzRestore changes the rows and cells in snapshots of the stock games.
func FuzzRestore(f *testing.F) {
	battles := stockBattles()
	for _, seed := range []struct {
		section, column string
		value           int
	}{
		{"clock", "tick", math.MaxInt32},
		{"objects", "party.team", sim.Nobody},
		{"places", "team", -2},
		{"queue.damage", "by.seat", -2},
		{"component.body", "x", math.MaxInt32},
		{"component.body", "y", math.MinInt32},
		{"team.0.contacts", "alias", 1},
		{"team.0.contacts", "kind", 9},
		{"team.0.aliases", "last", 0},
		{"component.builder", "standing", -2},
		{"component.capture_point", "holder", -2},
	} {
		for i, b := range battles {
			sections := testutil.Must(snapfile.Read(b.snapshot))
			if s := sections[seed.section]; s.Len() > 0 {
				sectionIndex := slices.Index(slices.Sorted(maps.Keys(sections)), seed.section)
				f.Add(fuzztest.Write(i, sectionIndex, setColumn, slices.Index(s.Columns, seed.column), seed.value))
			}
		}
	}
	f.Fuzz(func(t *testing.T, choices []byte) {
		script := fuzztest.Script(choices)
		b := fuzztest.Pick(&script, battles)
		sections := testutil.Must(snapfile.Read(b.snapshot))
		names := slices.Sorted(maps.Keys(sections))
		for left := 16; left > 0 && len(script) > 0; left-- {
			name := fuzztest.Pick(&script, names)
			sections[name] = change(sections[name], &script)
		}
		restoreAndExercise(t, b.rules, encodeSections(sections))
	})
}

func encodeSections(sections map[string]snapfile.Section) []byte {
	var out snapfile.Writer
	out.Reset()
	for _, name := range slices.Sorted(maps.Keys(sections)) {
		s := sections[name]
		if len(s.Columns) == 0 {
			out.Bytes(name, s.Bytes)
			continue
		}
		for _, cell := range s.Cells {
			out.Cell(cell)
		}
		out.EndSection(name, s.Columns)
	}
	snapshot, _ := out.Finish()
	return snapshot
}
