//go:build long

package main

import (
	"testing"

	"github.com/google/uuid"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/fogline/fogline/internal/testutil"
)

func TestMain(m *testing.M) {
	testutil.RaiseParallelism(3)
	testscript.Main(m, map[string]func(){"fogline": main, "crashing": crashingMain, "arcade": arcadeMain})
}

// scriptCommands are the commands that scripts can use besides those of package testscript.
var scriptCommands = map[string]func(*testscript.TestScript, bool, []string){
	"serve":       startServer,
	"logs":        waitForLog,
	"hang-up":     hangUpServer,
	"stop-server": stopServer,
	"node":        startNode,
	"kill-node":   killNode,

	"signin":  signIn,
	"request": makeRequest,
	"connect": connectPlayer,
	"play":    playBattle,
	"hears":   expectMessage,

	"get":       expectHTTPOK,
	"keep":      keepMatch,
	"until":     retryUntilMatch,
	"same-line": expectSameLine,
}

// TestScripts runs each script in testdata against the real program.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: setUpScript, Cmds: scriptCommands})
}

// A scriptState holds what one script has started.
type scriptState struct {
	// server is the process of the serve command, and nodes are those of the node command, by name.
	server *serveProcess
	nodes  map[string]*serveProcess
	// messages has, for each connected player's name, a line for each announcement and for the closing of the socket.
	messages map[string]chan string
}

type stateKey struct{}

func stateOf(ts *testscript.TestScript) *scriptState { return ts.Value(stateKey{}).(*scriptState) }

func setUpScript(env *testscript.Env) error {
	env.Setenv("FOGLINE_LISTEN", "127.0.0.1:0")
	env.Setenv("FOGLINE_NATS_LISTEN", "127.0.0.1:0")
	env.Setenv("FOGLINE_MAX_CPU", "0") // Otherwise a slow machine would turn the script's players away.
	env.Setenv("GORACE", "atexit_sleep_ms=0")
	env.Setenv("NEW_ID", uuid.Must(uuid.NewV7()).String())
	env.Values[stateKey{}] = &scriptState{nodes: map[string]*serveProcess{}, messages: map[string]chan string{}}
	return nil
}
