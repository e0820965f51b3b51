package player

import (
	"math/bits"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/actors/wire"
)

// This file has the receiving side of chat. internal/services/chat has the sending side.

func (m *machine) onBroadcast(broadcast *wire.Broadcast, w *work) {
	if broadcast.Battle != "" && !m.isSeatedIn(broadcast.Battle) {
		return
	}
	line := broadcast.Line()
	if line != nil && !m.admitsLine(broadcast) {
		return
	}
	w.add(sendText(broadcast.Message))
	if line != nil && line.From.ID != m.identity.ID {
		w.add(noteHeard(line))
	}
}

// roomSize bounds the players who share a room of the lobby's chat, and so what each of them is sent.
const roomSize = 200

// roomOf returns the subject of a player's room. The number of rooms doubles as more players come
// online, so growth only splits a room, and never puts a player among strangers.
func roomOf(id string, online int) string {
	rooms := 1 << bits.Len(uint(online/roomSize))
	return wire.RoomSubject(int(xxhash.Sum64String(id) % uint64(rooms)))
}

// A chatRoom is the subject of the room in which the player hears the lobby's chat.
type chatRoom string

func (r *chatRoom) moveTo(subject string, w *work) {
	if subject == string(*r) {
		return
	}
	if *r != "" {
		w.add(unsubscribe(*r))
	}
	w.add(subscribe(subject))
	*r = chatRoom(subject)
}
