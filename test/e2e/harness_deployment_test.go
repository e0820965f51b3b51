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

// A fleet starts nodes on loopback, and stops them when the test ends.
type fleet struct {
	t     *testing.T
	ctx   context.Context
	games []*sim.Rules
}

func newFleet(t *testing.T) *fleet {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // It only turns a hang into a failure.
	t.Cleanup(cancel)
	f := &fleet{t: t, ctx: ctx}
	rules, err := sim.Load(tanks.Game(), tanks.Game().Files)
	testutil.Check(f.t, err)
	f.games = []*sim.Rules{rules}
	return f
}

func (f *fleet) lone() server.Config {
	return server.Config{
		Data: filepath.Join(f.t.TempDir(), "data"), Listen: "127.0.0.1:0", NATSListen: "127.0.0.1:0",
		Secret: sharedSecret, Games: f.games, DrainTimeout: time.Second,
	}
}

func (f *fleet) worker(urls ...string) server.Config {
	config := f.lone()
	config.Join = urls
	return config
}

func (f *fleet) three(change func(*server.Config)) (configs []server.Config) {
	addresses := brokertest.FreeAddresses(f.t, 6)
	for i := range 3 {
		config := f.lone()
		config.Peers = addresses[:3]
		config.ClusterListen = addresses[i]
		config.NATSListen = addresses[3+i]
		change(&config)
		configs = append(configs, config)
	}
	return configs
}

// launch starts nodes at once, and returns a function that waits until all are ready.
func (f *fleet) launch(configs ...server.Config) (ready func() []*server.Server) {
	nodes := make([]*server.Server, len(configs))
	errs := make([]error, len(configs))
	var starting sync.WaitGroup
	for i, config := range configs {
		starting.Go(func() { nodes[i], errs[i] = server.Start(f.ctx, config) })
	}
	f.t.Cleanup(func() {
		starting.Wait()
		for _, node := range nodes {
			if node != nil {
				starting.Go(node.Close)
			}
		}
		starting.Wait()
	})
	return func() []*server.Server {
		f.t.Helper()
		starting.Wait()
		for _, err := range errs {
			testutil.Check(f.t, err)
		}
		return nodes
	}
}

func (f *fleet) start(config server.Config) *server.Server {
	f.t.Helper()
	return f.launch(config)()[0]
}

func (f *fleet) refuse(config server.Config, want string) {
	f.t.Helper()
	node, err := server.Start(f.ctx, config)
	if err == nil {
		node.Close()
	}
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), config.Secret) {
		f.t.Errorf("got %v, want %q", err, want)
	}
}

func (f *fleet) signIn(node *server.Server, token string) protocol.Welcome {
	f.t.Helper()
	c, err := client.Dial(f.ctx, node.URL, client.Options{Token: token})
	testutil.Check(f.t, err)
	defer c.Close()
	return c.Welcome()
}

// knows checks that a node accepts the token that another gave out.
func (f *fleet) knows(node *server.Server, before protocol.Welcome) {
	f.t.Helper()
	if after := f.signIn(node, before.Token); after.Player.ID != before.Player.ID {
		f.t.Errorf("%+v came back as %+v", before.Player, after.Player)
	}
}

func (f *fleet) get(with *http.Client, url string, wants ...string) {
	f.t.Helper()
	defer with.CloseIdleConnections()
	response, err := with.Get(url)
	testutil.Check(f.t, err)
	body, err := io.ReadAll(response.Body)
	testutil.Check(f.t, err)
	testutil.Check(f.t, response.Body.Close())
	for _, want := range wants {
		if !strings.Contains(string(body), want) {
			f.t.Errorf("%s answers %s, without %q", url, response.Status, want)
		}
	}
}

// certify makes a new authority, and a certificate for 127.0.0.1 that it signed.
func (f *fleet) certify() broker.TLSFiles {
	folder := f.t.TempDir()
	write := func(name, kind string, der []byte, err error) string {
		testutil.Check(f.t, err)
		testutil.Check(f.t, os.WriteFile(filepath.Join(folder, name), pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600))
		return filepath.Join(folder, name)
	}
	var keys [2]*ecdsa.PrivateKey
	for i := range keys {
		var err error
		keys[i], err = ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
		testutil.Check(f.t, err)
	}
	expiry := time.Now().Add(time.Hour)
	root := &x509.Certificate{NotAfter: expiry, IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign}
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

// stock runs nats-server as a studio would configure it, with nothing of Fogline's.
func (f *fleet) stock(count int, jetStream bool) (urls []string) {
	routes := brokertest.FreeAddresses(f.t, count)
	for i, route := range routes {
		options := &natsserver.Options{
			ServerName: "stock" + strconv.Itoa(i), Host: "127.0.0.1", Port: natsserver.RANDOM_PORT, NoSigs: true,
			Authorization: "token", JetStream: jetStream, StoreDir: f.t.TempDir(),
		}
		if count > 1 {
			address, err := net.ResolveTCPAddr("tcp", route)
			testutil.Check(f.t, err)
			options.Cluster = natsserver.ClusterOpts{Name: "studio", Host: "127.0.0.1", Port: address.Port}
			for _, peer := range routes {
				options.Routes = append(options.Routes, &url.URL{Scheme: "nats", Host: peer})
			}
		}
		s, err := natsserver.NewServer(options)
		testutil.Check(f.t, err)
		s.Start()
		f.t.Cleanup(func() { s.Shutdown(); s.WaitForShutdown() })
		if !s.ReadyForConnections(time.Minute) {
			f.t.Fatal("nats-server did not start")
		}
		urls = append(urls, s.ClientURL())
	}
	return urls
}
