package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/fogline/fogline/internal/testutil"
)

// A server is a `fogline serve` that a script has started. The script's own
// background commands will not do: their output is hidden until they exit.
type server struct {
	cmd *exec.Cmd
	log transcript
}

// A transcript may be read while it is written.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(text []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(text)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// logs waits until the server's log matches a pattern.
func logs(ts *testscript.TestScript, _ bool, args []string) {
	log := &ts.Value(serverKey{}).(*server).log
	pattern := regexp.MustCompile(args[0])
	for deadline := time.Now().Add(testutil.Timeout); !pattern.MatchString(log.String()); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			ts.Fatalf("the log never matched %s:\n%s", pattern, log)
		}
	}
}

type serverKey struct{}

// serve returns once the server has printed its URL. It sets $URL, and the bare
// addresses $ADDR and $NATS_ADDR.
func serve(ts *testscript.TestScript, _ bool, args []string) {
	s := ts.Value(serverKey{}).(*server)
	*s = server{cmd: exec.Command("fogline", append([]string{"serve"}, args...)...)}
	s.cmd.Dir = ts.MkAbs(".")
	s.cmd.Stderr = &s.log
	for _, name := range []string{"FOGLINE_LISTEN", "FOGLINE_NATS_LISTEN", "FOGLINE_MAX_CPU", "FOGLINE_NAME", "FOGLINE_SECRET", "GORACE"} {
		if value := ts.Getenv(name); value != "" {
			s.cmd.Env = append(s.cmd.Env, name+"="+value)
		}
	}
	stdout, err := s.cmd.StdoutPipe()
	ts.Check(err)
	ts.Check(s.cmd.Start())
	cmd := s.cmd
	ts.Defer(func() { _, _ = cmd.Process.Kill(), cmd.Wait() }) // Both fail if the script stopped it.

	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		ts.Fatalf("serve ended with %v: %s", s.cmd.Wait(), &s.log)
	}
	url := strings.TrimSpace(line)
	ts.Setenv("URL", url)
	ts.Setenv("ADDR", strings.TrimPrefix(url, "http://"))
	ts.Setenv("NATS_ADDR", strings.TrimPrefix(strings.TrimSpace(ts.ReadFile("fogline-data/nats-url")), "nats://"))
}

// hangUp sends SIGHUP.
func hangUp(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Check(ts.Value(serverKey{}).(*server).cmd.Process.Signal(syscall.SIGHUP))
}

// stopServer sends INT or TERM, wants a clean exit, and puts the log in stderr.
func stopServer(ts *testscript.TestScript, _ bool, args []string) {
	s := ts.Value(serverKey{}).(*server)
	ts.Check(s.cmd.Process.Signal(map[string]os.Signal{"INT": os.Interrupt, "TERM": syscall.SIGTERM}[args[0]]))
	exit := s.cmd.Wait()
	_, err := s.log.text.WriteTo(ts.Stderr())
	ts.Check(err)
	ts.Check(exit)
}
