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

func (f *fleet) read(name string) string {
	data, err := os.ReadFile(name)
	testutil.Check(f.t, err)
	return string(data)
}

func (f *fleet) write(name, text string) {
	testutil.Check(f.t, os.WriteFile(name, []byte(text), 0o600))
}

func (f *fleet) open(files broker.TLSFiles) *broker.Certificates {
	certificates, err := files.Open()
	testutil.Check(f.t, err)
	return certificates
}

// shakeHands succeeds if the listener's certificate is from the authority of files.
func (f *fleet) shakeHands(address string, files broker.TLSFiles) error {
	conn, err := tls.Dial("tcp", address, f.open(files).Config())
	if err != nil {
		return err
	}
	return conn.Close()
}

func TestAHalfWrittenCertificateKeepsTheOldOne(t *testing.T) {
	f := newFleet(t)
	old, next := f.certify(), f.certify()
	trustOld := broker.TLSFiles{CA: old.CA}
	signals := make(chan os.Signal)
	config := f.lone()
	config.TLS = broker.TLSFiles{Cert: old.Cert, Key: old.Key}
	config.Reload = signals
	config.MetricsListen = "127.0.0.1:0"
	node := f.start(config)
	address := strings.TrimPrefix(node.URL, "https://")
	// The second signal is taken only when the first has been handled.
	reload := func() {
		signals <- syscall.SIGHUP
		signals <- syscall.SIGHUP
	}

	chain := f.read(next.Cert) + f.read(next.CA)
	for _, step := range []struct{ what, file, text string }{
		{"a new certificate with the old key", old.Cert, chain},
		{"an empty key", old.Key, ""},
		{"half a chain", old.Cert, chain[:len(chain)-100]},
		{"half a chain with its key", old.Key, f.read(next.Key)},
	} {
		f.write(step.file, step.text)
		reload()
		if err := f.shakeHands(address, trustOld); err != nil {
			t.Fatalf("after %s: %v", step.what, err)
		}
	}
	f.write(old.Cert, chain)
	reload()
	testutil.Check(f.t, f.shakeHands(address, broker.TLSFiles{CA: next.CA}))
	expiry, _ := f.open(next).Expiry()
	gauge := fmt.Sprintf(`fogline_certificate_expiry_timestamp_seconds{use="public"} %g`, float64(expiry.Unix()))
	f.get(http.DefaultClient, node.MetricsURL, gauge)
}

func TestAClusterTakesANewAuthorityWithoutASignalOrARestart(t *testing.T) {
	f := newFleet(t)
	files, next := f.certify(), f.certify()
	retired := f.open(files)
	configs := f.three(func(c *server.Config) { c.NATSTLS = files })
	nodes := f.launch(configs...)()
	player := f.signIn(nodes[0], "")
	workerFiles := broker.TLSFiles{CA: files.CA}
	config := f.worker(nodes[2].JoinURL)
	config.NATSTLS = workerFiles
	worker := f.start(config)

	f.write(files.Cert, f.read(next.Cert))
	f.write(files.Key, f.read(next.Key))
	f.write(files.CA, f.read(next.CA))
	for _, config := range configs {
		testutil.Retry(f.ctx, f.t, "a node shows the new certificate", func() error { return f.shakeHands(config.ClusterListen, next) })
	}

	// The others dial the place of a node that has stopped, and must trust only the new authority there.
	nodes[2].Close()
	place, err := net.Listen("tcp", configs[2].ClusterListen)
	testutil.Check(f.t, err)
	testutil.Check(f.t, place.(*net.TCPListener).SetDeadline(time.Now().Add(time.Minute)))
	answer := func(certificates *broker.Certificates) error {
		conn, err := place.Accept()
		testutil.Check(f.t, err)
		defer func() { _ = conn.Close() }()
		return tls.Server(conn, certificates.Config()).HandshakeContext(f.ctx)
	}
	testutil.Retry(f.ctx, f.t, "a peer trusts the new authority", func() error { return answer(f.open(next)) })
	if answer(retired) == nil {
		t.Error("a peer still trusts the old authority")
	}
	testutil.Check(f.t, place.Close())

	f.knows(f.start(configs[2]), player)
	testutil.Retry(f.ctx, f.t, "the worker, whose server had stopped, is ready", func() error {
		response, err := http.Get(worker.URL + "/readyz") //nolint:noctx // It is on loopback.
		testutil.Check(f.t, err)
		testutil.Check(f.t, response.Body.Close())
		http.DefaultClient.CloseIdleConnections()
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("it answers %s", response.Status)
		}
		return nil
	})
	f.knows(worker, player)
}
