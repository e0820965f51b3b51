package server

import (
	"math"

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
