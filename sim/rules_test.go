package sim_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

func TestErrorsNameFileLineAndCause(t *testing.T) {
	for _, c := range []struct{ want, text string }{
		{`game.yaml:1: these rules are for "other", not for test`, edited("game: test", "game: other")},
		{`game.yaml:1: tick: "1.5ms" is not whole milliseconds from 5ms to 250ms`, "tick: 1.5ms\n" + validRules},
		{`game.yaml:6: a rule file has no key "kind"; did you mean "kinds"?`, edited("kinds:", "kind:")},
		{`game.yaml:3: there is no map "yrad"; did you mean "yard"?`, edited("map: yard", "map: yrad")},
		{`game.yaml:13: tank has tracks but no controls`, edited("    controls: {}\n", "")},
		{`game.yaml:13: tank cannot have both tracks and slides`, validRules + "    slides:\n"},
		{`game.yaml:16: there is no component "sihgt"; did you mean "sight"?`, edited("sight:", "sihgt:")},
		{
			`game.yaml:16: sight has no setting "Mast"; did you mean "mast"?`,
			edited("range: 200", "range: 200, Mast: 3"),
		},
		{`game.yaml:16: sight has no setting "rnage"; did you mean "range"?`, edited("range: 200", "rnage: 200")},
		{
			`game.yaml:14: there is no component "boyd"; did you mean "body"?`,
			edited("body: {length: 30", "boyd: {length: 30") + "  heir: {extends: tank}\n",
		},
		{
			`game.yaml:18: a extends the unknown kind "tnk"; did you mean "tank"?`,
			validRules + "  a: {extends: tnk}\n  b: {extends: a, without: sight, slides: {}}\n",
		},
		{`game.yaml:16: sight needs range`, edited("range: 200", "")},
		{`game.yaml:16: sight takes settings, as in {name: value}`, edited("{range: 200}", "200")},
		{`game.yaml:16: range: "5000" is outside 0 to 4096`, edited("range: 200", "range: 5000")},
		{`game.yaml:16: range: "1,5" is not a number such as 12.5 (in px)`, edited("range: 200", `range: "1,5"`)},
		{`game.yaml:16: range: "200 m" is not a number such as 12.5 (in px)`, edited("range: 200", `range: 200 m`)},
		{`game.yaml:14: mass: "2.5" is not a whole number`, edited("mass: 2000", "mass: 2.5")},
		{`game.yaml:9: delay: "3" needs a unit, as in 250ms, 1.5s or 5m`, edited("[tank]", "[tank], delay: 3")},
		{`game.yaml:9: nothing cannot be used here: it has no body`, edited("[tank]", "[nothing]")},
		{
			`game.yaml:12: body needs circles, or a length and width of at least 4`,
			edited("width: 20, height: 20", "height: 20"),
		},
		{`game.yaml:10: crate is static, so it may never change, but its body can`, edited("remembered", "static")},
		{
			`game.yaml:7: nothing extends the unknown kind "tnk"; did you mean "tank"?`,
			edited("nothing: {}", "nothing: {extends: tnk}"),
		},
		{`game.yaml:19: a extends itself: a → b → a`, validRules + "  a: {extends: b}\n  b: {extends: a}\n"},
		{`game.yaml:20: tank is already defined at game.yaml:13`, validRules + "---\nkinds:\n  tank: {}\n"},
		{`game.yaml:7: the text is not UTF-8; save the file as UTF-8`, edited("nothing: {}", "nothing: {} # caf\xe9")},

		{
			`game.yaml:17: acceleration: "0.1" is too small to have any effect; write 0 or a larger number`,
			edited("acceleration: 100", "acceleration: 0.1"),
		},
		{
			`game.yaml:20: color has no value (text that starts with # needs quotes)`,
			validRules + "    look:\n      shape: tank\n      color: #ff0000\n",
		},
		{
			`game.yaml:18: the name "a\x1b[2J" is not 1 to 64 letters, digits, spaces, dots, hyphens and underscores`,
			validRules + `  "a\e[2J": {}`,
		},
	} {
		for _, ending := range []string{"\n", "\r\n"} {
			if _, err := load(strings.ReplaceAll(c.text, "\n", ending)); err == nil || err.Error() != c.want {
				t.Errorf("\n got %v\nwant %s", err, c.want)
			}
		}
	}
}

