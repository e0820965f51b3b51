package gateway

import (
	"net/http"
	"slices"

	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/protocol"
)

// A gateway that cannot take a player has two ways to get them to one that can. A proxy understands only
// the status 503, to the upgrade and to its health check. A client that chose this gateway itself needs
// the others' URLs, and a browser can read those only on the socket.

// takesConnections reports whether a proxy should send players here. A gateway with no room says so only
// while its proxy has one with room. Otherwise it stays, to explain itself and to admit those who hold seats.
func (g *gateway) takesConnections() bool {
	hasRoom := int(g.players.Load()) < g.MaxPlayers && !g.Overloaded()
	return g.Ready() && (hasRoom || !slices.Contains(g.GatewaysWithRoom(), g.PublicURL))
}

// sockets serves the players' websocket.
func (g *gateway) sockets() http.Handler {
	admit := g.Admission.WebSocketHandler(g.Poller, g.takesConnections, g.newSession)
	always := func() bool { return true }
	readmit := g.Admission.WebSocketHandler(g.Poller, always, g.newSession)
	redirect := g.Admission.WebSocketHandler(g.Poller, always, func(caller *admission.Conn) admission.Handler {
		g.pointElsewhere(caller)
		caller.RejectUnavailable("this server takes no players just now")
		return g.newSession(caller)
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case g.LastResort():
			readmit.ServeHTTP(w, r)
		case !g.Ready() && g.needsDirections(r):
			redirect.ServeHTTP(w, r)
		default:
			admit.ServeHTTP(w, r)
		}
	})
}

// needsDirections reports whether another gateway has room, and no proxy would find it for this request.
func (g *gateway) needsDirections(r *http.Request) bool {
	urls := g.GatewaysWithRoom()
	return len(urls) > 0 && !slices.Contains(urls, g.PublicURL) && r.Header.Get("X-Forwarded-For") == ""
}

// pointElsewhere tells a client that is about to be refused which gateways have room, and reports whether any has.
// The client then repeats its hello there, so its login must not have been used.
func (g *gateway) pointElsewhere(caller *admission.Conn) bool {
	urls := g.GatewaysWithRoom()
	if len(urls) == 0 {
		return false
	}
	if text, err := protocol.MarshalMessage(protocol.Gateways{URLs: urls}); err == nil {
		caller.SendText(text)
	}
	return true
}
