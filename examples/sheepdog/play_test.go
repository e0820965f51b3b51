package main

import (
	"context"
	"slices"
	"testing"
	"time"

	"example.com/sheepdog/game"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/protocol"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// This test plays through a whole host, in process and without opening a socket.
func TestAPlayerBarksAndTheBattleEnds(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	local, err := host.StartLocal(ctx, host.LocalOptions{Data: t.TempDir()}, game.Sheepdog())
	must(t, err)
	defer local.Close()
	c, err := local.Dial(ctx, client.Options{Name: "Fly"})
	must(t, err)

	must(t, c.PlayWith(protocol.Play{Parameters: map[string]string{"kill_limit": "3"}}))
	_, err = client.Await[protocol.Battle](ctx, c)
	must(t, err)
	_, err = c.SetControls(client.Controls{Keys: []string{"bark"}})
	must(t, err)
	isWoof := func(e client.Event) bool { return e.Kind.Name == "woof" && e.Get("radius") == 150 }
	for barked := false; !barked; {
		view, err := client.Await[*client.View](ctx, c)
		must(t, err)
		for _, dog := range view.Objects {
			coolingDown := dog.Get("bark.ready_at") > float64(view.Tick)
			barked = barked || coolingDown && slices.ContainsFunc(view.Events, isWoof)
		}
	}

	ended, err := client.Await[protocol.Ended](ctx, c)
	must(t, err)
	if result := ended.Result; result == nil || slices.Max(result.Scores) < 3 {
		t.Errorf("the trial ended as %+v, with %+v", ended, result)
	}
}
