package broker

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	// Every server of a cluster answers this request, for any account. A stock nats-server does too.
	probeSubject = "$SYS.REQ.ACCOUNT.PING.STATZ"
	// Without this option, a server that has no clients would not answer.
	probeBody = `{"include_unused":true}`

	probeInterval = 250 * time.Millisecond
	// lostAfter is how many probes a server may miss before it counts as unreachable. Probes are counted
	// instead of time, so that a process that was itself frozen does not mark every server as lost.
	lostAfter = 3
	// shrinkAfter is how many probes a majority must answer alone before the other servers count as removed.
	shrinkAfter = int(10 * time.Minute / probeInterval)
)

// A Quorum says how many of a cluster's NATS servers a connection reaches.
type Quorum struct {
	Reached, Size int
}

// Minority reports whether too few servers are reached for storage to work.
func (q Quorum) Minority() bool { return q.Size > 0 && 2*q.Reached <= q.Size }

// A Monitor tracks a connection's Quorum by sending a probe that every server answers. That tests the network
// and not JetStream's leaders, so an election does not change the result.
type Monitor struct {
	conn    *nats.Conn
	options nats.Options // as the connection was made
	minSize int

	mu sync.Mutex
	// missed counts, by server, the probes since its last answer.
	missed map[string]int
	// size is the most servers that have been reachable at the same time.
	size int
	// incompleteRounds counts the probes in a row that a majority answered, but fewer than size.
	incompleteRounds int
}

// NewMonitor returns a monitor for a cluster of at least minSize servers. Pass 0 if the size is unknown.
func NewMonitor(conn *nats.Conn, minSize int) *Monitor {
	return &Monitor{conn: conn, options: conn.Opts, minSize: minSize, missed: map[string]int{}}
}

// Quorum returns the latest count. It is zero for a lone server.
func (m *Monitor) Quorum() Quorum {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.quorum()
}

func (m *Monitor) quorum() Quorum {
	return Quorum{Reached: len(m.missed), Size: max(m.size, m.minSize)}
}

// Run sends probes until ctx ends. A lone server is never probed.
func (m *Monitor) Run(ctx context.Context) error {
	inbox := m.conn.NewInbox()
	answers, err := m.conn.Subscribe(inbox, m.onAnswer)
	if err != nil {
		return err
	}
	defer func() { _ = answers.Unsubscribe() }() // It fails only once the connection is closed.
	ticker := time.NewTicker(probeInterval)
	defer ticker.Stop()
	for {
		if m.conn.ConnectedClusterName() != "" {
			_ = m.conn.PublishRequest(probeSubject, inbox, []byte(probeBody)) // A failure shows as silence.
		}
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
			m.endRound()
		}
	}
}

func (m *Monitor) onAnswer(answer *nats.Msg) {
	name := senderOf(answer)
	if name == "" {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.missed[name] = 0
	m.size = max(m.size, len(m.missed))
}

func (m *Monitor) endRound() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for name := range m.missed {
		m.missed[name]++
		if m.missed[name] >= lostAfter {
			delete(m.missed, name)
		}
	}
	now := m.quorum()
	if now.Reached == m.size || now.Minority() {
		m.incompleteRounds = 0
		return
	}
	m.incompleteRounds++
	if m.incompleteRounds >= shrinkAfter {
		m.size = now.Reached
	}
}

// PingServer waits for an answer from the server with a name, which may be any of the connection's cluster.
func (m *Monitor) PingServer(ctx context.Context, name string) error {
	body, err := json.Marshal(map[string]any{"include_unused": true, "server_name": name, "exact_match": true})
	if err != nil {
		return err
	}
	_, err = m.conn.RequestWithContext(ctx, probeSubject, body)
	return err
}

// senderOf returns the name of the server that answered a probe, or "" for anything else.
func senderOf(answer *nats.Msg) string {
	var body struct {
		Server struct{ Name string }
	}
	if json.Unmarshal(answer.Data, &body) != nil {
		return ""
	}
	return body.Server.Name
}
