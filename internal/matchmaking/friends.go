package matchmaking

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// A Contact is another player, and which of the two want to be friends. Each
// wish is noted with both players, in any order, so two who ask at once become friends.
type Contact struct {
	protocol.Player
	Outgoing bool `json:"mine,omitempty"`
	Incoming bool `json:"theirs,omitempty"`
}

// Contacts are one player's friends and requests.
type Contacts []Contact

// AddOutgoing notes the player's own wish.
func (c *Contacts) AddOutgoing(other protocol.Player) error {
	return c.note(other, func(contact *Contact) *bool { return &contact.Outgoing },
		func(contact Contact) bool { return contact.Outgoing }, "the player has %d friends and requests already")
}

// AddIncoming notes another's wish. Requests have a limit of their own, so that they cannot crowd friends out.
func (c *Contacts) AddIncoming(other protocol.Player) error {
	return c.note(other, func(contact *Contact) *bool { return &contact.Incoming },
		func(contact Contact) bool { return !contact.Outgoing }, "that player has %d requests to answer already")
}

func (c *Contacts) note(other protocol.Player, wish func(*Contact) *bool, counts func(Contact) bool, full string) error {
	noted := slices.Clone(*c)
	i := slices.IndexFunc(noted, func(contact Contact) bool { return contact.ID == other.ID })
	if i < 0 {
		i = len(noted)
		noted = append(noted, Contact{})
	}
	noted[i].Player, *wish(&noted[i]) = other, true
	count := 0
	for _, contact := range noted {
		if counts(contact) {
			count++
		}
	}
	if count > protocol.MaxListed {
		return protocol.Error{Code: protocol.ErrorFull, Message: fmt.Sprintf(full, protocol.MaxListed)}
	}
	*c = noted
	return nil
}

// Remove drops both wishes.
func (c *Contacts) Remove(id string) {
	*c = slices.DeleteFunc(*c, func(contact Contact) bool { return contact.ID == id })
}
