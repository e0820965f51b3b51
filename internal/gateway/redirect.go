package gateway

import (
	"net/http"
	"slices"

	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/protocol"
)

// A gateway that cannot take a player has two ways to send them to one that can. Behind a proxy, it
// answers the upgrade and the health check with status 503, which is all that a proxy understands.
// A client that chose this gateway itself is sent the others' URLs on the socket, because a browser
// cannot read the answer to a failed upgrade.

// takesConnections reports whether a proxy should send players here. A full gateway says no only
// while another behind the same proxy has room. Otherwise it stays in service, to tell players why
// they are rejected and to admit those who hold seats.
func (g *gateway) takesConnections() bool {
	hasRoom := int(g.players.Load()) < g.MaxPlayers && !g.Overloaded()
	return g.Ready() && (hasRoom || !slices.Contains(g.GatewaysWithRoom(), g.PublicURL))
}

// webSocketHandler serves the players' websocket.
func (g *gateway) webSocketHandler() http.Handler {
	whenReady := g.Admission.WebSocketHandler(g.Poller, g.takesConnections, g.newSession)
	always := func() bool { return true }
	whenLastResort := g.Admission.WebSocketHandler(g.Poller, always, g.newSession)
	redirect := g.Admission.WebSocketHandler(g.Poller, always, func(conn *admission.Conn) admission.Handler {
		g.sendOtherGateways(conn)
		conn.RejectUnavailable("this server takes no players just now")
		return g.newSession(conn)
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case g.LastResort():
			whenLastResort.ServeHTTP(w, r)
		case !g.Ready() && g.needsRedirect(r):
			redirect.ServeHTTP(w, r)
		default:
			whenReady.ServeHTTP(w, r)
		}
	})
}

// needsRedirect reports whether another gateway has room, and no proxy would find it for this request.
func (g *gateway) needsRedirect(r *http.Request) bool {
	urls := g.GatewaysWithRoom()
	return len(urls) > 0 && !slices.Contains(urls, g.PublicURL) && r.Header.Get("X-Forwarded-For") == ""
}

// sendOtherGateways tells a client that is about to be rejected which gateways have room, and
// reports whether any has. The client then repeats its hello there, so a single-use login must not
// have been spent.
func (g *gateway) sendOtherGateways(conn *admission.Conn) bool {
	urls := g.GatewaysWithRoom()
	if len(urls) == 0 {
		return false
	}
	if text, err := protocol.MarshalMessage(protocol.Gateways{URLs: urls}); err == nil {
		conn.SendText(text)
	}
	return true
}
