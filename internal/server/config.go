package server

import (
	"cmp"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/sim"
)

// Defaults for the fields of Config that are left zero.
const (
	DefaultMaxPlayers   = 10000
	DefaultMaxBattles   = 1000
	DefaultSeatHold     = 30 * time.Second
	DefaultEmptyTimeout = 60 * time.Second
	DefaultReplayAge    = 168 * time.Hour
	DefaultReplayBytes  = 4 << 30
	DefaultDrainTimeout = 20 * time.Second
)

var allRoles = []string{"gateway", "battle", "lobby"}

// Config describes a node. Its errors name the flags of `fogline serve`.
type Config struct {
	Name       string
	Data       string
	Listen     string
	NATSListen string
	Secret     string // "" for the data folder's
	Games      []*sim.Rules
	Version    string
	Log        zerolog.Logger

	Roles        []string // of gateway, battle and lobby; none means all
	PublicURL    string   // "" to derive it from Listen
	AllowOrigins []string // each scheme://host[:port], or *

	MaxPlayers, MaxBattles int
	SeatHold, EmptyTimeout time.Duration
	ReplayAge              time.Duration
	ReplayBytes            int64
	DrainTimeout           time.Duration
}

func (c Config) withDefaults() Config {
	if len(c.Roles) == 0 {
		c.Roles = allRoles
	}
	c.ReplayAge = cmp.Or(c.ReplayAge, DefaultReplayAge)
	c.ReplayBytes = cmp.Or(c.ReplayBytes, DefaultReplayBytes)
	c.DrainTimeout = cmp.Or(c.DrainTimeout, DefaultDrainTimeout)
	return c
}
