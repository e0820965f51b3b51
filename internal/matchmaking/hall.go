package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

const (
	// inviteTimeout is how long an invitation waits for its answer.
	inviteTimeout Millis = 60_000
	// offlineAfter is how long a player who waits for something may go unheard. It outlasts reloading a page.
	offlineAfter Millis = 10_000
)

// A Standing is the social state of a player who has no seat.
type Standing struct {
	Player protocol.Player `json:"player"`
	protocol.Standing
	Rating int32 `json:"rating,omitempty"`
}

// A SocialState is everybody's social state. A player has a seat, or an invitation
// with one other player, or a ticket, or is free: never two of these.
type SocialState struct {
	*Seating
	waiters map[string]*waiter
	// order holds the waiters as they came, and some that have gone.
	order []*waiter
	news  []Standing
}

type waiter struct {
	Standing
	since, heard Millis
	// disconnected is set from the end of the player's connection until they are heard again.
	disconnected bool
}

// NewSocialState returns a hall that keeps an absent player's seat for hold.
func NewSocialState(hold Millis) *SocialState {
	h := &SocialState{Seating: NewSeating(hold), waiters: map[string]*waiter{}}
	h.onSeat = func(player string) { h.Cancel(player) }
	return h
}

// Standing returns the state of a player who has no seat.
func (h *SocialState) Standing(player string) Standing {
	if w := h.waiters[player]; w != nil {
		return w.Standing
	}
	return Standing{Player: protocol.Player{ID: player}, Standing: protocol.Standing{State: protocol.StateFree}}
}

// SetStanding replaces one player's standing, as a log has it. Its waits start afresh.
func (h *SocialState) SetStanding(s Standing, now Millis) {
	h.news = append(h.news, s)
	delete(h.waiters, s.Player.ID)
	if s.State != protocol.StateFree {
		w := &waiter{Standing: s, since: now, heard: now}
		h.waiters[s.Player.ID] = w
		h.order = append(h.order, w)
	}
}

// TakeStandingChanges returns the standings that were set since it was last called, for a log and for their players.
func (h *SocialState) TakeStandingChanges() (news []Standing) {
	news = h.news
	h.news = nil
	return news
}

// Waiting returns the standing of everybody who is neither free nor seated.
func (h *SocialState) Waiting() (all []Standing) {
	for _, w := range h.present() {
		all = append(all, w.Standing)
	}
	return all
}

func (h *SocialState) present() []*waiter {
	h.order = slices.DeleteFunc(h.order, func(w *waiter) bool { return h.waiters[w.Player.ID] != w })
	return h.order
}

// Tickets returns those of a queue whose players are connected.
func (h *SocialState) Tickets(game, mode string) (tickets []Ticket) {
	for _, w := range h.present() {
		if w.State == protocol.StateQueued && w.Game == game && w.Mode == mode && !w.disconnected {
			tickets = append(tickets, Ticket{w.Player.ID, w.Rating, w.since})
		}
	}
	return tickets
}

var waitsFor = map[string]string{
	protocol.StateQueued:   "in a queue",
	protocol.StateInviting: "inviting somebody",
	protocol.StateInvited:  "invited to a battle",
}

// CheckFree refuses a player who is not free.
func (h *SocialState) CheckFree(player string) error {
	if _, seated := h.holders[player]; seated {
		return protocol.Error{Code: protocol.ErrorInBattle, Message: "leave the battle first"}
	}
	if w := h.waiters[player]; w != nil {
		return protocol.Error{Code: protocol.ErrorBusy, Message: "you are " + waitsFor[w.State] + "; cancel that first"}
	}
	return nil
}

// Queue gives a free player a ticket. Like Invite, it changes nothing when repeated.
func (h *SocialState) Queue(player protocol.Player, rating int32, game, mode string, now Millis) error {
	if s := h.Standing(player.ID); s.State == protocol.StateQueued && s.Game == game && s.Mode == mode {
		return nil
	}
	if err := h.CheckFree(player.ID); err != nil {
		return err
	}
	h.SetStanding(Standing{player, protocol.Standing{State: protocol.StateQueued, Game: game, Mode: mode}, rating}, now)
	return nil
}

