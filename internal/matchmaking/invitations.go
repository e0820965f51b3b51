package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// A standing has room for one invitation, so a guest is shown the oldest, and the other hosts wait in line.
// The guest may accept any of them.

const (
	// inviteTimeout is how long an invitation, to a duel or to a party, waits for its answer.
	inviteTimeout Millis = 60_000
	// maxInLine bounds the hosts in one guest's line. The oldest makes way, so strangers cannot shut out a friend.
	maxInLine = 8
)

// An Invitation asks a guest to a duel.
type Invitation struct {
	Host, Guest protocol.Player
	// Rating is the host's.
	Rating     int32
	Game, Mode string
}

// Invite makes one free player wait for another's answer. Repeating the call changes nothing.
func (ss *SocialState) Invite(i Invitation, now Millis) error {
	s := ss.Standing(i.Host.ID)
	if s.isInviting(i.Guest.ID) && s.Game == i.Game && s.Mode == i.Mode {
		return nil
	}
	if err := ss.CheckFree(i.Host.ID); err != nil {
		return err
	}
	if i.Host.ID == i.Guest.ID {
		return refuse(protocol.ErrorBadRequest, "you cannot invite yourself")
	}
	if ss.CheckFree(i.Guest.ID) != nil {
		return refuse(protocol.ErrorOtherBusy, "that player is not free")
	}
	ss.Free(i.Host.ID)
	host := Standing{
		Player:   i.Host,
		Standing: protocol.Standing{State: protocol.StateInviting, Other: &i.Guest, Game: i.Game, Mode: i.Mode},
		Rating:   i.Rating,
		InLine:   ss.waiters[i.Guest.ID] != nil,
	}
	ss.SetStanding(host, now)
	if host.isShownHost() {
		ss.SetStanding(host.guestStanding(), now)
	}
	if line := ss.inLine[i.Guest.ID]; len(line) > maxInLine {
		ss.endWait(line[0], protocol.CauseTimeout, "")
	}
	return nil
}

// Invitation returns the host's standing, and whether the guest may accept their invitation. There is no
// method to accept: the lobby seats both players, which ends the invitation.
func (ss *SocialState) Invitation(host, guest string) (Standing, bool) {
	s := ss.Standing(host)
	return s, s.isInviting(guest)
}

func (s Standing) isInviting(guest string) bool {
	return s.State == protocol.StateInviting && s.Other.ID == guest
}

func (s Standing) isShownHost() bool {
	return s.State == protocol.StateInviting && !s.InLine
}

// guestStanding returns the standing that shows a host's invitation to its guest.
func (s Standing) guestStanding() Standing {
	invited := protocol.Standing{State: protocol.StateInvited, Other: &s.Player, Game: s.Game, Mode: s.Mode}
	return Standing{Player: *s.Other, Standing: invited}
}

// hostsOf returns all who wait for a guest's answer.
func (ss *SocialState) hostsOf(guest *waiter) []string {
	return append([]string{guest.Other.ID}, ss.inLine[guest.Player.ID]...)
}

// showNextInvitation replaces the invitation that a guest is shown. If there is no other, it frees the guest
// for a cause.
func (ss *SocialState) showNextInvitation(player, cause string) {
	guest := ss.waiters[player]
	if guest == nil {
		return
	}
	if len(ss.inLine[player]) == 0 {
		ss.SetStanding(freeStanding(guest.Player, cause), 0)
		return
	}
	// Both are changed in place, so that their timeouts keep running.
	host := ss.waiters[ss.inLine[player][0]]
	ss.leaveLine(host)
	guest.Standing = host.guestStanding()
	ss.standingChanges = append(ss.standingChanges, host.Standing, guest.Standing)
}

func (ss *SocialState) leaveLine(host *waiter) {
	if !host.InLine {
		return
	}
	guest := host.Other.ID
	ss.inLine[guest] = without(ss.inLine[guest], host.Player.ID)
	if len(ss.inLine[guest]) == 0 {
		delete(ss.inLine, guest)
	}
	host.InLine = false
}

// without returns a copy of a list that lacks an item.
func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(other T) bool { return other == item })
}
