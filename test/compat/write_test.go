package compat

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// A sampleWriter fills a server as players and operators would. When a release stores
// something new, add it here, so that later releases are checked against it.
type sampleWriter struct {
	server
	contents
	clients map[string]*client.Client
	key     string
}

func TestWriteTheSamplesOfANewRelease(t *testing.T) {
	if NewRelease == "" {
		t.Skip(".ci/record runs this")
	}
	w := &sampleWriter{server: serve(t, t.TempDir()), clients: map[string]*client.Client{}}
	w.askAdmin("audit", "--since", neverExpire)
	w.pushRules()
	w.makeAccounts()
	w.makeClan()
	w.makePayments()
	w.saveDocumentsAndNotices()
	w.submitScores()
	w.finishBattles()
	w.banDeleteAndRevoke()
	w.leaveBattlesRunning()
	w.closeClients()
	// Some questions add to the audit log, which the first question lists. Asking in reverse order
	// gives each question the answer that it will get from the finished sample.
	for i, q := range slices.Backward(w.Questions) {
		w.Questions[i].Answer = w.ask(q, w.client)
	}
	w.leavePeopleWaiting()
	run(t, "backup", filepath.Join(NewRelease, backupFile), "--data", w.data)
	testutil.Check(t, os.Chmod(filepath.Join(NewRelease, backupFile), 0o644))
	w.stop()
	w.saveFolder(dataFile, w.data)

	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	testutil.Check(t, json.NewEncoder(packer).Encode(w.contents))
	testutil.Check(t, packer.Close())
	testutil.Check(t, os.WriteFile(filepath.Join(NewRelease, contentsFile), packed.Bytes(), 0o644))
}

func (w *sampleWriter) saveFolder(name, folder string) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	testutil.Check(w.t, archive.AddFS(os.DirFS(folder)))
	testutil.Check(w.t, archive.Close())
	testutil.Check(w.t, os.WriteFile(filepath.Join(NewRelease, name), packed.Bytes(), 0o644))
}

func (w *sampleWriter) client(name string) *client.Client {
	if w.clients[name] == nil {
		w.clients[name] = w.resume(w.person(name))
	}
	return w.clients[name]
}

// closeClients must follow any long step, because a server drops a client that stops reading.
func (w *sampleWriter) closeClients() {
	for _, c := range w.clients {
		c.Close()
	}
	clear(w.clients)
}

func (w *sampleWriter) askAdmin(args ...string) {
	w.Questions = append(w.Questions, question{Admin: args})
}
func (w *sampleWriter) askAPI(route, body string) {
	w.Questions = append(w.Questions, question{Route: route, Key: w.key, Body: body})
}

func (w *sampleWriter) askAs(name, op, args string) {
	w.Questions = append(w.Questions, question{As: name, Op: op, Body: args})
}

// pushRules stores a push. That also keeps the persistent battle from switching to a later release's
// rules before it has been compared.
func (w *sampleWriter) pushRules() {
	folder := w.t.TempDir()
	for _, game := range games {
		run(w.t, "rules", "export", game.Name, filepath.Join(folder, game.Name))
	}
	w.saveFolder(rulesFile, folder)
	w.t.Chdir(folder) // The audit log keeps the path.
	extraKind := "kinds: {" + pushedKind + ": {extends: light_tank}}"
	testutil.Check(w.t, os.WriteFile("tanks/more.yaml", []byte(extraKind), 0o644))
	w.admin("rules", "push", "tanks", "--note", "One more tank")
	w.askAs("Ann", "catalog", `{"game": "tanks"}`)
}

// createAccount signs a person in by the first of some methods, or as a guest, and links the rest.
func (w *sampleWriter) createAccount(name string, methods ...string) {
	p := &person{Name: name, Logins: map[string]string{}}
	options := client.Options{Name: name}
	for _, method := range methods {
		p.Logins[method] = name + " at " + method
	}
	if len(methods) > 0 {
		options.Login = p.login(w.t, methods[0])
		options.Login.Register = methods[0] == protocol.MethodPassword
	}
	c := w.dial(options)
	for _, method := range methods[min(1, len(methods)):] {
		do(w.t, c, protocol.Link(*p.login(w.t, method)))
	}
	p.ID = c.Welcome().Player.ID
	p.RefreshToken = c.Welcome().RefreshToken
	w.People = append(w.People, p)
	w.clients[name] = c
}

