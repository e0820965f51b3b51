package clans

import "context"

// These methods, with TagOf, are what package leaderboards asks about clans.

// ClanOf returns the id of a player's clan, or "".
func (s *Store) ClanOf(ctx context.Context, player string) (string, error) {
	own, err := s.Of(ctx, player)
	if own == nil {
		return "", err
	}
	return own.ID, nil
}

// ClanName returns a clan's name and tag, which are "" if there is no such clan.
func (s *Store) ClanName(ctx context.Context, id string) (name, tag string, err error) {
	found, err := s.Read(ctx, id)
	if found == nil {
		return "", "", err
	}
	return found.Name, found.Tag, nil
}

// MemberIDs returns the players in a clan.
func (s *Store) MemberIDs(ctx context.Context, id string) ([]string, error) {
	found, err := s.Read(ctx, id)
	if found == nil {
		return nil, err
	}
	return found.MemberIDs(), nil
}
