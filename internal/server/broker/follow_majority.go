package broker

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/rs/zerolog"
)

const (
	// searchInterval is the pause between searches for a better server, which go on while any server is down.
	searchInterval = 2 * time.Second
	// probeTimeout is how long the servers have to answer a probe sent through another server.
	probeTimeout = 400 * time.Millisecond
)

// FollowMajority moves a worker's connection to a server that reaches more of the cluster than its own does,
// until ctx ends. NATS itself leaves a server only when that stops answering, and one that is cut off from its
// peers still answers.
func (m *Monitor) FollowMajority(ctx context.Context, log zerolog.Logger) {
	seeds := m.options.Servers
	var known []string
	for pause := probeInterval; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		pause = probeInterval
		quorum := m.Quorum()
		reachesAll := quorum.Reached >= max(quorum.Size, minPeers)
		if reachesAll {
			known = nil
		}
		// A server stops announcing the peers that it has lost. Those are the ones to try, so remember them.
		known = slices.Compact(slices.Sorted(slices.Values(append(known, m.conn.Servers()...))))
		if reachesAll || quorum.Reached == 0 || !m.conn.IsConnected() {
			continue
		}
		m.findBetterServer(known, quorum.Reached, func(url string) {
			log.Warn().Str("from", m.conn.ConnectedServerName()).Str("to", url).
				Msg("switching to a NATS server that reaches more of the cluster")
			// The client dials the first server of its pool. These fail only once it is closed.
			_ = m.conn.SetServerPool(append([]string{url}, without(seeds, url)...))
			_ = m.conn.ForceReconnect()
		})
		pause = searchInterval
	}
}

func without(urls []string, url string) []string {
	return slices.DeleteFunc(slices.Clone(urls), func(other string) bool { return other == url })
}

// findBetterServer tries all the other servers at once, and calls found for the first that reaches
// more servers than the present one, whose count is reached.
func (m *Monitor) findBetterServer(urls []string, reached int, found func(url string)) {
	var first sync.Once
	var attempts sync.WaitGroup
	for _, url := range without(urls, m.conn.ConnectedUrl()) {
		attempts.Go(func() {
			// The count is taken again, because the cluster may have healed meanwhile.
			if count := m.reachedThrough(url); count > reached && count > m.Quorum().Reached {
				first.Do(func() { found(url) })
			}
		})
	}
	attempts.Wait()
}

// reachedThrough sends one probe over a new connection to url, and counts the answers.
func (m *Monitor) reachedThrough(url string) int {
	options := m.options
	options.Servers = []string{url}
	options.AllowReconnect = false
	conn, err := options.Connect()
	if err != nil {
		return 0
	}
	defer conn.Close()
	answers, err := conn.SubscribeSync(conn.NewInbox())
	if err != nil {
		return 0
	}
	if err := conn.PublishRequest(probeSubject, answers.Subject, []byte(probeBody)); err != nil {
		return 0
	}
	count := 0
	for deadline := time.Now().Add(probeTimeout); ; count++ {
		if _, err := answers.NextMsg(time.Until(deadline)); err != nil {
			return count
		}
	}
}
