package sim_test

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// checkFaults checks that an error is useful to an author: each mistake has a file, a line, and a
// short cause that is safe to print.
func checkFaults(t *testing.T, err error) {
	faults, ok := errors.AsType[rules.Faults](err)
	if !ok || len(faults) == 0 {
		t.Fatalf("rejected without a list of mistakes: %v", err)
	}
	for _, fault := range faults {
		printable := fault.Cause != "" && len(fault.Cause) <= 4000 &&
			!strings.ContainsFunc(fault.Cause, unicode.IsControl)
		if fault.File == "" || fault.Line < 1 || !printable {
			t.Fatalf("the fault is %q", fault)
		}
	}
}

const moreRules = `
behaviours:
  rover: &rover {scout: {}, fail: {scout: {}}}
  twin: *rover
maps:
  cellar:
    mirror: true
    heights: {step: 5, rows: 12 3.}
    hills: [{at: [{x: 9, y: 9}, {x: 90, y: 9}], across: 40, height: 10}, {count: 2, even: true, across: 64, height: 9}]
    ground: [{texture: dirt}, {texture: road, at: {x: 1, y: 1}}]
    objects: {kind: crate, at: {x: 72, y: 20, heading: -90}}
    places: {use: spawn, team: 0, x: 20, y: 72}
    tiles:
      legend: {"#": {kind: crate, texture: rock}, S: {use: spawn}}
      rows: |
        #..
        .S.
        ...
modes:
  brawl:
    match: nothing
    team: nothing
    seat: seat
    parameters: {map: {default: cellar, choices: [cellar, yard]}, team_size: {default: 1, min: 1, max: 2}}
`

// FuzzRules checks that any text is either rejected with useful errors, or can be played in every
// mode.
func FuzzRules(f *testing.F) {
	testutil.Must(load(validRules + "---" + moreRules))
	f.Add(validRules + "---" + moreRules)
	for i := 0; i < len(validRules); i += 7 {
		f.Add(validRules[:i] + validRules[i+1:])
	}
	f.Fuzz(func(t *testing.T, text string) {
		loaded, err := load(text)
		if err != nil {
			checkFaults(t, err)
			return
		}
		for _, mode := range loaded.Describe().Modes {
			exercise(testutil.Must(sim.New(loaded, sim.Setup{Mode: mode.Name})), 6)
		}
	})
}

// FuzzEditedRules changes words and numbers in the stock games' files. If the result loads, it is
// used to start a battle and to restore one that was saved under the original rules.
func FuzzEditedRules(f *testing.F) {
	battles := stockBattles()
	comments := regexp.MustCompile(`(?m)(^| )# .*`)
	settings := regexp.MustCompile(`(\w+): (\[[^]\n]*]|\{[^{}\n]*}|[^\s,[\]{}|]+)`)
	for i := range battles {
		f.Add(fuzztest.Write(i, i, 7*i, i, i))
	}
	f.Fuzz(func(t *testing.T, choices []byte) {
		script := fuzztest.Script(choices)
		b := fuzztest.Pick(&script, battles)
		files := slices.Clone(b.rules.Files())
		for left := 3; left > 0 && len(script) > 0; left-- {
			file := &files[script.Below(len(files))]
			text := comments.ReplaceAllString(string(file.Data), "")
			all := settings.FindAllStringSubmatchIndex(text, -1)
			if len(all) == 0 {
				continue
			}
			at := fuzztest.Pick(&script, all)
			value := text[at[4]:at[5]]
			switch script.Below(4) {
			case 0:
				value = strconv.FormatInt(script.Number(), 10) + strings.TrimLeft(value, "-0123456789.")
			case 1:
				other := fuzztest.Pick(&script, all)
				value = text[other[4]:other[5]]
			case 2:
				if cut := strings.Index(value, ","); cut > 0 {
					value = value[:cut] + value[len(value)-1:]
				}
			case 3:
				value = ""
			}
			file.Data = []byte(text[:at[4]] + value + text[at[5]:])
		}
		loaded, err := b.rules.With(files)
		if err != nil {
			checkFaults(t, err)
			return
		}
		if w, err := sim.New(loaded, b.setup); err == nil {
			exercise(w, 30)
		}
		restoreAndExercise(t, loaded, b.snapshot)
	})
}
