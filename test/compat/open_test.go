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

// A release is the path of the folder that holds one release's samples.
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
	eachRelease(t, func(t *testing.T, r release) { checkDataFolder(t, r.unzip(t, dataFile), r.contents(t)) })
}

func TestBackupsRestoreWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		data := t.TempDir()
		run(t, "restore", r.file(backupFile), "--data", data)
		checkDataFolder(t, data, r.contents(t))
	})
}

func TestRuleFilesStillLoad(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) { run(t, "rules", "check", r.unzip(t, rulesFile)) })
}

// A sampleChecker compares a server that has opened a sample with what the release put into it.
type sampleChecker struct {
	server
	contents
}

// checkDataFolder serves a data folder, and checks that everything in it can still be used.
func checkDataFolder(t *testing.T, data string, c contents) {
	began := time.Now()
	r := sampleChecker{serve(t, data), c}
	r.checkStandings(began)
	for _, b := range r.Battles {
		state := "running"
		if b.Paused {
			state = "paused"
		}
		r.awaitBattle(b.ID, state)
	}
	r.checkAnswers()
	r.checkSigningIn()
	for _, b := range r.Battles {
		r.checkBattleContinues(b)
	}
	for _, replay := range r.Replays {
		r.checkReplay(replay)
	}
}

// standingLifetime is a safe bound on how long a new lobby keeps an offline player's invitation or
// place in a queue.
const standingLifetime = 5 * time.Second

func (r sampleChecker) checkStandings(began time.Time) {
	for _, p := range r.People {
		if p.Standing == nil {
			continue
		}
		now := await[protocol.Standing](r.t, r.resume(p))
		if now.State == protocol.StateFree && time.Since(began) > standingLifetime {
			r.t.Logf("the machine was too slow to see what %s waited for", p.Name)
			continue
		}
		now.Cause = p.Standing.Cause
		if !reflect.DeepEqual(&now, p.Standing) {
			r.t.Errorf("%s stood at %+v, and stands at %+v", p.Name, p.Standing, now)
		}
	}
}

func (r sampleChecker) checkAnswers() {
	for _, q := range r.Questions {
		var c *client.Client
		if q.Op == "catalog" {
			dropSecrets(q.Answer)
		}
		answer := r.ask(q, func(name string) *client.Client {
			c = r.resume(r.person(name))
			return c
		})
		expectSameAnswer(r.t, q, q.Answer, answer)
		if c != nil {
			c.Close()
		}
	}
}

// dropSecrets removes what v1.0.0 should not have put in a catalog: the secret settings, and the kind
// that only they refer to.
func dropSecrets(catalog any) {
	kinds := lookUp(catalog, "kinds").(object)
	delete(kinds, "repair_kit")
	for _, traits := range kinds {
		for _, component := range []string{"bot", "drops"} {
			settings, _ := traits.(object)[component].(object)
			clear(settings)
		}
	}
}

func (r sampleChecker) checkSigningIn() {
	for _, p := range r.People {
		ways := map[string]client.Options{"a refresh token": {RefreshToken: p.RefreshToken}}
		for method := range p.Logins {
			ways[method] = client.Options{Login: p.login(r.t, method)}
		}
		for way, options := range ways {
			c, err := client.Dial(timeoutContext(r.t), r.url, options)
			rejection, _ := errors.AsType[protocol.Error](err)
			if rejection.Code != p.Refused || err != nil && p.Refused == "" {
				r.t.Errorf("%s, by %s, should get %q: %v", p.Name, way, p.Refused, err)
			}
			if err != nil {
				continue
			}
			profile := await[protocol.Profile](r.t, c)
			slices.Sort(profile.Methods)
			methods := slices.Sorted(maps.Keys(p.Logins))
			if profile.ID != p.ID || profile.Name != p.Name || !slices.Equal(profile.Methods, methods) {
				r.t.Errorf("%s, by %s, is %+v", p.Name, way, profile)
			}
			c.Close()
		}
	}
}

