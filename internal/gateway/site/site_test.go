package site_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/internal/gateway/origin"
	"github.com/fogline/fogline/internal/gateway/site"
	"github.com/fogline/fogline/internal/testutil"
)

// studioFolder returns a client's folder, which has a private file next to it.
func studioFolder(t *testing.T) string {
	dir := t.TempDir()
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"outside.txt":         "private",
		"www/.env":            "private",
		"www/.git/index.html": "private",
		"www/art/.notes":      "private",
		"www/index.html":      "own page", "www/game.js": "own script", "www/art/sea gull.svg": "own art",
		"www/help/index.html": "own help", "www/fogline/index.html": "private",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	testutil.Check(t, os.CopyFS(dir, files))
	testutil.Check(t, os.Symlink("../outside.txt", filepath.Join(dir, "www/out.txt")))
	testutil.Check(t, os.Symlink("game.js", filepath.Join(dir, "www/in.js")))
	return filepath.Join(dir, "www")
}

type answer struct {
	http.Header
	status int
}

func get(t *testing.T, url, etag string) (answer, string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	testutil.Check(t, err)
	request.Header.Set("If-None-Match", etag)
	response, err := http.DefaultClient.Do(request)
	testutil.Check(t, err)
	body, err := io.ReadAll(response.Body)
	testutil.Check(t, err)
	testutil.Check(t, response.Body.Close())
	return answer{response.Header, response.StatusCode}, string(body)
}

func TestServesAStudiosFilesAndNothingElse(t *testing.T) {
	server := httptest.NewServer(site.Handler(studioFolder(t), &origin.Policy{}))
	defer server.Close()
	const missing, stock = "404 page not found", `name="build"`
	for path, want := range map[string]string{
		"/":                   "own page",
		"/?battle=1":          "own page",
		"/index.html":         "own page",
		"/game.js":            "own script",
		"/in.js":              "own script",
		"/art/sea%20gull.svg": "own art", "/help": "own help", "/help/": "own help",
		"/fogline": stock, "/fogline/": stock, "/fogline/index.html": stock, "/icon.svg": "<svg",
		"/art": missing, "/art/": missing, "/nothing": missing, "/game.js/": missing, "/a%00b": missing,
		"/.env":                        missing,
		"/%2eenv":                      missing,
		"/.git":                        missing,
		"/.git/":                       missing,
		"/art/.notes":                  missing,
		"/art%2f.notes":                missing,
		"/out.txt":                     missing,
		"/../outside.txt":              missing,
		"/%2e%2e/outside.txt":          missing,
		"/art%2f..%2f..%2foutside.txt": missing,
	} {
		if _, body := get(t, server.URL+path, ""); !strings.Contains(body, want) {
			t.Errorf("%s: got %.60q, want %q", path, body, want)
		}
	}
	if response, _ := get(t, server.URL+"/game.js", ""); !strings.Contains(response.Get("Content-Type"), "javascript") {
		t.Errorf("a module is served as %s", response.Get("Content-Type"))
	}
}

func TestServesAFolderThatABuildHasReplaced(t *testing.T) {
	dir := studioFolder(t)
	server := httptest.NewServer(site.Handler(dir, &origin.Policy{}))
	defer server.Close()
	first, _ := get(t, server.URL, "")
	if again, _ := get(t, server.URL, first.Get("ETag")); again.status != http.StatusNotModified {
		t.Errorf("with a current copy: status %d", again.status)
	}
	testutil.Check(t, os.RemoveAll(dir))
	testutil.Check(t, os.CopyFS(dir, fstest.MapFS{"index.html": {Data: []byte("the next build")}}))
	if _, body := get(t, server.URL, first.Get("ETag")); body != "the next build" {
		t.Errorf("got %q", body)
	}
}

func TestRefusesAFolderThatHoldsSecrets(t *testing.T) {
	dir := studioFolder(t)
	link := filepath.Join(t.TempDir(), "link")
	testutil.Check(t, os.Symlink(dir, link))
	for secret, refused := range map[string]bool{
		dir: true, dir + "/data": true, link + "/new/data": true,
		dir + "/.data": false, dir + "-data": false, dir + "/..": false, "": false,
	} {
		if err := site.Check(dir, secret); (err != nil) != refused {
			t.Errorf("with %q private: %v", secret, err)
		}
	}
}

func TestPagesWorkUnderAPrefixWhetherOrNotTheProxyStripsIt(t *testing.T) {
	dir := studioFolder(t)
	node := func(prefix string) http.Handler {
		return site.UnderPublicPath("https://play.example"+prefix, dir, site.Handler(dir, &origin.Policy{}))
	}
	for _, c := range []struct {
		prefix string
		front  http.Handler
	}{
		{"/games/one", node("/games/one")},
		{"/games/one", http.StripPrefix("/games/one", node("/games/one"))},
		{"/help", http.StripPrefix("/help", node("/help"))},
		{"/fogline", http.StripPrefix("/fogline", node("/fogline"))},
	} {
		proxy := http.NewServeMux()
		proxy.Handle(c.prefix+"/", c.front)
		server := httptest.NewServer(proxy)
		t.Cleanup(server.Close)
		pages := map[string]string{"/": "own page", "/help?a=1": "own help", "/fogline": `name="build"`}
		for path, want := range pages {
			if _, body := get(t, server.URL+c.prefix+path, ""); !strings.Contains(body, want) {
				t.Errorf("%s under %s: got %.60q, want %q", path, c.prefix, body, want)
			}
		}
	}
}

func TestAnySiteMayReadTheSDKAndOnlyAllowedOnesTheStudiosFiles(t *testing.T) {
	allowed, err := origin.ParseList([]string{"https://*.games.example"})
	testutil.Check(t, err)
	handler := site.Handler(studioFolder(t), &origin.Policy{Allowed: allowed})
	for _, c := range []struct{ path, page, want string }{
		{path: "/fogline/sdk.js", page: "https://elsewhere.test", want: "*"},
		{path: "/sdk.js", page: "https://elsewhere.test", want: "*"},
		{path: "/game.js", page: "https://a.games.example", want: "https://a.games.example"},
		{path: "/game.js", page: "https://elsewhere.test", want: ""},
	} {
		request := httptest.NewRequest(http.MethodGet, c.path, nil)
		request.Header.Set("Origin", c.page)
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, request)
		if got := response.Header().Get("Access-Control-Allow-Origin"); got != c.want {
			t.Errorf("%s from %s: got %q, want %q", c.path, c.page, got, c.want)
		}
	}
}
