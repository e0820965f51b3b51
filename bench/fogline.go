package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// fogline builds the program, and runs its `load` against its `serve`.
func (w workload) fogline(ctx context.Context) (r result, err error) {
	dir, err := os.MkdirTemp("", "fogline-bench-")
	if err != nil {
		return r, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	program := filepath.Join(dir, "fogline")
	data := filepath.Join(dir, "data")
	build := exec.CommandContext(ctx, "go", "build", "-o", program, "./cmd/fogline")
	if out, err := build.CombinedOutput(); err != nil {
		return r, fmt.Errorf("go build: %w: %s", err, out)
	}
	port, err := freePort()
	if err != nil {
		return r, err
	}
	host, err := start(exec.CommandContext(ctx, program, "serve", "--max-cpu=0", "--data", data,
		"--listen", "127.0.0.1:0", "--nats-listen", "127.0.0.1:"+port))
	if err != nil {
		return r, err
	}
	defer host.stop()

	var report bytes.Buffer
	players := exec.CommandContext(ctx, program, "load", "--json", "--data", data,
		"--url", host.url, "--nats", "nats://127.0.0.1:"+port,
		fmt.Sprint("--players=", w.Players), fmt.Sprint("--battle-size=", w.BattleSize),
		fmt.Sprint("--warm-up=", w.WarmUp), fmt.Sprint("--duration=", w.Duration))
	players.Stdout = &report
	progress, err := players.StderrPipe()
	if err != nil {
		return r, err
	}
	if err := players.Start(); err != nil {
		return r, err
	}
	costs := make(chan cost, 1)
	last := ""
	for lines := bufio.NewScanner(progress); lines.Scan(); {
		last = lines.Text()
		if strings.Contains(last, "measuring for") {
			host.watch(w.Duration, costs)
		}
	}
	if err := players.Wait(); err != nil {
		return r, fmt.Errorf("load: %w: %s", err, last)
	}
	r.cost = <-costs
	if r.err != nil {
		return r, r.err
	}
	return r, json.Unmarshal(report.Bytes(), &r.Report)
}
