// Package web serves the browser client. Its bundle is committed, so that Go alone builds a server.
//
// This package is not API, and may change in any release.
package web

//go:generate go run github.com/evanw/esbuild/cmd/esbuild@v0.28.2 client/index.html client/icon.svg client/style.css client/main.ts --bundle --minify --line-limit=160 --format=esm --target=es2022 --loader:.html=copy --loader:.svg=copy --outdir=bundle --log-level=warning
//go:generate go run github.com/evanw/esbuild/cmd/esbuild@v0.28.2 sdk/index.ts --bundle --minify --line-limit=160 --format=esm --target=es2022 --outfile=bundle/sdk.js --log-level=warning

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"sync"
	"time"
)

//go:embed bundle
var bundle embed.FS

// contentPolicy lets the page load from its own origin only, and run no inline script. Its
// websockets may go anywhere, because gateways join the cluster after the page has loaded.
const contentPolicy = "default-src 'self'; connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'"

// Page identifies the build of the browser client, by a hash of its bundle.
func Page() string { return page() }

var page = sync.OnceValue(func() string {
	hash := sha256.New()
	names, _ := fs.Glob(bundle, "bundle/*") // Only a malformed pattern fails.
	for _, name := range names {
		content, _ := bundle.ReadFile(name) // It is embedded.
		hash.Write(content)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
})

// Handler serves the page at / and the files that it loads beside it, and the SDK as the ES module /sdk.js.
// Only pages of the same origin may frame it.
func Handler() http.Handler { return FramedBy("'self'") }

// FramedBy is like Handler, but sets frame-ancestors in the content security policy to the given sources.
// With "", any page may frame the client.
func FramedBy(ancestors string) http.Handler {
	policy := contentPolicy
	if ancestors != "" {
		policy += "; frame-ancestors " + ancestors
	}
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", serve("bundle/index.html", policy))
	names, _ := fs.Glob(bundle, "bundle/*") // Only a malformed pattern fails.
	for _, name := range names {
		mux.Handle("GET /"+path.Base(name), serve(name, policy))
	}
	return mux
}

// serve has browsers check their copy on each load, so that none runs an old client against a new server.
func serve(name, policy string) http.HandlerFunc {
	content, err := bundle.ReadFile(name)
	if err != nil {
		panic(err)
	}
	// The bundle cannot hold its own hash, so the page is told it here.
	const buildTag = `name="build" content=`
	content = bytes.Replace(content, []byte(buildTag+`"BUILD"`), []byte(buildTag+`"`+Page()+`"`), 1)
	etag := fmt.Sprintf(`"%x"`, sha256.Sum256(content))
	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", etag)
		header.Set("Content-Security-Policy", policy)
		// Any origin may read the files. Other sites import the SDK, and in a sandboxed frame
		// even the page's own scripts count as cross-origin.
		header.Set("Access-Control-Allow-Origin", "*")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}
