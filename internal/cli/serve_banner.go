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

// banner returns the text that a node prints when it starts: where to play, and how to add a worker.
func (cmd *serveCmd) banner(node *server.Server) string {
	var text string
	if slices.Contains(cmd.Roles, "gateway") {
		text = howToPlay(node)
	}
	return "\n" + text + cmd.howToAddAWorker(node) + "\n"
}

func bannerLine(label, text string) string { return fmt.Sprintf("  %-24s%s\n", label, text) }

func howToPlay(node *server.Server) string {
	elsewhere := node.PublicURL
	if port, isLoopback := loopbackPort(node.PublicURL); isLoopback {
		elsewhere = "restart with --listen :" + port
	}
	return bannerLine("Play on this machine:", node.URL) + bannerLine("Play on another:", elsewhere)
}

func (cmd *serveCmd) howToAddAWorker(node *server.Server) string {
	join := "fogline serve --join " + node.JoinURL
	if cmd.NATSTLSCA != "" {
		join += " --nats-tls-ca " + shellQuote(cmd.NATSTLSCA)
	}
	dataFolder, _ := filepath.Abs(cmd.Data) // The node has already read the folder, so its path resolves.
	secretIsInFolder := cmd.Secret == ""
	withSecret := bannerLine("", "with FOGLINE_SECRET set as it is here")
	if secretIsInFolder {
		withSecret = bannerLine("", "with FOGLINE_SECRET set to the contents of "+filepath.Join(dataFolder, "secret"))
	}

	port, isLoopback := loopbackPort(node.JoinURL)
	if !isLoopback {
		return bannerLine("Add a worker:", join+" --listen :8080") + withSecret
	}
	join += " --listen 127.0.0.1:0"
	var text string
	if secretIsInFolder {
		text = bannerLine("Add a worker here:", join+" --data "+shellQuote(dataFolder))
	} else {
		text = bannerLine("Add a worker here:", join) + withSecret
	}
	if len(cmd.Join) == 0 {
		text += bannerLine("Add one elsewhere:", "restart with --nats-listen :"+port)
	}
	return text
}

// loopbackPort returns the port of the first URL in a list, and whether only this machine can reach it.
func loopbackPort(urls string) (port string, isLoopback bool) {
	first, _, _ := strings.Cut(urls, ",")
	if !strings.Contains(first, "://") {
		first = "//" + first
	}
	parsed, err := url.Parse(first)
	if err != nil {
		return "", false
	}
	return parsed.Port(), parsed.Hostname() == "localhost" || net.ParseIP(parsed.Hostname()).IsLoopback()
}

// shellQuote quotes a path if a shell would otherwise split or expand it.
func shellQuote(path string) string {
	if !strings.ContainsAny(path, " \t\n'\"$&;|<>()*?[]{}!#`") {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
