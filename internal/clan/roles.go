package clan

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// roles is in rising order of authority.
var roles = []string{protocol.RoleMember, protocol.RoleOfficer, protocol.RoleLeader}

// rank returns a role's place among the roles, or -1 if it is not one.
func rank(role string) int { return slices.Index(roles, role) }

func (c *Clan) rankOf(player string) int {
	if player == Operator {
		return len(roles)
	}
	return rank(c.RoleOf(player))
}

// RoleOf returns a member's role, or "" for any other player.
func (c *Clan) RoleOf(player string) string {
	if member := c.member(player); member != nil {
		return member.Role
	}
	return ""
}

// Ranked returns the members in the order of succession: by role, and then by when they joined.
func (c *Clan) Ranked() []Member {
	ranked := slices.Clone(c.Members)
	slices.SortStableFunc(ranked, func(a, b Member) int { return cmp.Compare(rank(b.Role), rank(a.Role)) })
	return ranked
}

// Require rejects a player who has neither a role nor a higher one.
func (c *Clan) Require(player, role string) error {
	switch {
	case !c.Exists():
		return ErrNotFound
	case c.rankOf(player) >= rank(role):
		return nil
	case !c.Has(player):
		return reject(protocol.ErrorForbidden, "you are not in that clan")
	case role == protocol.RoleOfficer:
		return reject(protocol.ErrorForbidden, "only the clan's officers and leader can do that")
	}
	return reject(protocol.ErrorForbidden, "only the clan's leader can do that")
}

// Promote gives a member a role. If that is the lead, the former leader becomes an officer.
func (c *Clan) Promote(by, player, role string) error {
	if rank(role) < 0 {
		return reject(protocol.ErrorBadRequest, "the role is member, officer or leader")
	}
	member := c.member(player)
	// This comes first, because a leader who repeats the passing of the lead has no authority left.
	if member != nil && member.Role == role {
		return nil
	}
	if err := c.Require(by, protocol.RoleLeader); err != nil {
		return err
	}
	if member == nil {
		return reject(protocol.ErrorNotFound, "that player is not in the clan")
	}
	if member.Role == protocol.RoleLeader {
		return reject(protocol.ErrorForbidden, "a clan needs a leader, so give the lead to another member")
	}
	if role == protocol.RoleLeader {
		leader := c.Ranked()[0]
		c.member(leader.Player).Role = protocol.RoleOfficer
	}
	member.Role = role
	return nil
}
