// Package site serves a gateway's pages: the stock client, and over it a studio's own files.
package site

import (
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/fogline/fogline/internal/gateway/origin"
	"github.com/fogline/fogline/web"
)

// StockPath always holds the stock client and the SDK, whatever a studio serves at /.
const StockPath = "/fogline"

// Handler serves the files in dir, and the stock client's where dir has none. dir may be empty.
func Handler(dir string, origins *origin.Policy) http.Handler {
	client := web.FramedBy(origins.FrameAncestors())
	stock := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origins.LogBlockedFrame(r)
		client.ServeHTTP(w, r)
	})
	either := func(w http.ResponseWriter, r *http.Request) {
		reads := r.Method == http.MethodGet || r.Method == http.MethodHead
		if dir == "" || !reads || !serve(w, r, dir, origins) {
			stock.ServeHTTP(w, r)
		}
	}
	mux := http.NewServeMux()
	mux.HandleFunc(StockPath, redirectToFolder)
	mux.HandleFunc("/", either)
	mux.Handle(StockPath+"/", http.StripPrefix(StockPath, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The stock client looks for a game's pictures beside its own page.
		if strings.HasPrefix(mime.TypeByExtension(path.Ext(r.URL.Path)), "image/") {
			either(w, r)
		} else {
			stock.ServeHTTP(w, r)
		}
	})))
	return mux
}

// serve reports whether dir had an answer. It opens dir each time, because a build may replace the folder.
func serve(w http.ResponseWriter, r *http.Request, dir string, origins *origin.Policy) bool {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if strings.HasSuffix(r.URL.Path, "/") {
		name += "index.html"
	}
	if strings.Contains(r.URL.Path, "/.") || !fs.ValidPath(name) {
		return false
	}
	root, err := os.OpenRoot(dir) // It follows no link out of dir.
	if err != nil {
		return false
	}
	defer func() { _ = root.Close() }()

	files := root.FS()
	if _, err := fs.Stat(files, name+"/index.html"); err == nil {
		redirectToFolder(w, r)
		return true
	}
	info, err := fs.Stat(files, name)
	if err != nil || !info.Mode().IsRegular() { // Opening a pipe would block.
		return false
	}
	file, err := root.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	header := w.Header()
	header.Set("Cache-Control", "no-cache")
	// Last-Modified counts whole seconds, and would miss a second save within one.
	header.Set("ETag", fmt.Sprintf(`"%x-%x"`, info.ModTime().UnixNano(), info.Size()))
	header.Set("X-Content-Type-Options", "nosniff")
	// A studio's files may be unreleased, on a server that only its own browsers reach, so not every site may read them.
	header.Set("Vary", "Origin")
	if page := r.Header.Get("Origin"); page != "" && origins.Allows(r) {
		header.Set("Access-Control-Allow-Origin", page)
	}
	http.ServeContent(w, r, name, info.ModTime(), file)
	return true
}

// Check refuses a dir that is no folder, or that would publish one of the private paths. Those need not exist yet.
func Check(dir string, private ...string) error {
	info, err := os.Stat(dir)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		return fmt.Errorf("%s is not a folder", dir)
	}
	for _, secret := range private {
		if secret != "" && publishes(resolve(dir), resolve(secret)) {
			return fmt.Errorf("%s holds %s, which anybody could then download; keep the client in a folder of its own", dir, secret)
		}
	}
	return nil
}

func publishes(dir, file string) bool {
	within, err := filepath.Rel(dir, file)
	return err == nil && (within == "." || !strings.Contains("/"+filepath.ToSlash(within), "/."))
}

// resolve makes a path absolute, and follows the links in as much of it as exists.
func resolve(name string) string {
	name, _ = filepath.Abs(name) // It fails only with no working folder, and then so does all else.
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(resolve(parent), filepath.Base(name))
	}
	return name
}
