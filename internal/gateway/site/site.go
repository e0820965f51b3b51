// Package site serves a gateway's web pages: the stock client, and a studio's own files, which take
// precedence. Start at Handler.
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
	s := site{dir: dir, origins: origins, stock: web.FramedBy(origins.FrameAncestors())}
	mux := http.NewServeMux()
	mux.HandleFunc("/", s.serveStudioOrStock)
	mux.HandleFunc(StockPath, redirectToFolder)
	mux.Handle(StockPath+"/", http.StripPrefix(StockPath, http.HandlerFunc(s.serveUnderStockPath)))
	return mux
}

type site struct {
	dir     string // the studio's files, or ""
	origins *origin.Policy
	stock   http.Handler
}

func (s site) serveStock(w http.ResponseWriter, r *http.Request) {
	s.origins.LogBlockedFrame(r)
	s.stock.ServeHTTP(w, r)
}

func (s site) serveStudioOrStock(w http.ResponseWriter, r *http.Request) {
	isRead := r.Method == http.MethodGet || r.Method == http.MethodHead
	if s.dir != "" && isRead && s.serveStudioFile(w, r) {
		return
	}
	s.serveStock(w, r)
}

// serveUnderStockPath takes only images from the studio's files, because the stock client looks for
// a game's pictures beside its own page.
func (s site) serveUnderStockPath(w http.ResponseWriter, r *http.Request) {
	if strings.HasPrefix(mime.TypeByExtension(path.Ext(r.URL.Path)), "image/") {
		s.serveStudioOrStock(w, r)
		return
	}
	s.serveStock(w, r)
}

// serveStudioFile reports whether it has answered. It opens the folder for each request, because a
// build may replace it.
func (s site) serveStudioFile(w http.ResponseWriter, r *http.Request) bool {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if strings.HasSuffix(r.URL.Path, "/") {
		name += "index.html"
	}
	if strings.Contains(r.URL.Path, "/.") || !fs.ValidPath(name) {
		return false
	}
	root, err := os.OpenRoot(s.dir) // It follows no link out of the folder.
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
	// A studio's files may be unreleased, on a server that only its own staff can reach. So only
	// allowed origins may read them.
	header.Set("Vary", "Origin")
	if page := r.Header.Get("Origin"); page != "" && s.origins.Allows(r) {
		header.Set("Access-Control-Allow-Origin", page)
	}
	http.ServeContent(w, r, name, info.ModTime(), file)
	return true
}

// Check returns an error if dir is not a folder, or if serving it would publish one of the private
// paths. Those need not exist yet.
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
			return fmt.Errorf(
				"%s holds %s, which anybody could then download; keep the client in a folder of its own", dir, secret)
		}
	}
	return nil
}

// publishes reports whether file is inside dir, with no hidden folder or name on the way.
func publishes(dir, file string) bool {
	within, err := filepath.Rel(dir, file)
	return err == nil && (within == "." || !strings.Contains("/"+filepath.ToSlash(within), "/."))
}

// resolve makes a path absolute, and follows the links in as much of it as exists.
func resolve(name string) string {
	name, _ = filepath.Abs(name) // It fails only if there is no working folder.
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(resolve(parent), filepath.Base(name))
	}
	return name
}
