package e2e

import (
	"net/http"
	"testing"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// addGateway starts a gateway that joins this node, and has room for so many players.
func (n *testNode) addGateway(publicURL string, room int) *testNode {
	s, err := server.Start(n.ctx, server.Config{
		Listen: "127.0.0.1:0", Join: []string{n.NATSURL}, Secret: n.Secret, Games: n.games,
		Roles: []string{wire.RoleGateway}, PublicURL: publicURL, MaxPlayers: room,
	})
	testutil.Check(n.t, err)
	n.t.Cleanup(s.Close)
	return newTestNode(n.ctx, n.t, s, n.games)
}

func TestAFullGatewayLeavesItsProxyOnlyWhileAnotherThereHasRoom(t *testing.T) {
	t.Parallel()
	const site = "http://127.0.0.1:1"
	n := startNode(t, server.Config{PublicURL: site, MaxPlayers: 1})
	other := n.addGateway(site, 1)
	seated := n.enterLobby("")
	n.play(seated)
	n.untilReadyzIs(http.StatusServiceUnavailable)

	other.enterLobby("")
	n.untilReadyzIs(http.StatusOK)
	other.untilReadyzIs(http.StatusOK)
	n.wantNoRoom(client.Options{}, "full")
	n.wantInputAcked(n.reconnect(seated))
}

func TestANewcomersLoginIsUsedOnceAtTheGatewayThatHasRoom(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	full := n.addGateway("", 1)
	full.enterLobby("")
	c := full.dial(byPassword("Zoë", "correct horse", true))
	if name := c.Welcome().Player.Name; name != "Zoë" {
		t.Errorf("registered as %q", name)
	}
	await[protocol.Profile](n, c)
	full.untilReadyzIs(http.StatusOK)
}
