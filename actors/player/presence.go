package player

import (
	"sync"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// maxSampledBlocks bounds the blocks that one sample carries, and so the size of its message. Players whose
// blocks do not fit are left out of that sample.
const maxSampledBlocks = 4 * protocol.MaxBlocked

// A Directory lists the players who are online on one node. Its zero value is ready to use.
type Directory struct {
	// Encounters has a lock of its own.
	Encounters Encounters

	mu      sync.Mutex
	players map[*player]listing
	// unlisted counts the players who appear offline to strangers.
	unlisted int
	changed  func(id string)
}

type listing struct {
	presence protocol.Presence
	shield   *shield
}

// shownToFriends returns the zero Presence for a player who appears offline to them.
func (l listing) shownToFriends() protocol.Presence {
	if !l.shield.showsToFriends() {
		return protocol.Presence{}
	}
	return l.presence
}

// OnChange sets the function that is called when a player comes, goes or changes their presence, as their
// friends see it. It must not block.
func (d *Directory) OnChange(changed func(id string)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.changed = changed
}

func (d *Directory) set(p *player, next listing) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.players == nil {
		d.players = map[*player]listing{}
	}
	if d.changed != nil && d.players[p].shownToFriends() != next.shownToFriends() {
		d.changed(next.presence.ID)
	}
	if !d.players[p].shield.showsToStrangers() {
		d.unlisted--
	}
	if !next.shield.showsToStrangers() {
		d.unlisted++
	}
	d.players[p] = next
}

// remove reports a change even if the player was never listed, because their actor answered queries. chosen
// is what has been read of the player's choices.
func (d *Directory) remove(p *player, id string, chosen *shield) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.players[p].shield.showsToStrangers() {
		d.unlisted--
	}
	delete(d.players, p)
	if d.changed != nil && chosen.showsToFriends() {
		d.changed(id)
	}
}

// Sample counts the players whom strangers may see online, and lists as many as a client may be shown.
func (d *Directory) Sample() *wire.PresenceReply {
	d.mu.Lock()
	defer d.mu.Unlock()
	sample := &wire.PresenceReply{Blocks: map[string][]uint64{}}
	sample.Count = len(d.players) - d.unlisted
	blocks := 0
	for _, l := range d.players {
		if !l.shield.showsToStrangers() {
			continue
		}
		if l.shield != nil && len(l.shield.blocked) > 0 {
			if blocks+len(l.shield.blocked) > maxSampledBlocks {
				continue
			}
			blocks += len(l.shield.blocked)
			sample.Blocks[l.presence.ID] = l.shield.blocked
		}
		sample.Players = append(sample.Players, l.presence)
		if len(sample.Players) == protocol.MaxListed {
			break
		}
	}
	return sample
}
