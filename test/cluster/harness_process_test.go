//go:build linux && long

package cluster

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/fogline/fogline/internal/testutil"
)

// A process is a node, or a NATS server, that keeps its addresses and its folder from one start to the next.
type process struct {
	c       *cluster
	name    string
	program string
	args    []string
	// prepare, if set, adjusts each start.
	prepare func(*exec.Cmd)
	// url+readyPath answers 200 once the process is ready.
	url, readyPath string
	// nats and peer are its addresses for NATS clients and for other NATS servers, if it has them.
	nats, peer string
	data       string

	cmd    *exec.Cmd
	exited chan struct{}
}

// reserveAddress returns a loopback address that stays free for the whole test, even while its node
// is down. Linux never hands out a port that is bound, but lets a listener share it with a socket
// that does not listen.
func (c *cluster) reserveAddress() string {
	fd, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0)
	testutil.Check(c.t, err)
	c.reserved = append(c.reserved, fd)
	testutil.Check(c.t, syscall.SetsockoptInt(fd, syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 1))
	testutil.Check(c.t, syscall.Bind(fd, &syscall.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}}))
	bound, err := syscall.Getsockname(fd)
	testutil.Check(c.t, err)
	return fmt.Sprint("127.0.0.1:", bound.(*syscall.SockaddrInet4).Port)
}

// command returns a command that cannot outlive the tests, and inherits no FOGLINE variable.
func command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	// A slow machine must not have a test's players turned away.
	cmd.Env = []string{
		asProgramVariable + "=1",
		"FOGLINE_MAX_CPU=0",
		"FOGLINE_SECRET=" + secret,
		"GORACE=atexit_sleep_ms=0",
	}
	cmd.Env = append(cmd.Env, "SSL_CERT_FILE="+os.Getenv("SSL_CERT_FILE")) // See trustCertificate.
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// launch starts the process, and does not wait for it to be ready.
func (p *process) launch() error {
	p.c.note("start %s", p.name)
	cmd := command(p.program, p.args...)
	exited := make(chan struct{})
	cmd.Stderr = &lineWriter{each: func(line string) { p.c.timeline.add(p.name, line) }}
	cmd.Stdout = cmd.Stderr
	if p.prepare != nil {
		p.prepare(cmd)
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	p.cmd = cmd
	p.exited = exited
	go func() {
		_ = cmd.Wait() // ProcessState has the outcome.
		close(exited)
	}()
	return nil
}

// start starts the processes together, and waits until all are ready.
func (c *cluster) start(all ...*process) {
	c.t.Helper()
	for _, p := range all {
		testutil.Check(c.t, p.launch())
	}
	for _, p := range all {
		c.until(p.name+" is ready", p.isReady)
	}
}

func (p *process) start() *process {
	p.c.t.Helper()
	p.c.start(p)
	return p
}

func (p *process) isReady() bool { return p.answersOK(p.readyPath) }

func (p *process) answersOK(path string) bool {
	if !p.running() {
		p.c.t.Fatalf("%s ended with %s", p.name, p.cmd.ProcessState)
	}
	response, err := (&http.Client{Timeout: time.Second}).Get(p.url + path)
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

func (p *process) running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return p.cmd != nil
	}
}

func (p *process) signal(verb string, signal os.Signal) time.Time {
	p.c.t.Helper()
	p.c.note("%s %s", verb, p.name)
	testutil.Check(p.c.t, p.cmd.Process.Signal(signal))
	return time.Now()
}

// kill sends SIGKILL and waits for the exit. It returns the time of the signal.
func (p *process) kill() time.Time {
	p.c.t.Helper()
	at := p.signal("kill", syscall.SIGKILL)
	<-p.exited
	return at
}

func (p *process) freeze() time.Time { return p.signal("freeze", syscall.SIGSTOP) }
func (p *process) wake() time.Time   { return p.signal("wake", syscall.SIGCONT) }

// stop sends SIGTERM, and checks for exit status 0.
func (p *process) stop() {
	p.c.t.Helper()
	p.signal("stop", syscall.SIGTERM)
	if status := p.awaitExit(); status != 0 {
		p.c.t.Fatalf("%s ended with %s", p.name, p.cmd.ProcessState)
	}
}

func (p *process) awaitExit() int {
	p.c.t.Helper()
	p.c.until(p.name+" exits", func() bool { return !p.running() })
	return p.cmd.ProcessState.ExitCode()
}

// timesLogged counts the lines of the process's output that contain a text, over all its starts.
func (p *process) timesLogged(text string) (count int) {
	for _, line := range p.c.timeline.all() {
		if line.from == p.name && strings.Contains(line.text, text) {
			count++
		}
	}
	return count
}

// lineWriter is a writer that passes on whole lines.
type lineWriter struct {
	each func(string)
	rest []byte
}

func (l *lineWriter) Write(data []byte) (int, error) {
	l.rest = append(l.rest, data...)
	for {
		line, rest, whole := bytes.Cut(l.rest, []byte("\n"))
		if !whole {
			return len(data), nil
		}
		l.each(string(line))
		l.rest = rest
	}
}
