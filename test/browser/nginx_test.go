//go:build long

package browser_test

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/security"
	"github.com/chromedp/chromedp"

	"github.com/fogline/fogline/internal/testutil"
)

// nginxFrame stands for the machine's nginx.conf, and keeps all files in the prefix folder.
const nginxFrame = `daemon off; pid nginx.pid; error_log stderr crit; events {}
http {
	access_log off;
	client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi;
		scgi_temp_path scgi;
	include fogline.conf;
}`

// startNginx runs the shipped configuration with other addresses. It returns its URL, and a client that trusts it.
func startNginx(t *testing.T, program string, nodes [2]string) (string, *http.Client) {
	shipped, err := os.ReadFile("../../deploy/nginx/fogline.conf")
	testutil.Check(t, err)
	secure := listen(t)
	plain := listen(t)
	config := strings.NewReplacer(
		"listen 443", "listen "+secure.Addr().String(), "listen 80", "listen "+plain.Addr().String(),
		"listen [::]", "# ",
		"10.0.0.1:8080", strings.TrimPrefix(nodes[0], "http://"), "10.0.0.2:8080",
		strings.TrimPrefix(nodes[1], "http://"),
		"/etc/fogline/", "",
	).Replace(string(shipped))
	for _, line := range regexp.MustCompile(`(?m)^\s*(listen|server) [^{\n]*;`).FindAllString(config, -1) {
		if !strings.Contains(line, " 127.0.0.1:") {
			t.Fatalf("the configuration would leave loopback: %s", line)
		}
	}

	certificateSource := httptest.NewTLSServer(nil) // It has a certificate for 127.0.0.1.
	defer certificateSource.Close()
	key, err := x509.MarshalPKCS8PrivateKey(certificateSource.TLS.Certificates[0].PrivateKey)
	testutil.Check(t, err)
	prefix := t.TempDir()
	if err := os.CopyFS(prefix, fstest.MapFS{
		"nginx.conf":   {Data: []byte(nginxFrame)},
		"fogline.conf": {Data: []byte(config)},
		"fullchain.pem": {Data: pem.EncodeToMemory(&pem.Block{
			Type:  "CERTIFICATE",
			Bytes: certificateSource.Certificate().Raw,
		})},
		"privkey.pem": {Data: pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})},
	}); err != nil {
		t.Fatal(err)
	}

	// nginx takes over sockets that are open already, as in its own upgrade, so nobody can get
	// between it and its ports.
	nginx := exec.CommandContext(t.Context(), program, "-e", "stderr", "-p", prefix, "-c",
		filepath.Join(prefix, "nginx.conf"))
	nginx.Env = []string{"NGINX=3;4;"}
	nginx.Stderr = t.Output()
	// A kill would leave its worker running.
	nginx.Cancel = func() error { return nginx.Process.Signal(syscall.SIGTERM) }
	if os.Geteuid() == 0 {
		nginx.Args = append(nginx.Args, "-g", "user root;") // Otherwise its worker could not enter the folder.
	}
	for _, listener := range []net.Listener{secure, plain} {
		file, err := listener.(*net.TCPListener).File()
		testutil.Check(t, err)
		defer func() {
			_ = file.Close()
			_ = listener.Close()
		}()
		nginx.ExtraFiles = append(nginx.ExtraFiles, file)
	}
	testutil.Check(t, nginx.Start())
	t.Cleanup(func() { _ = nginx.Wait() }) // It reports the signal.
	return "https://" + secure.Addr().String(), certificateSource.Client()
}

func TestAPlayerPlaysAndReturnsThroughNginx(t *testing.T) {
	t.Parallel()
	program := findProgram(t, "nginx", "CI")
	l := newLink(t, jittery)
	site := "https://" + l.Addr().String()
	node := startServer(t, t.TempDir(), append(keepSeatFlags, rulesWithPlainMap(t, "tanks"), "--public-url="+site,
		"--trusted-proxies=127.0.0.1")...)
	var told sync.Map
	draining := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		told.Store(fmt.Sprint(r.URL.Path, r.Header.Values("X-Forwarded-For")), true)
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	t.Cleanup(draining.Close)
	url, httpClient := startNginx(t, program, [2]string{draining.URL, node.url})
	l.forwardTo(url)

	// The first request goes to the first node.
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url+"/main.js", nil) // It is well formed.
	request.Header.Set("X-Forwarded-For", "192.0.2.1")
	response, err := httpClient.Do(request)
	testutil.Check(t, err)
	_ = response.Body.Close()
	_, truthful := told.Load("/main.js[127.0.0.1]")
	if !truthful || response.StatusCode != http.StatusOK || !response.Uncompressed {
		t.Errorf("a node was told the true address: %t; then the other answered %s, with %v", truthful,
			response.Status, response.Header)
	}

	w := openWindow(startBrowser(t), t, "about:blank")
	w.checkCall(chromedp.Call(w.ctx, security.SetIgnoreCertificateErrors,
		security.SetIgnoreCertificateErrorsParams{Ignore: true}))
	w.do(chromedp.Navigate(site))
	w.playAlone()
	before := awaitOwnUnit(w)
	l.whileBlocked(func() { await[bool](w, "the page to give its socket up", `fogline.reconnecting`) })
	await[bool](w, "it to be back, by the one address that it was given",
		`!fogline.reconnecting && fogline.welcome.gateways.join() === args[0]`, site)
	if now := awaitOwnUnit(w); now.Battle != before.Battle || now.Seat != before.Seat {
		t.Fatalf("the player is %+v, and was %+v", now, before)
	}
	drive(w)
}
