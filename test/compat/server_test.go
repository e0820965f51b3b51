package compat

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/games/goblins"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/cli"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/sim"
)

var games = []sim.Game{tanks.Game(), goblins.Game(), cards.Game()}

const (
	// timeout limits each wait, so that a hang becomes a failure.
	timeout = 3 * time.Minute
	// neverExpire keeps the samples from expiring, whatever the date and however slow the machine.
	neverExpire = "1750000h"
)

func timeoutContext(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	t.Cleanup(cancel)
	return ctx
}

// try runs a command of the real program.
func try(t *testing.T, args ...string) (stdout []byte, stderr string, ok bool) {
	var out, errOut bytes.Buffer
	status := cli.Run(timeoutContext(t), games, args, &out, &errOut)
	return out.Bytes(), errOut.String(), status == 0
}

// run is try for a command that must succeed, and warn of nothing.
func run(t *testing.T, args ...string) []byte {
	t.Helper()
	stdout, stderr, ok := try(t, args...)
	if !ok || strings.Contains(stderr, "fogline:") {
		t.Fatalf("fogline %s: %s", strings.Join(args, " "), stderr)
	}
	return stdout
}

// start runs a command until stop or the test's end, and returns the first line that it prints.
func start(t *testing.T, args ...string) (line string, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	defer time.AfterFunc(timeout, cancel).Stop()
	printed, stdout := io.Pipe()
	go func() {
		cli.Run(ctx, games, args, stdout, t.Output(), consolePlatform{})
		_ = stdout.Close() // It cannot fail.
	}()
	stop = sync.OnceFunc(func() {
		cancel()
		_, _ = io.Copy(io.Discard, printed) // It ends with the command.
	})
	t.Cleanup(stop)
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatalf("fogline %s printed nothing", args[0])
	}
	return strings.TrimSpace(line), stop
}

type server struct {
	t         *testing.T
	url, data string
	stop      func()
}

func serve(t *testing.T, data string) server {
	t.Helper()
	url, stop := start(t, "serve", "--data", data, "--listen=127.0.0.1:0", "--nats-listen=127.0.0.1:0",
		"--log-level=warn", "--log-format=json", "--sync=interval",
		"--replay-age", neverExpire, "--refresh-life", neverExpire,
		"--seat-hold", neverExpire, "--empty-timeout", neverExpire,
		"--max-cpu=0", // It would count the tests that run beside it as its own work.
		"--studio-secret", studioSecret, "--oidc-issuer", issuer, "--oidc-client-id", audience)
	return server{t: t, url: url, data: data, stop: stop}
}

func (s server) adminArgs(args ...string) []string {
	return append([]string{"admin", "--json", "--operator=olga", "--data", s.data}, args...)
}

func (s server) admin(args ...string) any {
	s.t.Helper()
	return decode[any](s.t, run(s.t, s.adminArgs(args...)...))
}

// fetch takes a route such as "GET /healthz".
func (s server) fetch(route, key, body string) (status int, answer []byte) {
	s.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(timeoutContext(s.t), method, s.url+path, strings.NewReader(body))
	testutil.Check(s.t, err)
	request.Header.Set("Authorization", "Bearer "+key)
	response, err := http.DefaultClient.Do(request)
	testutil.Check(s.t, err)
	answer, err = io.ReadAll(response.Body)
	testutil.Check(s.t, err)
	testutil.Check(s.t, response.Body.Close())
	return response.StatusCode, answer
}

func (s server) until(what string, holds func() bool) {
	s.t.Helper()
	testutil.Until(timeoutContext(s.t), s.t, what, holds)
}

// awaitBattle waits until a battle is in one of the states, and returns its line of "admin battles".
func (s server) awaitBattle(id string, states ...string) (line any) {
	s.t.Helper()
	s.until(id+" is "+strings.Join(states, " or "), func() bool {
		listing, _, ok := try(s.t, s.adminArgs("battles")...)
		if !ok {
			return false
		}
		for _, line = range decode[[]any](s.t, listing) {
			state := lookUp(line, "state").(string)
			if lookUp(line, "id") == id && slices.Contains(states, state) {
				return true
			}
			if state == "quarantined" {
				s.t.Fatalf("a battle failed: %v", line)
			}
		}
		return false
	})
	return line
}
