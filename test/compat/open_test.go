package compat

import (
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// A release is the folder of one's samples.
type release string

func eachRelease(t *testing.T, test func(*testing.T, release)) {
	t.Parallel()
	folders, err := filepath.Glob("testdata/v*")
	if err != nil || len(folders) == 0 {
		t.Fatalf("found no release: %v", err)
	}
	if NewRelease != "" {
		t.Skip("a release is being recorded")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { test(t, release(folder)) })
	}
}

func (r release) file(name string) string { return filepath.Join(string(r), name) }

func (r release) unzip(t *testing.T, name string) (folder string) {
	archive, err := zip.OpenReader(r.file(name))
	testutil.Check(t, err)
	folder = t.TempDir()
	testutil.Check(t, errors.Join(os.CopyFS(folder, archive), archive.Close()))
	return folder
}

func (r release) contents(t *testing.T) contents {
	file, err := os.Open(r.file(contentsFile))
	testutil.Check(t, err)
	unpacker, err := gzip.NewReader(file)
	testutil.Check(t, err)
	text, err := io.ReadAll(unpacker)
	testutil.Check(t, errors.Join(err, file.Close()))
	return decode[contents](t, text)
}

func TestDataFoldersOpenWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) { openWhole(t, r.unzip(t, dataFile), r.contents(t)) })
}

func TestBackupsRestoreWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		data := t.TempDir()
		run(t, "restore", r.file(backupFile), "--data", data)
		openWhole(t, data, r.contents(t))
	})
}

func TestRuleFilesStillLoad(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) { run(t, "rules", "check", r.unzip(t, rulesFile)) })
}

// A reader checks a server against what was put into its storage.
type reader struct {
	server
	contents
}

func openWhole(t *testing.T, data string, c contents) {
	began := time.Now()
	r := reader{serve(t, data), c}
	r.checkStandings(began)
	for _, b := range r.Battles {
		r.awaitBattle(b.ID, map[bool]string{true: "paused", false: "running"}[b.Paused])
	}
	r.checkAnswers()
	r.checkSigningIn()
	for _, b := range r.Battles {
		r.carryOn(b)
	}
	for _, replay := range r.Replays {
		r.checkReplay(replay)
	}
}

// leastWait is well within the time for which a new lobby keeps what absent players wait for.
const leastWait = 5 * time.Second

func (r reader) checkStandings(began time.Time) {
	for _, p := range r.People {
		if p.Standing == nil {
			continue
		}
		now := await[protocol.Standing](r.t, r.resume(p))
		if now.State == protocol.StateFree && time.Since(began) > leastWait {
			r.t.Logf("the machine was too slow to see what %s waited for", p.Name)
			continue
		}
		now.Cause = p.Standing.Cause
		if !reflect.DeepEqual(&now, p.Standing) {
			r.t.Errorf("%s stood at %+v, and stands at %+v", p.Name, p.Standing, now)
		}
	}
}

func (r reader) checkAnswers() {
	for _, q := range r.Questions {
		var c *client.Client
		if q.Op == "catalog" {
			dropSecrets(q.Answer)
		}
		expect(r.t, q, q.Answer, r.ask(q, func(name string) *client.Client { c = r.resume(r.person(name)); return c }))
		if c != nil {
			c.Close()
		}
	}
}

// dropSecrets takes from a recorded catalog what v1.0.0 gave away: the secret settings, and the kind that only those name.
func dropSecrets(catalog any) {
	kinds := at(catalog, "kinds").(object)
	delete(kinds, "repair_kit")
	for _, traits := range kinds {
		for _, component := range []string{"bot", "drops"} {
			settings, _ := traits.(object)[component].(object)
			clear(settings)
		}
	}
}

func (r reader) checkSigningIn() {
	for _, p := range r.People {
		ways := map[string]client.Options{"a refresh token": {RefreshToken: p.RefreshToken}}
		for method := range p.Logins {
			ways[method] = client.Options{Login: p.login(r.t, method)}
		}
		for way, options := range ways {
			c, err := client.Dial(bounded(r.t), r.url, options)
			if refusal, _ := errors.AsType[protocol.Error](err); refusal.Code != p.Refused || err != nil && p.Refused == "" {
				r.t.Errorf("%s, by %s, should get %q: %v", p.Name, way, p.Refused, err)
			}
			if err != nil {
				continue
			}
			profile := await[protocol.Profile](r.t, c)
			slices.Sort(profile.Methods)
			if profile.ID != p.ID || profile.Name != p.Name || !slices.Equal(profile.Methods, slices.Sorted(maps.Keys(p.Logins))) {
				r.t.Errorf("%s, by %s, is %+v", p.Name, way, profile)
			}
			c.Close()
		}
	}
}

