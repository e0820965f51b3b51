package e2e

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

const validHandshake = "GET PATH HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n" +
	"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"

// On Linux a player's socket goes to the poller, and a viewer's never does.
func TestHandshakesAreAnsweredAsRFC6455Says(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	for _, path := range []string{protocol.Path, protocol.WatchPath} {
		for _, c := range []struct {
			old, new string
			accepted bool
			header   string
		}{
			{"", "", true, ""},
			{
				"Upgrade: websocket\r\nConnection: Upgrade",
				"upgrade: WebSocket\r\nCONNECTION: keep-alive, upgrade",
				true,
				"",
			},
			{
				"Host: a",
				"Host: a\r\nSec-WebSocket-Extensions: permessage-deflate\r\nSec-WebSocket-Protocol: chat",
				true,
				"",
			},
			{"GET", "POST", false, ""},
			{"HTTP/1.1", "HTTP/1.0", false, ""},
			{"Host: a\r\n", "", false, ""},
			{"Upgrade: websocket", "Upgrade: h2c", false, ""},
			{"Connection: Upgrade", "Connection: close", false, ""},
			{"Sec-WebSocket-Key", "Other", false, ""},
			{"ZQ==", "", false, ""},
			{"Sec-WebSocket-Version", "Other", false, ""},
			{"Version: 13", "Version: 8", false, "Sec-WebSocket-Version"},
			{"Host: a", "Host: a\r\nno colon", false, ""},
		} {
			conn, err := net.Dial("tcp", strings.TrimPrefix(n.URL, "http://"))
			testutil.Check(t, err)
			testutil.Check(t, conn.SetDeadline(time.Now().Add(testutil.Timeout)))
			handshake := strings.Replace(validHandshake, c.old, c.new, 1)
			request := io.Reader(strings.NewReader(strings.Replace(handshake, "PATH", path, 1)))
			if c.accepted {
				// It comes a byte at a time, with a close that does not wait for the answer.
				request = iotest.OneByteReader(io.MultiReader(request, strings.NewReader("\x88\x80mask")))
			}
			_, err = io.Copy(conn, request)
			testutil.Check(t, err)
			in := bufio.NewReader(conn)
			response, err := http.ReadResponse(in, nil)
			testutil.Check(t, err)
			status := response.StatusCode
			header := response.Header
			if !c.accepted && (status/100 != 4 && status != http.StatusHTTPVersionNotSupported ||
				c.header != "" && header.Get(c.header) != "13") {
				t.Errorf("%s with %q: %d %v", path, c.new, status, header)
			} else if c.accepted {
				rest, err := io.ReadAll(in)
				if header.Get("Sec-WebSocket-Accept") != "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=" ||
					header.Get("Sec-WebSocket-Extensions")+header.Get("Sec-WebSocket-Protocol") != "" ||
					status != http.StatusSwitchingProtocols || err != nil ||
					!bytes.HasSuffix(rest, []byte("\x88\x02\x03\xe8")) {
					t.Errorf("%s with %q: %d %v, then %x, %v", path, c.new, status, header, rest, err)
				}
			}
			testutil.Check(t, conn.Close())
			_ = response.Body.Close()
		}
	}
}
