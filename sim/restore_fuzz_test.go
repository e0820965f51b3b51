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
	"github.com/fogline/fogline/sim/internal/sheet"
)

// restoreAndGoOn checks that a snapshot is refused, or else makes a battle that runs and can be saved again.
func restoreAndGoOn(t *testing.T, rules *sim.Rules, snapshot []byte) {
	w, err := sim.Restore(rules, snapshot)
	if err != nil {
		return
	}
	w.Inspect()
	goOn(w, 6)
	if _, err := sim.Restore(rules, w.Snapshot()); err != nil {
		t.Fatalf("the battle went on to a state that is refused: %v", err)
	}
}

// FuzzSnapshot changes a small snapshot's bytes, and mends the checksum so that they reach what lies behind it.
func FuzzSnapshot(f *testing.F) {
	rules := testutil.Must(load(soundRules))
	snapshot := played(rules).Snapshot()
	f.Add(snapshot[:len(snapshot)-8])
	f.Add([]byte("FOGS\x01\x01a\xff\xff\xff\xff\x07"))
	f.Fuzz(func(t *testing.T, body []byte) {
		snapshot := binary.LittleEndian.AppendUint64(slices.Clone(body), xxhash.Sum64(body))
		var err error
		fuzztest.Allocates(t, 200, len(body), func() { _, err = sheet.Read(snapshot) })
		if _, digestErr := sim.Digests(snapshot); err == nil && digestErr != nil {
			t.Fatalf("it can be read, but has no digests: %v", digestErr)
		}
		restoreAndGoOn(t, rules, snapshot)
	})
}

// The ways in which FuzzRestore changes a sheet.
const (
	setColumn = iota
	setCell
	addToCell
	dropRow
	repeatRow
	renameColumn
	changes
)

func change(s sheet.Sheet, script *fuzztest.Script) sheet.Sheet {
	if s.Len() == 0 {
		s.Bytes = slices.Clone(s.Bytes)
		if len(s.Bytes) > 0 {
			s.Bytes[script.Below(len(s.Bytes))] = byte(script.Number())
		}
		return s
	}
	width := len(s.Columns)
	how := script.Below(changes)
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
		sheet, column string
		value         int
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
			sheets := testutil.Must(sheet.Read(b.snapshot))
			if s := sheets[seed.sheet]; s.Len() > 0 {
				f.Add(fuzztest.Write(i, slices.Index(slices.Sorted(maps.Keys(sheets)), seed.sheet), setColumn, slices.Index(s.Columns, seed.column), seed.value))
			}
		}
	}
	f.Fuzz(func(t *testing.T, choices []byte) {
		script := fuzztest.Script(choices)
		b := fuzztest.Pick(&script, battles)
		sheets := testutil.Must(sheet.Read(b.snapshot))
		names := slices.Sorted(maps.Keys(sheets))
		for left := 16; left > 0 && len(script) > 0; left-- {
			name := fuzztest.Pick(&script, names)
			sheets[name] = change(sheets[name], &script)
		}
		restoreAndGoOn(t, b.rules, written(sheets))
	})
}

func written(sheets map[string]sheet.Sheet) []byte {
	var out sheet.Writer
	out.Reset()
	for _, name := range slices.Sorted(maps.Keys(sheets)) {
		s := sheets[name]
		if len(s.Columns) == 0 {
			out.Bytes(name, s.Bytes)
			continue
		}
		for _, cell := range s.Cells {
			out.Cell(cell)
		}
		out.Sheet(name, s.Columns)
	}
	snapshot, _ := out.Finish()
	return snapshot
}
