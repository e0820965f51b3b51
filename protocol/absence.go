package protocol

// Absence is what a mode does about players who are not there.
type Absence struct {
	// GraceMillis is how long a seat waits for a player who has dropped. It is 0 if the server's setting decides.
	GraceMillis int64 `json:"grace_ms,omitempty"`
	// Units says what theirs do meanwhile, after standing idle for LingerMillis: "bot", "idle" or "withdrawn".
	Units        string `json:"units"`
	LingerMillis int64  `json:"linger_ms,omitempty"`
	// Forfeits is set if a player for whom a battle was made loses it by going.
	Forfeits bool `json:"forfeits,omitempty"`
	// LapseDays is set for a persistent mode, whose seats wait for their residents at least that long.
	LapseDays int32 `json:"lapse_days,omitempty"`
}

// Surrender gives the battle up, and waits to hear how it came out. With nothing at stake it is a Leave.
type Surrender struct{}

func (Surrender) messageType() string { return "surrender" }

// EndedForfeited is the reason in an Ended for a player who has given up a battle that goes on.
const EndedForfeited = "forfeited"

// Forfeited is the statistic in a Result that is 1 for a seat whose player gave up, and else absent.
const Forfeited = "forfeited"
