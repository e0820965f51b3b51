package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// offlineAfter is how long a queued or invited player may be silent before they are freed. It is long
// enough to reload a page.
const offlineAfter Millis = 10_000

// A Standing is the state of a player who has no seat: free, queued, inviting or invited.
type Standing struct {
	Player protocol.Player `json:"player"`
	protocol.Standing
	Rating int32 `json:"rating,omitempty"`
	// Group has the ids of all who share the player's ticket, if that is a party's.
	Group []string      `json:"group,omitempty"`
	Tags  protocol.Tags `json:"tags,omitempty"`
	// Agreed is set if the party's members have agreed to put items at stake.
	Agreed bool `json:"agreed,omitempty"`
	// InLine is set for a host whose guest is still being shown an earlier invitation.
	InLine bool `json:"in_line,omitempty"`
}

// SocialState is what every player is doing. A player is in exactly one of five states: seated, queued,
// inviting, invited or free. One who is invited may do all that a free player may.
type SocialState struct {
	*Seating
	waiters map[string]*waiter // by player
	// order holds the waiters in order of arrival. It may hold stale ones: use waitersInOrder.
	order []*waiter
	// inLine has, for each guest, the hosts who are InLine, oldest first.
	inLine          map[string][]string
	checks          []*readyCheck // It may hold some that are over: use pendingChecks.
	standingChanges []Standing    // since the last TakeStandingChanges
	checkChanges    []string      // since the last TakeCheckChanges
}

// A waiter is a player who is in a queue or in an invitation.
type waiter struct {
	Standing
	since, lastHeard Millis
	// disconnected is set from the end of the player's connection until they are heard again.
	disconnected bool
	// check is the ready check that the player is in, if any, and accepted is their answer.
	check    *readyCheck
	accepted bool
}

// NewSocialState returns a SocialState in which everybody is free. hold is as for NewSeating.
func NewSocialState(hold Millis) *SocialState {
	ss := &SocialState{Seating: NewSeating(hold), waiters: map[string]*waiter{}, inLine: map[string][]string{}}
	ss.beforeSeating = ss.Free
	return ss
}

func refuse(code, message string) error { return protocol.Error{Code: code, Message: message} }

// Standing returns the state of a player who has no seat.
func (ss *SocialState) Standing(player string) Standing {
	w := ss.waiters[player]
	if w == nil {
		return freeStanding(protocol.Player{ID: player}, "")
	}
	standing := w.Standing
	if w.check != nil {
		standing.Ready = w.check.describe(w)
	}
	return standing
}

// SetStanding replaces one player's standing without any checks, and restarts its timeouts.
func (ss *SocialState) SetStanding(s Standing, now Millis) {
	ss.standingChanges = append(ss.standingChanges, s)
	if old := ss.waiters[s.Player.ID]; old != nil {
		ss.leaveLine(old)
		ss.callOff(old.check)
	}
	delete(ss.waiters, s.Player.ID)
	if s.State == protocol.StateFree {
		return
	}
	w := &waiter{Standing: s, since: now, lastHeard: now}
	ss.waiters[s.Player.ID] = w
	ss.order = append(ss.order, w)
	if s.InLine {
		ss.inLine[s.Other.ID] = append(ss.inLine[s.Other.ID], s.Player.ID)
	}
}

// TakeStandingChanges returns the standings that have changed since it was last called. The lobby
// logs them and tells their players.
func (ss *SocialState) TakeStandingChanges() (changes []Standing) {
	changes = ss.standingChanges
	ss.standingChanges = nil
	return changes
}

// Waiting returns the standing of everybody who is neither free nor seated.
func (ss *SocialState) Waiting() (all []Standing) {
	for _, w := range ss.waitersInOrder() {
		all = append(all, w.Standing)
	}
	return all
}

func (ss *SocialState) waitersInOrder() []*waiter {
	ss.order = slices.DeleteFunc(ss.order, func(w *waiter) bool { return ss.waiters[w.Player.ID] != w })
	return ss.order
}

