package host

import (
	"context"

	"github.com/fogline/fogline/protocol"
)

// A Membership is a player's place in a clan. Pass its ID to [OfClan] for the clan's documents.
type Membership struct {
	protocol.ClanSummary
	// Role is [protocol.RoleLeader], [protocol.RoleOfficer] or [protocol.RoleMember].
	Role string
	// Members has the ids of all the clan's players, in the order in which they joined.
	Members []string
}

// ClanOf returns a player's clan, or false if they are in none.
func (api *API) ClanOf(ctx context.Context, player string) (membership Membership, found bool, err error) {
	account, err := api.service.Account(ctx, player)
	if err != nil {
		return Membership{}, false, err
	}
	clan, err := api.store.Clans.Of(ctx, account.ID)
	if err != nil || clan == nil {
		return Membership{}, false, err
	}
	membership = Membership{ClanSummary: clan.Summary(), Role: clan.RoleOf(account.ID)}
	for _, member := range clan.Members {
		membership.Members = append(membership.Members, member.Player)
	}
	return membership, true, nil
}
