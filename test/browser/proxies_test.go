//go:build long

package browser_test

import (
	"context"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/security"
	"github.com/chromedp/chromedp"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
)

const newcomers = 100

// findProgram returns a program's path. If it is missing, the test is skipped, or fails if the
// environment variable is set.
func findProgram(t *testing.T, name, variable string) string {
	for _, name := range []string{name, "/usr/sbin/" + name} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv(variable) != "" {
		t.Fatalf("%s is set, but %s is not installed", variable, name)
	}
	t.Skipf("this test needs %s", name)
	return ""
}

// loopbackCertificate returns httptest's certificate for 127.0.0.1, followed by its key, as PEM.
func loopbackCertificate() string {
	source := httptest.NewTLSServer(nil)
	defer source.Close()
	key := testutil.Must(x509.MarshalPKCS8PrivateKey(source.TLS.Certificates[0].PrivateKey))
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: source.Certificate().Raw})) +
		string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
}

// trustLoopbackCertificate makes that certificate the only authority that this process trusts. Go
// reads the authorities once, so this must come before any test.
func trustLoopbackCertificate() (remove func()) {
	file := testutil.Must(os.CreateTemp("", "roots-*.pem"))
	testutil.Must(file.WriteString(loopbackCertificate()))
	if err := errors.Join(file.Close(), os.Setenv("SSL_CERT_FILE", file.Name())); err != nil {
		panic(err)
	}
	return func() { _ = os.Remove(file.Name()) }
}

func runProxy(t *testing.T, env []string, program string, args ...string) {
	proxy := exec.CommandContext(t.Context(), program, args...)
	proxy.Env = env
	proxy.Stderr = t.Output()
	testutil.Check(t, proxy.Start())
	t.Cleanup(func() { _ = proxy.Wait() }) // It reports the kill.
}

func startHAProxy(t *testing.T, nodes [2]string) string {
	program := findProgram(t, "haproxy", "CI")
	shipped, err := os.ReadFile("../../deploy/haproxy/haproxy.cfg")
	testutil.Check(t, err)
	own := brokertest.FreeAddresses(t, 2)
	config := strings.NewReplacer(
		"bind :443", "bind "+own[0], "bind :80", "bind "+own[1], "10.0.0.1:8080", nodes[0], "10.0.0.2:8080", nodes[1],
		"/etc/fogline/site.pem", writeTemp(t, "site.pem", loopbackCertificate()),
		// These three need root.
		"user haproxy", "", "group haproxy", "", "maxconn 20000", "maxconn 400",
	).Replace(string(shipped))
	for _, line := range regexp.MustCompile(`(?m)^\s*(bind|server) .*`).FindAllString(config, -1) {
		if !strings.Contains(line, " 127.0.0.1:") {
			t.Fatalf("the configuration would leave loopback: %s", line)
		}
	}
	runProxy(t, nil, program, "-db", "-f", writeTemp(t, "haproxy.cfg", config))
	return "https://" + own[0]
}

func startCaddy(t *testing.T, nodes [2]string) string {
	program := findProgram(t, "caddy", "DEPLOY_TOOLS")
	shipped, err := os.ReadFile("../../deploy/compose/Caddyfile")
	testutil.Check(t, err)
	config := strings.Replace(string(shipped), "{\n", "{\n\tdefault_bind 127.0.0.1\n", 1)
	site := "http://" + brokertest.FreeAddresses(t, 1)[0]
	env := []string{"HOME=" + t.TempDir(), "PUBLIC_URL=" + site, "GATEWAYS=" + nodes[0] + " " + nodes[1]}
	runProxy(t, env, program, "run", "--config", writeTemp(t, "Caddyfile", config))
	return site
}

func awaitPage(ctx context.Context, t *testing.T, url string) {
	for {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
		testutil.Check(t, err)
		request.Close = true
		response, err := http.DefaultClient.Do(request)
		if err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK {
			return
		}
		if ctx.Err() != nil {
			t.Fatalf("%s never answered 200: %v", url, err)
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// arriveWithGo returns the rejections of a crowd that comes ten at a time, and stays.
func arriveWithGo(ctx context.Context, t *testing.T, site string) (rejections []string) {
	var mu sync.Mutex
	var crowd sync.WaitGroup
	for range 10 {
		crowd.Go(func() {
			for range newcomers / 10 {
				player, err := client.Dial(ctx, site, client.Options{})
				if err == nil {
					t.Cleanup(func() { player.Close() })
					continue
				}
				mu.Lock()
				rejections = append(rejections, err.Error())
				mu.Unlock()
			}
		})
	}
	crowd.Wait()
	return rejections
}

func arriveWithTypeScript(_ context.Context, t *testing.T, site string) []string {
	w := openWindow(startBrowser(t), t, "about:blank")
	w.checkCall(chromedp.Call(w.ctx, security.SetIgnoreCertificateErrors,
		security.SetIgnoreCertificateErrorsParams{Ignore: true}))
	w.do(chromedp.Navigate(site + "/fogline/"))
	return await[[]string](w, "the crowd to be in",
		`(window.crowd ??= import("/fogline/sdk.js").then(async ({ Client }) => {
		const rejections = [];
		const arrive = () => new Promise((done) => {
			const client = new Client({ url: origin.replace("http", "ws") + "/ws" });
			client.on("welcome", done);
			client.on("closed", (cause) => done(rejections.push(JSON.stringify(cause))));
		});
		await Promise.all(Array.from({ length: 10 }, async () => {
			for (let i = 0; i < args[0] / 10; i++) await arrive();
		}));
		window.rejections = rejections;
	}), window.rejections ?? false)`, newcomers)
}

func TestAllNewcomersGetInWhileOneGatewayIsFull(t *testing.T) {
	t.Parallel()
	proxies := map[string]func(*testing.T, [2]string) string{
		"nginx": func(t *testing.T, nodes [2]string) string {
			site, _ := startNginx(t, findProgram(t, "nginx", "CI"), nodes)
			return site
		},
		"haproxy": startHAProxy,
		"caddy":   startCaddy,
		"none":    func(_ *testing.T, nodes [2]string) string { return "http://" + nodes[0] },
	}
	crowds := map[string]func(context.Context, *testing.T, string) []string{
		"go": arriveWithGo,
		"ts": arriveWithTypeScript,
	}
	for proxy, start := range proxies {
		for sdk, arrive := range crowds {
			t.Run(proxy+"/"+sdk, func(t *testing.T) {
				t.Parallel()
				ctx, cancel := context.WithTimeout(t.Context(), timeout)
				defer cancel()
				free := brokertest.FreeAddresses(t, 3)
				site := start(t, [2]string{free[0], free[1]})
				flags := []string{
					"--secret=shared", "--trusted-proxies=127.0.0.1", "--log-level=warn", "--log-format=json",
				}
				if proxy != "none" {
					flags = append(flags, "--public-url="+site)
				}
				startServer(t, t.TempDir(), append(flags, "--listen="+free[1], "--nats-listen="+free[2])...)
				startServer(t, t.TempDir(), append(flags, "--listen="+free[0], "--join="+free[2],
					"--max-players=10")...)
				awaitPage(ctx, t, site+"/readyz")
				if rejections := arrive(ctx, t, site); len(rejections) > 0 {
					t.Errorf("%d of %d were refused, the first with %s", len(rejections), newcomers, rejections[0])
				}
			})
		}
	}
}
