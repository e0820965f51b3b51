package e2e

import (
	"net/http"
	"testing"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// gatewayAt adds a gateway with room for so many players.
func (r *rig) gatewayAt(publicURL string, room int) *rig {
	s, err := server.Start(r.ctx, server.Config{
		Listen: "127.0.0.1:0", Join: []string{r.NATSURL}, Secret: r.Secret, Games: r.games,
		Roles: []string{node.RoleGateway}, PublicURL: publicURL, MaxPlayers: room,
	})
	testutil.Check(r.t, err)
	r.t.Cleanup(s.Close)
	return newRig(r.ctx, r.t, s, r.games)
}

func TestAFullGatewayLeavesItsProxyOnlyWhileAnotherThereHasRoom(t *testing.T) {
	t.Parallel()
	const site = "http://127.0.0.1:1"
	r := start(t, server.Config{PublicURL: site, MaxPlayers: 1})
	other := r.gatewayAt(site, 1)
	seated := r.arrive("")
	r.play(seated)
	r.untilReadyzIs(http.StatusServiceUnavailable)

	other.arrive("")
	r.untilReadyzIs(http.StatusOK)
	other.untilReadyzIs(http.StatusOK)
	r.wantNoRoom(client.Options{}, "full")
	r.drive(r.returns(seated))
}

func TestANewcomersLoginIsUsedOnceAtTheGatewayThatHasRoom(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	full := r.gatewayAt("", 1)
	full.arrive("")
	c := full.dial(byPassword("Zoë", "correct horse", true))
	if name := c.Welcome().Player.Name; name != "Zoë" {
		t.Errorf("registered as %q", name)
	}
	await[protocol.Profile](r, c)
	full.untilReadyzIs(http.StatusOK)
}
