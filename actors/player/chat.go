package player

import (
	"math/bits"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
)

// This file has the receiving side of chat. internal/services/chat has the sending side.

// roomSize bounds the players who share a room of the lobby's chat, and so what each of them is sent.
const roomSize = 200

// roomOf returns the subject of a player's room. The number of rooms doubles as more players come
// online, so growth only splits a room, and never puts a player among strangers.
func roomOf(id string, online int) string {
	rooms := 1 << bits.Len(uint(online/roomSize))
	return wire.RoomSubject(int(xxhash.Sum64String(id) % uint64(rooms)))
}

func (p *player) updateChatRoom(ctx *actors.Context) {
	room := roomOf(p.id, p.Gateways().Players)
	if room != p.chatRoom {
		ctx.Unsubscribe(p.chatRoom)
		ctx.Subscribe(room)
		p.chatRoom = room
	}
}

// onBroadcast forwards a message that is already encoded, such as a line of chat or a reward.
func (p *player) onBroadcast(m *wire.Broadcast) {
	if m.Battle == "" || p.seat.isIn(m.Battle) {
		p.Conn.SendText(m.Message)
	}
}
