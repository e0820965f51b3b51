package main

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/procfs"
)

// A server is a host's process.
type server struct {
	*exec.Cmd
	url string
}

// start runs a command that prints its URL once it is ready.
func start(cmd *exec.Cmd) (*server, error) {
	var log bytes.Buffer
	cmd.Stderr = &log
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	url, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		err = cmd.Wait()
		return nil, fmt.Errorf("%s did not start (%w): %s", cmd.Path, err, &log)
	}
	return &server{cmd, strings.TrimSpace(url)}, nil
}

func (s *server) stop() {
	_ = s.Process.Kill() // It may have ended.
	_ = s.Wait()
}

// A cost is the CPU and memory that the server's whole process used.
type cost struct {
	cores    float64
	resident int // bytes, at the end
	err      error
}

// watch begins to count what the process uses in the next span of time.
func (s *server) watch(span time.Duration, done chan<- cost) {
	process, err := procfs.NewProc(s.Process.Pid)
	if err != nil {
		done <- cost{err: err}
		return
	}
	before, _ := process.Stat() // If it fails now, it does later too.
	began := time.Now()
	time.AfterFunc(span, func() {
		after, err := process.Stat()
		cores := (after.CPUTime() - before.CPUTime()) / time.Since(began).Seconds()
		done <- cost{cores: cores, resident: after.ResidentMemory(), err: err}
	})
}

func freePort() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), listener.Close()
}