// CheckFree returns a protocol.Error if the player is seated, queued or inviting. An invitation that they
// have not accepted does not count, or a stranger could keep them from playing.
func (ss *SocialState) CheckFree(player string) error {
	if _, seated := ss.seatOf[player]; seated {
		return refuse(protocol.ErrorInBattle, "leave the battle first")
	}
	switch ss.Standing(player).State {
	case protocol.StateQueued:
		return refuse(protocol.ErrorBusy, "you are in a queue; cancel that first")
	case protocol.StateInviting:
		return refuse(protocol.ErrorBusy, "you are inviting somebody; cancel that first")
	}
	return nil
}

// Cancel is Free, except that a guest declines only the invitation that they are being shown.
func (ss *SocialState) Cancel(player string) {
	w := ss.waiters[player]
	if w == nil || w.State != protocol.StateInvited {
		ss.Free(player)
		return
	}
	host := *w.Other
	ss.showNextInvitation(player, "")
	ss.SetStanding(freeStanding(host, protocol.CauseDeclined), 0)
}

// Free ends whatever a player waits for, at their own wish. A party leaves its queue with them.
func (ss *SocialState) Free(player string) {
	if ss.Standing(player).State == protocol.StateInvited {
		ss.endWait(player, "", protocol.CauseDeclined)
	} else {
		ss.endWait(player, "", protocol.CauseCancelled)
	}
}

// endWait frees a player. cause is what they are told, and othersCause is what those who waited with them
// or for them are told.
func (ss *SocialState) endWait(player, cause, othersCause string) {
	w := ss.waiters[player]
	if w == nil {
		return
	}
	wasShownHost := w.isShownHost()
	others := w.Group
	if w.State == protocol.StateInvited {
		others = ss.hostsOf(w)
	}
	ss.SetStanding(freeStanding(w.Player, cause), 0)
	for _, id := range others {
		if other := ss.waiters[id]; other != nil {
			ss.SetStanding(freeStanding(other.Player, othersCause), 0)
		}
	}
	if wasShownHost {
		ss.showNextInvitation(w.Other.ID, othersCause)
	}
}

func freeStanding(player protocol.Player, cause string) Standing {
	return Standing{Player: player, Standing: protocol.Standing{State: protocol.StateFree, Cause: cause}}
}

// MarkOnline notes that a player is still connected.
func (ss *SocialState) MarkOnline(player string, now Millis) {
	if w := ss.waiters[player]; w != nil {
		w.lastHeard = now
		w.disconnected = false
	}
}

// Rename changes the name on a player's ticket or invitation, and keeps their place. It ignores an
// empty name.
func (ss *SocialState) Rename(player, name string) {
	w := ss.waiters[player]
	if w == nil || name == "" || w.Player.Name == name {
		return
	}
	w.Player.Name = name
	ss.standingChanges = append(ss.standingChanges, w.Standing)
	var others []string
	switch {
	case w.check != nil:
		ss.checkChanges = append(ss.checkChanges, player)
	case w.State == protocol.StateInvited:
		others = ss.hostsOf(w)
	case w.isShownHost():
		others = []string{w.Other.ID}
	}
	for _, id := range others {
		other := ss.waiters[id]
		other.Other = new(w.Player)
		ss.standingChanges = append(ss.standingChanges, other.Standing)
	}
}

// Disconnect notes that a player's connection has ended. Their ticket or invitation stays until it
// expires, in case they are only reloading the page, but it leads to no battle meanwhile.
func (ss *SocialState) Disconnect(player string) {
	if w := ss.waiters[player]; w != nil {
		w.disconnected = true
	}
}

// Disconnected reports whether a player who waits is known to have no connection.
func (ss *SocialState) Disconnected(player string) bool {
	w := ss.waiters[player]
	return w != nil && w.disconnected
}

// Expire frees those who have gone offline, and those whose invitation or ready check has timed out.
func (ss *SocialState) Expire(now Millis) {
	ss.expireChecks(now)
	for _, w := range ss.waitersInOrder() {
		switch {
		case now-w.lastHeard >= offlineAfter:
			ss.endWait(w.Player.ID, protocol.CauseOffline, protocol.CauseOffline)
		case w.State == protocol.StateInviting && now-w.since >= inviteTimeout:
			ss.endWait(w.Player.ID, protocol.CauseTimeout, protocol.CauseTimeout)
		}
	}
}
