package server

import (
	"fmt"
	"net/http"
)

// withStorageReadiness fails /readyz while storage is full. Proxies ask with ?exclude=storage, which ignores a storage
// failure that all gateways share. If a proxy dropped every gateway, players could not return to their seats,
// newcomers would not be told the cause, and operators could not reach the API.
func (s *Server) withStorageReadiness(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/readyz" {
			next.ServeHTTP(w, r)
			return
		}
		excluded := r.URL.Query().Get("exclude") == "storage"
		switch {
		case excluded && s.lastResort.Load():
			_, _ = fmt.Fprintln(w, "storage is out on every gateway")
		case !excluded && s.store.Streams.Full():
			http.Error(w, "not ready: storage is full", http.StatusServiceUnavailable)
		case !excluded && s.embedded != nil && s.embedded.LowOnSpace():
			http.Error(w, "not ready: this node's disk is full", http.StatusServiceUnavailable)
		default:
			next.ServeHTTP(w, r)
		}
	})
}
