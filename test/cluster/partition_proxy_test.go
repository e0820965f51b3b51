//go:build linux && long

package cluster

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/testutil"
)

// The shipped files name the nodes 10.0.0.1 and 10.0.0.2, which in a test's network are s1 and s2.
var proxies = map[string]struct {
	site string
	args func(*network) []string
}{
	"nginx": {"https://" + routerAddress, func(n *network) []string {
		site := n.copyShipped("nginx/fogline.conf", "listen [::]", "# ")
		frame := n.writeFile("nginx.conf", `daemon off; master_process off; user root root; pid nginx.pid; events {}
			http {
				access_log off; client_body_temp_path body; proxy_temp_path proxy;
				fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
				include `+site+`;
			}`)
		return []string{"-e", "stderr", "-g", "error_log stderr;", "-p", n.dir, "-c", frame}
	}},
	"haproxy": {"https://" + routerAddress, func(n *network) []string {
		// These three need the machine's root.
		config := n.copyShipped("haproxy/haproxy.cfg",
			"user haproxy", "", "group haproxy", "", "maxconn 20000", "maxconn 400")
		return []string{"-db", "-f", config}
	}},
	// The site is Compose's default, at which the nodes cannot reach the proxy.
	"caddy": {"http://localhost", func(n *network) []string {
		gateways := machineAddress(1) + ":8080 " + machineAddress(2) + ":8080"
		config := n.copyShipped("compose/Caddyfile", "{$PUBLIC_URL}", "http://localhost", "{$GATEWAYS}", gateways)
		return []string{"run", "--config", config}
	}},
}

func (n *network) writeFile(name, text string) string {
	path := filepath.Join(n.dir, name)
	testutil.Check(n.t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// copyShipped copies a file of deploy/ with pairs of old and new text replaced, and with the test's certificate.
func (n *network) copyShipped(name string, changes ...string) string {
	shipped, err := os.ReadFile("../../deploy/" + name)
	testutil.Check(n.t, err)
	text := strings.NewReplacer(append(changes, "/etc/fogline", n.dir)...).Replace(string(shipped))
	return n.writeFile(filepath.Base(name), text)
}

// trustCertificate writes a certificate for the router and the storage nodes, named as in the shipped files.
// The test and the processes that it starts trust it.
func (n *network) trustCertificate() {
	public, private, err := ed25519.GenerateKey(nil)
	testutil.Check(n.t, err)
	template := &x509.Certificate{
		Subject:     pkix.Name{CommonName: "test"},
		IPAddresses: []net.IP{net.ParseIP(routerAddress)},
		NotAfter:    time.Now().Add(time.Hour),
	}
	for number := 1; number <= 3; number++ {
		template.IPAddresses = append(template.IPAddresses, net.ParseIP(machineAddress(number)))
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	testutil.Check(n.t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	testutil.Check(n.t, err)
	both := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})) +
		string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
	n.writeFile("fullchain.pem", both)
	n.writeFile("privkey.pem", both)
	// This process runs no other test.
	testutil.Check(n.t, os.Setenv("SSL_CERT_FILE", n.writeFile("site.pem", both)))
}

// behindEachProxy runs a test on three storage nodes, with each shipped file in front of the first two.
func behindEachProxy(t *testing.T, body func(n *network, site *process)) {
	for name, proxy := range proxies {
		t.Run(name, func(t *testing.T) {
			// CI installs Caddy later, with the tools for deploy/.
			if _, err := exec.LookPath(name); name == "caddy" && err != nil && os.Getenv("DEPLOY_TOOLS") == "" {
				t.Skip("caddy is not installed")
			}
			program := findTool(t, name)
			withNetwork(t, func(n *network) {
				n.trustCertificate()
				n.startStorage("--public-url", proxy.site)
				site := &process{c: n.cluster, name: name, program: program, url: proxy.site, readyPath: "/readyz"}
				site.args = proxy.args(n)
				site.prepare = func(cmd *exec.Cmd) { cmd.Env = []string{"HOME=" + n.dir} }
				n.processes = append(n.processes, site)
				body(n, site.start())
			})
		})
	}
}

func TestAPartitionBehindAProxy(t *testing.T) {
	t.Parallel()
	behindEachProxy(t, func(n *network, site *process) {
		far := n.storage[0]
		near := n.storage[1]
		n.observeThrough(near)
		var players []*player
		for len(players) < 6 && (far.info().Players == 0 || near.info().Players == 0) {
			players = append(players, n.newPlayer(fmt.Sprint("player", len(players)), site))
		}
		trapped := far.info().Players
		if trapped == 0 {
			n.t.Fatal("the proxy sends nobody to the first node")
		}
		b := n.startBattle(near, players...)

		cut := n.cut(far, n.storageExcept(far)...)
		n.until("all are on the other node", func() bool { return near.info().Players == len(players) })
		n.logMeasurement("until all the players are on the other node", time.Since(cut))
		b.awaitPlaying()
		for i := range 4 {
			n.newPlayer(fmt.Sprint("newcomer", i), site)
		}
		moved := 0
		for _, p := range players {
			moved += len(p.observed().closes)
		}
		if moved != trapped {
			n.t.Errorf("%d players were on the node, and %d connections ended", trapped, moved)
		}
		n.endAndVerify(b)
	})
}

func TestAPlayerReturnsInAnOutageOfStorageBehindAProxy(t *testing.T) {
	t.Parallel()
	behindEachProxy(t, func(n *network, site *process) {
		ann := n.newPlayer("ann", site)
		b := n.startBattle(n.storage[0], ann)

		for _, p := range n.storage[1:] {
			p.freeze()
		}
		n.until("no node is ready", func() bool { return !n.storage[0].isReady() })
		ann.loseConnection()

		for _, p := range n.storage[1:] {
			p.wake()
		}
		woken := time.Now()
		n.until("ann plays again", func() bool { return ann.observed().currentEpoch().until.After(woken) })
		n.awaitReplicas()
		n.endAndVerify(b)
	})
}
