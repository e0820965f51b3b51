package clan

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

const (
	// OfferLife is how long an application, an invitation or the note of a removal lasts, in seconds.
	OfferLife = 7 * 24 * 60 * 60
	// MaxOffers bounds a clan's applications, and also its invitations and its notes of removals.
	MaxOffers = protocol.MaxListed
)

// An Offer is an application or an invitation. A player joins once both sides have agreed.
type Offer struct {
	Player string `json:"player"`
	Since  int64  `json:"since"`
	// By is the officer who sent an invitation.
	By string `json:"by,omitempty"`
}

// Offers are in the order in which they were made. Those that have expired stay until the next is added.
type Offers []Offer

// Players returns the players of the offers that have not expired.
func (o Offers) Players(now int64) (players []string) {
	for _, offer := range o {
		if !offer.expired(now) {
			players = append(players, offer.Player)
		}
	}
	return players
}

// Has reports whether a player has an offer that has not expired.
func (o Offers) Has(player string, now int64) bool { return slices.Contains(o.Players(now), player) }

// Sender returns the officer who sent a player's invitation, or "".
func (o Offers) Sender(player string) string {
	if i := o.index(player); i >= 0 {
		return o[i].By
	}
	return ""
}

func (o Offers) index(player string) int {
	return slices.IndexFunc(o, func(offer Offer) bool { return offer.Player == player })
}

func (o Offer) expired(now int64) bool { return now >= o.Since+OfferLife }

func (o *Offers) add(player string, now int64, what string) error {
	if o.Has(player, now) {
		return nil
	}
	if len(o.Players(now)) >= MaxOffers {
		return reject(protocol.ErrorFull, "the clan has %d unanswered %s already", MaxOffers, what)
	}
	o.dropExpired(now)
	*o = append(*o, Offer{Player: player, Since: now})
	return nil
}

func (o *Offers) dropExpired(now int64) {
	*o = slices.DeleteFunc(*o, func(offer Offer) bool { return offer.expired(now) })
}

func (o *Offers) remove(player string) {
	*o = slices.DeleteFunc(*o, func(offer Offer) bool { return offer.Player == player })
}

// Apply records that a player would like to join.
func (c *Clan) Apply(player string, now int64) error {
	if c.Has(player) {
		return nil
	}
	if err := c.checkRoom(); err != nil {
		return err
	}
	return c.Applications.add(player, now, "applications")
}

// Invite records that the clan would like a player to join. An invitation that stands becomes this officer's.
func (c *Clan) Invite(by, player string, now int64) error {
	if err := c.Require(by, protocol.RoleOfficer); err != nil {
		return err
	}
	if c.Has(player) {
		return nil
	}
	if err := c.checkRoom(); err != nil {
		return err
	}
	if err := c.Invitations.add(player, now, "invitations"); err != nil {
		return err
	}
	c.Invitations[c.Invitations.index(player)].By = by
	return nil
}

// HasOffer reports whether a player has an application or an invitation.
func (c *Clan) HasOffer(player string, now int64) bool {
	return c.Applications.Has(player, now) || c.Invitations.Has(player, now)
}

// Withdraw drops a player's application and invitation.
func (c *Clan) Withdraw(player string) {
	c.Applications.remove(player)
	c.Invitations.remove(player)
}

// Welcomes reports whether a player may join without applying.
func (c *Clan) Welcomes(player string, now int64) bool {
	isOpen := c.Open && !c.Removed.Has(player, now)
	return isOpen || c.Has(player) || c.Invitations.Has(player, now)
}

// noteRemoval makes room by forgetting the oldest, because a removal must never fail.
func (c *Clan) noteRemoval(player string, now int64) {
	c.Removed.dropExpired(now)
	c.Removed = append(c.Removed, Offer{Player: player, Since: now})
	c.Removed = c.Removed[max(len(c.Removed)-MaxOffers, 0):]
}

// Join adds a player whom the clan welcomes.
func (c *Clan) Join(player string, now int64) error {
	if !c.Welcomes(player, now) {
		return reject(protocol.ErrorNotFound, "that clan has not invited you")
	}
	return c.add(player, now)
}

// Accept adds a player who has applied.
func (c *Clan) Accept(by, player string, now int64) error {
	if err := c.Require(by, protocol.RoleOfficer); err != nil {
		return err
	}
	if !c.Has(player) && !c.Applications.Has(player, now) {
		return reject(protocol.ErrorNotFound, "that player has not applied")
	}
	return c.add(player, now)
}

func (c *Clan) add(player string, now int64) error {
	if c.Has(player) {
		return nil
	}
	if err := c.checkRoom(); err != nil {
		return err
	}
	c.Withdraw(player)
	c.Removed.remove(player)
	c.Members = append(c.Members, Member{Player: player, Role: protocol.RoleMember, Since: now})
	return nil
}

func (c *Clan) checkRoom() error {
	if !c.Exists() {
		return ErrNotFound
	}
	if len(c.Members) >= protocol.MaxClanMembers {
		return reject(protocol.ErrorFull, "the clan has %d members already", protocol.MaxClanMembers)
	}
	return nil
}