// carryOn has the player return to the seat, and be obeyed there.
func (r reader) carryOn(b battle) {
	c := r.resume(r.person(b.Player))
	defer c.Close()
	if b.Paused {
		r.admin("battle", "resume", b.ID)
	}
	if b.Resident {
		testutil.Check(r.t, c.Play(b.Game, b.Mode))
	}
	view := act(r.t, c)
	if got := view.Battle; got.ID != b.ID || got.Seat != b.Seat || got.Scene.Mode != b.Mode || view.Tick <= b.Tick || len(view.Objects) == 0 {
		r.t.Errorf("left %+v, and came back to seat %d of %s at tick %d, with %d objects", b, got.Seat, got.ID, view.Tick, len(view.Objects))
	}
	if b.Resident {
		r.renewRules(b, c)
	}
	if b.Code != "" {
		guest := r.dial(client.Options{})
		defer guest.Close()
		do(r.t, guest, protocol.Enter{Code: b.Code})
		if entered := await[protocol.Battle](r.t, guest); entered.ID != b.ID {
			r.t.Errorf("the code of %s leads to %s", b.ID, entered.ID)
		}
	}
}

// renewRules has a persistent battle take this build's own rules, as it does in an upgrade where none were pushed.
func (r reader) renewRules(b battle, c *client.Client) {
	r.admin("rules", "rollback", b.Game, "--to=0")
	for pushed := true; pushed; {
		kinds := await[protocol.Battle](r.t, c).Scene.Schema.Kinds
		pushed = slices.ContainsFunc(kinds, func(k protocol.Kind) bool { return k.Name == pushedKind })
	}
	if got := act(r.t, c).Battle; got.ID != b.ID || got.Seat != b.Seat {
		r.t.Errorf("under new rules, %+v became seat %d of %s", b, got.Seat, got.ID)
	}
}

// checkReplay exports a stored log again. Under other physics it has fewer hashes, and a warning.
func (r reader) checkReplay(stored replay) {
	file := filepath.Join(r.t.TempDir(), "again.replay")
	if _, stderr, ok := try(r.t, "replay", "export", stored.Battle, file, "--data", r.data); !ok {
		r.t.Fatal(stderr)
	}
	info := maps.Clone(stored.Info.(object))
	delete(info, "hashed_ticks")
	expect(r.t, "the replay of "+stored.Game, info, decode[any](r.t, run(r.t, "replay", "info", "--json", file)))
}

func TestReplayFilesPlayToTheirEnd(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		for _, replay := range r.contents(t).Replays {
			t.Run(replay.Game, func(t *testing.T) {
				t.Parallel()
				file := r.file(replay.Game + ".replay")
				expect(t, file, replay.Info, decode[any](t, run(t, "replay", "info", "--json", file)))
				// Under other physics it fails, but its own rule files must still load.
				if _, stderr, _ := try(t, "replay", "verify", file); strings.Contains(stderr, "cannot") {
					t.Error(stderr)
				}
				watch(t, file, fmt.Sprint(at(replay.Info, "last")))
			})
		}
	})
}

func watch(t *testing.T, file, last string) {
	link, _ := start(t, "replay", "watch", file)
	page, ticket, _ := strings.Cut(link, "/#ticket=")
	viewer, err := client.Watch(bounded(t), page, ticket, protocol.Cue{Speed: new(protocol.MaxSpeed), Team: new(protocol.AllSeeing)}, client.Options{})
	testutil.Check(t, err)
	defer func() { _ = viewer.Close() }() // It was only read.
	for ctx := bounded(t); ; {
		update, err := viewer.Next(ctx)
		testutil.Check(t, err)
		switch update := update.(type) {
		case client.Desync, protocol.Error:
			t.Fatal(update)
		case *client.View:
			if len(update.Objects) == 0 {
				t.Fatalf("tick %d shows nothing", update.Tick)
			} else if fmt.Sprint(update.Tick) == last {
				return
			}
		}
	}
}
