package node

// Each tick phase in use costs a burst of batches and an exchange with the witness, however few battles
// share it. So a node fills one phase after another, and spreads its battles evenly only once all are full.
const (
	// phasesToFill is the number of phases in a tick of 32 ms.
	phasesToFill = 4
	// seatsInFullPhase is about a millisecond of ticks and writes to sockets.
	seatsInFullPhase = 64
)

// pickPhase returns the phase in which a new battle ticks.
func (n *node) pickPhase() int {
	var seats [phasesToFill]int
	for _, h := range n.battles {
		info, _ := h.Info()
		seats[h.config.Phase%phasesToFill] += info.Seats
	}
	for phase, taken := range seats {
		if taken < seatsInFullPhase {
			return phase
		}
	}
	return n.battlesStarted
}
