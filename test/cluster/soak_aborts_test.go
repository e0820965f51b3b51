//go:build linux && long

package cluster

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"

	"github.com/fogline/fogline/protocol"
)

// openSocket claims a new client address each time, as a proxy would, so that state kept for each
// address shows as a leak.
func (s *session) openSocket(path string) (net.Conn, error) {
	address := fmt.Sprintf("2001:db8:%x::1", uint16(s.soak.addresses.Add(1)))
	dialer := ws.Dialer{NetDial: s.dial, Header: ws.HandshakeHeaderHTTP{"X-Forwarded-For": {address}}}
	conn, _, _, err := dialer.Dial(s.ctx, "ws"+strings.TrimPrefix(s.gateway(0).url, "http")+path)
	return conn, err
}

// dropInHandshake stops after a part of the upgrade, or after all of it and before the answer.
func (s *session) dropInHandshake() error {
	const upgrade = "GET /ws HTTP/1.1\r\nHost: soak\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n" +
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: c29hayBzb2FrIHNvYWsgcw==\r\n\r\n"
	conn, err := s.dial(s.ctx, "tcp", strings.TrimPrefix(s.gateway(0).url, "http://"))
	if err == nil {
		_, err = io.WriteString(conn, upgrade[:len(upgrade)*(s.turn%3)/2])
	}
	return err
}

// dropInSignIn does not wait for the answer to its first message, if it finishes that at all.
func (s *session) dropInSignIn() error {
	path := protocol.Path
	hello := map[string]any{"type": "hello", "protocol": protocol.Version}
	switch s.turn % 9 {
	case 0:
		s.soak.signUps.Add(1)
	case 1:
		hello["login"] = newLogin()
	case 2, 3:
		hello["token"] = "forged"
	case 4, 5:
		path = protocol.WatchPath
		hello["type"] = "watch"
		hello["ticket"] = "forged"
	default:
		hello = nil
	}
	conn, err := s.openSocket(path)
	if err != nil {
		return err
	}
	if hello == nil {
		return ws.WriteHeader(conn, ws.Header{Fin: true, OpCode: ws.OpText, Masked: true, Length: 1000})
	}
	text, _ := json.Marshal(hello) // It is plain data.
	return wsutil.WriteClientText(conn, text)
}

// neverSayHello waits with a player's socket and a viewer's until the server hangs up on both.
func (s *session) neverSayHello() error {
	var sockets []net.Conn
	for _, path := range []string{protocol.Path, protocol.WatchPath} {
		conn, err := s.openSocket(path)
		if err != nil {
			return err
		}
		sockets = append(sockets, conn)
	}
	for _, conn := range sockets {
		_, _ = io.Copy(io.Discard, conn) // A reset is hanging up too.
	}
	return s.ctx.Err()
}

func (s *session) abandonOpenID() error {
	page := s.gateway(0).url
	_, err := fetch(page + protocol.SignInPath + "/oidc/start?return=" + url.QueryEscape(page))
	return err
}

// startProvider serves as much of OpenID Connect as a sign-in needs to begin.
func startProvider(t *testing.T) (issuer string) {
	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Connection", "close") // An idle connection would count as a leak.
		_, _ = fmt.Fprintf(w, `{"issuer": "http://%s", "authorization_endpoint": "http://%[1]s/authorize"}`, r.Host)
	}))
	t.Cleanup(provider.Close)
	return provider.URL
}
