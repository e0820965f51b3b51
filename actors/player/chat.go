package player

import (
	"math/bits"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
)

// roomSize bounds the players who share the lobby's chat, and so what each is sent, however many are online.
const roomSize = 200

// chat is a player's side of the chat, which goes round the lobby actor and is not stored.
type chat struct {
	room string
}

// roomOf doubles the rooms as the crowd grows. A room then only splits, so nobody meets strangers by it.
func roomOf(id string, online int) string {
	rooms := 1 << bits.Len(uint(online/roomSize))
	return wire.RoomSubject(int(xxhash.Sum64String(id) % uint64(rooms)))
}

func (p *player) findRoom(ctx *actors.Context) {
	if room := roomOf(p.id, p.Gateways().Players); room != p.room {
		ctx.Unsubscribe(p.room)
		ctx.Subscribe(room)
		p.room = room
	}
}

func (p *player) onWord(m *wire.Broadcast) {
	if m.Battle == "" || p.place.is(m.Battle) {
		p.Conn.SendText(m.Message)
	}
}
