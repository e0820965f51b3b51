package simulation

import (
	"time"

	"github.com/fogline/fogline/protocol"
)

// habits say what a player does.
type habits struct {
	// modes lists the modes that the player picks from whenever they are free. "invitation" and
	// "private battle" stand for those ways into a battle.
	modes []string
	// leaveChance is the chance that they leave their battle, at each of about ten steps a second.
	leaveChance float64
	// shopChance is the chance that they buy something, at each step.
	shopChance float64

	nextPlayAt time.Duration
}

var (
	// A stayer plays one battle for the whole of a test.
	stayer   = habits{modes: []string{"plaza"}}
	wanderer = habits{
		modes: []string{
			"sprint", "sprint", "duel", "duel", "marathon", "plaza", "invitation", "private battle",
			"raid", "raid", "heist", "mine",
		},
		leaveChance: 0.005,
		shopChance:  0.02,
	}
)

// act is the player's turn at one of the client's steps.
func (c *client) act() {
	c.shop()
	if waits := c.actInParty(); waits {
		return
	}
	switch {
	case c.seat != nil:
		c.playOn()
	case c.standing.State == protocol.StateInvited && c.world.Elapsed() >= c.nextPlayAt:
		c.answerInvitation()
	case c.battle == "" && c.wanted == nil && c.standing.State == protocol.StateFree && len(c.modes) > 0:
		c.seekBattle()
	}
}

func (c *client) playOn() {
	w := c.world
	switch {
	case w.Chance(c.leaveChance / 2):
		c.giveUp(protocol.Leave{})
	case w.Chance(c.leaveChance / 2):
		c.giveUp(protocol.Surrender{})
	default:
		c.seat.sent++
		count := uint32(c.seat.Scene.Schema.Command("count"))
		c.send(protocol.Input{Seq: c.seat.sent, IsCommand: true, Command: count, Args: []int32{int32(c.seat.sent)}})
	}
}

// giveUp sends a Leave or a Surrender.
func (c *client) giveUp(how protocol.Message) {
	c.world.tell(c.name, "sends %T", how)
	c.history.gaveUp = true
	c.send(how)
}

// answerInvitation mostly accepts, and sometimes declines.
func (c *client) answerInvitation() {
	c.nextPlayAt = c.world.Elapsed() + time.Second
	if c.world.Chance(0.8) && len(c.modes) > 0 {
		request(c, protocol.Accept{Player: c.standing.Other.ID}, nil)
	} else {
		request(c, protocol.Cancel{}, nil)
	}
}

// enterPrivate enters the private battle that another player is in, or else opens one.
func (c *client) enterPrivate() {
	for _, other := range c.world.clients {
		if code := other.standing.Code; code != "" {
			request(c, protocol.Enter{Code: code}, nil)
			return
		}
	}
	request(c, protocol.Open{Mode: pick(c.world, []string{"sprint", "raid"})}, nil)
}

func (c *client) seekBattle() {
	w := c.world
	if w.Elapsed() < c.nextPlayAt {
		return
	}
	c.nextPlayAt = w.Elapsed() + w.Between(time.Second, 3*time.Second)
	mode := pick(w, c.modes)
	w.tell(c.name, "seeks: %s", mode)
	switch mode {
	case "duel", "heist":
		request(c, protocol.Queue{Mode: mode}, nil)
	case "squad":
		c.queueForSquad()
	case "invitation":
		request(c, protocol.Invite{Player: pick(w, w.clients).id, Mode: pick(w, []string{"duel", "heist"})}, nil)
	case "private battle":
		c.enterPrivate()
	default:
		c.wanted = &protocol.Play{Mode: mode}
		c.send(*c.wanted)
	}
}

// retire makes the player start no more battles.
func (c *client) retire() {
	c.modes = nil
	c.leaveChance = 0
	c.shopChance = 0
}
