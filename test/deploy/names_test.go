package deploy_test

import (
	"context"
	"crypto/x509"
	"encoding/pem"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/cli"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/sim"
)

const (
	deployFolder = "../../deploy/"
	alerts       = deployFolder + "prometheus/alerts.yml"
	dashboard    = deployFolder + "grafana/fogline.json"
	guides       = "../../docs/operate/"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	testutil.Check(t, err)
	return string(text)
}

// readGuides returns the text of all the pages for operators.
func readGuides(t *testing.T) string {
	t.Helper()
	pages, err := os.ReadDir(guides)
	testutil.Check(t, err)
	var text strings.Builder
	for _, page := range pages {
		text.WriteString(read(t, guides+page.Name()))
	}
	return text.String()
}

// find returns each distinct first group of a pattern.
func find(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// wantAllKnown fails for each name that is not among the known ones, and if there are no names at
// all.
func wantAllKnown(t *testing.T, what string, names, known []string) {
	t.Helper()
	if len(names) == 0 {
		t.Errorf("found no %s", what)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			t.Errorf("%s is among the %s, but not among %v", name, what, known)
		}
	}
}

func get(ctx context.Context, url string) (status int, body string) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return 0, err.Error()
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	text, _ := io.ReadAll(response.Body) // What is missing fails the caller.
	return response.StatusCode, string(text)
}

// selfSigned writes the certificate of net/http/httptest to files.
func selfSigned(t *testing.T) broker.TLSFiles {
	source := httptest.NewTLSServer(nil)
	defer source.Close()
	pair := source.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	testutil.Check(t, err)
	files := broker.TLSFiles{Cert: filepath.Join(t.TempDir(), "cert.pem"), Key: filepath.Join(t.TempDir(), "key.pem")}
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]})
	testutil.Check(t, os.WriteFile(files.Cert, certificate, 0o600))
	testutil.Check(t, os.WriteFile(files.Key, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	return files
}

func TestANodeServesEveryMetricThatIsWatched(t *testing.T) {
	t.Parallel()
	games, err := rulesdir.Load([]sim.Game{tanks.Game()}, "")
	testutil.Check(t, err)
	node, err := server.Start(t.Context(), server.Config{
		Data:          t.TempDir(),
		Listen:        "127.0.0.1:0",
		NATSListen:    "127.0.0.1:0",
		MetricsListen: "127.0.0.1:0",
		Games:         games,
		Log:           zerolog.Nop(),
		TLS:           selfSigned(t),
	})
	testutil.Check(t, err)
	defer node.Close()
	_, page := get(t.Context(), node.MetricsURL)
	watched := read(t, alerts) + read(t, dashboard)
	wantAllKnown(t, "watched metrics", find(`\b((?:fogline|process|go)_\w+)`, watched), find(`(?m)^(\w+)`, page))

	byPrometheus := []string{"job", "instance"}
	labels := slices.Concat(find(`(?:by \((?:job, )?|\$labels\.|\{\{)(\w+)`, watched), find(`\{(\w+)!?=`, watched))
	wantAllKnown(t, "watched labels", labels, append(find(`[{,](\w+)="`, page), byPrometheus...))
}

func TestServeTakesEveryFlagAndVariableThatIsDeployed(t *testing.T) {
	t.Parallel()
	var help strings.Builder
	cli.Run(t.Context(), []sim.Game{tanks.Game()}, []string{"serve", "--help"}, &help, io.Discard)
	var files, outsideDocker string
	testutil.Check(t, filepath.WalkDir(deployFolder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files += read(t, path)
			if entry.Name() != "Dockerfile" && entry.Name() != "postinst" { // Their flags are Docker's and systemd's.
				outsideDocker += read(t, path)
			}
		}
		return err
	}))
	const variable, flag = `\b(FOGLINE_\w+)`, `\B(--[a-z][a-z-]+)`
	wantAllKnown(t, "deployed variables", find(variable, files+readGuides(t)), find(variable, help.String()))
	wantAllKnown(t, "deployed flags", find(flag, outsideDocker), find(flag, help.String()))
}

func TestEveryAlertIsSeenToFireAndIsInTheRunbook(t *testing.T) {
	t.Parallel()
	names := find(`alert: (\w+)`, read(t, alerts))
	answered := find("(?m)^\\| `(Fogline\\w+)`", read(t, guides+"alerts.md"))
	tests := read(t, deployFolder+"prometheus/alerts_test.yml")
	wantAllKnown(t, "alerts", names, find(`alertname: (\w+)\s+eval_time: \w+\s+exp_alerts:`, tests))
	wantAllKnown(t, "alerts", names, answered)
	wantAllKnown(t, "runbook's alerts", answered, names)
}

const secret = "a secret that is long enough for a test"
