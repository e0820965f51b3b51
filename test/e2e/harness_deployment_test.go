package e2e

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

const sharedSecret = "$2a$11$a secret/with:odd@marks"

// A deployment starts nodes on loopback from whole configurations, and stops them when the test
// ends.
type deployment struct {
	t     *testing.T
	ctx   context.Context
	games []*sim.Rules
}

func newDeployment(t *testing.T) *deployment {
	t.Parallel()
	// The limit only turns a hang into a failure. Under the race detector, replicating a large
	// stream takes 25 s on two idle cores, and several tests run at once.
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	t.Cleanup(cancel)
	f := &deployment{t: t, ctx: ctx}
	rules, err := sim.Load(tanks.Game(), tanks.Game().Files)
	testutil.Check(f.t, err)
	f.games = []*sim.Rules{rules}
	return f
}

func (d *deployment) loneConfig() server.Config {
	return server.Config{
		Data: filepath.Join(d.t.TempDir(), "data"), Listen: "127.0.0.1:0", NATSListen: "127.0.0.1:0",
		Secret: sharedSecret, Games: d.games, DrainTimeout: time.Second,
	}
}

func (d *deployment) workerConfig(urls ...string) server.Config {
	config := d.loneConfig()
	config.Join = urls
	return config
}

func (d *deployment) storageConfigs(change func(*server.Config)) (configs []server.Config) {
	addresses := brokertest.FreeAddresses(d.t, 6)
	for i := range 3 {
		config := d.loneConfig()
		config.Peers = addresses[:3]
		config.ClusterListen = addresses[i]
		config.NATSListen = addresses[3+i]
		change(&config)
		configs = append(configs, config)
	}
	return configs
}

// launch starts nodes at once, and returns a function that waits until all are ready.
func (d *deployment) launch(configs ...server.Config) (ready func() []*server.Server) {
	nodes := make([]*server.Server, len(configs))
	errs := make([]error, len(configs))
	var starting sync.WaitGroup
	for i, config := range configs {
		starting.Go(func() { nodes[i], errs[i] = server.Start(d.ctx, config) })
	}
	d.t.Cleanup(func() {
		starting.Wait()
		for _, node := range nodes {
			if node != nil {
				starting.Go(node.Close)
			}
		}
		starting.Wait()
	})
	return func() []*server.Server {
		d.t.Helper()
		starting.Wait()
		for _, err := range errs {
			testutil.Check(d.t, err)
		}
		return nodes
	}
}

func (d *deployment) start(config server.Config) *server.Server {
	d.t.Helper()
	return d.launch(config)()[0]
}

func (d *deployment) wantStartError(config server.Config, want string) {
	d.t.Helper()
	node, err := server.Start(d.ctx, config)
	if err == nil {
		node.Close()
	}
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), config.Secret) {
		d.t.Errorf("got %v, want %q", err, want)
	}
}

func (d *deployment) signIn(node *server.Server, token string) protocol.Welcome {
	d.t.Helper()
	c, err := client.Dial(d.ctx, node.URL, client.Options{Token: token})
	testutil.Check(d.t, err)
	defer c.Close()
	return c.Welcome()
}

// wantTokenAccepted checks that a node accepts the token that another node issued.
func (d *deployment) wantTokenAccepted(node *server.Server, before protocol.Welcome) {
	d.t.Helper()
	if after := d.signIn(node, before.Token); after.Player.ID != before.Player.ID {
		d.t.Errorf("%+v came back as %+v", before.Player, after.Player)
	}
}

func (d *deployment) wantPageWith(with *http.Client, url string, wants ...string) {
	d.t.Helper()
	defer with.CloseIdleConnections()
	response, err := with.Get(url)
	testutil.Check(d.t, err)
	body, err := io.ReadAll(response.Body)
	testutil.Check(d.t, err)
	testutil.Check(d.t, response.Body.Close())
	for _, want := range wants {
		if !strings.Contains(string(body), want) {
			d.t.Errorf("%s answers %s, without %q", url, response.Status, want)
		}
	}
}

// newCertificates makes a new authority, and a certificate for 127.0.0.1 that it signed.
func (d *deployment) newCertificates() broker.TLSFiles {
	folder := d.t.TempDir()
	write := func(name, kind string, der []byte, err error) string {
		testutil.Check(d.t, err)
		text := pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der})
		testutil.Check(d.t, os.WriteFile(filepath.Join(folder, name), text, 0o600))
		return filepath.Join(folder, name)
	}
	var keys [2]*ecdsa.PrivateKey
	for i := range keys {
		var err error
		keys[i], err = ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
		testutil.Check(d.t, err)
	}
	expiry := time.Now().Add(time.Hour)
	root := &x509.Certificate{
		NotAfter:              expiry,
		IsCA:                  true,
		BasicConstraintsValid: true,
		KeyUsage:              x509.KeyUsageCertSign,
	}
	root.Subject.CommonName = "authority"
	leaf := &x509.Certificate{NotAfter: expiry, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}

	var files broker.TLSFiles
	der, err := x509.CreateCertificate(rand.Reader, root, root, keys[0].Public(), keys[0])
	files.CA = write("ca.pem", "CERTIFICATE", der, err)
	der, err = x509.CreateCertificate(rand.Reader, leaf, root, keys[1].Public(), keys[0])
	files.Cert = write("cert.pem", "CERTIFICATE", der, err)
	der, err = x509.MarshalPKCS8PrivateKey(keys[1])
	files.Key = write("key.pem", "PRIVATE KEY", der, err)
	return files
}

// startStockNATS runs nats-server as a studio would configure it, with nothing of Fogline's.
func (d *deployment) startStockNATS(count int, jetStream bool) (urls []string) {
	routes := brokertest.FreeAddresses(d.t, count)
	for i, route := range routes {
		options := &natsserver.Options{
			ServerName: "stock" + strconv.Itoa(i), Host: "127.0.0.1", Port: natsserver.RANDOM_PORT, NoSigs: true,
			Authorization: "token", JetStream: jetStream, StoreDir: d.t.TempDir(),
		}
		if count > 1 {
			address, err := net.ResolveTCPAddr("tcp", route)
			testutil.Check(d.t, err)
			options.Cluster = natsserver.ClusterOpts{Name: "studio", Host: "127.0.0.1", Port: address.Port}
			for _, peer := range routes {
				options.Routes = append(options.Routes, &url.URL{Scheme: "nats", Host: peer})
			}
		}
		s, err := natsserver.NewServer(options)
		testutil.Check(d.t, err)
		s.Start()
		d.t.Cleanup(func() {
			s.Shutdown()
			s.WaitForShutdown()
		})
		if !s.ReadyForConnections(time.Minute) {
			d.t.Fatal("nats-server did not start")
		}
		urls = append(urls, s.ClientURL())
	}
	return urls
}
