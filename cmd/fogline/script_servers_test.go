//go:build long

package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"

	"github.com/rogpeppe/go-internal/testscript"
)

// A serveProcess is a running `fogline serve`. Scripts cannot use testscript's own background
// commands for it, because those hide their output until they exit.
type serveProcess struct {
	cmd *exec.Cmd
	log syncBuffer
}

// A syncBuffer can be read while another goroutine writes to it.
type syncBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *syncBuffer) Write(text []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(text)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// startServeProcess runs `program serve`, waits for it to print its URL, and sets $URL.
// The process gets only the script's variables that are named in variables.
func startServeProcess(ts *testscript.TestScript, program string, flags []string, variables ...string) *serveProcess {
	p := &serveProcess{cmd: exec.Command(program, append([]string{"serve"}, flags...)...)}
	p.cmd.Dir = ts.MkAbs(".")
	p.cmd.Stderr = &p.log
	for _, name := range append(variables, "GORACE") {
		if value := ts.Getenv(name); value != "" {
			p.cmd.Env = append(p.cmd.Env, name+"="+value)
		}
	}
	stdout, err := p.cmd.StdoutPipe()
	ts.Check(err)
	ts.Check(p.cmd.Start())
	ts.Defer(func() {
		// Both fail, harmlessly, if the script has already stopped the process.
		_ = p.cmd.Process.Kill()
		_ = p.cmd.Wait()
	})
	url, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		ts.Fatalf("serve %v ended with %v: %s", flags, p.cmd.Wait(), &p.log)
	}
	ts.Setenv("URL", strings.TrimSpace(url))
	return p
}

func natsURL(ts *testscript.TestScript) string {
	return strings.TrimSpace(ts.ReadFile("fogline-data/nats-url"))
}

// startServer implements `serve FLAG...`. It sets $URL, and the bare addresses $ADDR and $NATS_ADDR.
func startServer(ts *testscript.TestScript, _ bool, args []string) {
	stateOf(ts).server = startServeProcess(ts, "fogline", args,
		"FOGLINE_LISTEN", "FOGLINE_NATS_LISTEN", "FOGLINE_MAX_CPU", "FOGLINE_NAME", "FOGLINE_SECRET")
	ts.Setenv("ADDR", strings.TrimPrefix(ts.Getenv("URL"), "http://"))
	ts.Setenv("NATS_ADDR", strings.TrimPrefix(natsURL(ts), "nats://"))
}

// waitForLog implements `logs PATTERN`, which waits until the server's log matches.
func waitForLog(ts *testscript.TestScript, _ bool, args []string) {
	log := &stateOf(ts).server.log
	pattern := regexp.MustCompile(args[0])
	if !eventually(func() bool { return pattern.MatchString(log.String()) }) {
		ts.Fatalf("the log never matched %s:\n%s", pattern, log)
	}
}

// hangUpServer implements `hang-up`, which sends the server SIGHUP.
func hangUpServer(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Check(stateOf(ts).server.cmd.Process.Signal(syscall.SIGHUP))
}

// stopServer implements `stop-server INT|TERM`. It expects a clean exit, and copies the log to stderr.
func stopServer(ts *testscript.TestScript, _ bool, args []string) {
	server := stateOf(ts).server
	signals := map[string]os.Signal{"INT": os.Interrupt, "TERM": syscall.SIGTERM}
	ts.Check(server.cmd.Process.Signal(signals[args[0]]))
	exitErr := server.cmd.Wait()
	_, err := io.WriteString(ts.Stderr(), server.log.String())
	ts.Check(err)
	ts.Check(exitErr)
}

// startNode implements `node PROGRAM NAME FLAG...`, which adds a node to the script's cluster and
// sets $URL. Every node after the first joins the first.
func startNode(ts *testscript.TestScript, _ bool, args []string) {
	nodes := stateOf(ts).nodes
	program, name := args[0], args[1]
	flags := []string{"--name", name, "--listen", "127.0.0.1:0", "--nats-listen", "127.0.0.1:0", "--max-cpu=0"}
	flags = append(flags, args[2:]...)
	if len(nodes) > 0 {
		flags = append(flags, "--join", natsURL(ts))
	}
	nodes[name] = startServeProcess(ts, program, flags)
}

// killNode implements `kill-node NAME`, which ends a node without letting it drain.
func killNode(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(stateOf(ts).nodes[args[0]].cmd.Process.Kill())
}
