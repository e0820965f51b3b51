package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// This file has what a party shows its members and how it reacts to their absence. None of that is logged.

const (
	// silentAfter is how long a member may fail to check in before they count as offline.
	silentAfter Millis = 15_000
	// leadPassesAfter is how long a leader may be offline before another member leads.
	leadPassesAfter Millis = 30_000
	// memberDropsAfter is how long a member may be offline before they are out of the party.
	memberDropsAfter Millis = 5 * 60_000
	// proposalTimeout bounds how long a member's agreement can be used.
	proposalTimeout Millis = 2 * 60_000
)

// View returns what a player is shown, and a revision that rises whenever that changes.
func (ps *Parties) View(player string) (view protocol.Party, revision uint64) {
	view = protocol.EmptyParty()
	known := ps.people[player]
	if known == nil {
		return view, ps.revision
	}
	for _, other := range known.invitedBy {
		view.Invitations = append(view.Invitations, ps.Player(other.Members[0]))
	}
	p := known.party
	if p == nil {
		return view, known.revision
	}
	view.ID = p.ID
	view.Leader = p.Members[0]
	for _, member := range p.Members {
		view.Members = append(view.Members, ps.people[member].Presence)
	}
	for _, invitation := range p.Invited {
		view.Invited = append(view.Invited, invitation.shownAs)
	}
	if player == view.Leader {
		view.Code = p.Code
	}
	if p.proposal != nil {
		view.Proposal = new(p.proposal.Proposal)
	}
	return view, known.revision
}

// Knows reports whether a player is in a party, or has an invitation to one.
func (ps *Parties) Knows(player string) bool { return ps.people[player] != nil }

// Player returns a member with their name.
func (ps *Parties) Player(member string) protocol.Player { return ps.people[member].Player }

// IsOnline reports whether a member is connected.
func (ps *Parties) IsOnline(member string) bool {
	return ps.people[member].State != protocol.StateOffline
}

// CheckIn notes that a player is connected, with their present name and state. It reports whether their view
// is at a revision, or about to be sent in any case.
func (ps *Parties) CheckIn(presence protocol.Presence, revision uint64, now Millis) (isCurrent bool) {
	known := ps.people[presence.ID]
	if known == nil {
		return false
	}
	known.lastHeard = now
	changed := known.Presence != presence
	known.Presence = presence
	if changed && known.party != nil {
		ps.outdateMembers(known.party)
		return true
	}
	return known.revision == revision
}

// Disconnect notes that a member's connection has ended. They stay in the party, in case they come back.
func (ps *Parties) Disconnect(player string, now Millis) {
	if p := ps.partyOf(player); p != nil && ps.IsOnline(player) {
		ps.people[player].State = protocol.StateOffline
		ps.people[player].lastHeard = now
		ps.outdateMembers(p)
	}
}

// Expire ends old invitations and proposals, and applies the rules for members who are offline.
func (ps *Parties) Expire(now Millis) {
	for _, p := range ps.inOrder() {
		if p.proposal != nil && now-p.proposal.since >= proposalTimeout {
			ps.endProposal(p)
		}
		for _, invitation := range p.Invited {
			if now-invitation.since >= inviteTimeout {
				ps.withdraw(p, invitation.Guest)
			}
		}
		for _, member := range p.Members {
			ps.expireMember(p, member, now)
		}
	}
}

func (ps *Parties) expireMember(p *party, member string, now Millis) {
	if ps.partyOf(member) != p {
		return // The party has just broken up.
	}
	switch silence := now - ps.people[member].lastHeard; {
	case ps.IsOnline(member):
		if silence >= silentAfter {
			ps.Disconnect(member, now)
		}
	case silence >= memberDropsAfter:
		ps.Leave(member)
	case silence >= leadPassesAfter && p.Members[0] == member:
		ps.passLead(p)
	}
}

// A proposal is the leader's wish to play a mode with items at stake, and who has agreed to that.
type proposal struct {
	protocol.Proposal
	since Millis
}

func (p *party) proposes(game, mode string) bool {
	return p.proposal != nil && p.proposal.Game == game && p.proposal.Mode == mode
}

// Propose asks the members of a leader's party to agree to a mode, unless they have been asked already. It
// returns those who have agreed.
func (ps *Parties) Propose(leader, game, mode string, now Millis) (agreed []string) {
	p := ps.partyOf(leader)
	if !p.proposes(game, mode) {
		p.proposal = &proposal{since: now}
		p.proposal.Proposal = protocol.Proposal{Game: game, Mode: mode, Agreed: []string{leader}}
		ps.outdateMembers(p)
	}
	return p.proposal.Agreed
}

// Agree records a member's answer. The answer names the mode, so that a leader cannot swap it for another.
func (ps *Parties) Agree(member string, answer protocol.PartyAgree) error {
	p := ps.partyOf(member)
	stands := p != nil && p.proposes(answer.Game, answer.Mode)
	switch {
	case answer.Refuse && stands:
		ps.endProposal(p)
	case answer.Refuse:
	case !stands:
		return refuse(protocol.ErrorNotFound, "the party's leader no longer proposes that mode")
	case !slices.Contains(p.proposal.Agreed, member):
		p.proposal.Agreed = append(slices.Clone(p.proposal.Agreed), member)
		ps.outdateMembers(p)
	}
	return nil
}

// EndProposal uses up the agreements in a member's party, once it has gone somewhere.
func (ps *Parties) EndProposal(member string) { ps.endProposal(ps.partyOf(member)) }

func (ps *Parties) endProposal(p *party) {
	if p.proposal != nil {
		p.proposal = nil
		ps.outdateMembers(p)
	}
}
