//go:build long

package deploy_test

import (
	"context"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/internal/cli"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// TestMain lets the test binary stand in for the program in the image.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "serve" {
		host.Main(tanks.Game())
		return
	}
	m.Run()
}

// A localDeployment runs a deployment's containers as plain processes on loopback.
type localDeployment struct {
	t   *testing.T
	dir string
	// addresses gives each HOST:PORT of the deployment a free port here.
	addresses map[string]string
	proxy     string
}

var hostAndPort = regexp.MustCompile(`[\w.-]*:\d{4}\b`)

// localize replaces each of the deployment's addresses in a setting with its loopback address.
func (s *localDeployment) localize(host, setting string) string {
	return hostAndPort.ReplaceAllStringFunc(setting, func(address string) string {
		if address[0] == ':' {
			address = host + address
		}
		if s.addresses[address] == "" {
			s.t.Fatalf("%s names %s, which is no node's", host, address)
		}
		return s.addresses[address]
	})
}

func (s *localDeployment) start(name string, env []string, program string, args ...string) *exec.Cmd {
	log, err := os.CreateTemp(s.dir, name)
	testutil.Check(s.t, err)
	command := exec.Command(program, args...)
	command.Env = env
	command.Stderr = log
	testutil.Check(s.t, errors.Join(command.Start(), log.Close()))
	s.t.Cleanup(func() {
		// Both fail if it has already ended.
		_ = command.Process.Kill()
		_ = command.Wait()
		if s.t.Failed() {
			s.t.Logf("%s:\n%s", name, read(s.t, log.Name()))
		}
	})
	return command
}

func (s *localDeployment) startNode(c container) *exec.Cmd {
	env := []string{"FOGLINE_MAX_CPU=0", "FOGLINE_DATA=" + filepath.Join(s.dir, c.host)}
	for name, value := range c.env {
		switch {
		case name == "FOGLINE_ADVERTISE" && value == c.host:
			value = "127.0.0.1"
		case name == "FOGLINE_PUBLIC_URL":
			value = s.proxy
		}
		env = append(env, name+"="+s.localize(c.host, value))
	}
	return s.start(c.host+".log", env, os.Args[0], c.args...)
}

func (s *localDeployment) startProxy(gateways string) {
	config := filepath.Join(s.dir, "Caddyfile")
	shipped := read(s.t, deployFolder+"compose/Caddyfile")
	onLoopback := strings.Replace(shipped, "{\n", "{\n\tdefault_bind 127.0.0.1\n", 1)
	testutil.Check(s.t, os.WriteFile(config, []byte(onLoopback), 0o600))
	env := []string{"HOME=" + s.dir, "PUBLIC_URL=" + s.proxy, "GATEWAYS=" + s.localize("proxy", gateways)}
	s.start("proxy", env, "caddy", "run", "--config", config)
}

func (s *localDeployment) until(what string, done func(context.Context) bool) {
	s.t.Helper()
	ctx := testutil.Context(s.t, 2*testutil.Timeout)
	testutil.Until(ctx, s.t, what, func() bool { return done(ctx) })
}

func (s *localDeployment) awaitReady(url string) {
	s.t.Helper()
	s.until(url+" is ready", func(ctx context.Context) bool {
		status, _ := get(ctx, url+"/readyz")
		return status == http.StatusOK
	})
}

func (s *localDeployment) awaitNode(c container) {
	s.awaitReady("http://" + s.addresses[c.host+":8080"])
}

// admin runs a verb as an operator would in a storage node's container, and returns all that it prints.
func (s *localDeployment) admin(ctx context.Context, in container, args ...string) string {
	var out strings.Builder
	flags := []string{"--data", filepath.Join(s.dir, in.host), "--secret", secret}
	cli.Run(ctx, []sim.Game{tanks.Game()}, slices.Concat([]string{"admin"}, args, flags), &out, &out)
	return out.String()
}

// runRollingRestart starts the proxy and the nodes, of which the first three are storage nodes. It
// then restarts each node in turn, and checks that a player keeps their seat.
func runRollingRestart(t *testing.T, nodes []container, gateways string) {
	ports := []string{":8080", ":9100", ":4222", ":6222"}
	free := brokertest.FreeAddresses(t, len(nodes)*len(ports)+1)
	s := &localDeployment{t: t, dir: t.TempDir(), addresses: map[string]string{}, proxy: "http://" + free[0]}
	for i, address := range free[1:] {
		s.addresses[nodes[i/len(ports)].host+ports[i%len(ports)]] = address
	}
	s.startProxy(gateways)
	running := make([]*exec.Cmd, len(nodes))
	for i, c := range nodes {
		if i == 3 { // A worker exits while there is no NATS, and here nothing restarts it.
			s.until("NATS listens", func(ctx context.Context) bool {
				return strings.Contains(s.admin(ctx, nodes[0], "nodes"), "ready")
			})
		}
		running[i] = s.startNode(c)
	}
	for _, c := range nodes {
		s.awaitNode(c)
	}
	s.awaitReady(s.proxy)

	battle, views := s.play()
	for i, c := range nodes {
		testutil.Check(t, running[i].Process.Signal(syscall.SIGTERM))
		testutil.Check(t, running[i].Wait())
		s.startNode(c)
		s.awaitNode(c)
		s.until("every replica is current", func(ctx context.Context) bool {
			storage := s.admin(ctx, nodes[0], "storage")
			return strings.Contains(storage, "3/3") && strings.Count(storage, "3/3") == strings.Count(storage, "\n")-1
		})
		before := views.Load()
		s.until("the player sees ticks after the restart of "+c.host, func(context.Context) bool {
			return views.Load() > before+5
		})
	}
	verdict := s.admin(t.Context(), nodes[0], "battle", "verify", battle)
	if !strings.Contains(verdict, "agrees") || strings.Contains(verdict, "epochs 1,") {
		t.Error("the battle never moved, or not in one piece:", verdict)
	}
}

// play joins a battle through the proxy, and counts the views of that seat.
func (s *localDeployment) play() (id string, views *atomic.Int64) {
	ctx := s.t.Context()
	joining, cancel := context.WithTimeout(ctx, 2*testutil.Timeout)
	defer cancel()
	player, err := client.Dial(joining, s.proxy, client.Options{})
	testutil.Check(s.t, err)
	testutil.Check(s.t, player.Play("", ""))
	first, err := client.Await[protocol.Battle](joining, player)
	testutil.Check(s.t, err)
	views = new(atomic.Int64)
	stopped := make(chan struct{})
	s.t.Cleanup(func() {
		<-stopped
		player.Close()
	})
	go func() {
		defer close(stopped)
		for ctx.Err() == nil {
			update, err := player.Next(ctx)
			if err != nil && ctx.Err() == nil {
				s.t.Error("the player was lost:", err)
				return
			}
			switch update := update.(type) {
			case *client.View:
				views.Add(1)
			case protocol.Battle:
				if update.ID != first.ID || update.Seat != first.Seat {
					s.t.Errorf("the player is now in seat %d of %s", update.Seat, update.ID)
				}
			}
		}
	}()
	return first.ID, views
}