func (w *sampleWriter) makeAccounts() {
	w.createAccount("Ann", "password")
	w.createAccount("Bo", "oidc")
	w.createAccount("Chidi", "studio")
	w.createAccount("Dörte", "console")
	w.createAccount("恵美", "studio", "password", "oidc", "console")
	guests := []string{"Gus", "Hana", "Ivo", "Jo", "Kim", "Lee", "Max", "Nia", "Banned", "Deleted", "Revoked"}
	for _, guest := range guests {
		w.createAccount(guest)
	}
	for _, pair := range [][2]string{{"Ann", "Bo"}, {"Bo", "Ann"}, {"Ann", "Gus"}, {"Chidi", "Ann"}} {
		do(w.t, w.client(pair[0]), protocol.Befriend{Player: w.person(pair[1]).ID})
	}
	do(w.t, w.client("Bo"), protocol.Block{Player: w.person("Kim").ID})
	do(w.t, w.client("Bo"), protocol.SetPrivacy{Privacy: protocol.Privacy{Whisper: protocol.AudienceNobody}})
	w.askAs("Bo", "blocked", "{}")
	w.askAs("Bo", "privacy", "{}")
	for _, p := range w.People {
		if p.Name != "Deleted" {
			w.askAdmin("account", "export", p.ID)
		}
	}
	w.askAdmin("account", "show", "DÖRTE")
	w.askAdmin("account", "show", "studio:Chidi at studio")
}

func (w *sampleWriter) makeClan() {
	id := do(w.t, w.client("Hana"), protocol.CreateClan{Name: "Iron Wolves", Tag: "WLF"}).Clan.ID
	do(w.t, w.client("Ivo"), protocol.JoinClan{Clan: id})
	do(w.t, w.client("Hana"), protocol.InviteToClan{Player: w.person("Ivo").ID})
	do(w.t, w.client("Hana"), protocol.EditClan{Message: new("Raid at eight")})
	do(w.t, w.client("Hana"), protocol.Say{Channel: "clan", Text: "hello"})
	do(w.t, w.client("Hana"), protocol.Say{Channel: "whisper", Player: w.person("Ivo").ID, Text: "psst"})
	w.askAs("Ivo", "clan_status", "{}")
	w.askAs("Ivo", "chat_history", `{"channel": "clan"}`)
	w.askAs("Ivo", "chat_history", `{"channel": "whisper"}`)
	w.askAdmin("clan", "search", "wol")
	do(w.t, w.client("Ivo"), protocol.Report{Player: w.person("Hana").ID, Reason: "Whispers too much"})
	w.askAdmin("report", "list")
}

// submitScores uses a leaderboard that never resets, so that its answer never changes.
func (w *sampleWriter) submitScores() {
	for i, name := range []string{"Ann", "Bo", "Banned", "Deleted"} {
		score := fmt.Sprint(60_000 - i)
		w.admin("leaderboard", "submit", "tanks", "fastest_first_blood", w.person(name).ID, score, "--op=first")
	}
	w.askAs("Ann", "scores", `{"game": "tanks", "board": "fastest_first_blood"}`)
}

