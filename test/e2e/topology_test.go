package e2e

import (
	"crypto/tls"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

func TestWorkersJoinALoneNode(t *testing.T) {
	f := newFleet(t)
	first := f.start(f.lone())
	config := f.worker(first.NATSURL)
	config.MetricsListen = "127.0.0.1:0"
	workers := f.launch(config, f.worker(first.NATSURL))()
	if first.Name != "node-1" || workers[0].Name == workers[1].Name {
		t.Errorf("the names are %s, %s and %s", first.Name, workers[0].Name, workers[1].Name)
	}
	if _, err := os.Stat(config.Data); err == nil {
		t.Error("a worker made a data folder")
	}
	f.knows(workers[0], f.signIn(first, ""))

	metrics := workers[0].MetricsURL
	f.get(http.DefaultClient, metrics, "\ngo_goroutines ", "\nprocess_cpu_seconds_total ", `name="`+workers[0].Name, "\nfogline_nats_connected 1",
		`fogline_storage_bytes{stream="FOGLINE_KEYS"} 1`, `fogline_storage_replicas_current{stream="FOGLINE_KEYS"} 1`)
	f.get(http.DefaultClient, strings.Replace(metrics, "metrics", "debug/pprof/goroutine?debug=1", 1), "goroutine profile")
	first.Close()
	f.get(http.DefaultClient, metrics, "\nfogline_nats_connected 0",
		`fogline_storage_replicas{stream="FOGLINE_KEYS"} 1`, `fogline_storage_replicas_current{stream="FOGLINE_KEYS"} 0`)
}

func TestTokensSurviveTheMoveFromOneStorageNodeToThree(t *testing.T) {
	f := newFleet(t)
	alone := f.lone()
	old := f.start(alone)
	player := f.signIn(old, "")
	path := filepath.Join(t.TempDir(), "backup")
	conn, err := broker.Dial(old.NATSURL, sharedSecret)
	testutil.Check(f.t, err)
	defer conn.Close()
	_, err = persistence.Backup(f.ctx, conn, path)
	testutil.Check(f.t, err)
	old.Close()

	configs := f.three(func(c *server.Config) { c.AwaitRestore = true })
	reused := configs[0]
	reused.Data = alone.Data // NATS would delete these streams as orphans.
	f.refuse(reused, "move the data with fogline backup and restore")

	ready := f.launch(configs...)
	for conn, err = nil, io.EOF; err != nil && f.ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		conn, err = broker.Dial(configs[0].NATSListen, sharedSecret)
	}
	testutil.Check(f.t, err)
	defer conn.Close()
	backup, err := persistence.OpenBackup(path)
	testutil.Check(f.t, err)
	defer backup.Close()
	testutil.Check(f.t, persistence.Restore(f.ctx, conn, backup, false))
	nodes := ready()
	for _, node := range nodes {
		f.knows(node, player)
	}

	nodes[2].Close()
	renamed := configs[2]
	stranger := configs[2]
	lone := f.lone()
	renamed.Name = "other"
	lone.Data = configs[2].Data
	stranger.Data = t.TempDir()
	stranger.Secret = "mistyped"
	f.refuse(renamed, "belongs to the storage node "+nodes[2].Name)
	f.refuse(lone, `belongs to a "cluster" node`)
	f.refuse(stranger, "refused the cluster secret")

	configs[2].Data = t.TempDir()
	wiped := f.start(configs[2])
	if wiped.Name != nodes[2].Name || wiped.Name == nodes[1].Name {
		t.Errorf("%s came back as %s, beside %s", nodes[2].Name, wiped.Name, nodes[1].Name)
	}
	f.knows(wiped, player)
}

func TestEveryConnectionCanUseTLS(t *testing.T) {
	f := newFleet(t)
	files := f.certify()
	configs := f.three(func(c *server.Config) { c.NATSTLS = files })
	nodes := f.launch(configs...)()

	config := f.worker(nodes[0].JoinURL)
	config.NATSTLS.CA = f.certify().CA
	f.refuse(config, "check --nats-tls-ca")
	config.NATSTLS.CA = files.CA
	config.TLS = broker.TLSFiles{Cert: files.Cert, Key: files.Key}
	worker := f.start(config)

	authority, err := broker.TLSFiles{CA: files.CA}.Open()
	testutil.Check(f.t, err)
	trust := authority.Config()
	browser := &http.Client{Transport: &http.Transport{TLSClientConfig: trust}}
	f.get(browser, worker.PublicURL+"/healthz", "ok")
	socket, _, err := websocket.Dial(f.ctx, strings.Replace(worker.URL, "https", "wss", 1)+protocol.Path, &websocket.DialOptions{HTTPClient: browser}) //nolint:bodyclose // The socket owns the body.
	testutil.Check(f.t, err)
	testutil.Check(f.t, socket.Ping(socket.CloseRead(f.ctx)))
	testutil.Check(f.t, socket.Close(websocket.StatusNormalClosure, ""))

	// A route demands a certificate of whoever dials it.
	trust.ServerName = "127.0.0.1"
	route, err := tls.Dial("tcp", configs[0].ClusterListen, trust)
	testutil.Check(f.t, err)
	defer func() { _ = route.Close() }()
	if _, err := route.Read(make([]byte, 1)); err == nil || !strings.Contains(err.Error(), "certificate required") {
		t.Errorf("a route without a certificate: %v", err)
	}
}

func TestNodesJoinAStudiosOwnNATS(t *testing.T) {
	t.Parallel()
	for _, replicas := range []string{"1", "3"} {
		t.Run(replicas, func(t *testing.T) {
			f := newFleet(t)
			count, _ := strconv.Atoi(replicas)
			config := f.worker(f.stock(count, true)...)
			config.Secret = "token"
			config.MetricsListen = "127.0.0.1:0"
			nodes := f.launch(config, config)()
			f.knows(nodes[1], f.signIn(nodes[0], ""))
			f.get(http.DefaultClient, nodes[0].MetricsURL, `fogline_storage_replicas{stream="FOGLINE_BATTLES"} `+replicas)
		})
	}
}

func TestAJoinThatCannotWorkIsRefused(t *testing.T) {
	f := newFleet(t)
	plain := f.start(f.lone()).NATSURL
	f.refuse(f.worker(brokertest.FreeAddresses(t, 1)...), "cannot reach")
	f.refuse(f.worker("nats://"+sharedSecret+"@127.0.0.1:1"), "must not hold credentials")

	config := f.worker(plain)
	config.Secret = "mistyped"
	f.refuse(config, "refused the cluster secret")
	config.Secret, config.NATSTLS.CA = sharedSecret, f.certify().CA
	f.refuse(config, "no TLS with")

	config = f.worker(f.stock(1, false)...)
	config.Secret = "token"
	f.refuse(config, "has no JetStream")
}
