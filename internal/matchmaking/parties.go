package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// A Party is a party as it is stored. It holds only ids, so that a deleted account leaves no name in its log.
type Party struct {
	ID string `json:"id"`
	// Members has the leader, and then the others as they joined. It is empty once the party has broken up.
	Members []string          `json:"members,omitempty"`
	Invited []PartyInvitation `json:"invited,omitempty"`
	Code    string            `json:"code,omitempty"`
}

// A PartyInvitation is a party's invitation to one guest.
type PartyInvitation struct {
	Guest string `json:"guest"`

	shownAs protocol.Player
	since   Millis
}

// Parties records who is in which party. A player is in at most one, whatever their seat or standing. Every
// method that answers a request returns a protocol.Error or nil, and is safe to repeat.
type Parties struct {
	// BeforeJoin and BeforeLeave are called with a party's leader just before somebody joins or leaves it.
	BeforeJoin, BeforeLeave func(leader string)

	newID  func() string
	order  []*party // oldest first. It may hold some that have broken up: use inOrder.
	byCode map[string]*party
	people map[string]*person // by id: every member, and every guest
	// revision counts the changes to what players are shown.
	revision uint64
	changed  []*party // since the last TakeChanges
	outdated []string // since the last TakeOutdated
}

type party struct {
	Party
	proposal *proposal
	// isChanged is set while it is in Parties.changed.
	isChanged bool
}

// A person is a player who is in a party or invited to one.
type person struct {
	protocol.Presence
	party     *party
	invitedBy []*party // oldest first
	lastHeard Millis
	// revision is that of the last change to what the player is shown.
	revision uint64
}

var (
	errNotLeader = refuse(protocol.ErrorNotLeader, "only the party's leader can do that")
	errPartyFull = refuse(protocol.ErrorFull, "the party is full")
)

// NewParties returns a Parties with none in it. newID names each new party.
func NewParties(newID func() string) *Parties {
	return &Parties{
		BeforeJoin:  func(string) {},
		BeforeLeave: func(string) {},
		newID:       newID,
		byCode:      map[string]*party{},
		people:      map[string]*person{},
	}
}

func (ps *Parties) partyOf(player string) *party {
	if known := ps.people[player]; known != nil {
		return known.party
	}
	return nil
}

// Members returns the ids of the members of a player's party, with the leader first, or nil.
func (ps *Parties) Members(player string) []string {
	if p := ps.partyOf(player); p != nil {
		return p.Members
	}
	return nil
}

// MembersByCode is Members for the party that has a code.
func (ps *Parties) MembersByCode(code string) []string {
	if p := ps.byCode[code]; p != nil {
		return p.Members
	}
	return nil
}

// ledBy returns the party that a player leads. For a player in no party, it starts one.
func (ps *Parties) ledBy(player protocol.Player, now Millis) (*party, error) {
	p := ps.partyOf(player.ID)
	if p == nil {
		p = &party{Party: Party{ID: ps.newID()}}
		ps.order = append(ps.order, p)
		ps.addMember(p, player, now)
	}
	if p.Members[0] != player.ID {
		return nil, errNotLeader
	}
	return p, nil
}

// Invite asks a guest into the party that the host leads, or into a new one.
func (ps *Parties) Invite(host, guest protocol.Player, now Millis) error {
	if host.ID == guest.ID {
		return refuse(protocol.ErrorBadRequest, "you cannot invite yourself")
	}
	p, err := ps.ledBy(host, now)
	switch {
	case err != nil || slices.Contains(p.Members, guest.ID):
		return err
	case p.invitationOf(guest.ID) >= 0:
		ps.outdate(guest.ID) // The guest may have missed it.
		return nil
	case len(p.Members) >= protocol.MaxPartySize:
		return errPartyFull
	case len(p.Invited) >= protocol.MaxPartyInvitations:
		return refuse(protocol.ErrorFull, "the party has too many unanswered invitations")
	}
	ps.addInvitation(p, PartyInvitation{Guest: guest.ID, shownAs: guest, since: now})
	// The oldest invitation makes way, so that strangers cannot shut out a friend.
	if known := ps.people[guest.ID]; len(known.invitedBy) > protocol.MaxPartyInvitations {
		ps.withdraw(known.invitedBy[0], guest.ID)
	}
	return nil
}

