package operator

import (
	"context"

	"github.com/fogline/fogline/protocol"
)

// Profile returns an account as its player sees it, with a career in each game that is served.
func (s *Service) Profile(ctx context.Context, who string) (protocol.Profile, error) {
	if err := s.caller.Require(ScopeReadAccounts); err != nil {
		return protocol.Profile{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return protocol.Profile{}, err
	}
	account, err := findAccount(ctx, store, who)
	if err != nil {
		return protocol.Profile{}, err
	}
	economies, err := s.activeEconomies(ctx, "")
	if err != nil {
		return protocol.Profile{}, err
	}
	profile := account.Profile()
	profile.ClanTag, err = store.Clans.TagOf(ctx, account.ID)
	if err != nil {
		return protocol.Profile{}, err
	}
	profile.Careers = map[string]protocol.Career{}
	for _, e := range economies {
		profile.Careers[e.Game] = account.Describe(e)
	}
	return profile, nil
}
