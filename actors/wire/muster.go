package wire

import "github.com/fogline/fogline/protocol"

// RosterQuery asks a battle who belongs to which team. It answers Mustered.
type RosterQuery struct{}

// RosterReply is who has a part in a battle.
type RosterReply struct {
	// Members has, for each team, the persistence.HolderOf of all who hold a seat in it, here or away, or were entered for it.
	Members [][]uint64      `json:"members"`
	Roster  protocol.Roster `json:"roster"`
}
