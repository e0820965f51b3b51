package e2e

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestPlayersWhoChooseAlikeShareABattle(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	pilot, first := r.choose(protocol.Play{Mode: "assault", Parameters: parameters{"map": "crater", "time_limit": "120s"}, Vehicle: "gunship"})
	driver, second := r.choose(protocol.Play{Mode: "assault", Parameters: parameters{"map": "crater", "time_limit": "2m", "difficulty": "normal"}, Vehicle: "buggy"})
	_, third := r.choose(protocol.Play{Mode: "assault", Parameters: parameters{"map": "crater", "team_size": "1"}})
	if first.ID != second.ID || first.ID == third.ID {
		t.Errorf("seated in %s, %s and %s", first.ID, second.ID, third.ID)
	}
	if scene := first.Scene; scene.Mode != "assault" || scene.Parameters["time_limit"] != "2m" || !slices.Contains(scene.Map.Textures, "sand") || third.Scene.Seats != 2 {
		t.Errorf("got %s with %v on %q, and %d seats", scene.Mode, scene.Parameters, scene.Map.Textures, third.Scene.Seats)
	}
	if a, b := r.driven(pilot), r.driven(driver); a != "gunship" || b != "buggy" {
		t.Errorf("they drive a %s and a %s", a, b)
	}
	game := pilot.Welcome().Games[0]
	if !slices.Contains(game.Modes[1].Vehicles, "gunship") || game.Kinds["gunship"] == nil || game.Kinds["rocket"] == nil || game.Kinds["bunker"] != nil {
		t.Errorf("the welcome offers %q, with %d kinds", game.Modes[1].Vehicles, len(game.Kinds))
	}
}

func TestABadChoiceSaysWhy(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	c := r.dial(client.Options{})
	for _, bad := range []struct {
		choice      protocol.Play
		code, cause string
	}{
		{protocol.Play{Mode: "race", Parameters: parameters{"laps": "3"}}, protocol.ErrorUnknownMode, "deathmatch"},
		{protocol.Play{Parameters: parameters{"mop": "gap"}}, protocol.ErrorBadParameter, `no parameter "mop"`},
		{protocol.Play{Parameters: parameters{"map": "moon"}}, protocol.ErrorBadParameter, `"moon" is not a choice`},
		{protocol.Play{Parameters: parameters{"team_size": "0"}}, protocol.ErrorBadParameter, "outside 1 to 16"},
		{protocol.Play{Parameters: parameters{"time_limit": "soon"}}, protocol.ErrorBadParameter, "time_limit"},
		{protocol.Play{Vehicle: "bunker"}, protocol.ErrorUnknownVehicle, "light_tank"},
	} {
		testutil.Check(t, c.PlayWith(bad.choice))
		_, err := client.Await[protocol.Battle](r.ctx, c)
		if refusal, _ := errors.AsType[protocol.Error](err); refusal.Code != bad.code || !strings.Contains(refusal.Message, bad.cause) {
			t.Errorf("%+v: got %s %v, want %s with %q", bad.choice, refusal.Code, err, bad.code, bad.cause)
		}
	}
	if battles := r.census().Battles; len(battles) != 0 {
		t.Errorf("refusals started %+v", battles)
	}
}

func TestAClosedBattleTakesParameters(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	c := r.dial(client.Options{})
	testutil.Check(t, lobby.Create(r.ctx, r.bus, lobby.Battle{
		ID: uuid.Must(uuid.NewV7()).String(), Parameters: parameters{"teams": "3", "team_size": "2"}, Players: []string{c.Welcome().Player.ID},
	}))
	if scene := await[protocol.Battle](r, c).Scene; scene.Teams != 3 || scene.Seats != 6 {
		t.Errorf("got %d teams in %d seats", scene.Teams, scene.Seats)
	}
}

func TestChoicesOutliveTheNode(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir()}
	choice := protocol.Play{Mode: "defence", Parameters: parameters{"waves": "3"}, Vehicle: "hover_tank"}
	r := start(t, config)
	c, before := r.choose(choice)
	r.driven(c)
	r.Close()

	r = start(t, config)
	c = r.dial(client.Options{Token: c.Welcome().Token})
	after := await[protocol.Battle](r, c)
	if kind := r.driven(c); after.ID != before.ID || after.Scene.Parameters["waves"] != "3" || kind != "hover_tank" {
		t.Errorf("came back to a %s in %s with %v", kind, after.ID, after.Scene.Parameters)
	}
	if _, joined := r.choose(choice); joined.ID != before.ID {
		t.Error("the same choice no longer finds the battle")
	}
}
