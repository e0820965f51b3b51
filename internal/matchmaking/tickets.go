package matchmaking

import (
	"maps"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// An Application asks for a ticket.
type Application struct {
	Game, Mode string
	Tags       protocol.Tags
	// Agreed is as in Standing.
	Agreed bool

	players []protocol.Player
	ratings []int32
}

// Add puts a player on the application. A party's leader comes first.
func (a *Application) Add(player protocol.Player, rating int32) {
	a.players = append(a.players, player)
	a.ratings = append(a.ratings, rating)
}

func (a Application) group() (ids []string) {
	if len(a.players) == 1 {
		return nil
	}
	for _, player := range a.players {
		ids = append(ids, player.ID)
	}
	return ids
}

// HasTicket reports whether an application has already been granted.
func (ss *SocialState) HasTicket(a Application) bool {
	s := ss.Standing(a.players[0].ID)
	return s.State == protocol.StateQueued && s.Game == a.Game && s.Mode == a.Mode &&
		maps.Equal(s.Tags, a.Tags) && SamePlayers(s.Group, a.group())
}

// SamePlayers reports whether two lists have the same ids, in any order.
func SamePlayers(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// Queue gives free players one ticket, and declines their invitations. Repeating the call changes nothing.
func (ss *SocialState) Queue(a Application, now Millis) error {
	if ss.HasTicket(a) {
		return nil
	}
	for _, player := range a.players {
		if err := ss.CheckFree(player.ID); err != nil {
			return err
		}
	}
	queued := Standing{Group: a.group(), Tags: a.Tags, Agreed: a.Agreed}
	queued.Standing = protocol.Standing{State: protocol.StateQueued, Game: a.Game, Mode: a.Mode}
	for i, player := range a.players {
		ss.Free(player.ID)
		queued.Player = player
		queued.Rating = a.ratings[i]
		ss.SetStanding(queued, now)
	}
	return nil
}

// CancelTicket frees all who share a player's ticket, and tells them a cause.
func (ss *SocialState) CancelTicket(player, cause string) { ss.endWait(player, cause, cause) }

// QueuedCount counts the players in all queues.
func (ss *SocialState) QueuedCount() (count int) {
	for _, w := range ss.order {
		if w.State == protocol.StateQueued && ss.waiters[w.Player.ID] == w {
			count++
		}
	}
	return count
}

// Tickets returns the tickets of one queue, oldest first. It leaves out those in a ready check, and those
// with a disconnected player.
func (ss *SocialState) Tickets(game, mode string) (tickets []Ticket) {
	for _, w := range ss.waitersInOrder() {
		if w.State != protocol.StateQueued || w.Game != game || w.Mode != mode || w.check != nil {
			continue
		}
		// A party's ticket is made when its first member comes up.
		if len(w.Group) > 0 && w.Group[0] != w.Player.ID {
			continue
		}
		if members, allConnected := ss.membersOf(w); allConnected {
			tickets = append(tickets, Ticket{Members: members, Since: w.since, Tags: w.Tags})
		}
	}
	return tickets
}

func (ss *SocialState) membersOf(first *waiter) (members []Member, allConnected bool) {
	if len(first.Group) == 0 {
		return []Member{{Player: first.Player.ID, Rating: first.Rating}}, !first.disconnected
	}
	for _, id := range first.Group {
		w := ss.waiters[id]
		if w == nil || w.disconnected {
			return nil, false
		}
		members = append(members, Member{Player: id, Rating: w.Rating})
	}
	return members, true
}
