package player

import (
	"sync"

	"github.com/fogline/fogline/protocol"
)

// A Directory lists the players who are online on one node. Its zero value is ready to use.
type Directory struct {
	mu      sync.Mutex
	players map[*player]protocol.Presence
}

func (d *Directory) set(p *player, presence protocol.Presence) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.players == nil {
		d.players = map[*player]protocol.Presence{}
	}
	d.players[p] = presence
}

func (d *Directory) remove(p *player) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.players, p)
}

// Sample counts the players, and lists as many as a client may be shown.
func (d *Directory) Sample() protocol.Online {
	d.mu.Lock()
	defer d.mu.Unlock()
	online := protocol.Online{Count: len(d.players)}
	for _, presence := range d.players {
		online.Players = append(online.Players, presence)
		if len(online.Players) == protocol.MaxListed {
			break
		}
	}
	return online
}