// checkBattleContinues checks that the player gets the same seat back, and that the battle takes input.
func (r sampleChecker) checkBattleContinues(b battle) {
	c := r.resume(r.person(b.Player))
	defer c.Close()
	if b.Paused {
		r.admin("battle", "resume", b.ID)
	}
	if b.Resident {
		testutil.Check(r.t, c.Play(b.Game, b.Mode))
	}
	view := sendInput(r.t, c)
	got := view.Battle
	isSameSeat := got.ID == b.ID && got.Seat == b.Seat && got.Scene.Mode == b.Mode
	if !isSameSeat || view.Tick <= b.Tick || len(view.Objects) == 0 {
		r.t.Errorf("left %+v, and came back to seat %d of %s at tick %d, with %d objects",
			b, got.Seat, got.ID, view.Tick, len(view.Objects))
	}
	if b.Resident {
		r.checkRulesUpgrade(b, c)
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

// checkRulesUpgrade makes a persistent battle switch to this build's own rules, as it would in an
// upgrade of a cluster that has no pushed rules.
func (r sampleChecker) checkRulesUpgrade(b battle, c *client.Client) {
	r.admin("rules", "rollback", b.Game, "--to=0")
	for pushed := true; pushed; {
		kinds := await[protocol.Battle](r.t, c).Scene.Schema.Kinds
		pushed = slices.ContainsFunc(kinds, func(k protocol.Kind) bool { return k.Name == pushedKind })
	}
	if got := sendInput(r.t, c).Battle; got.ID != b.ID || got.Seat != b.Seat {
		r.t.Errorf("under new rules, %+v became seat %d of %s", b, got.Seat, got.ID)
	}
	// The frontier is now the first zone of a world, and the vehicle that the release stored can leave it.
	r.until("the world's zones to start", func() bool {
		return strings.Count(fmt.Sprint(r.admin("zone", "list")), "asleep") == 3
	})
	r.admin("zone", "send", r.person(b.Player).ID, "dunes")
	if got := await[protocol.Battle](r.t, c); got.Scene.World.Zone != "dunes" || got.Seat != b.Seat {
		r.t.Errorf("%+v went to seat %d of %+v", b, got.Seat, got.Scene.World)
	}
}

// checkReplay exports a stored battle again. If the physics have changed, the export has fewer
// hashes and prints a warning, so neither is compared.
func (r sampleChecker) checkReplay(stored replay) {
	file := filepath.Join(r.t.TempDir(), "again.replay")
	if _, stderr, ok := try(r.t, "replay", "export", stored.Battle, file, "--data", r.data); !ok {
		r.t.Fatal(stderr)
	}
	info := maps.Clone(stored.Info.(object))
	delete(info, "hashed_ticks")
	expectSameAnswer(r.t, "the replay of "+stored.Game, info, replayInfo(r.t, file))
}

func replayInfo(t *testing.T, file string) any {
	return decode[any](t, run(t, "replay", "info", "--json", file))
}

func TestReplayFilesPlayToTheirEnd(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		for _, replay := range r.contents(t).Replays {
			t.Run(replay.Game, func(t *testing.T) {
				t.Parallel()
				file := r.file(replay.Game + ".replay")
				expectSameAnswer(t, file, replay.Info, replayInfo(t, file))
				// Verifying fails if the physics have changed, but the replay's rule files must still load.
				if _, stderr, _ := try(t, "replay", "verify", file); strings.Contains(stderr, "cannot") {
					t.Error(stderr)
				}
				watch(t, file, fmt.Sprint(lookUp(replay.Info, "last")))
			})
		}
	})
}

func watch(t *testing.T, file, last string) {
	link, _ := start(t, "replay", "watch", file)
	page, ticket, _ := strings.Cut(link, "/#ticket=")
	cue := protocol.Cue{Speed: new(protocol.MaxSpeed), Team: new(protocol.AllSeeing)}
	viewer, err := client.Watch(timeoutContext(t), page, ticket, cue, client.Options{})
	testutil.Check(t, err)
	defer func() { _ = viewer.Close() }() // It was only read.
	ctx := timeoutContext(t)
	for {
		update, err := viewer.Next(ctx)
		testutil.Check(t, err)
		switch update := update.(type) {
		case client.Desync, protocol.Error:
			t.Fatal(update)
		case *client.View:
			if len(update.Objects) == 0 {
				t.Fatalf("tick %d shows nothing", update.Tick)
			}
			if fmt.Sprint(update.Tick) == last {
				return
			}
		}
	}
}