func (p *party) invitationOf(guest string) int {
	return slices.IndexFunc(p.Invited, func(i PartyInvitation) bool { return i.Guest == guest })
}

// Accept moves a guest into the party of a host who has invited them.
func (ps *Parties) Accept(guest protocol.Player, host string, now Millis) error {
	p := ps.partyOf(host)
	known := ps.people[guest.ID]
	if p == nil || known == nil || known.party != p && !slices.Contains(known.invitedBy, p) {
		return refuse(protocol.ErrorNotFound, "that invitation no longer stands")
	}
	return ps.admit(p, guest, now)
}

// Decline turns down the invitation of a host's party.
func (ps *Parties) Decline(guest, host string) {
	if known := ps.people[guest]; known != nil && slices.Contains(known.invitedBy, ps.partyOf(host)) {
		ps.withdraw(ps.partyOf(host), guest)
	}
}

// ErrNoSuchParty is the refusal of a code that leads to no party.
var ErrNoSuchParty = refuse(protocol.ErrorNotFound, "no party has that code; ask for a new link")

// Join moves a player into the party that has a code.
func (ps *Parties) Join(player protocol.Player, code string, now Millis) error {
	p := ps.byCode[code]
	if p == nil {
		return ErrNoSuchParty
	}
	return ps.admit(p, player, now)
}

func (ps *Parties) admit(p *party, player protocol.Player, now Millis) error {
	if slices.Contains(p.Members, player.ID) {
		return nil
	}
	if len(p.Members) >= protocol.MaxPartySize {
		return errPartyFull
	}
	ps.Leave(player.ID)
	ps.BeforeJoin(p.Members[0])
	ps.addMember(p, player, now)
	ps.withdraw(p, player.ID)
	return nil
}

// Leave takes a player out of their party. A leader is followed by the member who has been in it longest,
// among those who are online.
func (ps *Parties) Leave(player string) {
	p := ps.partyOf(player)
	if p == nil {
		return
	}
	if p.Members[0] == player {
		ps.passLead(p)
	}
	ps.removeMember(p, player)
	ps.breakUpIfPointless(p)
}

// Remove takes a member out of a leader's party, or withdraws an invitation.
func (ps *Parties) Remove(leader, player string) error {
	p := ps.partyOf(leader)
	switch {
	case p == nil:
	case p.Members[0] != leader:
		return errNotLeader
	case slices.Contains(p.Members, player):
		ps.setCode(p, "") // They may have come in by it.
		ps.Leave(player)
	default:
		ps.withdraw(p, player)
	}
	return nil
}

// Promote passes the lead to a member.
func (ps *Parties) Promote(leader, player string) error {
	p := ps.partyOf(leader)
	switch {
	case p == nil || !slices.Contains(p.Members, player):
		return refuse(protocol.ErrorNotFound, "that player is not in your party")
	case p.Members[0] == player:
	case p.Members[0] != leader:
		return errNotLeader
	default:
		ps.setLeader(p, player)
	}
	return nil
}

// SetCode gives a code to the party that a player leads, or to a new one. "" revokes the code.
func (ps *Parties) SetCode(leader protocol.Player, code string, now Millis) error {
	if code == "" && ps.partyOf(leader.ID) == nil {
		return nil
	}
	p, err := ps.ledBy(leader, now)
	if err != nil {
		return err
	}
	ps.setCode(p, code)
	ps.breakUpIfPointless(p)
	return nil
}

// Expel takes a player out of their party, and out of every invitation.
func (ps *Parties) Expel(player string) {
	ps.Leave(player)
	for _, p := range ps.inOrder() {
		ps.withdraw(p, player)
	}
}
