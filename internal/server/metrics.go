package server

import (
	"context"
	"net"
	"net/http"
	"net/http/pprof"
	"runtime"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/persistence/streams"
)

// scrapeTimeout leaves a scrape the time to deliver the other metrics when storage is down.
const scrapeTimeout = 3 * time.Second

func (s *Server) startMetrics(config Config) error {
	if config.MetricsListen == "" {
		return nil
	}
	listener, err := net.Listen("tcp", config.MetricsListen)
	if err != nil {
		return listenError("metrics", config.MetricsListen, "--metrics-listen", err)
	}
	s.MetricsURL = "http://" + broker.Reachable(listener.Addr()) + "/metrics"
	s.registry.MustRegister(
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "fogline_build_info", Help: "Always 1; the labels describe this node.",
			ConstLabels: prometheus.Labels{"name": s.Name, "version": config.Version, "goversion": runtime.Version()},
		}, func() float64 { return 1 }),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "fogline_nats_connected", Help: "1 while this node is connected to NATS.",
		}, func() float64 {
			if s.conn.IsConnected() {
				return 1
			}
			return 0
		}),
		&storageCollector{conn: s.conn, wanted: map[string]int{}},
	)
	s.registerDiskMetrics(config.DiskReserve)
	mux := http.NewServeMux()
	mux.Handle("/metrics", promhttp.HandlerFor(s.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	// pprof's cmdline handler is left out, because it could show --secret.
	s.serveHTTP(listener, admission.New(admission.Config{}), mux)
	return nil
}

var (
	storageBytes = prometheus.NewDesc("fogline_storage_bytes",
		"Size of one replica of a stream.", []string{"stream"}, nil)
	storageWanted = prometheus.NewDesc("fogline_storage_replicas",
		"Replicas that a stream should have.", []string{"stream"}, nil)
	storageCurrent = prometheus.NewDesc("fogline_storage_replicas_current",
		"Replicas that are up to date; 0 if the stream does not answer.", []string{"stream"}, nil)
)

// storageCollector asks storage at each scrape.
type storageCollector struct {
	conn *nats.Conn
	mu   sync.Mutex
	// wanted remembers each stream's replica count through an outage, so that an alert can
	// still compare the two counts.
	wanted map[string]int
}

func (c *storageCollector) Describe(out chan<- *prometheus.Desc) {
	out <- storageBytes
	out <- storageWanted
	out <- storageCurrent
}

func (c *storageCollector) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	streams, err := streams.ReadStatus(ctx, c.conn)
	if err != nil {
		out <- prometheus.NewInvalidMetric(storageCurrent, err)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, stream := range streams {
		gauge := func(desc *prometheus.Desc, value float64) {
			out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, stream.Stream)
		}
		if stream.Error == "" {
			c.wanted[stream.Stream] = stream.Wanted
			gauge(storageBytes, float64(stream.Bytes))
		}
		gauge(storageWanted, float64(max(1, c.wanted[stream.Stream])))
		gauge(storageCurrent, float64(stream.Current))
	}
}
