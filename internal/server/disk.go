package server

import (
	"math"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
)

// registerDiskMetrics adds the gauges of the data folder's disk. A worker stores nothing, so it has none.
func (s *Server) registerDiskMetrics(reserve int64) {
	if s.embedded == nil {
		return
	}
	s.registry.MustRegister(
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "fogline_disk_free_bytes",
			Help: "Free space on the disk of the data folder.",
		}, func() float64 {
			free, err := s.embedded.FreeSpace()
			if err != nil {
				return math.NaN()
			}
			return float64(free)
		}),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "fogline_disk_reserve_bytes",
			Help: "Free space below which writes are refused.",
		}, func() float64 { return float64(reserve) }),
	)
}

// unreadyWhileFull fails /readyz while storage is full. The other paths stay open, so that players who
// hold a seat can return to it, and newcomers who still arrive are told the cause.
func (s *Server) unreadyWhileFull(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/readyz" && s.store.Full() {
			http.Error(w, "not ready: storage is full", http.StatusServiceUnavailable)
			return
		}
		next.ServeHTTP(w, r)
	})
}
