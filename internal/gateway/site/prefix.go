package site

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ownPaths are the first segments of the paths that every gateway serves.
var ownPaths = []string{"fogline", "api", "ws", "watch", "signin", "healthz", "readyz"}

// UnderPublicPath serves all of handler under the path of the public URL too, so that a proxy may either strip
// that prefix or pass it on. A prefix that is also one of the gateway's own paths, or a name in the studio's
// folder dir, keeps that meaning, and the proxy must then strip it.
func UnderPublicPath(publicURL, dir string, handler http.Handler) http.Handler {
	public, err := url.Parse(publicURL)
	if err != nil || public.Path == "" || isTaken(public.Path, dir) {
		return handler
	}
	stripped := http.StripPrefix(public.Path, handler)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == public.Path:
			redirectToFolder(w, r)
		case strings.HasPrefix(r.URL.Path, public.Path+"/"):
			stripped.ServeHTTP(w, r)
		default:
			handler.ServeHTTP(w, r)
		}
	})
}

func isTaken(prefix, dir string) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(prefix, "/"), "/")
	if slices.Contains(ownPaths, first) {
		return true
	}
	if dir == "" {
		return false
	}
	_, err := os.Stat(filepath.Join(dir, prefix))
	return err == nil
}

// redirectToFolder adds the slash that a page's relative links need. The address is relative, which
// http.Redirect would undo, because a proxy may have stripped a prefix from the request's path.
func redirectToFolder(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path[strings.LastIndex(r.URL.Path, "/")+1:]
	folder := url.URL{Path: "./" + name + "/", RawQuery: r.URL.RawQuery}
	w.Header().Set("Location", folder.String())
	w.WriteHeader(http.StatusFound)
}
