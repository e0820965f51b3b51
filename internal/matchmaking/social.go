package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

const (
	// inviteTimeout is how long an invitation waits for its answer.
	inviteTimeout Millis = 60_000
	// offlineAfter is how long a queued or invited player may be silent before they are freed. It
	// is long enough to reload a page.
	offlineAfter Millis = 10_000
)

// A Standing is the state of a player who has no seat: free, queued, inviting or invited.
type Standing struct {
	Player protocol.Player `json:"player"`
	protocol.Standing
	Rating int32 `json:"rating,omitempty"`
}

// SocialState is what every player is doing. A player is in exactly one of four states: seated, in
// an invitation with one other player, in a queue, or free.
type SocialState struct {
	*Seating
	waiters map[string]*waiter // by player
	// order holds the waiters in order of arrival. It may hold stale ones: use waitersInOrder.
	order           []*waiter
	standingChanges []Standing // since the last TakeStandingChanges
}

// A waiter is a player who is in a queue or in an invitation.
type waiter struct {
	Standing
	since, lastHeard Millis
	// disconnected is set from the end of the player's connection until they are heard again.
	disconnected bool
}

// NewSocialState returns a SocialState in which everybody is free. hold is as for NewSeating.
func NewSocialState(hold Millis) *SocialState {
	ss := &SocialState{Seating: NewSeating(hold), waiters: map[string]*waiter{}}
	ss.beforeSeating = func(player string) { ss.Cancel(player) }
	return ss
}

// Standing returns the state of a player who has no seat.
func (ss *SocialState) Standing(player string) Standing {
	if w := ss.waiters[player]; w != nil {
		return w.Standing
	}
	return Standing{Player: protocol.Player{ID: player}, Standing: protocol.Standing{State: protocol.StateFree}}
}

// SetStanding replaces one player's standing without any checks, and restarts its timeouts.
func (ss *SocialState) SetStanding(s Standing, now Millis) {
	ss.standingChanges = append(ss.standingChanges, s)
	delete(ss.waiters, s.Player.ID)
	if s.State != protocol.StateFree {
		w := &waiter{Standing: s, since: now, lastHeard: now}
		ss.waiters[s.Player.ID] = w
		ss.order = append(ss.order, w)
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

// Tickets returns the tickets of one queue, oldest first. It leaves out disconnected players.
func (ss *SocialState) Tickets(game, mode string) (tickets []Ticket) {
	for _, w := range ss.waitersInOrder() {
		if w.State == protocol.StateQueued && w.Game == game && w.Mode == mode && !w.disconnected {
			tickets = append(tickets, Ticket{Player: w.Player.ID, Rating: w.Rating, Since: w.since})
		}
	}
	return tickets
}

var waitDescriptions = map[string]string{
	protocol.StateQueued:   "in a queue",
	protocol.StateInviting: "inviting somebody",
	protocol.StateInvited:  "invited to a battle",
}

// CheckFree returns a protocol.Error if the player is seated, queued or in an invitation.
func (ss *SocialState) CheckFree(player string) error {
	if _, seated := ss.seatOf[player]; seated {
		return protocol.Error{Code: protocol.ErrorInBattle, Message: "leave the battle first"}
	}
	if w := ss.waiters[player]; w != nil {
		message := "you are " + waitDescriptions[w.State] + "; cancel that first"
		return protocol.Error{Code: protocol.ErrorBusy, Message: message}
	}
	return nil
}

// Queue gives a free player a ticket. Repeating the call changes nothing.
func (ss *SocialState) Queue(player protocol.Player, rating int32, game, mode string, now Millis) error {
	if s := ss.Standing(player.ID); s.State == protocol.StateQueued && s.Game == game && s.Mode == mode {
		return nil
	}
	if err := ss.CheckFree(player.ID); err != nil {
		return err
	}
	queued := protocol.Standing{State: protocol.StateQueued, Game: game, Mode: mode}
	ss.SetStanding(Standing{Player: player, Standing: queued, Rating: rating}, now)
	return nil
}

// Invite makes one free player wait for another's answer. Repeating the call changes nothing.
func (ss *SocialState) Invite(host, guest protocol.Player, rating int32, game, mode string, now Millis) error {
	if s, exists := ss.Invitation(host.ID, guest.ID); exists && s.Game == game && s.Mode == mode {
		return nil
	}
	if err := ss.CheckFree(host.ID); err != nil {
		return err
	}
	if host.ID == guest.ID {
		return protocol.Error{Code: protocol.ErrorBadRequest, Message: "you cannot invite yourself"}
	}
	if ss.CheckFree(guest.ID) != nil {
		return protocol.Error{Code: protocol.ErrorOtherBusy, Message: "that player is not free"}
	}
	inviting := protocol.Standing{State: protocol.StateInviting, Other: &guest, Game: game, Mode: mode}
	invited := protocol.Standing{State: protocol.StateInvited, Other: &host, Game: game, Mode: mode}
	ss.SetStanding(Standing{Player: host, Standing: inviting, Rating: rating}, now)
	ss.SetStanding(Standing{Player: guest, Standing: invited}, now)
	return nil
}

// Invitation returns the host's standing, and whether they are inviting this guest. There is no
// method to accept: the lobby seats both players, which ends the invitation.
func (ss *SocialState) Invitation(host, guest string) (Standing, bool) {
	s := ss.Standing(host)
	return s, s.State == protocol.StateInviting && s.Other.ID == guest
}

// Cancel takes a player out of their queue or invitation. It frees the other side of an invitation too.
func (ss *SocialState) Cancel(player string) {
	if ss.Standing(player).State == protocol.StateInvited {
		ss.free(player, "", protocol.CauseDeclined)
	} else {
		ss.free(player, "", protocol.CauseCancelled)
	}
}

// free ends a player's wait. cause is what they are told, and othersCause is what the other side of
// their invitation is told.
func (ss *SocialState) free(player, cause, othersCause string) {
	w := ss.waiters[player]
	if w == nil {
		return
	}
	ss.SetStanding(freeStanding(w.Player, cause), 0)
	if w.Other != nil {
		ss.SetStanding(freeStanding(*w.Other, othersCause), 0)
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
	if w.Other != nil {
		other := ss.waiters[w.Other.ID]
		other.Other = &protocol.Player{ID: player, Name: name}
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

// Expire frees those who have gone offline, and those whose invitation has timed out.
func (ss *SocialState) Expire(now Millis) {
	for _, w := range ss.waitersInOrder() {
		switch {
		case now-w.lastHeard >= offlineAfter:
			ss.free(w.Player.ID, protocol.CauseOffline, protocol.CauseOffline)
		case w.Other != nil && now-w.since >= inviteTimeout:
			ss.free(w.Player.ID, protocol.CauseTimeout, protocol.CauseTimeout)
		}
	}
}
