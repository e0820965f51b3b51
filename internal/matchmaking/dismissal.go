package matchmaking

import "slices"

// Dismiss frees the seat of a player who has had their result in a battle that goes on. Unless the battle is
// persistent, quick play does not seat them in it again. That is not stored, because the battle keeps repeating it.
func (s *Seating) Dismiss(player, battle string) {
	s.Leave(player, battle)
	if b := s.byID[battle]; b != nil && b.LapseDays == 0 && !s.IsDismissed(player, battle) {
		b.dismissed = append(b.dismissed, player)
	}
}

// IsDismissed reports whether a battle that goes on is over for a player.
func (s *Seating) IsDismissed(player, battle string) bool {
	b := s.byID[battle]
	return b != nil && slices.Contains(b.dismissed, player)
}
