package simulation

import (
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/internal/codec"
)

// This file checks that one fault stays with the players whom it strikes.

// maxBystanderGap is the longest wait for a batch of a player whose battle's node and gateway are both healthy.
const maxBystanderGap = 300 * time.Millisecond

// checkGap is called for each batch, before the client's seat has taken it in.
func (v *viewChecker) checkGap(c *client, header codec.Header) {
	w := v.world
	seat := c.seat
	gap := w.Elapsed() - seat.viewAt
	if gap <= maxBystanderGap || seat.last.Epoch == 0 {
		return
	}
	faults := w.faults.since(seat.viewAt - aftermath)
	if len(faults) == 2 && faults[0].kind != election && faults[1].kind == election {
		faults = faults[:1] // The fault has caused the election.
	}
	owner := w.logs.battles[seat.ID].owners[seat.last.Epoch]
	if len(faults) == 0 || len(faults) == 1 && !w.excusesGap(faults[0], owner, c.socket.gateway.Machine.Name) {
		w.violate(containedFault, "%s, whose battle %s ran on %s, waited %v for tick %d",
			c.name, seat.ID, owner, gap.Round(time.Millisecond), header.Tick)
	}
}

// excusesGap reports whether a fault may hold up the batches from a battle's owner through a gateway.
func (w *world) excusesGap(f *fault, owner, gateway string) bool {
	// After maxLag, a battle may have run as far ahead of its log as it may.
	if f.kind == pause || f.kind == election || w.Elapsed()-f.began >= maxLag {
		return true
	}
	// A NATS server that serves all the other nodes silences every possible witness, and may lead storage too.
	sparesAWitness := slices.ContainsFunc(w.machines, func(m *machine) bool {
		return len(m.roles) > 0 && m.Name != owner && !slices.Contains(f.reaches, m.Name)
	})
	silencesAll := len(f.reaches) > 1 && !sparesAWitness
	return silencesAll || slices.Contains(f.reaches, owner) || slices.Contains(f.reaches, gateway)
}

// machinesReached returns the names of the machines in a fault's target, and of the workers that they serve. A worker
// is as cut off as its NATS server, unless that closes its connection and there is another.
func (w *world) machinesReached(kind faultKind, target string) (names []string) {
	struck := strings.Fields(target)
	movesAtOnce := (kind == crash || kind == restart) && w.storage.servers > 1
	for _, m := range w.machines {
		isServed := m.process.conn != nil && slices.Contains(struck, m.process.conn.ServerName())
		if slices.Contains(struck, m.Name) || isServed && !movesAtOnce {
			names = append(names, m.Name)
		}
	}
	return names
}
