package e2e

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestPlayersWhoChooseAlikeShareABattle(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	pilot, first := n.playWith(protocol.Play{
		Mode:       "assault",
		Parameters: parameters{"map": "crater", "time_limit": "120s"},
		Vehicle:    "gunship",
	})
	driver, second := n.playWith(protocol.Play{
		Mode:       "assault",
		Parameters: parameters{"map": "crater", "time_limit": "2m", "difficulty": "normal"},
		Vehicle:    "buggy",
	})
	_, third := n.playWith(protocol.Play{Mode: "assault", Parameters: parameters{"map": "crater", "team_size": "1"}})
	if first.ID != second.ID || first.ID == third.ID {
		t.Errorf("seated in %s, %s and %s", first.ID, second.ID, third.ID)
	}
	scene := first.Scene
	if scene.Mode != "assault" || scene.Parameters["time_limit"] != "2m" ||
		!slices.Contains(scene.Map.Textures, "sand") || third.Scene.Seats != 2 {
		t.Errorf("got %s with %v on %q, and %d seats",
			scene.Mode, scene.Parameters, scene.Map.Textures, third.Scene.Seats)
	}
	if a, b := n.drivenKind(pilot), n.drivenKind(driver); a != "gunship" || b != "buggy" {
		t.Errorf("they drive a %s and a %s", a, b)
	}
	game := pilot.Welcome().Games[0]
	if !slices.Contains(game.Modes[1].Vehicles, "gunship") || game.Kinds["gunship"] == nil ||
		game.Kinds["rocket"] == nil || game.Kinds["bunker"] != nil {
		t.Errorf("the welcome offers %q, with %d kinds", game.Modes[1].Vehicles, len(game.Kinds))
	}
}

func TestABadChoiceSaysWhy(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	c := n.dial(client.Options{})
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
		_, err := client.Await[protocol.Battle](n.ctx, c)
		rejection, _ := errors.AsType[protocol.Error](err)
		if rejection.Code != bad.code || !strings.Contains(rejection.Message, bad.cause) {
			t.Errorf("%+v: got %s %v, want %s with %q", bad.choice, rejection.Code, err, bad.code, bad.cause)
		}
	}
	if battles := n.census().Battles; len(battles) != 0 {
		t.Errorf("rejected requests started %+v", battles)
	}
}

func TestAClosedBattleTakesParameters(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	c := n.dial(client.Options{})
	testutil.Check(t, lobby.Create(n.ctx, n.bus, wire.CreateBattle{
		ID:         uuid.Must(uuid.NewV7()).String(),
		Parameters: parameters{"teams": "3", "team_size": "2"},
		Players:    []string{c.Welcome().Player.ID},
	}))
	if scene := await[protocol.Battle](n, c).Scene; scene.Teams != 3 || scene.Seats != 6 {
		t.Errorf("got %d teams in %d seats", scene.Teams, scene.Seats)
	}
}

func TestChoicesOutliveTheNode(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir()}
	choice := protocol.Play{Mode: "defence", Parameters: parameters{"waves": "3"}, Vehicle: "hover_tank"}
	n := startNode(t, config)
	c, before := n.playWith(choice)
	n.drivenKind(c)
	n.Close()

	n = startNode(t, config)
	c = n.dial(client.Options{Token: c.Welcome().Token})
	after := await[protocol.Battle](n, c)
	kind := n.drivenKind(c)
	if after.ID != before.ID || after.Scene.Parameters["waves"] != "3" || kind != "hover_tank" {
		t.Errorf("came back to a %s in %s with %v", kind, after.ID, after.Scene.Parameters)
	}
	if _, joined := n.playWith(choice); joined.ID != before.ID {
		t.Error("the same choice no longer finds the battle")
	}
}