func TestEveryErrorIsReportedOnceInOrder(t *testing.T) {
	_, err := load(edited("range: 200", "range: far", "size: 256", "size: 99999") + "  heir: {extends: tank}\n")
	wantError(t, err, "game.yaml:5: size: \"99999\" is outside 128 to 16384\ngame.yaml:16: range: \"far\" is not")
	if lines := strings.Count(err.Error(), "\n") + 1; lines != 2 {
		t.Errorf("got %d faults", lines)
	}
}

func TestUnreadableFiles(t *testing.T) {
	for cause, text := range map[string]string{
		"line 15 is indented with a tab":        edited("    controls", "\tcontrols"),
		"game.yaml:18: not valid YAML":          validRules + "    sight: {range: 1}\n",
		"game.yaml:16: not valid YAML":          edited("range: 200", "range: \x01"),
		"flow mapping from line 16":             edited("range: 200}", "range: 200"),
		"stands inside its own anchor":          validRules + "  a: &a {b: *a}\n",
		"line 13 has a no-break space":          edited("  tank:", "  tank:\u00a0"),
		"game.yaml:1: the file is over 1 MiB":   strings.Repeat("# padding\n", 110_000),
		"game.yaml:1: a rule file holds keys":   "just some words",
		"game.yaml:1: no file says which game ": "",
	} {
		_, err := load(text)
		wantError(t, err, cause)
	}
}

func TestShortFilesThatExpandTooFarAreRejected(t *testing.T) {
	lines := func(count int, format string) (text string) {
		for i := range count {
			text += fmt.Sprintf(format, i)
		}
		return text
	}
	chain := func(count int) (text string) {
		for i := range count {
			text += fmt.Sprintf("  k%d: {extends: k%d}\n", i, i+1)
		}
		return text
	}
	for _, c := range []struct{ cause, text string }{
		{
			"game.yaml:1: this is nested over 16 deep",
			"kinds: " + strings.Repeat("[", 40_000) + strings.Repeat("]", 40_000),
		},
		{"game.yaml:2: this is nested over 16 deep", "kinds:\n" + strings.Repeat("- ", 20_000)},
		{
			"game.yaml:2: this is nested over 16 deep",
			"kinds:\n" + strings.Repeat("- ", 9) + strings.Repeat("[", 9) + strings.Repeat("]", 9),
		},
		{"not valid YAML", "[" + strings.Repeat("- ", 20_000) + "]"},
		{"the rules are too large", validRules + "behaviours:\n  a: &a {scout: {}}\n" +
			lines(15, "  b%d: &b {scout: {}, pass: *a, fail: *a}\n  c%[1]d: &a {scout: {}, pass: *b, fail: *b}\n")},
		{"→ … → k", validRules + "  k: {extends: k0}\n" + chain(20) + "  k20: {extends: k}\n"},
		{"scatters more objects than its map has room for", edited("count: 3", "count: 10000")},
		{
			"has over 8 kinds or uses",
			edited("size: 256", "tiles: {rows: a, legend: {a: {kind: ["+strings.Repeat("crate, ", 9)+"]}}}"),
		},
		{"the rules are too large", validRules + "---\nmaps:\n  m: &m {tiles: {legend: {a: {kind: crate}}, rows: " +
			strings.Repeat(strings.Repeat("a", 128)+" ", 128) +
			"}, places: [" + strings.Repeat("{use: spawn, x: 1, y: 1}, ", 256) + "]}\n" + lines(20, "  m%d: *m\n")},
		{"is over 256 bytes long", strings.Repeat("k", 300) + ": [1]"},
		{"game.yaml:4098: over 4096 keys stand under one heading", "kinds:\n" + lines(5000, "  k%d: {}\n")},
		{"there are over 100 faults", validRules + lines(2000, "    k%d: 1\n")},
		{
			"the rules are too large",
			validRules + "    look: {shape: " + strings.Repeat("a", 100_000) + "}\n" +
				lines(200, "  k%d: {extends: tank}\n"),
		},
		{
			"game.yaml:3: duel with 2 seats has hills and ground that cover",
			edited("size: 256", "size: 256, hills: [&h {count: 1000, across: 2048, height: 1}, *h, *h]"),
		},
	} {
		_, err := load(c.text)
		wantError(t, err, c.cause)
		if err != nil && strings.Count(err.Error(), "\n") > 100 {
			t.Errorf("%s: too many faults are listed", c.cause)
		}
	}
}

