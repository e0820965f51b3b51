package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
)

// This file takes a party into a battle. All the members are seated in one step, and so in one commit.

// groupLedBy returns the members of the party that a player leads, with the leader first. It returns nil if
// the player's requests move nobody else.
func (m *machine) groupLedBy(player string) []string {
	if members := m.parties.Members(player); len(members) > 1 && members[0] == player {
		return members
	}
	return nil
}

func (m *machine) onWithParty(r *wire.WithParty, replyTo string) {
	switch {
	case r.Play != nil:
		m.onRequest(r.Play, replyTo)
	case r.Queue != nil:
		m.onRequest(r.Queue, replyTo)
	case r.Open != nil:
		m.onRequest(r.Open, replyTo)
	case r.Enter != nil:
		m.onRequest(r.Enter, replyTo)
	}
}

// checkGroup returns why a group cannot go to a battle, which has no id if it does not exist yet. Members who are
// in that battle already have nowhere to go, so they are no obstacle.
func (m *machine) checkGroup(group []string, to matchmaking.Battle) error {
	if size := protocol.TeamSize(0, to.Seats, to.Teams); len(group) > size {
		message := fmt.Sprintf("your party of %d is too big for this mode, which has teams of %d", len(group), size)
		return protocol.Error{Code: protocol.ErrorPartyTooBig, Message: message}
	}
	var followers []string
	for _, member := range group[1:] {
		seat, seated := m.registry.social.SeatOf(member)
		if seated && m.registry.isSameWorld(seat.Battle, to.ID) {
			continue
		}
		if err := m.checkCanFollow(member); err != nil {
			return err
		}
		followers = append(followers, member)
	}
	return m.checkAgreed(group[0], followers, to)
}

// checkCanFollow returns why a leader cannot take a member along. The party's own ticket is the leader's to give up.
func (m *machine) checkCanFollow(member string) error {
	name := m.parties.Player(member).Name
	_, seated := m.registry.social.SeatOf(member)
	switch {
	case seated:
		return protocol.Error{Code: protocol.ErrorOtherBusy, Message: name + " is still in a battle"}
	case !m.parties.IsOnline(member):
		return protocol.Error{Code: protocol.ErrorOffline, Message: name + " is offline; wait, or remove them"}
	case m.registry.social.CheckFree(member) != nil && len(m.registry.social.Standing(member).Group) == 0:
		return protocol.Error{Code: protocol.ErrorOtherBusy, Message: name + " is waiting for another battle"}
	}
	return nil
}

// checkAgreed refuses to put members' items at stake until they have agreed, and asks them to.
func (m *machine) checkAgreed(leader string, followers []string, to matchmaking.Battle) error {
	// A listed battle may have older rules than the active ones, or may have been given those since.
	if len(followers) == 0 || !to.AtStake && !m.planner.isAtStake(to.Game, to.Mode) {
		return nil
	}
	agreed := m.parties.Propose(leader, to.Game, to.Mode, m.clock.now())
	var missing []string
	for _, member := range followers {
		if !slices.Contains(agreed, member) {
			missing = append(missing, m.parties.Player(member).Name)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	message := "items are at stake in this mode, so " + strings.Join(missing, " and ") + " must agree to it first"
	return protocol.Error{Code: protocol.ErrorNotAgreed, Message: message}
}

// playWithGroup is quick play for a leader who has no seat. b is the plan for a new battle, should one be needed.
func (m *machine) playWithGroup(group []string, b *battle) error {
	destination := b.Battle
	for _, member := range group {
		if m.registry.social.HasSeatLike(member, b.Battle) {
			seat, _ := m.registry.social.SeatOf(member)
			firstZone := m.registry.battles[m.registry.worldOf(seat.Battle)]
			destination = cmp.Or(firstZone, m.registry.battles[seat.Battle]).Battle
		}
	}
	if err := m.checkGroup(group, destination); err != nil {
		return err
	}
	seated, err := m.seatGroupInListedBattle(group, destination)
	if err == nil && !seated {
		b.ID = m.random.NewTimeID()
		if err := m.lifecycle.startForPlayer(b, group[0]); err != nil {
			return m.lifecycle.startRejection(b, err).Cause
		}
		_, err = m.seatGroupInListedBattle(group, b.Battle)
	}
	if err == nil {
		m.onGroupSeated(group)
	}
	return err
}

// seatGroupInListedBattle seats a group in the wanted battle or, if that has no id, in any with its settings.
func (m *machine) seatGroupInListedBattle(group []string, wanted matchmaking.Battle) (seated bool, err error) {
	now := m.clock.now()
	switch {
	case wanted.LapseDays > 0:
		return m.registry.residents.QuickPlayGroup(group, wanted, now, m.clock.today())
	case wanted.ID != "":
		return true, m.registry.social.SeatGroup(wanted.ID, group, nil, now)
	}
	return m.registry.social.QuickPlayGroup(group, wanted, now), nil
}

func (m *machine) onGroupSeated(group []string) {
	m.parties.EndProposal(group[0])
	for _, member := range group[1:] {
		m.assigner.send(member)
	}
}

// enterPrivate seats a player in a private battle, with the party that they lead.
func (m *machine) enterPrivate(player string, enter protocol.Enter) error {
	social := m.registry.social
	group := m.groupLedBy(player)
	b, exists := social.PrivateBattle(enter.Code)
	if group == nil || !exists || social.CheckFree(player) != nil {
		return social.EnterPrivate(player, enter.Code, enter.Team, m.clock.now())
	}
	if err := m.checkGroup(group, b); err != nil {
		return err
	}
	if err := social.SeatGroup(b.ID, group, enter.Team, m.clock.now()); err != nil {
		return err
	}
	m.onGroupSeated(group)
	return nil
}