// makePayments also records each payment as a question, to check that a repeat never pays twice.
func (w *sampleWriter) makePayments() {
	shop := w.admin("key", "create", "shop", "--scopes=accounts:read,accounts:credit,battles:create,results:read")
	w.key = lookUp(shop, "key").(string)
	old := w.admin("key", "create", "old shop", "--scopes=accounts:read")
	w.admin("key", "revoke", lookUp(old, "id").(string))
	w.Questions = append(w.Questions, question{
		Route: "GET /api/v1/accounts/Ann", Key: lookUp(old, "key").(string), Part: []string{"status"},
	})
	w.askAdmin("key", "list")

	first := len(w.Questions)
	w.askAdmin("account", "grant", "Ann", "5000", "--op=welcome")
	w.askAPI("POST /api/v1/accounts/Bo/credits", `{"key": "payment-1", "amount": 9007199254740000}`)
	w.askAs("Ann", "buy", `{"game": "tanks", "item": "heavy_tank", "key": "1"}`)
	w.askAs("Ann", "upgrade", `{"game": "tanks", "item": "heavy_tank", "key": "2"}`)
	w.askAs("Bo", "upgrade", `{"game": "cards", "item": "knight", "key": "1"}`)
	w.askAdmin("account", "grant", "Ann", "--currency=salvage", "100", "--op=scrap", "--reason=A gift")
	w.askAs("Ann", "buy", `{"game": "tanks", "item": "field_pack", "key": "3"}`)
	w.askAs("Ann", "consume", `{"game": "tanks", "item": "supply_crate", "key": "4"}`)
	for _, q := range w.Questions[first:] {
		w.ask(q, w.client)
	}
	do(w.t, w.client("Ann"), protocol.Equip{Game: "tanks", Loadout: []string{"heavy_tank", "light_tank"}})
	do(w.t, w.client("Gus"), protocol.ClaimGrant{Game: "tanks"})
	w.askAPI("GET /api/v1/accounts/Ann", "")
}

func (w *sampleWriter) saveDocumentsAndNotices() {
	do(w.t, w.client("Ann"), protocol.Save{Name: "settings", Value: []byte(`{"volume": 7}`)})
	w.askAs("Ann", "load", `{"name": "settings"}`)
	w.admin("document", "save", "--shared", "event", `["double pay"]`)
	w.askAdmin("document", "list", "--shared")
	notice := []string{"inbox", "send", "Ann", "Welcome", "--op=welcome", "--currency=balance=5"}
	w.admin(notice...)
	w.askAdmin(notice...)
	w.askAs("Ann", "inbox", `{}`)
}

func (w *sampleWriter) finishBattles() {
	players := []string{"Ann", "Bo", "Gus"}
	extraParameters := map[string]string{"tanks": `, "team_size": "2"`, "goblins": `, "teams": "3"`}
	for i, game := range games {
		order := fmt.Sprintf(`{"key": %q, "game": %[1]q, "parameters": {"time_limit": "30s"%s}, "players": [%q]}`,
			game.Name, extraParameters[game.Name], w.person(players[i]).ID)
		w.askAPI("POST /api/v1/battles", order)
		w.ask(w.Questions[len(w.Questions)-1], nil)
		view := sendInput(w.t, w.client(players[i]))
		w.Replays = append(w.Replays, replay{Battle: view.Battle.ID, Game: game.Name})
	}

	w.duel("Chidi", "Dörte")
	testutil.Check(w.t, w.client("Dörte").Surrender())
	await[protocol.Ended](w.t, w.client("Dörte"))
	await[protocol.Ended](w.t, w.client("Chidi"))
	do(w.t, w.client("恵美"), protocol.Attempt{Game: "tanks", Quest: "first_blood"})
	sendInput(w.t, w.client("恵美"))
	testutil.Check(w.t, w.client("恵美").Surrender())
	await[protocol.Ended](w.t, w.client("恵美"))

	// A client that is not read would be dropped.
	ended := make(chan error)
	for _, name := range players {
		go func() {
			_, err := client.Await[protocol.Ended](timeoutContext(w.t), w.client(name))
			ended <- err
		}()
	}
	for range players {
		testutil.Check(w.t, <-ended)
	}
	w.closeClients()
	w.until("all is settled", func() bool { return len(w.admin("battles").([]any)) == 0 })
	for i, r := range w.Replays {
		file := filepath.Join(NewRelease, r.Game+".replay")
		run(w.t, "replay", "export", r.Battle, file, "--data", w.data)
		w.Replays[i].Info = replayInfo(w.t, file)
		w.askAdmin("battle", "log", r.Battle, "--entries")
		w.askAPI("GET /api/v1/results/"+r.Battle, "")
	}
	w.askAPI("GET /api/v1/results", "")
	for _, name := range []string{"Ann", "Bo", "Chidi", "Dörte", "恵美", "Gus"} {
		w.askAs(name, "ledger", "")
		w.askAs(name, "history", "")
	}
	w.askAs("Chidi", "leaderboard", `{"game": "tanks"}`)
}

