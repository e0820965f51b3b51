package e2e

import (
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
)

func (d *deployment) read(name string) string {
	data, err := os.ReadFile(name)
	testutil.Check(d.t, err)
	return string(data)
}

func (d *deployment) write(name, text string) {
	testutil.Check(d.t, os.WriteFile(name, []byte(text), 0o600))
}

func (d *deployment) open(files broker.TLSFiles) *broker.Certificates {
	certificates, err := files.Open()
	testutil.Check(d.t, err)
	return certificates
}

// handshake succeeds if the listener's certificate is from the authority of files.
func (d *deployment) handshake(address string, files broker.TLSFiles) error {
	conn, err := tls.Dial("tcp", address, d.open(files).Config())
	if err != nil {
		return err
	}
	return conn.Close()
}

func TestAHalfWrittenCertificateKeepsTheOldOne(t *testing.T) {
	d := newDeployment(t)
	old := d.newCertificates()
	next := d.newCertificates()
	trustOld := broker.TLSFiles{CA: old.CA}
	signals := make(chan os.Signal)
	config := d.loneConfig()
	config.TLS = broker.TLSFiles{Cert: old.Cert, Key: old.Key}
	config.Reload = signals
	config.MetricsListen = "127.0.0.1:0"
	node := d.start(config)
	address := strings.TrimPrefix(node.URL, "https://")
	// The second signal is taken only when the first has been handled.
	reload := func() {
		signals <- syscall.SIGHUP
		signals <- syscall.SIGHUP
	}

	chain := d.read(next.Cert) + d.read(next.CA)
	for _, step := range []struct{ what, file, text string }{
		{"a new certificate with the old key", old.Cert, chain},
		{"an empty key", old.Key, ""},
		{"half a chain", old.Cert, chain[:len(chain)-100]},
		{"half a chain with its key", old.Key, d.read(next.Key)},
	} {
		d.write(step.file, step.text)
		reload()
		if err := d.handshake(address, trustOld); err != nil {
			t.Fatalf("after %s: %v", step.what, err)
		}
	}
	d.write(old.Cert, chain)
	reload()
	testutil.Check(d.t, d.handshake(address, broker.TLSFiles{CA: next.CA}))
	expiry, _ := d.open(next).Expiry()
	gauge := fmt.Sprintf(`fogline_certificate_expiry_timestamp_seconds{use="public"} %g`, float64(expiry.Unix()))
	d.wantPageWith(http.DefaultClient, node.MetricsURL, gauge)
}

func TestAClusterTakesANewAuthorityWithoutASignalOrARestart(t *testing.T) {
	d := newDeployment(t)
	files := d.newCertificates()
	next := d.newCertificates()
	retired := d.open(files)
	configs := d.storageConfigs(func(c *server.Config) { c.NATSTLS = files })
	nodes := d.launch(configs...)()
	player := d.signIn(nodes[0], "")
	workerFiles := broker.TLSFiles{CA: files.CA}
	config := d.workerConfig(nodes[2].JoinURL)
	config.NATSTLS = workerFiles
	worker := d.start(config)

	d.write(files.Cert, d.read(next.Cert))
	d.write(files.Key, d.read(next.Key))
	d.write(files.CA, d.read(next.CA))
	for _, config := range configs {
		testutil.Retry(d.ctx, d.t, "a node shows the new certificate", func() error {
			return d.handshake(config.ClusterListen, next)
		})
	}

	// The others keep dialling a stopped node's address, and must trust only the new authority there.
	nodes[2].Close()
	listener, err := net.Listen("tcp", configs[2].ClusterListen)
	testutil.Check(d.t, err)
	testutil.Check(d.t, listener.(*net.TCPListener).SetDeadline(time.Now().Add(time.Minute)))
	answer := func(certificates *broker.Certificates) error {
		conn, err := listener.Accept()
		testutil.Check(d.t, err)
		defer func() { _ = conn.Close() }()
		return tls.Server(conn, certificates.Config()).HandshakeContext(d.ctx)
	}
	testutil.Retry(d.ctx, d.t, "a peer trusts the new authority", func() error { return answer(d.open(next)) })
	if answer(retired) == nil {
		t.Error("a peer still trusts the old authority")
	}
	testutil.Check(d.t, listener.Close())

	d.wantTokenAccepted(d.start(configs[2]), player)
	testutil.Retry(d.ctx, d.t, "the worker, whose server had stopped, is ready", func() error {
		response, err := http.Get(worker.URL + "/readyz") //nolint:noctx // It is on loopback.
		testutil.Check(d.t, err)
		testutil.Check(d.t, response.Body.Close())
		http.DefaultClient.CloseIdleConnections()
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("it answers %s", response.Status)
		}
		return nil
	})
	d.wantTokenAccepted(worker, player)
}
