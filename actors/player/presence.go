package player

import (
	"sync"

	"github.com/fogline/fogline/protocol"
)

// A Directory lists the players who are online on one node. Its zero value is ready to use.
type Directory struct {
	mu      sync.Mutex
	players map[*player]protocol.Presence
	changed func(id string)
}

// OnChange sets the function that is called when a player comes, goes or changes their presence. It must
// not block.
func (d *Directory) OnChange(changed func(id string)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.changed = changed
}

func (d *Directory) set(p *player, presence protocol.Presence) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.players == nil {
		d.players = map[*player]protocol.Presence{}
	}
	if d.changed != nil && d.players[p] != presence {
		d.changed(presence.ID)
	}
	d.players[p] = presence
}

// remove reports a change even if the player was never listed, because their actor answered queries.
func (d *Directory) remove(p *player, id string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.players, p)
	if d.changed != nil {
		d.changed(id)
	}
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