func (w *sampleWriter) invite(host, guest string) {
	w.client(guest)
	w.until(guest+" is seen to be online", func() bool {
		invite := protocol.Invite{Player: w.person(guest).ID, Game: "tanks"}
		_, err := client.Do(timeoutContext(w.t), w.client(host), invite)
		return err == nil
	})
}

// duel starts a rated battle.
func (w *sampleWriter) duel(host, guest string) {
	w.invite(host, guest)
	do(w.t, w.client(guest), protocol.Accept{Player: w.person(host).ID})
	sendInput(w.t, w.client(host))
	sendInput(w.t, w.client(guest))
}

func (w *sampleWriter) banDeleteAndRevoke() {
	w.admin("account", "ban", w.person("Banned").ID, "--reason=cheating", "--until=2200-01-01T00:00:00Z")
	w.admin("account", "delete", w.person("Deleted").ID)
	do(w.t, w.client("Revoked"), protocol.SignOutEverywhere{})
	w.person("Banned").Refused = protocol.ErrorBanned
	w.person("Deleted").Refused = protocol.ErrorBadToken
	w.person("Revoked").Refused = protocol.ErrorBadToken
}

// playBriefly plays for long enough that there are shots, paths and memories to store.
func (w *sampleWriter) playBriefly(name string) battle {
	view := sendInput(w.t, w.client(name))
	for end := view.Tick + 100; view.Tick < end; {
		view = await[*client.View](w.t, w.client(name))
	}
	seating := view.Battle
	return battle{
		ID:     seating.ID,
		Game:   seating.Scene.Game,
		Mode:   seating.Scene.Mode,
		Player: name,
		Seat:   seating.Seat,
		Tick:   view.Tick,
	}
}

// pause makes a battle stand still, so that its every value can be compared under any physics.
func (w *sampleWriter) pause(b battle) {
	w.admin("battle", "pause", b.ID)
	b.Paused = true
	w.Battles = append(w.Battles, b)
	for _, part := range []string{"world", "tick", "seed"} {
		w.Questions = append(w.Questions, question{Admin: []string{"inspect", b.ID}, Part: []string{"state", part}})
	}
}

func (w *sampleWriter) leaveBattlesRunning() {
	// With no bots, nothing ends this one. The backup has commands after its last checkpoint.
	parameters := map[string]string{"bots": "off", "time_limit": "30m", "team_size": "2"}
	code := do(w.t, w.client("Hana"), protocol.Open{Game: "tanks", Parameters: parameters}).Code
	private := w.playBriefly("Hana")
	private.Code = code
	w.Battles = append(w.Battles, private)

	// A lobby that had forgotten its residents would give the second the seat of the first.
	var frontier battle
	for _, name := range []string{"Chidi", "Ivo"} {
		testutil.Check(w.t, w.client(name).Play("tanks", "frontier"))
		frontier = w.playBriefly(name)
		testutil.Check(w.t, w.client(name).Leave())
		await[protocol.Ended](w.t, w.client(name))
	}
	frontier.Resident = true
	w.pause(frontier)

	for _, seat := range []struct{ player, game, mode string }{
		{"Ann", "tanks", "assault"},
		{"Bo", "cards", "duel"},
		{"Gus", "goblins", "brawl"},
	} {
		testutil.Check(w.t, w.client(seat.player).Play(seat.game, seat.mode))
		w.pause(w.playBriefly(seat.player))
	}
	w.duel("Jo", "Kim")
	w.pause(w.playBriefly("Jo"))
}

func (w *sampleWriter) leavePeopleWaiting() {
	w.invite("Lee", "Max")
	do(w.t, w.client("Nia"), protocol.Queue{Game: "goblins", Mode: "rumble"})
	for _, name := range []string{"Lee", "Max", "Nia"} {
		standing := await[protocol.Standing](w.t, w.client(name))
		for standing.State == protocol.StateFree {
			standing = await[protocol.Standing](w.t, w.client(name))
		}
		w.person(name).Standing = &standing
	}
}
