package server

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"syscall"
	"time"
)

const (
	probeDialTimeout = time.Second
	probeTimeout     = 1500 * time.Millisecond
)

// A probeResult is what a node that cannot serve has learned by probing the other gateways.
// When gateways differ, the greatest value counts.
type probeResult int

const (
	// othersDown means that each answers that it is not ready, or is frozen.
	othersDown probeResult = iota
	// othersRefuse means that one refuses the connection. Its process has died, or a firewall answers for it.
	othersRefuse
	// othersMayServe means that one is ready, or is behind a partition that hides whether it is.
	othersMayServe
)

// probeOthers asks the other gateways whether they are ready.
func (s *Server) probeOthers(ctx context.Context, others []string) probeResult {
	results := make([]probeResult, len(others)+1)
	var probes sync.WaitGroup
	for i, other := range others {
		probes.Go(func() { results[i] = classifyProbe(askReady(ctx, other)) })
	}
	// The node's own URL may be a proxy's, which also leads to gateways that have started since.
	if ready, _ := askReady(ctx, s.PublicURL); ready {
		results[len(others)] = othersMayServe
	}
	probes.Wait()
	return slices.Max(results)
}

func classifyProbe(ready bool, err error) probeResult {
	if ready {
		return othersMayServe
	}
	dial, ok := errors.AsType[*net.OpError](err)
	if !ok || dial.Op != "dial" {
		return othersDown
	}
	_, unresolved := errors.AsType[*net.DNSError](err)
	if dial.Timeout() || unresolved || errors.Is(err, syscall.EHOSTUNREACH) || errors.Is(err, syscall.ENETUNREACH) {
		return othersMayServe
	}
	return othersRefuse
}

// isLoopbackURL reports whether a URL's host is loopback, as in the Compose file. Other nodes cannot probe such a URL.
func isLoopbackURL(site string) bool {
	parsed, err := url.Parse(site)
	return err == nil && (parsed.Hostname() == "localhost" || net.ParseIP(parsed.Hostname()).IsLoopback())
}

var prober = &http.Client{
	Timeout: probeTimeout,
	Transport: &http.Transport{
		DialContext: (&net.Dialer{Timeout: probeDialTimeout}).DialContext,
		// A proxy may choose another gateway for the next connection.
		DisableKeepAlives: true,
		// This machine may not trust the authority of the players' certificate. Skipping the check is safe,
		// because a probe sends no secret and reads only a status.
		TLSClientConfig: &tls.Config{InsecureSkipVerify: true},
	},
}

func askReady(ctx context.Context, gateway string) (bool, error) {
	// A proxy may hash the parameter, so that it does not always choose the node that asks.
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, gateway+"/readyz?probe="+rand.Text(), nil)
	if err != nil {
		return false, err
	}
	response, err := prober.Do(request)
	if err != nil {
		return false, err
	}
	return response.StatusCode == http.StatusOK, response.Body.Close()
}