// Files also come from storage and from replays, which do not pass through a folder.
func TestLimitsOnSizeApplyToFilesFromAnySource(t *testing.T) {
	game := testutil.Must(load(validRules))
	manyValues := "kinds: {a: [" + strings.Repeat("a,", 250_000) + "]}"
	padding := strings.Repeat("# padding\n", 100_000)
	for cause, texts := range map[string][]string{
		"0000.yaml:1: the file is over 1 MiB":                                     {padding + padding},
		"0004.yaml:1: with this one, the game's rule files are over 4 MiB in all": slices.Repeat([]string{padding}, 9),
		"1024.yaml:1: with this one, the game has over 1024 rule files":           make([]string, 2000),
		"0001.yaml:1: the rule files hold over 500000 keys and values":            {manyValues, manyValues},
	} {
		var files []rules.File
		folder := fstest.MapFS{}
		for i, text := range texts {
			files = append(files, rules.File{Name: fmt.Sprintf("%04d.yaml", i), Data: []byte(text)})
			folder[files[i].Name] = &fstest.MapFile{Data: files[i].Data}
		}
		_, err := game.With(files)
		wantError(t, err, cause)
		if !strings.Contains(cause, "values") {
			_, err = rules.Read(folder)
			wantError(t, err, cause)
		}
	}
	_, err := rules.Read(fstest.MapFS{"pipe.yaml": {Mode: fs.ModeNamedPipe}})
	wantError(t, err, "pipe.yaml:1: this is not a plain file")
}

func TestFilesThatMeanTheSameGiveTheSameBattle(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	want := playBriefly(testutil.Must(load(validRules))).Hash()
	for name, text := range map[string]string{
		"CRLF":           strings.ReplaceAll(validRules, "\n", "\r\n"),
		"BOM":            "\ufeff" + validRules,
		"UTF-16":         testutil.Must(utf16.NewEncoder().String(validRules)),
		"document marks": "%YAML 1.2\n---\n# Zoë's rules\n" + validRules + "...\n",
		"no final break": strings.TrimSpace(validRules),
		"spelled numbers": edited(
			"range: 200", `range: "200.0"`,
			"speed: 120", "speed: 120 px/s",
			"turning: 90", "turning: 9e1°/s",
			"mass: 100", "mass: '0100'",
		),
		"a lone item":    edited("[tank]", "tank"),
		"blank settings": edited("controls: {}", "controls:", "nothing: {}", "nothing:"),
		"an anchor":      edited("length: 20, width: 20", "length: &side 20, width: *side"),
		"inheritance": edited(
			"  tank:\n", "  hull:\n    abstract: true\n    body: {mass: 1, height: 10}\n    radar: {range: 5}\n"+
				"  tank:\n    extends: hull\n    without: radar\n",
			"width: 20, height: 10, mass", "width: 20, mass",
		),
	} {
		rules, err := load(text)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if playBriefly(rules).Hash() != want {
			t.Errorf("%s gives another battle", name)
		}
	}
	if playBriefly(testutil.Must(load(edited("speed: 120", "speed: 121")))).Hash() == want {
		t.Error("other rules give the same hash")
	}
}

func TestClientsGetTraitsInTheDesignersUnits(t *testing.T) {
	rules := testutil.Must(load(edited("[tank]", "[tank], delay: 1500ms")))
	seat, _ := rules.Kind("seat")
	got := testutil.Must(sim.New(rules, sim.Setup{})).Scene().Schema.Kinds[seat].Traits
	want := `{"spawner":{"anywhere":false,"delay":1.5,"district":0,"keep":false,` +
		`"squad_delay":10,"swap":4,"units":["tank"]}}`
	if string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
