package server

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/door"
)

const (
	cutOffCheckEvery = 250 * time.Millisecond
	probeDialTimeout = time.Second
	probeTimeout     = 1500 * time.Millisecond
	// settleTime is how long a finding must hold, because nodes do not notice a fault at the same moment.
	settleTime = 2 * time.Second
	// stragglerTime lets a node come back from an outage of all, when another was first.
	stragglerTime = 5 * time.Second
)

// monitorQuorum counts the NATS servers that the node reaches, and keeps a worker on one that reaches the most.
func (s *Server) monitorQuorum() {
	life, end := context.WithCancel(context.Background())
	s.onClose(end)
	s.watch.Go(func() {
		if err := s.monitor.Run(life); err != nil {
			s.fail(err)
		}
	})
	if s.embedded == nil {
		s.watch.Go(func() { s.monitor.FollowMajority(life, s.log) })
	}
}

func (s *Server) quorum() (reached int, minority bool) {
	quorum := s.monitor.Quorum()
	return quorum.Reached, quorum.Minority()
}

// leadAcrossGaps makes a storage node every stream's leader while it alone reaches both ends of a failed link.
func (s *Server) leadAcrossGaps(handle *node.Handle) {
	life, end := context.WithCancel(context.Background())
	s.onClose(end)
	s.watch.Go(func() {
		for {
			select {
			case <-life.Done():
				return
			case <-time.After(cutOffCheckEvery):
			}
			if !handle.Bridges() {
				continue
			}
			if err := s.embedded.TakeLeadership(life); err != nil {
				s.log.Debug().Err(err).Msg("could not yet take over as the leader of storage")
			}
		}
	})
}

// refuseWhenCutOff ends a handler's requests when the node is cut off.
func refuseWhenCutOff(handle *node.Handle, handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := handle.UntilCutOff(r.Context())
		defer cancel()
		handler.ServeHTTP(w, r.WithContext(ctx))
	})
}

func cutOffGauge(handle *node.Handle) prometheus.Collector {
	return prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "fogline_cut_off", Help: "1 while this node cannot reach NATS, or enough of the storage nodes.",
	}, func() float64 {
		if handle.CutOff() {
			return 1
		}
		return 0
	})
}

// evacuate sends players to other gateways while this one is cut off, or withholds a game that they serve.
// If the others are known to be out too, the players stay: a battle that this node reaches plays on for a while,
// and their player actors hold input that is not stored yet.
func (s *Server) evacuate(ctx context.Context, handle *node.Handle, entrance *door.Door) {
	var decision evacuation
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(cutOffCheckEvery):
		}
		if !handle.CutOff() && !handle.Defers() {
			decision = evacuation{}
			continue
		}
		due := decision.due(s.anotherMayServe(ctx, handle.OtherGateways()), time.Now())
		if due && !handle.Ready() && entrance.Dismiss() > 0 {
			s.log.Warn().Msg("this node is not ready: sending players to other gateways")
		}
	}
}

// An evacuation decides when the players of a node that cannot serve them should leave.
type evacuation struct {
	// hopeSince is since when another gateway may have been serving, and noHopeSince since when none has.
	hopeSince, noHopeSince time.Time
	allWereOut             bool
}

func (e *evacuation) due(anotherMayServe bool, now time.Time) bool {
	if !anotherMayServe {
		if e.noHopeSince.IsZero() {
			e.noHopeSince = now
		}
		// A shorter gap may be a proxy's choice of this very node.
		if now.Sub(e.noHopeSince) >= settleTime {
			e.hopeSince = time.Time{}
			e.allWereOut = true
		}
		return false
	}
	e.noHopeSince = time.Time{}
	if e.hopeSince.IsZero() {
		e.hopeSince = now
	}
	if e.allWereOut {
		return now.Sub(e.hopeSince) >= stragglerTime
	}
	return now.Sub(e.hopeSince) >= settleTime
}

// anotherMayServe reports whether another gateway is ready, or is behind a partition that hides whether it is.
func (s *Server) anotherMayServe(ctx context.Context, others []string) bool {
	var hope atomic.Bool
	var probes sync.WaitGroup
	for _, other := range others {
		probes.Go(func() {
			if ready, err := askReady(ctx, other); ready || outOfReach(err) {
				hope.Store(true)
			}
		})
	}
	// The node's own URL may be a proxy's, which also leads to gateways that have started since.
	probes.Go(func() {
		if ready, _ := askReady(ctx, s.PublicURL); ready {
			hope.Store(true)
		}
	})
	probes.Wait()
	return hope.Load()
}

// namesLoopback reports whether a URL leads each machine or container to itself, as that of a trial with Compose does.
func namesLoopback(site string) bool {
	parsed, err := url.Parse(site)
	return err == nil && (parsed.Hostname() == "localhost" || net.ParseIP(parsed.Hostname()).IsLoopback())
}

var prober = &http.Client{
	Timeout: probeTimeout,
	Transport: &http.Transport{
		DialContext: (&net.Dialer{Timeout: probeDialTimeout}).DialContext,
		// A proxy may choose another gateway for the next connection.
		DisableKeepAlives: true,
		// Nothing is sent and only a status is read, and the players' certificate may be of an authority that
		// this machine lacks.
		TLSClientConfig: &tls.Config{InsecureSkipVerify: true},
	},
}

func askReady(ctx context.Context, gateway string) (bool, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, gateway+"/readyz", nil)
	if err != nil {
		return false, err
	}
	response, err := prober.Do(request)
	if err != nil {
		return false, err
	}
	return response.StatusCode == http.StatusOK, response.Body.Close()
}

// outOfReach reports whether a probe never got to the machine. One whose process has died refuses the
// connection, and one whose process is frozen accepts it, so both are known not to serve.
func outOfReach(err error) bool {
	dial, ok := errors.AsType[*net.OpError](err)
	if !ok || dial.Op != "dial" {
		return false
	}
	_, unresolved := errors.AsType[*net.DNSError](err)
	return dial.Timeout() || unresolved || errors.Is(err, syscall.EHOSTUNREACH) || errors.Is(err, syscall.ENETUNREACH)
}
