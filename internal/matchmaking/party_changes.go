package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// This file has the steps that change a party, which keep the indexes of Parties right and note what must be
// logged and shown. They replace a party's lists rather than edit them, since callers may still hold those.

func (ps *Parties) addMember(p *party, player protocol.Player, now Millis) {
	p.Members = append(slices.Clone(p.Members), player.ID)
	p.proposal = nil
	member := ps.personFor(player)
	member.party = p
	member.lastHeard = now
	ps.save(p)
}

func (ps *Parties) removeMember(p *party, player string) {
	ps.BeforeLeave(p.Members[0])
	p.Members = without(p.Members, player)
	p.proposal = nil
	ps.people[player].party = nil
	ps.release(player)
	ps.save(p)
}

func (ps *Parties) setLeader(p *party, player string) {
	p.Members = append([]string{player}, without(p.Members, player)...)
	p.proposal = nil
	ps.save(p)
}

// passLead gives the lead to the first of the other members who is online, if there is one.
func (ps *Parties) passLead(p *party) {
	if i := slices.IndexFunc(p.Members[1:], ps.IsOnline); i >= 0 {
		ps.setLeader(p, p.Members[1+i])
	}
}

func (ps *Parties) setCode(p *party, code string) {
	if p.Code == code {
		return
	}
	delete(ps.byCode, p.Code)
	p.Code = code
	if code != "" {
		ps.byCode[code] = p
	}
	ps.save(p)
}

func (ps *Parties) addInvitation(p *party, invitation PartyInvitation) {
	p.Invited = append(slices.Clone(p.Invited), invitation)
	guest := ps.personFor(invitation.shownAs)
	guest.invitedBy = append(guest.invitedBy, p)
	ps.save(p)
}

// withdraw ends a party's invitation to a guest, if it has one.
func (ps *Parties) withdraw(p *party, guest string) {
	if i := p.invitationOf(guest); i >= 0 {
		ps.removeInvitation(p, p.Invited[i])
		ps.breakUpIfPointless(p)
	}
}

func (ps *Parties) removeInvitation(p *party, invitation PartyInvitation) {
	p.Invited = without(p.Invited, invitation)
	guest := ps.people[invitation.Guest]
	guest.invitedBy = without(guest.invitedBy, p)
	ps.release(invitation.Guest)
	ps.save(p)
}

// breakUpIfPointless ends a party that is empty, or whose only member is waiting for nobody.
func (ps *Parties) breakUpIfPointless(p *party) {
	isOpen := len(p.Invited) > 0 || p.Code != ""
	if len(p.Members) > 1 || len(p.Members) == 1 && isOpen {
		return
	}
	for _, invitation := range p.Invited {
		ps.removeInvitation(p, invitation)
	}
	ps.setCode(p, "")
	for _, member := range p.Members {
		ps.removeMember(p, member)
	}
}

func (ps *Parties) personFor(player protocol.Player) *person {
	if ps.people[player.ID] == nil {
		ps.people[player.ID] = &person{Presence: protocol.Presence{Player: player, State: protocol.StateFree}}
	}
	return ps.people[player.ID]
}

// release updates a player who has lost a party or an invitation, and forgets them if they have no other.
func (ps *Parties) release(player string) {
	ps.outdate(player)
	if known := ps.people[player]; known.party == nil && len(known.invitedBy) == 0 {
		delete(ps.people, player)
	}
}

// save notes that a party must be logged, and shown again to its members and its guests.
func (ps *Parties) save(p *party) {
	if !p.isChanged {
		p.isChanged = true
		ps.changed = append(ps.changed, p)
	}
	ps.outdateParty(p)
}

func (ps *Parties) outdateParty(p *party) {
	ps.outdateMembers(p)
	for _, invitation := range p.Invited {
		ps.outdate(invitation.Guest)
	}
}

func (ps *Parties) outdateMembers(p *party) {
	for _, member := range p.Members {
		ps.outdate(member)
	}
}

func (ps *Parties) outdate(player string) {
	if known := ps.people[player]; known != nil {
		ps.revision++
		known.revision = ps.revision
		ps.outdated = append(ps.outdated, player)
	}
}

// TakeChanges returns the parties that have changed since it was last called, for a log.
func (ps *Parties) TakeChanges() (changes []Party) {
	for _, p := range ps.changed {
		p.isChanged = false
		changes = append(changes, p.Party)
	}
	ps.changed = nil
	return changes
}

// TakeOutdated returns the players whose View has changed since it was last called.
func (ps *Parties) TakeOutdated() (players []string) {
	players = ps.outdated
	ps.outdated = nil
	slices.Sort(players)
	return slices.Compact(players)
}

// All returns every party, oldest first.
func (ps *Parties) All() (all []Party) {
	for _, p := range ps.inOrder() {
		all = append(all, p.Party)
	}
	return all
}

// Count returns the number of parties.
func (ps *Parties) Count() int { return len(ps.inOrder()) }

func (ps *Parties) inOrder() []*party {
	ps.order = slices.DeleteFunc(ps.order, func(p *party) bool { return len(p.Members) == 0 })
	return ps.order
}

// Restore adds stored parties, and restarts their timeouts. players has the name of everybody who may still
// play. The others were banned or deleted while no lobby could take them out, so they are left out now.
func (ps *Parties) Restore(stored []Party, players map[string]protocol.Player, now Millis) {
	for _, old := range stored {
		p := &party{Party: Party{ID: old.ID}}
		ps.order = append(ps.order, p)
		for _, id := range old.Members {
			if player, mayPlay := players[id]; mayPlay && ps.partyOf(id) == nil {
				ps.addMember(p, player, now)
			}
		}
		for _, invitation := range old.Invited {
			if player, mayPlay := players[invitation.Guest]; mayPlay {
				invitation.shownAs = player
				invitation.since = now
				ps.addInvitation(p, invitation)
			}
		}
		ps.setCode(p, old.Code)
		ps.breakUpIfPointless(p)
		// Only a party that has lost somebody differs from its log.
		if len(p.Members) == len(old.Members) && len(p.Invited) == len(old.Invited) {
			p.isChanged = false
			ps.changed = ps.changed[:len(ps.changed)-1]
		} else {
			ps.save(p)
		}
	}
}
