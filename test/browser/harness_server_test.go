//go:build long

package browser_test

import (
	"bufio"
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/games/goblins"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/sim"
)

// gamesVariable names the environment variable that turns the test binary into the fogline program.
// Its value lists the games to host, as in "tanks,goblins".
const gamesVariable = "BROWSER_TEST_GAMES"

var games = map[string]func() sim.Game{
	"tanks":   tanks.Game,
	"garden":  gardenGame,
	"goblins": goblins.Game,
	"cards":   cards.Game,
}

// timeout limits each wait, so that a hang becomes a failure. It is long because a busy machine
// with no GPU draws very slowly.
const timeout = 4 * time.Minute

// TestMain lets the test binary act as the server too. Go's test cache then sees each change to the
// server, which it would miss in a program that a test builds.
func TestMain(m *testing.M) {
	if names := os.Getenv(gamesVariable); names != "" {
		var hosted []sim.Game
		for name := range strings.SplitSeq(names, ",") {
			hosted = append(hosted, games[name]())
		}
		host.Main(hosted...)
		return
	}
	defer trustLoopbackCertificate()()
	testutil.RaiseParallelism(2)
	m.Run()
}

// programCommand returns a command that runs the fogline program with a list of games.
func programCommand(ctx context.Context, t *testing.T, gameNames string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, testutil.Must(os.Executable()), args...)
	cmd.Env = append(os.Environ(), gamesVariable+"="+gameNames)
	cmd.Stderr = t.Output()
	return cmd
}

type server struct {
	url  string
	kill func()
}

// startServer starts a server that hosts tanks.
func startServer(t *testing.T, data string, flags ...string) *server {
	return startServerWith(t, "tanks", data, flags...)
}

var loopbackURL = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

// startServerWith runs a server for a list of games, as in "tanks,goblins". The server is a separate
// process on free loopback ports, and is ready when this returns.
func startServerWith(t *testing.T, gameNames, data string, flags ...string) *server {
	ctx, stop := context.WithTimeout(t.Context(), timeout+time.Minute)
	t.Cleanup(stop)
	args := []string{"serve", "--listen=127.0.0.1:0", "--nats-listen=127.0.0.1:0", "--max-cpu=0", "--data", data}
	process := programCommand(ctx, t, gameNames, append(args, flags...)...)
	stdout := testutil.Must(process.StdoutPipe())
	testutil.Check(t, process.Start())
	kill := sync.OnceFunc(func() {
		stop()
		_ = process.Wait() // It only reports the kill.
	})
	t.Cleanup(kill)
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if url := loopbackURL.FindString(lines.Text()); url != "" {
			return &server{url, kill}
		}
	}
	t.Fatal("the server printed no URL")
	return nil
}

// runCommand starts a fogline command on a server's data folder, and returns the first line that it
// prints. A command that does not exit by itself runs until the test ends.
func runCommand(t *testing.T, data string, args ...string) string {
	t.Helper()
	process := programCommand(t.Context(), t, "tanks", args...)
	process.Env = append(process.Env, "FOGLINE_DATA="+data)
	stdout := testutil.Must(process.StdoutPipe())
	testutil.Check(t, process.Start())
	t.Cleanup(func() { _ = process.Wait() }) // It only reports the kill.
	lines := bufio.NewScanner(stdout)
	if !lines.Scan() {
		t.Fatalf("%v printed nothing", args)
	}
	return lines.Text()
}

// keepSeatFlags let a player keep their seat however slowly the machine runs.
var keepSeatFlags = []string{"--seat-hold=1h", "--empty-timeout=1h"}

// editedRules returns a folder of a game's rules, with a change to one file.
func editedRules(t *testing.T, game, file, from, to string) string {
	dir := t.TempDir()
	testutil.Check(t, os.CopyFS(dir, games[game]().Files))
	editRuleFile(t, dir, file, from, to)
	return dir
}

func editRuleFile(t *testing.T, dir, file, from, to string) {
	path := filepath.Join(dir, file)
	rules, err := os.ReadFile(path)
	if err != nil || !bytes.Contains(rules, []byte(from)) {
		t.Fatalf("%s has no %q: %v", file, from, err)
	}
	testutil.Check(t, os.WriteFile(path, bytes.ReplaceAll(rules, []byte(from), []byte(to)), 0o600))
}

// rulesWithPlainMap returns a game's rules with the map "plain", which has nothing to run into or to hide behind.
func rulesWithPlainMap(t *testing.T, game string) (flag string) {
	first := map[string]string{"tanks": "[highlands,", "goblins": "[warren,"}[game]
	dir := editedRules(t, game, "game.yaml", "choices: "+first, "choices: [plain, "+first[1:])
	const plain = "maps: {plain: {size: [8192, 2048], places: {use: spawn, x: 1000, y: 1000}}}\n"
	testutil.Check(t, os.WriteFile(filepath.Join(dir, "plain.yaml"), []byte(plain), 0o600))
	return "--rules=" + dir
}

func writeFolder(t *testing.T, files map[string]string) string {
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := t.TempDir()
	testutil.Check(t, os.CopyFS(dir, tree))
	return dir
}

func writeTemp(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	testutil.Check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}
