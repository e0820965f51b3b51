package matchmaking

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// A Contact is another player, and the friend requests between the two. They are friends once both
// have asked. Each request is stored with both players, and the order does not matter, so two who
// ask at the same moment become friends.
type Contact struct {
	protocol.Player
	Outgoing bool `json:"mine,omitempty"`   // this player has asked the other
	Incoming bool `json:"theirs,omitempty"` // the other has asked this player
}

// IsFriend reports whether both players have asked.
func (c Contact) IsFriend() bool { return c.Outgoing && c.Incoming }

// Contacts are one player's friends and requests.
type Contacts []Contact

// Find returns the contact with an id, or the zero Contact.
func (c *Contacts) Find(id string) Contact {
	if i := slices.IndexFunc(*c, func(contact Contact) bool { return contact.ID == id }); i >= 0 {
		return (*c)[i]
	}
	return Contact{}
}

// HasFriend reports whether another player is a friend.
func (c *Contacts) HasFriend(id string) bool { return c.Find(id).IsFriend() }

// AddOutgoing records the player's own friend request, or their acceptance of the other's.
func (c *Contacts) AddOutgoing(other protocol.Player) error {
	updated, contact := c.copyWith(other)
	contact.Outgoing = true
	if updated.countOutgoing() > protocol.MaxListed {
		return listFullError("the player has %d friends and requests already")
	}
	*c = updated
	return nil
}

// AddIncoming records another player's friend request. Unanswered requests have a limit of their
// own, so that they cannot crowd out friends.
func (c *Contacts) AddIncoming(other protocol.Player) error {
	updated, contact := c.copyWith(other)
	contact.Incoming = true
	if unanswered := len(updated) - updated.countOutgoing(); unanswered > protocol.MaxListed {
		return listFullError("that player has %d requests to answer already")
	}
	*c = updated
	return nil
}

// Remove ends a friendship, or drops a request in either direction.
func (c *Contacts) Remove(id string) {
	*c = slices.DeleteFunc(*c, func(contact Contact) bool { return contact.ID == id })
}

// copyWith returns a copy of the list that includes other, and a pointer to other's entry in it.
func (c *Contacts) copyWith(other protocol.Player) (Contacts, *Contact) {
	list := slices.Clone(*c)
	i := slices.IndexFunc(list, func(contact Contact) bool { return contact.ID == other.ID })
	if i < 0 {
		i = len(list)
		list = append(list, Contact{})
	}
	list[i].Player = other
	return list, &list[i]
}

func (c *Contacts) countOutgoing() (count int) {
	for _, contact := range *c {
		if contact.Outgoing {
			count++
		}
	}
	return count
}

func listFullError(format string) error {
	return protocol.Error{Code: protocol.ErrorFull, Message: fmt.Sprintf(format, protocol.MaxListed)}
}
