package actors

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// Metrics is what a node's actors measure. The help texts in NewMetrics say what each one means.
type Metrics struct {
	// The battles' clocks.
	TickSeconds  prometheus.Histogram
	TicksLate    prometheus.Counter
	TicksSkipped prometheus.Counter
	HeldSeconds  prometheus.Histogram

	// What was sent, dropped at a limit, or refused.
	SentBytes       prometheus.Counter
	BacklogsDropped prometheus.Counter
	FramesDropped   prometheus.Counter
	MessagesDropped prometheus.Counter
	MailboxDrops    prometheus.Counter
	Unavailable     prometheus.Counter

	// Battles that changed owner or failed.
	Failovers      prometheus.Counter
	Migrations     prometheus.Counter
	Fenced         prometheus.Counter
	Restarts       prometheus.Counter
	Quarantines    prometheus.Counter
	TicksRecovered prometheus.Counter

	// Seats that wanted to leave a zone on this node.
	Crossings    prometheus.Counter
	GateRefusals *prometheus.CounterVec // by reason

	// Transfers counts what battles have moved to and from accounts, by kind.
	Transfers *prometheus.CounterVec

	// The state of this node.
	Battles       prometheus.Gauge
	BattlesPaused prometheus.Gauge
	Players       prometheus.Gauge
	Load          prometheus.Gauge
	Overloaded    prometheus.Gauge
	DelaySeconds  prometheus.Gauge
	LogLagSeconds prometheus.Gauge
	HasLobby      prometheus.Gauge
	Parties       prometheus.Gauge
	PlayersQueued prometheus.Gauge

	// The state of the cluster, as this node sees it.
	BattlesUnplaced    prometheus.Gauge     // 0 except on the node that runs the lobby
	BattlesQuarantined prometheus.Gauge     // 0 except on the node that runs the lobby
	BattleNodes        *prometheus.GaugeVec // by game
	Nodes              *prometheus.GaugeVec // by state
}

// NewMetrics registers the metrics, unless registry is nil.
func NewMetrics(registry prometheus.Registerer) *Metrics {
	with := promauto.With(registry)
	counter := func(name, help string) prometheus.Counter {
		return with.NewCounter(prometheus.CounterOpts{Namespace: "fogline", Name: name + "_total", Help: help})
	}
	gauge := func(name, help string) prometheus.Gauge {
		return with.NewGauge(prometheus.GaugeOpts{Namespace: "fogline", Name: name, Help: help})
	}
	drops := with.NewCounterVec(prometheus.CounterOpts{
		Name: "fogline_drops_total", Help: "What was dropped at a limit.",
	}, []string{"what"})
	return &Metrics{
		TickSeconds: with.NewHistogram(prometheus.HistogramOpts{
			Name: "fogline_tick_seconds", Help: "Time that a battle's tick took.",
			Buckets: prometheus.ExponentialBuckets(25e-6, 2, 13),
		}),
		HeldSeconds: with.NewHistogram(prometheus.HistogramOpts{
			Name: "fogline_tick_held_seconds", Help: "Time from a tick until a witness or the log had it.",
			Buckets: prometheus.ExponentialBuckets(125e-6, 2, 13),
		}),
		TicksRecovered:  counter("ticks_recovered", "Unstored ticks of lost owners that this node got from witnesses."),
		TicksLate:       counter("ticks_late", "Ticks that were due before the one ahead had finished."),
		TicksSkipped:    counter("ticks_skipped", "Ticks that a late battle gave up."),
		SentBytes:       counter("sent_bytes", "Bytes of batches queued for players' sockets."),
		BacklogsDropped: drops.WithLabelValues("backlog"),
		FramesDropped:   drops.WithLabelValues("frame"),
		MessagesDropped: drops.WithLabelValues("nats"),
		MailboxDrops:    drops.WithLabelValues("mailbox"),
		Failovers: counter("failovers",
			"Battles that this node took over from an owner that was lost."),
		Migrations: counter("migrations",
			"Battles that this node took over from an owner that handed them on."),
		Fenced:      counter("fenced", "Battles that this node gave up because another had taken their log."),
		Restarts:    counter("battle_restarts", "Battles restored from their log after a panic."),
		Quarantines: counter("quarantines", "Battles that this node quarantined."),
		Battles:     gauge("battles", "Battles on this node."),
		BattlesPaused: gauge("battles_paused",
			"Battles on this node that are paused because their log cannot be written."),
		Players: gauge("players", "Players connected to this node."),
		Load:    gauge("load_ratio", "Share of this node's cores that its battles' ticks take."),
		Overloaded: gauge("overloaded",
			"1 while this node turns new players away, so as to keep its battles on time."),
		DelaySeconds: gauge("delay_seconds",
			"How late this node's ticks are, plus how long batches queue on the way to its players."),
		LogLagSeconds: gauge("log_lag_seconds", "The most play that any battle on this node has not stored yet."),
		HasLobby:      gauge("lobby_held", "1 on the node that runs the lobby."),
		Parties:       gauge("parties", "Parties, as the lobby counts them."),
		PlayersQueued: gauge("players_queued", "Players in ranked queues, as the lobby counts them."),

		Crossings: counter("crossings", "Players who left a zone on this node for another."),
		GateRefusals: with.NewCounterVec(prometheus.CounterOpts{
			Name: "fogline_gate_refusals_total", Help: "Players kept from a full or unreachable zone.",
		}, []string{"reason"}),

		BattlesUnplaced: gauge("battles_homeless", "Battles that wait for a node, as the lobby counts them."),
		BattlesQuarantined: gauge("battles_quarantined",
			"Battles that wait for an operator, as the lobby counts them."),
		Unavailable: counter("unavailable",
			"Times that a signed-in player was told that the server cannot serve them."),
		Transfers: with.NewCounterVec(prometheus.CounterOpts{
			Name: "fogline_transfers_total", Help: "Transfers between running battles and accounts, by kind.",
		}, []string{"kind"}),
		BattleNodes: with.NewGaugeVec(prometheus.GaugeOpts{
			Name: "fogline_battle_nodes", Help: "Ready nodes that run a game's battles, as far as this one knows.",
		}, []string{"game"}),
		Nodes: with.NewGaugeVec(prometheus.GaugeOpts{
			Name: "fogline_nodes", Help: "Nodes that this one knows of: ready, draining, drained or down.",
		}, []string{"state"}),
	}
}
