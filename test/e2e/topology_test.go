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
	"github.com/fogline/fogline/persistence/backup"
	"github.com/fogline/fogline/protocol"
)

func TestWorkersJoinALoneNode(t *testing.T) {
	d := newDeployment(t)
	first := d.start(d.loneConfig())
	config := d.workerConfig(first.NATSURL)
	config.MetricsListen = "127.0.0.1:0"
	workers := d.launch(config, d.workerConfig(first.NATSURL))()
	if first.Name != "node-1" || workers[0].Name == workers[1].Name {
		t.Errorf("the names are %s, %s and %s", first.Name, workers[0].Name, workers[1].Name)
	}
	if _, err := os.Stat(config.Data); err == nil {
		t.Error("a worker made a data folder")
	}
	d.wantTokenAccepted(workers[0], d.signIn(first, ""))

	metrics := workers[0].MetricsURL
	d.wantPageWith(http.DefaultClient, metrics, "\ngo_goroutines ", "\nprocess_cpu_seconds_total ",
		`name="`+workers[0].Name, "\nfogline_nats_connected 1",
		`fogline_storage_bytes{stream="FOGLINE_KEYS"} 1`, `fogline_storage_replicas_current{stream="FOGLINE_KEYS"} 1`)
	d.wantPageWith(http.DefaultClient, strings.Replace(metrics, "metrics", "debug/pprof/goroutine?debug=1", 1),
		"goroutine profile")
	first.Close()
	d.wantPageWith(http.DefaultClient, metrics, "\nfogline_nats_connected 0",
		`fogline_storage_replicas{stream="FOGLINE_KEYS"} 1`,
		`fogline_storage_replicas_current{stream="FOGLINE_KEYS"} 0`)
}

func TestTokensSurviveTheMoveFromOneStorageNodeToThree(t *testing.T) {
	d := newDeployment(t)
	alone := d.loneConfig()
	old := d.start(alone)
	player := d.signIn(old, "")
	path := filepath.Join(t.TempDir(), "backup")
	conn, err := broker.Dial(old.NATSURL, sharedSecret)
	testutil.Check(d.t, err)
	defer conn.Close()
	_, err = backup.Create(d.ctx, conn, path)
	testutil.Check(d.t, err)
	old.Close()

	configs := d.storageConfigs(func(c *server.Config) { c.AwaitRestore = true })
	reused := configs[0]
	reused.Data = alone.Data // NATS would delete these streams as orphans.
	d.wantStartError(reused, "move the data with fogline backup and restore")

	ready := d.launch(configs...)
	for conn, err = nil, io.EOF; err != nil && d.ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		conn, err = broker.Dial(configs[0].NATSListen, sharedSecret)
	}
	testutil.Check(d.t, err)
	defer conn.Close()
	file, err := backup.Open(path)
	testutil.Check(d.t, err)
	defer file.Close()
	testutil.Check(d.t, backup.Restore(d.ctx, conn, file, false))
	nodes := ready()
	for _, node := range nodes {
		d.wantTokenAccepted(node, player)
	}

	nodes[2].Close()
	renamed := configs[2]
	stranger := configs[2]
	lone := d.loneConfig()
	renamed.Name = "other"
	lone.Data = configs[2].Data
	stranger.Data = t.TempDir()
	stranger.Secret = "mistyped"
	d.wantStartError(renamed, "belongs to the storage node "+nodes[2].Name)
	d.wantStartError(lone, `belongs to a "cluster" node`)
	d.wantStartError(stranger, "refused the cluster secret")

	configs[2].Data = t.TempDir()
	wiped := d.start(configs[2])
	if wiped.Name != nodes[2].Name || wiped.Name == nodes[1].Name {
		t.Errorf("%s came back as %s, beside %s", nodes[2].Name, wiped.Name, nodes[1].Name)
	}
	d.wantTokenAccepted(wiped, player)
}

func TestEveryConnectionCanUseTLS(t *testing.T) {
	d := newDeployment(t)
	files := d.newCertificates()
	configs := d.storageConfigs(func(c *server.Config) { c.NATSTLS = files })
	nodes := d.launch(configs...)()

	config := d.workerConfig(nodes[0].JoinURL)
	config.NATSTLS.CA = d.newCertificates().CA
	d.wantStartError(config, "check --nats-tls-ca")
	config.NATSTLS.CA = files.CA
	config.TLS = broker.TLSFiles{Cert: files.Cert, Key: files.Key}
	worker := d.start(config)

	authority, err := broker.TLSFiles{CA: files.CA}.Open()
	testutil.Check(d.t, err)
	trust := authority.Config()
	browser := &http.Client{Transport: &http.Transport{TLSClientConfig: trust}}
	d.wantPageWith(browser, worker.PublicURL+"/healthz", "ok")
	//nolint:bodyclose // The socket owns the body.
	socket, _, err := websocket.Dial(d.ctx, strings.Replace(worker.URL, "https", "wss", 1)+protocol.Path,
		&websocket.DialOptions{HTTPClient: browser})
	testutil.Check(d.t, err)
	testutil.Check(d.t, socket.Ping(socket.CloseRead(d.ctx)))
	testutil.Check(d.t, socket.Close(websocket.StatusNormalClosure, ""))

	// A route demands a certificate of whoever dials it.
	trust.ServerName = "127.0.0.1"
	route, err := tls.Dial("tcp", configs[0].ClusterListen, trust)
	testutil.Check(d.t, err)
	defer func() { _ = route.Close() }()
	if _, err := route.Read(make([]byte, 1)); err == nil || !strings.Contains(err.Error(), "certificate required") {
		t.Errorf("a route without a certificate: %v", err)
	}
}

func TestNodesJoinAStudiosOwnNATS(t *testing.T) {
	t.Parallel()
	for _, replicas := range []string{"1", "3"} {
		t.Run(replicas, func(t *testing.T) {
			d := newDeployment(t)
			count, _ := strconv.Atoi(replicas)
			config := d.workerConfig(d.startStockNATS(count, true)...)
			config.Secret = "token"
			config.MetricsListen = "127.0.0.1:0"
			nodes := d.launch(config, config)()
			d.wantTokenAccepted(nodes[1], d.signIn(nodes[0], ""))
			d.wantPageWith(http.DefaultClient, nodes[0].MetricsURL,
				`fogline_storage_replicas{stream="FOGLINE_BATTLES"} `+replicas)
		})
	}
}

func TestAJoinThatCannotWorkIsRefused(t *testing.T) {
	d := newDeployment(t)
	plain := d.start(d.loneConfig()).NATSURL
	d.wantStartError(d.workerConfig(brokertest.FreeAddresses(t, 1)...), "cannot reach")
	d.wantStartError(d.workerConfig("nats://"+sharedSecret+"@127.0.0.1:1"), "must not hold credentials")

	config := d.workerConfig(plain)
	config.Secret = "mistyped"
	d.wantStartError(config, "refused the cluster secret")
	config.Secret = sharedSecret
	config.NATSTLS.CA = d.newCertificates().CA
	d.wantStartError(config, "no TLS with")

	config = d.workerConfig(d.startStockNATS(1, false)...)
	config.Secret = "token"
	d.wantStartError(config, "has no JetStream")
}
