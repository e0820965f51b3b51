package e2e

import (
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
)

func TestALobbyThatHasJustStartedWaitsForItsWorkers(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{Roles: []string{"lobby"}})
	created := make(chan error, 1)
	go func() { created <- lobby.Create(n.ctx, n.bus, wire.CreateBattle{ID: uuid.Must(uuid.NewV7()).String()}) }()
	n.until("the lobby runs", func() bool { return n.census().Node.HasLobby })
	n.until("it has heard the request", func() bool {
		return len(created) > 0 || n.actorCounter("lobby", "lobby", "battles") > 0
	})
	n.addWorker("battle")
	testutil.Check(t, <-created)
}

func TestALobbyWithNoWorkersSaysSo(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{Roles: []string{"lobby"}})
	err := lobby.Create(n.ctx, n.bus, wire.CreateBattle{ID: uuid.Must(uuid.NewV7()).String()})
	if err == nil || !strings.Contains(err.Error(), "test does not have the battle role") {
		t.Errorf("got %v", err)
	}
}
