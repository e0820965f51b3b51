package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// Ready checks are not logged. Their players stay queued meanwhile, so a new lobby simply matches them again.

// maxToldOfEachAnswer bounds the checks in which every answer is announced to all. The players of a larger
// one learn the count when they next check in.
const maxToldOfEachAnswer = 32

// A Match is a lineup for a mode.
type Match struct {
	Game, Mode string
	Lineup
}

// A readyCheck is a match that waits for its players to accept it. It is called off as soon as one of them
// stops being queued.
type readyCheck struct {
	match    Match
	players  []*waiter
	accepted int
	isOver   bool
	// deadline is when it fails, and left is how long that was away at the last tick.
	deadline, left Millis
}

func (c *readyCheck) describe(w *waiter) *protocol.ReadyCheck {
	return &protocol.ReadyCheck{
		Players: len(c.players), Accepted: c.accepted, Answered: w.accepted, LeftMillis: int64(c.left),
	}
}

func (w *waiter) isUnready() bool { return !w.accepted || w.disconnected }

func (ss *SocialState) pendingChecks() []*readyCheck {
	ss.checks = slices.DeleteFunc(ss.checks, func(c *readyCheck) bool { return c.isOver })
	return ss.checks
}

// StartCheck asks the queued players of a match to accept it within a time.
func (ss *SocialState) StartCheck(match Match, within, now Millis) {
	c := &readyCheck{match: match, deadline: now + within, left: within}
	for _, entrant := range match.Entrants {
		w := ss.waiters[entrant.Player]
		w.check = c
		c.players = append(c.players, w)
	}
	ss.checks = append(ss.checks, c)
	ss.announce(c)
}

// Accept records that a player is ready. Repeating the call changes nothing, even once the battle has begun.
func (ss *SocialState) Accept(player string) error {
	if _, seated := ss.seatOf[player]; seated {
		return nil
	}
	w := ss.waiters[player]
	if w == nil || w.check == nil {
		return refuse(protocol.ErrorNotFound, "there is no match to accept")
	}
	if w.accepted {
		return nil
	}
	w.accepted = true
	w.check.accepted++
	if len(w.check.players) <= maxToldOfEachAnswer {
		ss.announce(w.check)
	}
	return nil
}

// TakeAccepted ends the checks that all their players have accepted, and returns their matches. The players
// keep their tickets until the lobby seats them.
func (ss *SocialState) TakeAccepted() (matches []Match) {
	for _, c := range ss.pendingChecks() {
		if c.accepted == len(c.players) && !slices.ContainsFunc(c.players, (*waiter).isUnready) {
			matches = append(matches, c.match)
			ss.callOff(c)
		}
	}
	return matches
}

// PendingMatches returns the matches whose checks are under way.
func (ss *SocialState) PendingMatches() (matches []Match) {
	for _, c := range ss.pendingChecks() {
		matches = append(matches, c.match)
	}
	return matches
}

// TakeCheckChanges returns the players whose ready check has changed since it was last called.
func (ss *SocialState) TakeCheckChanges() (players []string) {
	players = ss.checkChanges
	ss.checkChanges = nil
	return players
}

// CallOffChecks ends every check. Their players keep their places in the queue.
func (ss *SocialState) CallOffChecks() {
	for _, c := range ss.pendingChecks() {
		ss.callOff(c)
	}
}

// callOff ends a check, if it is not nil. Its players keep their places in the queue.
func (ss *SocialState) callOff(c *readyCheck) {
	if c == nil {
		return
	}
	c.isOver = true
	for _, w := range c.players {
		w.check = nil
		w.accepted = false
	}
	ss.announce(c)
}

func (ss *SocialState) announce(c *readyCheck) {
	for _, w := range c.players {
		ss.checkChanges = append(ss.checkChanges, w.Player.ID)
	}
}

// expireChecks takes out of the queue those who have let a check run out.
func (ss *SocialState) expireChecks(now Millis) {
	var unready []string
	for _, c := range ss.pendingChecks() {
		c.left = max(0, c.deadline-now)
		for _, w := range c.players {
			if c.left == 0 && w.isUnready() {
				unready = append(unready, w.Player.ID)
			}
		}
	}
	for _, player := range unready {
		ss.CancelTicket(player, protocol.CauseNotReady)
	}
}