// Invite has one free player wait for another's answer.
func (h *SocialState) Invite(host, guest protocol.Player, rating int32, game, mode string, now Millis) error {
	if s := h.Standing(host.ID); s.State == protocol.StateInviting && s.Other.ID == guest.ID && s.Game == game && s.Mode == mode {
		return nil
	}
	switch err := h.CheckFree(host.ID); {
	case err != nil:
		return err
	case host.ID == guest.ID:
		return protocol.Error{Code: protocol.ErrorBadRequest, Message: "you cannot invite yourself"}
	case h.CheckFree(guest.ID) != nil:
		return protocol.Error{Code: protocol.ErrorOtherBusy, Message: "that player is not free"}
	}
	h.SetStanding(Standing{host, protocol.Standing{State: protocol.StateInviting, Other: &guest, Game: game, Mode: mode}, rating}, now)
	h.SetStanding(Standing{guest, protocol.Standing{State: protocol.StateInvited, Other: &host, Game: game, Mode: mode}, 0}, now)
	return nil
}

// Invitation returns the standing of a host who waits for this guest. Accepting it is seating both.
func (h *SocialState) Invitation(host, guest string) (Standing, bool) {
	s := h.Standing(host)
	return s, s.State == protocol.StateInviting && s.Other.ID == guest
}

// Cancel frees a player who waits, and the other party too.
func (h *SocialState) Cancel(player string) {
	if h.Standing(player).State == protocol.StateInvited {
		h.free(player, "", protocol.CauseDeclined)
	} else {
		h.free(player, "", protocol.CauseCancelled)
	}
}

func (h *SocialState) free(player, cause, othersCause string) {
	w := h.waiters[player]
	if w == nil {
		return
	}
	h.SetStanding(Standing{Player: w.Player, Standing: protocol.Standing{State: protocol.StateFree, Cause: cause}}, 0)
	if w.Other != nil {
		h.SetStanding(Standing{Player: *w.Other, Standing: protocol.Standing{State: protocol.StateFree, Cause: othersCause}}, 0)
	}
}

// MarkOnline notes that a player is still connected.
func (h *SocialState) MarkOnline(player string, now Millis) {
	if w := h.waiters[player]; w != nil {
		w.heard = now
		w.disconnected = false
	}
}

// Rename changes the name on a player's ticket or invitation, without starting its wait again. It ignores "".
func (h *SocialState) Rename(player, name string) {
	w := h.waiters[player]
	if w == nil || name == "" || w.Player.Name == name {
		return
	}
	w.Player.Name = name
	h.news = append(h.news, w.Standing)
	if w.Other != nil {
		other := h.waiters[w.Other.ID]
		other.Other = &protocol.Player{ID: player, Name: name}
		h.news = append(h.news, other.Standing)
	}
}

// Disconnect notes that a player's connection has ended. Their ticket or invitation
// stays until it lapses, in case they are reloading the page, but leads to no battle meanwhile.
func (h *SocialState) Disconnect(player string) {
	if w := h.waiters[player]; w != nil {
		w.disconnected = true
	}
}

// Disconnected reports whether a player who waits is known to have no connection.
func (h *SocialState) Disconnected(player string) bool {
	w := h.waiters[player]
	return w != nil && w.disconnected
}

// Expire frees those who have gone offline, and those whose invitation has timed out.
func (h *SocialState) Expire(now Millis) {
	for _, w := range h.present() {
		switch {
		case now-w.heard >= offlineAfter:
			h.free(w.Player.ID, protocol.CauseOffline, protocol.CauseOffline)
		case w.Other != nil && now-w.since >= inviteTimeout:
			h.free(w.Player.ID, protocol.CauseTimeout, protocol.CauseTimeout)
		}
	}
}
