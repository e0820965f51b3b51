package simulation

import (
	"slices"
	"time"

	"github.com/fogline/fogline/protocol"
)

// A partygoer is the part of a client that has to do with parties and ready checks.
type partygoer struct {
	party protocol.Party
	// sociable players form parties. A cautious one never agrees to put items at stake, and an inattentive one
	// never accepts a match.
	sociable, cautious, inattentive bool
	// idleSince is when the player last had a seat, or gave up waiting for their party.
	idleSince time.Duration
	// nextPartyActAt keeps the player from repeating a request at every step.
	nextPartyActAt time.Duration
}

// patience is how long a player waits for their party before they leave it. It lets everybody play again in the end.
const patience = 12 * time.Second

// addFriends adds players who form parties.
func (w *world) addFriends(count int) []*client {
	friends := w.addClients(count, habits{
		modes: []string{
			"squad", "squad", "squad", "marathon", "sprint", "plaza", "private battle", "raid", "heist",
		},
		leaveChance: 0.015,
	})
	for _, c := range friends {
		c.sociable = true
		c.idleSince = w.Elapsed()
	}
	friends[0].cautious = true
	friends[0].modes = []string{"squad", "marathon", "sprint"}
	friends[1].inattentive = w.Chance(0.3)
	return friends
}

func (c *client) leadsParty() bool    { return c.party.Leader == c.id }
func (c *client) followsLeader() bool { return c.party.ID != "" && !c.leadsParty() }

// actInParty is the player's turn with parties. It reports whether they should wait rather than seek a battle.
func (c *client) actInParty() (waits bool) {
	w := c.world
	if !c.sociable || len(c.modes) == 0 {
		return false
	}
	if c.battle != "" {
		c.idleSince = w.Elapsed()
	}
	if w.Elapsed() >= c.nextPartyActAt {
		c.nextPartyActAt = w.Elapsed() + w.Between(200*time.Millisecond, time.Second)
		c.answerReadyCheck()
		c.tendParty()
	}
	return c.seat == nil && c.followsLeader() && !w.Chance(0.002)
}

func (c *client) answerReadyCheck() {
	switch check := c.standing.Ready; {
	case check == nil || check.Answered:
	case c.world.Chance(0.1):
		request(c, protocol.Cancel{}, nil)
	case !c.inattentive:
		request(c, protocol.Ready{}, nil)
	}
}

func (c *client) tendParty() {
	w := c.world
	other := pick(w, w.clients)
	proposal := c.party.Proposal
	isShort := len(c.party.Members) < 3
	switch {
	case w.Elapsed()-c.idleSince > patience:
		c.idleSince = w.Elapsed()
		c.nextPartyActAt += patience
		c.askOfParty("leaves", protocol.PartyLeave{})
	case proposal != nil && !slices.Contains(proposal.Agreed, c.id):
		c.askOfParty("answers", protocol.PartyAgree{Game: proposal.Game, Mode: proposal.Mode, Refuse: c.cautious})
	case proposal != nil && c.leadsParty() && len(proposal.Agreed) == len(c.party.Members) && c.seat == nil:
		request(c, protocol.Open{Mode: proposal.Mode}, nil)
	case len(c.party.Invitations) > 0 && len(c.party.Members) < 2:
		c.askOfParty("accepts", protocol.PartyAccept{Player: c.party.Invitations[0].ID})
	case len(c.party.Invitations) > 0:
		c.askOfParty("declines", protocol.PartyDecline{Player: c.party.Invitations[0].ID})
	case c.followsLeader() && other.battle == "" && other.id == c.party.Leader && c.seat != nil && w.Chance(0.5):
		c.giveUp(protocol.Leave{}) // The leader is waiting.
	case c.standing.State == protocol.StateFree && other.seat != nil && other.seat.Scene.Mode == "squad":
		c.queueForSquad() // There may be a seat to fill.
	case c.party.ID == "" && other.party.Code != "":
		c.askOfParty("follows a link", protocol.PartyJoin{Code: other.party.Code})
	case isShort && !c.followsLeader() && w.Chance(0.15):
		c.askOfParty("invites", protocol.PartyInvite{Player: other.id})
	case c.leadsParty() && w.Chance(0.06):
		c.askOfParty("leads", pick(w, []protocol.Op[protocol.Done]{
			protocol.PartyPromote{Player: other.id}, protocol.PartyRemove{Player: other.id}, protocol.PartyLeave{},
		}))
	case c.leadsParty() && isShort && w.Chance(0.05):
		request(c, protocol.PartyLink{}, nil)
	}
}

func (c *client) askOfParty(what string, args protocol.Op[protocol.Done]) {
	c.world.tell(c.name, "%s: %T%v", what, args, args)
	request(c, args, nil)
}

// queueForSquad queues for the mode that has a ready check, backfill and regions.
func (c *client) queueForSquad() {
	tags := protocol.Tags{"region": pick(c.world, []string{"east", "west"})}
	request(c, protocol.Queue{Mode: "squad", Tags: &tags}, nil)
}
