// Package clan has the rules of a clan: who is in it, and who may do what. It has no clock and does
// no I/O, and it is not API.
//
// Start with [Clan]. Each of its changes checks the authority of the player who makes it, and does
// nothing if it has been made already, so that it is safe to repeat. Rules that span clans, such as that
// nobody is in two, are kept by persistence/clans.
package clan

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// Operator stands in for a player's id when an operator makes a change. It outranks every role.
const Operator = "operator"

// A Clan is one clan's whole state. Its times are in seconds since 1970.
type Clan struct {
	ID      string `json:"id"`
	Name    string `json:"name,omitempty"`
	Tag     string `json:"tag,omitempty"`
	Open    bool   `json:"open,omitempty"`
	Created int64  `json:"created,omitempty"`
	// Members is in the order of joining, apart from [Clan.StepDown]. It is empty before the clan is founded
	// and once it is disbanded, and has exactly one leader in between.
	Members      []Member `json:"members,omitempty"`
	Applications Offers   `json:"applications,omitempty"`
	Invitations  Offers   `json:"invitations,omitempty"`
	// Removed lists those who were removed lately, and who must apply even if the clan is open.
	Removed   Offers `json:"removed,omitempty"`
	Disbanded bool   `json:"disbanded,omitempty"`
	// Epoch rises whenever the clan gives up a member, its name or its tag. It fences the claims of
	// persistence/clans, which may raise it too.
	Epoch uint64 `json:"epoch,omitempty"`
}

// A Member is a player in a clan.
type Member struct {
	Player string `json:"player"`
	Role   string `json:"role"`
	Since  int64  `json:"since"`
}

// ErrNotFound rejects a request about a clan that does not exist.
var ErrNotFound = protocol.Error{Code: protocol.ErrorNotFound, Message: "there is no such clan"}

// Exists reports whether the clan has been founded, and not disbanded.
func (c *Clan) Exists() bool { return len(c.Members) > 0 }

// Summary returns the clan as it appears in a list.
func (c *Clan) Summary() protocol.ClanSummary {
	return protocol.ClanSummary{ID: c.ID, Name: c.Name, Tag: c.Tag, Open: c.Open, Size: len(c.Members)}
}

// MemberIDs returns the members' ids, in the order in which they joined.
func (c *Clan) MemberIDs() []string {
	ids := make([]string, len(c.Members))
	for i, member := range c.Members {
		ids[i] = member.Player
	}
	return ids
}

// Audience returns all whose status shows the clan: its members, and those with an offer.
func (c *Clan) Audience(now int64) []string {
	return slices.Concat(c.MemberIDs(), c.Applications.Players(now), c.Invitations.Players(now))
}

// Concerned returns a player and, for a member, the whole clan. Only officers hear of anybody else.
func (c *Clan) Concerned(player string) []string {
	if c.Has(player) {
		return c.MemberIDs()
	}
	ids := []string{player}
	for _, member := range c.Members {
		if member.Role != protocol.RoleMember {
			ids = append(ids, member.Player)
		}
	}
	return ids
}

// Has reports whether a player is a member.
func (c *Clan) Has(player string) bool { return c.member(player) != nil }

func (c *Clan) member(player string) *Member {
	for i := range c.Members {
		if c.Members[i].Player == player {
			return &c.Members[i]
		}
	}
	return nil
}

// Found starts the clan, with its founder as the leader.
func (c *Clan) Found(founder, name, tag string, open bool, now int64) error {
	if c.Disbanded {
		return ErrNotFound
	}
	if c.Exists() {
		return nil
	}
	c.Name = name
	c.Tag = tag
	c.Open = open
	c.Created = now
	c.Members = []Member{{Player: founder, Role: protocol.RoleLeader, Since: now}}
	return nil
}

// Rename changes the clan's name and tag.
func (c *Clan) Rename(name, tag string) error {
	if !c.Exists() {
		return ErrNotFound
	}
	if name != c.Name || tag != c.Tag {
		c.Name = name
		c.Tag = tag
		c.Epoch++
	}
	return nil
}

// SetOpen says whether anybody may join without asking.
func (c *Clan) SetOpen(by string, open bool) error {
	if err := c.Require(by, protocol.RoleLeader); err != nil {
		return err
	}
	c.Open = open
	return nil
}

// Leave takes a player out of the clan, whatever their role. It disbands a clan that has nobody else.
func (c *Clan) Leave(player string) {
	c.Withdraw(player)
	if !c.Has(player) {
		return
	}
	if len(c.Members) == 1 {
		c.end()
		return
	}
	c.dropMember(player)
	c.Epoch++
}

// StepDown makes a player a plain member, and the last in the order of succession. A leader who is the
// only member stays the leader.
func (c *Clan) StepDown(player string) {
	if !c.Has(player) || len(c.Members) == 1 {
		return
	}
	since := c.member(player).Since
	c.dropMember(player)
	c.Members = append(c.Members, Member{Player: player, Role: protocol.RoleMember, Since: since})
}

// dropMember passes on the lead if the player had it. The clan must have another member.
func (c *Clan) dropMember(player string) {
	c.Members = slices.DeleteFunc(c.Members, func(m Member) bool { return m.Player == player })
	first := c.Ranked()[0]
	c.member(first.Player).Role = protocol.RoleLeader
}

// Remove removes a member of a lower role, or drops a player's application or invitation.
func (c *Clan) Remove(by, player string, now int64) error {
	if err := c.Require(by, protocol.RoleOfficer); err != nil {
		return err
	}
	if c.rankOf(player) >= c.rankOf(by) {
		return reject(protocol.ErrorForbidden, "you can remove only members of a lower role")
	}
	if c.Has(player) {
		c.noteRemoval(player, now)
	}
	c.Leave(player)
	return nil
}

// Disband ends the clan. Its name and tag stay in it, so that whatever is stored under them can be found.
func (c *Clan) Disband(by string) error {
	if c.Disbanded {
		return nil
	}
	if err := c.Require(by, protocol.RoleLeader); err != nil {
		return err
	}
	c.end()
	return nil
}

func (c *Clan) end() {
	*c = Clan{ID: c.ID, Name: c.Name, Tag: c.Tag, Disbanded: true, Epoch: c.Epoch + 1}
}

func reject(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}
