package cli

import (
	"fmt"
	"net"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fogline/fogline/internal/server"
)

// directions tell the operator how a friend plays and how a worker joins.
func (c *serveCmd) directions(node *server.Server) string {
	var text strings.Builder
	say := func(label, format string, args ...any) {
		fmt.Fprintf(&text, "  %-24s"+format+"\n", append([]any{label}, args...)...)
	}

	if slices.Contains(c.Roles, "gateway") {
		say("Play on this machine:", "%s", node.URL)
		if local, port := loopback(node.PublicURL); local {
			say("Play on another:", "restart with --listen :%s", port)
		} else {
			say("Play on another:", "%s", node.PublicURL)
		}
	}

	secret := "FOGLINE_SECRET set as it is here"
	join := "fogline serve --join " + node.JoinURL
	if c.NATSTLS.CA != "" {
		join += " --nats-tls-ca " + shellWord(c.NATSTLS.CA)
	}
	here := join + " --listen 127.0.0.1:0"
	if c.Secret == "" {
		data, _ := filepath.Abs(c.Data) // The folder has been read, so its path resolves.
		here += " --data " + shellWord(data)
		secret = "FOGLINE_SECRET set to the contents of " + filepath.Join(data, "secret")
	}
	switch local, port := loopback(node.JoinURL); {
	case !local:
		say("Add a worker:", "%s --listen :8080", join)
		say("", "with %s", secret)
	default:
		say("Add a worker here:", "%s", here)
		if c.Secret != "" {
			say("", "with %s", secret)
		}
		if len(c.Join) == 0 {
			say("Add one elsewhere:", "restart with --nats-listen :%s", port)
		}
	}
	return "\n" + text.String() + "\n"
}

// loopback reports whether only this machine can reach the first of a list of URLs.
func loopback(urls string) (local bool, port string) {
	first, _, _ := strings.Cut(urls, ",")
	if !strings.Contains(first, "://") {
		first = "//" + first
	}
	u, err := url.Parse(first)
	if err != nil {
		return false, ""
	}
	return u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback(), u.Port()
}

// shellWord quotes a path, if a shell would otherwise take it apart.
func shellWord(path string) string {
	if !strings.ContainsAny(path, " \t\n'\"$&;|<>()*?[]{}!#`") {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
